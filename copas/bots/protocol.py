"""Answers the requests of `copas bot`: one line of JSON in, and one line of JSON out.

docs/library.md describes the protocol. A request is checked by replaying its round, so that a bot
is never shown an impossible position.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from copas.bots.levels import choose
from copas.rules.cards import Card
from copas.rules.errors import ImpossibleRules
from copas.rules.events import CardPlayed, Event
from copas.rules.variant import CARDS_PASSED, Rules
from copas.rules.view import View, next_event

MAX_REQUEST_BYTES = 65_536
_LAST_FIELD = re.compile(r"(\w+)(\[\d+\])*`$")  # As msgspec ends a message: "at `$.plays[0]`".


class _PassRequest(msgspec.Struct, tag_field="ask", tag="pass"):
    rules: Rules
    seat: int
    scores: tuple[int, ...]
    pass_offset: int  # A pass to the right may be written as a negative offset.
    hand: list[str]


class _PlayRequest(_PassRequest, tag="play"):
    plays: list[tuple[int, str]]
    legal: list[str]
    # A position written by hand may leave the pass out, which only tells the bot less.
    gave: list[str] = []
    got: list[str] = []


class BadRequest(ValueError):
    """Raised for a request that is unreadable or impossible.

    `field` names the part of the request at fault, or is "" if the line cannot be read.
    """

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def reply(line: bytes, level: str, seed: int) -> str:
    """Returns the answer to one request, as a line of JSON with no line end."""
    view = read_view(line)
    codes = [str(card) for card in choose(level, view, seed)]
    return json.dumps({"cards": codes} if view.must_pass else {"card": codes[0]})


def read_view(line: bytes) -> View:
    """Returns the view of the seat that a request asks to move."""
    request = _decode(line)
    rules = request.rules
    _require(0 <= request.seat < rules.players, "seat")
    _require(len(request.scores) == rules.players, "scores")
    _require(abs(request.pass_offset) < (1 if rules.no_passing else rules.players), "pass_offset")
    view = View(
        rules=rules,
        seat=request.seat,
        scores=request.scores,
        pass_offset=request.pass_offset % rules.players,
        hand=tuple(sorted(_cards(request.hand, rules, "hand"))),
    )
    if isinstance(request, _PlayRequest):
        return _view_in_play(request, view)
    _require(view.pass_offset != 0, "pass_offset")
    _require(len(view.hand) == rules.hand_size, "hand")
    return replace(view, yet_to_pass=(view.seat,))


def _decode(line: bytes) -> _PassRequest:
    _require(len(line) <= MAX_REQUEST_BYTES, "")
    try:
        # Unknown fields may hold NaN or have a lone surrogate in the name. msgspec reads neither.
        fields = json.loads(
            line.decode("utf-8-sig"),
            object_pairs_hook=lambda pairs: {key: value for key, value in pairs if key.isascii()},
        )
        _require(isinstance(fields, dict), "")
        request: _PassRequest = msgspec.convert(fields, _PassRequest | _PlayRequest)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, ImpossibleRules):
            raise BadRequest(error.__cause__.field) from None
        raise BadRequest(found[1] if (found := _LAST_FIELD.search(str(error))) else "") from None
    except (ValueError, RecursionError):
        raise BadRequest("") from None
    return request


def _view_in_play(request: _PlayRequest, view: View) -> View:
    rules = view.rules
    played = _cards([code for _, code in request.plays], rules, "plays")
    plays = [CardPlayed(seat, card) for (seat, _), card in zip(request.plays, played, strict=True)]
    _require(all(0 <= play.seat < rules.players for play in plays), "plays")
    held = tuple(sorted([*view.hand, *(play.card for play in plays if play.seat == view.seat)]))
    _require(bool(view.hand) and set(view.hand).isdisjoint(played), "hand")
    _require(len(held) == rules.hand_size, "hand")

    gave = tuple(sorted(_cards(request.gave, rules, "gave")))
    got = tuple(sorted(_cards(request.got, rules, "got")))
    sizes = (0, CARDS_PASSED) if view.pass_offset else (0,)
    receiver = (view.seat + view.pass_offset) % rules.players
    _require(len(got) in sizes and set(got).issubset(held), "got")
    _require(len(gave) in sizes and set(gave).isdisjoint(held), "gave")
    _require(all(play.seat == receiver for play in plays if play.card in gave), "gave")

    opener = plays[0].seat if plays else view.seat
    view = _replay(replace(view, hand=held, gave=gave, got=got, turn=opener), plays)
    _require(bool(view.legal_cards), "plays")
    _require(set(_cards(request.legal, rules, "legal")) == set(view.legal_cards), "legal")
    return view


def _replay(view: View, plays: Sequence[CardPlayed]) -> View:
    """Returns the view after these plays. Each must be legal, given its seat's later plays."""
    for index, play in enumerate(plays):
        shown = tuple(later.card for later in plays[index:] if later.seat == play.seat)
        mover = view if play.seat == view.seat else replace(view, seat=play.seat, hand=shown)
        _require(play.card in mover.legal_cards, "plays")
        event: Event | None = play
        while event:
            view = view.after(event)
            event = next_event(view, event)
    return view


def _cards(codes: Sequence[str], rules: Rules, field: str) -> list[Card]:
    try:
        cards = [Card.parse(code) for code in codes]
    except ValueError:
        raise BadRequest(field) from None
    _require(len(set(cards).intersection(rules.cards)) == len(cards), field)
    return cards


def _require(condition: bool, field: str) -> None:
    if not condition:
        raise BadRequest(field)
