"""Tests hints, memory aids, warnings and undo, through the keys."""

import pytest

from copas import Rules
from copas.bots.learned import full_rollouts
from copas.bots.levels import choose
from copas.coach.hand_plan import plan_for
from copas.coach.hints import HINT_SEED
from copas.narration.ideas import idea_sentence
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from testkit.player import Player
from tests.rules.positions import cards, deal, two_tables
from tests.storage.saving_players import finish_a_game, read_menu_items, saving_player

HANDS = (
    "3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH KH",
    "2C 5C 6C 7C 2D 3D 4D 6D 3S 8S 2H 4H 5H",
    "AC 7D 9D TD JD QD AD 4S 5S 6S 7H 8H TH",
    "8C 9C TC JC QC KC QS 9S TS JS KS JH AH",
)


def scripted(*played, lang="en", **chosen):
    """Returns a player, and a bot that plays the given cards first whenever they are legal."""
    player = Player(lang, deal=False, deals=[deal(*HANDS)], rules=Rules(no_passing=True), **chosen)
    wanted = cards(" ".join(played))

    def script(level, view, seed):
        return (next(card for card in [*wanted, *view.hand] if card in view.legal_cards),)

    return player, script


@pytest.fixture
def at_table(monkeypatch):
    def start(*played, **chosen):
        player, script = scripted(*played, **chosen)
        monkeypatch.setattr("copas.bots.levels.choose", script)
        player.press("enter")
        return player

    return start


@pytest.mark.usefixtures("light_search")
@two_tables
def test_a_then_enter_makes_the_experts_own_move_all_through_a_round(players, deck):
    rules = Rules(players, limit=1, deck=deck, jack_of_diamonds=True)
    player = Player(rules=rules, level="easy", queen_warning=True)
    while not player.view.over:
        expected = choose("expert", player.view, HINT_SEED)
        [said] = player.press("a")
        assert all(player.table.words.card(card) in said.lower() for card in expected)
        player.press("enter")
        assert set(player.table.seat.decisions(1)[-1].move) == set(expected)
    assert player.ask("a").startswith("The game is over.")


def test_other_keys_work_while_a_hint_is_coming_but_enter_plays_nothing_unheard(at_table):
    player = at_table()
    waiting, before = player.loop.hold_work(), player.view
    assert player.press("a", gap=0.1) == []
    assert player.ask("t") == "Your turn."
    assert player.ask("enter") == "Thinking."
    player.press("end", gap=0.1)
    waiting.pop()()
    [told] = player.wait(0.1)
    assert "of clubs" in told
    assert player.press("t enter", gap=0.1) == [told]
    assert player.view == before
    player.wait(1)
    assert player.press("enter")[0].startswith("You, ")


def test_a_slow_hint_says_so_and_one_left_behind_for_a_menu_is_cancelled(at_table):
    player = at_table()
    waiting = player.loop.hold_work()
    assert player.press("a") == ["Thinking."]
    assert player.press("escape")[0] == "Hint cancelled."
    waiting.pop()()
    assert player.wait() == []
    assert not player.table.is_helped
    player.loop.release_work()
    assert "of clubs" in player.choose("Hints and help", "Ask for a hint")[0]


def test_a_second_press_says_more_unless_the_cursor_has_moved(at_table):
    player = at_table("4S QS")
    player.press("enter")
    first, odds, idea, again = (player.ask("a") for _ in range(4))
    assert first == again
    assert " of spades, because " in first
    assert odds.startswith("If you play the ace of spades, you take the queen of spades ")
    assert idea.startswith("Ducking. ")
    player.press("home")
    assert player.ask("a") == first


def test_the_transcript_has_one_idea_for_each_hint_that_gives_one(at_table):
    player = at_table("4S QS")
    assert player.ask("a").endswith(" of clubs works.")
    player.press("enter a a a home a")
    assert [text for kind, text in player.logged if kind == "idea"] == ["duck", "duck"]


