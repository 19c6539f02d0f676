"""Grades the rounds of the stored games, latest first, for the rating and the puzzles."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from copas.coach.analysis import Decision, DecisionAnalysis, RoundAnalysis
from copas.coach.grade_book import MAX_GAMES_GRADED, MAX_ROUNDS_KEPT, GradeBook, GradedRound
from copas.coach.grading import grade_round
from copas.coach.hints import no_choice_reason
from copas.coach.puzzles import costliest_card, find_puzzle_answers
from copas.coach.rating import Rating, rating_of
from copas.rules.events import RoundStarted
from copas.rules.view import View
from copas.storage.game_store import GameStore
from copas.storage.grading_formats import puzzles_file, rating_file
from copas.table.event_lines import format_event
from copas.table.moves import move_id
from copas.table.puzzle import Puzzle, PuzzleCollection
from copas.table.record import GameRecord
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui_priority import yield_to_ui

_AnyReplay = Replay | SharedReplay
_MAX_ROUNDS_AWAITED = 15  # A long game. A player may be kept waiting while so many are graded.


class _StoredGame(NamedTuple):
    when: int  # When it was last played, in seconds since 1970.
    id: str
    rounds: int
    load: Callable[[], _AnyReplay | None]


class BackgroundGrader:
    """Grades stored rounds for the rating and the puzzles. `AnalysisWorker` runs it when idle.

    `analysis_of` returns the analysis of a round's decisions, from a cache that reviews share.
    """

    def __init__(
        self, store: GameStore, analysis_of: Callable[[Sequence[Decision]], RoundAnalysis]
    ) -> None:
        self.grades = rating_file(store.home, store.write_queue)
        self.puzzles = puzzles_file(store.home, store.write_queue)
        self.is_behind = False  # Whether rounds are known to be waiting for a grade.
        self._book = GradeBook()  # The grades as they were last read.
        self._store = store
        self._analysis_of = analysis_of

    def grade_stored_rounds(self, should_stop: Callable[[], bool]) -> None:
        """Grades each round that has no grade yet, and asks `should_stop` before each."""
        try:
            for game, number, when in self._ungraded_rounds():
                if should_stop():
                    return
                self.is_behind = True
                self._grade_round(game, number, when)
        finally:
            self.is_behind &= should_stop()

    def present_ratings(self) -> Iterator[Rating | None]:
        """Yields the stored rating, and then the rating with each latest round that has no grade.

        It is for a player who cannot wait for the idle thread. It stores no grade, since the idle
        thread has yet to make those rounds' puzzles, which takes far longer.
        """
        book = self.grades.read()
        yield rating_of(book.rounds)
        for game, number, when in islice(self._ungraded_rounds(), _MAX_ROUNDS_AWAITED):
            if number > book.rough.get(game.record.id, 0):
                book.add(game.record.id, number, _grade_of(game, number, when))
                yield rating_of(book.rounds)

    def _ungraded_rounds(self) -> Iterator[tuple[_AnyReplay, int, int]]:
        """Yields each round's game, its number and the game's time."""
        yield_to_ui()
        self._store.write_queue.flush()  # A game must be on disk to be known as practice.
        practice = self._store.practice.ids()
        self._remove_practice_games(practice)
        self._book = self.grades.read()
        for when, game_id, rounds, load in self._latest_games(practice):
            graded_rounds, graded_count = self._book.rounds, self._book.assessed.get(game_id, 0)
            if len(graded_rounds) == MAX_ROUNDS_KEPT and when < graded_rounds[0].when:
                return
            yield_to_ui()
            if graded_count < rounds and (game := load()):
                for number in range(graded_count + 1, len(game.rounds) + 1):
                    yield game, number, when

    def _remove_practice_games(self, practice: set[str]) -> None:
        """Removes the grades and puzzles of games that became practice after they were graded.

        An earlier release also graded games whose cards the player had seen.
        """
        if not practice:
            return
        for puzzle in self.puzzles.read().puzzles:
            if puzzle.id.rpartition(" ")[0] in practice:
                self.puzzles.change(partial(PuzzleCollection.remove, puzzle_id=puzzle.id))
        book = self.grades.read()
        graded = practice & (book.assessed.keys() | book.rough.keys())
        times = self._store.played_at() if graded else {}
        for game_id in graded & times.keys():
            when = int(times[game_id])
            self.grades.change(partial(GradeBook.remove_game, game_id=game_id, when=when))

    def _latest_games(self, practice: set[str]) -> list[_StoredGame]:
        """Returns the finished and unfinished games that are not practice, latest first."""
        store, times = self._store, self._store.played_at()
        newest = max((each.when for each in self._book.rounds), default=0)

        def when(game_id: str) -> int:
            """Returns the game's time. One just played is the newest, whatever the clock says."""
            earliest = newest if game_id in store.played_this_run else 0
            return max(int(times.get(game_id, 0)), earliest)

        results = [each for each in store.results() if each.id not in practice]
        finished = [
            _StoredGame(when(each.id), each.id, each.rounds, partial(store.past_game, each.id))
            for each in results[-MAX_GAMES_GRADED:]
        ]
        unfinished = [
            _StoredGame(
                when(each.id), each.id, each.rounds_played, partial(_replay_as_announced, each)
            )
            for each in store.unfinished()
            if each.id not in practice
        ]
        games = sorted([*finished, *unfinished], key=attrgetter("when", "id"))
        return games[::-1][:MAX_GAMES_GRADED]

    def _grade_round(self, game: _AnyReplay, number: int, when: int) -> None:
        record = game.record
        if number > self._book.rough.get(record.id, 0):  # Or else it has given its puzzle.
            analysed = self._analysis_of(game.decisions(number)).decisions
            choices = (each for each in analysed if not no_choice_reason(each.view))
            self._make_puzzle(game, [each for each in choices if _had_no_help(game, each.view)])
        graded = _grade_of(game, number, when)
        self.grades.change(lambda book: book.add(record.id, number, graded))
        self._book = self.grades.read()

    def _make_puzzle(self, game: _AnyReplay, decisions: Sequence[DecisionAnalysis]) -> None:
        """Stores the costliest card as a puzzle, if it cost enough and the puzzle would be fair."""
        if not (costliest := costliest_card(decisions)):
            return
        decision, cost = costliest
        if not (self.puzzles.read().has_room(cost) and (right := find_puzzle_answers(decision))):
            return
        view = decision.view
        number, trick = move_id(view)
        start = game.events.index(RoundStarted(number, view.pass_offset))
        end = game.events.index(game.rounds[number - 1], start)
        puzzle = Puzzle(
            id=f"{game.record.id} {number}",
            rules=view.rules,
            seat=view.seat,
            names=game.record.names,
            round=number,
            scores=view.scores,
            events=",".join(map(format_event, game.events[start : end + 1])),
            trick=trick,
            right=" ".join(map(str, right)),
            cost=round(cost, 1),
        )
        self.puzzles.change(lambda puzzles: puzzles.add(puzzle))


def _grade_of(game: _AnyReplay, number: int, when: int) -> GradedRound | None:
    unhelped = [each for each in game.decisions(number) if _had_no_help(game, each.view)]
    return grade_round(unhelped, when, game.record.id)


def _had_no_help(game: _AnyReplay, view: View) -> bool:
    """Returns whether the player made that move with no hint or undo.

    The first release recorded only that a game had help, so no move of such a game is graded.
    """
    helped = game.record.helped_moves
    return helped is not None and move_id(view) not in helped


def _replay_as_announced(record: GameRecord) -> Replay | None:
    """Replays an unfinished game up to the last event that the player has heard.

    Until a round's score has been announced, its moves can be taken back, so it is not graded.
    """
    try:
        game = Replay(record)
    except ValueError:  # The player is told of the damage on continuing the game.
        return None
    del game.events[record.heard :]
    return game
