"""The one owner of the screens."""

from collections.abc import Callable

from copas.ui.core.screen import Screen


class ScreenStack:
    """A stack that tells each screen when it is opened, suspended, resumed and closed."""

    def __init__(self, on_new_top: Callable[[], None]) -> None:
        self._on_new_top = on_new_top
        self._screens: list[Screen] = []
        self._active: Screen | None = None
        self.has_focus = True

    def __len__(self) -> int:
        return len(self._screens)

    def __contains__(self, screen: Screen | None) -> bool:
        return screen in self._screens

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    def push(self, screen: Screen) -> None:
        # Asking for the help from inside the help must not pile copies up.
        titles = [each.title for each in self._screens]
        depth = titles.index(screen.title) if screen.title and screen.title in titles else None
        self._become([*self._screens[:depth], screen])
        screen.open()

    def switch_to(self, screen: Screen) -> None:
        """In place of all others, but for a pinned screen and a prompt that is being answered."""
        pinned = [each for each in self._screens if each.is_pinned]
        self._become([*pinned, screen, *(each for each in self._screens[-1:] if each.stays_on_top)])
        screen.open()

    def pop(self) -> None:
        self._become(self._screens[:-1])

    def pop_to(self, screen: Screen) -> None:
        self._become(self._screens[: self._screens.index(screen) + 1])

    def remove(self, screen: Screen | None) -> None:
        self._become([each for each in self._screens if each is not screen])

    def set_focus(self, has_focus: bool) -> None:
        self.has_focus = has_focus
        self._activate()

    def _become(self, screens: list[Screen]) -> None:
        before, self._screens = self._screens, screens
        self._activate()
        for screen in reversed(before):
            if screen not in screens:
                screen.close()
        if before[-1:] != screens[-1:]:
            self._on_new_top()

    def _activate(self) -> None:
        before = self._active
        is_running = self._screens and (self.has_focus or self.top.runs_unfocused)
        self._active = self.top if is_running else None
        if before and before is not self._active:
            before.suspend()
        if self._active and self._active is not before:
            self._active.resume()
