"""Plays every lesson through the keys, rightly and wrongly."""

import re
from itertools import product

import pytest

from copas.coach.course import COURSE
from copas.coach.lessons import load_lessons
from copas.narration.ideas import idea_name
from copas.narration.language import available_tags
from copas.settings.commands import COMMANDS_BY_NAME
from copas.ui.table.screen import TableScreen
from testkit.player import Player

each_lesson = pytest.mark.parametrize("lesson", load_lessons(), ids=lambda lesson: lesson.message)


def say(player, message):
    return player.preferences.language(message)


def part_of(lesson):
    return "menu-part-extras" if lesson.optional else "menu-part-rules"


def in_lesson(lesson, lang="en", **chosen):
    player = Player(lang, deal=False, **chosen)
    player.choose(say(player, "menu-learn"))
    player.choose(say(player, part_of(lesson)), say(player, lesson.message))
    return player


def reach(player, card, pause=1.0):
    """Moves the cursor to the card with the arrow keys."""
    table = player.screen
    while player.screen is table and table.cursor_card != card:
        player.press("down" if card > table.cursor_card else "up", pause)


def do(player, step, choice=0, pause=1.0):
    """Does one step of a lesson, after waiting to be asked as a learner would."""
    while say(player, step.message) not in player.speech:
        assert player.wait(1) or not player.loop.is_idle
    while not player.app.context.speaker.is_free:
        player.wait(0.5)
    table = player.screen
    if step.press:
        player.press(player.preferences.keys.key_of(step.press), pause)
    elif step.reach:
        reach(player, *step.reach, pause)
    elif table.view.must_pass:
        for card in step.choose:
            reach(player, card, pause)
            player.press("space", pause)
        player.press("enter", pause)
    else:
        held = [card for card in step.choose if card in table.view.hand]
        reach(player, held[choice % len(held)], pause)
        player.press("enter", pause)


@each_lesson
def test_every_right_way_through_a_lesson_ends_it(lesson):
    ways = [
        1 if len(step.choose) == 3 * (not lesson.rules.no_passing) else len(step.choose) or 1
        for step in lesson.steps
    ]
    for choices in product(*map(range, ways)):
        player = in_lesson(lesson)
        for step, choice in zip(lesson.steps, choices, strict=True):
            do(player, step, choice)
        assert player.screen.title.startswith("title-lesson")
        assert "refusal" not in [said.cue for said in player.output]
        assert player.table is None


@each_lesson
@pytest.mark.parametrize("lang", available_tags())
def test_every_wrong_card_is_explained_and_not_played(lesson, lang):
    player = in_lesson(lesson, lang)
    table = player.screen
    assert any(
        table.words.card(table.cursor_card) in speech.lower() for speech in player.speech[-3:]
    )
    for step in lesson.steps:
        before, task = table.view, say(player, step.message)
        assert player.ask("a") == player.ask("x") == task
        assert player.ask("ctrl+z") == say(player, "lesson-not-here")
        for card in before.hand if step.choose else [table.cursor_card]:
            if card not in step.choose:
                reach(player, card)
                [answer] = player.press("enter")
                if not (before.must_pass or card in before.legal_cards):
                    assert answer.endswith(say(player, "lesson-barred"))
                else:
                    assert answer.endswith(
                        say(player, f"{step.message}-wrong") if step.choose else task
                    )
                assert (table.view, table.hand.marks) == (before, set())
        do(player, step)
    assert player.screen is not table


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("follow", "You take the trick."),
        ("points", "Anna takes the trick, with 4 points."),
        ("pass", "Chloe gives you"),
        ("opening", "Hearts are broken."),
        ("drop", "Bruce takes the trick, with 13 points."),
        ("moon", "You shot the moon!"),
        ("sun", "You take the trick, with 2 points."),
        ("jack", "with the jack of diamonds"),
    ],
)
def test_what_a_lesson_teaches_really_happens(name, heard):
    [lesson] = [lesson for lesson in load_lessons() if lesson.message == f"lesson-{name}"]
    player = in_lesson(lesson)
    if name == "sun":
        assert {trick.winner for trick in player.screen.view.tricks} == {2}
    for step in lesson.steps:
        do(player, step)
    assert any(heard in speech for speech in player.speech)


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_the_lessons_lead_past_the_sun_and_the_jack_to_strategy_or_a_game_in_minutes(lang):
    player = in_lesson(load_lessons()[0], lang, pace="normal", level="expert")
    for lesson in (each for each in load_lessons() if not each.optional):
        for step in lesson.steps:
            do(player, step, pause=2.0)
        while isinstance(player.screen, TableScreen) or not player.app.context.speaker.is_free:
            player.wait(0.5)
        if lesson.message != "lesson-moon":
            player.press("enter")
    first_idea = idea_name(player.preferences.words(), COURSE[0])
    assert player.ask("tab").startswith(
        player.preferences.language("menu-next-lesson", title=first_idea)
    )
    assert not [line for line in player.speech if re.search(r"\b(sun|sol|minus|menos 10)\b", line)]
    player.choose(say(player, "menu-first-game"))
    assert player.view.must_pass
    assert set(player.store.record.levels) == {"easy"}
    assert 6 < player.loop.time / 60 < 12


def test_a_lesson_names_the_keys_as_they_are_bound_now():
    player = Player(deal=False)
    player.preferences.keys.bind(COMMANDS_BY_NAME["next-card"], ["x"])
    player.choose("Learn to play")
    assert player.choose("Next: Your hand")[-1] == "Press X to hear your next card."
    assert player.press("x")[-1].startswith("Press Right arrow")


def test_a_lesson_can_be_skipped_repeated_or_left_and_the_game_waits_behind_it():
    player = Player(pace="normal")
    player.press("tab enter " * 4)
    player.press("escape")
    waiting = player.view
    player.choose("Main menu")
    player.choose("Learn to play")
    player.choose("Next: Your hand")
    player.press("down escape")
    assert player.choose("Repeat this lesson")[-1].startswith("Press Down arrow")
    player.press("escape")
    assert player.choose("Skip to: Tricks")[0].startswith("Tricks, and following suit.")
    player.press("escape")
    assert player.choose("All the lessons")[0].startswith("Learn to play")
    assert player.wait() == []
    assert player.view == waiting
    player.press("escape escape")
    assert player.screen is player.table
