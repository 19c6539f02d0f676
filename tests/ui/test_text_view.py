"""Tests F9, which opens the present screen as text for a screen reader's own commands."""

from random import Random

import pytest

from copas import Rules
from copas.narration.braille_cells import count_cells
from copas.narration.language import available_tags
from copas.narration.table_picture import face
from copas.settings.commands import COMMANDS_BY_NAME
from copas.settings.keymap import KeyMap
from copas.ui.core.history import MAX_ENTRIES
from copas.ui.core.ports import OutputCapabilities
from copas.ui.documents import MAX_HISTORY_LINES
from testkit.listener import JAWS, ORCA, SYSTEM_VOICE, Listener
from tests.ui.reading import ListeningReader, Reader
from tests.ui.tables import my_turn, passing


def test_the_table_is_read_a_card_to_a_line_from_the_cursor():
    player = my_turn(who=Reader)
    player.press("tab")
    assert player.press("f9") == []
    assert (player.app.document.title, player.line) == ("Table", "9 of clubs")
    assert player.lines[:10] == [
        "Round 1",
        "Your turn.",
        "Cards on the table:",
        "Anna, 2 of clubs",
        "Bruce, king of clubs",
        "Chloe, 4 of clubs",
        "Your hand:",
        "7 of clubs",
        "9 of clubs",
        "2 of diamonds, can't play",
    ]
    assert player.lines[-5:-3] == ["Scores:", "You: score 0, this round 0"]


def test_marks_and_the_news_are_in_words_even_after_the_menu():
    player = passing("pt-BR", Reader)
    player.press("space f9")
    assert player.line == "7 de paus, marcado"
    assert player.lines[2:4] == ["Última fala:", "Faltam duas."]
    player.press("escape escape")
    player.choose("Perguntas", "Ler a tela como texto")
    assert player.app.document.title == "Mesa"
    assert "Paus: 7, 9." in player.lines


@pytest.mark.parametrize("start", [my_turn, passing])
def test_enter_goes_back_to_the_card_and_even_a_held_one_makes_no_move(start):
    player = start(who=Reader)
    player.press("f9")
    player.route("9 of clubs")
    assert player.press("enter", gap=0.1) == ["9 of clubs"]
    player.press("enter " * 20, gap=0.1)
    assert not player.app.document
    assert (len(player.view.hand), player.table.hand.marks) == (13, set())
    player.wait(1)
    assert player.press("enter")[0].startswith(("You, 9 of clubs", "9 of clubs, marked"))


def test_an_enter_that_jaws_sends_again_chooses_nothing():
    player = ListeningReader(deal=False, capabilities=JAWS)
    player.press("f9")
    player.route("Settings")
    player.press("enter", gap=0.512)
    player.press("enter " * 10, gap=0.03)
    assert player.screen.title == "title-main"
    assert [each for each in player.speech if each.startswith("Settings, ")]


def test_a_doubled_key_neither_closes_the_text_that_it_opened_nor_goes_back_twice():
    player = my_turn(who=Reader)
    player.press("escape")
    player.go_to("Questions", "Read the screen")
    player.press("enter enter", gap=0.1)
    assert player.app.document
    player.press("escape escape", gap=0.1)
    assert (player.app.document, player.screen) == (None, player.table)


def test_escape_and_enter_on_any_other_line_leave_the_cursor_alone():
    player = my_turn(who=Reader)
    for line, key in (("9 of clubs", "escape"), ("Bruce, king", "enter")):
        player.press("f9")
        player.route(line)
        assert player.ask(key).endswith("Your turn. 7 of clubs")
        player.wait(1)


def test_the_controls_keys_are_silent_and_no_other_input_reaches_the_table():
    player = my_turn(who=Reader)
    player.press("f9")
    document = player.app.document
    for key in ("down", "ctrl+right", "shift+end", "pageup", "ctrl+a", "ctrl+c", "ctrl"):
        assert player.press(key) == []
    for key in ("tab", "space", "d", "f2", "ctrl+z"):
        assert player.press(key) == ["This is only text. Escape goes back."]
    assert "F9 updates the text" in player.ask("f1")
    player.app.click("card:9C")
    player.app.wheel(1)
    assert player.press("f9") == ["No change."]
    assert player.app.document is document
    assert (str(player.table.cursor_card), player.preferences.verbosity) == ("7C", "full")


