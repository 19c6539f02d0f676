"""Implements a client of SSIP, speech-dispatcher's protocol, on that server's socket.

speech-dispatcher has a Python module of its own, but it cannot be installed in a virtual
environment.
"""

import os
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Condition, Thread
from typing import NamedTuple

from copas.devices.speech.voice import Utterance
from copas.timeouts import scale_timeout
from copas.ui.core.ports import SpeechOutcome

REPLY_SECONDS = scale_timeout(3.0)
_DEFAULT_PORT = 6560
# The events for the index mark, the end and a cancellation. eSpeak reports the end up to 0.6
# seconds after its last sound, but reaches a mark on time. So a line counts as ended at a mark
# after its last word. A synthesiser with no marks reports only the end.
_OUTCOMES = {"700": SpeechOutcome.SPOKEN, "702": SpeechOutcome.SPOKEN, "703": SpeechOutcome.CUT}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_SET_UP = (
    "CLIENT_NAME user:copas:main",
    "PRIORITY message",  # With the default, each sentence would cut off the one before.
    "SSML_MODE on",
    "NOTIFICATION INDEX_MARKS on",
    "NOTIFICATION END on",
    "NOTIFICATION CANCEL on",
)


class _Response(NamedTuple):
    """A reply to a command, or an event."""

    code: str
    data: list[str]


class SsipClient:
    """One connection to speech-dispatcher, to be used by one thread.

    A second thread listens, and reports each line's end. If the server goes away, every unfinished
    line is reported as cut.
    """

    def __init__(self) -> None:
        self._socket = _open_socket()
        self._socket.settimeout(None)
        self._replies: SimpleQueue[_Response | None] = SimpleQueue()
        self._lock = Condition()  # Notified when a line ends.
        self._unfinished: dict[str, Utterance] = {}  # By the server's message ID.
        self._latest_id = 0
        # An event can overtake the reply that gives its line's ID.
        self._early_outcomes: dict[str, SpeechOutcome] = {}
        self._is_lost = False
        Thread(target=self._listen, name="speech-dispatcher", daemon=True).start()

    def set_up(self) -> None:
        self.ask(*(f"SET self {setting}" for setting in _SET_UP))

    def ask(self, *commands: str) -> list[str]:
        """Sends the commands in one write, and returns the data of the last reply."""
        self._socket.sendall("".join(f"{each}\r\n" for each in commands).encode(errors="replace"))
        return [self._reply() for _ in commands][-1]

    def speak(self, utterance: Utterance, *settings: str) -> None:
        # If every line has been heard, cancelling only cuts eSpeak's trailing silence short.
        cancel = ["CANCEL self"] if utterance.interrupt or not self._unfinished else []
        [message] = self.ask(*cancel, *settings, "SPEAK", f"{_ssml(utterance.speech)}\r\n.")
        with self._lock:
            self._latest_id = int(message)
            self._unfinished[message] = utterance
            outcome = self._early_outcomes.pop(
                message, SpeechOutcome.CUT if self._is_lost else None
            )
        if outcome:
            self._end(message, outcome)

    def wait_for_lines(self, seconds: float) -> None:
        """Waits until every line has ended, or the server has gone."""
        with self._lock:
            self._lock.wait_for(lambda: not self._unfinished, seconds)

    def close(self) -> list[Utterance]:
        """Disconnects, and returns the lines whose end was never reported."""
        with self._lock:
            unfinished, self._unfinished = self._unfinished, {}
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
        return list(unfinished.values())

    def _reply(self) -> list[str]:
        try:
            reply = self._replies.get(timeout=REPLY_SECONDS)
        except Empty:
            raise TimeoutError from None
        if reply is None or not reply.code.startswith("2"):
            raise ConnectionError(reply)
        return reply.data

    def _listen(self) -> None:
        with suppress(OSError, ValueError, IndexError):
            for response in self._responses():
                if response.code in _OUTCOMES:
                    self._end(response.data[0], _OUTCOMES[response.code])
                elif not response.code.startswith("7"):
                    self._replies.put(response)
        with self._lock:
            self._is_lost = True
            lost = list(self._unfinished)
        for message in lost:
            self._end(message, SpeechOutcome.CUT)
        self._replies.put(None)

    def _responses(self) -> Iterator[_Response]:
        data = []
        with self._socket.makefile(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                if line[3:4] == "-":
                    data.append(line[4:].rstrip("\n"))
                else:
                    yield _Response(line[:3], data)
                    data = []

    def _end(self, message: str, outcome: SpeechOutcome) -> None:
        with self._lock:
            if int(message) > self._latest_id:
                self._early_outcomes.setdefault(message, outcome)
            utterance = self._unfinished.pop(message, None)
            self._lock.notify_all()
        if utterance:
            utterance.on_end(outcome)


def _ssml(text: str) -> str:
    """Wraps the text in SSML, with a mark where its sound ends.

    The mark goes before these closing signs, because eSpeak pauses as soon as it meets one. It does
    not do that at a full stop.
    """
    words = text.rstrip(' ?!)"»”') or text
    return f'<speak>{words.translate(_ESCAPES)}<mark name="end"/>{text[len(words) :]}</speak>'


def _open_socket() -> socket.socket:
    method, _, address = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "inet_socket":
        host, _, port = address.partition(":")
        where = (host or "127.0.0.1", int(port) if port.isdecimal() else _DEFAULT_PORT)
        return socket.create_connection(where, REPLY_SECONDS)
    if sys.platform == "win32":
        raise ConnectionError
    runtime = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    default = Path(runtime or Path.home() / ".cache", "speech-dispatcher", "speechd.sock")
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(REPLY_SECONDS)
        connection.connect(address or str(default))
        return connection.dup()
