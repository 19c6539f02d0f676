"""Tests that matched computers at a shared table follow whoever is in charge as a game starts."""

import pytest
from msgspec.structs import replace

from copas.net.messages import (
    Change,
    Computer,
    HandOver,
    NetError,
    StandIn,
    Start,
    decode_request,
    encode,
)
from copas.net.server.journal import decode_table
from tests.net.in_memory import SETUP, InMemoryNetwork
from tests.ui.friends.friends import SHORT, play
from tests.ui.menus.test_matched_level import put_rating

MATCHED_SETUP = replace(SETUP, computers=[Computer(name, "matched") for name in "VWXYZ"])


def test_everyone_is_told_and_the_next_game_follows_the_new_owner(server, friend):
    put_rating(1450)
    ana = friend("Ana", server.address(), rules=SHORT, level="matched", saves=True)
    ana.hear("Waiting room")
    bob = friend("Bob", server.address())
    bob.hear("Matched computers follow the rating of whoever is in charge.")
    ana.press("enter")
    for each in (ana, bob):
        each.hear("Anna and Bruce matched to rating 1450.")
    ana.session.request(HandOver(bob.session.state.you))
    bob.hear("You are now in charge")
    assert bob.press("i")[0].endswith("matched to rating 1450.")
    play([ana, bob], lambda: ana.view.over and bob.view.over)
    bob.hear("Game over. Rematch")
    [result] = ana.store.results()
    assert (result.level, ana.store.past_game(result.id).record.level) == (
        "matched",
        "matched-1450",
    )
    bob.press("enter")
    for each in (ana, bob):
        each.hear("Anna and Bruce matched, starting gently.")


def test_a_stand_in_is_matched_too_and_the_tables_file_keeps_the_rating():
    network = InMemoryNetwork()
    ana, bob = network.join("Ana"), network.join("Bob")
    network.ask(ana, Change(MATCHED_SETUP))
    network.ask(bob, Start(1700))
    assert bob.told == ["not-opener"]
    ana.session.request(Start(1200))
    network.ask(ana, Start(1210))
    assert ana.told == []
    bob.is_down = True
    bob.cut()
    network.ask(ana, StandIn(bob.own_member.id))
    assert ana.session.seat.levels == ("", *["matched-1200"] * 3)
    stored = decode_table(encode(network.room.state))
    assert {each.level for each in stored.game.computers} == {"matched-1200"}
    assert stored.setup == MATCHED_SETUP


def test_the_rating_is_not_sent_to_a_table_that_does_not_need_it(server, friend):
    put_rating(1450)
    (ana := friend("Ana", server.address(), saves=True)).hear("Waiting room")
    ana.key_down("enter")
    assert ana.session.unconfirmed == [Start(None)]


@pytest.mark.parametrize(
    "frame",
    [
        *(f'{{"type":"start","rating":{bad}}}' for bad in ("-1", "10000", "1.5", '"1"', "true")),
        *(
            encode(Change(MATCHED_SETUP)).replace(b"matched", bad)
            for bad in (b"matched-1450", b"matched-", b"hard-1")
        ),
    ],
    ids=range(8),
)
def test_a_bad_rating_or_a_rating_in_the_settings_is_malformed(frame):
    assert decode_request('{"type":"start","rating":9999}') == Start(9999)
    with pytest.raises(NetError, match="malformed"):
        decode_request(frame)
