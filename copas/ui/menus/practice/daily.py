"""Starts or continues a day's deal, shows its result beside the expert's, and lists past days."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from copas.narration import daily as daily_text
from copas.narration.announcement import (
    Announcement,
    capitalise,
    join_announcements,
    join_sentences,
    with_full_stop,
)
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.settings.values import BadInput, read_date
from copas.storage.daily_store import DailyStore
from copas.storage.game_store import GameStore
from copas.table import daily, daily_calendar
from copas.table.daily_calendar import DailyAttempt, DailyCalendar
from copas.table.record import GameRecord, new_game_id
from copas.table.replay import Replay
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, open_menu
from copas.ui.core.text_prompt import TextField, TextPrompt
from copas.ui.menus.comparison import Comparison, load_comparison
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.review import Reviewer

_DAYS_LISTED = 30
_DATE_FIELD = TextField("type-date", "date-too-long", 40)


@dataclass(eq=False, repr=False)
class DailyDeals:
    """Builds the daily deal's menu items, and opens each day's game or its result."""

    context: Context
    store: GameStore
    daily_store: DailyStore
    games: LocalGames
    reviewer: Reviewer

    def today_item(self, calendar: DailyCalendar) -> MenuItem:
        return self._item("menu-daily-today", daily_calendar.today, calendar)

    def open_past(self, calendar: DailyCalendar) -> None:
        context, today = self.context, daily_calendar.today()
        days = (today - timedelta(back) for back in range(1, _DAYS_LISTED + 1))
        prompt = MenuItem(
            "menu-daily-date", lambda: context.open(TextPrompt(context, _DATE_FIELD, typed))
        )

        def typed(text: str) -> None:
            try:
                day = read_date("", text)
            except BadInput as error:
                context.speaker.say(Announcement(error.text(context.language), cue=Cue.REFUSAL))
            else:
                context.stack.pop()
                self.open(day)

        items = [self._day_item(each, calendar) for each in days]
        open_menu(context, "title-past-dailies", [*items, prompt])

    def open(self, day: date) -> None:
        """Starts that day's deal, continues it, or shows its result if it is finished."""

        def load() -> tuple[DailyCalendar, set[str], str]:
            from importlib.metadata import version

            return self.daily_store.load_calendar(), self.store.unfinished_ids(), version("copas")

        self.context.loader.load(load, lambda loaded: self._open_loaded(day, *loaded))

    def open_result(self, record: GameRecord) -> None:
        """Shows the result of an attempt that has just ended, even if it does not count."""
        self._open_result(partial(Replay, record))

    def _open_result(self, load_game: Callable[[], object]) -> None:
        def load() -> tuple[DailyCalendar, object]:
            return self.daily_store.load_calendar(), load_game()

        def loaded(found: tuple[DailyCalendar, object]) -> None:
            calendar, game = found
            if isinstance(game, Replay) and game.record.day:
                show = partial(self._show_result, calendar, game)
                load_comparison(self.context, self.reviewer, game, show)
            else:
                self.context.refuse("game-cannot-open")

        self.context.loader.load(load, loaded)

    def _day_item(self, day: date, calendar: DailyCalendar) -> MenuItem:
        return self._item("menu-daily-day", lambda: day, calendar)

    def _item(self, message: str, day: Callable[[], date], calendar: DailyCalendar) -> MenuItem:
        """Returns a day's item. `day` is a function, as the menu may stay open past midnight."""

        def label(words: Words) -> str:
            name = daily_text.day_name(words.language, day(), daily_calendar.today())
            state = daily_text.attempt_status(words, calendar.days.get(day()))
            return capitalise(words.say(message, day=name, state=state))

        return MenuItem(
            lambda: self.context.preferences.words().speech_and_braille(label),
            lambda: self.open(day()),
        )

    def _open_loaded(
        self, day: date, calendar: DailyCalendar, unfinished: set[str], version: str
    ) -> None:
        context, today, earlier = self.context, daily_calendar.today(), calendar.days.get(day)
        if not calendar.is_available(day, today):
            names = [daily_text.day_name(context.language, each) for each in (day, today)]
            context.refuse("daily-not-yet", day=names[0], today=names[1])
            context.say_where()
        elif earlier and earlier.points:
            self._open_result(partial(self.store.past_game, earlier.game))
        elif earlier and earlier.game in unfinished:
            self.games.resume(earlier.game)
        else:
            attempt = DailyAttempt(new_game_id(), version, today, calendar.is_in_streak(day, today))
            if earlier:
                attempt.is_first = attempt.in_streak = False
            self._deal(day, attempt.game, partial(self.daily_store.save_attempt, day, attempt))

    def _deal(self, day: date, game_id: str, on_start: Callable[[], None] = lambda: None) -> None:
        names = replace(self.context.preferences, rules=daily.RULES).names_at_table()
        seed, levels = daily.seed_for_day(str(day)), (daily.LEVEL,) * len(names)
        record = GameRecord(
            game_id, int(time.time()), daily.RULES, seed, names, levels, day=str(day)
        )
        name = self.context.language.speech_and_braille(
            lambda language: with_full_stop(daily_text.day_name(language, day))
        )

        def start() -> None:
            on_start()
            self.context.speaker.report(name)

        self.games.start_from_record(record, start)

    def _show_result(self, calendar: DailyCalendar, game: Replay, comparison: Comparison) -> None:
        context, day = self.context, date.fromisoformat(game.record.day)
        words, today = context.preferences.words(), daily_calendar.today()
        attempt = calendar.days.get(day)
        is_recorded_attempt = bool(attempt and attempt.game == game.record.id)
        if attempt and is_recorded_attempt and not attempt.expert:
            attempt.finish(game)  # On a full disk, the stored attempt may lack its points.
            attempt.expert = comparison.expert
            self.daily_store.save_attempt(day, attempt)

        def note(w: Words) -> str:
            is_first = attempt and is_recorded_attempt and attempt.is_first
            return (
                daily_text.streak_summary(w, calendar, today)
                if is_first
                else w.say("daily-practice")
            )

        items = [*comparison.items]
        if attempt and is_recorded_attempt:
            lines = daily_text.result_to_share(words, day, attempt, calendar.streaks(today)[0])
            items.append(MenuItem("menu-daily-copy", partial(self._copy, lines)))
        items.append(MenuItem("menu-review", partial(self.reviewer.open_game, game)))
        items.append(MenuItem("menu-daily-again", lambda: self._deal(day, new_game_id())))
        heading = join_announcements(comparison.heading, words.speech_and_braille(note))
        if context.stack.top is self.games.table:
            context.stack.switch_to(
                Menu(context, "daily", items, heading, context.actions.main_menu)
            )
            context.say_where()
        else:
            open_menu(context, "daily", items, heading)

    def _copy(self, lines: list[str]) -> None:
        report = partial(self.context.report, "daily-copied", text=join_sentences(*lines))
        if not self.context.copy("\n".join(lines), report):
            # There is no clipboard, so the lines are printed, to be copied from the terminal.
            for line in lines:
                self.context.speaker.report(Announcement(line))
