"""Tests the history's topics, the help's first line, and the length of the menus."""

import pytest

from copas.storage.folders import home
from copas.ui.core.ports import Clipboard
from testkit.player import Player
from tests.ui.tables import my_turn, passing


class RecordingClipboard(Clipboard):
    """Keeps the text that was copied."""

    def copy(self, text, then):
        self.text = text
        then()
        return True


def test_the_history_narrows_to_whole_tricks_and_is_copied_as_narrowed():
    player = my_turn(clipboard=(board := RecordingClipboard()))
    player.press("enter")
    player.app.notify("A notice.")
    assert player.ask("pageup") == "A notice."
    assert player.ask("f3") == "History: the game."
    assert player.ask("pageup").startswith("Your turn")
    assert player.ask("f3") == "History: tricks only."
    trick = (
        "Trick 1. Bruce takes the trick. Anna, 2 of clubs. Bruce, king of clubs."
        " Chloe, 4 of clubs. You, 7 of clubs."
    )
    assert player.ask("pageup") == trick
    assert (player.ask("f4"), board.text) == ("Copied 1 line.", trick)
    assert player.ask("f3 pageup") == player.ask("f4") == "History: chat. Nothing yet."
    assert player.ask("f3") == "History: everything."


def test_a_continued_game_has_its_tricks_in_the_history():
    first = Player(saves=True, level="easy")
    first.tab_and_enter(until=lambda: first.view.tricks)
    first.close()
    again = Player(saves=True, deal=False)
    again.press("enter")
    assert again.ask("f3 f3 pageup").startswith("Trick 1.")


def test_with_no_clipboard_the_history_goes_to_a_file():
    player = my_turn()
    [said] = player.press("f4")
    [file] = (home() / "exports").iterdir()
    assert str(file) in said
    assert file.read_text(encoding="utf-8-sig").splitlines() == player.speech[:-1]


@pytest.mark.parametrize(
    ("start", "keys", "first_words"),
    [
        (passing, "f1", "Choose three cards to pass."),
        (passing, "enter tab enter tab enter f1", "Enter passes 7 of clubs"),
        (my_turn, "f1", "Play one of your clubs. Tab finds"),
        (my_turn, "f1 down down f1", "Play one of your clubs."),
        (lambda: my_turn(pace="step"), "f1", "Anna's turn. Space continues."),
        (lambda: Player(deal=False), "f1", "Find an item with"),
    ],
)
def test_the_help_starts_with_what_to_do_now(start, keys, first_words):
    assert start().press(keys)[0].startswith(first_words)


def menu_lengths(player, path=()):
    """Yields the length of this menu and of its submenus, but not of lists to read."""
    menu = player.screen
    yield path, len(menu._items)
    for at, item in enumerate(menu._items):
        name = item.label if isinstance(item.label, str) else ""
        groups = ("menu-friends", "menu-your-games", "menu-help", "menu-settings", "menu-rebind")
        if name.startswith(("commands-", "settings-", "menu-more", *groups)):
            player.press("home " + "down " * at + "enter")
            yield from menu_lengths(player, (*path, name))
            player.press("escape")


@pytest.mark.parametrize("start", [passing, my_turn])
def test_no_menu_has_more_than_ten_items(start):
    player = start()
    player.press("escape")
    lengths = dict(menu_lengths(player))
    player.app.context.actions.main_menu()
    lengths |= dict(menu_lengths(player, ("main",)))
    assert len(lengths) > 30
    assert max(lengths.values()) <= 10, lengths


def test_positions_can_be_left_out():
    player = Player(deal=False, no_positions=True)
    assert player.last.speech == "Main menu. New game"
    assert (player.ask("end"), player.last.braille) == ("Quit", "Quit")
