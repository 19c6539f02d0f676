"""The one thread that writes, so that no key waits for the disk."""

from collections.abc import Callable
from threading import Condition, Thread

from copas.storage.os_errors import file_error_cause
from copas.timeouts import scale_timeout

_FLUSH_SECONDS = scale_timeout(15.0)


class WriteQueue:
    """Writes, done in turn. `tell` gets each trouble's message and values once, on any thread."""

    def __init__(self, tell: Callable[[str, dict[str, str]], None]) -> None:
        self._tell = tell
        self._told: set[tuple[str, ...]] = set()
        self._changed = Condition()
        self._waiting: dict[str, Callable[[], None]] = {}
        self._failed: dict[str, Callable[[], None]] = {}
        self._busy = False
        self.failing: frozenset[str] = frozenset()  # A key stays here while it is tried again.

    def warn(self, message: str, **values: str) -> None:
        if (key := (message, *values.values())) not in self._told:
            self._told.add(key)
            self._tell(message, values)

    def submit(self, key: str, write: Callable[[], None]) -> None:
        """Takes the place of a write with the same key that has not begun."""
        with self._changed:
            # Whatever failed gets another try, in case there is room again.
            self._waiting = self._failed | self._waiting | {key: write}
            self._start()

    def flush(self) -> None:
        with self._changed:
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
