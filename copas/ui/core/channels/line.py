"""An announcement on its way to the player."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue


class LineKind(Enum):
    ANSWER = auto()
    REMARK = auto()  # Spoken only, and never the last thing said.
    EVENT = auto()  # From the game's feed.
    TRANSIENT_EVENT = auto()  # The next event takes its place on the display, even at step pace.
    REPORT = auto()  # Other news of the game, such as a warning or a lesson's task.
    NOTICE = auto()  # Not about the game. It stays on the display until a key.
    INTERJECTION = auto()  # From a shared table: chat, arrivals, the connection.


@dataclass(eq=False, slots=True)
class Line:
    announcement: Announcement
    kind: LineKind
    on_start: Callable[[], None] = lambda: None
    is_result: bool = False  # Of a round or a game. No answer drops it.
    keeps_prompt: bool = False  # An answer that leaves the player still to be told to move.
    is_quotable: bool = False  # It names no person, so a report of a problem may quote it.
    repeats_last_answer: bool = False  # The same answer as the key before had.
    answers_key: bool = False
    is_late: bool = False  # An answer that had to be read or worked out first.
    interrupts: bool = False
    times_sent: int = 0
    was_stopped: bool = False  # By Control, which may have been part of a screen reader's command.
    was_put_off: bool = False  # By an answer, or by a Shift that was no pause.
    sent_speech: str = ""  # What the voice was last given.

    @property
    def reminder(self) -> str:
        return self.announcement.reminder

    @property
    def is_reminder(self) -> bool:
        """Whether it is a prompt that was set aside, and so comes back in its short form."""
        return bool(self.reminder) and (self.was_stopped or self.was_put_off)

    @property
    def is_news(self) -> bool:
        return self.kind not in (LineKind.ANSWER, LineKind.REMARK)

    @property
    def is_event(self) -> bool:
        return self.kind in (LineKind.EVENT, LineKind.TRANSIENT_EVENT)

    @property
    def is_refusal(self) -> bool:
        return self.kind is LineKind.ANSWER and self.announcement.cue is Cue.REFUSAL

    @property
    def shows_impatience(self) -> bool:
        """Such an answer holds no event back, or a run of keys would stall the game."""
        return self.is_refusal or self.repeats_last_answer or self.kind is LineKind.REMARK
