"""Defines a one-line text field that echoes typing and editing, as a screen reader would.

Where the window has native controls, the control does the editing, and `follow_edit` echoes what it
did. `OutputDispatcher` drops those echoes while a screen reader reads the control.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.braille import around_caret
from copas.narration.cues import Cue
from copas.settings.commands import Command, Scope
from copas.settings.keymap import KeyMap
from copas.table.names import MAX_NAME, clean_name, name_problem, sanitize_text
from copas.ui.core.context import Context
from copas.ui.core.field_state import FieldState, find_replacement, is_edit_control_key, printable
from copas.ui.core.key_presses import PENDING_ACCENT, is_character
from copas.ui.core.scheduler import Timer
from copas.ui.core.screen import Handlers, Screen

if TYPE_CHECKING:
    from copas.narration.picture import Panel

_ERASING_KEYS = ("backspace", "delete", "ctrl+backspace", "ctrl+w", "ctrl+delete")
_STEPPING_KEYS = ("left", "right", "ctrl+left", "ctrl+right")
_MOVING_KEYS = (*_STEPPING_KEYS, "home", "end", "ctrl+home", "ctrl+end")
_READING_KEYS = (*_ERASING_KEYS, *_MOVING_KEYS, "up", "down")
_TEXT_DELAY = 0.25  # The longest that a key's text comes after it, through an input method.
_LAST_WORD = re.compile(r"\w*\W*$")
_FIRST_WORD = re.compile(r"^\w*\W*")
# Many voices say nothing for a lone punctuation mark, so these messages name them.
PUNCTUATION_MESSAGES = {" ": "key-space", ".": "sign-dot", ",": "key-comma", ":": "sign-colon"}
PUNCTUATION_MESSAGES |= {"/": "sign-slash", "-": "sign-hyphen", "[": "sign-open", "]": "sign-close"}


class TextField(NamedTuple):
    """Describes one kind of text field."""

    prompt: str  # The ID of the message that asks for the text.
    too_long: str  # The ID of the message that refuses more text.
    max_length: int
    kind: str = "text"  # See `narration.picture.Field`.


def ask_name(context: Context, prompt: str, accept: Callable[[str], None]) -> None:
    """Opens a prompt for a person's name, and calls `accept` once the name is valid."""

    def check(typed: str) -> None:
        if (name := clean_name(typed)) and (problem := name_problem(name)):
            context.refuse(f"name-{problem}", most=MAX_NAME)
        else:
            accept(name)

    context.open(TextPrompt(context, TextField(prompt, "name-too-long", MAX_NAME, "name"), check))


