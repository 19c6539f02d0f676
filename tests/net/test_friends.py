"""Playing with friends, through the keys and real sockets."""

import re
import subprocess
import sys

import pytest

from copas import Rules
from copas.narration.language import available_tags
from copas.storage.folders import home
from copas.ui.commands import Place, commands_at
from copas.ui.friends.catching_up import MOST_RETOLD
from tests.net.friends import play
from tests.player import language
from tools.wheel import ROOT

SHORT = Rules(limit=1)


@pytest.fixture
def waiting(served, line, friend):
    """Ana has opened a table, and Bob has joined it over a line that can be cut."""

    def gather(rules=SHORT, **chosen):
        (ana := friend("Ana", served.address(), rules=rules)).hear("Waiting room")
        (bob := friend("Bob", line.address(), **chosen)).until(
            lambda: bob.visit and bob.visit.has_arrived
        )
        ana.hear("Bob joins the table.")
        return ana, bob

    return gather


@pytest.fixture
def playing(waiting):
    def start(rules=SHORT, **chosen):
        ana, bob = waiting(rules, **chosen)
        ana.press("enter")
        ana.until(lambda: ana.table and bob.table)
        return ana, bob

    return start


def to_the_turn_of(player, *others):
    play([player, *others], lambda: player.view.legal_cards)


def drop(line, *people):
    line.is_down = True
    line.cut()
    ana, bob = people
    ana.until(lambda: not (bob.visit.is_connected or ana.visit.company.state.people[1].present))


def plays_heard(player):
    return [text for text in player.speech if re.fullmatch(r"[\w ]+, \w+ of \w+\.", text)]


def cards_heard(player):
    return [text.split(", ")[1] for text in plays_heard(player)]


class Clipboard:
    text = ""

    def copy(self, text):
        self.text = text
        return True

    def paste(self, then):
        then(f" {self.text}\r\n")


@pytest.mark.parametrize("lang", available_tags())
def test_hosting_joining_and_a_whole_game(friend, lang):
    say, clipboard = language(lang), Clipboard()
    ana, bob = friend("", lang=lang, rules=SHORT), friend("Bob", lang=lang, verbosity="brief")
    for each in (ana, bob):
        each.app.use_clipboard(clipboard)
    assert ana.choose(say("menu-host")) == [say("type-name-for-friends")]
    assert ana.write(" ") == [say("name-needed")]
    assert ana.write("Ana")[0] == say("connecting")
    assert clipboard.text in ana.hear(say("address-copied"))
    assert re.fullmatch(r"[\d.]+:\d+/[a-z]+(-[a-z]+){4}", clipboard.text)
    bob.choose(say("menu-join"))
    assert bob.ask("ctrl+v") == clipboard.text
    bob.press("enter")
    ana.hear(say("person-arrived", name="Bob"))
    ana.press("enter")
    play([ana, bob], lambda: all(each.table and each.view.over for each in (ana, bob)))
    assert (ana.view.seat, bob.view.seat, ana.view.scores) == (0, 1, bob.view.scores)
    assert ana.preferences.name == "Ana"


def test_the_address_is_spelled_piece_by_piece(served, friend):
    (ana := friend("Ana", served.address("Gato Azul"))).hear("Waiting room")
    assert ana.choose("Spell") == ["Down arrow goes on. 1, 2, 7, dot, 0, dot, 0, dot, 1. 1 of 4"]
    assert ana.ask("down") == f"colon, {', '.join(str(served.port))}, slash. 2 of 4"
    assert ana.ask("down") == "gato: G, A, T, O. 3 of 4"


def test_an_address_with_no_name_gets_one_proposed(served, friend):
    assert friend("Ana", served.address("")).hear("Give your friends").count("-") == 4


def test_a_doubled_enter_does_not_start_the_game(served, friend):
    ana = friend("Ana")
    ana.app.games.double_press = 0.3
    ana.choose("Join")
    ana.wait(1)
    ana.write(served.address())
    ana.hear("Waiting room")
    assert ana.press("enter") == []
    ana.wait(1)
    assert ana.press("enter")[0] == "Dealing."


