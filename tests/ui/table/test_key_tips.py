"""Tests the tips about faster keys, which come at the end of a game."""

import json

import pytest

from copas import Rules
from copas.devices.terminal_keys import DELIVERED_KEYS
from copas.narration.braille_cells import count_cells
from copas.narration.language import available_tags
from copas.settings.commands import COMMANDS_BY_NAME
from copas.ui.table.key_tips import KEY_TIPS
from testkit.listener import Listener
from testkit.player import Player, language
from tests.storage.stores import SAMPLES, put
from tests.ui.tapping import Tapper

SHORT_GAME = {"rules": Rules(limit=1, players=6, no_passing=True), "level": "easy", "saves": True}
DUCK = "A shortcut: D goes to your highest card that cannot take the trick."
ALL_TIPS = [tip.name for tip in KEY_TIPS]


def tips_in(lines):
    return [line for line in lines if line.startswith("A shortcut")]


def finish(player):
    player.tab_and_enter(lambda: player.view.over)
    player.wait(60)
    player.close()
    return player


def next_tip(player, among=ALL_TIPS):
    """Returns what the player would be told, if they knew none of these tips."""
    return player.speech[-1] if player.app.games.tips.mention(among) else None


def test_from_the_second_game_each_brings_one_new_tip_between_its_result_and_its_menu():
    assert not tips_in(finish(Player(seed=1, **SHORT_GAME)).speech)
    second = finish(Listener(seed=2, voice=450, **SHORT_GAME))
    assert tips_in(second.speech) == [DUCK]
    assert second.reader.heard[-2:] == [DUCK, "Game over. Rematch, 1 of 6"]
    [third] = tips_in(finish(Player(seed=3, **SHORT_GAME | {"level": "normal"})).speech)
    assert third.startswith("A shortcut: 7, 8, 9 and 0 go to")


def test_a_tip_that_a_question_cuts_is_said_again():
    listener = Listener(voice=450)
    listener.wait(60)
    next_tip(listener)
    listener.until_speaking(DUCK)
    assert listener.listen("s")[1:] == [DUCK]


def test_a_key_that_was_used_in_an_earlier_run_is_not_mentioned():
    first = Player(seed=1, **SHORT_GAME)
    first.press("d 9 f2 f2 f2")
    finish(first)
    [tip] = tips_in(finish(Player(seed=2, **SHORT_GAME)).speech)
    assert tip.startswith("A shortcut: G, and then a rank")


def test_a_guided_game_ends_with_no_tip():
    put("games/finished/20261225-041903-f9513d03.json", (SAMPLES / "finished-3.json").read_bytes())
    player = Player(**SHORT_GAME)
    player.close()
    put("progress.json", json.dumps({"version": 2, "guided": [player.store.record.id]}))
    player = Player(deal=False, saves=True)
    player.press("enter")
    assert not tips_in(finish(player).speech)
    assert len(player.store.results()) == 2


def test_a_voice_that_was_never_matched_is_mentioned_once_after_the_first_game():
    for seed, count in ((1, 1), (2, 0)):
        heard = finish(Listener(seed=seed, voice=450, reports_end=False, **SHORT_GAME)).speech
        assert sum("match the speed of your voice" in line for line in heard) == count


def test_a_tip_names_the_present_key_and_is_skipped_if_a_terminal_cannot_deliver_that():
    player = Player()
    player.preferences.keys.bind(COMMANDS_BY_NAME["duck"], ["ctrl+comma", "k"])
    assert next_tip(player).startswith("A shortcut: Control+Comma goes")
    player.preferences.keys.limit_to(DELIVERED_KEYS)
    assert next_tip(player).startswith("A shortcut: 7")


def test_a_page_gets_tips_only_with_a_keyboard_and_none_about_the_browsers_keys():
    player = Tapper(pace="normal")
    assert next_tip(player) is None
    player.preferences.uses_keyboard = True
    assert next_tip(player) == DUCK
    assert next_tip(player, ["verbosity", "faster"]) is None


def test_a_player_who_already_has_a_fast_style_is_not_told_how_to_get_one():
    about_style = ["verbosity", "faster", "next-announcement"]
    assert next_tip(Player(pace="normal"), about_style).startswith("A shortcut: F2")
    assert next_tip(Player(pace="fast", verbosity="brief"), about_style) is None


@pytest.mark.parametrize("tag", available_tags())
def test_each_tip_fits_a_braille_display(tag):
    for name in ("voice-match", *ALL_TIPS):
        assert count_cells(language(tag), line := language(tag).braille(f"tip-{name}")) <= 40, line
