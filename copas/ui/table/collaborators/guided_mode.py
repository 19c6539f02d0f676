"""Coaches a beginner's first game, saying less of each idea as the player gets it right.

A player's skill at an idea is 0, 1 or 2. At 0 the guide gives the hint's move and the idea's
sentence, at 1 only the idea's name, and at 2 it speaks only after a miss. Unless much is at
stake, it takes up only a few ideas in a round, and each of them once.

Nothing that it says may outlast its position. So advice waits until the voice is free, and is
dropped if the player has moved, and a remark on a move or a trick is part of that event's own line.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from copas.coach.guidance import COSTLY, WORTH_TELLING, Guidance, Miss, find_guidance
from copas.narration import guidance as wording
from copas.narration.announcement import Announcement, join_sentences, with_full_stop
from copas.narration.card_selection import cursor_label
from copas.narration.words import Words
from copas.rules.card_count import CardCount
from copas.rules.cards import Move
from copas.rules.events import CardPlayed, CardsPassed, Event, RoundStarted, TrickTaken
from copas.storage.progress import LearningProgress
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.screen import TableScreen

_MASTERED, _IDEAS_IN_A_ROUND = 2, 3
_ADVICE_DELAY = 0.02  # In seconds. Any sooner, braille would join it to the prompt that it repeats.
_MOON_IDEAS = ("shoot", "stop-moon")  # These take points on purpose.

Remark = Callable[[Words], str]


@dataclass(eq=False, repr=False)
class _Turn:
    """What the guide knows of one of the player's turns, and has said at it."""

    position: object
    is_retry: bool = False  # The player has taken a move back, to try it again.
    guidance: Guidance | None = None  # It is None until it has been worked out.
    is_advice_due: bool = False
    advised: str = ""  # What the advice has named: "move", "idea" or "both".
    move: Move = ()
    was_corrected: bool = False


