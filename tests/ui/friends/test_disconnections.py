"""Tests that nothing is lost when a connection, a player, a host or a server goes away."""

import time
from contextlib import closing
from random import Random

import pytest

from copas import Rules
from copas.net import limits
from copas.storage.folders import home
from copas.ui.table.screen import TableScreen
from tests.net.loopback import FlakyProxy
from tests.ui.friends.friends import SHORT, cards_heard, drop, hosted_pair, play, to_the_turn_of


def test_a_dropped_player_is_awaited_and_hears_what_they_missed_once(proxy, playing):
    ana, bob = playing()
    to_the_turn_of(ana, bob)
    drop(proxy, ana, bob)
    assert bob.wait(1.1) == ["Connection lost. Reconnecting."]
    assert ana.wait(2.1) == ["Bob is disconnected. To let a computer sit in, press W."]
    ana.chat("hello?")
    assert bob.chat("wait")[0].endswith("(It will be sent when the connection is back.)")
    play([ana], lambda: ana.view.turn == 1)
    assert ana.ask("t") == "Bob's turn. Bob is disconnected."
    assert bob.ask("enter") == "Not yet. Copas is reconnecting."
    proxy.is_down = False
    bob.hear("Connected again.")
    bob.hear("Ana says: hello?")
    ana.hear("Bob is back.")
    ana.hear("Bob says: wait")
    proxy.cut()
    play([ana, bob], lambda: ana.view.over and bob.view.over)
    assert len(cards_heard(bob)) == 52
    assert cards_heard(bob) == cards_heard(ana)
    assert bob.speech.count("Ana says: hello?") == ana.speech.count("Bob says: wait") == 1


@pytest.mark.parametrize("lost", ["drops_requests", "drops_answers"])
def test_a_move_or_its_answer_lost_in_a_cut_is_played_once(server, proxy, playing, lost):
    ana, bob = playing()
    to_the_turn_of(bob, ana)
    setattr(proxy, lost, True)
    [own] = bob.press("enter")
    if lost == "drops_answers":
        ana.hear("Bob, ")
    proxy.cut()
    ana.until(lambda: not bob.table.seat.unconfirmed)
    assert bob.speech.count(own) == 1
    assert [len(move.split()) for move in server.state().game.moves if move[0] == "1"] == [4, 2]
    assert not any(said.cue == "refusal" for said in bob.output)


def with_a_stand_in(proxy, ana, bob, tricks):
    """Loses Bob's first card as he disconnects, and lets a stand-in play until that trick."""
    to_the_turn_of(bob, ana)
    proxy.drops_requests = True
    bob.press("tab enter")
    drop(proxy, ana, bob)
    ana.press("w down enter enter")
    ana.hear("A computer sits in for Bob.")
    play([ana], lambda: len(ana.view.tricks) >= tricks and ana.view.legal_cards)


@pytest.mark.parametrize("tricks", [2, 9])
def test_a_player_who_returns_hears_the_position_and_the_rest_is_in_the_history(
    proxy, playing, tricks
):
    ana, bob = playing()
    with_a_stand_in(proxy, ana, bob, tricks)
    before, bob.preferences.pace, proxy.is_down = len(bob.output), "step", False
    position = bob.hear("Round 1, with")
    assert [text for text in bob.speech[before:] if not text.startswith("Connect")] == [
        "A computer played for you. Page Up reads what you missed.",
        position,
    ]
    assert bob.ask("h") in position
    assert "Ana's turn." in position
    assert bob.view.plays == ana.view.plays
    assert [len(move) for _, move in bob.table.seat.decisions(1)] == [3]
    history = " ".join(bob.ask("pageup") for _ in range(60))
    assert all(card in history for card in cards_heard(ana))
    bob.preferences.pace = "instant"
    play([ana, bob], lambda: bob.view.over)


def test_a_table_that_is_rebuilt_or_left_is_closed_once(proxy, playing, monkeypatch):
    closed, close = [], TableScreen.close
    monkeypatch.setattr(TableScreen, "close", lambda table: closed.append(table) or close(table))
    ana, bob = playing()
    first = bob.table
    with_a_stand_in(proxy, ana, bob, 2)
    proxy.is_down = False
    bob.hear("Round 1, with")
    second = bob.table
    bob.press("escape")
    bob.choose("Leave the table", "Leave for good")
    assert closed == [first, second]


