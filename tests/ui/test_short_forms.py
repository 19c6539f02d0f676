"""Tests that no key, on any screen, spells a card out on the braille display."""

import re

import pytest

from copas import Rules
from copas.coach.lessons import load_lessons
from copas.narration.language import available_tags
from copas.resources import LOCALES
from copas.settings.commands import COMMANDS, Scope
from copas.ui.core.menu import Menu
from testkit.player import Player, language
from tests.narration.test_languages import messages
from tests.ui.table.test_lessons import do, in_lesson, reach

pytestmark = pytest.mark.parametrize("tag", available_tags())
TABLE_KEYS = [
    command.keys[0]
    for command in COMMANDS
    if command.scope & Scope.TABLE and command.name not in ("play", "pass", "mark", "skip", "undo")
    if not command.name.startswith(("slower", "faster", "next-announcement"))
]


def spelled_out(tag, lines):
    """Returns the lines that have a card or a hand in its spoken form, full or brief."""
    say = language(tag)
    ranks = [say(f"rank-{rank}") for rank in ("jack", "queen", "king", "ace", "joker")]
    suits = [say(f"suit-{suit}") for suit in ("clubs", "diamonds", "spades", "hearts")]
    rank, suit = rf"\b(?:10|[2-9]|{'|'.join(ranks)})\b", rf"\b(?:{'|'.join(suits)})\b"
    forms = [say(name, rank=rank, suit=suit) for name in ("card", "card-brief")]
    forms.append(say("hand-suit", suit=suit, ranks=rank).removesuffix("."))
    pattern = re.compile("|".join(forms), re.IGNORECASE)
    title = "la Dame de pique"  # The game's own name, in French.
    return sorted({line for line in lines if pattern.search(line.replace(title, ""))})


def assert_in_notation(player):
    tag = player.preferences.lang
    assert spelled_out(tag, player.speech)
    assert spelled_out(tag, (said.braille for said in player.output)) == []


def read_menu(player):
    player.press("home")
    for _ in range(100):
        player.press("down")
        if player.last.cue == "edge":
            return


def enter(player, *path):
    for label in path:
        player.choose(player.preferences.language(label))
        read_menu(player)


def read_groups(player, labels):
    menu = player.screen
    for label in labels:
        enter(player, label)
        player.press("escape")
        assert player.screen is menu


def press_every_key(player):
    table = player.screen
    for key in TABLE_KEYS:
        player.press(f"{key} {key}" if key in "su" else key, gap=0.1)
        if key == "g" and player.screen is not table:
            player.press("a")  # It asks for a rank.
        elif player.screen is not table:
            read_menu(player)
            if key == "escape" and player.screen.title == "title-commands":
                read_groups(player, ("commands-questions", "commands-coach", "commands-history"))
                enter(player, "menu-more-commands")
                read_groups(player, ("commands-choosing", "commands-hand", "commands-speech"))
                player.press("escape")
            player.press("escape")


def test_no_message_spells_a_card_out(tag):
    source = "".join(path.read_text("utf-8") for path in (LOCALES / "en").glob("*.ftl"))
    values = dict.fromkeys(re.findall(r"\$(\w+)", source), "x")
    assert spelled_out(tag, (language(tag)(name, **values) for name in messages(tag)))
    assert spelled_out(tag, (language(tag).braille(name, **values) for name in messages(tag))) == []


@pytest.mark.usefixtures("light_search")
@pytest.mark.slow
def test_no_key_in_a_game_or_in_its_review_and_replay_spells_a_card_out(tag):
    rules = Rules(limit=1, jack_of_diamonds=True)
    warnings = {"queen_warning": True, "moon_warning": True}
    # This deal has a late trick that someone else leads, and a mistake. Normal never changes.
    player = Player(tag, rules=rules, seed=2, level="normal", saves=True, reviews=True, **warnings)
    player.press("space enter down space down space down space")
    press_every_key(player)
    for tricks in (0, 4, 9):
        player.tab_and_enter(lambda n=tricks: len(player.view.tricks) >= n and player.view.trick)
        player.press("end enter home enter ctrl+z")
        press_every_key(player)
        player.app.lose_focus()
        player.app.regain_focus()
    player.close()

    later = Player(tag, deal=False, saves=True, reviews=True)
    enter(later, "menu-your-games", "menu-unfinished")
    later.press("enter enter")
    later.tab_and_enter(until=lambda: later.view.over)
    press_every_key(later)
    later.press("e enter")
    enter(later, "menu-try-again")
    for label in ("menu-replay", "menu-review", "menu-sheet"):
        later.app.context.actions.main_menu()
        enter(later, "menu-your-games", "menu-past-games")
        later.press("enter")
        enter(later, label)
        later.press("home enter")
        read_menu(later)
    for path in (
        ("menu-your-games", "menu-progress", "menu-results"),
        ("menu-choose-rules",),
        *(("menu-settings", f"settings-{each}") for each in ("speech", "sound", "play", "window")),
        *(("menu-help", f"menu-{each}") for each in ("keys", "rules", "sounds")),
        ("menu-learn",),
    ):
        later.app.context.actions.main_menu()
        enter(later, *path)
        assert isinstance(later.screen, Menu)
    assert_in_notation(player)
    assert_in_notation(later)


def test_no_lesson_spells_a_card_out_and_each_of_its_lines_is_sent_alone(tag):
    short = language(tag).braille
    for lesson in load_lessons():
        player = in_lesson(lesson, tag)
        for step in lesson.steps:
            for card in player.screen.view.hand if step.choose else ():
                if card not in step.choose:
                    reach(player, card)
                    player.press("enter")
            do(player, step)
        assert_in_notation(player)
        names = [f"{lesson.message}-intro"]
        names += [name for step in lesson.steps for name in (step.message, f"{step.message}-done")]
        lines = [said.braille for said in player.output]
        places = [
            next(at for at, line in enumerate(lines) if short(name) in line)
            for name in filter(short.has, names)
        ]
        assert places == sorted(set(places))
