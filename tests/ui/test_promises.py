"""Tests the promises made to a player who cannot see the table."""

from itertools import pairwise

import pytest

from copas import Card, Rules
from copas.settings.commands import COMMANDS, Scope, commands_at
from testkit.player import Player
from tests.rules.positions import shooting_deal
from tests.ui.friends.friends import MemoryClipboard
from tests.ui.tables import my_turn, passing, shown


def game_over():
    player = Player(rules=Rules(limit=1), level="easy")
    player.tab_and_enter(until=lambda: player.view.over)
    return player


def played(player):
    return [str(card) for seat, card in player.game.view(0).plays if seat == 0]


@pytest.mark.parametrize(
    ("start", "place"),
    [
        (lambda: Player(deal=False), Scope.MENU),
        (passing, Scope.PASSING),
        (my_turn, Scope.PLAYING),
        (lambda: my_turn(pace="step"), Scope.PLAYING),
        (lambda: my_turn(pace="slow"), Scope.PLAYING),
        (game_over, Scope.PLAYING),
    ],
)
def test_every_key_that_works_here_answers_at_once(start, place):
    for key in (key for command in commands_at(place) for key in command.keys if key != "ctrl"):
        player = start()
        player.app.context.clipboard.copy = MemoryClipboard().copy  # Or F4 would wait for the disk.
        player.wait(1)
        before = len(player.output)
        player.app.press(key)
        if key in ("a", "e", "q"):  # The coach thinks on another thread.
            player.wait(0)
        assert player.output[before].speech, key
        assert player.output[before].interrupt or key == "e", key


def test_no_two_commands_share_a_key_in_one_place():
    for place in (Scope.MENU, Scope.PASSING, Scope.PLAYING):
        keys = [key for command in commands_at(place) for key in command.keys]
        assert len(keys) == len(set(keys))


def test_events_queue_and_only_the_answer_interrupts():
    player = my_turn()
    before = len(player.output)
    player.press("enter")
    interrupts = [said.interrupt for said in player.output[before:]]
    assert interrupts[0]
    assert len(interrupts) > 3
    assert not any(interrupts[1:])


def test_the_gap_follows_the_length_of_the_sentence_and_the_pace():
    def gaps(pace):
        player = my_turn(pace=pace)
        player.wait()
        return [after.time - before.time for before, after in pairwise(player.output)]

    deal, short_card, long_card, _ = gaps("normal")
    assert deal > long_card > short_card > 1
    for gap in zip(*map(gaps, ("instant", "fast", "normal", "slow")), strict=True):
        assert 0 == gap[0] < gap[1] < gap[2] < gap[3]


def test_step_pace_waits_for_space_and_says_so():
    player = my_turn(pace="step")
    assert player.wait() == []
    assert player.ask("enter") == "Not yet. Anna's turn. Space continues."
    assert player.press("space") == ["Anna, 2 of clubs."]
    assert player.press("space") == ["Bruce, king of clubs."]


def test_an_answer_holds_the_next_event_until_it_has_been_heard():
    player = my_turn(pace="normal")
    player.press("space", gap=0.1)
    player.press("h", gap=3)
    assert player.last.speech.startswith("Clubs: 7, 9.")
    assert player.wait()[0] == "Bruce, king of clubs."


def test_asking_again_and_again_does_not_stall_the_game():
    player = my_turn(pace="normal")
    player.press("t " * 60, gap=0.5)
    assert player.last.speech == "Your turn."


def test_queries_answer_for_the_table_as_announced():
    player = my_turn(pace="step")
    player.press("space")
    assert len(player.game.view(0).trick) == 3
    assert player.ask("c") == (
        "Anna, 2 of clubs. Anna is winning it, with no points. Still to play: Bruce, Chloe and you."
    )
    assert player.ask("2") == "Only 1 card on the table."
    assert player.ask("t") == "Bruce's turn."
    assert [row[1] for row in shown(player)[1:5]] == ["", "[2♣]", "", ""]


def test_scores_do_not_change_before_they_are_announced():
    player = Player(rules=Rules(no_passing=True), pace="step")
    while player.game.view(0).round_number == 1:
        player.press("enter" if player.view.legal_cards else "space")
    assert any(player.game.scores)
    assert player.ask("s") == "Scores: you 0, Anna 0, Bruce 0, Chloe 0."
    assert player.ask("h") == "You have no cards."


def test_enter_out_of_turn_plays_nothing_then_or_later():
    player = my_turn(pace="normal")
    assert player.press("tab enter", gap=0)[0] == "Not yet. Anna's turn."
    player.wait()
    assert played(player) == []


def test_enter_just_before_the_turn_only_brings_the_turn():
    player = my_turn(pace="slow")
    player.press("space space space", gap=0.1)
    assert player.ask("t") == "You are next."
    assert player.press("enter") == ["Your turn. 7 of clubs."]
    assert played(player) == []


@pytest.mark.parametrize("presses", [2, 200])
def test_a_doubled_or_held_enter_plays_one_card(presses):
    player = my_turn()
    player.press("enter " * presses, gap=0.03)
    player.wait()
    assert played(player) == ["7C"]


