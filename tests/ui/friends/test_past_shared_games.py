"""Tests how games with friends appear among the past games and in the statistics."""

import csv
import json
import re

import pytest

from copas import Rules
from copas.coach.hints import no_choice_reason
from copas.coach.review import Mistake
from tests.storage.saving_players import files, finish_a_game, read_menu_items, saving_player
from tests.storage.stores import full_disk
from tests.ui.friends.friends import drop, play, plays_heard, to_the_turn_of


def to_the_end(*friends):
    play(friends, lambda: all(each.view.over for each in friends))
    for each in friends:
        each.write_queue.flush()


def at_the_past_game(**chosen):
    """Starts Copas afresh, opens the past games, and returns the player and the one entry."""
    player = saving_player(**chosen)
    player.choose("Your games", "Past games")
    [listed] = read_menu_items(player)
    return player, listed


def replayed(player):
    player.choose("Replay")
    player.press("enter")
    lines = read_menu_items(player)
    player.press("escape escape")
    return lines


def away_until_trick(number, proxy, ana, bob):
    drop(proxy, ana, bob)
    ana.press("w down enter enter")
    ana.hear("A computer sits in for Bob.")
    play([ana], lambda: len(ana.view.tricks) >= number and ana.view.legal_cards)
    proxy.is_down = False
    bob.until(lambda: bob.table and bob.view.plays == ana.view.plays)


def every_move_a_slip(analysis):
    return [Mistake(at, each.move, 20.0 - at, None) for at, each in enumerate(analysis.decisions)]


def test_the_game_is_listed_replayed_scored_and_exported_from_the_players_own_seat(playing):
    ana, bob = playing(saves=True)
    to_the_end(ana, bob)
    scores, sheet = bob.view.scores, bob.ask("s s")
    player, listed = at_the_past_game(name="Bob")
    assert re.search(rf", (minus )?{abs(scores[1])} points?, 4 players, with Ana$", listed)
    assert player.ask("enter") == "This game. Replay, trick by trick, 1 of 6"
    lines = replayed(player)
    tricks = " ".join(each for each in lines if each.startswith("Trick"))
    assert re.findall(r"\w+, \w+ of \w+\.", tricks) == plays_heard(bob)
    assert "computer" not in " ".join(lines)
    player.choose("Score sheet")
    assert " ".join(read_menu_items(player)) == sheet
    player.press("escape")
    assert player.choose("Play these deals") == [
        "Not for a shared table: only its host had the deals."
    ]
    player.choose("Export")
    [exported] = files("exports/*.txt")
    text = exported.read_text(encoding="utf-8-sig")
    assert text.splitlines()[-len(lines) :] == lines
    assert "seed" not in text


def test_only_what_the_seat_saw_is_stored_and_where_the_first_release_does_not_look(playing):
    ana, bob = playing(saves=True)
    to_the_end(ana, bob)
    [path] = (each for each in files("games/**/*") if each.is_file())
    assert path.parts[-3:-1] == ("friends", "finished")
    events = json.loads(path.read_bytes())["events"]
    assert re.findall(r"(dealt|gave|got) (\d)", events) == [
        (kind, "1") for kind in ("dealt", "gave", "got")
    ]


def test_statistics_count_friends_in_the_whole_and_apart_from_each_level(playing):
    finish_a_game(limit=1)
    ana, bob = playing(saves=True)
    to_the_end(ana, bob)
    player = saving_player()
    player.choose("Your games", "Your progress", "Results")
    whole, easy, friends = read_menu_items(player)
    assert re.match(r"4 players, \w+ wins? in 2 games", whole)
    assert re.match(r"Easy opponents, \w+ win in 1 game", easy)
    assert friends.startswith(f"With friends, {int(1 in bob.view.winners) or 'no'} win in 1 game")
    player.press("escape")
    [theirs, own] = bob.view.scores[:2]
    ahead, behind = (int(each) or "none" for each in (own < theirs, own > theirs))
    assert player.choose("Head to head")[0].startswith(
        f"Friends. Ana, 1 game. You finished ahead in {ahead}, and behind in {behind}."
    )
    player.press("escape end enter")
    with files("exports/*.csv")[0].open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[2][1:4] == ["all", "friends", "1"]


