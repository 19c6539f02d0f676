"""Runs file writes on a background thread, so that no key waits for the disk."""

from collections.abc import Callable
from threading import Condition, Thread

from copas.storage.os_errors import file_error_cause
from copas.timeouts import scale_timeout

_FLUSH_SECONDS = scale_timeout(15.0)


class WriteQueue:
    """Runs writes one at a time, retries those that fail, and reports storage warnings.

    Each write has a key that names what it saves. A write that fails is tried again at each later
    `submit` or `flush`. The thread runs only while there is work to do.

    `on_warning` is called with a message's ID and its values, on any thread.
    """

    def __init__(self, on_warning: Callable[[str, dict[str, str]], None]) -> None:
        self._on_warning = on_warning
        self._warnings_given: set[tuple[str, ...]] = set()
        self._changed = Condition()
        self._waiting: dict[str, Callable[[], None]] = {}
        self._failed: dict[str, Callable[[], None]] = {}
        self._busy = False
        # These are the keys whose latest write failed. One stays here while it is tried again.
        self.failing: frozenset[str] = frozenset()

    def warn(self, message: str, **values: str) -> None:
        """Warns the player, unless the same warning has already been given in this run."""
        if (key := (message, *values.values())) not in self._warnings_given:
            self._warnings_given.add(key)
            self._on_warning(message, values)

    def submit(self, key: str, write: Callable[[], None]) -> None:
        """Queues a write. It replaces any write with the same key that is waiting or has failed."""
        with self._changed:
            # Whatever failed gets another try, in case there is room again.
            self._waiting = self._failed | self._waiting | {key: write}
            self._start()

    def flush(self) -> None:
        """Waits until every write has been tried, or gives up if the disk seems to have hung."""
        with self._changed:
            # A write under way may yet fail, and must then get its last try like the others.
            if self._changed.wait_for(lambda: not self._busy, _FLUSH_SECONDS):
                self._waiting = self._failed | self._waiting
                self._start()
                self._changed.wait_for(lambda: not self._busy, _FLUSH_SECONDS)

    def _start(self) -> None:
        if self._waiting and not self._busy:
            self._busy = True
            Thread(target=self._work, name="disk", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._busy = False
                    self._changed.notify_all()
                    return
                key = next(iter(self._waiting))
                write = self._waiting.pop(key)
                self._failed.pop(key, None)
            try:
                write()
                self.failing -= {key}
            except Exception as error:
                self.failing |= {key}
                with self._changed:
                    if key not in self._waiting:
                        self._failed[key] = write
                why = file_error_cause(error) if isinstance(error, OSError) else "cause-unknown"
                self.warn("cannot-save", cause=why)