@dataclass(eq=False, repr=False)
class GuidedMode(Collaborator):
    """Gives advice before a move and feedback after it, from the adviser that gives the hints."""

    table: TableScreen
    progress: LearningProgress
    _turn: _Turn = field(default_factory=lambda: _Turn(None))
    _has_closed: bool = False
    _has_told_of_undo: bool = False
    # These are cleared at each round.
    _advised: set[str] = field(default_factory=set)
    _explained: set[str] = field(default_factory=set)
    _praised: set[str] = field(default_factory=set)
    _corrected: set[str] = field(default_factory=set)
    _moved_at: list[object] = field(default_factory=list)

    def reword(self, event: Event, announcement: Announcement) -> Announcement:
        table, remark = self.table, None
        if isinstance(event, RoundStarted):
            self._advised, self._explained, self._praised = set(), set(), set()
            self._corrected, self._moved_at = set(), []
            return self._with_opening(announcement) if event.number == 1 else announcement
        if isinstance(event, CardPlayed) and event.seat == table.view.seat:
            remark = self._judge((event.card,))
        elif isinstance(event, CardsPassed) and event.seat == table.view.seat:
            remark = self._judge(tuple(sorted(event.cards)))
        elif isinstance(event, TrickTaken):
            remark = self._remark_on_trick(event)
        if not remark:
            return announcement
        return _followed_by(announcement, table.words.speech_and_braille(remark))

    def on_change(self) -> None:
        table, view = self.table, self.table.view
        if view.over and not self._has_closed:
            self._has_closed = True
            table.context.speaker.report(table.words.announce("guide-closing"))
        if not table.can_move or table.is_skipping:
            return
        position = view.round_number, view.hand, view.plays
        if position != self._turn.position or self._turn.move:
            turn = self._turn = _Turn(position, is_retry=position in self._moved_at)
            self._coach.consult(find_guidance, partial(self._on_guidance, turn))
        self._advise_when_free()

    def resume(self) -> None:
        self._advise_when_free()

    @property
    def _coach(self) -> Coach:
        return next(each for each in self.table.collaborators if isinstance(each, Coach))

    def _with_opening(self, announcement: Announcement) -> Announcement:
        opening, terse = self.table.words.say("guide-opening"), announcement.terse_speech
        return replace(
            announcement,
            speech=join_sentences(opening, announcement.speech),
            terse_speech=terse and join_sentences(opening, terse),
        )

    # Before a move.

    def _on_guidance(self, turn: _Turn, guidance: Guidance) -> None:
        def offer() -> None:
            turn.is_advice_due = guidance.stake >= WORTH_TELLING and not turn.move
            self._advise_when_free()

        turn.guidance = guidance
        self.table.context.scheduler.call_later(_ADVICE_DELAY, offer)

    def _advise_when_free(self) -> None:
        if self._turn.is_advice_due:
            self.table.context.speaker.when_free(self._advise)

    def _advise(self) -> None:
        table, turn, guidance = self.table, self._turn, self._turn.guidance
        stack = table.context.stack
        is_current = table.can_move and not (table.next_event or table.is_skipping)
        if not (guidance and turn.is_advice_due and is_current):
            return
        if stack.top is not table or stack.cover or not stack.has_focus:
            return  # `resume` tries again.
        turn.is_advice_due = False
        idea = guidance.idea
        skill, is_new = self._skill(idea), bool(idea) and idea not in self._advised
        has_room = len(self._advised) < _IDEAS_IN_A_ROUND
        is_wanted = skill < _MASTERED and ((is_new and has_room) or guidance.stake >= COSTLY)
        if self._coach.has_advised(guidance.hint.move[0]) or not (is_wanted or turn.is_retry):
            return
        self._advised.add(idea)
        if turn.is_retry or (not skill and idea not in self._explained):
            turn.advised = "both"
            self._explained.add(idea)
            self._report(partial(wording.advice, guidance=guidance))
        elif idea in self._explained:  # It is too new to the player for its name to be enough.
            turn.advised = "move"
            self._report(partial(wording.move_to_make, guidance=guidance))
        else:
            turn.advised = "idea"
            self._report(partial(wording.reminder, idea=idea))

    def _report(self, advice: Remark) -> None:
        table, speaker = self.table, self.table.context.speaker
        table.note_help()
        announcement, card = table.words.speech_and_braille(advice), table.cursor_card
        # On a braille display this line replaces the prompt to move, so it repeats that first.
        if card and (speaker.speaks or table.context.preferences.pace != "step"):
            prompt = cursor_label(table.words, table.view, card, table.hand.marks)
            if not speaker.speaks:
                prompt = with_full_stop(table.where_am_i().braille_text)
            braille = join_sentences(prompt, announcement.braille_text)
            announcement = replace(announcement, braille=braille)
        speaker.report(announcement)

    # After a move.

    def _judge(self, move: Move) -> Remark | None:
        """Records the move in the player's skills, and returns what to say of it, if anything."""
        turn, guidance = self._turn, self._turn.guidance
        if turn.move:  # A forced card was played automatically, so it had no turn.
            self._turn = _Turn(None, move=move)
            return None
        turn.move, turn.is_advice_due = move, False
        self._moved_at.append(turn.position)
        if not guidance:
            return None
        if miss := guidance.miss(move):
            return self._correct(guidance, miss)
        is_right = guidance.stake >= WORTH_TELLING and guidance.is_right(move)
        return self._praise(guidance) if is_right else None

    def _correct(self, guidance: Guidance, miss: Miss) -> Remark | None:
        if skill := self._skill(miss.idea):
            self.progress.set_skill(miss.idea, skill - 1)
        is_news = self._turn.advised in ("", "idea") and miss.idea not in self._corrected
        if not (is_news or miss.cost >= COSTLY):
            return None
        # A pass that is taken back stays marked, ready to be made again by mistake.
        with_undo = not (guidance.view.must_pass or self._has_told_of_undo)
        self._has_told_of_undo |= with_undo
        self._corrected.add(miss.idea)
        self._turn.was_corrected = True
        self.table.note_help()
        return partial(wording.missed, guidance=guidance, miss=miss, with_undo=with_undo)

    def _praise(self, guidance: Guidance) -> Remark | None:
        turn = self._turn
        idea = guidance.idea if guidance.follows_idea(turn.move) else ""
        is_new = bool(idea) and idea not in self._praised and not turn.is_retry
        if is_new and self._skill(idea) < _MASTERED:
            self.progress.set_skill(idea, self._skill(idea) + 1)
            self._praised.add(idea)
        if not turn.advised:
            return None
        return partial(wording.praise, idea=idea if turn.advised == "both" else "")

    def _remark_on_trick(self, taken: TrickTaken) -> Remark | None:
        """Returns a word on a costly trick of the player's, unless their card has had one."""
        view, turn = self.table.view, self._turn
        guidance, count = turn.guidance, CardCount(view)
        is_costly = taken.trick.winner == view.seat and taken.points >= COSTLY
        is_meant = guidance and guidance.idea in _MOON_IDEAS
        has_shot = count.can_shoot and not count.points_left
        if not is_costly or turn.was_corrected or is_meant or has_shot:
            return None
        return partial(wording.costly_trick, guidance=guidance, move=turn.move)

    def _skill(self, idea: str) -> int:
        return self.progress.learned.skills.get(idea, 0)


def _followed_by(line: Announcement, remark: Announcement) -> Announcement:
    terse = line.terse_speech
    return replace(
        line,
        speech=join_sentences(line.speech, remark.speech),
        braille=join_sentences(with_full_stop(line.braille_text), remark.braille_text),
        terse_speech=None if terse is None else join_sentences(terse, remark.speech),
    )
