"""Reads log files that another process is still writing."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any


def complete_lines(path: Path) -> list[str]:
    """Returns the file's lines, without a last one that is only half written."""
    data = path.read_bytes() if path.exists() else b""
    return data[: data.rfind(b"\n") + 1].decode().splitlines()


def json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in complete_lines(path)]


class JsonLog:
    """Follows a growing file of JSON lines. Each line is parsed once, so polling it is cheap."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries: list[dict[str, Any]] = []
        self._offset = 0

    def entries(self) -> list[dict[str, Any]]:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(self._offset)
            lines = file.read().split(b"\n")[:-1]
            self._offset += sum(len(line) + 1 for line in lines)
            self._entries += map(json.loads, lines)
        return list(self._entries)
