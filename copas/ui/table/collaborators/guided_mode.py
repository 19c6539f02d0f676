"""Coaches a beginner's first game, saying less as the player gets things right."""

from dataclasses import dataclass, field, replace

from copas.coach.teaching_points import TeachingPoint, find_teaching_point
from copas.narration.announcement import Announcement, join_announcements, join_sentences
from copas.narration.card_selection import cursor_label
from copas.rules.events import CardPlayed, CardsPassed, Event, RoundStarted
from copas.storage.progress import LearningProgress
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

# The suffix of a teaching point's message, indexed by the player's skill at that point. Beyond
# these levels, the coach speaks only after a mistake.
_SUFFIX_BY_SKILL = ("", "-short")


@dataclass(eq=False, repr=False)
class GuidedMode(Collaborator):
    """Gives advice before a move and feedback after it, at most once a round per teaching point."""

    table: TableScreen
    progress: LearningProgress
    _position: object = None
    _point: TeachingPoint | None = None
    _remarked: set[tuple[int, str]] = field(default_factory=set)  # Pairs of round and kind.

    def reword(self, event: Event, announcement: Announcement) -> Announcement:
        if not (isinstance(event, RoundStarted) and event.number == 1):
            return announcement
        opening = self.table.words.say("guide-opening")
        terse_speech = announcement.terse_speech and join_sentences(
            opening, announcement.terse_speech
        )
        return replace(
            announcement,
            speech=join_sentences(opening, announcement.speech),
            terse_speech=terse_speech,
        )

    def on_change(self) -> None:
        table, view = self.table, self.table.view
        position = view.round_number, view.hand, view.plays
        if view.over and self._position:
            self._position = None
            table.context.speaker.report(table.words.announce("guide-closing"))
        if not table.can_move or table.is_skipping or position == self._position:
            return
        self._position = position
        found = find_teaching_point(view)
        is_new = found and (view.round_number, found.kind) not in self._remarked
        self._point = found if is_new else None
        if self._point and (skill := self._skill(self._point)) < len(_SUFFIX_BY_SKILL):
            self._remark(self._point, f"guide-{self._point.kind}{_SUFFIX_BY_SKILL[skill]}")

    def on_event(self, event: Event) -> None:
        point = self._point
        if not (point and isinstance(event, CardPlayed | CardsPassed)):
            return
        self._point = None
        skill = self._skill(point)
        if not point.is_right([event.card] if isinstance(event, CardPlayed) else event.cards):
            self.progress.set_skill(point.kind, max(skill - 1, 0))
            # A pass that is taken back stays marked, ready to be made again by mistake.
            undo = ["guide-undo"] if isinstance(event, CardPlayed) else []
            self._remark(point, f"guide-{point.kind}-missed", *undo)
        elif skill < len(_SUFFIX_BY_SKILL):
            self.progress.set_skill(point.kind, skill + 1)
            self._remark(point, "guide-right")

    def _skill(self, point: TeachingPoint) -> int:
        return self.progress.learned.skills.get(point.kind, 0)

    def _remark(self, point: TeachingPoint, *messages: str) -> None:
        table, speaker = self.table, self.table.context.speaker
        self._remarked.add((table.view.round_number, point.kind))
        table.note_help()
        announcement = join_announcements(*map(table.words.announce, messages))
        # On a braille display this line replaces the prompt to move, so it names the card too.
        if table.cursor_card and table.can_move and speaker.speaks:
            label = cursor_label(table.words, table.view, table.cursor_card, table.hand.marks)
            announcement = replace(
                announcement, braille=join_sentences(label, announcement.braille_text)
            )
        speaker.report(announcement)
