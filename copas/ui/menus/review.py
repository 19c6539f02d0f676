"""Reviews of rounds and games, trying a position again, and the player's habits."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from copas.coach.analysis import MAX_MISTAKES, Decision, Mistake, with_reason
from copas.coach.habits import MIN_ROUNDS_FOR_HABITS, costliest_habits
from copas.narration import reviews
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.events import Event, RoundScored
from copas.storage.game_store import GameStore
from copas.table.local_seat import LocalSeat
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item
from copas.ui.core.scheduler import Timer
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.retry_mode import RetryMode
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import mid_round_state
from copas.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from copas.storage.assessor import BackgroundGrader

ROUNDS_FOR_HABITS = 200
_QUIET_SECONDS = 0.3

TryAgain = Callable[[Decision], LocalSeat | None]  # None where the hands are not known.


class PlayedRound(NamedTuple):
    game_id: str
    names: Sequence[str]
    decisions: Sequence[Decision]
    scored: RoundScored
    try_again: TryAgain | None


Finding = tuple[PlayedRound, Mistake]


def _explained(findings: list[Finding]) -> list[Finding]:
    return [
        (played, with_reason(slip, played.decisions[slip.decision])) for played, slip in findings
    ]


class Reviewer:
    """The lists of slips, and the background work that finds them."""

    def __init__(self, context: Context, store: GameStore) -> None:
        self._context = context
        self.store = store
        self._reviews = store.reviews
        self._due: deque[PlayedRound] = deque()
        self._timer = Timer(context.scheduler)

    @cached_property
    def grader(self) -> "BackgroundGrader":
        from copas.storage.assessor import BackgroundGrader

        return BackgroundGrader(self.store, self._context.scheduler.spawn)

    def prepare(self, played: PlayedRound) -> None:
        self._due.append(played)
        self.wait_for_quiet()

    def wait_for_quiet(self) -> None:
        """A review that nobody has asked for does not start amid keys, which it would slow."""
        if self._due:
            self._timer.start(_QUIET_SECONDS, self._review_next)

    def open_round(self, played: PlayedRound, number: int) -> None:
        words = self._words(played)
        moon = words.speech_and_braille(partial(reviews.moon_shot, scored=played.scored))
        heading = join_announcements(words.announce("title-review-round", round=number), moon)
        if_clean = join_announcements(moon, words.announce("review-clean-round"))
        then = partial(self._open, heading, if_clean, with_round=False)
        self._context.loader.load(lambda: _explained(self._find(played)), then)

    def open_game(self, game: Replay | SharedReplay) -> None:
        record, background = game.record, self._context.scheduler.run_in_background
        again: TryAgain
        if isinstance(game, SharedReplay):
            decisions_in = game.decisions
            again = partial(game.try_again, self._context.preferences.level, background)
        else:
            seat = game.seat(background)
            decisions_in, again = seat.decisions, seat.try_again

        worst: list[Finding] = []

        def find(number: int, scored: RoundScored) -> None:
            played = PlayedRound(record.id, record.names, decisions_in(number), scored, again)
            found = self._find(played) if played.decisions else []
            worst[:] = sorted(worst + found, key=lambda f: -f[1].cost)[:MAX_MISTAKES]
            if number == len(game.rounds):
                worst[:] = _explained(worst)

        def show(_: object) -> None:
            announce = self._context.language.announce
            heading, if_clean = announce("title-review-game"), announce("review-clean-game")
            self._open(heading, if_clean, worst, with_round=True)

        steps = [partial(find, *each) for each in enumerate(game.rounds, start=1)]
        self._context.loader.load_each(steps, show)

    def open_habits(self) -> None:
        context = self._context

        def show(rounds: list[list[Mistake]]) -> None:
            words = context.preferences.words()
            habits = costliest_habits((slip.habit, slip.cost) for slips in rounds for slip in slips)
            if len(rounds) < MIN_ROUNDS_FOR_HABITS:
                context.say("habits-too-soon", Cue.EDGE, count=MIN_ROUNDS_FOR_HABITS)
            elif not habits:
                context.say("habits-none", count=len(rounds))
            else:
                line = partial(reviews.habit_line, rounds=len(rounds))
                items = [
                    text_item(words.speech_and_braille(partial(line, habit=each)))
                    for each in habits
                ]
                heading = words.announce("title-habits", count=len(rounds))
                open_menu(context, "habits", items, heading)

        context.loader.load(partial(self._reviews.latest, ROUNDS_FOR_HABITS), show)

    def _review_next(self) -> None:
        def done(outcome: Callable[[], object]) -> None:
            self.wait_for_quiet()
            outcome()

        self._context.scheduler.run_in_background(partial(self._find, self._due.popleft()), done)

    def _find(self, played: PlayedRound) -> list[Finding]:
        return [(played, slip) for slip in self._reviews.of_round(played.game_id, played.decisions)]

    def _words(self, played: PlayedRound) -> Words:
        return self._context.preferences.words(played.names, played.decisions[0].view.seat)

    def _open(
        self,
        heading: Announcement,
        if_clean: Announcement,
        findings: list[Finding],
        *,
        with_round: bool,
    ) -> None:
        items = []
        for played, slip in findings:
            words, decision = self._words(played), played.decisions[slip.decision]
            about = partial(
                reviews.mistake_line, decision=decision, slip=slip, scored=played.scored
            )
            line = words.speech_and_braille(partial(about, with_round=with_round))
            items.append(text_item(line, partial(self._open_finding, played, slip, words)))
        if items:
            open_menu(self._context, "review", items, heading)
        else:
            self._context.speaker.report(if_clean)

    def _open_finding(self, played: PlayedRound, slip: Mistake, words: Words) -> None:
        context, decision = self._context, played.decisions[slip.decision]
        view = decision.view

        def try_again(seat_at: TryAgain) -> None:
            if (seat := seat_at(decision)) is None:
                context.refuse("pass-not-again")
                return
            start = mid_round_state(words, view)
            practice = partial(RetryMode, first_time=played.scored)
            leave = MenuItem("menu-leave-practice", partial(context.back_to, context.stack.top))
            parts = with_default_collaborators(AutoPlay, Coach, practice)
            context.stack.push(TableScreen(context, seat, start, parts, TableMenuItems([leave])))

        items = [text_item(line) for line in reviews.mistake_details(words, decision, slip)]
        if played.try_again:
            items.append(MenuItem("menu-try-again", partial(try_again, played.try_again)))
        open_menu(context, "title-finding", items)


@dataclass(eq=False, repr=False)
class RoundReview(Collaborator):
    """The review of a table's last round. That of a local game is made before anyone asks."""

    table: TableScreen
    reviewer: Reviewer
    game_id: str
    local_seat: LocalSeat | None = None

    def handlers(self, usual: Handlers) -> Handlers:
        return {"review": self._open}

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundScored) and self.local_seat:
            self.reviewer.prepare(self._last_round())

    def _open(self) -> None:
        if not self.table.feed.rounds:
            self.table.refuse("review-too-soon")
        elif not (played := self._last_round()).decisions:
            self.table.refuse("review-was-away")
        else:
            self.reviewer.open_round(played, len(self.table.feed.rounds))

    def _last_round(self) -> PlayedRound:
        table, rounds = self.table, self.table.feed.rounds
        decisions = table.seat.decisions(len(rounds))
        again = self.local_seat.try_again if self.local_seat else None
        return PlayedRound(self.game_id, table.words.others, decisions, rounds[-1], again)
