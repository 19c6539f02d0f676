"""Tests hosting, joining and playing with friends, through the keys and real sockets."""

import re
import subprocess
import sys

import pytest

from copas import Rules
from copas.narration.language import available_tags
from copas.net.server import seating
from copas.settings.commands import Scope, commands_at
from copas.ui.core.ports import OutputCapabilities
from testkit import ROOT
from testkit.player import language
from tests.ui.friends.friends import (
    SHORT,
    MemoryClipboard,
    cards_heard,
    play,
    plays_heard,
    to_the_turn_of,
)


@pytest.mark.parametrize("lang", available_tags())
def test_hosting_joining_and_a_whole_game(friend, lang):
    say, clipboard = language(lang), MemoryClipboard()
    ana = friend("", lang=lang, rules=SHORT, clipboard=clipboard)
    bob = friend("Bob", lang=lang, verbosity="brief", clipboard=clipboard)
    assert ana.choose(say("menu-friends"), say("menu-host")) == [say("type-name-for-friends")]
    assert ana.write(" ") == [say("name-needed")]
    assert ana.write("Ana")[0] == say("opening-table")
    assert ana.hear(say("link-is", link="")).endswith(clipboard.text.removeprefix("http://"))
    assert re.fullmatch(r"http://[\d.]+:\d+/\d{3}-\d{3}-\d{3}", clipboard.text)
    bob.choose(say("menu-friends"), say("menu-join"))
    assert bob.ask("ctrl+v") == clipboard.text
    bob.press("enter")
    ana.hear(say("person-arrived", name="Bob"))
    ana.press("enter")
    play([ana, bob], lambda: all(each.table and each.view.over for each in (ana, bob)))
    assert (ana.view.seat, bob.view.seat, ana.view.scores) == (0, 1, bob.view.scores)
    assert ana.preferences.name == "Ana"


def test_the_address_is_spelled_piece_by_piece(server, friend):
    (ana := friend("Ana", server.address("Gato Azul"))).hear("Waiting room")
    assert ana.choose("Spell") == ["Down arrow goes on. 1, 2, 7, dot, 0, dot, 0, dot, 1, 1 of 4"]
    assert ana.ask("down") == f"colon, {', '.join(str(server.port))}, slash, 2 of 4"
    assert ana.ask("down") == "gato: G, A, T, O, 3 of 4"


def test_a_voice_gets_an_address_in_pieces_and_braille_gets_it_whole(server, friend):
    ana = friend("Ana", clipboard=(clipboard := MemoryClipboard()))
    ana.capabilities = OutputCapabilities(speaks=True)
    ana.choose("Play with friends", "Join")
    ana.write(server.address("gato-azul"))
    ana.until(lambda: ana.screen.title == "title-waiting-room")
    ana.press("l")
    pieces = f"127 dot 0 dot 0 dot 1, colon {server.port}, slash gato azul"
    assert ana.last.speech.startswith(f"Link, {pieces}.")
    assert server.address("gato-azul") in ana.last.braille
    ana.press("c enter")
    assert clipboard.text == f"http://{server.address('gato-azul')}"


def test_an_address_with_no_name_gets_one_proposed(server, friend):
    assert friend("Ana", server.address("")).hear("The link is").count("-") == 4


def test_a_doubled_enter_does_not_start_the_game(server, friend):
    ana = friend("Ana", double_press=0.3)
    ana.choose("Play with friends", "Join")
    ana.wait(1)
    ana.write(server.address())
    ana.hear("Waiting room")
    assert ana.press("enter") == []
    ana.wait(1)
    assert ana.press("enter")[0] == "Starting."


def test_a_wrong_address_is_explained_and_what_was_typed_is_kept(server, friend):
    server.stop()
    ana = friend("Ana")
    ana.choose("Play with friends", "Join")
    assert ana.write("127.0.0")[0].startswith("The computer's number must have four parts")
    ana.write(f".1:{server.port}/mesa")
    ana.hear(f"No table is open at 127.0.0.1:{server.port}.")
    assert ana.last.speech.startswith(server.address())
    server.start()
    ana.press("enter")
    ana.hear("You have opened a new table.")