def test_a_doubled_enter_on_the_third_mark_does_not_pass():
    player = passing()
    player.press("enter down enter down enter enter", gap=0.1)
    assert player.game.view(0).must_pass
    player.wait(1)
    assert player.press("enter")[0] == "Passed to Anna."


def test_an_enter_meant_for_another_card_does_not_play_the_one_the_cursor_moved_to():
    player = my_turn(pace="step")
    player.press("space space space end")
    player.press("space", gap=0.2)
    assert player.press("enter") == ["Your turn. 7 of clubs."]
    assert played(player) == []
    player.press("enter")
    assert played(player) == ["7C"]


def test_a_card_chosen_ahead_stays_under_the_cursor_if_it_may_be_played():
    player = my_turn(pace="step")
    player.press("down down space space space")
    assert player.ask("space") == "Your turn. 9 of clubs."


@pytest.mark.parametrize(
    "detour", ["f1 down escape", "ctrl+f1 end escape", "escape down escape", "pageup pageup"]
)
def test_marks_and_the_cursor_survive(detour):
    player = passing()
    player.press(f"space down down {detour}")
    assert player.ask("space") == "2 of diamonds, marked. 1 to go."


def test_the_game_holds_still_under_a_menu_and_while_the_window_is_left():
    player = my_turn(pace="normal")
    player.press("f1")
    assert player.wait() == []
    player.press("escape", gap=0)
    player.app.lose_focus()
    assert player.wait() == []
    player.app.regain_focus()
    assert (player.last.speech, player.last.interrupt) == ("Anna's turn.", False)
    assert player.wait()[0] == "Anna, 2 of clubs."


def test_escape_never_closes_the_game():
    for player in (Player(deal=False), my_turn(), game_over()):
        player.press("escape " * 7)
        assert not player.loop.stopped


def test_the_game_waits_for_ever():
    player = my_turn(pace="fast")
    player.wait()
    assert player.loop.is_idle
    assert player.view.legal_cards


@pytest.mark.parametrize("chosen", [{"pace": "slow"}, {"pace": "step", "output": "braille"}])
def test_a_piped_key_need_not_wait_for_a_line_that_no_event_follows(chosen):
    player = passing(**chosen)
    player.press("h", gap=0)
    assert player.loop.is_idle


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_nothing_told_depends_on_the_hidden_cards(lang):
    def told(swap):
        hands = shooting_deal(Rules(), 0, loses_first_trick=False)
        hands[1], hands[3] = (hands[3], hands[1]) if swap else (hands[1], hands[3])
        player = Player(lang, deals=[hands])
        player.press(" ".join(k for c in COMMANDS for k in c.keys if len(k) == 1 or "page" in k))
        return player.output, player.app.picture().news, shown(player)

    assert told(swap=False) == told(swap=True)


@pytest.mark.parametrize(
    ("options", "cue", "expected"),
    [
        (
            {},
            "sun",
            "You shot the sun, taking every trick! End of the round. It took 26 points off",
        ),
        ({"no_sun": True}, "moon", "You shot the moon! End of the round. It cost you nothing."),
    ],
)
def test_a_moon_and_a_sun_are_spoken_as_well_as_sounded(options, cue, expected):
    rules = Rules(no_passing=True, limit=26, **options)
    clubs = [card for card in rules.cards if card <= Card.parse("AC")]
    rest = [card for card in rules.cards if card not in clubs]
    player = Player(deals=[[clubs, rest[0::3], rest[1::3], rest[2::3]]], rules=rules)
    player.tab_and_enter(until=lambda: player.view.over)
    feat, result = player.output[-4:-2]
    assert (feat.cue, feat.speech[: len(expected)]) == (cue, expected)
    assert (result.cue, result.speech[:16]) == ("win", "You win the game")


def test_an_enter_too_soon_to_have_heard_the_card_says_it_again():
    player = my_turn(pace="normal")
    player.press("space space space space", gap=0.45)
    assert player.press("enter") == ["Your turn. 7 of clubs."]
    assert played(player) == []


def test_slow_presses_in_a_terminal_are_not_all_taken_for_one_held_key():
    player = my_turn(double_press=0.7)
    player.press("enter enter enter", gap=0.55)
    assert len(played(player)) == 2


def test_impatient_enters_do_not_delay_the_others():
    def times(keys):
        player = my_turn(pace="normal")
        player.press(keys, gap=0.5)
        player.wait()
        return [said.time for said in player.output if said.cue == "card"]

    assert times("enter " * 26) == pytest.approx(times("x"))


def test_a_space_too_many_at_step_pace_does_not_mark_a_card():
    player = Player(pace="step")
    player.press("home space down space down space enter")
    while player.view.round_number == 1:
        player.wait(1)
        player.press("enter" if player.view.legal_cards else "space", gap=0.4)
    assert player.press("space space", gap=60) == ["No more. Enter marks."]
    assert "marked" in player.ask("down space")


def test_who_takes_a_trick_is_not_told_before_it_is_announced():
    player = my_turn(pace="step")
    player.press("space space space space enter")
    assert player.ask("t") == "All have played to this trick."
