"""A kept game as JSON, and back. docs/formats.md describes it."""

import json
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

from copas.rules.cards import Card
from copas.storage.file_format import FileFormat
from copas.storage.migrations import migrate_game
from copas.table.record import GameRecord, GameResult, MoveIds

GAME_FORMAT = FileFormat(
    3, 16_000_000, if_damaged="game-damaged", if_newer="game-newer", migrate=migrate_game
)
RESULTS_INDEX_FORMAT = FileFormat(1, 16_000_000)
LOCAL_COLUMNS = GameResult._fields[: GameResult._fields.index("friends")]


def encode_game(record: GameRecord, result: GameResult | None = None) -> bytes:
    document = {
        "version": GAME_FORMAT.version,
        **vars(record),  # Those below are stored in another form.
        "rules": asdict(record.rules),
        "seed": str(record.seed),
        "moves": ",".join(record.moves),
        "marks": [str(card) for card in record.marks],
        "cursor": record.cursor and str(record.cursor),
        "helped_moves": written_moments(record.helped_moves),
        "result": result and {name: getattr(result, name) for name in LOCAL_COLUMNS},
    }
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def decode_game(data: bytes) -> tuple[GameRecord, GameResult | None]:
    """Raises ValueError or NewerFormat. Whether the moves are legal is for a replay to find."""
    from copas.storage.schemas import StoredGame

    game = GAME_FORMAT.parse_json(data, StoredGame)
    values = {field.name: getattr(game, field.name) for field in fields(GameRecord)}
    values |= {
        "seed": int(game.seed),
        "moves": tuple(game.moves.split(",")) if game.moves else (),
        "marks": tuple(map(Card.parse, game.marks)),
        "cursor": None if game.cursor is None else Card.parse(game.cursor),
    }
    return GameRecord(**values), read_result(game.result)


def written_moments(moments: MoveIds | None) -> list[tuple[int, int]] | None:
    return None if moments is None else sorted(moments)


def read_result(stored: dict[str, Any] | None) -> GameResult | None:
    """Of a game whose shape has been checked."""
    if stored is None:
        return None
    values = {name: stored[name] for name in GameResult._fields if name in stored}
    return GameResult(**values)._replace(friends=tuple(stored.get("friends", ())))


def encode_results(results: list[GameResult], names: Sequence[str] = LOCAL_COLUMNS) -> bytes:
    columns = {name: [result[at] for result in results] for at, name in enumerate(names)}
    return json.dumps(
        {"version": RESULTS_INDEX_FORMAT.version} | columns, separators=(",", ":")
    ).encode()


def decode_results(data: bytes) -> list[GameResult]:
    from copas.storage.schemas import StoredResults

    index = RESULTS_INDEX_FORMAT.parse_json(data, StoredResults)
    columns = (getattr(index, name) for name in GameResult._fields)
    return list(map(GameResult._make, zip(*columns, strict=True)))
