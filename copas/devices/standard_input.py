"""Makes it safe to wait on piped standard input while other threads load libraries."""

import os
import sys

_STD_INPUT_HANDLE = -10


def take_standard_input() -> int:
    """Returns a descriptor from which to read standard input, which nothing else may then read.

    Windows makes every call on a pipe wait behind a pending read. Many libraries, NumPy among them,
    examine standard input as they load, so they would hang until the next key came. They find the
    null device there instead. See https://github.com/numpy/numpy/issues/24290.
    """
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        private, null = os.dup(0), os.open(os.devnull, os.O_RDONLY)
        os.dup2(null, 0)
        os.close(null)
        # `dup2` does this only in a console program, which Copas.exe is not.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        ctypes.windll.kernel32.SetStdHandle(_STD_INPUT_HANDLE, handle)
        return private
    return 0
