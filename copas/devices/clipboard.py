"""The clipboard of Windows and macOS, through pyperclip."""

from collections import deque
from collections.abc import Callable
from functools import partial

from copas.ui.core.ports import Clipboard
from copas.ui.core.scheduler import Action, Scheduler


class SystemClipboard(Clipboard):
    """Copies and pastes in the background, one at a time and in the order asked.

    While another program holds the clipboard, pyperclip tries again for half a second, which no key
    may wait for. So `copy` answers at once, and `refuse` gets a message's name if it then fails.
    """

    def __init__(self, scheduler: Scheduler, refuse: Callable[[str], None]) -> None:
        self._scheduler = scheduler
        self._refuse = refuse
        self._jobs: deque[Action] = deque()  # The first is under way.

    def copy(self, text: str) -> bool:
        self._add(partial(_copy, text), lambda _: None, "clipboard-not-copied")
        return True

    def paste(self, then: Callable[[str], None]) -> None:
        self._add(_paste, then, "clipboard-not-pasted")

    def _add(self, work: Callable[[], str | None], then: Callable[[str], None], busy: str) -> None:
        def done(outcome: Callable[[], str | None]) -> None:
            self._jobs.popleft()
            if self._jobs:
                self._jobs[0]()
            if (text := outcome()) is None:
                self._refuse(busy)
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
