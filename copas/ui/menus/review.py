"""Reviews a round or a game from the player's own files, and lists the player's habits."""

from functools import partial

from copas.analyser.worker import AnalysisWorker
from copas.coach.habits import MIN_ROUNDS_FOR_HABITS, costliest_habits
from copas.coach.review import MAX_MISTAKES, Mistake, with_reason
from copas.narration import reviews
from copas.narration.cues import Cue
from copas.rules.events import RoundScored
from copas.storage.game_store import GameStore
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import open_menu, text_item
from copas.ui.menus.review_menus import Finding, ReviewMenus
from copas.ui.table.collaborators.round_review import PlayedRound, TryAgain

_ROUNDS_FOR_HABITS = 200


def _with_reasons(findings: list[Finding]) -> list[Finding]:
    return [each._replace(mistake=with_reason(each.mistake, each.decision)) for each in findings]


class Reviewer(ReviewMenus):
    """Opens the menus of mistakes and habits, and owns the worker that analyses the rounds."""

    def __init__(self, context: Context, store: GameStore) -> None:
        super().__init__(context)
        self.store = store
        self.worker = AnalysisWorker(store, context.scheduler.spawn)

    def open_round(self, played_round: PlayedRound) -> None:
        show = partial(self.show_round, played_round)
        self._context.loader.load(lambda: _with_reasons(self._find(played_round)), show)

    def open_game(self, game: Replay | SharedReplay) -> None:
        """Lists the worst mistakes of a whole game. Each round is one step of the loader."""
        record, background = game.record, self._context.scheduler.run_in_background
        try_again: TryAgain
        if isinstance(game, SharedReplay):
            decisions_in = game.decisions
            try_again = partial(game.try_again, self._context.preferences.level, background)
        else:
            seat = game.seat(background)
            decisions_in, try_again = seat.decisions, seat.try_again

        worst: list[Finding] = []

        def find(number: int, scored: RoundScored) -> None:
            played_round = PlayedRound(
                record.id, record.names, decisions_in(number), scored, try_again
            )
            found = self._find(played_round) if played_round.decisions else []
            worst[:] = sorted(worst + found, key=lambda f: -f.mistake.cost)[:MAX_MISTAKES]
            if number == len(game.rounds):
                worst[:] = _with_reasons(worst)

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
            habits = costliest_habits((each.habit, each.cost) for found in rounds for each in found)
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

        context.loader.load(partial(self.store.reviews.latest, _ROUNDS_FOR_HABITS), show)

    def _find(self, played_round: PlayedRound) -> list[Finding]:
        """Blocks while the round is reviewed, so it runs on the loader's thread."""
        mistakes = self.worker.review(played_round.game_id, played_round.decisions)
        return [Finding(played_round, each) for each in mistakes]