def test_the_owner_changes_the_rules_and_a_guest_only_hears_them(waiting):
    ana, bob = waiting()
    assert bob.ask("enter") == "Only Ana can start the game."
    assert bob.ask("t") == "Waiting for Ana to start"
    bob.choose("Rules of this")
    assert bob.ask("right") == "Only Ana can change the rules."
    ana.choose("Rules of this")
    ana.press("right end enter j enter escape escape")
    assert bob.hear("New") == "New rules. Players, 5. Jack of diamonds, on."
    assert ana.preferences.rules == SHORT
    assert ana.press("home enter")[0] == "Starting."
    bob.hear("From your left: Anna, Bruce, Chloe and Ana.")


def test_a_shared_table_offers_and_tells_only_the_rules_that_can_apply(waiting):
    ana, bob = waiting(Rules(5, lowest_club_opens=True))
    bob.choose("Rules of this", "House rules")
    assert "7 of 7" in bob.ask("end")
    ana.choose("Rules of this")
    ana.press("right end enter")
    assert ana.ask("s right") == "without the twos"
    ana.press("escape escape")
    assert bob.hear("New") == (
        "New rules. Players, 6. Six-player deck, without the twos. Lowest club opens, on."
    )
    ana.choose("Rules of this")
    ana.press("left escape")
    assert bob.hear("Players, 5") == "New rules. Players, 5."


def test_a_full_and_a_closed_table_each_say_why(server, waiting, friend, monkeypatch):
    ana, bob = waiting(Rules(3))
    friend("Bob 2", server.address()).hear("Ana's table, with Bob.")
    monkeypatch.setattr(seating, "MAX_SPECTATORS", 0)
    friend("Dan", server.address()).hear("That table is full")
    ana.hear("Dan found the table full.")
    ana.choose("Rules of this")
    ana.press("right c enter escape")
    bob.hear("Closed to newcomers, on.")
    friend("Dan", server.address()).hear("That table is closed to newcomers.")
    ana.press("home enter")
    bob.hear("Round 1")
    friend("Dan", server.address()).hear("That table is closed to newcomers.")


def test_someone_removed_is_told_and_a_computer_plays_on(proxy, playing, friend):
    ana, bob = playing()
    ana.press("w down enter")
    ana.choose("Remove")
    ana.choose("Yes")
    ana.hear("Bob has been removed from the table. A computer takes that seat.")
    bob.hear("You have been removed")
    assert bob.last.speech.startswith("Main menu.")
    play([ana], lambda: ana.view.over)
    assert sum("Bob has" in text for text in ana.speech) == 1
    friend("Bob", proxy.address()).hear("You have been removed")


def test_when_the_owner_gives_up_the_seat_the_next_person_is_in_charge(playing):
    ana, bob = playing()
    ana.press("escape")
    ana.choose("Leave the table")
    assert ana.choose("Leave for good")[0] == "You have left the table."
    bob.hear("Ana has left the table. A computer takes that seat.")
    bob.hear("You are now in charge of the table.")
    play([bob], lambda: bob.view.over)


def test_every_key_answers_at_once_though_the_server_does_not(proxy, playing):
    ana, bob = playing()
    to_the_turn_of(bob, ana)
    proxy.drops_answers = proxy.drops_requests = True
    bob.app.context.clipboard.copy = MemoryClipboard().copy  # Or F4 would wait for the disk.
    for command in commands_at(Scope.PLAYING, bob.table.handlers()):
        if command.name != "stop-speech":
            before = len(bob.output)
            bob.app.press(command.keys[0])
            assert bob.output[before].speech, command.name
            while bob.screen is not bob.table:
                bob.press("escape")
    assert any(text.startswith("You, ") for text in plays_heard(bob))


def test_the_keys_for_friends_do_nothing_and_are_unlisted_when_playing_alone(friend):
    alone = friend("Ana")
    alone.press("enter")
    assert alone.press("m") == alone.press("w") == ["No command."]
    assert "Message" not in alone.ask("f1")


