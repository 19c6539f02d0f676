"""Speaks on Linux through speech-dispatcher, and starts that server if it is not running."""

import os
import shutil
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from subprocess import DEVNULL, TimeoutExpired, run

from copas.devices.speech.orca_settings import VoiceSettings, read_orca_settings
from copas.devices.speech.ssip import SsipClient
from copas.devices.speech.voice import FINISH_SECONDS, Delivery, NoVoice, Utterance
from copas.timeouts import scale_timeout

_SPAWN_SECONDS = scale_timeout(10.0)
_RESPAWN_AFTER_SECONDS = 10.0
_FASTEST, _RATE_STEP = 100, 10


class SpeechDispatcher:
    """The voice that uses speech-dispatcher, at Orca's rate and with Orca's synthesiser.

    If the server hangs, the lines that it did not finish are said first on the next connection.
    """

    def __init__(self) -> None:
        self._connection: SsipClient | None = None
        self._settings: dict[str, object] = {}
        self._server_defaults = VoiceSettings(0, "")
        self._orca_settings: VoiceSettings | None = None
        self._next_spawn = 0.0
        self._unfinished: deque[Utterance] = deque()

    def say(self, utterance: Utterance) -> Delivery:
        # A restarted server shows only as a failed write, so the second try is on a new socket.
        for _ in range(2):
            try:
                connection = self._connection or self._connect()
                if self._unfinished:
                    utterance = replace(utterance, interrupt=False)
                while self._unfinished:
                    self._speak(connection, replace(self._unfinished[0], interrupt=False))
                    self._unfinished.popleft()
                return self._speak(connection, utterance)
            except OSError:
                self._disconnect()
        raise NoVoice("no-voice-speechd-silent")

    def stop(self) -> None:
        try:
            if self._connection:
                self._connection.ask("CANCEL self")
        except OSError:
            self._disconnect()
        self._unfinished.clear()

    def finish(self) -> None:
        """Stays connected until the last line has ended.

        The server quits 5 seconds after its last client leaves, even in the middle of a line.
        """
        if self._connection:
            self._connection.wait_for_lines(FINISH_SECONDS)
        self._disconnect()

    def _speak(self, connection: SsipClient, utterance: Utterance) -> Delivery:
        orca = None if utterance.output == "system" else self._orca_settings
        if utterance.speech:
            voice = orca or self._server_defaults
            rate = min(max(voice.rate + _RATE_STEP * utterance.rate, -_FASTEST), _FASTEST)
            wanted = {"OUTPUT_MODULE": voice.module, "LANGUAGE": utterance.language, "RATE": rate}
            changed = [name for name in wanted if self._settings.get(name) != wanted[name]]
            connection.speak(utterance, *(f"SET self {name} {wanted[name]}" for name in changed))
            self._settings = wanted
        return Delivery("orca" if orca else "system", reports_end=bool(utterance.speech))

    def _connect(self) -> SsipClient:
        try:
            self._connection = connection = SsipClient()
        except OSError:
            self._spawn()
            self._connection = connection = SsipClient()
        connection.set_up()
        modules = set(connection.ask("LIST OUTPUT_MODULES")) - {"dummy"}
        if not modules:
            self._disconnect()
            raise NoVoice("no-voice-speechd-empty")
        self._server_defaults = VoiceSettings(0, "")
        with suppress(ValueError):
            [rate], [module] = connection.ask("GET RATE"), connection.ask("GET OUTPUT_MODULE")
            self._server_defaults = VoiceSettings(int(rate), module)
        self._settings = {
            "RATE": self._server_defaults.rate,
            "OUTPUT_MODULE": self._server_defaults.module,
        }
        self._orca_settings = read_orca_settings()
        if self._orca_settings and self._orca_settings.module not in modules:
            self._orca_settings = self._orca_settings._replace(module=self._server_defaults.module)
        return connection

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
        if self._connection:
            self._unfinished += self._connection.close()
        self._connection = None