def test_a_wrong_address_is_explained_and_what_was_typed_is_kept(served, friend):
    served.stop()
    ana = friend("Ana")
    ana.choose("Join")
    assert ana.write("127.0.0")[0].startswith("The computer's number must have four parts")
    ana.write(f".1:{served.port}/mesa")
    ana.hear(f"No table is open at 127.0.0.1:{served.port}.")
    assert ana.last.speech.startswith(served.address())
    served.start()
    ana.press("enter")
    ana.hear("You have opened a new table.")


def test_the_opener_changes_the_rules_and_a_guest_only_hears_them(waiting):
    ana, bob = waiting()
    assert bob.ask("enter") == "Ana starts the game."
    bob.choose("Rules of this")
    assert bob.ask("right") == "Only Ana can change the rules."
    ana.choose("Rules of this")
    ana.press("right j enter escape")
    assert bob.hear("New") == "New rules. Players, 5. Jack of diamonds, on."
    assert ana.preferences.rules == SHORT
    assert ana.press("home enter")[0] == "Dealing."
    bob.hear("From your left: Anna, Bruce, Chloe and Ana.")


def test_a_full_a_closed_and_a_busy_table_each_say_why(served, waiting, friend):
    ana, bob = waiting(Rules(3))
    friend("Bob 2", served.address()).hear("Ana's table, with Bob.")
    friend("Dan", served.address()).hear("That table is full.")
    ana.hear("Dan found the table full.")
    ana.choose("Rules of this")
    ana.press("right c enter escape")
    bob.hear("Closed to newcomers, on.")
    friend("Dan", served.address()).hear("That table is closed to newcomers.")
    ana.press("home enter")
    bob.hear("Round 1")
    friend("Dan", served.address()).hear("The game at that table has begun.")


def test_someone_removed_is_told_and_a_computer_plays_on(line, playing, friend):
    ana, bob = playing()
    ana.press("w down enter")
    ana.choose("Remove")
    ana.choose("Yes")
    bob.hear("You have been removed")
    assert bob.last.speech.startswith("Main menu.")
    ana.hear("Bob has left the table. A computer takes that seat.")
    play([ana], lambda: ana.view.over)
    friend("Bob", line.address()).hear("You have been removed")


def test_when_the_opener_gives_up_the_seat_the_next_person_is_in_charge(playing):
    ana, bob = playing()
    ana.press("escape")
    ana.choose("Leave the table")
    assert ana.choose("Leave for good")[0] == "You have left the table."
    bob.hear("You are now in charge of the table.")
    play([bob], lambda: bob.view.over)


def test_every_key_answers_at_once_though_the_server_does_not(line, playing):
    ana, bob = playing()
    to_the_turn_of(bob, ana)
    line.drops_answers = line.drops_requests = True
    for command in commands_at(Place.PLAYING, True):
        if command.name != "stop-speech":
            before = len(bob.heard)
            bob.app.press(command.keys[0])
            assert bob.heard[before].speech, command.name
            while bob.app._navigation.screens[-1] is not bob.table:
                bob.press("escape")
    assert any(text.startswith("You, ") for text in plays_heard(bob))


def test_the_keys_for_friends_are_silent_and_unlisted_when_playing_alone(friend):
    alone = friend("Ana")
    alone.press("enter")
    assert alone.press("m") == alone.press("w") == []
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
    assert bob.ask("a").endswith("Enter passes them.")
    bob.press("enter")
    assert bob.ask("ctrl+z") == "Among friends, no move can be taken back."


def test_a_round_is_reviewed_from_the_players_own_seat(playing, monkeypatch):
    ana, bob = playing()
    assert bob.ask("e") == language("en")("review-too-soon")
    play([ana, bob], lambda: bob.view.over)
    asked = []
    monkeypatch.setattr(bob.shelf.reviews, "of_round", lambda _, each: asked.extend(each) or [])
    assert bob.ask("e") == language("en")("review-clean-round")
    assert [(view.seat, len(move)) for view, move in asked] == [(1, 3), *[(1, 1)] * 13]


