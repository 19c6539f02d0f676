"""The arena protocol: one JSON request in, one JSON reply out."""

import json
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from copas.bots.levels import choose
from copas.rules.cards import Card
from copas.rules.errors import ImpossibleRules
from copas.rules.tricks import Play, Trick, breaks_hearts, forbidden_cards, winning_play
from copas.rules.variant import CARDS_PASSED, Rules
from copas.rules.view import View

MAX_REQUEST_BYTES = 65_536

Request = dict[str, Any]


class BadRequest(ValueError):
    """`field` names the part of the request at fault, or is "" if the line cannot be read."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def reply(line: bytes, level: str, seed: int) -> str:
    """The answer to one request, as a line of JSON with no line end."""
    view = read_view(line)
    codes = [str(card) for card in choose(level, view, seed)]
    return json.dumps({"cards": codes} if view.must_pass else {"card": codes[0]})


def read_view(line: bytes) -> View:
    """The view of the seat that a request asks to move."""
    request = _json_object(line)
    _require(request.get("ask") in ("pass", "play"), "ask")
    rules = _rules(request)
    view = View(
        rules=rules,
        seat=_seat(request.get("seat"), rules, "seat"),
        scores=_scores(request, rules),
        pass_offset=_pass_offset(request, rules),
        hand=_cards(request, rules, "hand"),
    )
    _require(not (view.pass_offset and rules.no_passing), "pass_offset")
    if request["ask"] == "play":
        return _view_in_play(request, view)
    _require(view.pass_offset != 0, "pass_offset")
    _require(len(view.hand) == rules.hand_size, "hand")
    return replace(view, yet_to_pass=(view.seat,))


def _view_in_play(request: Request, view: View) -> View:
    rules = view.rules
    plays = _plays(request, rules)
    played = [card for _, card in plays]
    own = [card for seat, card in plays if seat == view.seat]
    _require(bool(view.hand) and not any(card in played for card in view.hand), "hand")
    _require(len(view.hand) + len(own) == rules.hand_size, "hand")
    held = tuple(sorted([*view.hand, *own]))

    # A position written by hand may leave the pass out, which only tells the bot less.
    gave, got = (_cards({field: []} | request, rules, field) for field in ("gave", "got"))
    sizes = (0, CARDS_PASSED) if view.pass_offset else (0,)
    receiver = (view.seat + view.pass_offset) % rules.players
    _require(len(got) in sizes and all(card in held for card in got), "got")
    _require(len(gave) in sizes and not any(card in held for card in gave), "gave")
    _require(all(seat == receiver for seat, card in plays if card in gave), "gave")

    view = _replayed(replace(view, hand=held, gave=gave, got=got), plays)
    _require(view.turn == view.seat and bool(view.legal_cards), "plays")
    _require(_cards(request, rules, "legal") == view.legal_cards, "legal")
    return view


def _replayed(view: View, plays: Sequence[Play]) -> View:
    """The view after these plays, each checked against what its seat is known to have held."""
    rules = view.rules
    turn = plays[0].seat if plays else view.seat
    trick: list[Play] = []
    tricks: list[Trick] = []
    broken = False
    known: list[list[Card]] = [[] for _ in range(rules.players)]
    for seat, card in plays:
        known[seat].append(card)
    known[view.seat] = list(view.hand)
    for play in plays:
        barred = forbidden_cards(
            rules, known[play.seat], trick, first_trick=not tricks, hearts_broken=broken
        )
        _require(play.seat == turn and play.card not in barred, "plays")
        known[play.seat].remove(play.card)
        broken = broken or breaks_hearts(rules, play.card)
        trick.append(play)
        turn = (turn + 1) % rules.players
        if len(trick) == rules.players:
            turn = winning_play(trick).seat
            tricks.append(Trick(tuple(trick), turn))
            trick = []
    hand = tuple(known[view.seat])
    return replace(
        view, hand=hand, turn=turn, trick=tuple(trick), tricks=tuple(tricks), hearts_broken=broken
    )


def _require(condition: bool, field: str) -> None:
    if not condition:
        raise BadRequest(field)


def _json_object(line: bytes) -> Request:
    _require(len(line) <= MAX_REQUEST_BYTES, "")
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise BadRequest("") from None
    if not isinstance(request, dict):
        raise BadRequest("")
    return request


def _rules(request: Request) -> Rules:
    given = request.get("rules")
    if not isinstance(given, dict):
        raise BadRequest("rules")
    try:
        return Rules(**{f.name: given[f.name] for f in fields(Rules) if f.name in given})
    except (ImpossibleRules, RecursionError):
        raise BadRequest("rules") from None


def _list(request: Request, field: str) -> list[Any]:
    items = request.get(field)
    if not isinstance(items, list):
        raise BadRequest(field)
    return items


def _seat(number: object, rules: Rules, field: str) -> int:
    if type(number) is not int or not 0 <= number < rules.players:
        raise BadRequest(field)
    return number


def _pass_offset(request: Request, rules: Rules) -> int:
    """A pass to the right may be written as a negative offset."""
    offset = request.get("pass_offset")
    if type(offset) is not int or abs(offset) >= rules.players:
        raise BadRequest("pass_offset")
    return offset % rules.players


def _scores(request: Request, rules: Rules) -> tuple[int, ...]:
    scores = _list(request, "scores")
    _require([type(score) for score in scores] == [int] * rules.players, "scores")
    return tuple(scores)


def _distinct_cards(codes: Sequence[Any], rules: Rules, field: str) -> list[Card]:
    _require(all(isinstance(code, str) for code in codes), field)
    try:
        cards = [Card.parse(code) for code in codes]
    except ValueError:
        raise BadRequest(field) from None
    _require(len(set(cards).intersection(rules.cards)) == len(cards), field)
    return cards


def _cards(request: Request, rules: Rules, field: str) -> tuple[Card, ...]:
    return tuple(sorted(_distinct_cards(_list(request, field), rules, field)))


def _plays(request: Request, rules: Rules) -> list[Play]:
    pairs = _list(request, "plays")
    _require(all(isinstance(p, list) and len(p) == len(Play._fields) for p in pairs), "plays")
    seats = [_seat(seat, rules, "plays") for seat, _ in pairs]
    return list(map(Play, seats, _distinct_cards([code for _, code in pairs], rules, "plays")))
