"""The lists of unfinished games, past games and statistics."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from copas.narration import past
from copas.narration.announcement import Cue, capitalised
from copas.rules.events import RoundScored
from copas.storage.game_store import GameStore, InUse
from copas.storage.os_errors import cause
from copas.table.record import Record, Replay, Result
from copas.table.statistics import Group, Totals, groups
from copas.ui.core.menu import Item, text_item
from copas.ui.core.navigation import Navigation
from copas.ui.menus.games import Games
from copas.ui.menus.review import Reviewing


class Archive:
    def __init__(
        self,
        navigation: Navigation,
        games: Games,
        store: GameStore,
        reviewing: Reviewing,
        show_main_menu: Callable[[], None],
    ) -> None:
        self._navigation, self._games, self._store = navigation, games, store
        self._preferences, self._show_main_menu = navigation.preferences, show_main_menu
        self._reviewing = reviewing

    def open_unfinished(self) -> None:
        def loaded(records: Callable[[], list[Record]]) -> None:
            words = self._preferences.words(())
            items = [
                Item(partial(past.unfinished_game, words, each), partial(self._open_kept, each))
                for each in records()
            ]
            self._open("title-unfinished", items, "no-unfinished-games")

        self._navigation.load(self._store.unfinished, loaded)

    def open_past_games(self) -> None:
        def by_month() -> list[Item]:
            items = []
            latest_first = reversed(self._store.results())
            for (year, month), each in groupby(
                latest_first, lambda r: time.localtime(r.finished)[:2]
            ):
                results = list(each)
                name = past.month(self._preferences.language, year, month, len(results))
                items.append(Item(partial(capitalised, name), partial(self._open_month, results)))
            return items

        def loaded(months: Callable[[], list[Item]]) -> None:
            if len(items := months()) == 1 and items[0].choose:
                items[0].choose()
            else:
                self._open("title-past-games", items, "no-finished-games")

        self._navigation.load(by_month, loaded)

    def open_statistics(self) -> None:
        def loaded(outcome: Callable[[], list[Group]]) -> None:
            found, items = outcome(), []
            if found:
                overall = [] if found[0].helped else found[:1]
                items = [item for group in overall for item in self._figures(group.totals)]
                items += [
                    Item(partial(self._name, group), partial(self._open_group, group))
                    for group in found[len(overall) :]
                ]
                items.append(self._navigation.item("menu-habits", self._reviewing.open_habits))
                items.append(
                    self._navigation.item("export-statistics", partial(self._export_csv, found))
                )
            self._open("title-statistics", items, "no-finished-games")

        self._navigation.load(lambda: groups(self._store.results()), loaded)

    def _open(self, title: str, items: Sequence[Item], if_empty: str) -> None:
        if items:
            self._navigation.open_menu(title, items)
        else:
            self._navigation.say(if_empty, Cue.EDGE)

    def _open_kept(self, record: Record) -> None:
        navigation = self._navigation
        discard = partial(self._discard, record.id)
        ask = partial(navigation.confirm, "title-confirm-discard", "confirm-discard", discard)
        resume = navigation.item("menu-continue", partial(self._games.resume, record.id))
        navigation.open_menu("title-game", [resume, navigation.item("menu-discard", ask)])

    def _discard(self, game_id: str) -> None:
        def done(outcome: Callable[[], None]) -> None:
            try:
                outcome()
            except InUse:
                self._navigation.say("game-in-use", Cue.REFUSAL)
            except OSError as error:
                self._say_failure(error)
            else:
                self._navigation.say("discarded")
                self._show_main_menu()

        self._games.forget(game_id)
        self._navigation.load(partial(self._store.discard, game_id), done)

    def _open_month(self, results: Sequence[Result]) -> None:
        words = self._preferences.words(())
        items = [
            Item(partial(past.finished_game, words, each), partial(self._open_finished, each.id))
            for each in results
        ]
        self._navigation.open_menu("title-month", items)

    def _open_finished(self, game_id: str) -> None:
        navigation = self._navigation

        def load() -> tuple[Replay, list[past.ToldRound]] | None:
            if (played := self._store.past_game(game_id)) is None:
                return None
            words = self._preferences.words(played.record.names)
            return played, past.told_rounds(words, played.record.rules, played.events)

        def loaded(outcome: Callable[[], tuple[Replay, list[past.ToldRound]] | None]) -> None:
            if (found := outcome()) is None:
                navigation.say("game-cannot-open", Cue.REFUSAL)
                return
            played, rounds = found
            record = played.record
            again = partial(
                self._games.deal, record.rules, record.seed, record.names, record.levels
            )
            items = [
                navigation.item("menu-replay", partial(self._open_replay, rounds)),
                navigation.item("menu-review", partial(self._reviewing.open_game, played)),
                navigation.item("menu-sheet", partial(self._open_sheet, played)),
                navigation.item(
                    "menu-same-deals", partial(self._games.unless_lost, "confirm-new", again)
                ),
                navigation.item("export-game", partial(self._export_text, record, rounds)),
            ]
            navigation.open_menu("title-game", items)

        navigation.load(load, loaded)

    def _open_sheet(self, played: Replay) -> None:
        rounds = [event for event in played.events if isinstance(event, RoundScored)]
        lines = past.score_sheet(self._preferences.words(played.record.names), rounds)
        self._navigation.open_menu("title-sheet", [text_item(line) for line in lines])

    def _open_replay(self, rounds: Sequence[past.ToldRound]) -> None:
        def open_round(told: past.ToldRound) -> None:
            items = [
                Item(partial(str, each.speech), cue=each.cue, pan=each.pan) for each in told.lines
            ]
            self._navigation.open_menu("title-replay-round", items)

        items = [Item(partial(str, told.summary), partial(open_round, told)) for told in rounds]
        self._navigation.open_menu("title-replay", items)

    def _name(self, group: Group) -> str:
        return capitalised(past.group_name(self._preferences.language, group))

    def _figures(self, totals: Totals) -> list[Item]:
        words = self._preferences.words(())
        return [Item(partial(past.figure, words, totals, field)) for field in Totals._fields]

    def _open_group(self, group: Group) -> None:
        heading = f"{self._name(group)}."
        self._navigation.open_menu("group", self._figures(group.totals), heading)

    def _export_text(self, record: Record, rounds: Sequence[past.ToldRound]) -> None:
        def write() -> Path:
            from copas.storage.exports import export_text

            lines = past.game_as_text(self._preferences.words(record.names), record, rounds)
            return export_text(f"copas-{record.id}", lines)

        self._navigation.load(write, self._exported)

    def _export_csv(self, found: Sequence[Group]) -> None:
        def write() -> Path:
            from copas.storage.exports import export_csv

            say, name = self._preferences.language, self._preferences.name
            rows = past.statistics_table(say, name, found)
            stem = f"{say('export-statistics-file')}-{time.strftime('%Y-%m-%d')}"
            return export_csv(stem, rows, say("csv-separator"), say("decimal-mark"))

        self._navigation.load(write, self._exported)

    def _exported(self, outcome: Callable[[], Path]) -> None:
        try:
            self._navigation.say("exported", file=str(outcome()))
        except OSError as error:
            self._say_failure(error)

    def _say_failure(self, error: OSError) -> None:
        why = self._preferences.language(cause(error))
        self._navigation.say("cannot-do", Cue.REFUSAL, cause=why)
