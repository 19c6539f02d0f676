"""Builds the menus of unfinished games and of finished games."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from copas.narration import past_games
from copas.narration.announcement import capitalise, join_sentences
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.storage.game_store import GameStore
from copas.table.record import GameRecord, new_game_id
from copas.table.replay import Replay
from copas.table.result import GameResult
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, confirm, open_menu, text_item
from copas.ui.menus.comparison import open_comparison
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.review import Reviewer

PastGame = Replay | SharedReplay
NarratedGame = tuple[PastGame, list[past_games.NarratedRound]]


@dataclass(eq=False, repr=False)
class PastGames:
    """Lists the stored games, and offers to continue, discard, replay, review or export one."""

    context: Context
    store: GameStore
    games: LocalGames
    reviewer: Reviewer

    def open_unfinished(self) -> None:
        def load() -> tuple[list[GameRecord], set[str]]:
            return self.store.unfinished(), self.store.practice.ids()

        def show(records: list[GameRecord], practice: set[str]) -> None:
            words = self.context.preferences.words()

            def item(record: GameRecord) -> MenuItem:
                is_practice = record.id in practice
                label = partial(past_games.unfinished_game, record=record, is_practice=is_practice)
                choose = partial(self._open_unfinished_game, record)
                return MenuItem(partial(words.speech_and_braille, label), choose)

            if items := [item(record) for record in records]:
                open_menu(self.context, "title-unfinished", items)
            else:
                self.context.say("no-unfinished-games", Cue.EDGE)

        self.context.loader.load(load, lambda loaded: show(*loaded))

    def open_finished(self) -> None:
        def by_month() -> list[MenuItem]:
            items = []
            latest_first, practice = reversed(self.store.results()), self.store.practice.ids()
            for month, each in groupby(latest_first, lambda r: time.localtime(r.finished)[:2]):
                results = list(each)
                name = capitalise(past_games.month(self.context.language, *month, len(results)))
                items.append(text_item(name, partial(self._open_month, results, practice)))
            return items

        def show(months: list[MenuItem]) -> None:
            if not months:
                self.context.say("no-finished-games", Cue.EDGE)
            elif len(months) == 1 and months[0].choose:
                months[0].choose()
            else:
                open_menu(self.context, "title-past-games", months)

        self.context.loader.load(by_month, show)

    def _open_unfinished_game(self, record: GameRecord) -> None:
        context, discard = self.context, partial(self.games.discard, record.id)
        ask = partial(confirm, context, "title-confirm-discard", "confirm-discard", discard)
        resume = MenuItem("menu-continue", partial(self.games.resume, record.id))
        open_menu(context, "title-game", [resume, MenuItem("menu-discard", ask)])

    def _open_month(self, results: Sequence[GameResult], practice: set[str]) -> None:
        def load(game_id: str) -> NarratedGame | None:
            if (game := self.store.past_game(game_id)) is None:
                return None
            by_computer = game.computer_moves if isinstance(game, SharedReplay) else ()
            rules = game.record.rules
            return game, past_games.narrate_rounds(
                self._words(game), rules, game.events, by_computer
            )

        def choose(game_id: str) -> None:
            self.context.loader.load(partial(load, game_id), self._open_game)

        def item(result: GameResult) -> MenuItem:
            is_practice = result.id in practice
            label = partial(past_games.finished_game, result=result, is_practice=is_practice)
            return MenuItem(partial(words.speech_and_braille, label), partial(choose, result.id))

        words = self.context.preferences.words()
        open_menu(self.context, "title-month", [item(result) for result in results])

    def _open_game(self, found: NarratedGame | None) -> None:
        if found is None:
            self.context.refuse("game-cannot-open")
            return
        game, rounds = found
        items = [
            MenuItem("menu-replay", partial(self._open_replay, rounds)),
            MenuItem("menu-review", partial(self.reviewer.open_game, game)),
            MenuItem("menu-compare", partial(open_comparison, self.context, self.reviewer, game)),
            MenuItem("menu-sheet", partial(self._open_sheet, game)),
            MenuItem("menu-same-deals", partial(self._deal_again, game)),
            MenuItem("export-game", partial(self._export, game, rounds)),
        ]
        heading = self._words(game).speech_and_braille(
            lambda words: join_sentences(words.say("title-game"), _stand_in_note(words, game))
        )
        open_menu(self.context, "title-game", items, heading)

    def _words(self, game: PastGame) -> Words:
        return self.context.preferences.words(game.record.names, game.record.seat)

    def _deal_again(self, game: PastGame) -> None:
        if isinstance(record := game.record, GameRecord):
            table = record.rules, record.seed, record.names, record.levels
            self.games.start_from_record(
                GameRecord(new_game_id(), int(time.time()), *table, day=record.day)
            )
        else:
            self.context.refuse("deals-not-again")

    def _open_sheet(self, game: PastGame) -> None:
        lines = past_games.score_sheet(self._words(game), game.rounds)
        open_menu(self.context, "title-sheet", [text_item(line) for line in lines])

    def _open_replay(self, rounds: Sequence[past_games.NarratedRound]) -> None:
        def open_round(narrated: past_games.NarratedRound) -> None:
            open_menu(self.context, "title-replay-round", [*map(text_item, narrated.lines)])

        items = [text_item(narrated.summary, partial(open_round, narrated)) for narrated in rounds]
        open_menu(self.context, "title-replay", items)

    def _export(self, game: PastGame, rounds: Sequence[past_games.NarratedRound]) -> None:
        def write() -> Path:
            from copas.storage.exports import export_text

            lines = past_games.game_as_text(self._words(game), game.record, rounds)
            return export_text(f"copas-{game.record.id}", lines)

        self.context.loader.run_to_completion(
            write, lambda path: self.context.report("exported", file=str(path))
        )


def _stand_in_note(words: Words, game: PastGame) -> str:
    """Returns a note on the moves that a computer made for the player in a game with friends."""
    if not (isinstance(game, SharedReplay) and game.computer_moves):
        return ""
    note = words.say("computer-made-moves", count=len(game.computer_moves))
    return join_sentences(note, words.say("not-in-statistics") if game.is_mostly_computer else "")
