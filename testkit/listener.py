"""A player who knows only what the model of a screen reader let them hear and feel."""

from copas.devices.speech.voice import Utterance
from copas.devices.speech.windows.nvda_watcher import POLL_SECONDS, LineWatch
from copas.ui.core.ports import Ending, Traits
from testkit.player import Player
from testkit.screen_reader import ScreenReader

NVDA = Traits(speaks=True, keys_cut=True, shift_pauses=True, braille_fades=True)
JAWS = Traits(speaks=True, keys_cut=True, braille_fades=True, resends_held_keys=True)
ORCA = Traits(speaks=True, keys_cut=True, shift_cuts=True)
SYSTEM_VOICE = Traits(speaks=True)


class Listener(Player):
    """`reader` has what was heard, and `heard` what was sent. Its own pace is normal.

    NVDA is polled by the game's own code. With `tells_end` false, it is an older one.
    """

    def __init__(
        self, *arguments, voice=175, traits=NVDA, tells_end=True, speech_off=False, **chosen
    ):
        self.traits = traits
        self.tells_end = tells_end
        self.is_paused = False
        self._watch = None
        self.reader = ScreenReader(
            lambda: self.loop.time,
            lambda seconds, action: self.loop.later(seconds, action),
            voice,
            speech_off=speech_off,
        )
        super().__init__(*arguments, **{"pace": "normal"} | chosen)

    def say(self, speech, braille, *, language, interrupt, on_end):
        super().say(speech, braille, language=language, interrupt=interrupt, on_end=on_end)

        def tell(ending):
            self.loop.post(lambda: on_end(ending))

        if braille:
            self.reader.braille(braille)
        if not speech or self.preferences.output == "braille":
            tell(Ending.UNTIMED)
            return
        if interrupt:
            self.reader.cancel()
        if self.traits == ORCA:
            self.reader.speak(speech, lambda whole: tell(Ending.OVER))
        elif self.tells_end and self.traits == NVDA:
            self.reader.speak(speech)
            line = Utterance(
                speech, "", "", interrupt, on_end=tell, is_paused=lambda: self.is_paused
            )
            self._watch = LineWatch(line, self.loop.time)
            self._poll(self._watch)
        elif self.tells_end:
            self.reader.speak(speech, lambda whole: tell(Ending.SPOKEN if whole else Ending.CUT))
        else:
            self.reader.speak(speech)
            tell(Ending.UNTIMED)

    def stop_speech(self):
        self.reader.cancel()
        self._watch = None

    def expect_pause(self, is_paused):
        self.is_paused = is_paused

    def _poll(self, watch):
        if watch is not self._watch:
            return
        if ending := watch.poll(self.reader.is_speaking, self.loop.time):
            watch.line.on_end(ending)
        else:
            self.loop.later(POLL_SECONDS, lambda: self._poll(watch), is_upkeep=True)

    def command(self, keys, says="", gap=0.12):
        """A command to NVDA, such as "insert shift b". The game sees only Shift and Control."""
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
        """The screen reader sees it first. A held key comes again as "repeat"."""
        if self.traits.shift_cuts:
            self.loop.post(self.reader.cancel)  # Orca sees a key only after the game has.
        elif self.traits.keys_cut and (key != "shift" or self.traits.shift_pauses):
            self.reader.key(key)
        if key == "shift":
            self.app.shift()
        elif key == "repeat":
            self.app.note_key_activity()
        else:
            self.app.press(key)
        if key == "ctrl":
            self.loop.later(0.1, self.app.release_control)

    def write(self, text, gap):
        for character in text:
            self.key_down("space" if character == " " else character)
            self.app.type(character)
            self.loop.advance(gap)

    def listen(self, keys="", gap=0.0, seconds=120):
        """What is heard whole from the first of these keys until all is quiet."""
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
