"""Presents the review of a round or a game, and the player's habits, as menus."""

from functools import partial
from typing import NamedTuple

from copas.analyser.worker import AnalysisWorker
from copas.coach.analysis import Decision
from copas.coach.habits import MIN_ROUNDS_FOR_HABITS, costliest_habits
from copas.coach.review import MAX_MISTAKES, Mistake, with_reason
from copas.narration import reviews
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.events import RoundScored
from copas.storage.game_store import GameStore
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.retry_mode import RetryMode
from copas.ui.table.collaborators.round_review import PlayedRound, TryAgain
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import mid_round_state
from copas.ui.table.screen import TableScreen

_ROUNDS_FOR_HABITS = 200


class _Finding(NamedTuple):
    played_round: PlayedRound
    mistake: Mistake

    @property
    def decision(self) -> Decision:
        return self.played_round.decisions[self.mistake.decision]


def _with_reasons(findings: list[_Finding]) -> list[_Finding]:
    return [each._replace(mistake=with_reason(each.mistake, each.decision)) for each in findings]


class Reviewer:
    """Opens the menus of mistakes and habits, and owns the worker that analyses the rounds."""

    def __init__(self, context: Context, store: GameStore) -> None:
        self._context = context
        self.store = store
        self.worker = AnalysisWorker(store, context.scheduler.spawn)

    def open_round(self, played_round: PlayedRound) -> None:
        words, number = self._words(played_round), played_round.decisions[0].view.round_number
        moon = words.speech_and_braille(partial(reviews.moon_shot, scored=played_round.scored))
        heading = join_announcements(words.announce("title-review-round", round=number), moon)
        if_clean = join_announcements(moon, words.announce("review-clean-round"))
        then = partial(self._open, heading, if_clean, with_round=False)
        self._context.loader.load(lambda: _with_reasons(self._find(played_round)), then)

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

        worst: list[_Finding] = []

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

    def _find(self, played_round: PlayedRound) -> list[_Finding]:
        """Blocks while the round is reviewed, so it runs on the loader's thread."""
        mistakes = self.worker.review(played_round.game_id, played_round.decisions)
        return [_Finding(played_round, each) for each in mistakes]

    def _words(self, played_round: PlayedRound) -> Words:
        return self._context.preferences.words(
            played_round.names, played_round.decisions[0].view.seat
        )

    def _open(
        self,
        heading: Announcement,
        if_clean: Announcement,
        findings: list[_Finding],
        *,
        with_round: bool,
    ) -> None:
        items = [self._item(each, with_round=with_round) for each in findings]
        if items:
            open_menu(self._context, "review", items, heading)
        else:
            self._context.speaker.report(if_clean)

    def _item(self, finding: _Finding, *, with_round: bool) -> MenuItem:
        def compose(words: Words) -> str:
            return reviews.mistake_line(
                words,
                finding.decision,
                finding.mistake,
                finding.played_round.scored,
                with_round=with_round,
            )

        words = self._words(finding.played_round)
        line = words.speech_and_braille(compose)
        return text_item(line, partial(self._open_finding, finding, words))

    def _open_finding(self, finding: _Finding, words: Words) -> None:
        """Opens one mistake's reason and position, with the offer to try it again."""
        context, (played_round, mistake), decision = self._context, finding, finding.decision
        view = decision.view

        def try_again(seat_at: TryAgain) -> None:
            if (seat := seat_at(decision)) is None:
                context.refuse("pass-not-again")
                return
            start = mid_round_state(words, view)
            retry = partial(RetryMode, first_time=played_round.scored)
            leave = MenuItem("menu-leave-practice", partial(context.back_to, context.stack.top))
            collaborators = with_default_collaborators(AutoPlay, Coach, retry)
            context.stack.push(
                TableScreen(context, seat, start, collaborators, TableMenuItems([leave]))
            )

        items = [text_item(line) for line in reviews.mistake_details(words, decision, mistake)]
        if played_round.try_again:
            items.append(MenuItem("menu-try-again", partial(try_again, played_round.try_again)))
        open_menu(context, "title-finding", items)
