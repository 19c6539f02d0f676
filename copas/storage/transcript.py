"""Writes the file of `--transcript`, which logs speech, braille, cues and keys as JSON lines."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

_CLOSE_SECONDS = 5.0

ExtraFields = Callable[[], dict[str, str]]


class Transcript:
    """Appends entries to a file from its own thread, so that no key waits for the disk.

    The constructor raises OSError if the file cannot be opened. A later error goes to `on_error`,
    and ends the transcript.
    """

    def __init__(self, path: Path, on_error: Callable[[OSError], None]) -> None:
        self._file = path.open("a", encoding="utf-8", errors="replace", newline="\n")
        self._on_error = on_error
        self._started = time.perf_counter()
        self._entries: SimpleQueue[tuple[float, str, str, ExtraFields] | None] = SimpleQueue()
        self._thread = Thread(target=self._write, name="transcript", daemon=True)
        self._thread.start()

    def add(self, kind: str, text: str, more: ExtraFields = dict) -> None:
        """Queues an entry. `more` returns extra fields on the writing thread, so it may block."""
        if not self._file.closed:
            self._entries.put((time.perf_counter() - self._started, kind, text, more))

    def close(self) -> None:
        self._entries.put(None)
        self._thread.join(_CLOSE_SECONDS)

    def _write(self) -> None:
        try:
            with self._file:
                while entry := self._entries.get():
                    seconds, kind, text, more = entry
                    line = {"time": round(seconds, 4), "kind": kind, "text": text, **more()}
                    print(json.dumps(line, ensure_ascii=False), file=self._file, flush=True)
        except OSError as error:
            self._on_error(error)
