"""Reviews of rounds and games, trying a position again, and the player's habits."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from copas.coach.habits import FEWEST_ROUNDS, costliest
from copas.coach.review import MOST_TOLD, Decision, Slip
from copas.narration import advice
from copas.narration.announcement import Announcement, Cue, sentences
from copas.rules.events import RoundScored
from copas.storage.reviews import Reviews
from copas.table.local_seat import seat_to_try_again
from copas.table.record import SEAT, Record, Replay, UndoPoint, in_round
from copas.ui.core.menu import text_item
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Scheduler
from copas.ui.menus.games import Games
from copas.ui.table.coach import CoachedTable
from copas.ui.table.resume import in_mid_round
from copas.ui.table.screen import TableScreen

ROUNDS_FOR_HABITS = 200
_QUIET_SECONDS = 0.3


class Finding(NamedTuple):
    names: Sequence[str]
    decision: Decision
    slip: Slip
    try_again: Callable[[], None] | None = None  # It needs the whole deal.


class Reviewing:
    """With `is_eager`, each round is reviewed as it ends, before anyone asks."""

    def __init__(
        self, navigation: Navigation, games: Games, scheduler: Scheduler, reviews: Reviews
    ) -> None:
        self._navigation, self._games, self._scheduler = navigation, games, scheduler
        self._reviews, self._preferences = reviews, navigation.preferences
        self.is_eager = False
        self._due: deque[Callable[[], object]] = deque()
        self._cancel_start: Callable[[], None] = lambda: None
        games.on_round_scored = self._round_ended

    def wait_for_quiet(self) -> None:
        """A review that nobody has asked for does not start amid keys, which it would slow."""
        self._cancel_start()
        if self._due:
            self._cancel_start = self._scheduler.later(_QUIET_SECONDS, self._review_next)

    def open_last_round(self) -> None:
        table = self._games.table
        if self._navigation.screens[-1] is not table:
            self._navigation.say("review-not-here", Cue.REFUSAL)
        elif table and (work := self._last_round()):
            heading = self._preferences.language("title-review-round", round=len(table.rounds))
            self._navigation.load(work, partial(self._open, heading, "review-clean-round", False))
        else:
            self._navigation.say("review-too-soon", Cue.REFUSAL)

    def open_shared_round(
        self, table: TableScreen, game_id: str, decisions: Sequence[Decision]
    ) -> None:
        names = table.words.others

        def work() -> list[Finding]:
            slips = self._reviews.of_round(game_id, decisions)
            return [Finding(names, decisions[slip.decision], slip) for slip in slips]

        if decisions:
            heading = self._preferences.language("title-review-round", round=len(table.rounds))
            self._navigation.load(work, partial(self._open, heading, "review-clean-round", False))
        else:
            message = "review-was-away" if table.rounds else "review-too-soon"
            self._navigation.say(message, Cue.REFUSAL)

    def open_game(self, played: Replay) -> None:
        rounds = [event for event in played.events if isinstance(event, RoundScored)]

        def work() -> list[Finding]:
            findings = [
                finding
                for number, scored in enumerate(rounds, start=1)
                for finding in self._find(played.record, in_round(played.moments, number), scored)
            ]
            return sorted(findings, key=lambda finding: -finding.slip.cost)[:MOST_TOLD]

        heading = self._preferences.language("title-review-game")
        self._navigation.load(work, partial(self._open, heading, "review-clean-game", True))

    def open_habits(self) -> None:
        def loaded(outcome: Callable[[], list[list[Slip]]]) -> None:
            rounds, words = outcome(), self._preferences.words(())
            habits = costliest((slip.habit, slip.cost) for slips in rounds for slip in slips)
            if len(rounds) < FEWEST_ROUNDS:
                self._navigation.say("habits-too-soon", Cue.EDGE, count=FEWEST_ROUNDS)
            elif not habits:
                self._navigation.say("habits-none", count=len(rounds))
            else:
                items = [text_item(advice.habit_line(words, each, len(rounds))) for each in habits]
                heading = words.say("title-habits", count=len(rounds))
                self._navigation.open_menu("habits", items, heading)

        self._navigation.load(partial(self._reviews.latest, ROUNDS_FOR_HABITS), loaded)

    def _round_ended(self) -> None:
        if self.is_eager and (work := self._last_round()):
            self._due.append(work)
            self.wait_for_quiet()

    def _review_next(self) -> None:
        def done(outcome: Callable[[], object]) -> None:
            self.wait_for_quiet()
            outcome()

        self._scheduler.background(self._due.popleft(), done)

    def _last_round(self) -> Callable[[], list[Finding]] | None:
        table, latest = self._games.table, self._games.latest_moves
        if not (table and table.rounds and latest):
            return None
        record, moments = latest
        return partial(self._find, record, in_round(moments, len(table.rounds)), table.rounds[-1])

    def _find(
        self, record: Record, moments: Sequence[UndoPoint], scored: RoundScored
    ) -> list[Finding]:
        slips = self._reviews.of_round(record.id, [moment.decision for moment in moments])
        again = partial(self._try_again, record, scored.points[SEAT])
        found = [(moments[slip.decision], slip) for slip in slips]
        return [Finding(record.names, at.decision, slip, partial(again, at)) for at, slip in found]

    def _open(
        self, heading: str, if_clean: str, with_round: bool, outcome: Callable[[], list[Finding]]
    ) -> None:
        items = []
        for finding in outcome():
            decision = finding.decision
            words = self._preferences.words(finding.names, decision.view.seat)
            line = advice.slip_line(words, decision, finding.slip, with_round=with_round)
            items.append(replace(text_item(line), choose=partial(self._open_finding, finding)))
        if items:
            self._navigation.open_menu("review", items, heading)
        else:
            self._navigation.say(if_clean)

    def _open_finding(self, finding: Finding) -> None:
        view = finding.decision.view
        words = self._preferences.words(finding.names, view.seat)
        why = advice.slip_reason(words, view, finding.slip), advice.slip_kind(words, finding.slip)
        items = [text_item(line) for line in (*advice.position(words, view), *why)]
        if finding.try_again:
            items.append(self._navigation.item("menu-try-again", finding.try_again))
        self._navigation.open_menu("title-finding", items)

    def _try_again(self, record: Record, scored: int, moment: UndoPoint) -> None:
        navigation = self._navigation
        words, view = self._preferences.words(record.names), moment.decision.view
        seat = seat_to_try_again(record, moment, self._scheduler.background)
        table = self._games.screen(CoachedTable, seat, in_mid_round(words, view), record.names)

        def leave() -> None:
            table.leave()
            del navigation.screens[navigation.screens.index(table) :]

        def end() -> None:
            now, then = (words.points(n) for n in (table.rounds[-1].points[SEAT], scored))
            leave()
            navigation.say("practice-over", now=now, then=then)
            navigation.say_where()

        def give_up() -> None:
            leave()
            navigation.say_where()

        table.on_round_scored = end
        table.own_items = [navigation.item("menu-leave-practice", give_up)]
        navigation.screens.append(table)
        where, hand = table.where(), words.say("dealt", hand=words.hand(view.hand))
        table.join(
            Announcement(sentences(words.say("practice"), hand, where.speech), where.braille)
        )
