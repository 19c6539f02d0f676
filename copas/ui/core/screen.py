"""What takes the keys at one time: a menu, a prompt or the table."""

from collections.abc import Callable, Mapping

from copas.narration.announcement import Announcement
from copas.narration.picture import Picture, Target
from copas.settings.commands import Command, Scope
from copas.settings.keymap import KeyMap

# By the names of commands. That of a numbered command takes the index of its key.
Handlers = Mapping[str, Callable[..., None]]


class Screen:
    """A screen, with the hooks that the stack and the keys call."""

    title = ""  # A screen takes the place of an earlier one with the same title.
    takes_raw_keys = False  # All go to `press`, whatever they are bound to.
    takes_text = False
    stays_on_top = False  # It stays on top when the screens beneath it are replaced.
    runs_unfocused = False

    @property
    def scope(self) -> Scope:
        return Scope.MENU

    @property
    def is_text_entry(self) -> bool:
        """Whether keys come in a run here, and Space cannot step through braille."""
        return self.takes_raw_keys

    @property
    def is_pinned(self) -> bool:
        """Whether it waits beneath the screens that replace all others."""
        return False

    def handlers(self) -> Handlers:
        return {}

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        return keys.command_for(key, self.scope, self.handlers())

    def ignores_double_press(self, command: Command) -> bool:
        """Whether a held or doubled key must not run this command again."""
        return command.ignores_double_press

    def auto_repeats(self, key: str) -> bool:
        """Whether this key is pressed again and again while it is held."""
        return key in ("up", "down", "left", "right")

    def where_am_i(self) -> Announcement:
        """Tells a player who has just arrived, or come back, where they are."""
        raise NotImplementedError

    def what_to_do(self) -> Announcement | None:
        """What the help starts with, if this is not an ordinary menu."""
        return None

    def picture(self, announcement: str) -> Picture:
        return Picture(announcement)

    def select(self, target: Target) -> None:
        """A click on that part of its picture, which may be out of date."""

    def second_click_command(self, target: Target) -> str | None:
        """The command for a second click on it, if it is still selected."""
        return None

    def press(self, key: str) -> None:
        """A key that is no command here."""

    def type(self, text: str) -> None:
        """The characters that a key makes, which come after the key itself."""

    def after_key(self) -> None: ...

    def open(self) -> None: ...

    def suspend(self) -> None:
        """Another screen, or another window, has the keys."""

    def resume(self) -> None: ...

    def close(self) -> None: ...
