"""Declares what the lessons and the puzzles need from the app that offers them."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple, Protocol

from copas.bots.matched import MATCHED
from copas.coach.course import Results
from copas.storage.locked_json_file import LockedJsonFile
from copas.table.puzzle import PuzzleCollection
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.core.remote_coach import RemoteCoach
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.offering_end import play_at_level
from copas.ui.table.screen import CollaboratorFactory


class Learned(Protocol):
    """What a player has done so far."""

    @property
    def lessons(self) -> Collection[str]: ...

    @property
    def positions(self) -> Results: ...


class ProgressKeeper(Protocol):
    """Keeps what a player has done, in their files or in a visitor's record. Only `load` blocks."""

    @property
    def learned(self) -> Learned: ...

    def load(self) -> None: ...

    def add_lesson(self, name: str) -> None: ...

    def note_position(self, position_id: str, is_solved: bool) -> None: ...


class Learner(NamedTuple):
    """The player who learns. A visitor has a `remote` coach, and no puzzles or guided game."""

    progress: ProgressKeeper
    own_puzzles: LockedJsonFile[PuzzleCollection] | None = None
    guided_game: Callable[[], None] | None = None
    remote: RemoteCoach | None = None
    may_start_games: bool = True  # A visitor may only at a server with a lobby.

    def has_done(self, lesson: str) -> bool:
        return lesson in self.progress.learned.lessons

    def matched_game_items(self, context: Context) -> list[MenuItem]:
        """Returns the item that leads from learning to real games, if the player can start one."""
        start = partial(play_at_level, context, MATCHED)
        hint = partial(context.language.announce, "matched-game-hint")
        return [MenuItem("menu-matched-game", start, hint=hint)] if self.may_start_games else []

    def quiet_coach(self) -> CollaboratorFactory:
        """Returns a coach that speaks only when it is asked."""
        return partial(Coach, may_volunteer=lambda: False, remote=self.remote)
