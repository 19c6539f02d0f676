"""Notes the instant at which a program hands text to a speech server or a screen reader."""

import re
import socket
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Protocol

from testkit.logs import JsonLog
from testkit.sandbox import Sandbox
from testkit.waiting import STEP_TIMEOUT, wait_for


class SpeechProbe(Protocol):
    """Reports each text that a program speaks."""

    def next_speech(self) -> tuple[float, str]:
        """Waits for the next text, and returns its time by the wall clock, and the text."""

    def skip_until_quiet(self, seconds: float) -> None:
        """Discards speech until none has come for that long."""


class SpeechDispatcherProbe:
    """Stands in for speech-dispatcher on its socket, and reports each text as ended at once."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._speech: SimpleQueue[tuple[float, str]] = SimpleQueue()
        self._server = socket.socket(socket.AF_UNIX)
        self._server.bind(sandbox.env["SPEECHD_ADDRESS"].removeprefix("unix_socket:"))
        self._server.listen()
        Thread(target=self._serve, daemon=True).start()

    def next_speech(self) -> tuple[float, str]:
        return self._speech.get(timeout=STEP_TIMEOUT)

    def skip_until_quiet(self, seconds: float) -> None:
        with suppress(Empty):
            while True:
                self._speech.get(timeout=seconds)

    def _serve(self) -> None:
        while True:
            client, _ = self._server.accept()
            wants_ends = False
            with client, client.makefile("rb") as lines, suppress(OSError):
                for number, line in enumerate(lines, 1):
                    wants_ends |= b"NOTIFICATION END on" in line
                    reply = "250-probe\r\n250 OK\r\n"
                    if line == b"SPEAK\r\n":
                        client.sendall(b"230 OK\r\n")
                        text = lines.readline()
                        self._speech.put((time.time(), re.sub("<.*?>", "", text.decode())))
                        lines.readline()
                        reply = f"225-{number}\r\n225 OK\r\n"
                        reply += f"702-{number}\r\n702-1\r\n702 END\r\n" * wants_ends
                    client.sendall(reply.encode())


class NvdaProbe:
    """Follows the log of the stand-in for NVDA, which gives the time of each call."""

    def __init__(self, log: JsonLog) -> None:
        self._log = log
        self._entries_read = 0
        self._speech: list[tuple[float, str]] = []

    def next_speech(self) -> tuple[float, str]:
        return wait_for(self._unread_speech, "NVDA to speak").pop(0)

    def skip_until_quiet(self, seconds: float) -> None:
        while True:
            self._unread_speech().clear()
            time.sleep(seconds)
            if not self._unread_speech():
                return

    def _unread_speech(self) -> list[tuple[float, str]]:
        new = self._log.entries()[self._entries_read :]
        self._entries_read += len(new)
        self._speech += [(each["time"], each["text"]) for each in new if each["call"] == "speak"]
        return self._speech
