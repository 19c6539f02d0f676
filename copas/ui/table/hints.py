"""Gets hints off the key path. Once one has been asked for, the next is made ready beforehand."""

from collections.abc import Callable
from functools import partial

from copas.coach.hints import Hint, hint
from copas.rules.view import View
from copas.ui.core.ports import Scheduler

_SAY_THINKING_AFTER = 0.5


def _position(view: View) -> object:
    """Other seats' passes change a view, but not what is best in it."""
    return view.round_number, view.hand, view.gave, view.plays


class Hinting:
    def __init__(
        self, scheduler: Scheduler, tell: Callable[[Hint], None], say_thinking: Callable[[], None]
    ) -> None:
        self._scheduler, self._tell, self._say_thinking = scheduler, tell, say_thinking
        self._position: object = None
        self._found: Hint | None = None
        self._cancel_timer: Callable[[], None] = lambda: None
        self._is_used = False
        self.is_awaited = False

    def ask(self, view: View) -> None:
        self.forget_question()
        self._is_used = self.is_awaited = True
        self.prepare(view)
        if self._found:
            self._answer(self._found)
        else:
            self._cancel_timer = self._scheduler.later(_SAY_THINKING_AFTER, self._say_thinking)

    def prepare(self, view: View) -> None:
        if self._is_used and self._position != _position(view):
            self._position, self._found = _position(view), None
            self._scheduler.background(partial(hint, view), partial(self._arrived, self._position))

    def forget_question(self) -> None:
        self.is_awaited = False
        self._cancel_timer()

    def _arrived(self, position: object, outcome: Callable[[], Hint]) -> None:
        if position is not self._position:
            return
        try:
            self._found = outcome()
        except Exception:
            self._position = None
            self.forget_question()
            raise
        if self.is_awaited:
            self._answer(self._found)

    def _answer(self, found: Hint) -> None:
        self.forget_question()
        self._tell(found)
