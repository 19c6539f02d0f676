"""Builds the menus of statistics, and exports them as CSV."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from copas.narration import past_games
from copas.narration.announcement import capitalise
from copas.narration.cues import Cue
from copas.storage.game_store import GameStore
from copas.table.statistics import StatisticsGroup, Totals, group_results
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item
from copas.ui.menus.review import Reviewer


def open_statistics(context: Context, store: GameStore, reviewer: Reviewer) -> None:
    def load() -> tuple[list[StatisticsGroup], str]:
        """Returns the groups, and the message that says why if there are none."""
        results, practice = store.results(), store.practice.ids()
        if counted_results := [each for each in results if each.id not in practice]:
            return group_results(counted_results), "no-counted-games"
        return [], "only-practice-games" if results else "no-finished-games"

    def show(loaded: tuple[list[StatisticsGroup], str]) -> None:
        found, why_none = loaded
        if not found:
            context.say(why_none, Cue.EDGE)
            return
        items = [] if found[0].helped else _figure_items(context, found[0].totals)
        for group in found[1:] if items else found:
            name = capitalise(past_games.group_name(context.language, group))
            figures = _figure_items(context, group.totals)
            items.append(text_item(name, partial(open_menu, context, "group", figures, f"{name}.")))
        items.append(MenuItem("menu-habits", reviewer.open_habits))
        items.append(MenuItem("export-statistics", partial(_export, context, found)))
        open_menu(context, "title-statistics", items)

    context.loader.load(load, show)


def _figure_items(context: Context, totals: Totals) -> list[MenuItem]:
    announce = context.preferences.words().speech_and_braille
    figures = (partial(past_games.figure, totals=totals, field=field) for field in Totals._fields)
    return [MenuItem(partial(announce, figure)) for figure in figures]


def _export(context: Context, found: Sequence[StatisticsGroup]) -> None:
    def write() -> Path:
        from copas.storage.exports import export_csv

        language = context.language
        rows = past_games.statistics_table(language, context.preferences.name, found)
        stem = f"{language('export-statistics-file')}-{time.strftime('%Y-%m-%d')}"
        return export_csv(stem, rows, language("csv-separator"), language("decimal-mark"))

    context.loader.run_to_completion(write, lambda path: context.report("exported", file=str(path)))
