"""Owns the open screens, of which the top one gets the keys."""

from collections.abc import Callable, Iterator

from copas.ui.core.screen import Screen


class ScreenStack:
    """Holds the screens, and tells each when it is opened, suspended, resumed and closed.

    Only the top screen is active, and only while the keys reach it or it `runs_unfocused`. They do
    not reach it while another window has the focus, or while the stack has a cover.
    """

    def __init__(self, on_new_top: Callable[[], None]) -> None:
        self._on_new_top = on_new_top
        self._screens: list[Screen] = []
        self._active: Screen | None = None
        self.has_focus = True
        self.cover: Screen | None = None  # It takes the keys, whichever screen is on top.
        self.on_control_closed: Callable[[], None] = lambda: None  # `has_control` has ended.
        self._had_control = False
        self._changes = 0  # How many times another screen has come to the top.

    def __len__(self) -> int:
        return len(self._screens)

    def __contains__(self, screen: Screen | None) -> bool:
        return screen in self._screens

    def __reversed__(self) -> Iterator[Screen]:
        return reversed(self._screens)

    @property
    def version(self) -> str:
        """The picture's version, which changes whenever a target would mean something else.

        The part before its first dot changes only with the top screen.
        """
        return f"{self._changes}.{self.top.version if self else ''}"

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def has_control(self) -> bool:
        """Whether the keys go to a field or a cover, which may be shown as a native control."""
        return bool(self.cover) or (bool(self) and self.top.has_field)

    def push(self, screen: Screen) -> None:
        # Asking for the help from inside the help must not pile copies up.
        titles = [each.title for each in self._screens]
        depth = titles.index(screen.title) if screen.title and screen.title in titles else None
        self._set_screens([*self._screens[:depth], screen])
        screen.open()

    def switch_to(self, screen: Screen) -> None:
        """Replaces all screens, except pinned ones beneath and a top one that `stays_on_top`."""
        pinned = [each for each in self._screens if each.is_pinned]
        self._set_screens(
            [*pinned, screen, *(each for each in self._screens[-1:] if each.stays_on_top)]
        )
        screen.open()

    def pop(self) -> None:
        self._set_screens(self._screens[:-1])

    def pop_to(self, screen: Screen) -> None:
        self._set_screens(self._screens[: self._screens.index(screen) + 1])

    def remove(self, screen: Screen | None) -> None:
        self._set_screens([each for each in self._screens if each is not screen])

    def set_focus(self, has_focus: bool) -> None:
        self.has_focus = has_focus
        self._update_active()

    def set_cover(self, cover: Screen | None) -> None:
        self.cover = cover
        self._update_active()

    def _set_screens(self, screens: list[Screen]) -> None:
        before, self._screens = self._screens, screens
        self._update_active()
        for screen in reversed(before):
            if screen not in screens:
                screen.close()
        if before[-1:] != screens[-1:]:
            self._changes += 1
            if screens and not self.top.number:
                self.top.number = self._changes
            self._on_new_top()

    def _update_active(self) -> None:
        had_control, self._had_control = self._had_control, self.has_control
        if had_control and not self.has_control:
            self.on_control_closed()
        before = self._active
        has_keys = self.has_focus and not self.cover
        is_running = self._screens and (has_keys or self.top.runs_unfocused)
        self._active = self.top if is_running else None
        if before and before is not self._active:
            before.suspend()
        if self._active and self._active is not before:
            self._active.resume()
