"""Reviews a round or a game from the player's own files."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from copas.analyser.worker import AnalysisWorker
from copas.bots.levels import DEFAULT_LEVEL, is_level
from copas.bots.matched import MATCHED
from copas.coach.review import MAX_MISTAKES
from copas.rules.events import RoundScored
from copas.storage.game_store import GameStore
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.menus.review_menus import Finding, ReviewMenus
from copas.ui.table.collaborators.round_review import PlayedRound, TryAgain


class Reviewer(ReviewMenus):
    """Opens the menus of mistakes, and owns the worker that analyses the rounds."""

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
            level = self._context.preferences.level
            if level == MATCHED:  # With no rating, it would play as for a novice.
                level = game.record.level if is_level(game.record.level) else DEFAULT_LEVEL
            try_again = partial(game.try_again, level, background)
        else:
            seat = game.seat(background)
            decisions_in, try_again = seat.decisions, seat.try_again

        def find(number: int, scored: RoundScored) -> list[Finding]:
            played_round = PlayedRound(
                record.id, record.names, decisions_in(number), scored, try_again
            )
            return self._find(played_round) if played_round.decisions else []

        return [partial(find, *each) for each in enumerate(game.rounds, start=1)]

    def _find(self, played_round: PlayedRound) -> list[Finding]:
        """Blocks while the round is reviewed, so it runs on the loader's thread."""
        mistakes = self.worker.review(played_round.game_id, played_round.decisions)
        return [Finding(played_round, each) for each in mistakes]