@pytest.mark.parametrize("is_over", [False, True])
def test_a_player_who_returns_hears_the_result_of_each_round_that_they_missed(
    proxy, playing, is_over
):
    ana, bob = playing(Rules(limit=60))
    with_a_stand_in(proxy, ana, bob, 1)
    play([ana], lambda: ana.view.over if is_over else ana.view.round_number == 3)
    before, proxy.is_down = len(bob.output), False
    bob.hear("Game over." if is_over else "Round 3, with")
    rounds, since = ana.table.feed.rounds, bob.speech[before:]
    missed = [text for text in since if " ended. Points: " in text]
    assert len(missed) == len(rounds) - is_over >= 2
    for number, (text, scored) in enumerate(zip(missed, rounds, strict=False), 1):
        assert text.startswith(f"Round {number} ended.")
        assert f"Ana {scored.points[0]}".replace("-", "minus ") in text
    assert sum("End of the round." in text for text in since) == is_over
    assert bool({"win", "lose"} & {said.cue for said in bob.output}) == is_over
    assert len(since) < len(rounds) + 10


@pytest.mark.parametrize("is_playing", [False, True])
@pytest.mark.parametrize("way_out", ["menu", "window"])
def test_a_host_is_asked_before_quitting_stops_the_table(friend, way_out, is_playing):
    ana, bob = hosted_pair(friend, start=is_playing)

    def ask():
        if way_out == "window":
            ana.app.quit()
            ana.app.quit()  # A doubled Alt+F4 is no answer.
        else:
            if ana.screen is ana.table:
                ana.press("escape")
            ana.choose("Quit Copas")
        return ana.last.speech

    warning = "The game will stop for everyone" if is_playing else "Shut the table for everyone?"
    assert warning in ask()
    assert ana.last.speech.endswith("Stay, 1 of 2")
    ana.press("enter")
    assert ana.session.is_connected
    assert not ana.app.context.speaker.is_closing
    ask()
    assert ana.press("down enter")[-1].endswith("Goodbye.")
    bob.hear("Ana has left." if is_playing else "Ana has shut the table.")


def test_a_host_who_is_alone_quits_with_no_question(friend):
    (ana := friend("Ana")).choose("Play with friends", "Host")
    ana.hear("Waiting room")
    ana.app.quit()
    assert ana.last.speech == "Goodbye."


def test_a_game_begun_without_someone_says_so(proxy, waiting):
    ana, bob = waiting()
    drop(proxy, ana, bob)
    ana.wait(3)
    assert ana.ask("home").startswith("Start with 2 people and 2 computers. Bob is disconnected.")
    ana.press("enter")
    ana.hear("Round 1.")
    assert ana.wait(3)[-1] == "Bob is disconnected. To let a computer sit in, press W."


def test_a_guest_can_seat_a_computer_for_an_owner_who_has_dropped(playing):
    ana, bob = playing()
    ana.app.quit()
    assert ana.last.speech == "Your seat is kept. Goodbye."
    bob.until(lambda: not bob.session.state.people[0].present)
    bob.press("w enter enter")
    play([bob], lambda: bob.view.over)


def test_a_player_who_quit_finds_the_table_among_recent_ones_and_hears_the_position(
    proxy, playing, friend
):
    ana, bob = playing()
    play([ana, bob], lambda: len(ana.view.tricks) == 3 and ana.view.legal_cards)
    bob.until(lambda: bob.view.turn == 0)
    bob.close()
    play([ana], lambda: ana.view.turn == 1)
    again = friend("Robert")
    again.choose("Play with friends", "Join")
    again.choose(f"Continue at mesa, at 127.0.0.1:{proxy.port}, as Bob")
    position = again.hear("Round 1, with Anna, Bruce and Ana.")
    assert again.ask("h") in position
    assert again.view.plays == ana.view.plays
    assert not any("A computer played" in text for text in again.speech)
    assert again.ask("shift+pageup").startswith("Oldest. Playing to 1 point.")


def test_a_host_who_leaves_can_continue_the_same_game_and_lets_in_no_other(friend):
    ana, bob = hosted_pair(friend)
    friend("Dan", bob.saved_seat.destination.server).hear("The table's name is missing.")
    friend("Dan", f"{bob.saved_seat.address}x").hear("There is no table of that name there.")
    play([ana, bob], lambda: len(bob.view.tricks) == 2)
    ana.close()
    bob.hear("Ana has left.")
    again = friend("Ana")
    assert bob.ask("t").endswith("Waiting for Ana to return.")
    assert again.speech == ["Main menu. Continue the game with friends, 1 of 10"]
    again.press("enter")
    again.hear("Round 1, with Bob")
    bob.hear("Connected again.")
    play([again, bob], lambda: bob.view.over and again.view.over)
    assert len(cards_heard(bob)) == 52
    again.press("escape enter escape down enter")
    bob.hear("Ana has shut the table.")
    again.close()
    assert list(home().glob("tables/hosted/*")) == []
    bob.close()
    assert friend("Ana").speech == ["Main menu. New game, 1 of 9"]


