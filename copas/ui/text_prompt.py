"""A line of text, typed with echo or pasted."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.braille import CELLS
from copas.narration.picture import Picture
from copas.table.names import MAX_NAME
from copas.ui.navigation import Navigation
from copas.ui.prompts import Prompt

_READING_KEYS = ("backspace", "tab", "up", "down", "left", "right", "home", "end", "f1")
# Many voices say nothing for one of these alone.
SIGNS = {" ": "key-space", ".": "sign-dot", ",": "key-comma", ":": "sign-colon"}
SIGNS |= {"/": "sign-slash", "-": "sign-hyphen", "[": "sign-open", "]": "sign-close"}


class Field(NamedTuple):
    asks: str  # This and the next name messages.
    when_full: str
    most: int


NAME = Field("type-name", "name-full", MAX_NAME)


class TextPrompt(Prompt):
    """`accept` gets the text at Enter, and closes the prompt if it will do."""

    def __init__(self, navigation: Navigation, field: Field, accept: Callable[[str], None]) -> None:
        super().__init__(navigation.speaker, navigation.preferences, navigation.back)
        self._navigation, self._field, self._accept = navigation, field, accept
        self.text = ""

    def where(self) -> Announcement:
        asks = self._preferences.language(self._field.asks)
        return Announcement(
            f"{self.text}. {asks}" if self.text else asks, sentences(self.text, asks)
        )

    def picture(self, announcement: str) -> Picture:
        return Picture(self._preferences.language(self._field.asks), hand=self.text)

    def press(self, key: str) -> None:
        if key == "enter":
            self._accept(self.text.strip())
        elif key == "escape":
            self._close()
        elif key == "backspace" and self.text:
            self._erase(self.text[:-1], self._spoken(self.text[-1]))
        elif key == "ctrl+backspace" and self.text:
            kept, space, word = self.text.rstrip().rpartition(" ")
            self._erase(kept + space, word)
        elif key == "ctrl+v":
            self._navigation.clipboard.paste(self._pasted)
        elif key == "ctrl":
            self._speaker.stop()
        elif key in _READING_KEYS:
            self._speaker.say(self.where())

    def type(self, text: str) -> None:
        # A leading space is dropped, which also drops the one that may have opened this prompt.
        typed = unicodedata.normalize("NFC", self.text + text).lstrip()
        if typed.isprintable() and typed != self.text:
            self._take(typed, self._spoken(typed[-1]))

    def _pasted(self, text: str) -> None:
        if self._navigation.screens[-1] is not self:
            return
        words = " ".join(text[: 100 * self._field.most].split())
        if line := "".join(filter(str.isprintable, words)).strip():
            self._take(unicodedata.normalize("NFC", self.text + line), line)
        else:
            self._say("nothing-to-paste", Cue.REFUSAL)

    def _take(self, text: str, speech: str) -> None:
        if len(text) > self._field.most:
            self._say(self._field.when_full, Cue.REFUSAL, most=self._field.most)
        else:
            self.text = text
            self._speaker.say(Announcement(speech, text[-CELLS:]))

    def _erase(self, left: str, erased: str) -> None:
        self._take(left, self._preferences.language("erased", character=erased))

    def _spoken(self, character: str) -> str:
        language = self._preferences.language
        if character in SIGNS:
            return language(SIGNS[character])
        return language("capital", letter=character) if character.isupper() else character
