"""Speech on Linux: speech-dispatcher's own protocol, SSIP, so a plain environment can reach it."""

import os
import shutil
import socket
import sys
import time
from contextlib import suppress
from io import BufferedRWPair
from pathlib import Path
from subprocess import DEVNULL, TimeoutExpired, run

from copas.devices.speech.orca import OrcaVoice, orca_voice
from copas.devices.speech.voice import Delivery, NoVoice, Utterance
from copas.timeouts import scaled

_REPLY_SECONDS = scaled(3.0)
_SPAWN_SECONDS = scaled(10.0)
_RESPAWN_AFTER_SECONDS = 10.0
_FASTEST, _RATE_STEP = 100, 10
_DEFAULT_PORT = 6560


class SpeechDispatcher:
    def __init__(self) -> None:
        self._stream: BufferedRWPair | None = None
        self._settings: dict[str, object] = {}
        self._own = OrcaVoice(0, "")
        self._orca: OrcaVoice | None = None
        self._next_spawn = 0.0

    def say(self, utterance: Utterance) -> Delivery:
        # A restarted server shows only as a failed write, so the second try is on a new socket.
        for _ in range(2):
            try:
                if self._stream is None:
                    self._connect()
                return self._speak(utterance)
            except OSError:
                self._disconnect()
        raise NoVoice("no-voice-speechd-silent")

    def stop(self) -> None:
        try:
            self._ask("CANCEL self")
        except OSError:
            self._disconnect()

    def finish(self) -> None:
        """The server goes on speaking what it has been sent."""
        self._disconnect()

    def _speak(self, utterance: Utterance) -> Delivery:
        if utterance.interrupt:
            self._ask("CANCEL self")
        orca = None if utterance.output == "system" else self._orca
        voice = orca or self._own
        rate = min(max(voice.rate + _RATE_STEP * utterance.rate, -_FASTEST), _FASTEST)
        wanted = {"OUTPUT_MODULE": voice.module, "LANGUAGE": utterance.language, "RATE": rate}
        for name, value in wanted.items():
            if self._settings.get(name) != value:
                self._ask(f"SET self {name} {value}")
                self._settings[name] = value
        self._ask("SPEAK")
        escape = "." if utterance.speech.startswith(".") else ""
        self._ask(f"{escape}{utterance.speech}\r\n.")
        return Delivery("orca" if orca else "system")

    def _connect(self) -> None:
        try:
            self._stream = _open_stream()
        except OSError:
            self._spawn()
            self._stream = _open_stream()
        self._ask("SET self CLIENT_NAME user:copas:main")
        # With the default priority, each sentence would cut off the one before.
        self._ask("SET self PRIORITY message")
        modules = set(self._ask("LIST OUTPUT_MODULES")) - {"dummy"}
        if not modules:
            self._disconnect()
            raise NoVoice("no-voice-speechd-empty")
        self._own = OrcaVoice(0, "")
        with suppress(ValueError, IndexError):
            self._own = OrcaVoice(int(self._ask("GET RATE")[0]), self._ask("GET OUTPUT_MODULE")[0])
        self._settings = {"RATE": self._own.rate, "OUTPUT_MODULE": self._own.module}
        self._orca = orca_voice()
        if self._orca and self._orca.module not in modules:
            self._orca = self._orca._replace(module=self._own.module)

    def _spawn(self) -> None:
        if not shutil.which("speech-dispatcher"):
            raise NoVoice("no-voice-speechd-missing")
        # A server started here would not be the one that the player named.
        if os.environ.get("SPEECHD_ADDRESS") or time.monotonic() < self._next_spawn:
            return
        with suppress(TimeoutExpired):
            command = ["speech-dispatcher", "--spawn"]
            run(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, timeout=_SPAWN_SECONDS)
        self._next_spawn = time.monotonic() + _RESPAWN_AFTER_SECONDS

    def _disconnect(self) -> None:
        if self._stream:
            with suppress(OSError):  # It tries once more to send what is left.
                self._stream.close()
        self._stream = None

    def _ask(self, command: str) -> list[str]:
        """Send a command, and return the data lines of its reply."""
        if self._stream is None:
            raise ConnectionError
        self._stream.write(f"{command}\r\n".encode(errors="replace"))
        self._stream.flush()
        data = []
        while (line := self._stream.readline())[3:4] == b"-":
            data.append(line[4:].removesuffix(b"\r\n").decode(errors="replace"))
        if not line.startswith(b"2"):
            raise ConnectionError(line)
        return data


def _open_stream() -> BufferedRWPair:
    """The stream keeps its socket open."""
    method, _, address = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "inet_socket":
        host, _, port = address.partition(":")
        where = (host or "127.0.0.1", int(port) if port.isdecimal() else _DEFAULT_PORT)
        with socket.create_connection(where, _REPLY_SECONDS) as connection:
            return connection.makefile("rwb")
    if sys.platform == "win32":
        raise ConnectionError
    runtime = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    default = Path(runtime or Path.home() / ".cache", "speech-dispatcher", "speechd.sock")
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_REPLY_SECONDS)
        connection.connect(address or str(default))
        return connection.makefile("rwb")
