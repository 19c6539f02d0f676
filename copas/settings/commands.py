"""Declares every command, with its default keys and the facts that screens need about it.

Key handling, the help, the command menu, rebinding and the manuals' key lists are all built from
`COMMAND_GROUPS`. What a command does is declared elsewhere, as a handler under the same name. The
handlers of the questions about the table are in `ui/table/collaborators/questions.py`.

Leave the key X free: the tests press it as a key that is bound to nothing.
"""

from collections.abc import Callable, Container
from dataclasses import KW_ONLY, dataclass
from enum import Flag, auto
from functools import partial


class Scope(Flag):
    """Says where a command works. Two commands may share a key if their scopes do not overlap."""

    MENU = auto()
    PASSING = auto()
    PLAYING = auto()
    TABLE = PASSING | PLAYING
    ANYWHERE = MENU | TABLE


@dataclass(frozen=True, slots=True, eq=False)
class Command:
    """A command is something that the player does with a key.

    The message `command-NAME` is its label. `keys` are its default keys, each written like "c" or
    "shift+tab". Players' settings store its name, so a released name never changes.
    """

    name: str
    scope: Scope
    keys: tuple[str, ...]
    _: KW_ONLY

    # A player may already have bound a new command's default key to something else, and the new
    # command then takes a spare key. Lower numbers choose first, and 0 never gives its key up. Give
    # a new command one more than any released command, so that nobody's spare keys change, and
    # give it a single default key, since only the first is checked.
    key_priority: int = 0
    # The spare key to try first, where the usual ones would not do.
    spare_key: str = ""
    # Its handler is passed the index of the key that was pressed, as in "card 3 on the table".
    numbered: bool = False
    # Only some screens have a handler for it. It works on those, in menus too, and on no others.
    optional: bool = False
    # The name of the handler that runs instead when its key is pressed twice in a row.
    on_second_press: str = ""
    # Running it twice by accident would do harm, so a held or doubled key runs it once.
    ignores_double_press: bool = False
    # The message that refuses it when its key has just been stepping through announcements.
    refusal_after_step: str = ""
    # Its place, from 1, among the buttons that a page always shows at the table. Its second press
    # gets the button after it. With 0 it is only in the table's menu.
    button: int = 0

    # It sends a move, so a shared table refuses it while the connection is down.
    makes_move: bool = False
    # It is about the player's own cards or moves, so a spectator is refused it.
    needs_hand: bool = False
    # It plays, marks or passes the card under the cursor.
    acts_on_card: bool = False
    # It jumps to a card, and also plays or marks that card if one-key moves are on.
    is_one_key_move: bool = False
    # It is a hint or a memory aid, which the owner of a shared table may turn off.
    is_coaching: bool = False
    # It would lead away from a lesson's script, so lessons refuse it.
    barred_in_lessons: bool = False


_hand_command = partial(Command, needs_hand=True)
_card_command = partial(_hand_command, acts_on_card=True)
_coach_command = partial(_hand_command, is_coaching=True)

