"""Brings older documents up to date, where a default in the schema cannot do it.

Each function is the `migrate` of a `FileFormat`. It runs before the document has been validated,
so it must leave anything malformed for the schema to refuse.
"""

from dataclasses import asdict

from copas.storage.file_format import JsonObject
from copas.table import daily


def migrate_game(game: JsonObject, version: int) -> None:
    """Gives a daily deal its `rounds` rule. Before version 3, only `day` marked such a game."""
    if version < 3 and game.get("day"):
        game["rules"] = asdict(daily.RULES)


def migrate_puzzles(collection: JsonObject, version: int) -> None:
    """Gives a daily deal's puzzle its `rounds` rule. Before version 3, `is_daily` marked it."""
    if version < 3 and isinstance(puzzles := collection.get("puzzles"), list):
        for puzzle in puzzles:
            if isinstance(puzzle, dict) and puzzle.get("is_daily"):
                puzzle["rules"] = asdict(daily.RULES)
