"""Tests chat and stock phrases, through the keys and real sockets."""

import pytest

from copas.net import messages
from copas.rules.events import CardsReceived
from testkit.listener import Listener
from tests.ui.friends.friends import SHORT, Friend, drop, hosted_pair


def test_chat_is_echoed_kept_and_never_cuts_news_off(playing):
    ana, bob = playing(pace="normal")
    before = len(bob.output)
    bob.chat("Oi, Ana")
    echo = [
        "Message:",
        "capital O",
        "i",
        "Comma",
        "Space",
        "capital A",
        "n",
        "a",
        "You say: Oi, Ana",
    ]
    assert bob.speech[before:] == echo
    assert not any(said.interrupt for said in bob.output[before:])
    assert ana.hear("says") == "Bob says: Oi, Ana"
    assert (ana.last.interrupt, ana.last.cue) == (False, "chat")
    assert ana.app.picture().news == "Bob says: Oi, Ana"
    assert ana.ask("pageup") == "Bob says: Oi, Ana"
    ana.ask("h")
    assert ana.app.picture().news.endswith("Bob says: Oi, Ana")


def test_chat_and_moves_that_arrive_during_typing_are_heard_whole(server, friend):
    class ListeningFriend(Friend, Listener):
        pass

    (ana := friend("Ana", server.address(), rules=SHORT)).hear("Waiting room")
    bob = ListeningFriend("Bob", server.address())
    ana.hear("Bob joins")
    ana.press("enter")
    bob.until(lambda: ana.table and bob.table)
    bob.wait()
    ana.press("space down space down space enter")
    bob.press("space down space down space enter")
    bob.hear("Passed to")
    bob.press("m")
    bob.type("m")
    Listener.type_key_by_key(bob, "good", gap=0.3)
    bob.until(lambda: any(isinstance(each, CardsReceived) for each in bob.table.seat.events))
    ana.chat("hello there")
    bob.until(lambda: bob.saved_seat.chat and bob.table.feed.pacer.next_event)
    Listener.type_key_by_key(bob, " luck", gap=0.3)
    bob.press("enter")
    bob.wait()
    heard = bob.reader.heard
    sent = heard.index("You say: good luck")
    assert heard[sent + 1 : sent + 3] == ["Passed to Anna.", "Ana says: hello there"]
    assert any("gives you" in line for line in heard[sent:])


def test_a_line_being_typed_survives_the_start_of_the_game(waiting):
    ana, bob = waiting()
    bob.press("m")
    bob.type("mgood ")
    ana.press("enter")
    bob.hear("The table is waiting for you.")
    assert bob.write("luck")[0] == "You say: good luck"
    bob.hear("Round 1")


def test_a_muted_person_is_not_heard_until_unmuted(waiting):
    ana, bob = waiting()
    assert bob.ask("w enter enter") == "You will not hear Ana's messages."
    ana.chat("one")
    bob.until(lambda: bob.saved_seat.chat)
    assert bob.ask("tab").startswith("Ana, in charge, muted")
    bob.press("enter enter")
    ana.chat("two")
    assert bob.hear("says") == "Ana says: two"


def test_news_of_people_has_the_braille_display_until_the_next_line(waiting):
    ana, bob = waiting()
    ana.wait(1)
    bob.chat("hi")
    ana.hear("Bob says")
    assert ana.last.braille == "Bob says: hi"
    bob.wait(1)
    ana.press("enter")
    bob.hear("Round 1.")
    assert "hi" not in bob.last.braille.split()


def test_too_fast_a_line_is_refused_and_kept(waiting):
    _, bob = waiting()
    answers = [bob.chat(f"line {number}")[0] for number in range(4)]
    while not answers[-1].startswith("Not sent"):
        answers.append(bob.chat("more")[0])
    assert answers[3] == "You say: line 3"
    assert bob.ask("tab") == "more. Message:"


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_a_line_being_typed_as_the_host_quits_stays_and_is_said_to_be_unsent(friend, key):
    ana, bob = hosted_pair(friend, start=False)
    before = bob.preferences.as_settings()
    bob.press("m")
    bob.type("mthanks, ")
    ana.close()
    bob.hear("Ana has shut the table.")
    for letter in "good night":
        bob.press("space" if letter == " " else letter)
        bob.type(letter)
    unsent, menu = bob.press(key)
    assert unsent == "Not sent: thanks, good night"
    assert menu.startswith("Main menu. New game")
    assert bob.preferences.as_settings() == before


def test_a_name_being_typed_survives_the_start_of_the_game(waiting):
    ana, bob = waiting()
    bob.choose("Settings")
    bob.choose("Your name")
    bob.type("Rob")
    ana.press("enter")
    bob.hear("The table is waiting for you.")
    bob.write("ert")
    bob.hear("Round 1")
    assert bob.preferences.name == "Robert"


def test_a_line_typed_while_disconnected_is_said_to_be_unsent_on_leaving(proxy, waiting):
    ana, bob = waiting()
    drop(proxy, ana, bob)
    bob.chat("bye")
    assert bob.press("escape down enter")[:2] == ["You have left the table.", "Not sent: bye"]


def test_two_keys_send_a_phrase_that_each_hears_in_their_own_language(playing):
    ana, bob = playing(lang="pt-BR")
    assert ana.ask("b") == "Phrase, from 1 to 6. Well played! 1 of 6"
    assert ana.ask("7") == "Phrase, from 1 to 6."
    assert (ana.ask("2"), ana.screen) == ("You say: Back in a minute.", ana.table)
    bob.hear("Ana diz: Já volto.")
    bob.press("b down down down enter")
    ana.hear("Bob says: Good luck!")
    bob.session.request(messages.Say("1", "Que azar!", "from-a-later-release"))
    ana.hear("Bob says: Que azar!")


def test_phrases_are_muted_and_limited_as_chat_is(waiting):
    ana, bob = waiting()
    ana.press("w down enter enter escape")
    answers = [bob.ask("b 1") for _ in range(5)]
    assert answers[-2:] == [
        "You say: Well played!",
        "Not sent: too many messages. Wait a few seconds.",
    ]
    ana.until(lambda: len(ana.saved_seat.chat) == 4)
    assert not any("Well played" in text for text in ana.speech)
