"""A line of text, typed with echo or pasted."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.braille import CELLS
from copas.narration.picture import Picture
from copas.table.names import MAX_NAME
from copas.ui.core.navigation import Navigation
from copas.ui.core.prompts import Prompt

_READING_KEYS = ("backspace", "delete", "tab", "up", "down", "left", "right", "home", "end", "f1")
_LAST_WORD = re.compile(r"\w*\W*$")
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
        self._before = self._after = ""  # The cursor.

    @property
    def text(self) -> str:
        return self._before + self._after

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
        elif key == "backspace" and self._before:
            self._erase(self._before[:-1], self._spoken(self._before[-1]))
        elif key == "ctrl+backspace" and self._before:
            kept = _LAST_WORD.sub("", self._before)
            self._erase(kept, self._before[len(kept) :].strip())
        elif key == "delete" and self._after:
            erased, self._after = self._after[0], self._after[1:]
            self._erase(self._before, self._spoken(erased))
        elif key in ("left", "right", "home", "end") and self.text:
            self._move(key)
        elif key == "ctrl+v":
            self._navigation.clipboard.paste(self._pasted)
        elif key == "ctrl":
            self._speaker.stop()
        elif key in _READING_KEYS:
            self._speaker.say(self.where())

    def type(self, text: str) -> None:
        # A leading space is dropped, which also drops the one that may have opened this prompt.
        typed = unicodedata.normalize("NFC", self._before + text).lstrip()
        if typed.isprintable() and typed and typed != self._before:
            self._take(typed, self._spoken(typed[-1]))

    def _pasted(self, text: str) -> None:
        if self._navigation.screens[-1] is not self:
            return
        words = " ".join(text[: 100 * self._field.most].split())
        if line := "".join(filter(str.isprintable, words)).strip():
            self._take(unicodedata.normalize("NFC", self._before + line), line)
        else:
            self._say("nothing-to-paste", Cue.REFUSAL)

    def _move(self, key: str) -> None:
        text, at = self.text, len(self._before)
        wanted = {"left": at - 1, "right": at + 1, "home": 0, "end": len(text)}[key]
        at = min(max(wanted, 0), len(text))
        self._before, self._after = text[:at], text[at:]
        there = self._spoken(text[at]) if self._after else self._preferences.language("end-of-text")
        self._echo(there, Cue.EDGE if at != wanted else None)

    def _take(self, before: str, speech: str) -> None:
        if len(before + self._after) > self._field.most:
            self._say(self._field.when_full, Cue.REFUSAL, most=self._field.most)
        else:
            self._before = before
            self._echo(speech)

    def _echo(self, speech: str, cue: Cue | None = None) -> None:
        line = f"{self._before[-CELLS // 2 :]}|{self._after}" if self._after else self.text[-CELLS:]
        self._speaker.say(Announcement(speech, line, cue))

    def _erase(self, left: str, erased: str) -> None:
        self._take(left, self._preferences.language("erased", character=erased))

    def _spoken(self, character: str) -> str:
        language = self._preferences.language
        if character in SIGNS:
            return language(SIGNS[character])
        return language("capital", letter=character) if character.isupper() else character