def test_an_answer_that_a_caret_key_cuts_is_not_said_again_over_the_text():
    player = my_turn(who=ListeningReader)
    player.listen("f9", gap=1)
    player.press("f1", gap=0.5)
    assert player.listen("down") == []


def test_enter_says_the_item_first_and_then_the_news_that_it_cut():
    player = ListeningReader(deal=False)
    player.listen("f9", gap=1)
    player.app.notify("The disk is full.")
    player.wait(0.2)
    assert player.listen("enter") == ["New game, 1 of 9", "The disk is full."]


def test_a_local_game_holds_still_and_the_text_does_not_run_ahead():
    player = my_turn(who=ListeningReader)
    player.until_speaking("Anna, 2 of clubs")
    assert player.listen("f9") == []
    assert "Anna, 2 of clubs" in player.lines
    assert not [line for line in player.lines if "king of clubs" in line]
    player.app.lose_focus()
    player.app.regain_focus()
    assert player.listen() == []
    assert player.listen("escape")[1:3] == ["Bruce, king of clubs.", "Chloe, 4 of clubs."]


def test_a_result_that_f9_cuts_waits_for_the_screen_reader_and_the_menu_for_the_player():
    player = ListeningReader(rules=Rules(limit=1), level="easy", pace="instant")
    while len(player.view.hand) != 1:
        player.listen("tab enter", gap=1)
    player.preferences.pace = "normal"
    player.press("enter", gap=0)
    result = player.until_speaking(" win")
    sent, pressed_at = len(player.output), player.loop.time
    assert result in player.listen("f9")
    assert player.output[sent].time >= pressed_at + 2
    assert not any(each.interrupt for each in player.output[sent:])
    assert player.screen is player.table
    player.listen("escape")
    player.press("f9")
    assert (player.app.document.title, player.line) == ("Game over", "Rematch")
    assert player.lines[player.lines.index("Score sheet:") + 1].startswith("Round 1: you ")


def test_a_setting_is_read_with_its_value_and_enter_does_not_change_it():
    player = Reader(deal=False)
    player.choose("Set up a game")
    player.press("f9")
    player.route("Players")
    assert player.line == "Players, 4"
    assert player.ask("enter").startswith("Players, 4, ")
    assert player.preferences.rules.players == 4


def test_the_rules_are_read_a_paragraph_to_a_line():
    player = Reader(deal=False)
    player.press("ctrl+f1 down f9")
    paragraphs = player.preferences.language.rules_paragraphs()[1:]
    assert player.lines[-len(paragraphs) :] == paragraphs
    assert player.line == paragraphs[1]


def test_a_lessons_task_is_in_the_text_long_after_it_was_said():
    player = Reader(deal=False)
    player.choose("Learn to play")
    player.press("enter s f9")
    assert player.screen.task().speech in " ".join(player.lines)


def test_the_history_starts_at_the_players_place_and_enter_moves_that():
    player = my_turn(who=Reader)
    player.press("pageup pageup shift+f9")
    assert (player.app.document.title, player.line) == ("History: everything", "Chloe, 4 of clubs.")
    player.route("Bruce")
    assert player.ask("enter") == "Bruce, king of clubs."
    assert player.ask("pageup") == "Anna, 2 of clubs."
    player.press("f9")
    assert player.press("shift+f9") == ["History: everything. Anna, 2 of clubs."]
    player.press("escape f3 f3 f3 shift+f9")
    assert player.lines == ["Nothing has happened yet."]


