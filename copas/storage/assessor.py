"""Grades the rounds of the stored games, latest first, for the rating and the puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from copas.coach.analysis import Decision
from copas.coach.grading import Grade, grade_decisions, part_of_play
from copas.coach.hints import no_choice_reason
from copas.coach.puzzles import MIN_PUZZLE_COST, find_puzzle_answers
from copas.coach.rating import (
    MAX_GAMES_GRADED,
    MAX_ROUNDS_KEPT,
    GradeBook,
    GradedRound,
    next_level,
    rating_of,
)
from copas.rules.events import RoundStarted
from copas.storage.file_format import FileFormat
from copas.storage.game_store import GameStore
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.migrations import migrate_puzzles
from copas.table.event_lines import format_event
from copas.table.puzzle import Puzzle, PuzzleCollection
from copas.table.record import GameRecord, move_id
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui_priority import run_at_idle_priority, yield_to_ui

RATING_FORMAT = FileFormat(1, 1_000_000, if_damaged="record-damaged", if_newer="rating-newer")
PUZZLES_FORMAT = FileFormat(
    3, 1_000_000, if_damaged="record-damaged", if_newer="puzzles-newer", migrate=migrate_puzzles
)

Played = Replay | SharedReplay


class _Listed(NamedTuple):
    when: int
    id: str
    rounds: int
    load: Callable[[], Played | None]


class BackgroundGrader:
    """Its work is a chore, on a thread that `spawn` starts."""

    def __init__(self, store: GameStore, spawn: Callable[[Callable[[], None]], None]) -> None:
        self.grades = LockedJsonFile(
            store.home / "rating.json", RATING_FORMAT, GradeBook, store.write_queue
        )
        self.puzzles = LockedJsonFile(
            store.home / "puzzles.json", PUZZLES_FORMAT, PuzzleCollection, store.write_queue
        )
        self.is_behind = False  # It has found rounds to grade.
        self._book = GradeBook()  # As last read.
        self._store = store
        self._spawn = spawn
        self._lock = Lock()
        self._is_wanted = False

    def catch_up(self) -> None:
        """Returns at once."""
        self._is_wanted = True
        self._spawn(partial(run_at_idle_priority, self._work))

    def suggest(self, level: str) -> str | None:
        """The level after that one, the first time that it is due. Returns at once."""
        rating = rating_of(self._book.rounds)
        due = next_level(rating, level) if rating else None
        if not due or due == self._book.suggested:
            return None
        self._book.suggested = due
        self.grades.change(lambda book: setattr(book, "suggested", due))
        return due

    def _work(self) -> None:
        while self._is_wanted and self._lock.acquire(blocking=False):
            try:
                self._is_wanted = False
                # A round that has just ended goes before the older ones.
                for assess in takewhile(lambda _: not self._is_wanted, self._due()):
                    self.is_behind = True
                    assess()
            finally:
                self.is_behind &= self._is_wanted
                self._lock.release()

    def _due(self) -> Iterator[Callable[[], None]]:
        yield_to_ui()
        self._store.write_queue.flush()  # A game must be on disk to be known as practice.
        practice = self._store.practice.ids()
        self._forget(practice)
        self._book = self.grades.read()
        for when, game_id, rounds, load in self._latest_games(practice):
            kept, done = self._book.rounds, self._book.assessed.get(game_id, 0)
            if len(kept) == MAX_ROUNDS_KEPT and when < kept[0].when:
                return
            yield_to_ui()
            if done < rounds and (game := load()):
                for number in range(done + 1, len(game.rounds) + 1):
                    yield partial(self._assess, game, number, when)

    def _forget(self, practice: set[str]) -> None:
        """Removes what was made of practice games, which an earlier release counted as play."""
        if not practice:
            return
        for puzzle in self.puzzles.read().puzzles:
            if puzzle.id.rpartition(" ")[0] in practice:
                self.puzzles.change(partial(PuzzleCollection.remove, puzzle_id=puzzle.id))
        graded = practice & self.grades.read().assessed.keys()
        times = self._store.played_at() if graded else {}
        for game_id in graded & times.keys():
            if (record := self._store.peek(game_id)) and (game := _as_heard(record)):
                rounds = (_unaided(game, number) for number in range(1, len(game.rounds) + 1))
                choices = [Counter(part_of_play(each.view) for each in made) for made in rounds]
                until = int(times[game_id])
                self.grades.change(
                    partial(GradeBook.remove_game, game_id=game_id, until=until, choices=choices)
                )

    def _latest_games(self, practice: set[str]) -> list[_Listed]:
        store, times = self._store, self._store.played_at()
        newest = max((each.when for each in self._book.rounds), default=0)

        def when(game_id: str) -> int:
            """A game that has just been played is the newest, whatever the clock says."""
            return max(
                int(times.get(game_id, 0)), newest if game_id in store.played_this_run else 0
            )

        results = [each for each in store.results() if each.id not in practice]
        finished = [
            _Listed(when(each.id), each.id, each.rounds, partial(store.past_game, each.id))
            for each in results[-MAX_GAMES_GRADED:]
        ]
        unfinished = [
            _Listed(when(each.id), each.id, each.rounds_played, partial(_as_heard, each))
            for each in store.unfinished()
            if each.id not in practice
        ]
        return sorted([*finished, *unfinished], key=lambda game: game[:2])[::-1][:MAX_GAMES_GRADED]

    def _assess(self, game: Played, number: int, when: int) -> None:
        record, found = game.record, grade_decisions(_unaided(game, number))
        cards = (each for each in found if not each.decision.view.must_pass)
        if worst := max(cards, key=attrgetter("cost"), default=None):
            self._make_puzzle(game, worst)
        graded = GradedRound.from_grades(when, record.rules.players, found)
        self.grades.change(lambda book: book.add(record.id, number, graded))
        self._book = self.grades.read()

    def _make_puzzle(self, game: Played, slip: Grade) -> None:
        if slip.cost < MIN_PUZZLE_COST or not self.puzzles.read().has_room(slip.cost):
            return
        if not (right := find_puzzle_answers(slip.decision)):
            return
        view, (number, trick) = slip.decision.view, move_id(slip.decision.view)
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
            cost=round(slip.cost, 1),
        )
        self.puzzles.change(lambda box: box.add(puzzle))


def _unaided(game: Played, number: int) -> list[Decision]:
    """Returns the real choices of that round that the player made with no hint or undo."""
    if (helped := game.record.helped_moves) is None:
        return []
    made = (each for each in game.decisions(number) if not no_choice_reason(each.view))
    return [each for each in made if move_id(each.view) not in helped]


def _as_heard(record: GameRecord) -> Replay | None:
    """Until its score has been announced, a round's moves can be taken back."""
    try:
        game = Replay(record)
    except ValueError:  # It is told of when the game is continued.
        return None
    del game.events[record.heard :]
    return game