class TextPrompt(Screen):
    """A text prompt edits one line. At Enter, `accept` gets the text and may close the prompt.

    A key that types arrives twice: by name in `press`, and then as characters in `type`, or as its
    effect in `follow_edit`.
    """

    back_label = "button-cancel"
    takes_raw_keys = True
    takes_text = True
    has_field = True
    stays_on_top = True

    def __init__(self, context: Context, field: TextField, accept: Callable[[str], None]) -> None:
        self._context = context
        self._field = field
        self._accept = accept
        self._before = ""  # The text before the cursor.
        self._after = ""  # The text after it.
        self._selected = 0  # How much of `_after` is selected. Only a native control selects.
        self._control_key = ""  # The key that a native control is handling.
        self._has_accent = False  # A dead key has been pressed, and its letter has not.
        self._drops_text = False
        self._awaited_text = Timer(context.scheduler)

    @property
    def text(self) -> str:
        return self._before + self._after

    def handlers(self) -> Handlers:
        return {"help": self._tell_field}

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        """Only the commands that work on every screen work here."""
        command = super().command_for(key, keys)
        return command if command and command.scope is Scope.ANYWHERE else None

    def where_am_i(self) -> Announcement:
        text, prompt = self.text.strip(), self._context.language(self._field.prompt)
        speech = f"{text}. {prompt}" if text else prompt
        return Announcement(speech, join_sentences(text, prompt), describes_focus=speech)

    def panel(self) -> "Panel":
        from copas.narration.picture import Button, Field, Panel

        language, field = self._context.language, self._field
        prompt = language(field.prompt)
        submit = Button("submit", language("button-send" if field.kind == "chat" else "button-ok"))
        return Panel(
            field.prompt,
            prompt,
            field=Field(prompt, self.text, len(self._before), field.max_length, field.kind),
            buttons=(submit,),
        )

    def tap(self, target: str) -> None:
        self.press("enter" if target == "submit" else "escape")

    def set_text(self, text: str) -> None:
        most = self._field.max_length
        kept = printable(text[: 100 * most])
        self._before, self._after, self._selected = kept[:most], "", 0
        if len(kept) > most:
            with self._context.speaker.answering():
                self._refuse_more()

    def follow_edit(self, state: FieldState) -> None:
        """Echoes the edit. If the text is now too long it refuses, and the control is put back."""
        old, new = self._state, state.only_printable()
        key, self._control_key = self._control_key, ""
        if len(new.text) > self._field.max_length:
            self._awaited_text.cancel()
            self._selected = 0
            self._refuse_more()
            return
        self._before, self._after = new.text[: new.start], new.text[new.start :]
        self._selected = len(new.selected)
        if new.text != old.text or (is_character(key) and new != old):
            self._echo_replacement(old, new)
        elif new.selected or (old.selected and "shift" in key):
            self._echo_selection(old, new)
        elif key and not is_character(key):  # With no key, a reader or the mouse moved the caret.
            self._echo_no_edit(key.replace("shift+", ""), has_moved=new != old)

    def auto_repeats(self, key: str) -> bool:
        return key.replace("shift+", "") in (*_ERASING_KEYS, *_STEPPING_KEYS)

    def press(self, key: str) -> None:
        self._awaited_text.cancel()
        if self._context.actions.has_native_controls() and is_edit_control_key(key):
            self._control_key, self._drops_text = key, False
            if is_character(key):
                self._awaited_text.start(_TEXT_DELAY, self._on_no_text)
            return
        pressed, key = key, key.replace("shift+", "")
        start, end = sorted((len(self._before), self._target_index(key)))
        if self._selected:
            _, start, end = self._state
        # Windows types a pending accent after the Backspace that was to erase it.
        self._drops_text = self._has_accent and key.endswith("backspace")
        if self._drops_text:
            self._erase_accent()
        elif key == "enter":
            self._accept(self.text.strip())
        elif key == "escape":
            self._context.back()
        elif key in _ERASING_KEYS and (erased := self.text[max(start, 0) : end]):
            self._before, self._after, self._selected = self.text[:start], self.text[end:], 0
            self._echo_erased(erased)
        elif key in _MOVING_KEYS and self.text:
            self._move(key)
        elif key == "ctrl+v":
            self._context.clipboard.paste(self._on_clipboard)
        elif key == "ctrl+c" and self._context.actions.has_native_controls():
            self._copy()
        elif key in ("tab", "f1"):
            self._tell_field()
        elif key in _READING_KEYS:
            self._context.say_where()
        elif is_character(key):
            self._awaited_text.start(_TEXT_DELAY, self._on_no_text)
        else:
            self._context.actions.run_unused_key(pressed)

    def type(self, text: str) -> None:
        if self._drops_text or not text:
            return
        self._awaited_text.cancel()
        self._has_accent = text == PENDING_ACCENT
        is_silent = self._context.preferences.no_typing_echo
        if self._has_accent:
            self._echo("" if is_silent else self._context.language("pending-accent"))
        elif len(text) > 1:  # A terminal's paste, or a word from an input method.
            self._paste(text)
        else:
            # A leading space is dropped, since it may be from the key that opened this prompt.
            typed = unicodedata.normalize("NFC", self._before + text).lstrip()
            if typed.isprintable() and typed and typed != self._before and self._set_before(typed):
                self._echo("" if is_silent else self._spoken(typed[-1]))

    def suspend(self) -> None:
        self._awaited_text.cancel()

    @property
    def _state(self) -> FieldState:
        return FieldState(self.text, len(self._before), len(self._before) + self._selected)

    def _tell_field(self) -> None:
        self._say_even_to_a_reader(self.where_am_i())

    def _say_even_to_a_reader(self, answer: Announcement) -> None:
        """Answers a key at which a screen reader says nothing, even in a native control."""
        is_native = self._context.actions.has_native_controls()
        self._context.speaker.say(replace(answer, describes_focus="") if is_native else answer)

    def _copy(self) -> None:
        if selected := self._state.selected:
            self._context.copy(selected, lambda: self._context.say("selection-copied"))
        else:
            self._context.refuse("nothing-selected")

    def _refuse_more(self) -> None:
        self._context.refuse(self._field.too_long, most=self._field.max_length)

    def _on_no_text(self) -> None:
        """Plays a sound but says nothing, since the key may have begun a character yet to come."""
        self._has_accent = False
        self._context.speaker.play(Cue.EDGE)

    def _on_clipboard(self, text: str) -> None:
        """Pastes the text. Its echo is the paste key's answer, even if the text comes late."""
        if self._context.stack.top is self:
            speaker = self._context.speaker
            with nullcontext() if speaker.owes_answer else speaker.answering(is_late=True):
                self._paste(text)

    def _paste(self, text: str) -> None:
        if not (pasted := sanitize_text(text[: 100 * self._field.max_length])):
            self._context.refuse("nothing-to-paste")
        elif self._set_before(unicodedata.normalize("NFC", self._before + pasted)):
            self._say_even_to_a_reader(self._echo_of(pasted))

    def _target_index(self, key: str) -> int:
        """Returns the index that this key moves or erases to. It may be just outside the text."""
        at = len(self._before)
        if key in ("ctrl+left", "ctrl+backspace", "ctrl+w") and self._before:
            return len(_LAST_WORD.sub("", self._before))
        if key in ("ctrl+right", "ctrl+delete") and self._after:
            return len(self.text) - len(_FIRST_WORD.sub("", self._after))
        offsets = {"left": at - 1, "backspace": at - 1, "right": at + 1, "delete": at + 1}
        return (offsets | {"home": 0, "end": len(self.text)}).get(key.removeprefix("ctrl+"), at)

    def _move(self, key: str) -> None:
        text, wanted = self.text, self._target_index(key)
        at = min(max(wanted, 0), len(text))
        self._before, self._after = text[:at], text[at:]
        self._echo_cursor(key, has_moved=at == wanted)

    def _echo_cursor(self, key: str, *, has_moved: bool) -> None:
        """Says the character at the cursor, or the word if the key moves by words."""
        text, at = self.text, len(self._before)
        end = self._target_index("ctrl+right" if key in ("ctrl+left", "ctrl+right") else "right")
        at_cursor = (
            self._spoken(text[at:end]) if self._after else self._context.language("end-of-text")
        )
        self._echo(at_cursor, None if has_moved else Cue.EDGE)

    def _set_before(self, before: str) -> bool:
        """Sets the text before the cursor, in place of any selection. Returns whether it fits."""
        after = self._after[self._selected :]
        if len(before + after) > self._field.max_length:
            self._refuse_more()
            return False
        self._before, self._after, self._selected = before, after, 0
        return True

    def _echo_replacement(self, old: FieldState, new: FieldState) -> None:
        self._awaited_text.cancel()
        self._has_accent = False
        _, erased, added = find_replacement(old, new)
        if added:
            self._echo("" if self._context.preferences.no_typing_echo else self._spoken(added))
        else:
            self._echo_erased(erased)

    def _echo_selection(self, old: FieldState, new: FieldState) -> None:
        """Says what has joined the selection or left it, or all of it if nothing has."""
        before, now = set(range(old.start, old.end)), set(range(new.start, new.end))
        indexes = sorted(now - before or before - now or now)
        text = self._spoken(new.text[indexes[0] : indexes[-1] + 1])
        self._echo(self._context.language("unselected" if now < before else "selected", text=text))

    def _echo_no_edit(self, key: str, *, has_moved: bool) -> None:
        """Answers a key of the native control that has left the text as it was."""
        if key == "backspace" and self._has_accent:
            self._erase_accent()
        elif key in _MOVING_KEYS and self.text:
            self._echo_cursor(key, has_moved=has_moved or key.endswith(("home", "end")))
        else:
            self._context.speaker.say(replace(self.where_am_i(), cue=Cue.EDGE))

    def _erase_accent(self) -> None:
        self._has_accent = False
        self._echo_erased(self._context.language("pending-accent"))

    def _echo_erased(self, erased: str) -> None:
        self._echo(self._context.language("erased", character=self._spoken(erased)))

    def _echo(self, speech: str, cue: Cue | None = None) -> None:
        self._context.speaker.say(self._echo_of(speech, cue))

    def _echo_of(self, speech: str, cue: Cue | None = None) -> Announcement:
        braille = around_caret(self._context.preferences.words(), self._before, self._after)
        return Announcement(speech, braille, cue, describes_focus=speech)

    def _spoken(self, text: str) -> str:
        """Returns how to speak one character or one word."""
        language, text = self._context.language, text.strip() or " "
        if text in PUNCTUATION_MESSAGES:
            return language(PUNCTUATION_MESSAGES[text])
        return language("capital", letter=text) if len(text) == 1 and text.isupper() else text