def test_at_the_first_trick_a_further_press_gives_a_plan_for_the_hand(at_table):
    player = at_table()
    player.press("a")
    assert player.ask("a").endswith(" Ask again for a plan.")
    plan, said = plan_for(player.view), player.ask("a").lower()
    assert all(idea_sentence(player.table.words, each).lower() in said for each in plan)


def test_q_tells_what_would_happen_with_the_cursors_card_and_then_what_is_better(at_table):
    player = at_table("4S QS")
    player.press("enter")
    assert player.ask("home q").startswith("You must follow")
    assert not player.table.is_helped
    player.press("9")
    assert player.ask("q").startswith("With the ace of spades, you take the queen ")
    assert player.last.braille.startswith("As: you get Qs ")
    assert "You take the trick every time. My choice is the " in player.ask("q")
    assert (str(player.table.cursor_card), player.table.is_helped) == ("AS", True)
    assert player.ask("a q q").endswith("That is my choice too.")


def test_q_fills_out_a_pass_around_the_marks_and_the_cursor_and_marks_nothing():
    player = Player("pt-BR", level="easy")
    player.press("home space end")
    marks, the_card = set(player.table.hand.marks), player.table.words.the_card
    said = player.ask("q")
    assert said.startswith("Se passar ")
    assert all(the_card(card) in said for card in (*marks, player.table.cursor_card))
    assert player.table.hand.marks == marks


def test_u_tells_the_unseen_cards_of_the_cursors_suit_and_twice_of_all(at_table):
    player = at_table("KC")
    assert player.ask("u") == "Clubs, 8 out: 5, 6, 7, 8, 9, 10, jack, queen."
    assert player.last.braille == "Out c:5 6 7 8 9 10 J Q"
    assert player.ask("u").endswith("Hearts: 2, 4, 5, 7, 8, 10, jack, ace.")
    assert player.ask("right u") == "Diamonds, 10 out: 2, 3, 4, 6, 7, 9, 10, jack, queen, ace."


def test_v_tells_who_has_shown_out_but_not_who_merely_is_out(at_table):
    player = at_table("AD JH")
    assert player.ask("v") == "Nobody is known to be out of a suit."
    player.press("enter")
    assert player.ask("v") == "Chloe is out of diamonds."


def test_v_tells_where_the_passed_cards_are_until_they_are_played():
    player = Player("pt-BR", level="easy")
    player.press("end space up space up space enter")
    assert player.ask("v").endswith(
        "Do que você passou, Ana ainda tem o 6 de copas, o 8 de copas e o rei de copas."
    )
    player.tab_and_enter(until=lambda: len(player.view.hand) == 1 and player.view.legal_cards)
    left = [card for card in player.view.gave if card in player.game.hand(1)]
    assert ("ainda tem" in player.ask("v")) == bool(left)


@pytest.mark.parametrize("is_on", [False, True])
def test_the_queen_warning_asks_once_and_only_when_it_is_on(at_table, is_on):
    player = at_table("4S QS", queen_warning=is_on)
    player.press("enter")
    said = player.play_card("AS")
    if is_on:
        assert said == [
            "That takes the queen of spades, and another card would not. Enter plays it anyway."
        ]
        said = player.press("enter")
    assert said[0] == "You, ace of spades."


@pytest.mark.parametrize("is_on", [False, True])
def test_the_moon_warning_comes_once_and_only_when_it_is_on(at_table, is_on):
    player = at_table("AD QD JD TD 9D 7D QS AH JH 2H", moon_warning=is_on)
    while len(player.view.tricks) < 7:
        player.play_card(str(player.view.legal_cards[-1]))
    assert player.speech.count("Watch out: Bruce has every point so far.") == is_on


