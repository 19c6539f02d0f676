"""Declares the file formats of games and their results, and encodes and decodes them.

The fields are in `schemas.py`. Each function imports that module itself, because it loads msgspec,
which would slow the start of the game. Decoding raises NewerFormat, or ValueError for damage.
"""

from collections.abc import Sequence

from copas.storage.file_format import FileFormat
from copas.storage.migrations import migrate_game
from copas.table.record import GameRecord
from copas.table.result import GameResult
from copas.table.shared_record import SharedRecord

GAME_FORMAT = FileFormat(
    3, 16_000_000, if_damaged="game-damaged", if_newer="game-newer", migrate=migrate_game
)
SHARED_GAME_FORMAT = FileFormat(3, 16_000_000, if_damaged="game-damaged", if_newer="game-newer")
RESULTS_INDEX_FORMAT = FileFormat(2, 16_000_000)


def encode_game(record: GameRecord, result: GameResult | None = None) -> bytes:
    from copas.storage.schemas import StoredGame

    return GAME_FORMAT.encode_json(StoredGame.from_record(record, result), indented=True)


def decode_game(data: bytes) -> tuple[GameRecord, GameResult | None]:
    """Decodes a game against computers. `Replay` checks later that its moves are legal."""
    from copas.storage.schemas import StoredGame

    game = GAME_FORMAT.parse_json(data, StoredGame)
    return game.to_record(), game.result.to_result() if game.result else None


def encode_shared(record: SharedRecord, result: GameResult | None = None) -> bytes:
    from copas.storage.schemas import StoredSharedGame

    game = StoredSharedGame.from_record(record, result)
    return SHARED_GAME_FORMAT.encode_json(game, indented=True)


def decode_shared(game_id: str, data: bytes) -> SharedRecord:
    """Decodes a game with friends. `game_id` is the file's name, which overrides the stored ID."""
    from copas.storage.schemas import StoredSharedGame

    return SHARED_GAME_FORMAT.parse_json(data, StoredSharedGame).to_record(game_id)


def decode_shared_result(data: bytes) -> GameResult | None:
    """Decodes only the result, which is far quicker than checking the game's events."""
    from copas.storage.schemas import StoredSharedGame

    return SHARED_GAME_FORMAT.parse_json(data, StoredSharedGame).to_result()


def encode_results(results: Sequence[GameResult]) -> bytes:
    from copas.storage.schemas import StoredResultsIndex

    return RESULTS_INDEX_FORMAT.encode_json(StoredResultsIndex.from_results(results))


def decode_results(data: bytes) -> list[GameResult]:
    from copas.storage.schemas import StoredResultsIndex

    return RESULTS_INDEX_FORMAT.parse_json(data, StoredResultsIndex).to_results()
