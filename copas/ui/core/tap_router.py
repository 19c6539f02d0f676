"""Takes the input of a page: taps, moves of the focus, and the text of a field."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from math import inf
from typing import TYPE_CHECKING

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.ui.core.context import Context

if TYPE_CHECKING:
    from copas.narration.picture import Picture

_REPEAT = "command:repeat"  # The page has this button beside the news, on every screen.


class TapRouter:
    """Routes taps to the top screen, but only those on a target that the picture has now.

    `handling_input` wraps each tap, as it wraps a key. `run` calls the handler with a name.
    """

    def __init__(
        self,
        context: Context,
        picture: Callable[[], "Picture"],
        handling_input: Callable[[], AbstractContextManager[None]],
        run: Callable[[str], None],
    ) -> None:
        self._context = context
        self._picture = picture
        self._handling_input = handling_input
        self._run = run
        self._last_tap = ("", "")  # The target and the version of the last tap that counted.
        self._tapped_at = -inf

    def activate(self, target: str, version: str) -> None:
        context = self._context
        if not context.stack or context.speaker.is_closing:
            return
        if self._is_doubled(target):
            context.speaker.play(Cue.DOUBLE_PRESS)
            return
        is_offered = self._is_offered(target, version)
        with self._handling_input():
            if not is_offered:
                context.refuse("picture-changed")
                return
            self._last_tap, self._tapped_at = (target, version), context.scheduler.now()
            kind, _, name = target.partition(":")
            if target == _REPEAT:
                self._repeat_news()
            elif kind == "command":
                self._run(name)
            else:
                context.stack.top.tap(target)
            if context.speaker.owes_answer:
                context.speaker.channel.expect_late_answer()

    def focus(self, target: str, version: str) -> None:
        stack = self._context.stack
        if self._is_offered(target, version):
            history = self._context.speaker.history
            news_count = history.count
            stack.top.focus(target)
            stack.top.after_key()
            if stack.version != version or history.count != news_count:
                # It did a lesson's step, so the tap that brought it must not fall on the next.
                self._last_tap, self._tapped_at = (target, ""), self._context.scheduler.now()

    def _repeat_news(self) -> None:
        """Says the news as it is shown. What was last said may only be a menu's item."""
        if news := self._picture().news:
            self._context.speaker.say(Announcement(news))
        else:
            self._run("repeat")

    def _is_offered(self, target: str, version: str) -> bool:
        """A question means the same all through a game, so it is stale only on another screen."""
        if target == _REPEAT:
            return True
        picture = self._picture()
        questions = picture.table.questions if picture.table and not picture.panel else ()
        if any(each.target == target for each in questions):
            return version.partition(".")[0] == picture.version.partition(".")[0]
        return version == picture.version and target in picture.targets()

    def _is_doubled(self, target: str) -> bool:
        """Returns whether this is the second half of a double tap, which was meant as one.

        It would fall on the next screen or move, or switch back what the first half switched.
        """
        context, (last_target, last_version) = self._context, self._last_tap
        if context.scheduler.now() >= self._tapped_at + context.double_press_seconds:
            return False
        if last_version != context.stack.version:
            return True
        return target == last_target and not context.stack.top.takes_double_tap(target)
