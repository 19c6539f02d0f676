"""A line of text, typed with echo or pasted."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.braille import around_caret
from copas.narration.cues import Cue
from copas.narration.picture import Picture, Row, Span, line
from copas.settings.commands import Command, Scope
from copas.settings.keymap import KeyMap
from copas.table.names import MAX_NAME, clean_name, name_problem, sanitize_text
from copas.ui.core.context import Context
from copas.ui.core.key_presses import PENDING_ACCENT, is_character
from copas.ui.core.scheduler import Timer
from copas.ui.core.screen import Handlers, Screen

_ERASING_KEYS = ("backspace", "delete", "ctrl+backspace", "ctrl+w", "ctrl+delete")
_STEPPING_KEYS = ("left", "right", "ctrl+left", "ctrl+right")
_MOVING_KEYS = (*_STEPPING_KEYS, "home", "end", "ctrl+home", "ctrl+end")
_READING_KEYS = (*_ERASING_KEYS, *_MOVING_KEYS, "tab", "up", "down", "f1")
_TEXT_DELAY = 0.25  # The longest that a key's text comes after it, through an input method.
_LAST_WORD = re.compile(r"\w*\W*$")
_FIRST_WORD = re.compile(r"^\w*\W*")
# Many voices say nothing for one of these alone.
PUNCTUATION_MESSAGES = {" ": "key-space", ".": "sign-dot", ",": "key-comma", ":": "sign-colon"}
PUNCTUATION_MESSAGES |= {"/": "sign-slash", "-": "sign-hyphen", "[": "sign-open", "]": "sign-close"}


class TextField(NamedTuple):
    asks: str  # This and the next name messages.
    when_full: str
    most: int


def ask_name(context: Context, asks: str, accept: Callable[[str], None]) -> None:
    def check(typed: str) -> None:
        if (name := clean_name(typed)) and (problem := name_problem(name)):
            context.refuse(f"name-{problem}", most=MAX_NAME)
        else:
            accept(name)

    context.open(TextPrompt(context, TextField(asks, "name-too-long", MAX_NAME), check))


class TextPrompt(Screen):
    """A text field. `accept` gets the text at Enter, and closes the prompt if it will do."""

    takes_raw_keys = True
    takes_text = True
    stays_on_top = True

    def __init__(self, context: Context, field: TextField, accept: Callable[[str], None]) -> None:
        self._context = context
        self._field = field
        self._accept = accept
        self._before = ""  # The cursor.
        self._after = ""
        self._has_accent = False  # A dead key has been pressed, and its letter has not.
        self._drops_text = False
        self._awaited_text = Timer(context.scheduler)

    @property
    def text(self) -> str:
        return self._before + self._after

    def handlers(self) -> Handlers:
        return {"help": self._context.say_where}

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        """Only the commands that work on every screen work here."""
        command = super().command_for(key, keys)
        return command if command and command.scope is Scope.ANYWHERE else None

    def where_am_i(self) -> Announcement:
        asks = self._context.language(self._field.asks)
        return Announcement(
            f"{self.text}. {asks}" if self.text else asks, join_sentences(self.text, asks)
        )

    def picture(self, announcement: str) -> Picture:
        """A refusal is shown, and the echo of a key is not."""
        last = self._context.speaker.last
        typed = Row((Span(f"{self._before}|{self._after}", is_cursor=True),))
        asks = line(self._context.language(self._field.asks), "title")
        return Picture(last.speech if last.cue is Cue.REFUSAL else "", [asks, typed])

    def auto_repeats(self, key: str) -> bool:
        return key.replace("shift+", "") in (*_ERASING_KEYS, *_STEPPING_KEYS)

    def press(self, key: str) -> None:
        pressed, key = key, key.replace("shift+", "")  # Still down, or meant to select.
        start, end = sorted((len(self._before), self._reach(key)))
        self._awaited_text.cancel()
        # Windows types a pending accent after the Backspace that was to erase it.
        self._drops_text = self._has_accent and key.endswith("backspace")
        if self._drops_text:
            self._has_accent = False
            language = self._context.language
            self._echo(language("erased", character=language("pending-accent")))
        elif key == "enter":
            self._accept(self.text.strip())
        elif key == "escape":
            self._context.back()
        elif key in _ERASING_KEYS and (erased := self.text[max(start, 0) : end]):
            self._before, self._after = self.text[:start], self.text[end:]
            self._echo(self._context.language("erased", character=self._spoken(erased)))
        elif key in _MOVING_KEYS and self.text:
            self._move(key)
        elif key == "ctrl+v":
            self._context.clipboard.paste(self._clipboard_answered)
        elif key in _READING_KEYS:
            self._context.say_where()
        elif is_character(key):
            self._awaited_text.start(_TEXT_DELAY, self._type_nothing)
        else:
            self._context.routes.run_unused_key(pressed)

    def type(self, text: str) -> None:
        if self._drops_text or not text:
            return
        self._awaited_text.cancel()
        self._has_accent = text == PENDING_ACCENT
        is_silent = self._context.preferences.no_typing_echo
        if self._has_accent:
            self._echo("" if is_silent else self._context.language("pending-accent"))
        elif len(text) > 1:  # A terminal's paste, or a word from an input method.
            self._pasted(text)
        else:
            # A leading space is dropped, and with it the one that may have opened this prompt.
            typed = unicodedata.normalize("NFC", self._before + text).lstrip()
            if typed.isprintable() and typed and typed != self._before:
                self._take(typed, "" if is_silent else self._spoken(typed[-1]))

    def suspend(self) -> None:
        self._awaited_text.cancel()

    def _type_nothing(self) -> None:
        """A sound and no word, since the key may have begun a character that is still to come."""
        self._has_accent = False
        self._context.speaker.play(Cue.EDGE)

    def _clipboard_answered(self, text: str) -> None:
        """The text may come after the key has been handled, and is still that key's answer."""
        if self._context.stack.top is self:
            speaker = self._context.speaker
            with nullcontext() if speaker.owes_answer else speaker.answering(is_late=True):
                self._pasted(text)

    def _pasted(self, text: str) -> None:
        if pasted := sanitize_text(text[: 100 * self._field.most]):
            self._take(unicodedata.normalize("NFC", self._before + pasted), pasted)
        else:
            self._context.refuse("nothing-to-paste")

    def _reach(self, key: str) -> int:
        """How far this key moves or erases, which may be just outside the text."""
        at = len(self._before)
        if key in ("ctrl+left", "ctrl+backspace", "ctrl+w") and self._before:
            return len(_LAST_WORD.sub("", self._before))
        if key in ("ctrl+right", "ctrl+delete") and self._after:
            return len(self.text) - len(_FIRST_WORD.sub("", self._after))
        ways = {"left": at - 1, "backspace": at - 1, "right": at + 1, "delete": at + 1}
        return (ways | {"home": 0, "end": len(self.text)}).get(key.removeprefix("ctrl+"), at)

    def _move(self, key: str) -> None:
        text, wanted = self.text, self._reach(key)
        at = min(max(wanted, 0), len(text))
        self._before, self._after = text[:at], text[at:]
        end = self._reach("ctrl+right" if key in ("ctrl+left", "ctrl+right") else "right")
        there = self._spoken(text[at:end]) if self._after else self._context.language("end-of-text")
        self._echo(there, Cue.EDGE if at != wanted else None)

    def _take(self, before: str, speech: str) -> None:
        if len(before + self._after) > self._field.most:
            self._context.refuse(self._field.when_full, most=self._field.most)
        else:
            self._before = before
            self._echo(speech)

    def _echo(self, speech: str, cue: Cue | None = None) -> None:
        shown = around_caret(self._context.preferences.words(), self._before, self._after)
        self._context.speaker.say(Announcement(speech, shown, cue))

    def _spoken(self, text: str) -> str:
        """A character or a word."""
        language, text = self._context.language, text.strip() or " "
        if text in PUNCTUATION_MESSAGES:
            return language(PUNCTUATION_MESSAGES[text])
        return language("capital", letter=text) if len(text) == 1 and text.isupper() else text
