"""The game against computer players: starting one, keeping it saved, and taking one up again."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from copas.bots.levels import LEVELS
from copas.rules.variant import Rules
from copas.storage.game_store import GameStore
from copas.table.local_seat import LocalSeat
from copas.table.record import GameRecord, common_level, new_game_id
from copas.table.replay import Replay
from copas.ui.core.context import Context
from copas.ui.core.menu import confirm
from copas.ui.menus.review import Reviewer
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.autosave import Autosave
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.game_end import DailyEnd, GameEnd
from copas.ui.table.collaborators.grading_trigger import GradingTrigger
from copas.ui.table.collaborators.round_review import RoundReview
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import ResumeState, build_resume_state
from copas.ui.table.screen import CollaboratorFactory, TableScreen

GUIDED_RULES = Rules(limit=30)  # About three rounds.

Loaded = tuple[Replay, ResumeState]


class LocalGames:
    """The player's own games. The one in progress waits beneath all other screens."""

    def __init__(
        self, context: Context, store: GameStore, reviewer: Reviewer, seeds: Iterator[int]
    ) -> None:
        self._context = context
        self._store = store
        self._reviewer = reviewer
        self._seeds = seeds
        self._waiting = store.unfinished_ids()  # Kept, and not at the table.
        self._game_id = ""
        self.table: TableScreen | None = None

    @property
    def in_progress(self) -> bool:
        return self.table is not None and not self.table.view.over

    @property
    def has_unfinished(self) -> bool:
        return self.in_progress or bool(self._waiting)

    def new_game(self) -> None:
        preferences = self._context.preferences
        names = preferences.names_at_table()
        self.deal(preferences.rules, names, tuple(preferences.levels_by_seat()[: len(names)]))

    def guided_game(self) -> None:
        """Short, and as the lessons taught it, whatever has been set up."""
        names = replace(self._context.preferences, rules=GUIDED_RULES).names_at_table()
        self.deal(GUIDED_RULES, names, (LEVELS[0],) * len(names), is_guided=True)

    def deal(
        self,
        rules: Rules,
        names: tuple[str, ...],
        levels: tuple[str, ...],
        *,
        is_guided: bool = False,
    ) -> None:
        def start() -> None:
            record = GameRecord(
                new_game_id(), int(time.time()), rules, next(self._seeds), names, levels
            )
            if is_guided:
                self._store.progress.add_guided(record.id)
            self._sit(*self._with_state(Replay(record)))

        self._unless_lost(start)

    def begin(self, record: GameRecord, on_start: Callable[[], None] = lambda: None) -> None:
        def start() -> None:
            on_start()
            self._sit(*self._with_state(Replay(record)))

        self._unless_lost(start)

    def resume(self, game_id: str | None = None) -> None:
        """That game, or the one played last."""
        if self.table and self.in_progress and game_id in (None, self._game_id):
            self._context.back_to(self.table)
            return

        def load() -> Loaded | None:
            self._store.progress.load()
            played = self._store.resume(game_id)
            return self._with_state(played) if played else None

        def loaded(found: Loaded | None) -> None:
            if found:
                self._sit(*found)
            else:
                self._context.refuse("nothing-to-continue")

        def dropped(found: Loaded | None) -> None:
            if found and found[0].record.id != self._game_id:
                self._store.release(found[0].record.id)

        self._unless_lost(partial(self._context.loader.load, load, loaded, dropped))

    def discard(self, game_id: str) -> None:
        context, asked_on = self._context, self._context.stack.top

        def done(nothing: None) -> None:
            self._waiting.discard(game_id)
            context.report("discarded")
            if context.stack.top is asked_on:
                context.routes.main_menu()

        if game_id == self._game_id:
            self._leave_table()
        context.loader.run_to_completion(partial(self._store.discard, game_id), done)

    def _unless_lost(self, action: Callable[[], None]) -> None:
        if self.in_progress and self._store.has_unsaved:
            confirm(self._context, "title-confirm-new", "confirm-new", action)
        else:
            action()

    def _with_state(self, played: Replay) -> Loaded:
        record = played.record
        words = self._context.preferences.words(record.names)
        left_at = record.heard, record.marks, record.cursor
        return played, build_resume_state(words, record.rules, played.events, *left_at)

    def _open_daily_result(self, record: GameRecord, seat: LocalSeat) -> None:
        is_helped = record.helped or bool(self.table and self.table.is_helped)
        self._context.routes.daily_result(replace(record, moves=seat.moves, helped=is_helped))

    def _leave_table(self) -> None:
        if self.in_progress:
            self._waiting.add(self._game_id)
        self._context.stack.remove(self.table)
        self.table = None
        self._game_id = ""

    def _sit(self, played: Replay, start: ResumeState) -> None:
        self._leave_table()
        record, seat = played.record, played.seat(self._context.scheduler.run_in_background)
        self._game_id = record.id
        self._waiting.discard(record.id)
        autosave = partial(Autosave, seat=seat, record=record, store=self._store)
        review = partial(
            RoundReview,
            worker=self._reviewer.worker,
            open_review=self._reviewer.open_round,
            game_id=record.id,
            local_seat=seat,
        )
        progress = self._store.progress
        is_guided = record.id in progress.learned.guided
        guide: list[CollaboratorFactory] = []
        if is_guided:
            from copas.ui.table.collaborators.guided_mode import GuidedMode

            guide = [partial(GuidedMode, progress=progress)]
        rematch = partial(self.deal, record.rules, record.names, record.levels, is_guided=is_guided)
        end: CollaboratorFactory = partial(GameEnd, rematch=rematch)
        if record.day:
            end = partial(DailyEnd, open_result=lambda: self._open_daily_result(record, seat))
        level = "" if record.day else common_level(record.levels)
        assessing = partial(GradingTrigger, worker=self._reviewer.worker, level=level)
        parts = with_default_collaborators(
            AutoPlay, Coach, review, end, *guide, autosave, assessing
        )
        self.table = TableScreen(
            self._context, seat, start, parts, TableMenuItems(), is_pinned=True
        )
        self._context.stack.switch_to(self.table)
        # Not at once: the check reads files, so the opening goes to the voice first.
        self._context.scheduler.call_later(0, partial(self._tell_if_practice, record))

    def _tell_if_practice(self, record: GameRecord) -> None:
        def checked(is_practice: Callable[[], bool]) -> None:
            if is_practice() and record.id == self._game_id:
                told = self._context.language.announce("practice-game")
                self._context.speaker.notify(told.speech, told.braille_text)

        self._context.scheduler.run_in_background(
            lambda: self._store.practice.register(record), checked
        )
