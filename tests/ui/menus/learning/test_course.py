"""Plays the course of ideas through the keys and by taps."""

import json

import pytest

from copas.coach import course
from copas.coach.course_positions import load_positions
from copas.coach.ideas import IDEA_NAMES
from copas.narration.ideas import idea_name, idea_sentence, idea_teaching
from copas.narration.language import available_tags
from copas.storage.folders import home
from copas.ui.table.screen import TableScreen
from testkit.listener import Listener
from testkit.player import Player
from tests.storage.saving_players import put, read_menu_items
from tests.ui.table.test_lessons import reach
from tests.ui.tapping import Tapper
from tests.ui.test_braille_stepping import BRAILLE, read_on, text_of
from tests.ui.test_short_forms import assert_in_notation
from tests.ui.test_taps import KEY_NAMES

POSITIONS = [each for by_id in load_positions().values() for each in by_id.values()]
FIRST, SECOND = course.COURSE[:2]


def name_of(player, idea):
    return idea_name(player.preferences.words(), idea)


def position_at(player):
    view = player.screen.view
    played = tuple(play.card for play in view.plays)
    return next(each for each in POSITIONS if (each.hands[0], each.played) == (view.hand, played))


def card_for(position, *, rightly):
    view = position.view()
    cards = [card for card in view.legal_cards or view.hand if card not in position.given]
    return next(card for card in cards if (card in position.right) == rightly)


def answer(player, *, rightly=True):
    """Answers the puzzle at the table, and returns what is said."""
    position = position_at(player)
    reach(player, card_for(position, rightly=rightly))
    return player.press("space enter" if position.given else "enter")


def practising(idea, lang="en", who=Player, **chosen):
    player = who(lang, deal=False, **chosen)
    player.app.context.actions.practise(idea)
    player.wait(1)
    return player


def at_a_pass(who=Player):
    position = next(each for each in POSITIONS if each.given)
    solved = {each.id: True for each in POSITIONS if each is not position}
    put("progress.json", json.dumps({"version": 2, "positions": solved}))
    return practising(position.idea, who=who, saves=True), position


def test_the_first_item_leads_through_every_idea_but_the_jack_and_then_to_a_game_or_puzzles():
    player, met = Player(deal=False), []
    player.choose("Learn to play", "Strategy: first steps", name_of(player, FIRST))
    for idea in course.COURSE:
        assert player.last.speech.startswith(name_of(player, idea))
        for number in range(course.LESSON_LENGTH):
            player.press("enter")
            met.append(position_at(player).idea)
            answer(player, rightly=number % 2 == 0)
        if idea == course.COURSE[-1]:
            assert player.last.speech.startswith("Lesson done. Play against matched opponents")
            assert player.ask("down").startswith("Next: ")
        else:
            assert player.last.speech.startswith("Lesson done. Next: ")
        player.press("enter")
    assert met == [idea for idea in course.COURSE for _ in range(course.LESSON_LENGTH)]
    assert isinstance(player.screen, TableScreen)
    assert len(player.app.context.stack) == 4
    assert "jack of diamonds counts" not in " ".join(player.speech)


@pytest.mark.parametrize("lang", available_tags())
def test_each_idea_is_taught_and_each_answer_hears_its_sentence_about_that_hand(lang):
    player = Player(lang, deal=False)
    say = player.preferences.language
    for idea in IDEA_NAMES:
        player.app.context.actions.practise(idea)
        assert idea_teaching(player.preferences.words(), idea) in player.wait(1)[0]
        for rightly in (True, False):
            player.press("enter")
            position, words = position_at(player), player.screen.words
            card, given = card_for(position, rightly=rightly), position.given
            verdict = course.judge_answer(position.view(), position.right, card, idea, given=given)
            said = answer(player, rightly=rightly)[-2]
            assert said.startswith(say("puzzle-right" if rightly else "puzzle-wrong"))
            assert said.lower().endswith(idea_sentence(words, verdict.idea).lower())
            assert rightly or words.the_card(verdict.best) in said
        assert player.press("escape")[0].startswith(say("title-main"))
    assert_in_notation(player)