def test_hints_and_aids_wait_for_the_table_to_allow_them_and_undo_never_works(playing):
    ana, bob = playing(queen_warning=True)
    assert {bob.ask(key) for key in "auv"} == {"This table does not allow hints or memory aids."}
    ana.press("escape")
    ana.choose("Rules of this")
    assert ana.ask("right") == "Not while a game is being played."
    ana.choose("Hints")
    ana.press("escape escape")
    bob.hear("Hints and memory aids, on.")
    assert bob.ask("a").startswith("Marked ")
    bob.press("enter")
    assert bob.ask("ctrl+z") == "Among friends, no move can be taken back."


def test_a_round_is_reviewed_from_the_players_own_seat(playing, monkeypatch):
    ana, bob = playing()
    assert bob.ask("e") == language("en")("review-too-soon")
    play([ana, bob], lambda: bob.view.over)
    asked = []
    monkeypatch.setattr(
        bob.app._reviewer.worker, "review", lambda _, each: asked.extend(each) or []
    )
    bob.hear("Game over. Waiting for Ana to start")
    assert bob.ask("e") == language("en")("review-clean-round")
    assert [(view.seat, len(move)) for view, move in asked] == [(1, 3), *[(1, 1)] * 13]


def test_a_slow_listener_holds_nobody_up_until_their_turn(playing):
    ana, bob = playing(Rules(limit=1, no_passing=True), pace="step")
    play([ana], lambda: ana.view.turn == 1)
    assert (plays_heard(bob), ana.ask("t")) == ([], "Bob's turn.")
    while not bob.view.legal_cards:
        bob.until(lambda: bob.table.feed.pacer.next_event)
        bob.press("space")
    assert cards_heard(bob) == cards_heard(ana)


def test_the_end_of_a_game_is_heard_before_the_next_begins(playing):
    ana, bob = playing()
    play([ana, bob], lambda: len(bob.view.hand) == 1 and bob.view.legal_cards)
    bob.preferences.pace = "step"
    bob.press("enter")
    play([ana], lambda: ana.view.over)
    ana.hear("Game over. Rematch")
    ana.press("enter")
    bob.until(lambda: bob.session.seat is not bob.table.seat)
    bob.press("f6 f6 f6 f6")
    for text in ("End of the round", "One round decided it.", "Round 1."):
        bob.hear(text)
    assert bob.view.must_pass


def test_the_game_goes_on_in_another_window_and_calls_a_player_out_of_a_menu(playing):
    ana, bob = playing()
    bob.press("tab enter " * 4)
    bob.app.lose_focus()
    ana.press("tab enter " * 4)
    bob.hear("gives you")
    to_the_turn_of(ana, bob)
    bob.press("f1")
    play([ana], lambda: "The table is waiting for you." in bob.speech)
    assert bob.press("escape")[-1].startswith("Your ")


def test_a_typo_in_a_typed_line_can_be_found_and_corrected(friend):
    ana = friend("Ana")
    ana.choose("Play with friends", "Join")
    ana.type("1x7.0/a-b")
    assert [ana.ask(key) for key in ("home", "right", "delete")] == ["1", "x", "x, erased"]
    ana.type("2")
    assert ana.last.braille == "12|7.0/a-b"
    assert [ana.ask(key) for key in ("end", "ctrl+backspace", "left")] == [
        "End",
        "b, erased",
        "hyphen",
    ]
    assert ana.ask("up").startswith("127.0/a-. Type")


def test_playing_alone_loads_nothing_of_the_network():
    script = """
import sys
from copas.cli.main import main
main(["--terminal", "--new", "--pace", "instant"])
print(sorted({"websockets", "ifaddr", "copas.net"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], input=b"\t\n" * 9, capture_output=True)
    assert done.stdout.splitlines()[-1] == b"[]"


def test_every_reason_that_the_code_gives_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "copas/net").rglob("*.py"))
    reasons = set(re.findall(r'(?:NetError\(|refuse\(|return )"([a-z-]+)"\)?\n', source))
    assert len(reasons) > 20
    assert [each for each in reasons if not language("en").has(f"net-{each}")] == []
