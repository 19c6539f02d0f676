"""A kept game with friends as JSON, and back. docs/formats.md describes it."""

import json
from dataclasses import asdict, fields

from copas.rules.events import Event, GameOver
from copas.rules.view import View
from copas.storage.file_format import FileFormat
from copas.storage.game_format import read_result, written_moments
from copas.table.event_lines import format_event, parse_event
from copas.table.record import GameResult
from copas.table.shared_record import SharedRecord

SHARED_GAME_FORMAT = FileFormat(2, 16_000_000, if_damaged="game-damaged", if_newer="game-newer")


def encode_shared(record: SharedRecord, result: GameResult | None = None) -> bytes:
    document = {
        "version": SHARED_GAME_FORMAT.version,
        **vars(record),  # Those below are stored in another form.
        "rules": asdict(record.rules),
        "own_moves": ",".join(sorted(record.own_moves)),
        "events": ",".join(map(format_event, record.events)),
        "helped_moves": written_moments(record.helped_moves),
        "result": result and result._asdict(),
    }
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def decode_shared(game_id: str, data: bytes) -> SharedRecord:
    """Raises NewerFormat, or ValueError, as for events that are not those of a whole game."""
    from copas.storage.schemas import StoredSharedGame

    game = SHARED_GAME_FORMAT.parse_json(data, StoredSharedGame)
    view, happened = View.before_deal(game.rules, game.seat), list[Event]()
    for line in game.events.split(",") if game.events or game.result else ():
        happened.append(parse_event(line, view, happened[-1] if happened else None))
        view = view.after(happened[-1])
    if happened and not isinstance(happened[-1], GameOver):
        raise ValueError("the game has no end")
    values = {field.name: getattr(game, field.name) for field in fields(SharedRecord)}
    own_moves = frozenset(filter(None, game.own_moves.split(",")))
    values |= {"id": game_id, "own_moves": own_moves, "events": tuple(happened)}
    return SharedRecord(**values)


def decode_shared_result(data: bytes) -> GameResult | None:
    """Without following the events, which takes far longer."""
    from copas.storage.schemas import StoredSharedGame

    return read_result(SHARED_GAME_FORMAT.parse_json(data, StoredSharedGame).result)
