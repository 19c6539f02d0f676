"""Defines the base class of menus, prompts and the table."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from copas.narration.announcement import Announcement
from copas.settings.commands import Command, Scope
from copas.settings.keymap import KeyMap

if TYPE_CHECKING:
    from copas.narration.picture import Panel
    from copas.ui.core.field_state import FieldState

# Maps a command's name to its action. A numbered command's action takes the index of its key.
Handlers = Mapping[str, Callable[..., None]]


class Screen:
    """A screen takes the keys while it is on top of the stack. Subclasses override its hooks."""

    title = ""  # Opening a screen closes any earlier one with the same title.
    number = 0  # The stack gives each screen its own, when it first comes to the top.
    back_label = "button-back"  # The ID of the label of the button that goes back, if it has one.
    takes_raw_keys = False  # Every key goes to `press`, whatever it is bound to.
    takes_text = False  # The window and the terminal are to deliver typed characters.
    has_field = False  # Its panel has a text field.
    stays_on_top = False  # It stays on top when the screens beneath it are replaced.
    drops_doubled_key = False  # If the key that closed it is doubled, no screen gets the second.
    runs_unfocused = False  # It is not suspended for another window, or for the stack's cover.

    @property
    def scope(self) -> Scope:
        return Scope.MENU

    @property
    def is_text_entry(self) -> bool:
        """Whether the player types here, so that keys come fast and Space cannot page braille."""
        return self.takes_raw_keys

    @property
    def is_pinned(self) -> bool:
        """Whether it stays on the stack when `ScreenStack.switch_to` replaces the others."""
        return False

    @property
    def version(self) -> str:
        """A text that changes whenever one of its picture's targets would mean something else."""
        return ""

    def handlers(self) -> Handlers:
        return {}

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        return keys.command_for(key, self.scope, self.handlers())

    def ignores_double_press(self, command: Command) -> bool:
        """Returns whether a held or doubled key must not run this command again."""
        return command.ignores_double_press

    def auto_repeats(self, key: str) -> bool:
        """Returns whether holding this key down presses it again and again."""
        return key in ("up", "down", "left", "right")

    def where_am_i(self) -> Announcement:
        """Returns what to tell a player who has just arrived here, or come back."""
        raise NotImplementedError

    def what_to_do(self) -> Announcement | None:
        """Returns the first line of the help, or None to use the one for ordinary menus."""
        return None

    def news(self, caption: str) -> str:
        """Returns the picture's news. `caption` is the text that was last said."""
        return caption

    def panel(self) -> "Panel | None":
        """Returns its picture, without the button that goes back. A table has none."""
        from copas.narration.picture import Panel

        return Panel(self.title, self.where_am_i().speech)

    def tap(self, target: str) -> None:
        """Handles a tap on a target that is in its picture now, other than a command's button."""
        if go_back := self.handlers().get("back"):
            go_back()
        else:
            self.press("escape")

    def takes_double_tap(self, target: str) -> bool:
        """Returns whether a quick second tap on this target is likely to be meant."""
        return False

    def focus(self, target: str) -> None:
        """Moves the cursor in silence, because a page's focus has moved to this target."""

    def set_text(self, text: str) -> None:
        """Replaces the text of its field in silence, because it has been edited on a page."""

    def follow_edit(self, state: "FieldState") -> None:
        """Takes the state of its field's native control, after a key there or any other edit."""

    def select(self, target: str) -> None:
        """Handles a click on this part of the window, which may be out of date."""

    def second_click_command(self, target: str) -> str | None:
        """Returns the command that a second click on `target` runs, if it is still selected."""
        return None

    def press(self, key: str) -> None:
        """Handles a key that is bound to no command here, or any key if `takes_raw_keys`."""

    def type(self, text: str) -> None:
        """Handles the characters that a key makes, which arrive just after the key itself."""

    def after_key(self) -> None:
        """Is called on the top screen after each key or click has been handled."""

    def open(self) -> None:
        """Is called once, when the screen has been put on the stack."""

    def suspend(self) -> None:
        """Is called when another screen, or another window, takes the keys."""

    def resume(self) -> None:
        """Is called whenever the screen gets the keys. The first call may come before `open`."""

    def close(self) -> None:
        """Is called when the screen has left the stack."""
