"""Tests watching, taking a computer's seat, and being let in, through the keys."""

import re
from string import ascii_lowercase, digits
from time import monotonic
from types import SimpleNamespace

import pytest

from copas import Rules
from copas.net import limits, messages
from copas.net.server import connection_tracker
from copas.rules.events import RoundScored
from copas.ui.friends.presence_announcer import SAY_ABSENT_AFTER
from tests.ui.friends.friends import cards_heard, drop, hosted_pair, link_heard, play


@pytest.fixture
def watched(server, playing, friend):
    def start(lang="en", **chosen):
        ana, bob = playing()
        play([ana, bob], lambda: len(ana.view.tricks) >= 2 and ana.has_to_move)
        dan = friend("Dan", server.address(), lang, **chosen)
        ana.hear("Dan has come to watch.")
        dan.until(lambda: dan.table)
        return ana, bob, dan

    return start


def test_a_spectator_hears_the_game_from_where_it_stands_and_keeps_none(watched):
    ana, bob, dan = watched()
    assert dan.hear("Round 1, with").startswith(
        "Round 1, with Ana, Bob, Anna and Bruce. You are watching. Enter asks for a seat."
    )
    assert (dan.ask("t"), dan.ask("h")) == ("Ana's turn.", "You are watching, and have no cards.")
    assert ana.press("w down down")[0].startswith("Dan, watching")
    ana.press("escape")
    dan.chat("Hi")
    ana.hear("Dan says: Hi")
    before = len(ana.view.plays)
    dan.output.clear()
    play([ana, bob], lambda: ana.view.over and dan.view.over)
    assert cards_heard(dan) == cards_heard(ana)[before:]
    assert not re.search(r"\b[Yy]our?\b", " ".join(dan.speech))
    assert dan.last.speech == "Enter asks for a seat."
    dan.close()
    ana.close()
    assert (dan.store.results(), len(ana.store.results())) == ([], 1)


@pytest.mark.parametrize("verbosity", ["full", "terse"])
def test_every_key_answers_a_spectator_and_none_keeps_a_game_to_continue(watched, verbosity):
    ana, bob, dan = watched("pt-BR", verbosity=verbosity)
    named = ("tab", "up", "left", "end", "enter", "ctrl+z", "f1", "escape", "pageup")
    for _ in range(2):
        for key in (*ascii_lowercase, *digits, *named, "s s", "u u", "7 7"):
            assert dan.press(key) or dan.cues[-1][1] == "edge", key
            while dan.screen is not dan.table:
                dan.press("escape")
        assert not dan.saved_seat.unfinished
        play([ana, bob], lambda: ana.view.over and dan.view.over)


def test_a_spectator_hears_terse_speech_with_who_takes_each_trick_and_every_score(watched):
    ana, bob, dan = watched(verbosity="terse")
    tricks = len(ana.view.tricks)
    dan.output.clear()
    play([ana, bob], lambda: ana.view.over and dan.view.over)
    assert sum(bool(re.fullmatch(r"(\d+|Jack|Queen|King|Ace)\.", text)) for text in dan.speech) > 5
    takers = [text for text in dan.speech if re.match(r"\w+ takes", text)]
    assert len(takers) == 13 - tricks
    assert any(re.search(r"(\w+ (minus )?\d+(, |\.$)){4}", text) for text in dan.speech)


@pytest.mark.parametrize("cause", ["cut", "lag"])
def test_a_spectator_who_falls_behind_skips_to_the_position_but_hears_the_rounds_result(
    server, proxy, friend, cause
):
    (ana := friend("Ana", server.address(), rules=Rules(limit=60))).hear("Waiting room")
    ana.press("enter")
    play([ana], lambda: ana.table and ana.view.tricks)
    (dan := friend("Dan", proxy.address(), pace="step")).hear("Round 1, with")
    if cause == "cut":
        drop(proxy, ana, dan)
    play([ana], lambda: ana.view.round_number == 2)
    proxy.is_down = False
    if cause == "lag":
        dan.until(lambda: any(isinstance(each, RoundScored) for each in dan.table.seat.events))
        dan.press("f")
    dan.hear("Round 1 ended. Points: ")
    dan.hear("Round 2, with")
    assert cards_heard(dan) == []


def test_a_latecomer_is_seated_by_an_answer_that_no_key_gives_by_accident(watched):
    ana, bob, dan = watched()
    assert dan.press("enter")[0] == "Asking."
    dan.hear("Waiting for Ana to give you a seat.")
    ana.hear("Dan asks for a seat. To answer, press W.")
    assert ana.ask("t").endswith("Dan asks for a seat.")
    cards = len(ana.view.hand)
    ana.press("tab enter")
    assert (len(ana.view.hand), dan.view.hand) == (cards - 1, ())
    assert ana.ask("w").startswith("People. Dan, asks for a seat")
    assert ana.ask("enter").startswith("Dan. Give Anna's seat")
    ana.press("enter")
    bob.hear("Dan takes Anna's seat.")
    dan.hear("You take Anna's seat.")
    assert "Ana for a seat" not in dan.last.braille
    assert dan.hear("Round 1, with").startswith("Round 1, with Bruce, Ana and Bob.")
    assert ("Dan 0" in bob.ask("s"), dan.saved_seat.unfinished) == (True, True)
    play([ana, bob, dan], lambda: ana.view.over and dan.view.over)
    assert not any("computer played" in text for text in dan.speech)
    assert any(text.startswith("Dan, ") for text in bob.speech)


