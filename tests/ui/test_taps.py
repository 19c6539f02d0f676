"""Tests the picture, and that every screen can be used from it with no keyboard."""

import json
import re

import pytest

from copas import Rules
from copas.coach.lessons import load_lessons
from copas.narration.card_names import card_name
from copas.narration.language import Language, available_tags
from copas.rules.events import TurnStarted
from copas.settings.commands import COMMANDS_BY_NAME
from testkit.player import language
from tests.storage.saving_players import SAMPLES, put
from tests.ui.table.test_lessons import part_of
from tests.ui.tables import my_turn, passing
from tests.ui.tapping import Tapper

KEY_NAMES = re.compile(r"\b(Enter|Escape|Space|Tab|[Aa]rrows?|F\d|Control|the [A-Z][ -]key)\b")
SHORT = Rules(limit=1)


def test_the_table_is_described_by_its_meaning():
    table = my_turn(who=Tapper).picture.table
    assert [(each.label, each.is_next, each.cards_left) for each in table.seats[:2]] == [
        ("You: score 0, this round 0", True, 13),
        ("Anna: score 0, this round 0", False, 12),
    ]
    assert [(each.seat, each.label) for each in table.trick] == [
        *((1, "Anna, 2 of clubs"), (2, "Bruce, king of clubs"), (3, "Chloe, 4 of clubs")),
    ]
    assert [each.label for each in table.hand[1:3]] == ["9 of clubs", "2 of diamonds, can't play"]
    assert [each.label for each in table.questions] == [
        *("Table", "Hand", "Hint", "Last trick", "Scores", "Score sheet", "Menu"),
    ]


def test_a_card_takes_two_taps_in_a_row_and_the_focus_is_no_tap():
    player = my_turn(who=Tapper)
    assert player.tap("card:7C") == ["Once more plays the 7 of clubs."]
    assert player.tap("card:QS") == ["You must follow clubs."]
    assert player.actions == []
    player.tap("card:7C")
    before = len(player.output)
    player.app.focus("card:9C", player.picture.version)
    assert (len(player.output), str(player.table.cursor_card)) == (before, "9C")
    player.tap("card:7C", "card:9C")
    assert [each.face.code for each in player.picture.table.hand if each.is_selected] == ["9C"]
    assert player.tap("Play the 9 of clubs")[0] == "You, 9 of clubs."


def test_a_doubled_tap_plays_one_card_and_never_falls_through_or_switches_back():
    player = my_turn(who=Tapper)
    player.tap("card:9C", "card:9C", "card:3S", "card:3S", gap=0.1)
    assert (len(player.view.hand), player.actions) == (12, [])
    player = passing(who=Tapper)
    player.tap("card:QS", "card:QS", "card:AH", "command:menu", "item:0", gap=0.1)
    assert player.picture.panel.title == "Menu."
    assert [each.face.code for each in player.picture.table.hand if each.is_marked] == ["QS", "AH"]


def test_a_stale_or_unknown_target_is_refused_and_news_makes_nothing_stale():
    player = my_turn(who=Tapper)
    first = player.picture
    player.tap("Scores", "card:9C")
    assert player.picture.version == first.version
    player.tap("card:9C")
    now = player.picture.version
    unknown = ("command:play", "command:history-copy", "card:2C", "play:3S", "item:0", "", ":")
    for target, version in [("card:3S", first.version), *((each, now) for each in unknown)]:
        player.app.activate(target, version)
        assert player.last.speech == "That has just changed. Try again."
    assert len(player.view.hand) == 12
    player.app.activate("command:menu", first.version)  # It means the same at every turn.
    player.wait(1)
    player.tap("Back")
    assert player.picture.screen == first.screen


def test_a_command_runs_only_where_it_works():
    player = passing(who=Tapper)
    for name in ("play", "chat", "choose"):
        player.app.run(COMMANDS_BY_NAME[name])
        assert player.last.speech == "No command."
    player.app.run(COMMANDS_BY_NAME["hand"])
    assert player.last.speech.startswith("Clubs: 7, 9.")


def test_what_the_screen_reader_reads_itself_is_not_said_and_wipes_no_news():
    player = my_turn(who=Tapper)
    assert player.last.speech == "Your turn."
    assert player.press("down") == [""]
    assert player.picture.news == "Chloe, 4 of clubs. Your turn."
    assert player.press("r") == ["Your turn. 7 of clubs."]
    assert player.press("home home") == ["7 of clubs"]  # The focus did not move.
    assert player.tap("Menu") + player.press("down") == [""]
    assert player.tap("Settings", "Sound", "Mono") == []
    assert [each.is_on for each in player.picture.panel.items if each.role == "switch"] == [True]
    assert player.tap("previous:0") == ["60 percent"]


