"""A kept game as JSON, and back. docs/formats.md describes it."""

import json
import re
from dataclasses import asdict
from typing import Any, TypeVar

from copas.bots.levels import LEVELS
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED, PLAYER_COUNTS, Rules
from copas.table.record import Record, Result
from copas.text_files import decode

T = TypeVar("T")

VERSION = 1
MAX_BYTES = 16_000_000
MAX_NESTING = 8
ID = re.compile(r"[\w ()-]{1,80}")
_LATEST_TIME = 32_000_000_000  # About the year 3000, past which Windows has no calendar.
_RESULT_TYPES = tuple(Result.__annotations__.values())
_NOT_BRACKETS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)


class NewerFormat(Exception):
    """Written by a later release."""


def encode_game(record: Record, result: Result | None = None) -> bytes:
    document = {
        "version": VERSION,
        "id": record.id,
        "started": record.started,
        "rules": asdict(record.rules),
        "seed": str(record.seed),
        "names": record.names,
        "levels": record.levels,
        "moves": ",".join(record.moves),
        "heard": record.heard,
        "marks": [str(card) for card in record.marks],
        "cursor": record.cursor and str(record.cursor),
        "helped": record.helped,
        "result": result and result._asdict(),
    }
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def decode_game(data: bytes) -> tuple[Record, Result | None]:
    """Raises ValueError or NewerFormat. Whether the moves are legal is for a replay to find."""
    try:
        document = document_in(data)
        rules, moves = Rules(**document["rules"]), _a(str, document["moves"])
        names, levels = (
            tuple(_a(str, each) for each in _a(list, document[key])) for key in ("names", "levels")
        )
        record = Record(
            id=_a(str, document["id"]),
            started=_a(int, document["started"]),
            rules=rules,
            seed=int(_a(str, document["seed"])),
            names=names,
            levels=levels,
            moves=tuple(moves.split(",")) if moves else (),
            heard=_a(int, document["heard"]),
            marks=tuple(Card.parse(code) for code in _a(list, document["marks"])),
            cursor=None if document["cursor"] is None else Card.parse(document["cursor"]),
            helped=_a(bool, document.get("helped", False)),
        )
        result = None if document["result"] is None else _checked(Result(**document["result"]))
    except (TypeError, LookupError) as error:
        raise ValueError from error
    is_sound = (
        ID.fullmatch(record.id)
        and 0 <= record.started < _LATEST_TIME
        and len(names) == len(levels) == rules.players - 1
        and all(name and name.isprintable() for name in names)
        and set(levels) <= set(LEVELS)
        and record.heard >= 0
        and len(record.marks) <= CARDS_PASSED
    )
    if not is_sound:
        raise ValueError
    return record, result


def encode_results(results: list[Result]) -> bytes:
    # By column, which reads several times faster than by game.
    columns = {name: [result[at] for result in results] for at, name in enumerate(Result._fields)}
    return json.dumps({"version": VERSION} | columns, separators=(",", ":")).encode()


def decode_results(data: bytes) -> list[Result]:
    try:
        document = document_in(data, check_nesting=data.count(b"[") + data.count(b"{") > 20)
        document.setdefault("helped", [False] * len(document["id"]))
        columns = [_a(list, document[name]) for name in Result._fields]
    except (TypeError, LookupError) as error:
        raise ValueError from error
    _check_columns(columns)
    return list(map(Result._make, zip(*columns, strict=True)))


def document_in(
    data: bytes, newest: int = VERSION, *, check_nesting: bool = True
) -> dict[str, Any]:
    text, depth = decode(data), 0
    for bracket in _NOT_BRACKETS.sub("", text) if check_nesting else "":
        depth += 1 if bracket in "[{" else -1
        if not 0 <= depth <= MAX_NESTING:
            raise ValueError
    document = _a(dict, json.loads(text))
    version = _a(int, document["version"])
    if version > newest:
        raise NewerFormat
    if version < 1:
        raise ValueError
    return document


def _checked(result: Result) -> Result:
    _check_columns([[value] for value in result])
    return result


def _check_columns(columns: list[list[Any]]) -> None:
    for column, kind in zip(columns, _RESULT_TYPES, strict=True):
        if set(map(type, column)) - {kind}:
            raise ValueError
        if kind is int and max(map(abs, column), default=0) >= _LATEST_TIME:
            raise ValueError
    _, finished, players, levels, rounds, *_ = columns
    if min(finished, default=0) < 0 or min(rounds, default=1) < 1:
        raise ValueError
    if set(players) - set(PLAYER_COUNTS) or set(levels) - {*LEVELS, "mixed"}:
        raise ValueError


def _a(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError
    return value