def test_progress_is_kept_and_a_hinted_or_missed_position_comes_back():
    player = practising(FIRST, saves=True)
    player.press("enter")
    answer(player)
    player.press("enter")
    hinted = position_at(player)
    player.press("a")
    assert answer(player)[-2].startswith("Right.")
    for _ in range(course.LESSON_LENGTH - 2):
        player.press("enter")
        answer(player, rightly=False)
    player.close()
    assert json.loads((home() / "progress.json").read_text())["lessons"] == [f"idea-{FIRST}"]

    player = Player(deal=False, saves=True)
    assert f"Next: {name_of(player, SECOND)}, 1 of 10" in player.choose("Learn to play")[0]
    player.choose("Strategy: first steps, 1 of ")
    player.choose(f"{name_of(player, FIRST)}, done, 1 of {len(load_positions()[FIRST])} solved")
    player.press("enter")
    assert position_at(player) == hinted


def test_the_teaching_can_be_repeated_skipped_and_heard_again_from_the_table():
    player = practising(FIRST)
    teaching = idea_teaching(player.preferences.words(), FIRST)
    assert player.ask("tab").startswith(teaching)
    player.choose(f"Skip to: {name_of(player, SECOND)}")
    player.press("enter escape")
    assert player.choose("Go over the idea again")[0].startswith(name_of(player, SECOND))


def test_the_whole_teaching_comes_to_a_braille_display():
    listener = practising(FIRST, who=Listener, **BRAILLE)
    teaching = idea_teaching(listener.preferences.words().braille, FIRST)
    assert text_of([teaching]) in text_of(read_on(listener))


def test_an_ideas_last_position_leads_to_the_next_idea():
    player = practising(FIRST)
    player.press("enter")
    for _ in range(len(load_positions()[FIRST]) - 1):
        player.press("escape")
        player.choose("Skip this puzzle")
    assert answer(player)[-1].startswith("That was the last puzzle for now. Next: ")


def test_a_pass_has_two_cards_chosen_and_can_be_played_on():
    player, position = at_a_pass()
    [opening] = player.press("enter")
    assert opening.startswith("Find the best third card to pass. Your hand.")
    assert f"Marked: {player.screen.words.cards(position.given)}." in opening
    reach(player, position.given[0])
    assert player.ask("space") == "That one is already chosen. Find the third."
    assert answer(player)[-2].startswith("Right.")
    player.choose("Try again")
    table = player.screen
    player.tab_and_enter(until=lambda: table.feed.rounds)
    assert any(line.startswith("You scored ") for line in player.speech[-3:])
    assert read_menu_items(player)[-1] == "Leave the puzzles"


def test_there_are_puzzles_on_the_first_day_and_their_idea_is_named_only_afterwards():
    player = Player(deal=False)
    [opening] = player.choose("Daily deal and puzzles", "Puzzles")
    name = name_of(player, position_at(player).idea)
    assert name not in opening
    assert answer(player)[-2].endswith(f"The idea: {name}.")
    player.press("enter")
    assert position_at(player).idea == SECOND
    answer(player, rightly=False)
    assert player.choose(f"Learn: {name_of(player, SECOND)}")[0].startswith(name_of(player, SECOND))
    assert "Puzzles, 1 solved" in player.press("escape")[0]


def test_practice_comes_back_to_a_game_that_has_not_moved():
    player = Player(pace="normal")
    table, view = player.table, player.view
    player.app.context.actions.practise(FIRST)
    player.wait(1)
    player.press("enter")
    answer(player)
    player.press("escape", gap=0)
    assert (player.screen, player.view.hand) == (table, view.hand)


def test_a_pass_and_a_play_are_answered_by_taps_with_the_position_in_sight():
    player, position = at_a_pass(Tapper)
    assert [each.role for each in player.picture.panel.items] == ["text", "button", "button"]
    player.tap("Start the puzzles", f"card:{position.given[0]}", f"card:{position.right[0]}")
    assert "Find the best third card" in player.picture.news
    player.move()
    assert "Right." in player.picture.news
    player.tap("Leave", "Learn", "Strategy: first steps", "item:0", "Start the puzzles")
    card = card_for(position_at(player), rightly=False)
    player.tap(f"card:{card}", f"card:{card}")
    assert "Not the best. Better was " in player.picture.news
    assert not KEY_NAMES.search(" ".join(player.speech))