def test_a_restart_and_cuts_keep_one_game_with_every_move_the_players(proxy, playing, friend):
    ana, bob = playing(saves=True)
    play([ana, bob], lambda: len(ana.view.tricks) == 8 and ana.view.legal_cards)
    bob.close()
    assert saving_player().store.results() == []
    again = friend("Bob", proxy.address(), saves=True)
    again.hear("Round 1, with")
    proxy.cut()
    to_the_end(ana, again)
    [path] = files("games/friends/finished/*")
    kept = path.read_bytes()
    again.saved_seat.unfinished = True  # As a kill between the two writes leaves it.
    again.presenter._saved_seats.save(again.saved_seat)
    again.session.close()
    again.write_queue.flush()
    third = friend("Bob", proxy.address(), saves=True)
    third.until(lambda: third.table and third.view.over)
    third.write_queue.flush()
    assert (files("games/friends/*finished/*"), path.read_bytes()) == ([path], kept)
    player, _ = at_the_past_game()
    assert player.ask("enter").startswith("This game. Replay")


def test_a_rematch_is_a_game_of_its_own(playing):
    ana, bob = playing(saves=True)
    to_the_end(ana, bob)
    ana.wait(1)
    ana.choose("Rematch")
    ana.until(lambda: bob.table and ana.table and not (ana.view.over or bob.view.over))
    to_the_end(ana, bob)
    first, second = saving_player().store.results()
    assert (first.finished < second.finished, second.score) == (True, bob.view.scores[1])


def test_a_stand_ins_moves_are_named_and_not_reviewed(proxy, playing, monkeypatch):
    ana, bob = playing(saves=True)
    to_the_turn_of(bob, ana)
    away_until_trick(3, proxy, ana, bob)
    made = 13 - len(bob.view.hand)
    to_the_end(ana, bob)
    reviewed = []
    monkeypatch.setattr(
        "copas.analyser.worker.find_mistakes", lambda made: reviewed.extend(made.decisions) or []
    )
    player, listed = at_the_past_game(reviews=True)
    assert listed.endswith("with Ana")
    assert player.ask("enter").startswith(
        f"This game. A computer made {made} of your moves. Replay"
    )
    lines = replayed(player)
    assert (lines[2], lines[3 + made]) == (
        "A computer plays for you from here.",
        "You play from here.",
    )
    player.choose("Review")
    assert [len(each.view.hand) for each in reviewed] == [13, *range(13 - made, 0, -1)]


def test_a_game_that_a_computer_mostly_played_is_listed_but_not_counted(proxy, playing):
    ana, bob = playing(saves=True)
    to_the_turn_of(bob, ana)
    away_until_trick(9, proxy, ana, bob)
    to_the_end(ana, bob)
    player, listed = at_the_past_game()
    assert listed.endswith("with Ana, mostly played by a computer")
    assert "The game is not in your statistics." in player.ask("enter")
    player.press("escape escape")
    assert player.choose("Your progress", "Results") == [
        "No game counts yet: a computer made most of your moves."
    ]


def test_a_game_with_no_move_of_the_players_is_not_theirs(proxy, playing):
    ana, bob = playing(saves=True)
    drop(proxy, ana, bob)
    ana.press("w down enter enter")
    to_the_end(ana)
    proxy.is_down = False
    to_the_end(bob)
    assert (files("games/**/*.json"), len(ana.store.results())) == ([], 1)


def test_a_card_is_tried_again_with_the_real_hands_but_a_pass_is_not(playing, monkeypatch):
    ana, bob = playing(saves=True)
    to_the_turn_of(bob, ana)
    bobs_hand = bob.view.hand
    to_the_end(ana, bob)
    anas_hand = {p.card for p in ana.view.plays if p.seat == 0}
    monkeypatch.setattr("copas.analyser.worker.find_mistakes", every_move_a_slip)
    player, _ = at_the_past_game(reviews=True, level="hard")
    player.press("enter")
    player.choose("Review")
    player.press("enter")
    assert player.choose("Try again")[0].startswith("Not for this pass")
    player.press("escape down enter")
    assert player.choose("Try again")[0].startswith("Practice")
    practice = player.screen
    assert practice.view.hand == bobs_hand
    player.tab_and_enter(until=lambda: player.screen is not practice)
    assert {p.card for p in practice.view.plays if p.seat == 0} == anas_hand
    assert any(re.match(r"You scored .* the first time", text) for text in player.speech)