def test_a_slow_listener_holds_nobody_up_until_their_turn(playing):
    ana, bob = playing(Rules(limit=1, no_passing=True), pace="step")
    play([ana], lambda: ana.view.turn == 1)
    assert (plays_heard(bob), ana.ask("t")) == ([], "Bob's turn.")
    while not bob.view.legal_cards:
        bob.until(lambda: bob.table.pacer.next_event)
        bob.press("space")
    assert cards_heard(bob) == cards_heard(ana)


def test_the_end_of_a_game_is_heard_before_the_next_begins(playing):
    ana, bob = playing()
    play([ana, bob], lambda: len(bob.view.hand) == 1 and bob.view.legal_cards)
    bob.preferences.pace = "step"
    bob.press("enter")
    play([ana], lambda: ana.view.over)
    ana.press("escape enter enter")
    bob.until(lambda: bob.visit.playing.seat is not bob.table.seat)
    bob.press("f6 f6 f6 f6")
    for text in ("End of the round", "Escape opens the menu.", "Round 1."):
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


def test_chat_is_echoed_kept_and_never_cuts_news_off(playing):
    ana, bob = playing(pace="normal")
    before = len(bob.heard)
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
    assert not any(said.interrupt for said in bob.heard[before:])
    assert ana.hear("says") == "Bob says: Oi, Ana"
    assert (ana.last.interrupt, ana.last.cue) == (False, "chat")
    assert ana.ask("pageup") == "Bob says: Oi, Ana"
    ana.ask("h")
    assert ana.app.picture().announcement.endswith("Bob says: Oi, Ana")
    bob.wait(60)
    bob.chat("a")
    assert bob.heard[-2].interrupt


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
    bob.until(lambda: bob.visit.ticket.chat)
    assert bob.ask("tab").startswith("Ana, in charge, muted")
    bob.press("enter enter")
    ana.chat("two")
    assert bob.hear("says") == "Ana says: two"


def test_a_dropped_player_is_awaited_and_hears_what_they_missed_once(line, playing):
    ana, bob = playing()
    to_the_turn_of(ana, bob)
    drop(line, ana, bob)
    assert bob.wait(1.1) == ["Connection lost. Reconnecting."]
    assert ana.wait(2.1) == ["Bob is disconnected. To let a computer sit in, press W."]
    ana.chat("hello?")
    assert bob.chat("wait")[0].endswith("(It will be sent when the connection is back.)")
    play([ana], lambda: ana.view.turn == 1)
    assert ana.ask("t") == "Bob's turn. Bob is disconnected."
    assert bob.ask("enter") == "Not yet. Copas is reconnecting."
    line.is_down = False
    bob.hear("Connected again.")
    bob.hear("Ana says: hello?")
    ana.hear("Bob is back.")
    ana.hear("Bob says: wait")
    line.cut()
    play([ana, bob], lambda: ana.view.over and bob.view.over)
    assert len(cards_heard(bob)) == 52
    assert cards_heard(bob) == cards_heard(ana)
    assert bob.speech.count("Ana says: hello?") == ana.speech.count("Bob says: wait") == 1


@pytest.mark.parametrize("lost", ["drops_requests", "drops_answers"])
def test_a_move_or_its_answer_lost_in_a_cut_is_played_once(served, line, playing, lost):
    ana, bob = playing()
    to_the_turn_of(bob, ana)
    setattr(line, lost, True)
    [own] = bob.press("enter")
    if lost == "drops_answers":
        ana.hear("Bob, ")
    line.cut()
    ana.until(lambda: not bob.table.seat.unconfirmed)
    assert bob.speech.count(own) == 1
    assert [len(move.split()) for move in served.kept().game.moves if move[0] == "1"] == [4, 2]
    assert not any(said.cue == "refusal" for said in bob.heard)


@pytest.mark.parametrize("tricks", [2, 9])
def test_a_computer_sits_in_until_the_player_returns(line, playing, tricks):
    ana, bob = playing()
    to_the_turn_of(bob, ana)
    line.drops_requests = True
    bob.press("tab enter")
    drop(line, ana, bob)
    ana.press("w down enter enter")
    ana.hear("A computer sits in for Bob.")
    play([ana], lambda: len(ana.view.tricks) >= tricks and ana.view.legal_cards)
    before, line.is_down = len(bob.heard), False
    bob.hear("Round 1, with")
    assert bob.view.plays == ana.view.plays
    assert len(bob.heard) - before < MOST_RETOLD
    assert ("Page Up reads back" in bob.speech[before]) == (tricks == 9)
    history = " ".join(bob.ask("pageup") for _ in range(60))
    assert all(card in history for card in cards_heard(ana))
    play([ana, bob], lambda: bob.view.over)
    assert sum(text.startswith("Your ") for text in bob.speech[before:]) >= 12 - tricks


