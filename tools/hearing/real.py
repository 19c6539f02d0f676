"""The game in its window, heard from what speech-dispatcher reports and the audio server plays."""

import re
import socket
import sysconfig
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from testkit import ROOT
from testkit.sandbox import Sandbox, open_sandbox
from testkit.waiting import wait_for
from tests.end_to_end.servers import Seated, free_port, start_server
from tools.bench.keyboard import Keyboard
from tools.hearing.microphone import Microphone
from tools.hearing.sitting import Line

_COPAS = Path(sysconfig.get_path("scripts"), "copas")
# speech-dispatcher's rates. eSpeak NG's module turns them into 130, 175 and 449 words a minute.
_RATES = {130: -45, 175: 2, 450: 100}
_GAME = ("--lang", "en", "--no-passing", "--level", "easy", "--seed", "1")
_BUFFERED = 0.03  # A line's sound may outlast the report of its end by this much.


@dataclass
class _Message:
    text: str
    sent: float
    ended: float | None = None
    is_whole: bool = False


class Tap:
    """Stands between the game and speech-dispatcher, and notes what became of each message."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.address = sandbox.folder / "run/tap"
        self.messages: list[_Message] = []
        self._listener = socket.create_server(str(self.address), family=socket.AF_UNIX)
        self._server = socket.socket(socket.AF_UNIX)
        self._server.connect(str(sandbox.folder / "run/speech"))
        Thread(target=self._pass_commands, daemon=True).start()

    def _pass_commands(self) -> None:
        with self._listener, self._listener.accept()[0] as game, suppress(OSError):
            Thread(target=self._pass_replies, args=[game], daemon=True).start()
            for line in game.makefile("rb"):
                if line.startswith(b"<speak>"):
                    text = re.sub("<.*?>", "", line.decode().strip())
                    self.messages.append(_Message(text, time.time()))
                self._server.sendall(line)

    def _pass_replies(self, game: socket.socket) -> None:
        previous = b""
        with self._server, suppress(OSError):
            for line in self._server.makefile("rb"):
                # The game is the only client, so the server numbers its messages from 1.
                if line[:4] in (b"700-", b"702-", b"703-") and line[:4] != previous[:4]:
                    message = self.messages[int(line[4:]) - 1]
                    if message.ended is None:
                        message.ended, message.is_whole = time.time(), line[:3] != b"703"
                previous = line
                game.sendall(line)


class Recorded:
    def __init__(self, sandbox: Sandbox, keyboard: Keyboard, voice: int, *flags: str) -> None:
        self._keyboard = keyboard
        sandbox.start_audio()
        sandbox.start_bus()
        self._speech, self._cues = Microphone(sandbox, "speech"), Microphone(sandbox, "cues")
        sandbox.env["PULSE_SINK"] = "speech"
        sandbox.start_speech("espeak-ng", _RATES[voice])
        self._tap = Tap(sandbox)
        own = {"PULSE_SINK": "cues", "SPEECHD_ADDRESS": f"unix_socket:{self._tap.address}"}
        sandbox.start([_COPAS, *_GAME, *flags], env=sandbox.env | own)
        sandbox.focus()

    def now(self) -> float:
        return time.time()

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def press(self, key: str) -> None:
        self._keyboard.press("Return" if key == "enter" else key)

    def hear(self, words: str) -> None:
        wait_for(lambda: any(words in line for line in self.heard()), self.heard)

    def skip_the_deal(self) -> None:
        """A slow voice would spend half of the time on it."""
        wait_for(lambda: self._tap.messages, "the first words")
        time.sleep(1)
        self.press("Control_L")

    def heard(self) -> list[str]:
        return [message.text for message in self._tap.messages if message.is_whole]

    def lines(self) -> list[Line]:
        lines, free = [], 0.0
        for message in self._tap.messages:
            if message.is_whole:
                until = message.ended + _BUFFERED
                speech = self._speech.between(max(message.sent, free), until)
                cue = next(iter(self._cues.between(message.sent, until)), None)
                if self._cues.between(message.sent - _BUFFERED, message.sent):
                    cue = None  # The last cue still rings, and hides the start of this one.
                lines.append(Line(message.text, message.sent, speech[0], speech[-1], cue))
                free = until
        return lines


class Piped(Seated):
    """The friend, in a terminal."""

    def __init__(self, sandbox: Sandbox, address: str) -> None:
        super().__init__(sandbox, _COPAS, address, "Bob", "en")
        self._turns = 0

    def move(self) -> None:
        turns = sum(line.startswith(("Your turn", "Your lead")) for line in self.said())
        self.write(b"\n" * (turns - self._turns))
        self._turns = turns

    def chat(self, text: str) -> None:
        self.write(f"m{text}\n".encode())


class RecordedWithAFriend(Recorded):
    friend: Piped

    def wait(self, seconds: float) -> None:
        self.friend.move()
        super().wait(seconds)


@contextmanager
def _desktop() -> Iterator[tuple[Sandbox, Keyboard]]:
    with open_sandbox() as sandbox:
        sandbox.env["PYTHONPATH"] = str(ROOT)
        sandbox.start_screen()
        with closing(Keyboard(sandbox.env["DISPLAY"])) as keyboard:
            yield sandbox, keyboard


@contextmanager
def alone(voice: int, pace: str) -> Iterator[Recorded]:
    with _desktop() as (sandbox, keyboard):
        sitting = Recorded(sandbox, keyboard, voice, "--new", "--pace", pace)
        sitting.skip_the_deal()
        yield sitting


@contextmanager
def with_a_friend(voice: int) -> Iterator[tuple[Recorded, Piped]]:
    with _desktop() as (sandbox, keyboard):
        start_server(sandbox, _COPAS, port := free_port())
        address = f"127.0.0.1:{port}/table"
        sitting = RecordedWithAFriend(sandbox, keyboard, voice, "--join", address, "--name", "Ann")
        sitting.hear("Waiting room")
        sitting.friend = Piped(sandbox, address)
        sitting.hear("Bob joins")
        sitting.press("enter")
        yield sitting, sitting.friend