def test_a_friend_who_left_is_still_named_and_a_hint_is_noted(proxy, waiting, friend):
    ana, bob = waiting(saves=True)
    ana.choose("Rules")
    ana.choose("Hints")
    ana.press("escape home enter")
    ana.until(lambda: ana.table and bob.table and bob.session.state.setup.coach)
    play([bob, ana], lambda: bob.view.legal_cards and not no_choice_reason(bob.view))
    bob.press("a")
    ana.presenter._leave(for_good=True)
    bob.until(lambda: len(bob.session.state.people) == 1)
    bob.close()
    again = friend("Bob", proxy.address(), saves=True)
    again.hear("Round 1, with")
    to_the_end(again)
    assert at_the_past_game()[1].endswith("with Ana, with hints or undo")
    [path] = files("games/friends/finished/*.json")
    assert len(json.loads(path.read_bytes())["helped_moves"]) == 1


@pytest.mark.usefixtures("light_search")
def test_the_game_is_graded_and_compared_with_the_expert(playing):
    ana, bob = playing(saves=True, grades=True)
    to_the_end(ana, bob)
    rounds = bob.table.feed.rounds
    bob.until(lambda: len(bob.app._reviewer.worker.grader.grades.read().rounds) == len(rounds))
    player, _ = at_the_past_game(name="Bob")
    player.press("enter")
    assert "Computers took your friends' seats." in player.choose("Compare")[0]
    assert read_menu_items(player)[-1].startswith(
        f"Round {len(rounds)}: you {rounds[-1].points[1]}, the"
    )
    player.press("home enter")
    assert "Expert, " in read_menu_items(player)[-1]


def test_alone_at_a_shared_table_counts_against_its_computers(server, friend):
    ana = friend("Ana", server.address(), rules=Rules(players=3, limit=1), saves=True)
    ana.hear("Waiting room")
    ana.press("enter")
    ana.until(lambda: ana.table)
    to_the_end(ana)
    player = saving_player()
    player.choose("Your games", "Your progress")
    assert "Head to head with friends" not in read_menu_items(player)
    assert player.choose("Results")[0].startswith("Results. 3 players, easy opponents, ")


@pytest.mark.parametrize("what", ["leaves", "is away", "comes back"])
def test_a_game_that_a_computer_finished_for_a_friend_is_not_compared(server, proxy, friend, what):
    ana = friend("Ana", server.address(), rules=Rules(limit=1), saves=True)
    ana.hear("Waiting room")
    bob = friend("Bob", proxy.address())
    ana.hear("Bob joins")
    ana.press("enter")
    ana.until(lambda: ana.table and bob.table)
    to_the_turn_of(bob, ana)
    if what == "leaves":
        bob.press("escape")
        bob.choose("Leave the table", "Leave for good")
    elif what == "is away":
        drop(proxy, ana, bob)
        ana.press("w down enter enter")
    else:
        away_until_trick(4, proxy, ana, bob)
    to_the_end(*([ana, bob] if what == "comes back" else [ana]))
    [told] = saving_player().choose("Your games", "Your progress", "Head to head")
    assert ("You finished ahead" in told) == (what == "comes back")
    assert ("Games that Bob did not finish: 1." in told) == (what != "comes back")


def test_a_full_disk_is_told_and_the_game_is_kept_once_there_is_room(playing):
    ana, bob = playing(saves=True)
    play([ana, bob], lambda: len(bob.view.tricks) == 11)
    with full_disk():
        to_the_end(ana, bob)
        bob.hear("Copas cannot save")
        assert (bob.store.has_unsaved, files("games/friends/finished/*.json")) == (True, [])
    bob.close()
    assert at_the_past_game()[1].endswith("with Ana")
