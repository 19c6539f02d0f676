"""Turns clicks and turns of the wheel into the same commands that keys run."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from copas.settings.commands import COMMANDS_BY_NAME
from copas.ui.core.context import Context
from copas.ui.core.screen import Screen
from copas.ui.core.window_focus import WindowFocus


class MouseRouter:
    """Routes the mouse to the top screen.

    `handling_input` wraps each action, as it wraps a key's. `press` presses a key.
    """

    def __init__(
        self,
        context: Context,
        focus: WindowFocus,
        handling_input: Callable[[], AbstractContextManager[None]],
        press: Callable[[str], None],
    ) -> None:
        self._context = context
        self._focus = focus
        self._handling_input = handling_input
        self._press = press
        self._last_click: tuple[Screen, str] | None = None

    def click(self, target: str) -> None:
        """A first click selects the target and speaks it, and a second plays or chooses it."""
        if not self._is_enabled or self._only_regains_focus():
            return
        screen = self._context.stack.top
        name = screen.second_click_command(target) if self._last_click == (screen, target) else None
        with self._handling_input():
            if name:
                self._context.actions.run(COMMANDS_BY_NAME[name])
            else:
                screen.select(target)
                self._last_click = screen, target

    def right_click(self) -> None:
        """Goes back from a menu, opens the table's menu, or presses Escape on any other screen."""
        if self._is_enabled and self._only_regains_focus():
            return
        if not self._run_first_handled("back", "menu"):
            self._press("escape")

    def turn_wheel(self, step: int) -> None:
        direction = "next" if step > 0 else "previous"
        if self._context.stack.has_focus:  # The wheel also reaches a window in the background.
            self._run_first_handled(f"{direction}-item", f"{direction}-card")

    def forget_click(self) -> None:
        """Makes the next click count as a first one."""
        self._last_click = None

    @property
    def _is_enabled(self) -> bool:
        stack = self._context.stack
        return bool(stack) and not (stack.cover or self._context.speaker.is_closing)

    def _only_regains_focus(self) -> bool:
        """Regains the focus if it was lost. A click or double click that does so does no more."""
        self._focus.regain()
        return self._focus.has_just_returned

    def _run_first_handled(self, *names: str) -> bool:
        """Runs the first of these commands that the screen handles. Returns whether one ran."""
        handlers = self._context.stack.top.handlers() if self._is_enabled else {}
        name = next((name for name in names if name in handlers), None)
        if name:
            with self._handling_input():
                self._context.actions.run(COMMANDS_BY_NAME[name])
        return name is not None
