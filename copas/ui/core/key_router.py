"""Decides what each key press does, and runs the command that it stands for."""

from collections.abc import Callable

from copas.narration.cues import Cue
from copas.settings.commands import Command
from copas.ui.core.context import Context
from copas.ui.core.key_presses import RESEND_DELAY, DoublePressDetector, is_visible_character
from copas.ui.core.ports import Output
from copas.ui.core.screen import Handlers


class KeyRouter:
    """Routes keys to the top screen's handlers, and then to the global ones.

    A key that is bound to no command, and every key on a screen that `takes_raw_keys`, goes to the
    screen's `press` instead. While the stack has a cover, every key goes to that.
    """

    def __init__(self, context: Context, output: Output, global_handlers: Handlers) -> None:
        self._context = context
        self._output = output
        self._global_handlers = global_handlers
        self.on_command: Callable[[str], None] = lambda name: None  # Called after each has run.
        self._double_presses = DoublePressDetector()
        self._drops_text = False  # The last key opened a screen, so its text is not typed there.
        # The last key that counted changed the cover, or left a screen that `drops_doubled_key`.
        self._drops_double = False

    def press(self, key: str) -> None:
        context, stack = self._context, self._context.stack
        screen, cover = stack.top, stack.cover
        is_second, is_doubled = self._double_presses.add(
            key, context.scheduler.now(), self._double_press_seconds()
        )
        if is_doubled and self._drops_double:
            # The Enter that leaves the text must not also play the card that it went to.
            context.speaker.play(Cue.DOUBLE_PRESS)
            return
        try:
            if cover:
                cover.press(key)
            else:
                self._route(key, is_second=is_second, is_doubled=is_doubled)
        finally:
            self._drops_text = is_visible_character(key) and stack.top is not screen
            has_left = screen.drops_doubled_key and stack.top is not screen
            self._drops_double = has_left or stack.cover is not cover

    def type(self, text: str) -> None:
        """Gives the top screen the characters of the key that has just been pressed."""
        stack = self._context.stack
        is_dropped, self._drops_text = self._drops_text, False
        if stack and stack.top.takes_raw_keys and not (is_dropped or stack.cover):
            with self._context.speaker.answering():
                stack.top.type(text)

    def run_command(self, command: Command, key_index: int = 0) -> None:
        """Calls a command's handler. `key_index` says which of its keys was pressed."""
        self.run_handler(command.name, *([key_index] if command.numbered else []))
        self.on_command(command.name)

    def run_if_offered(self, command: Command) -> None:
        """Runs a command that no key has brought, if it works on the top screen."""
        screen = self._context.stack.top
        is_in_scope = command.optional or command.scope & screen.scope
        if command.name in (*self._global_handlers, *(screen.handlers() if is_in_scope else ())):
            self.run_command(command)
        else:
            self._context.refuse("no-command")

    def run_handler(self, name: str, *arguments: int) -> None:
        """Calls the top screen's handler of this name, or else the global one."""
        (self._context.stack.top.handlers().get(name) or self._global_handlers[name])(*arguments)

    def run_unused_key(self, key: str) -> None:
        """Runs the key's command, for a screen that `takes_raw_keys` but ignores this one."""
        context, screen = self._context, self._context.stack.top
        if not screen.is_text_entry and self._is_step_key(key) and context.speaker.step():
            return
        if command := screen.command_for(key, context.preferences.keys):
            self.run_command(command)
        elif not is_visible_character(key):  # A character is answered when its text arrives.
            context.speaker.report_unbound_key()

    def _route(self, key: str, *, is_second: bool, is_doubled: bool) -> None:
        context, speaker, screen = self._context, self._context.speaker, self._context.stack.top
        keys = context.preferences.keys
        command = screen.command_for(key, keys)
        is_step = self._is_step_key(key)
        if speaker.is_muted and key in ("f1", keys.key_of("help")):
            speaker.unmute()
            context.say_where()
        elif key == "ctrl" and (screen.takes_raw_keys or not command):
            speaker.stop()
        elif screen.takes_raw_keys:
            screen.press(key)
        elif is_step and speaker.step():
            pass  # The key showed the next page of braille.
        elif not command:
            screen.press(key)
            if speaker.owes_answer:
                speaker.report_unbound_key()
        elif is_step and speaker.is_stepping and command.refusal_after_step:
            context.refuse(command.refusal_after_step)
        elif is_doubled and screen.ignores_double_press(command):
            speaker.play(Cue.DOUBLE_PRESS)
        elif is_second and command.on_second_press:
            screen.handlers()[command.on_second_press]()
        else:
            self.run_command(command, keys.keys(command).index(key))
            if speaker.owes_answer:
                speaker.channel.expect_late_answer()

    def _is_step_key(self, key: str) -> bool:
        """Returns whether this key steps through announcements and pages of braille."""
        return key == self._context.preferences.keys.key_of("next-announcement")

    def _double_press_seconds(self) -> float:
        is_resent = self._output.capabilities.resends_held_keys
        return max(self._context.double_press_seconds, RESEND_DELAY if is_resent else 0)
