"""Prints plain lines, for play in a terminal or when there is no voice."""

import os
import sys
from contextlib import suppress
from typing import TextIO


def print_line(text: str, stream: TextIO | None = None) -> bool:
    """Prints a line, and returns False if nobody is reading the stream any more.

    A character that the stream cannot encode is replaced.
    """
    stream = stream or sys.stdout
    if stream is None:
        return False
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except OSError:
        # Otherwise Python tries the same bytes again as it exits, and prints a traceback.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return False
    return True