def test_a_server_that_has_lost_moves_or_the_whole_game_is_followed(server, playing):
    ana, bob = playing()
    play([ana, bob], lambda: len(ana.view.tricks) == 1)
    [path] = server.folder.iterdir()
    earlier = path.read_bytes()
    play([ana, bob], lambda: len(ana.view.tricks) == len(bob.view.tricks) == 4)
    server.stop()
    path.write_bytes(earlier)
    server.start()
    for each in (ana, bob):
        each.hear("The server has lost the last moves")
        each.hear("Round 1, with")
        assert len(each.view.tricks) < 3
    play([ana, bob], lambda: len(ana.view.tricks) == 6)
    server.stop()
    path.unlink()
    server.start()
    for each in (ana, bob):
        each.hear("The server no longer has your game.")
        each.hear("Waiting room.")


def test_a_slower_guest_hears_the_end_though_the_host_has_gone(friend):
    ana, bob = hosted_pair(friend)
    play([ana, bob], lambda: len(bob.view.hand) == 1 and bob.view.legal_cards)
    bob.preferences.pace = "slow"
    bob.press("enter f1")
    play([ana], lambda: ana.view.over)
    ana.close()
    bob.hear("End of the round.")
    bob.hear("Ana has shut the table.")
    assert {"win", "lose"} & {said.cue for said in bob.output}


def test_a_new_hosted_table_does_not_hide_an_unfinished_one(friend):
    hosted_pair(friend)[0].close()
    again = friend("Ana")
    again.choose("Play with friends", "Host")
    again.choose("New table")
    again.hear("Waiting room")
    again.press("escape down enter")
    again.choose("Play with friends", "Host")
    again.choose("Continue the game at")
    again.hear("Round 1, with Bob")


def test_a_seat_given_in_a_cut_at_the_first_try_can_be_reclaimed(server, proxy, friend):
    (ana := friend("Ana", server.address())).hear("Waiting room")
    proxy.drops_messages = True
    bob = friend("Bob", proxy.address())
    ana.hear("Bob joins")
    ana.press("enter")
    ana.hear("Round 1")
    proxy.cut()
    bob.hear("was cut.")
    bob.close()
    friend("Bob", proxy.address()).hear("Round 1")


def finish_without_bob(proxy, ana, bob):
    drop(proxy, ana, bob)
    ana.press("w down enter enter")
    play([ana], lambda: ana.view.over)


def test_the_end_of_a_game_is_kept_for_a_dropped_player_though_all_others_leave(
    server, proxy, playing, monkeypatch
):
    monkeypatch.setattr(limits, "ABSENCE_TIMEOUT", 0)
    ana, bob = playing()
    finish_without_bob(proxy, ana, bob)
    server.sweep()
    ana.close()
    proxy.is_down = False
    bob.until(lambda: bob.table and bob.view.over)
    assert bob.hear("Game over.").startswith("Game over. Rematch")


def test_a_player_who_returns_in_the_next_game_hears_how_the_last_ended(proxy, playing):
    ana, bob = playing()
    finish_without_bob(proxy, ana, bob)
    score = ana.view.scores[1]
    ana.press("escape enter enter")
    ana.until(lambda: not ana.view.over)
    proxy.is_down = False
    assert f"Bob {score}" in bob.hear("Your last game ended while you were away. Scores:")
    bob.hear("Round 1.")


