"""Copies and pastes on Windows and macOS, through pyperclip."""

from collections import deque
from collections.abc import Callable
from functools import partial

from copas.ui.core.ports import Clipboard
from copas.ui.core.scheduler import Action, Scheduler


class SystemClipboard(Clipboard):
    """Copies and pastes in the background, one at a time and in the order asked.

    While another program holds the clipboard, pyperclip retries for half a second, and no key may
    wait for that. If it stays busy, `on_failure` is called with the ID of a message.
    """

    def __init__(self, scheduler: Scheduler, on_failure: Callable[[str], None]) -> None:
        self._scheduler = scheduler
        self._on_failure = on_failure
        self._jobs: deque[Action] = deque()  # The first is under way.

    def copy(self, text: str, then: Callable[[], None]) -> bool:
        self._add(partial(_copy, text), lambda _: then(), "clipboard-not-copied")
        return True

    def paste(self, then: Callable[[str], None]) -> None:
        self._add(_paste, then, "clipboard-not-pasted")

    def _add(
        self, work: Callable[[], str | None], then: Callable[[str], None], busy_message: str
    ) -> None:
        def done(outcome: Callable[[], str | None]) -> None:
            self._jobs.popleft()
            if self._jobs:
                self._jobs[0]()
            if (text := outcome()) is None:
                self._on_failure(busy_message)
            else:
                then(text)

        self._jobs.append(partial(self._scheduler.run_in_background, work, done))
        if len(self._jobs) == 1:
            self._jobs[0]()


def _copy(text: str) -> str | None:
    """Returns the text, or None if the clipboard stayed busy."""
    import pyperclip

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        return None
    return text


def _paste() -> str | None:
    """Returns the clipboard's text, or None if it stayed busy."""
    import pyperclip

    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        return None