def test_a_guest_can_seat_a_computer_for_an_opener_who_has_dropped(playing):
    ana, bob = playing()
    ana.app.quit()
    assert ana.last.speech == "Your seat is kept. Goodbye."
    bob.until(lambda: not bob.visit.company.state.people[0].present)
    bob.press("w enter enter")
    play([bob], lambda: bob.view.over)


def test_a_player_who_quit_finds_the_table_among_recent_ones_and_hears_the_rest(
    line, playing, friend
):
    ana, bob = playing()
    play([ana, bob], lambda: len(ana.view.tricks) == 3 and ana.view.legal_cards)
    bob.until(lambda: bob.view.turn == 0)
    bob.close()
    play([ana], lambda: ana.view.turn == 1)
    again = friend("Robert")
    again.choose("Join")
    again.choose(f"Continue at mesa, at 127.0.0.1:{line.port}, as Bob")
    again.hear("Round 1, with Anna, Bruce and Ana.")
    again.until(lambda: again.view.legal_cards)
    assert cards_heard(bob) + cards_heard(again) == cards_heard(ana)
    assert again.ask("shift+pageup").startswith("Oldest. Playing to 1 point.")


def test_a_host_who_leaves_can_continue_the_same_game_and_lets_in_no_other(friend):
    ana = friend("Ana", rules=SHORT)
    ana.choose("Host")
    address = re.search(r"[\d.]+:\d+/\S+", ana.hear("Give your"))[0]
    friend("Dan", f"{address}x").hear("There is no table of that name there.")
    bob = friend("Bob", address)
    ana.hear("Bob joins")
    ana.press("enter")
    play([ana, bob], lambda: bob.table and len(bob.view.tricks) == 2)
    ana.close()
    bob.hear("The host has left.")
    again = friend("Ana")
    again.choose("Host")
    again.choose("Continue the game at")
    again.hear("Round 1, with Bob")
    bob.hear("Connected again.")
    play([again, bob], lambda: bob.view.over and again.view.over)
    assert len(cards_heard(bob)) == 52
    again.press("escape enter escape down enter")
    bob.hear("The host has closed the table.")
    again.close()
    assert list(home().glob("tables/hosted/*")) == []


def test_a_server_that_has_lost_moves_or_the_whole_game_is_followed(served, playing):
    ana, bob = playing()
    play([ana, bob], lambda: len(ana.view.tricks) == 1)
    [path] = served.folder.iterdir()
    earlier = path.read_bytes()
    play([ana, bob], lambda: len(ana.view.tricks) == len(bob.view.tricks) == 4)
    served.stop()
    path.write_bytes(earlier)
    served.start()
    for each in (ana, bob):
        each.hear("The server has lost the last moves")
        each.hear("Round 1, with")
        assert len(each.view.tricks) < 3
    play([ana, bob], lambda: len(ana.view.tricks) == 6)
    served.stop()
    path.unlink()
    served.start()
    for each in (ana, bob):
        each.hear("The server no longer has your game.")
        each.hear("Waiting room.")


def test_playing_alone_loads_nothing_of_the_network():
    script = """
import sys
from copas.cli.main import main
main(["--terminal", "--new", "--pace", "instant"])
print(sorted({"websockets", "msgspec", "ifaddr", "copas.net"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], input=b"\t\n" * 9, capture_output=True)
    assert done.stdout.splitlines()[-1] == b"[]"


def test_every_reason_that_the_code_gives_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "copas/net").rglob("*.py"))
    reasons = set(re.findall(r'(?:Refusal\(|refuse\(|return )"([a-z-]+)"\)?\n', source))
    assert len(reasons) > 20
    assert [each for each in reasons if not language("en").has(f"net-{each}")] == []
