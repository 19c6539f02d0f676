"""Translates text to braille cells with the real liblouis, as NVDA and Orca do."""

import ctypes
from functools import cache
from threading import Lock

from copas.narration.language import Language

_DOTS_AS_UNICODE = 4 | 64  # dotsIO and ucBrl
_MOST_CELLS_A_CHARACTER = 12
_lock = Lock()  # liblouis translates in static buffers.


@cache
def _library():
    return ctypes.CDLL("liblouis.so.20")


@cache
def table_of(tag):
    return Language(tag, str)("cells-table")


def cells(tag, text):
    """Returns the text in the language's literary braille, one Unicode character for each cell."""
    library = _library()
    width = library.lou_charSize()
    encoding = f"utf-{8 * width}-le"
    source = text.encode(encoding)
    read, written = ctypes.c_int(len(source) // width), ctypes.c_int()
    written.value = _MOST_CELLS_A_CHARACTER * (read.value + 1)
    result = ctypes.create_string_buffer(written.value * width)
    lengths = ctypes.byref(read), result, ctypes.byref(written)
    with _lock:
        done = library.lou_translateString(
            table_of(tag).encode(), source, *lengths, None, None, _DOTS_AS_UNICODE
        )
    if not done:
        raise RuntimeError(f"liblouis could not translate with {table_of(tag)}")
    return result.raw[: written.value * width].decode(encoding)
