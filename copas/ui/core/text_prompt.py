"""Defines the screen that asks for one line of text.

Where the window has native controls, the control does most of the editing, and `follow_edit` gets
the outcome. Elsewhere `line_editing.py` does it. Either way, `field_echo.py` words what happened.
"""

import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.settings.commands import Command, Scope
from copas.settings.keymap import KeyMap
from copas.table.names import MAX_NAME, clean_name, name_problem, sanitize_text
from copas.ui.core.context import Context
from copas.ui.core.field_echo import FieldEcho
from copas.ui.core.field_state import FieldState, is_edit_control_key, printable
from copas.ui.core.key_presses import PENDING_ACCENT, is_character
from copas.ui.core.line_editing import (
    ERASING_KEYS,
    MOVING_KEYS,
    STEPPING_KEYS,
    after_erasing,
    after_moving,
)
from copas.ui.core.scheduler import Timer
from copas.ui.core.screen import Handlers, Screen

if TYPE_CHECKING:
    from copas.narration.picture import Panel

_TEXT_DELAY = 0.25  # The longest that a key's text comes after it, through an input method.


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
        self._state = FieldState("", 0, 0)
        self._echo = FieldEcho(context.preferences)
        self._say = context.speaker.say
        self._control_key = ""  # The key that a native control is handling.
        self._has_accent = False  # A dead key has been pressed, and its letter has not.
        self._drops_text = False
        self._awaited_text = Timer(context.scheduler)

    @property
    def text(self) -> str:
        return self._state.text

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
            field=Field(prompt, self.text, self._state.start, field.max_length, field.kind),
            buttons=(submit,),
        )

    def tap(self, target: str) -> None:
        self.press("enter" if target == "submit" else "escape")

    def set_text(self, text: str) -> None:
        most = self._field.max_length
        kept = printable(text[: 100 * most])
        self._state = FieldState("", 0, 0).with_before(kept[:most])
        if len(kept) > most:
            with self._context.speaker.answering():
                self._refuse_more()

    def follow_edit(self, state: FieldState) -> None:
        """Echoes the edit. If the text is now too long it refuses, and the control is put back."""
        old, new = self._state, state.only_printable()
        pressed, self._control_key = self._control_key, ""
        key = pressed.replace("shift+", "")
        if new.text != old.text or (is_character(key) and new != old):
            self._awaited_text.cancel()
            self._has_accent = False
            self._state = old._replace(end=old.start)  # Putting it back ends the selection.
            if self._change(new):
                self._say(self._echo.edit(old, new))
            return
        self._state = new
        if new.selected or (old.selected and key != pressed):
            self._say(self._echo.selection(old, new))
        elif key == "backspace" and self._has_accent:
            self._erase_accent()
        elif key in MOVING_KEYS and new.text:
            self._say(self._echo.move(old, new, key))
        elif key and not is_character(key):  # With no key, a reader or the mouse moved the caret.
            self._say(replace(self.where_am_i(), cue=Cue.EDGE))

    def auto_repeats(self, key: str) -> bool:
        return key.replace("shift+", "") in (*ERASING_KEYS, *STEPPING_KEYS)

    def press(self, key: str) -> None:
        self._awaited_text.cancel()
        if is_character(key.replace("shift+", "")):
            self._awaited_text.start(_TEXT_DELAY, self._on_no_text)
        if self._is_native and is_edit_control_key(key):
            self._control_key, self._drops_text = key, False
            return
        pressed, key, old = key, key.replace("shift+", ""), self._state
        # Windows types a pending accent after the Backspace that was to erase it.
        self._drops_text = self._has_accent and key.endswith("backspace")
        if self._drops_text:
            self._erase_accent()
        elif key == "enter":
            self._accept(self.text.strip())
        elif key == "escape":
            self._context.back()
        elif key in ERASING_KEYS and (new := after_erasing(old, key)) != old:
            self._state = new
            self._say(self._echo.edit(old, new))
        elif key in MOVING_KEYS and self.text:
            self._state = after_moving(old, key)
            self._say(self._echo.move(old, self._state, key))
        elif key == "ctrl+v":
            self._context.clipboard.paste(self._on_clipboard)
        elif key == "ctrl+c" and self._is_native:
            self._copy()
        elif key in ("tab", "f1"):
            self._tell_field()
        elif key in (*ERASING_KEYS, *MOVING_KEYS, "up", "down"):
            self._context.say_where()
        elif not is_character(key):
            self._context.actions.run_unused_key(pressed)

    def type(self, text: str) -> None:
        if self._drops_text or not text:
            return
        self._awaited_text.cancel()
        self._has_accent = text == PENDING_ACCENT
        if self._has_accent:
            self._say(self._echo.typed(self._state, self._context.language("pending-accent")))
        elif len(text) > 1:  # A terminal's paste, or a word from an input method.
            self._paste(text)
        else:
            # A leading space is dropped, since it may be from the key that opened this prompt.
            before = self._state.before
            typed = unicodedata.normalize("NFC", before + text).lstrip()
            is_typed = typed.isprintable() and typed and typed != before
            if is_typed and self._change(self._state.with_before(typed)):
                self._say(self._echo.typed(self._state, typed[-1]))

    def suspend(self) -> None:
        self._awaited_text.cancel()

    @property
    def _is_native(self) -> bool:
        return self._context.actions.has_native_controls()

    def _change(self, new: FieldState) -> bool:
        """Takes the new state, or refuses it if its text is too long. Returns whether it fits."""
        if fits := len(new.text) <= self._field.max_length:
            self._state = new
        else:
            self._refuse_more()
        return fits

    def _refuse_more(self) -> None:
        self._context.refuse(self._field.too_long, most=self._field.max_length)

    def _tell_field(self) -> None:
        self._say_even_to_a_reader(self.where_am_i())

    def _say_even_to_a_reader(self, answer: Announcement) -> None:
        """Answers a key at which a screen reader says nothing, even in a native control."""
        self._say(replace(answer, describes_focus="") if self._is_native else answer)

    def _erase_accent(self) -> None:
        self._has_accent = False
        self._say(self._echo.erased(self._state, self._context.language("pending-accent")))

    def _on_no_text(self) -> None:
        """Plays a sound but says nothing, since the key may have begun a character yet to come."""
        self._has_accent = False
        self._context.speaker.play(Cue.EDGE)

    def _copy(self) -> None:
        if selected := self._state.selected:
            self._context.copy(selected, lambda: self._context.say("selection-copied"))
        else:
            self._context.refuse("nothing-selected")

    def _on_clipboard(self, text: str) -> None:
        """Pastes the text. Its echo is the paste key's answer, even if the text comes late."""
        if self._context.stack.top is self:
            speaker = self._context.speaker
            with nullcontext() if speaker.owes_answer else speaker.answering(is_late=True):
                self._paste(text)

    def _paste(self, text: str) -> None:
        pasted = sanitize_text(text[: 100 * self._field.max_length])
        before = unicodedata.normalize("NFC", self._state.before + pasted)
        if not pasted:
            self._context.refuse("nothing-to-paste")
        elif self._change(self._state.with_before(before)):
            self._say_even_to_a_reader(self._echo.plain(self._state, pasted))
