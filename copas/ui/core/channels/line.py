"""Defines a line: one announcement on its way to the player, and what kind of thing it says.

A line is either an *answer* to a key or *news*, which the game says by itself. The channels treat
the two differently, because an answer can be had again by pressing the key, and news cannot. Two
sorts of news get extra care: a *prompt*, which asks the player to play or pass, and a *result*,
which gives the score of a round or a game.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue


class LineKind(Enum):
    """What a line is for. Every kind but the first two counts as news."""

    ANSWER = auto()  # A reply to a key.
    REMARK = auto()  # A reply such as "No command", which is not brailled, captioned or repeated.
    EVENT = auto()  # An event of the game, such as a card played.
    TRANSIENT_EVENT = auto()  # An event that the next one replaces in braille, even at step pace.
    REPORT = auto()  # Other news of the game, such as a warning or a lesson's task.
    NOTICE = auto()  # News that is not about the game. It stays in braille until a key press.
    INTERJECTION = auto()  # News of a network table: chat, arrivals and the connection.


@dataclass(eq=False, slots=True)
class Line:
    """An announcement, with its kind and what has happened to it in the channel so far."""

    announcement: Announcement
    kind: LineKind
    on_start: Callable[[], None] = lambda: None  # Called each time that the line is sent.
    is_result: bool = False
    keeps_prompt: bool = False  # A prompt that this answer cuts is said again after it.
    is_quotable: bool = False  # It names no person, so a problem report may quote it.

    # The speaker sets these on the first line that is said for a key, whatever its kind.
    answers_key: bool = False
    is_late: bool = False  # It had to be loaded or computed first.
    repeats_last_answer: bool = False

    # The channel and the dispatcher set these.
    interrupts: bool = False  # Sending it silences whatever the voice is saying.
    times_sent: int = 0
    sent_speech: str = ""  # The text that the voice was last given.
    is_left_to_reader: bool = False  # It only tells of a native field, which the reader reads.
    was_stopped: bool = False  # Control silenced it, but it stays in the queue.
    was_postponed: bool = False  # It is a result, and an answer has already displaced it once.
    is_shortened: bool = False  # It is a prompt, and an answer or a Shift has displaced it.

    @property
    def is_news(self) -> bool:
        return self.kind not in (LineKind.ANSWER, LineKind.REMARK)

    @property
    def is_event(self) -> bool:
        return self.kind in (LineKind.EVENT, LineKind.TRANSIENT_EVENT)

    @property
    def is_prompt(self) -> bool:
        return bool(self.announcement.reminder)

    @property
    def is_refusal(self) -> bool:
        return self.kind is LineKind.ANSWER and self.announcement.cue is Cue.REFUSAL

    @property
    def uses_reminder(self) -> bool:
        """Whether it is a prompt that now goes out in its short form, the reminder."""
        return self.is_prompt and (self.was_stopped or self.is_shortened)

    @property
    def lets_events_follow(self) -> bool:
        """Whether the game's next event need not wait for this line to end.

        An impatient player gets many such replies in a row, which would otherwise stall the game.
        """
        return self.is_refusal or self.repeats_last_answer or self.kind is LineKind.REMARK
