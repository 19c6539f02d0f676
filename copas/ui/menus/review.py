"""Reviews a round or a game from the player's own files, and lists the player's habits."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from copas.analyser.worker import AnalysisWorker
from copas.coach.habits import MIN_ROUNDS_FOR_HABITS, Habit, costliest_habits
from copas.coach.review import MAX_MISTAKES, Mistake
from copas.narration import reviews
from copas.narration.cues import Cue
from copas.rules.events import RoundScored
from copas.storage.game_store import GameStore
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu
from copas.ui.menus.review_menus import Finding, ReviewMenus
from copas.ui.table.collaborators.round_review import PlayedRound, TryAgain

_ROUNDS_FOR_HABITS = 200


class Reviewer(ReviewMenus):
    """Opens the menus of mistakes and habits, and owns the worker that analyses the rounds."""

    def __init__(self, context: Context, store: GameStore) -> None:
        super().__init__(context)
        self.store = store
        self.worker = AnalysisWorker(store, context.scheduler.spawn)

    def open_round(self, played_round: PlayedRound) -> None:
        show = partial(self.show_round, played_round)
        self._context.loader.load(partial(self._find, played_round), show)

    def open_game(self, game: Replay | SharedReplay) -> None:
        """Lists the worst mistakes of a whole game."""

        def show(rounds: list[list[Finding]]) -> None:
            worst = sorted(chain(*rounds), key=lambda each: -each.mistake.cost)[:MAX_MISTAKES]
            announce = self._context.language.announce
            heading, if_clean = announce("title-review-game"), announce("review-clean-game")
            self._open(heading, if_clean, worst, with_round=True)

        self._context.loader.load_each(self.review_steps(game), show)

    def review_steps(self, game: Replay | SharedReplay) -> list[Callable[[], list[Finding]]]:
        """Returns a step for the loader for each round, which finds that round's mistakes."""
        record, background = game.record, self._context.scheduler.run_in_background
        try_again: TryAgain
        if isinstance(game, SharedReplay):
            decisions_in = game.decisions
            try_again = partial(game.try_again, self._context.preferences.level, background)
        else:
            seat = game.seat(background)
            decisions_in, try_again = seat.decisions, seat.try_again

        def find(number: int, scored: RoundScored) -> list[Finding]:
            played_round = PlayedRound(
                record.id, record.names, decisions_in(number), scored, try_again
            )
            return self._find(played_round) if played_round.decisions else []

        return [partial(find, *each) for each in enumerate(game.rounds, start=1)]

    def open_habits(self) -> None:
        context = self._context

        def show(rounds: list[list[Mistake]]) -> None:
            habits = costliest_habits(chain(*rounds))
            if len(rounds) < MIN_ROUNDS_FOR_HABITS:
                context.say("habits-too-soon", Cue.EDGE, count=MIN_ROUNDS_FOR_HABITS)
            elif not habits:
                context.say("habits-none", count=len(rounds))
            else:
                items = [self._habit_item(each, len(rounds), each is habits[0]) for each in habits]
                heading = context.language.announce("title-habits", count=len(rounds))
                open_menu(context, "habits", items, heading)

        context.loader.load(partial(self.store.reviews.latest, _ROUNDS_FOR_HABITS), show)

    def _habit_item(self, habit: Habit, rounds: int, is_first: bool) -> MenuItem:
        words = self._context.preferences.words()
        line = partial(reviews.habit_line, habit=habit, rounds=rounds)
        return MenuItem(
            partial(words.speech_and_braille, line),
            partial(self._context.actions.practise, habit.idea),
            hint=partial(words.announce, "habit-hint") if is_first else None,
        )

    def _find(self, played_round: PlayedRound) -> list[Finding]:
        """Blocks while the round is reviewed, so it runs on the loader's thread."""
        mistakes = self.worker.review(played_round.game_id, played_round.decisions)
        return [Finding(played_round, each) for each in mistakes]
