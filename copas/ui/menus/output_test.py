"""Lets the player check speech and sound."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import LEFT, RIGHT, Cue, SoundPosition
from copas.ui.core.ports import Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.speaker import Speaker

_SIDE_SECONDS = 1.2


@dataclass(eq=False, repr=False)
class OutputTest:
    """Plays a sound on the left and on the right, and then says what the devices report.

    The next key cancels it.
    """

    _speaker: Speaker
    _output: Output
    _scheduler: Scheduler
    _current: object = None

    def start(self, then: Callable[[], None] = lambda: None) -> None:
        self._current = run = object()

        def unless_cancelled(step: Callable[..., None], *arguments: object) -> None:
            if self._current is run:
                step(*arguments)

        def examine() -> None:
            self._scheduler.run_in_background(
                self._output.diagnose, partial(unless_cancelled, tell)
            )

        def tell(findings: Callable[[], Sequence[str]]) -> None:
            for line in findings():
                self._speaker.notify(line)
            then()

        self._sound("left", LEFT)
        later = self._scheduler.call_later
        later(_SIDE_SECONDS, partial(unless_cancelled, self._sound, "right", RIGHT))
        later(2 * _SIDE_SECONDS, partial(unless_cancelled, examine))

    def cancel(self) -> None:
        self._current = None

    def _sound(self, side: str, place: SoundPosition) -> None:
        speech = self._speaker.language(f"checkup-{side}")
        self._speaker.say(Announcement(speech, cue=Cue.YOUR_TURN, route=(place,)))
