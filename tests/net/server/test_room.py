"""Tests spectators, latecomers, stand-ins, ownership and removals, at a room in memory."""

import json
import time
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from copas import Game, Rules
from copas.net import limits
from copas.net.messages import (
    Admit,
    AskSeat,
    Change,
    Decline,
    GiveSeat,
    HandOver,
    Move,
    Remove,
    Role,
    StandIn,
    Start,
    encode,
)
from copas.net.server import connection_tracker, room, seating
from copas.net.server.journal import decode_table
from copas.rules.events import CardsPassed, CardsReceived, HandDealt
from copas.table.event_lines import format_event
from copas.table.moves import replay_moves
from tests.net.in_memory import SETUP, InMemoryNetwork


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.monotonic())
    monkeypatch.setattr(connection_tracker, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def table(clock):
    network = InMemoryNetwork()
    return network, network.join("Ana"), network.join("Bob")


@pytest.fixture
def game(table):
    network, ana, _ = table
    network.ask(ana, Start())
    network.play(until=lambda: len(ana.view.tricks) >= 3)
    return table


def join_and_ask_for_seat(network, name, token=None):
    network.ask(client := network.join(name, token), AskSeat())
    return client


def leave(network, client):
    client.session.give_up_seat()
    network.settle()


def drop(network, client):
    client.is_down = True
    client.cut()
    network.settle()


def sweep(network, clock, seconds):
    clock.now += seconds
    network.room.sweep()
    network.settle()


def restart(network):
    """Replaces the room with one that is read back from its file, as a restart does."""
    state = decode_table(encode(network.room.state) + b"\n")
    network.room.close()
    network.bot_jobs.clear()
    network.room = room.Room(state, lambda *job: network.bot_jobs.append(job))
    network.room.open()
    for client in network.clients:
        client.room = network.room
        if client.socket and not client.session.is_over:
            client.cut()
    network.settle()


def test_a_spectator_follows_the_game_to_its_end_and_cannot_move(game):
    network, ana, _ = game
    dan = network.join("Dan")
    assert (dan.own_member.role, dan.view.hand, dan.view.plays) == (
        Role.SPECTATOR,
        (),
        ana.view.plays,
    )
    dan.send(Move(ana.session.state.match.id, 0, ["2C"]))
    network.play(until=lambda: ana.view.over)
    assert (dan.view.scores, dan.view.winners) == (ana.view.scores, ana.view.winners)
    assert dan.told[0] == "out-of-turn"


def test_a_latecomer_plays_a_computers_cards_once_it_is_allowed(game):
    network, ana, bob = game
    dan = network.join("Dan")
    network.ask(ana, GiveSeat(dan.own_member.id, 2))  # Nobody is seated unasked.
    network.ask(dan, AskSeat())
    network.ask(bob, GiveSeat(dan.own_member.id, 2))
    network.ask(ana, GiveSeat(dan.own_member.id, 1))
    assert (ana.told, bob.told) == (["seat-not-open"] * 2, ["not-opener"])
    assert (dan.own_member.open_seats, dan.view.hand) == ([2, 3], ())
    network.ask(ana, GiveSeat(dan.own_member.id, 3))
    restart(network)
    assert (dan.view.seat, bob.session.seat.match.chairs[3].name) == (3, "Dan")
    cards = len(dan.view.hand)
    network.play(until=lambda: ana.view.over)
    assert len(dan.session.seat.decisions(1)) == cards > 0


@pytest.mark.parametrize("has_same_token", [True, False])
def test_whoever_left_a_seat_is_offered_no_other(game, has_same_token):
    network, ana, bob = game
    leave(network, bob)
    again = join_and_ask_for_seat(network, "Bob", has_same_token and bob.session.hello.token)
    assert (again.own_member.name, again.own_member.open_seats) == (
        "Bob" if has_same_token else "Bob 2",
        [1],
    )
    network.ask(ana, GiveSeat(again.own_member.id, 2))
    assert (ana.told, again.view.hand) == (["seat-not-open"], ())


def test_whoever_finds_their_old_seat_taken_waits_for_the_next_game(game):
    network, ana, bob = game
    leave(network, bob)
    network.ask(ana, GiveSeat(join_and_ask_for_seat(network, "Dan").own_member.id, 1))
    restart(network)
    again = join_and_ask_for_seat(network, "Bob", bob.session.hello.token)
    assert (again.own_member.role, again.own_member.open_seats) == (Role.WAITING, [])


def test_those_who_asked_play_the_next_game_and_the_others_watch_it(game):
    network, ana, _ = game
    quiet, first, second, third = (
        network.join("Q"),
        *(join_and_ask_for_seat(network, name) for name in "DEF"),
    )
    network.ask(ana, Decline(first.own_member.id))
    network.ask(first, AskSeat())  # A no holds for the game.
    assert first.own_member.role is Role.WAITING
    network.play(until=lambda: ana.view.over)
    network.ask(ana, Start())
    assert [len(each.view.hand) for each in (quiet, first, second, third)] == [0, 13, 13, 0]
    assert not (quiet.view.over or third.view.over)


def test_spectators_are_limited_and_one_who_has_gone_makes_room(game, clock):
    network, ana, bob = game
    watching = [network.join(f"S{n}") for n in range(limits.MAX_SPECTATORS)]
    assert (network.join("Late").told, ana.told) == (["end: full"], ["Knock"])
    drop(network, watching[0])
    drop(network, bob)
    sweep(network, clock, limits.ABSENCE_TIMEOUT)
    assert network.join("Late").own_member.role is Role.SPECTATOR
    assert ana.session.state.member(2).is_player


def test_a_full_waiting_room_seats_a_spectator_when_a_player_leaves(table):
    network, _, bob = table
    *_, fifth = (network.join(name) for name in "CDE")
    assert fifth.own_member.role is Role.WAITING
    leave(network, bob)
    assert fifth.own_member.is_player


def test_a_spectator_neither_owns_the_table_nor_seats_a_stand_in_while_anyone_plays(game):
    network, ana, bob = game
    dan, eva = network.join("Dan"), join_and_ask_for_seat(network, "Eva")
    network.ask(ana, GiveSeat(eva.own_member.id, 2))
    network.ask(ana, HandOver(dan.own_member.id))
    assert ana.told == ["cannot-lead"]
    leave(network, ana)
    leave(network, bob)
    assert eva.session.state.is_owner
    drop(network, eva)
    network.ask(dan, StandIn(eva.own_member.id))
    assert dan.told == ["not-opener"]


def test_ownership_is_handed_over_only_to_a_connected_player(game):
    network, ana, bob = game
    drop(network, bob)
    network.ask(ana, HandOver(2))
    bob.is_down = False
    network.settle()
    network.ask(ana, HandOver(2))
    restart(network)
    network.ask(ana, Remove(2))
    assert (bob.session.state.is_owner, ana.told) == (True, ["cannot-lead", "not-opener"])


def test_a_computer_sits_in_only_after_the_chosen_wait(game, clock):
    network, ana, bob = game

    def has_stand_in():
        return ana.session.state.member(2).stand_in

    drop(network, bob)
    sweep(network, clock, 3600)
    assert not has_stand_in()
    bob.is_down = False
    network.ask(ana, Change(replace(SETUP, stand_in_after=30)))
    sweep(network, clock, 3600)  # Thinking is not absence.
    drop(network, bob)
    sweep(network, clock, 29)
    assert not has_stand_in()
    sweep(network, clock, 2)
    assert has_stand_in()
    bob.is_down = False
    network.settle()
    assert not has_stand_in()


def test_the_wait_counts_only_while_a_player_is_kept_waiting(game, clock):
    network, ana, bob = game
    network.ask(ana, Change(replace(SETUP, stand_in_after=30)))
    network.join("Dan")
    drop(network, ana)
    drop(network, bob)
    sweep(network, clock, 3600)
    ana.is_down = False
    network.settle()
    sweep(network, clock, 29)
    assert not any(person.stand_in for person in network.room.state.people)


def test_after_a_removal_a_stranger_hears_nothing_until_let_in(game):
    network, ana, bob = game
    friend = network.join("Dan")
    network.ask(ana, Remove(2))
    leave(network, friend)
    restart(network)
    assert network.join("Bob", bob.session.hello.token).told == ["end: removed"]
    friend = network.join("Dan", friend.session.hello.token)
    disguised, eva = network.join("Zed"), network.join("Eva")
    network.play(until=lambda: len(ana.view.tricks) > 5)
    assert [json.loads(frame)["type"] for frame in disguised.frames] == ["hold"]
    assert friend.session.state.callers == []
    first, second = ana.session.state.callers
    network.ask(ana, Decline(first.id))
    network.ask(ana, Admit(second.id))
    assert (disguised.told[-1], eva.view.plays) == ("end: not-admitted", ana.view.plays)


def test_callers_are_limited_and_none_takes_an_empty_table(table):
    network, ana, _ = table
    network.ask(ana, Remove(2))
    callers = [network.join(f"C{n}") for n in range(limits.MAX_CALLERS + 1)]
    assert callers[-1].told == ["end: too-many-callers"]
    callers[0].cut()
    network.settle()
    assert [each.name for each in ana.session.state.callers] == ["C1", "C2"]
    network.ask(ana, Admit(0))
    assert ana.session.state.callers
    ana.session.give_up_seat()
    network.settle()
    restart(network)
    assert callers[1].told == ["Hold", "end: not-admitted"]
    assert network.join("Zed").told == ["end: nobody-to-ask"]
    assert network.join("Ana", ana.session.hello.token).session.state.is_owner


def all_events(state):
    game = Game(state.match.rules, int(state.seed))
    events = game.opening_events
    for *_, caused in replay_moves(game, state.moves):
        events += caused
    return events


@pytest.mark.parametrize("seed", range(12))
def test_no_token_is_sent_a_hidden_card_but_those_of_the_one_seat_it_was_given(seed, monkeypatch):
    """People join, ask, leave, drop and return at random, and the owner offers them every seat."""
    random, network = Random(seed), InMemoryNetwork()
    monkeypatch.setattr(seating.secrets, "randbits", random.getrandbits)
    ana, tokens = network.join("Ana"), [f"{n:032x}" for n in range(1, 6)]
    rules = Rules(random.choice((3, 4, 5, 6)), limit=30, no_passing=seed % 4 == 0)
    network.ask(ana, Change(replace(SETUP, rules=rules)))
    network.join("P0", tokens[0])
    network.ask(ana, Start())
    given = {ana.session.hello.token: {0}, tokens[0]: {1}} | {each: set() for each in tokens[1:]}
    while not ana.view.over:
        guests = [c for c in network.clients[1:] if c.session.is_connected]
        roll, guest = random.random(), random.choice(guests or [None])
        if roll < 0.08 or not guest:
            network.join(f"P{len(network.clients)}", random.choice(tokens))
        elif roll < 0.4:
            network.ask(guest, AskSeat())
            for seat in random.sample(range(rules.players), rules.players):
                network.ask(ana, GiveSeat(guest.own_member.id, seat))
                if ana.session.state.match.chairs[seat].person == guest.own_member.id:
                    given[guest.session.hello.token].add(seat)
        elif roll < 0.48:
            leave(network, guest)
        elif roll < 0.53:
            guest.cut()
        elif roll < 0.55:
            restart(network)
        else:
            for client in (ana, *guests):
                client.move()
        network.settle()

    events, private = all_events(network.room.state.game), HandDealt | CardsPassed | CardsReceived
    assert all(len(seats) <= 1 for seats in given.values())
    assert sum(map(len, given.values())) > 2, "no seat changed hands"
    for client in network.clients:
        seats = given[client.session.hello.token]
        allowed = {format_event(e) for e in events if not isinstance(e, private) or e.seat in seats}
        for frame in map(json.loads, client.frames):
            assert set(frame.pop("events", None) or ()) <= allowed
            rest = json.dumps(frame)
            assert network.room.state.game.seed not in rest
            assert not any(str(card) in rest for card in rules.cards)
        if client.view:  # And a public line never comes before its time.
            seen = [event for event in events if event.visible_to(client.view.seat)]
            assert client.session.seat.events == seen[: len(client.session.seat.events)]