@pytest.mark.parametrize("by_keys", [True, False])
def test_a_turn_names_the_card_that_enter_would_play_if_the_focus_stays_on_it(by_keys):
    player = my_turn(who=Tapper)
    table = player.table
    if not by_keys:
        player.tap("card:9C")
    table.hand.cursor = player.view.legal_cards[0]
    table._announce(TurnStarted(player.view.seat))
    assert player.last.speech == ("Your turn. 7 of clubs." if by_keys else "Your turn.")


def test_a_field_is_set_whole_and_in_silence_within_its_limit():
    player = Tapper(deal=False)
    player.tap("Settings", "Your name")
    before = len(player.output)
    player.app.set_text("Jose\u0301\tLuiz\0 ")
    field = player.picture.panel.field
    assert (field.text, field.kind, len(player.output)) == ("José Luiz ", "name", before)
    player.app.set_text("a" * 99)
    assert (player.last.cue, player.screen.text) == ("refusal", "a" * field.max_length)
    player.app.set_text("Bia")
    player.tap("OK")
    assert player.preferences.name == "Bia"


def test_a_finished_trick_stays_until_the_next_lead_and_nothing_runs_ahead():
    player = my_turn(who=Tapper, pace="step")
    while not player.picture.table.is_my_turn:
        player.tap("Continue")

    def after(*taps):
        player.tap(*taps)
        table = player.picture.table
        return table.trick_id, [each.takes_trick for each in table.trick]

    assert after("card:9C", "card:9C") == ("1.1", [False] * 4)
    assert after("Continue") == ("1.1", [False, True, False, False])
    assert after("Continue") == ("1.2", [False])


@pytest.mark.parametrize(("players", "tag"), [(3, "pt-BR"), (4, "en"), (5, "es"), (6, "fr")])
def test_a_game_is_played_by_taps_and_no_picture_has_a_hidden_card(players, tag):
    player = Tapper(tag, rules=Rules(players, limit=27), level="easy")
    say, sheets = language(tag), []
    while not (picture := player.picture).panel:
        view, text = player.view, json.dumps(picture, ensure_ascii=False).lower()
        last_trick = view.last_trick.plays if view.last_trick else ()
        for card in {*view.unseen} - {*view.gave, *(play.card for play in last_trick)}:
            assert picture.table.sheet or not re.search(rf"\b{card_name(say, card)}", text)
            assert f'"{card}"'.lower() not in text
        assert tag != "en" or not KEY_NAMES.search(picture.news + picture.table.status)
        sheets += [picture.table.sheet] if picture.table.sheet else []
        player.move()
    assert [len(each.rows) for each in sheets] == [*range(1, len(picture.table.sheet.rows))]
    table = picture.table
    assert [int(each) for each in table.sheet.totals[1:]] == [each.score for each in table.seats]
    lowest = min(each.score for each in table.seats)
    assert table.ending.winners == tuple(n for n, s in enumerate(table.seats) if s.score == lowest)
    player.tap("item:0")
    assert player.picture.table.is_passing


def test_the_score_sheet_waits_for_continue_or_enter_and_can_be_asked_for():
    player = Tapper(level="easy")
    while not player.picture.table.sheet:
        player.move()
    assert (player.last.speech, player.wait()) == ("Continue deals the next round.", [])
    assert player.actions == ["Continue", "Review the last round"]
    assert player.press("enter")[0].startswith("Round 2")
    assert not player.picture.table.sheet
    assert player.tap("Score sheet")[0].startswith("Round 1")
    assert len(player.picture.table.sheet.rows) == 1
    player.tap("Continue")
    assert (player.picture.table.sheet, player.actions) == (None, [])


def test_further_taps_on_the_hint_tell_what_further_presses_do(light_search):
    tapper, typist = Tapper(level="easy"), Tapper(level="easy")
    said = [tapper.tap("Hint") for _ in range(3)]
    assert said == [typist.press("a", gap=0.5) for _ in range(3)]
    assert len({each[0] for each in said}) == 3


def test_the_menu_has_each_second_press_as_an_item_and_a_review_can_be_tried_again():
    player = Tapper(rules=SHORT, level="easy", reviews=True)
    assert player.tap("Menu", "Hints", "All unseen") == player.press("u u", gap=0.5)
    while not player.picture.panel:
        player.move()
    player.tap("Review the last round", "item:0")
    assert {each.role for each in player.picture.panel.items[:-2]} == {"text"}
    player.tap("Practise", "back")
    player.tap("Try")
    while not player.picture.panel:
        player.move()
    assert player.picture.panel.kind == "title-finding"


def test_a_puzzle_is_answered_by_taps():
    put("puzzles.json", (SAMPLES / "puzzles-1.json").read_text())
    player = Tapper(deal=False, saves=True)
    assert player.tap(player.preferences.language("menu-improving"), "item:1")[0].endswith("lead.")
    player.tap("card:QS", "card:QS")
    assert "Not the best." in player.picture.news
    assert player.picture.panel.items
    player.close()


