"""Runs all the analysis of finished rounds that the player has not asked for, on one idle thread.

When a round ends, the table asks for two things: `review_later`, so that the review is ready if
the player wants it, and `catch_up`, which grades every stored round that has no grade yet. The
thread does the reviews first. Both jobs get their `RoundAnalysis` from one cache, so the expert
thinks about each decision once.

The thread runs at idle priority (see `ui_priority`): it pauses at every key, announcement or bot's
move. A review that the player asks for therefore does not go through it. `review` runs on the
caller's thread at normal priority, and reuses whatever the idle thread has finished.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from threading import Lock
from typing import TYPE_CHECKING

from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.review import Mistake, find_mistakes, with_idea_in_hand
from copas.storage.game_store import GameStore
from copas.ui_priority import run_at_idle_priority

if TYPE_CHECKING:
    from copas.analyser.grader import BackgroundGrader

# A game with friends is graded only when it ends, so the cache holds more than a game's rounds.
_ROUNDS_CACHED = 32


def _labels(mistakes: Sequence[Mistake]) -> list[tuple[str, str]]:
    """Returns the name of each mistake's idea, and its stake."""
    return [(each.idea.name if each.idea else "", each.stake) for each in mistakes]


class AnalysisWorker:
    """Reviews and grades the player's rounds. `spawn` starts a function on a new thread."""

    def __init__(self, store: GameStore, spawn: Callable[[Callable[[], None]], None]) -> None:
        self._store = store
        self._spawn = spawn
        self._cached_analysis = lru_cache(_ROUNDS_CACHED)(RoundAnalysis)
        self._reviews_due: deque[tuple[str, Sequence[Decision]]] = deque()
        self._is_grading_due = False
        self._running = Lock()  # Held by the one thread that is doing the idle work.

    @cached_property
    def grader(self) -> "BackgroundGrader":
        from copas.analyser.grader import BackgroundGrader  # Not needed before the first words.

        return BackgroundGrader(self._store, self._analysis_of)

    def review(self, game_id: str, decisions: Sequence[Decision]) -> list[Mistake]:
        """Returns a round's mistakes. It blocks while it finds them, unless they are stored."""
        stored = self._store.reviews.load(game_id, decisions)
        if stored is None:
            mistakes = find_mistakes(self._analysis_of(decisions))
        else:
            mistakes = [with_idea_in_hand(each, decisions[each.decision]) for each in stored]
        # If an idea has changed, saving it makes the habits count the one that the player hears.
        if stored is None or _labels(stored) != _labels(mistakes):
            self._store.reviews.save(game_id, decisions, mistakes)
        return mistakes

    def review_later(self, game_id: str, decisions: Sequence[Decision]) -> None:
        """Has the idle thread review a round, and returns at once."""
        self._reviews_due.append((game_id, decisions))
        self._wake()

    def catch_up(self) -> None:
        """Has the idle thread grade the stored rounds that have no grade, and returns at once."""
        _ = self.grader  # Creating it here, on the UI thread, keeps two threads from racing to.
        self._is_grading_due = True
        self._wake()

    def _analysis_of(self, decisions: Sequence[Decision]) -> RoundAnalysis:
        """Returns one analysis for equal decisions, whether from a table or a stored game."""
        return self._cached_analysis(tuple(decisions))

    def _has_work(self) -> bool:
        return bool(self._reviews_due) or self._is_grading_due

    def _wake(self) -> None:
        self._spawn(partial(run_at_idle_priority, self._work))

    def _work(self) -> None:
        # A thread that finds the lock taken can end: the holder checks for work after releasing it.
        while self._has_work() and self._running.acquire(blocking=False):
            try:
                if self._reviews_due:
                    self.review(*self._reviews_due.popleft())
                elif self._is_grading_due:
                    self._grade()
            finally:
                self._running.release()

    def _grade(self) -> None:
        self._is_grading_due = False
        # Grading stops for new work, so a round that has just ended goes before the older ones.
        self.grader.grade_stored_rounds(should_stop=self._has_work)
        if self._reviews_due:
            self._is_grading_due = True
