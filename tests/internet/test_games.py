"""Tests whole games between real processes in three homes, on lines that delay and lose packets."""

import pytest

from testkit.internet.network import Nat, open_internet
from testkit.internet.players import (
    THREE_PEOPLE,
    PlayerProcess,
    finish_trick,
    play_to_the_end,
    play_trick,
    play_until_direct,
    start_shared_game,
    start_trick,
)
from testkit.waiting import STEP_TIMEOUT
from tools.release.public_relays import failed_relays

CARDS_IN_A_ROUND = 51


@pytest.fixture
def internet():
    with open_internet(delay=0.03, loss=0.03) as internet:
        yield internet


def sit_down(internet, *nats):
    players = start_shared_game(
        internet, [internet.computer(nat) for nat in nats], *THREE_PEOPLE, "--limit", 1
    )
    play_trick(players)
    return players


def play_through_a_cut(players, line, listener, news):
    """Plays a trick across an outage, which lasts until the listener has been told of it."""
    since = line.cut()
    goal = start_trick(players)
    listener.hear(news, since)
    line.restore()
    finish_trick(players, goal)


def check_the_end(players):
    """Finishes the game, checks that everyone heard each card once, and has the host quit."""
    host, *guests = players
    play_to_the_end(players)
    plays = host.plays()
    assert len(plays) == len({card for _, card in plays}) == CARDS_IN_A_ROUND
    assert [guest.plays() for guest in guests] == [plays, plays]
    assert not any("using your table's words" in text for _, text in host.printed)
    host.process.stdin.close()
    assert host.process.wait(STEP_TIMEOUT) == 0
    for guest in guests:
        guest.hear("has shut the table")


def test_a_game_by_relay_outlives_a_guests_cut_and_the_relay_in_use(internet):
    players = ana, bia, _ = sit_down(internet, Nat.CARRIER, Nat.CARRIER, Nat.HOME)
    play_through_a_cut(players, bia.computer.uplink, ana, "Bia is disconnected")
    ana.hear("Bia is back")
    before = [relay.packets() for relay in internet.relays]
    play_trick(players)
    carried = {r: r.packets() - count for r, count in zip(internet.relays, before, strict=True)}
    max(carried, key=carried.get).power_off()
    check_the_end(players)
    assert not bia.computer.has_direct_path()


def test_a_game_outlives_its_hosts_cut_move_to_another_network_and_kill(internet):
    players = ana, bia, caio = sit_down(internet, Nat.HOME, Nat.CARRIER, Nat.HOME)
    play_through_a_cut(players, ana.computer.uplink, bia, "Connection lost")
    ana.computer.change_network(Nat.CARRIER)
    play_trick(players)
    ana.process.kill()
    ana.process.wait()
    ana = PlayerProcess(internet, internet.computer(), "Ana", "--invite")
    ana.hear("Round 1")
    check_the_end([ana, bia, caio])


def test_a_game_on_direct_paths_outlives_every_relay(internet):
    players = sit_down(internet, Nat.NONE, Nat.CARRIER, Nat.HOME)
    play_until_direct(players)
    for relay in internet.relays:
        relay.power_off()
    check_the_end(players)


def test_the_check_for_the_public_relays_tells_a_working_relay_from_a_dead_one(internet):
    internet.relays[1].power_off()
    urls = [relay.url for relay in internet.relays]
    assert failed_relays(urls, internet.computer()) == urls[1:]