@pytest.mark.parametrize("lesson", load_lessons(), ids=lambda lesson: lesson.message)
def test_every_lesson_is_done_by_taps(lesson):
    player = Tapper(deal=False)
    say = player.preferences.language
    player.tap("Learn", say(part_of(lesson)), say(lesson.message))
    for step in lesson.steps:
        table = player.picture.table
        assert table.status == say(step.message)
        if step.press in ("next-card", "next-suit"):
            suit = next(each.face.suit for each in table.hand if each.is_cursor)
            player.tap(next(each.target for each in table.hand if each.face.suit != suit))
        elif step.press:
            player.tap(f"command:{step.press}")
        else:
            held = [card for card in step.choose if card in player.screen.view.hand]
            cards = step.reach or (held if table.is_passing else held[:1])
            player.tap(*(f"card:{card}" for card in cards))
            if step.choose:
                player.move()
    assert player.picture.panel.kind.startswith("title-lesson")
    assert not KEY_NAMES.search(" ".join(player.speech))


def test_every_menu_and_prompt_can_be_entered_and_left_by_taps(monkeypatch):
    monkeypatch.setattr(Language, "preload", lambda self: None)  # It would take most of the time.
    acts_outside = re.compile("Quit|Host|Invite|Yes|No|Report|Export")
    seen = set()

    def explore(*path):
        (player := Tapper(deal=False, level="easy")).tap("item:0", "Menu", "Main menu", *path)
        here = player.picture
        seen.add(here.panel.kind or type(player.screen).__name__)
        is_about_keys = here.panel.kind.startswith("commands-") or "key" in here.panel.title.lower()
        assert is_about_keys or not KEY_NAMES.search(json.dumps(here.panel))
        for item in here.panel.items:
            if item.role != "button" or acts_outside.match(item.label):
                continue
            player.tap(item.target)
            if not (there := player.picture).panel:  # A game has started.
                (player := Tapper(deal=False)).tap("item:0", "Menu", "Main menu", *path)
            elif there.panel.kind != here.panel.kind:
                if (there.panel.kind or type(player.screen).__name__) not in seen:
                    explore(*path, item.target)
                player.tap("back")
                assert player.picture.panel.kind == here.panel.kind

    explore()
    assert {"title-settings", "type-name", "KeyPrompt", "option-voice-speed"} <= seen


@pytest.mark.parametrize("tag", available_tags())
def test_no_message_for_a_page_names_a_key_that_has_no_button(tag):
    # These are said only in answer to a key, or on the desktop.
    for_keys = re.compile(
        "(flag|usage|checkup|installer|key|braille|step-does-not|welcome-voice|tip-|style-(one-key|back-up|or-more))"
        "|.*-(braille|keyboard)$|press-n|rank-unknown|rematch-again|type-guest-word|speech-is-off"
        "|text-(left-out|help|only-reads|needs)"
    )
    touch = language(tag).touch
    key_names = [touch(f"key-{each}") for each in ("enter", "escape", "space", "tab", "ctrl")]
    for message, source in touch._sources.items():
        form = f"{message.removesuffix('-brief')}-touch"
        if not (for_keys.match(message) or touch.has(form)):
            text = source.partition("=")[2]
            assert not re.search(rf"\b({'|'.join(key_names)})\b", text), message
            for command in re.findall(r'KEY\("([\w-]+)"\)', text):
                assert touch.has(f"touch-{command}") or touch.has(f"button-{command}"), message


def test_the_tap_that_does_a_lessons_step_is_not_judged_by_the_next_step():
    player = Tapper(deal=False)
    player.tap("Learn", "Next: Your hand")
    assert player.tap("card:9C") == ["One tap only chooses a card.", "Tap a card of another suit."]
    assert player.tap("Menu", "Back") == ["Tap a card of another suit. Your lead."]


def test_a_page_with_a_keyboard_is_never_told_to_tap_nor_to_press_a_key_of_the_browsers():
    say = language("en").page_keyboard
    for form in (each for each in say.messages() if each.endswith("-touch")):
        text = say(form.removesuffix("-touch"), cards="", name="", idea="", why="")
        assert not re.search(r"\b([Tt]ap|Tab|F\d)\b", text), form
    assert say("choose-pass-first-brief", card="") == "Mark three cards with Space."
    assert (say.command_key("undo"), say.command_key("help")) == ("Control+Z", "the Help button")


def test_a_lessons_teaching_and_answers_stay_in_sight_when_its_next_task_is_set():
    player = Tapper(deal=False)
    say = player.preferences.language
    lesson = next(each for each in load_lessons() if each.message == "lesson-follow")
    player.tap("Learn", say(part_of(lesson)), say(lesson.message), gap=10)
    assert player.picture.table.trick
    assert say("lesson-follow-intro") in player.picture.news
    answer, task = player.tap("Table")
    assert player.picture.news == f"{answer} {task}"
