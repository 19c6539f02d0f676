"""Tests what must hold across all screens."""

from collections.abc import Mapping
from types import FunctionType, ModuleType

import pytest

from copas import Game, View
from copas.settings.commands import COMMANDS, Scope, commands_at
from copas.ui.menus.global_commands import global_handlers
from testkit.player import Player
from tests.storage.saving_players import finish_a_game, put, saving_player
from tests.storage.stores import full_disk


def in_lesson():
    player = Player(deal=False)
    player.choose("Learn to play")
    player.press("enter")
    return player


@pytest.mark.parametrize(
    ("start", "scope"),
    [(lambda: Player(deal=False), Scope.MENU), (Player, Scope.TABLE), (in_lesson, Scope.TABLE)],
)
def test_every_command_has_one_handler_and_every_handler_a_command(start, scope):
    player = start()
    own, anywhere = (
        set(player.screen.handlers()),
        set(global_handlers(player.app.context, bool, print, print)),
    )
    declared = {
        name for each in commands_at(scope) for name in (each.name, each.on_second_press) if name
    }
    if "rank" in declared:
        declared |= {"to-rank", "to-card"}  # The rank prompt and a click call these.
        declared |= {"focus-card", "continue"}  # Only a page calls these.
    assert own == declared - anywhere
    assert anywhere <= {command.name for command in COMMANDS}


def publicly_reachable(*roots):
    """Returns every object reachable through public attributes and the items of collections."""
    found, waiting = {}, list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) in found or isinstance(each, type | ModuleType | FunctionType):
            continue
        found[id(each)] = each
        if isinstance(each, Mapping):
            waiting += each.values()
        elif isinstance(each, list | tuple | set | frozenset):
            waiting += each
        elif type(each).__module__.startswith("copas.") and not isinstance(each, View):
            names = (name for name in dir(each) if not name.startswith("_"))
            waiting += (getattr(each, name, None) for name in names)
    return found.values()


def test_nothing_that_the_interface_is_handed_leads_to_a_game():
    finish_a_game(limit=1)
    player = saving_player(deal=True, level="easy")
    player.press("tab enter " * 6)
    seat, past = player.table.seat, player.store.past_game(player.store.results()[0].id)
    [*_, decision] = seat.decisions(1)
    handed = [seat, past, past.seat(print), seat.try_again(decision), seat.take_back(1), decision]
    kinds = {type(each) for each in publicly_reachable(*handed)}
    assert View in kinds
    assert Game not in kinds


def test_quit_asks_first_if_a_finished_game_could_not_be_saved():
    player = saving_player(deal=True, limit=1, level="easy")
    with full_disk():
        player.tab_and_enter(until=lambda: player.view.over)
        player.write_queue.flush()
        player.press("escape")
        assert player.choose("Quit")[0].startswith("This game could not be saved. Quit, and lose")
    player.close()
    assert len(player.store.results()) == 1


def test_quit_names_the_settings_if_only_they_could_not_be_saved():
    player = saving_player(deal=True)
    put("settings.toml/in the way", "")
    player.press("f7")
    player.write_queue.flush()
    player.press("escape")
    assert player.choose("Quit")[0].startswith("Your settings could not be saved.")
    assert player.press("down enter") == ["Your game is saved. Goodbye."]


def test_a_game_discarded_while_saves_fail_stays_discarded():
    player = saving_player(deal=True)
    player.write_queue.flush()
    with full_disk():
        player.press("tab enter tab enter")
        player.write_queue.flush()
        player.press("escape")
        player.choose("Main menu", "Your games", "Unfinished games")
        assert player.press("enter down enter down enter")[0] == "Deleted."
    player.close()
    assert saving_player().speech[0].startswith("Main menu. New game")
