"""Lists the results of finished games and the record against each friend, and exports results."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from copas.narration import statistics as statistics_text
from copas.narration.cues import Cue
from copas.storage.game_store import GameStore
from copas.table import daily_calendar
from copas.table.friend_records import FriendRecord, friend_records, is_against_friends
from copas.table.result import GameResult
from copas.table.statistics import StatisticsGroup, group_results, listed_groups
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu

_Groups = list[StatisticsGroup] | str  # If no game counts, the ID of the message that says why.


def result_items(
    context: Context, store: GameStore, results: Sequence[GameResult]
) -> list[MenuItem]:
    """Returns the items that lead to the results, which are added up only when one is chosen."""

    def load_groups() -> _Groups:
        practice = store.practice.ids()
        counted = [each for each in results if each.id not in practice]
        why_none = "no-counted-games" if counted else "only-practice-games"
        return group_results(counted) or why_none

    def open_results() -> None:
        context.loader.load(load_groups, partial(_open_results, context))

    def open_friends() -> None:
        context.loader.load(partial(friend_records, results), partial(_open_friends, context))

    if not results:
        return []
    has_friends = any(map(is_against_friends, results))
    return [
        MenuItem("menu-results", open_results),
        *([MenuItem("menu-friend-records", open_friends)] if has_friends else []),
        MenuItem("export-statistics", partial(_export, context, load_groups)),
    ]


def _open_results(context: Context, groups: _Groups) -> None:
    if isinstance(groups, str):
        context.say(groups, Cue.EDGE)
        return
    both = context.preferences.words().speech_and_braille
    items = [
        MenuItem(
            partial(both, partial(statistics_text.group_name, group=group)),
            value=partial(both, partial(statistics_text.totals_line, totals=group.totals)),
        )
        for group in listed_groups(groups)
    ]
    open_menu(context, "title-results", items)


def _open_friends(context: Context, records: Sequence[FriendRecord]) -> None:
    both, today = context.preferences.words().speech_and_braille, daily_calendar.today()

    def item(record: FriendRecord) -> MenuItem:
        line = partial(statistics_text.friend_line, record=record, today=today)
        return MenuItem(lambda: record.name, value=partial(both, line))

    open_menu(context, "title-friend-records", [*map(item, records)])


def _export(context: Context, load_groups: Callable[[], _Groups]) -> None:
    def write() -> Path | str:
        from copas.storage.exports import export_csv

        if isinstance(groups := load_groups(), str):
            return groups
        language = context.language
        rows = statistics_text.spreadsheet(language, context.preferences.name, groups)
        stem = f"{language('export-statistics-file')}-{time.strftime('%Y-%m-%d')}"
        return export_csv(stem, rows, language("csv-separator"), language("decimal-mark"))

    def tell(outcome: Path | str) -> None:
        if isinstance(outcome, Path):
            context.report("exported", file=str(outcome))
        else:
            context.say(outcome, Cue.EDGE)

    context.loader.run_to_completion(write, tell)
