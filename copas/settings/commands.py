"""Every command, once. Key handling, help, the command menu and the manuals all come from here."""

from collections.abc import Container
from dataclasses import dataclass
from enum import Flag, auto


class Scope(Flag):
    MENU = auto()
    PASSING = auto()
    PLAYING = auto()
    TABLE = PASSING | PLAYING
    ANYWHERE = MENU | TABLE


@dataclass(frozen=True, slots=True)
class Command:
    """A command, worded by the message `command-NAME`. A key is written as "c" or "shift+tab"."""

    name: str
    scope: Scope
    keys: tuple[str, ...]
    ignores_double_press: bool = (
        False  # It can make a move, so a held or doubled key must not run it again.
    )
    numbered: bool = False  # Each of its keys means another card.
    on_second_press: str = ""  # What it does instead when its key is pressed twice.
    # Its generation. Older settings may have given its key away, and it then takes a spare one.
    key_priority: int = 0
    optional: bool = False  # It works on just those screens that handle it, in any scope.


_SUIT_KEYS = {"clubs": "7", "diamonds": "8", "spades": "9", "hearts": "0"}
# Each group is a menu, named by the message `commands-NAME`.
COMMAND_GROUPS = {
    "choosing": (
        Command("next-choice", Scope.TABLE, ("tab",)),
        Command("previous-choice", Scope.TABLE, ("shift+tab",)),
        Command("play", Scope.PLAYING, ("enter",), ignores_double_press=True),
        Command("mark", Scope.PASSING, ("space",)),
        Command("pass", Scope.PASSING, ("enter",), ignores_double_press=True),
        Command("duck", Scope.TABLE, ("d",), key_priority=2),
        *(
            Command(
                f"highest-{suit}",
                Scope.TABLE,
                (key,),
                on_second_press=f"lowest-{suit}",
                key_priority=2,
            )
            for suit, key in _SUIT_KEYS.items()
        ),
    ),
    "questions": (
        Command("table", Scope.TABLE, ("c",)),
        Command("table-card", Scope.TABLE, ("1", "2", "3", "4", "5", "6"), numbered=True),
        Command("scores", Scope.TABLE, ("s",), on_second_press="score-sheet"),
        Command("turn", Scope.TABLE, ("t",)),
        Command("hand", Scope.TABLE, ("h",)),
        Command("last-trick", Scope.TABLE, ("l",)),
        Command("points", Scope.TABLE, ("p",)),
        Command("round", Scope.TABLE, ("i",)),
    ),
    "coach": (
        Command("unseen", Scope.TABLE, ("u",), on_second_press="all-unseen", key_priority=1),
        Command("voids", Scope.TABLE, ("v",), key_priority=1),
        Command("hint", Scope.TABLE, ("a",), key_priority=1),
        Command("what-if", Scope.TABLE, ("q",), key_priority=2),
        Command("undo", Scope.TABLE, ("ctrl+z",), ignores_double_press=True, key_priority=1),
        Command("review", Scope.TABLE, ("e",), key_priority=1),
        Command("help", Scope.ANYWHERE, ("f1",)),
        Command("rules", Scope.ANYWHERE, ("ctrl+f1",)),
    ),
    "friends": (
        Command("chat", Scope.TABLE, ("m",), key_priority=1, optional=True),
        Command("phrases", Scope.TABLE, ("b",), key_priority=2, optional=True),
        Command("people", Scope.TABLE, ("w",), key_priority=1, optional=True),
    ),
    "hand": (
        Command("next-card", Scope.TABLE, ("down",)),
        Command("previous-card", Scope.TABLE, ("up",)),
        Command("next-suit", Scope.TABLE, ("right",)),
        Command("previous-suit", Scope.TABLE, ("left",)),
        Command("first-card", Scope.TABLE, ("home",)),
        Command("last-card", Scope.TABLE, ("end",)),
        Command("rank", Scope.TABLE, ("g",), key_priority=2),
    ),
    "history": (
        Command("repeat", Scope.TABLE, ("r",)),
        Command("history-back", Scope.ANYWHERE, ("pageup",)),
        Command("history-forward", Scope.ANYWHERE, ("pagedown",)),
        Command("history-start", Scope.ANYWHERE, ("shift+pageup",)),
        Command("history-end", Scope.ANYWHERE, ("shift+pagedown",)),
        Command("history-topic", Scope.ANYWHERE, ("f3",), key_priority=2),
        Command("history-copy", Scope.ANYWHERE, ("f4",), ignores_double_press=True, key_priority=2),
        Command("scroll-up", Scope.ANYWHERE, ("ctrl+pageup",), key_priority=3),
        Command("scroll-down", Scope.ANYWHERE, ("ctrl+pagedown",), key_priority=3),
    ),
    "speech": (
        Command("next-announcement", Scope.PLAYING, ("space",)),
        Command("skip", Scope.TABLE, ("f",)),
        Command("stop-speech", Scope.ANYWHERE, ("ctrl",)),
        Command("verbosity", Scope.ANYWHERE, ("f2",)),
        Command("slower", Scope.ANYWHERE, ("f5",)),
        Command("faster", Scope.ANYWHERE, ("f6",)),
        Command("quieter", Scope.ANYWHERE, ("f7",)),
        Command("louder", Scope.ANYWHERE, ("f8",)),
    ),
    "menus": (
        Command("menu", Scope.TABLE, ("escape",)),
        Command("next-item", Scope.MENU, ("down",)),
        Command("previous-item", Scope.MENU, ("up",)),
        Command("choose", Scope.MENU, ("enter", "space")),
        Command("next-value", Scope.MENU, ("right",)),
        Command("previous-value", Scope.MENU, ("left",)),
        Command("first-item", Scope.MENU, ("home",)),
        Command("last-item", Scope.MENU, ("end",)),
        Command("this-item", Scope.MENU, ("tab",)),
        Command("back", Scope.MENU, ("escape",)),
    ),
}
COMMANDS = tuple(command for group in COMMAND_GROUPS.values() for command in group)
COMMANDS_BY_NAME = {command.name: command for command in COMMANDS}


def commands_at(scope: Scope, offered: Container[str] = ()) -> list[Command]:
    """The most particular first. `offered` names the commands that the screen has handlers for."""
    usual = [command for command in COMMANDS if scope & command.scope and not command.optional]
    usual.sort(key=lambda command: command.scope is Scope.ANYWHERE)
    return [*(c for c in COMMANDS if c.optional and c.name in offered), *usual]
