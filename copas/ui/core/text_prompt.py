"""A line of text, typed with echo or pasted."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.braille import CELLS
from copas.narration.picture import Picture
from copas.table.names import MAX_NAME, clean_name, name_problem, plain
from copas.ui.core.context import Context
from copas.ui.core.screen import Screen

_READING_KEYS = ("backspace", "delete", "tab", "up", "down", "left", "right", "home", "end", "f1")
_LAST_WORD = re.compile(r"\w*\W*$")
# Many voices say nothing for one of these alone.
SIGNS = {" ": "key-space", ".": "sign-dot", ",": "key-comma", ":": "sign-colon"}
SIGNS |= {"/": "sign-slash", "-": "sign-hyphen", "[": "sign-open", "]": "sign-close"}


class Field(NamedTuple):
    asks: str  # This and the next name messages.
    when_full: str
    most: int


def ask_name(context: Context, asks: str, accept: Callable[[str], None]) -> None:
    def check(typed: str) -> None:
        if (name := clean_name(typed)) and (problem := name_problem(name)):
            context.refuse(f"name-{problem}", most=MAX_NAME)
        else:
            accept(name)

    context.open(TextPrompt(context, Field(asks, "name-too-long", MAX_NAME), check))


class TextPrompt(Screen):
    """A text field. `accept` gets the text at Enter, and closes the prompt if it will do."""

    takes_raw_keys = True
    keeps_keys = True

    def __init__(self, context: Context, field: Field, accept: Callable[[str], None]) -> None:
        self._context = context
        self._field = field
        self._accept = accept
        self._before = ""  # The cursor.
        self._after = ""

    @property
    def text(self) -> str:
        return self._before + self._after

    def where(self) -> Announcement:
        asks = self._context.language(self._field.asks)
        return Announcement(
            f"{self.text}. {asks}" if self.text else asks, sentences(self.text, asks)
        )

    def picture(self, announcement: str) -> Picture:
        return Picture(self._context.language(self._field.asks), hand=self.text)

    def press(self, key: str) -> None:
        if key == "enter":
            self._accept(self.text.strip())
        elif key == "escape":
            self._context.back()
        elif key == "backspace" and self._before:
            self._erase(self._before[:-1], self._spoken(self._before[-1]))
        elif key == "ctrl+backspace" and self._before:
            kept = _LAST_WORD.sub("", self._before)
            self._erase(kept, self._before[len(kept) :].strip())
        elif key == "delete" and self._after:
            erased = self._after[0]
            self._after = self._after[1:]
            self._erase(self._before, self._spoken(erased))
        elif key in ("left", "right", "home", "end") and self.text:
            self._move(key)
        elif key == "ctrl+v":
            self._context.clipboard.paste(self._pasted)
        elif key in _READING_KEYS:
            self._context.say_where()

    def type(self, text: str) -> None:
        # A leading space is dropped, which also drops the one that may have opened this prompt.
        typed = unicodedata.normalize("NFC", self._before + text).lstrip()
        if typed.isprintable() and typed and typed != self._before:
            self._take(typed, self._spoken(typed[-1]))

    def _pasted(self, text: str) -> None:
        if self._context.stack.top is not self:
            return
        if line := plain(text[: 100 * self._field.most]):
            self._take(unicodedata.normalize("NFC", self._before + line), line)
        else:
            self._context.refuse("nothing-to-paste")

    def _move(self, key: str) -> None:
        text, at = self.text, len(self._before)
        wanted = {"left": at - 1, "right": at + 1, "home": 0, "end": len(text)}[key]
        at = min(max(wanted, 0), len(text))
        self._before = text[:at]
        self._after = text[at:]
        there = self._spoken(text[at]) if self._after else self._context.language("end-of-text")
        self._echo(there, Cue.EDGE if at != wanted else None)

    def _take(self, before: str, speech: str) -> None:
        if len(before + self._after) > self._field.most:
            self._context.refuse(self._field.when_full, most=self._field.most)
        else:
            self._before = before
            self._echo(speech)

    def _echo(self, speech: str, cue: Cue | None = None) -> None:
        line = f"{self._before[-CELLS // 2 :]}|{self._after}" if self._after else self.text[-CELLS:]
        self._context.speaker.say(Announcement(speech, line, cue))

    def _erase(self, left: str, erased: str) -> None:
        self._take(left, self._context.language("erased", character=erased))

    def _spoken(self, character: str) -> str:
        language = self._context.language
        if character in SIGNS:
            return language(SIGNS[character])
        return language("capital", letter=character) if character.isupper() else character
