"""Tests how `copas bot` reads requests, and which it refuses."""

import json
from dataclasses import replace

import pytest

from copas import Game, Rules
from copas.bots.levels import LEVELS
from copas.bots.protocol import MAX_REQUEST_BYTES, BadRequest, read_view, reply
from tests.bots.situations import moves
from tests.rules.positions import cards, each_table
from tools.bench.arena_player import request_for


def codes(text):
    return [str(card) for card in cards(text)]


PASS = {
    "ask": "pass",
    "rules": {"players": 4, "limit": 100, "jack_of_diamonds": False, "deck": "standard"},
    "seat": 0,
    "scores": [0, 0, 0, 0],
    "pass_offset": 1,
    "hand": codes("2C 5C 7C 9C 3D 6D 8D QS-AS 2H 4H 7H"),
}
PLAY = PASS | {
    "ask": "play",
    "hand": codes("5C 3D-8D 2S-4S 2H-4H"),
    "gave": codes("QS-AS"),
    "got": codes("2S-4S"),
    "plays": [[3, "2C"]],
    "legal": ["5C"],
}


def answer(request, level="normal"):
    return json.loads(reply(json.dumps(request).encode(), level, seed=0))


def without(request, *fields):
    return {field: value for field, value in request.items() if field not in fields}


def test_a_pass_request_gets_three_cards():
    assert answer(PASS) == {"cards": ["QS", "KS", "AS"]}


def test_a_pass_request_may_hold_anything_under_the_fields_of_a_play():
    assert answer(PASS | dict.fromkeys(("plays", "legal", "gave", "got"))) == answer(PASS)


def test_a_play_request_gets_one_card():
    assert answer(PLAY) == {"card": "5C"}


@pytest.mark.usefixtures("light_search")
@pytest.mark.parametrize("level", [*LEVELS, "matched-1450"])
def test_a_request_gets_the_move_that_the_level_makes_in_a_game(level):
    for view, chosen in moves(Game(seed=3), [level, "easy"] * 2):
        if view.seat % 2 == 0:
            move = list(map(str, chosen))
            expected = {"cards": move} if view.must_pass else {"card": move[0]}
            assert answer(request_for(view), level) == expected


@each_table
def test_a_request_is_read_as_the_view_that_it_was_written_from(players, deck):
    for house_rule in ("jack_of_diamonds", "queen_breaks_hearts", "no_passing"):
        game = Game(Rules(players=players, deck=deck, **{house_rule: True}), seed=3)
        for view, _ in moves(game, ["easy"] * players):
            read = read_view(json.dumps(request_for(view)).encode())
            assert read.must_pass == view.must_pass
            assert replace(read, round_number=1, yet_to_pass=view.yet_to_pass) == view


@pytest.mark.parametrize(
    "written",
    [
        pytest.param(PLAY | {"hand": PLAY["hand"][::-1]}, id="unsorted hand"),
        pytest.param(PLAY | {"legal": ["5c"]}, id="lower case"),
        pytest.param(PLAY | {"rules": {"players": 4}}, id="default rules left out"),
        pytest.param(PLAY | {"comment": "mine"}, id="an extra field"),
        pytest.param(PLAY | {"x": [float("nan"), "\ud800"], "\ud800": 1}, id="loose JSON"),
        pytest.param(PLAY | {"rules": {"players": 4, "ours": None}}, id="an extra rule"),
        pytest.param(PLAY | {"scores": [0, 0, 0, 10**30]}, id="a huge score"),
        pytest.param(PLAY | {"scores": [-36, 0, 99, 120]}, id="any scores"),
        pytest.param(PLAY | {"pass_offset": -1}, id="a pass to the right as -1"),
        pytest.param(PLAY | {"gave": [], "got": []}, id="the pass not told"),
        pytest.param(without(PLAY, "gave", "got") | {"pass_offset": 0}, id="no pass"),
    ],
)
def test_a_request_written_by_hand_is_accepted(written):
    assert answer(written) == {"card": "5C"}


def test_a_line_from_a_windows_shell_is_accepted():
    line = (json.dumps(PLAY) + "\r\n").encode("utf-8-sig")
    assert reply(line, "normal", seed=0) == '{"card": "5C"}'


@pytest.mark.parametrize(
    "line",
    [b"", b"{", b"[]", b"null", b"\xff", b"[" * 50_000, b"{}" + b" " * MAX_REQUEST_BYTES],
    ids=["empty", "cut short", "a list", "null", "not UTF-8", "too deep", "too long"],
)
def test_a_line_that_cannot_be_read_is_refused(line):
    with pytest.raises(BadRequest) as refusal:
        reply(line, "normal", seed=0)
    assert refusal.value.field == ""


@pytest.mark.parametrize(
    ("written", "field"),
    [
        (PASS | {"ask": "bid"}, "ask"),
        (PASS | {"rules": {"players": 7}}, "players"),
        (PASS | {"rules": {"players": 4.0}}, "players"),
        (PASS | {"rules": {"no_sun": 1}}, "no_sun"),
        (PASS | {"rules": {"limit": 0}}, "limit"),
        (without(PASS, "ask"), "ask"),
        (PASS | {"rules": {"deck": "jokers"}}, "deck"),
        (PASS | {"seat": 4}, "seat"),
        (PASS | {"scores": [0, 0, 0]}, "scores"),
        (PASS | {"pass_offset": 0}, "pass_offset"),
        (PASS | {"pass_offset": 4}, "pass_offset"),
        (PASS | {"hand": PASS["hand"][1:]}, "hand"),
        (PASS | {"hand": ["5C", *PASS["hand"][1:]]}, "hand"),
        (PASS | {"hand": ["0C", *PASS["hand"][1:]]}, "hand"),
        (PLAY | {"gave": codes("2H-4H")}, "gave"),
        (PLAY | {"got": codes("QH-AH")}, "got"),
        (PLAY | {"plays": [[3, "3C"]]}, "plays"),
        (PLAY | {"plays": [[2, "2C"]]}, "plays"),
        (PLAY | {"legal": ["3D"]}, "legal"),
        (without(PLAY, "legal"), "legal"),
    ],
)
def test_an_impossible_request_is_refused_with_the_field_at_fault(written, field):
    with pytest.raises(BadRequest) as refusal:
        answer(written)
    assert refusal.value.field == field


@pytest.mark.parametrize("field", PLAY)
@pytest.mark.parametrize("value", [None, True, 1.5, "x", [None], [[]], [[{}, {}]]], ids=repr)
def test_a_field_of_the_wrong_type_is_refused(field, value):
    with pytest.raises(BadRequest) as refusal:
        answer(PLAY | {field: value})
    assert refusal.value.field == field