def test_undo_goes_back_move_by_move_to_the_deal_and_says_where():
    player, views = Player(level="easy"), []
    assert player.ask("ctrl+z") == "You have no move to take back in this round."
    player.press("space down space down space")
    for _ in range(3):
        views.append(player.view)
        player.press("enter")
    [said] = player.press("ctrl+z")
    assert said.startswith("You take back the ")
    assert " Trick 2. " in said
    assert player.view == views.pop() == player.game.view(0)
    player.press("ctrl+z")
    assert player.view == views.pop()
    assert player.press("ctrl+z")[0].startswith("You take back your pass. Enter passes 3 of clubs")
    assert player.view == views.pop()
    assert player.press("ctrl+z") == ["You have no move to take back in this round."]


def test_undo_drops_what_had_yet_to_be_announced_or_thought():
    player, steady = (Player(level="easy", pace="slow") for _ in range(2))
    for each in (player, steady):
        each.press("space down space down space enter")
        each.wait()
    player.loop.hold_work()
    player.press("tab enter ctrl+z", gap=0.4)
    player.loop.release_work()
    assert player.wait() == []
    assert player.view == steady.view
    steady.press("tab")
    assert player.press("enter", gap=60) == steady.press("enter", gap=60)


def test_a_scored_round_cannot_be_undone():
    player = Player(level="easy", pace="step")
    while not player.table.feed.rounds:
        is_mine = player.view.must_pass or player.view.legal_cards
        player.press("tab enter" if is_mine else "space")
    assert player.ask("ctrl+z") == "The round is scored, so it cannot be undone."
    player.press("space")
    assert player.ask("ctrl+z") == "You have no move to take back in this round."


def test_undo_is_saved_and_works_in_a_game_that_was_continued():
    player = saving_player(deal=True, level="easy")
    player.press("tab enter " * 5)
    earlier = player.view
    player.press("tab enter " * 2 + "ctrl+z")
    later = player.view
    player.close()
    player = saving_player()
    player.press("enter")
    assert player.view == later
    player.press("ctrl+z")
    assert player.view == earlier
    player.close()
    [record] = GameStore(home(), player.write_queue).unfinished()
    assert record.helped


@pytest.mark.parametrize("keys", ["a", "q", "tab enter " * 3 + "enter ctrl+z"])
def test_games_with_hints_or_undo_are_counted_apart(keys):
    def statistics():
        player = saving_player()
        player.choose("Your games", "Your progress", "Results")
        return read_menu_items(player)

    player = saving_player(deal=True, limit=1, level="easy")
    player.press(f"u v {keys}")
    player.tab_and_enter(until=lambda: player.view.over)
    player.close()
    assert statistics()[0].startswith("Games with hints or undo, ")
    for seed in (2, 3):
        finish_a_game(seed, limit=1)
    unhelped, helped = statistics()
    assert " in 2 games" in unhelped
    assert " in 1 game" in helped


def test_each_round_is_reviewed_unasked_in_the_background(monkeypatch):
    player, reviewed = Player(level="easy", double_press=0), []
    monkeypatch.setattr(
        player.app._reviewer.worker, "review", lambda _, made: reviewed.append(made) or []
    )
    player.tab_and_enter(until=lambda: len(player.table.feed.rounds) == 2)
    assert [made[0].view.round_number for made in reviewed] == [1, 2]


@pytest.mark.parametrize("keys", ["a", "a a", "q", "enter ctrl+z"])
def test_help_with_a_forced_card_leaves_an_ordinary_game(keys):
    player = Player(seed=3, rules=Rules(no_passing=True, limit=1))
    assert len(player.view.legal_cards) == 1
    player.press(keys)
    player.tab_and_enter(until=lambda: player.view.over)
    assert (player.store.record.helped, player.store.record.helped_moves) == (False, set())


@pytest.mark.usefixtures("light_search")
def test_the_odds_are_worked_out_against_each_opponents_own_level(monkeypatch):
    asked, real = set(), full_rollouts.models_of
    monkeypatch.setattr(full_rollouts, "models_of", lambda each: asked.add((*each,)) or real(each))
    player = Player(levels=["easy", "expert", "normal", "", ""])
    player.press("q")
    assert asked == {("hard", "easy", "expert", "normal")}
