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
    commits: bool = False  # It can make a move, so a held or doubled key must not run it again.
    numbered: bool = False  # Each of its keys means another card.
    twice: str = ""  # What it does instead when its key is pressed twice.
    # Settings older than this command may have given its key away. It then takes a spare one.
    gives_way: bool = False
    optional: bool = False  # It works on just those screens that handle it, in any scope.


COMMANDS = (
    Command("next-choice", Scope.TABLE, ("tab",)),
    Command("previous-choice", Scope.TABLE, ("shift+tab",)),
    Command("play", Scope.PLAYING, ("enter",), commits=True),
    Command("mark", Scope.PASSING, ("space",)),
    Command("pass", Scope.PASSING, ("enter",), commits=True),
    Command("table", Scope.TABLE, ("c",)),
    Command("table-card", Scope.TABLE, ("1", "2", "3", "4", "5", "6"), numbered=True),
    Command("scores", Scope.TABLE, ("s",), twice="score-sheet"),
    Command("turn", Scope.TABLE, ("t",)),
    Command("hand", Scope.TABLE, ("h",)),
    Command("last-trick", Scope.TABLE, ("l",)),
    Command("points", Scope.TABLE, ("p",)),
    Command("round", Scope.TABLE, ("i",)),
    Command("unseen", Scope.TABLE, ("u",), twice="all-unseen", gives_way=True),
    Command("voids", Scope.TABLE, ("v",), gives_way=True),
    Command("hint", Scope.TABLE, ("a",), gives_way=True),
    Command("undo", Scope.TABLE, ("ctrl+z",), commits=True, gives_way=True),
    Command("review", Scope.TABLE, ("e",), gives_way=True),
    Command("chat", Scope.TABLE, ("m",), gives_way=True, optional=True),
    Command("people", Scope.TABLE, ("w",), gives_way=True, optional=True),
    Command("next-card", Scope.TABLE, ("down",)),
    Command("previous-card", Scope.TABLE, ("up",)),
    Command("next-suit", Scope.TABLE, ("right",)),
    Command("previous-suit", Scope.TABLE, ("left",)),
    Command("first-card", Scope.TABLE, ("home",)),
    Command("last-card", Scope.TABLE, ("end",)),
    Command("next-announcement", Scope.PLAYING, ("space",)),
    Command("skip", Scope.TABLE, ("f",)),
    Command("repeat", Scope.TABLE, ("r",)),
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
    Command("history-back", Scope.ANYWHERE, ("pageup",)),
    Command("history-forward", Scope.ANYWHERE, ("pagedown",)),
    Command("history-start", Scope.ANYWHERE, ("shift+pageup",)),
    Command("history-end", Scope.ANYWHERE, ("shift+pagedown",)),
    Command("stop-speech", Scope.ANYWHERE, ("ctrl",)),
    Command("help", Scope.ANYWHERE, ("f1",)),
    Command("rules", Scope.ANYWHERE, ("ctrl+f1",)),
    Command("verbosity", Scope.ANYWHERE, ("f2",)),
    Command("slower", Scope.ANYWHERE, ("f5",)),
    Command("faster", Scope.ANYWHERE, ("f6",)),
    Command("quieter", Scope.ANYWHERE, ("f7",)),
    Command("louder", Scope.ANYWHERE, ("f8",)),
)
BY_NAME = {command.name: command for command in COMMANDS}


def commands_at(scope: Scope, offered: Container[str] = ()) -> list[Command]:
    """`offered` names the commands that the screen has handlers for."""
    usual = [command for command in COMMANDS if scope & command.scope and not command.optional]
    return [*(c for c in COMMANDS if c.optional and c.name in offered), *usual]