def test_why_a_reconnection_is_refused_is_said_once(server, playing, monkeypatch):
    ana, _ = playing()
    server.stop()
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_TABLES", 0)
        server.start()
        ana.hear("The server is full.")
    ana.hear("Connected again.")
    told = [text for text in ana.speech if "is full" in text or "Connection lost" in text]
    assert [text.split(".")[0] for text in told] == ["Connection lost", "The server is full"]


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_keys_and_cuts_breaks_a_shared_game(server, proxy, playing, seed):
    random, (ana, bob) = Random(seed), playing(Rules(limit=30))
    keys = [*["tab enter"] * 12, *"tcsiuaefr", "space", "f5", "f6", "ctrl+z", "pageup", "left"]
    keys += ["w down enter enter", "m", "f1", "escape"]

    def back_to_the_table(player):
        while player.screen is not player.table and not player.view.over:
            player.press("escape")

    for _ in range(500):
        back_to_the_table(player := random.choice((ana, bob)))
        if player.view.over:  # Further keys would start a rematch.
            break
        player.press(random.choice(keys), gap=random.choice((0, 3)))
        if random.random() < 0.06:
            proxy.cut()
            proxy.is_down = random.random() < 0.4
            proxy.drops_requests = proxy.drops_answers = random.random() < 0.2
        time.sleep(0.001)
    proxy.cut()
    proxy.is_down = False
    for player in (ana, bob):
        back_to_the_table(player)
        player.press("f6 f6 f6 f6")
    play([ana, bob], lambda: ana.view.over and bob.view.over)
    assert ana.view.scores == bob.view.scores
    assert max(ana.view.scores) >= 30


@pytest.mark.parametrize("waits", [True, False])
def test_a_guest_cut_off_at_the_last_trick_hears_the_result_when_the_host_returns(friend, waits):
    ana = friend("Ana", rules=SHORT)
    ana.choose("Play with friends", "Host")
    ana.hear("Waiting room")
    with closing(FlakyProxy(ana.saved_seat.destination.port)) as proxy:
        bob = friend("Bob", proxy.address(ana.saved_seat.destination.table))
        ana.hear("Bob joins")
        ana.press("enter")
        play([ana, bob], lambda: bob.table and len(bob.view.hand) == 1 and bob.view.legal_cards)
        finish_without_bob(proxy, ana, bob)
        scores = ana.view.scores
        ana.close()
        if not waits:
            bob.press("escape")
            bob.choose("Leave the table")
            assert bob.choose("Leave, and keep")[1].startswith("Main menu. Continue the game with")
        (again := friend("Ana")).choose("Play with friends", "Host")
        again.choose("Reopen")
        again.hear("Waiting room")
        proxy.is_down = False
        if not waits:
            bob.press("enter")
        bob.until(lambda: bob.table and bob.view.over)
        assert bob.view.scores == scores
        assert {"win", "lose"} & {said.cue for said in bob.output}


def test_a_visit_to_another_waiting_room_does_not_hide_an_unfinished_game(server, playing, friend):
    for each in playing():
        each.close()
    (visitor := friend("Bob", server.address("outra"))).hear("Waiting room")
    assert visitor.press("escape down enter")[-1].startswith("Main menu. Continue the game with")
    visitor.close()
    assert friend("Bob").speech[0].startswith("Main menu. Continue the game with")


def test_a_name_typed_with_two_spaces_gets_its_seat_back(server, friend):
    (ana := friend("Ana", server.address())).hear("Waiting room")
    (jo := friend("", server.address(), saves=True)).write("Jo  Ann")
    ana.hear("Jo Ann joins")
    ana.press("enter")
    jo.hear("Round 1")
    jo.close()
    friend(None, server.address(), saves=True).hear("Round 1")


@pytest.mark.parametrize("way_out", ["Quit Copas", "Leave the table"])
def test_someone_who_goes_before_hearing_the_end_is_told_it(playing, friend, way_out):
    ana, bob = playing()
    play([ana, bob], lambda: len(bob.view.hand) == 1 and bob.view.legal_cards)
    bob.preferences.pace = "step"
    bob.press("enter escape")
    play([ana], lambda: ana.view.over and not bob.session.is_playing)
    bob.choose(way_out)
    if not bob.loop.stopped:
        bob.press("down enter")
    assert {"win", "lose"} & {said.cue for said in bob.output}
    for each in (ana, bob):
        each.close()
    assert friend("Bob").speech[0].startswith("Main menu. New game")


def test_the_main_menu_stops_offering_a_game_whose_seat_is_lost(server, raw_client, friend):
    (ana := raw_client()).hello()
    (bob := friend("Bob", server.address())).hear("Waiting room")
    ana.send("start")
    bob.hear("Round 1")
    bob.press("escape")
    bob.choose("Leave the table")
    assert bob.choose("Leave, and keep")[1].startswith("Main menu. Continue the game with")
    ana.send("remove", person=2)
    ana.catch_up()
    bob.press("enter")
    bob.hear("You have been removed")
    assert bob.last.speech.startswith("Main menu. New game")
