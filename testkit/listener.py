"""Simulates a player who knows only what a screen reader let them hear or read in braille."""

from copas.devices.speech.voice import Utterance
from copas.devices.speech.windows.nvda_watcher import POLL_SECONDS, LineEndDetector
from copas.ui.core.ports import OutputCapabilities, SpeechOutcome
from testkit.player import Player
from testkit.screen_reader import ScreenReader, speaking_time

NVDA = OutputCapabilities(
    speaks=True, is_screen_reader=True, keys_cut=True, shift_pauses=True, braille_fades=True
)
JAWS = OutputCapabilities(
    speaks=True, is_screen_reader=True, keys_cut=True, braille_fades=True, resends_held_keys=True
)
ORCA = OutputCapabilities(speaks=True, is_screen_reader=True, keys_cut=True, shift_cuts=True)
SYSTEM_VOICE = OutputCapabilities(speaks=True)


class Listener(Player):
    """Extends `Player` with a model of a screen reader, in which speech takes time and keys cut it.

    `output` holds what the game sent, and `reader` what was really heard. `voice` is in words a
    minute, `capabilities` says which screen reader to imitate, and the pace defaults to normal.
    The game's own code polls NVDA for the end of a line. With `reports_end` false, the reader is
    one that cannot tell, such as an older NVDA.
    """

    def __init__(
        self,
        *arguments,
        voice=175,
        capabilities=NVDA,
        reports_end=True,
        speech_off=False,
        duration=speaking_time,
        **flags,
    ):
        self.capabilities = capabilities
        self.reports_end = reports_end
        self.is_paused = False
        self._end_detector = None
        self.reader = ScreenReader(
            lambda: self.loop.time,
            lambda seconds, action: self.loop.call_later(seconds, action),
            voice,
            speech_off=speech_off,
            duration=duration,
        )
        super().__init__(*arguments, **{"pace": "normal"} | flags)

    def say(self, speech, braille, *, language, interrupt, on_end):
        super().say(speech, braille, language=language, interrupt=interrupt, on_end=on_end)

        def report(outcome):
            self.loop.post(lambda: on_end(outcome))

        if braille:
            self.reader.braille(braille)
        if not speech or self.preferences.output == "braille":
            report(SpeechOutcome.UNTIMED)
            return
        if interrupt:
            self.reader.cancel()
        if self.capabilities == ORCA:
            self.reader.speak(speech, lambda whole: report(SpeechOutcome.OVER))
        elif self.reports_end and self.capabilities == NVDA:
            self.reader.speak(speech)
            line = Utterance(
                speech, "", "", interrupt, on_end=report, is_paused=lambda: self.is_paused
            )
            self._end_detector = LineEndDetector(line, self.loop.time)
            self._poll(self._end_detector)
        elif self.reports_end:
            self.reader.speak(
                speech, lambda whole: report(SpeechOutcome.SPOKEN if whole else SpeechOutcome.CUT)
            )
        else:
            self.reader.speak(speech)
            report(SpeechOutcome.UNTIMED)

    def stop_speech(self):
        self.reader.cancel()
        self._end_detector = None

    def expect_pause(self, is_paused):
        self.is_paused = is_paused

    def _poll(self, detector):
        if detector is not self._end_detector:
            return
        if outcome := detector.poll(self.reader.is_speaking, self.loop.time):
            detector.line.on_end(outcome)
        else:
            self.loop.call_later(POLL_SECONDS, lambda: self._poll(detector), is_upkeep=True)

    def command(self, keys, says="", gap=0.12):
        """Gives NVDA a command, such as "insert shift b". The game sees only Shift and Control."""
        for key in keys.split():
            self.reader.key(key)
            if key == "shift":
                self.app.shift()
            elif key == "ctrl":
                self.app.press(key)
            elif key != "insert":
                self.reader.speak(says)
            self.loop.advance(gap)
        if "ctrl" in keys:
            self.app.release_control()

    def key_down(self, key):
        """Sends a key to the screen reader and to the game. A held key comes as "repeat"."""
        if self.capabilities.shift_cuts:
            self.loop.post(self.reader.cancel)  # Orca sees a key only after the game has.
        elif self.capabilities.keys_cut and (key != "shift" or self.capabilities.shift_pauses):
            self.reader.key(key)
        if key == "shift":
            self.app.shift()
        elif key == "repeat":
            self.app.note_key_activity()
        else:
            self.app.press(key)
        if key == "ctrl":
            self.loop.call_later(0.1, self.app.release_control)

    def type_key_by_key(self, text, gap):
        """Types text key by key, so that each key also cuts speech."""
        for character in text:
            self.key_down("space" if character == " " else character)
            self.app.type(character)
            self.loop.advance(gap)

    def listen(self, keys="", gap=0.0, seconds=120):
        """Presses the keys, lets time pass, and returns the lines heard to their end meanwhile."""
        before = len(self.reader.heard)
        for key in keys.split():
            self.press(key, gap)
        self.wait(seconds)
        return self.reader.heard[before:]

    def until_speaking(self, words, seconds_in=0.2):
        """Lets time pass until a line with these words has been under way for a moment."""
        for _ in range(20_000):
            line = self.reader.lines[-1]
            if words in line.text and line.started is not None and line.ended is None:
                self.wait(seconds_in)
                return line.text
            self.wait(0.01)
        raise AssertionError(f"not spoken: {words}; the last was {self.reader.lines[-1].text}")