def test_a_long_history_is_cut_around_the_place_and_later_news_shifts_no_line():
    player = Reader(deal=False)
    history = player.app.context.speaker.history
    history.shorten(size := MAX_ENTRIES // 10)
    for number in range(size):
        player.app.notify(f"News {number}.")
    player.press("shift+f9")
    assert len(player.lines) == MAX_HISTORY_LINES + 1
    assert player.lines[0].startswith(f"Lines left out: {size - MAX_HISTORY_LINES}.")
    player.press("escape shift+pageup shift+f9")
    assert (player.line, player.lines[-1][:14]) == ("News 0.", "Lines left out")
    player.app.notify("One more.")
    assert player.press("enter")[0].startswith("The screen has changed.")
    player.press("shift+f9")
    player.route("News 5.")
    player.app.notify("And another.")
    assert player.ask("enter") == "News 5."


def test_a_draft_is_read_and_kept_and_nothing_typed_in_the_text_reaches_it():
    player = Reader(deal=False)
    player.choose("Play with friends", "Join a table")
    player.app.set_text("Ana")
    player.press("f9 z")
    player.type("z")
    assert player.line == "Ana"
    player.press("enter")
    assert player.screen.text == "Ana"


@pytest.mark.parametrize(
    ("capabilities", "has_controls", "advice"),
    [
        (SYSTEM_VOICE, True, "needs a screen reader"),
        (SYSTEM_VOICE, False, "is for Windows"),
        (ORCA, False, "is for Windows"),
        (OutputCapabilities(), False, "terminal is already text"),
        (OutputCapabilities(has_buttons=True), False, "page is already text"),
    ],
)
def test_elsewhere_f9_says_what_to_use(capabilities, has_controls, advice):
    player = Listener(capabilities=capabilities)
    player.app.controls.is_available = has_controls
    for key in ("f9", "shift+f9"):
        assert advice in player.press(key)[0]
        assert not player.app.document


def test_a_player_who_uses_f9_keeps_it_and_the_help_names_the_spare_key():
    keys = KeyMap()
    keys.bind(COMMANDS_BY_NAME["hand"], ["f9"])
    keys.assign_spare_keys()
    assert keys.overrides == {"hand": ("f9",), "screen-text": ("ctrl+f9",)}
    player = my_turn(who=Reader)
    player.preferences.keys.overrides = keys.overrides
    assert player.ask("f9").startswith("Clubs")
    player.press("f1 ctrl+f9")
    assert "Read the screen as text: Control+F9" in player.lines


@pytest.mark.parametrize("tag", available_tags())
def test_every_card_and_score_fits_a_braille_display(tag):
    player = Reader(tag, rules=Rules(limit=1), level="easy")
    while not player.view.over:
        player.press("f9")
        table, language = player.app.picture().table, player.preferences.language
        cards = [line.text for line in player.app.document.lines if line.target]
        for text in (*cards, *(each.label for each in (*table.trick, *table.seats))):
            assert text in player.lines
            assert count_cells(language, text) <= 40, text
        player.press("escape tab enter")


@pytest.mark.parametrize("tag", ["en", "pt-BR"])
def test_on_every_screen_of_a_random_walk_the_text_is_sound_and_changes_nothing(tag):
    random, player = Random(tag), Reader(tag, level="easy", rules=Rules(limit=1))
    context, titles = player.app.context, set()
    for step in range(400):
        if step % 20 == 19:
            player.preferences.keys.overrides = {}
            while player.screen.stays_on_top:
                player.press("escape")
            context.actions.main_menu()
            player.press("down " * random.randrange(8) + "home" * (step % 100 == 99) + " tab")
        player.loop.stopped = context.speaker.is_closing = False
        player.press(random.choice([*["enter", "down"] * 4, "tab", "escape", "f1"]))
        if context.speaker.is_closing or not player.screen.command_for("f9", KeyMap()):
            continue
        if player.screen.takes_raw_keys and not player.screen.takes_text:
            continue  # It waits for a new key, and would take F9 as that.
        screen, before = player.screen, player.app.picture()
        player.press("f9")
        document = player.app.document
        titles.add(before.panel.kind if before.panel else "table")
        assert 0 < len(document.title) <= 60
        assert all(line.text.strip() and line.text.isprintable() for line in document.lines)
        shown = before.panel.items if before.panel else before.table.hand
        assert {each.target for each in shown} <= {line.target for line in document.lines}
        cursor = next((each.target for each in shown if each.is_cursor), None)
        assert cursor in (None, document.lines[document.start].target)
        player.caret = random.randrange(len(document.lines))
        target = document.lines[player.caret].target
        assert player.press("enter")
        assert not player.app.document
        if player.screen is screen:  # Reaching a card can be a lesson's last step.
            after = player.app.picture()
            assert after.version == before.version
            shown = after.panel.items if after.panel else after.table.hand
            assert target in ("", "field", *(each.target for each in shown if each.is_cursor))
        else:
            assert not before.panel
    assert len(titles) >= 12, titles


def test_the_text_of_a_table_names_no_hidden_card():
    player = Reader(level="easy", rules=Rules(limit=1, no_passing=True))
    while not player.view.over:
        player.press("f9")
        text, language = " ".join(player.lines).lower(), player.preferences.language
        hidden = [card for seat in (1, 2, 3) for card in player.game.view(seat).hand]
        assert not [card for card in hidden if face(language, card).name in text]
        player.press("escape tab enter")