_SUIT_KEYS = {"clubs": "7", "diamonds": "8", "spades": "9", "hearts": "0"}
# Each group is a submenu of the command menu and of the key settings, with the message
# `commands-GROUP` as its label.
COMMAND_GROUPS = {
    "choosing": (
        _hand_command("next-choice", Scope.TABLE, ("tab",)),
        _hand_command("previous-choice", Scope.TABLE, ("shift+tab",)),
        _card_command(
            "play", Scope.PLAYING, ("enter",), makes_move=True, ignores_double_press=True
        ),
        _card_command("mark", Scope.PASSING, ("space",), refusal_after_step="step-does-not-mark"),
        _card_command(
            "pass", Scope.PASSING, ("enter",), makes_move=True, ignores_double_press=True
        ),
        _hand_command("duck", Scope.TABLE, ("d",), key_priority=2, is_one_key_move=True),
        *(
            _hand_command(
                f"highest-{suit}",
                Scope.TABLE,
                (key,),
                key_priority=2,
                on_second_press=f"lowest-{suit}",
                is_one_key_move=True,
            )
            for suit, key in _SUIT_KEYS.items()
        ),
    ),
    "questions": (
        Command("table", Scope.TABLE, ("c",), button=1),
        Command("table-card", Scope.TABLE, ("1", "2", "3", "4", "5", "6"), numbered=True),
        Command("scores", Scope.TABLE, ("s",), on_second_press="score-sheet", button=5),
        Command("turn", Scope.TABLE, ("t",)),
        _hand_command("hand", Scope.TABLE, ("h",), button=2),
        Command("last-trick", Scope.TABLE, ("l",), button=4),
        Command("points", Scope.TABLE, ("p",)),
        Command("round", Scope.TABLE, ("i",)),
        # It works in text controls too, which keep Control with a letter for themselves.
        Command("screen-text", Scope.ANYWHERE, ("f9",), key_priority=4, spare_key="ctrl+f9"),
    ),
    "coach": (
        _coach_command("unseen", Scope.TABLE, ("u",), on_second_press="all-unseen", key_priority=1),
        _coach_command("voids", Scope.TABLE, ("v",), key_priority=1),
        _coach_command("hint", Scope.TABLE, ("a",), key_priority=1, button=3),
        _coach_command("what-if", Scope.TABLE, ("q",), key_priority=2, barred_in_lessons=True),
        _hand_command(
            "undo",
            Scope.TABLE,
            ("ctrl+z",),
            key_priority=1,
            ignores_double_press=True,
            barred_in_lessons=True,
        ),
        _hand_command("review", Scope.TABLE, ("e",), key_priority=1),
        Command("help", Scope.ANYWHERE, ("f1",)),
        Command("rules", Scope.ANYWHERE, ("ctrl+f1",)),
    ),
    "friends": (
        Command("chat", Scope.TABLE, ("m",), key_priority=1, optional=True, button=6),
        Command("phrases", Scope.TABLE, ("b",), key_priority=2, optional=True),
        Command("people", Scope.TABLE, ("w",), key_priority=1, optional=True),
    ),
    "hand": (
        _hand_command("next-card", Scope.TABLE, ("down",)),
        _hand_command("previous-card", Scope.TABLE, ("up",)),
        _hand_command("next-suit", Scope.TABLE, ("right",)),
        _hand_command("previous-suit", Scope.TABLE, ("left",)),
        _hand_command("first-card", Scope.TABLE, ("home",)),
        _hand_command("last-card", Scope.TABLE, ("end",)),
        _hand_command("rank", Scope.TABLE, ("g",), key_priority=2),
    ),
    "history": (
        Command("repeat", Scope.TABLE, ("r",)),
        Command("history-back", Scope.ANYWHERE, ("pageup",)),
        Command("history-forward", Scope.ANYWHERE, ("pagedown",)),
        Command("history-start", Scope.ANYWHERE, ("shift+pageup",)),
        Command("history-end", Scope.ANYWHERE, ("shift+pagedown",)),
        Command("history-topic", Scope.ANYWHERE, ("f3",), key_priority=2),
        Command("history-copy", Scope.ANYWHERE, ("f4",), ignores_double_press=True, key_priority=2),
        Command(
            "history-text", Scope.ANYWHERE, ("shift+f9",), key_priority=4, spare_key="shift+f4"
        ),
        Command("scroll-up", Scope.ANYWHERE, ("ctrl+pageup",), key_priority=3),
        Command("scroll-down", Scope.ANYWHERE, ("ctrl+pagedown",), key_priority=3),
    ),
    "speech": (
        Command("next-announcement", Scope.PLAYING, ("space",)),
        Command("skip", Scope.TABLE, ("f",), makes_move=True, barred_in_lessons=True),
        Command("stop-speech", Scope.ANYWHERE, ("ctrl",)),
        Command("verbosity", Scope.ANYWHERE, ("f2",)),
        Command("slower", Scope.ANYWHERE, ("f5",)),
        Command("faster", Scope.ANYWHERE, ("f6",)),
        Command("quieter", Scope.ANYWHERE, ("f7",)),
        Command("louder", Scope.ANYWHERE, ("f8",)),
    ),
    "menus": (
        Command("menu", Scope.TABLE, ("escape",), button=7),
        Command("next-item", Scope.MENU, ("down",)),
        Command("previous-item", Scope.MENU, ("up",)),
        Command(
            "choose", Scope.MENU, ("enter", "space"), refusal_after_step="step-does-not-choose"
        ),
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
    """Returns the commands that work in a scope, with those that work anywhere last.

    An optional command is included, and comes first, if `offered` has its name.
    """
    standard = [command for command in COMMANDS if scope & command.scope and not command.optional]
    standard.sort(key=lambda command: command.scope is Scope.ANYWHERE)
    return [*(c for c in COMMANDS if c.optional and c.name in offered), *standard]


def handler_names(is_wanted: Callable[[Command], bool]) -> list[str]:
    """Returns the names of the wanted commands' handlers, including those for a second press."""
    wanted = filter(is_wanted, COMMANDS)
    return [name for command in wanted for name in (command.name, command.on_second_press) if name]


# The names of the handlers that have a button at the table, in the buttons' order.
BUTTON_COMMANDS = tuple(
    name
    for command in sorted(COMMANDS, key=lambda command: command.button)
    for name in (command.name, command.on_second_press)
    if name and command.button
)