def test_a_doubled_enter_on_the_asker_gives_no_seat(server, friend):
    (ana := friend("Ana", server.address(), double_press=0.3)).hear("Waiting room")
    ana.press("enter")
    ana.hear("Round 1")
    (dan := friend("Dan", server.address())).hear("You are watching")
    dan.press("enter")
    ana.hear("Dan asks")
    ana.wait(1)
    ana.press("w enter enter")
    assert (ana.screen.title, ana.session.unconfirmed) == ("person", [])


def test_someone_refused_a_seat_plays_the_next_game_and_the_silent_watch_it(
    server, watched, friend
):
    ana, bob, dan = watched()
    (eva := friend("Eva", server.address())).hear("You are watching")
    dan.press("enter")
    ana.hear("Dan asks")
    ana.press("w enter")
    ana.choose("Not in this game")
    dan.hear("You have no seat in this game. You will play the next game if there is room.")
    play([ana, bob], lambda: ana.view.over and ana.screen is not ana.table)
    ana.press("enter enter")
    dan.hear("From your left: Anna, Ana and Bob.")
    told = eva.hear("You are watching Ana, Bob, Dan and Anna, playing to 1 point.")
    assert told.endswith("Round 1. Everyone passes left.")


def test_a_slow_spectator_catches_up_with_one_key(watched):
    ana, bob, dan = watched(pace="step")
    play([ana, bob], lambda: len(ana.view.tricks) >= 6 and ana.has_to_move)
    dan.until(lambda: len(dan.table.feed.pacer) > 20 and dan.session.seat.events[-1].seat == 0)
    dan.press("f")
    dan.until(lambda: len(dan.view.tricks) >= 5)


def test_a_full_waiting_room_has_places_to_watch(server, waiting, friend):
    ana, bob = waiting(Rules(3))
    friend("Caio", server.address()).hear("Waiting room")
    (dan := friend("Dan", server.address())).hear("No seat is free for you now.")
    ana.hear("Dan has come to watch.")
    bob.choose("Leave the table", "Leave the table")
    dan.hear("You have a seat in the next game.")
    ana.hear("Dan will play the next game.")


def test_a_table_seats_a_stand_in_by_itself_if_its_rules_say_so(
    server, proxy, playing, monkeypatch
):
    ana, bob = playing()
    assert ana.table.seat.levels == ("", "", "easy", "easy")
    ana.press("escape")
    ana.choose("Rules of this")
    ana.go_to("Stand-in")
    assert ana.ask("right") == "after 15 seconds"
    ana.press("escape escape")
    bob.hear("New rules. Stand-in for whoever is disconnected, after 15 seconds.")
    drop(proxy, ana, bob)
    monkeypatch.setattr(
        connection_tracker, "time", SimpleNamespace(monotonic=lambda: monotonic() + 15)
    )
    server.sweep()
    ana.hear("A computer sits in for Bob.")
    assert ana.table.seat.levels == ("", "easy", "easy", "easy")


def test_a_silent_cut_is_told_at_both_ends(proxy, playing, monkeypatch):
    monkeypatch.setattr(limits, "PING_INTERVAL", 0.1)
    monkeypatch.setattr(limits, "PONG_TIMEOUT", 2)
    ana, bob = playing()
    proxy.is_down = proxy.drops_answers = proxy.drops_requests = True
    ana.until(lambda: not (bob.session.is_connected or ana.session.state.people[1].present))
    assert ana.wait(SAY_ABSENT_AFTER + 0.1)[0].startswith("Bob is disconnected.")
    assert bob.wait(SAY_ABSENT_AFTER) == ["Connection lost. Reconnecting."]


def test_charge_is_handed_over_but_the_host_cannot_be_removed(friend):
    ana, bob = hosted_pair(friend, start=False)
    ana.press("w down enter")
    ana.choose("Put in charge")
    ana.hear("Bob is now in charge of the table.")
    bob.hear("You are now in charge of the table.")
    assert bob.press("w down enter")[0] == "Ana. Mute, 1 of 2"
    bob.session.request(messages.Remove(1))
    bob.hear("The host cannot be removed")


def test_someone_removed_stays_out_of_a_hosted_table_that_is_reopened(friend):
    ana, bob = hosted_pair(friend, start=False)
    ana.press("w down enter")
    ana.choose("Remove", "Yes")
    bob.hear("You have been removed")
    ana.choose("Leave the table", "Shut")
    ana.choose("Play with friends", "Host")
    ana.until(lambda: ana.screen.title == "title-host")
    ana.choose("Reopen")
    address = link_heard(ana)
    for name, answer, told in [("Zed", "Turn", "You were not let in"), ("Eva", "Let", "Ana's")]:
        (caller := friend(name, address)).hear("Waiting for whoever is in charge to let you in.")
        assert caller.ask("t").startswith("Waiting for whoever is in charge")
        ana.hear(f"{name} asks to come in. To answer, press W.")
        ana.press("w enter")
        ana.choose(answer)
        caller.hear(told)
