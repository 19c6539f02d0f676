"""Starts, resumes and discards games against computer players."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from copas.analyser.level_offers import LevelOffers
from copas.bots.levels import LEVELS, Levels, is_matched, with_rating
from copas.rules.variant import Rules
from copas.storage.game_store import GameStore
from copas.table.local_seat import LocalSeat
from copas.table.record import GameRecord, new_game_id
from copas.table.replay import Replay
from copas.ui.core.context import Context
from copas.ui.core.menu import confirm
from copas.ui.menus.review import Reviewer
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.autosave import Autosave
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.game_end import DailyEnd
from copas.ui.table.collaborators.grading_trigger import GradingTrigger
from copas.ui.table.collaborators.offering_end import OfferingEnd
from copas.ui.table.collaborators.round_review import RoundReview
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.key_tips import KeyTips
from copas.ui.table.resume import ResumeState, build_resume_state
from copas.ui.table.screen import CollaboratorFactory, TableScreen

GUIDED_RULES = Rules(limit=30)  # About three rounds.

LoadedGame = tuple[Replay, ResumeState]


class LocalGames:
    """Opens the table for each local game. Until the game ends, it stays beneath other screens."""

    def __init__(
        self, context: Context, store: GameStore, reviewer: Reviewer, seeds: Iterator[int]
    ) -> None:
        self._context = context
        self._store = store
        self._reviewer = reviewer
        self._seeds = seeds
        self._other_unfinished_ids = store.unfinished_ids()
        self._game_id = ""
        self.table: TableScreen | None = None
        self.tips = KeyTips(context, store)

    @property
    def in_progress(self) -> bool:
        return self.table is not None and not self.table.view.over

    @property
    def has_unfinished(self) -> bool:
        return self.in_progress or bool(self._other_unfinished_ids)

    def new_game(self) -> None:
        preferences = self._context.preferences
        names = preferences.names_at_table()
        self.deal(preferences.rules, names, tuple(preferences.levels_by_seat()[: len(names)]))

    def guided_game(self) -> None:
        """Starts a short game against easy players, by the lessons' rules and not the player's."""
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
        """Starts a new game with the next seed. `names` and `levels` are the opponents'."""

        def start(levels: Levels) -> None:
            record = GameRecord(
                new_game_id(), int(time.time()), rules, next(self._seeds), names, levels
            )
            if is_guided:
                self._store.progress.add_guided(record.id)
            self._open_table(*self._with_resume_state(Replay(record)))

        self._confirm_if_unsaved(partial(self._match_to_rating, levels, start))

    def start_from_record(
        self, record: GameRecord, on_start: Callable[[], None] = lambda: None
    ) -> None:
        """Starts a game whose seed is already chosen, such as a daily deal."""

        def start(levels: Levels) -> None:
            on_start()
            self._open_table(*self._with_resume_state(Replay(replace(record, levels=levels))))

        self._confirm_if_unsaved(partial(self._match_to_rating, record.levels, start))

    def resume(self, game_id: str | None = None) -> None:
        """Continues the game with this ID, or else the one played last."""
        if self.table and self.in_progress and game_id in (None, self._game_id):
            self._context.back_to(self.table)
            return

        def load() -> LoadedGame | None:
            self._store.progress.load()
            replay = self._store.resume(game_id)
            return self._with_resume_state(replay) if replay else None

        def loaded(found: LoadedGame | None) -> None:
            if found:
                self._open_table(*found)
            else:
                self._context.refuse("nothing-to-continue")

        def release_if_unwanted(found: LoadedGame | None) -> None:
            if found and found[0].record.id != self._game_id:
                self._store.release(found[0].record.id)

        self._confirm_if_unsaved(
            partial(self._context.loader.load, load, loaded, release_if_unwanted)
        )

    def discard(self, game_id: str) -> None:
        context, asked_on = self._context, self._context.stack.top

        def done(nothing: None) -> None:
            self._other_unfinished_ids.discard(game_id)
            context.report("discarded")
            if context.stack.top is asked_on:
                context.actions.main_menu()

        if game_id == self._game_id:
            self._leave_table()
        context.loader.run_to_completion(partial(self._store.discard, game_id), done)

    def _confirm_if_unsaved(self, action: Callable[[], None]) -> None:
        """Runs `action`, but asks first if it would lose a game that could not be saved."""
        if self.in_progress and self._store.has_unsaved:
            confirm(self._context, "title-confirm-new", "confirm-new", action)
        else:
            action()

    def _match_to_rating(self, levels: Levels, then: Callable[[Levels], None]) -> None:
        """Calls `then` with the levels for a new game, in which a matched one has the rating."""
        if any(map(is_matched, levels)):
            self._context.actions.find_rating(
                lambda rating: then(tuple(with_rating(level, rating) for level in levels))
            )
        else:
            then(levels)

    def _with_resume_state(self, replay: Replay) -> LoadedGame:
        record = replay.record
        words = self._context.preferences.words(record.names)
        left_at = record.heard, record.marks, record.cursor
        return replay, build_resume_state(words, record.rules, replay.events, *left_at)

    def _open_daily_result(self, record: GameRecord, seat: LocalSeat) -> None:
        is_helped = record.helped or bool(self.table and self.table.is_helped)
        self._context.actions.daily_result(replace(record, moves=seat.moves, helped=is_helped))

    def _leave_table(self) -> None:
        if self.in_progress:
            self._other_unfinished_ids.add(self._game_id)
        self._context.stack.remove(self.table)
        self.table = None
        self._game_id = ""

    def _open_table(self, replay: Replay, start: ResumeState) -> None:
        self._leave_table()
        record, seat = replay.record, replay.seat(self._context.scheduler.run_in_background)
        self._game_id = record.id
        self._other_unfinished_ids.discard(record.id)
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
        guided_mode: list[CollaboratorFactory] = []
        if is_guided:
            from copas.ui.table.collaborators.guided_mode import GuidedMode

            guided_mode = [partial(GuidedMode, progress=progress)]
        rematch = partial(self.deal, record.rules, record.names, record.levels, is_guided=is_guided)
        offers = LevelOffers(self._store, self._reviewer.worker, record.id, is_guided)
        end: CollaboratorFactory = partial(
            OfferingEnd, rematch=rematch, offers=offers, tips=self.tips
        )
        if record.day:
            end = partial(DailyEnd, open_result=lambda: self._open_daily_result(record, seat))
        grading = partial(GradingTrigger, worker=self._reviewer.worker)
        collaborators = with_default_collaborators(
            AutoPlay, Coach, review, end, *guided_mode, autosave, grading
        )
        self.table = TableScreen(
            self._context, seat, start, collaborators, TableMenuItems(), is_pinned=True
        )
        self._context.stack.switch_to(self.table)
        # The check reads files, so it is deferred until the opening has gone to the voice.
        self._context.scheduler.call_later(0, partial(self._tell_if_practice, record))

    def _tell_if_practice(self, record: GameRecord) -> None:
        def checked(is_practice: Callable[[], bool]) -> None:
            if is_practice() and record.id == self._game_id:
                announcement = self._context.language.announce("practice-game")
                self._context.speaker.notify(announcement.speech, announcement.braille_text)

        self._context.scheduler.run_in_background(
            lambda: self._store.practice.register(record), checked
        )
