"""Loads those of accessible_output2's outputs that go through COM."""

import sys
from importlib import import_module
from threading import Lock
from typing import Any

_MULTITHREADED = 0  # The kind of COM thread that need not pump messages.
_load_lock = Lock()


def initialise_com() -> None:
    """Initialises COM for this thread. Each thread that uses an output must call this first."""
    with _load_lock:
        vars(sys)["coinit_flags"] = _MULTITHREADED
        import pythoncom

        pythoncom.CoInitializeEx(_MULTITHREADED)


def new_output(name: str) -> Any:
    """Creates the output of that name, such as "jaws" or "sapi5"."""
    initialise_com()
    with _load_lock:
        import win32com.client.dynamic

        module: Any = import_module(f"accessible_output2.outputs.{name}")
        # Its own loader generates code into a cache in Temp, and crashes once that is half emptied.
        module.load_com = lambda name, *_: win32com.client.dynamic.Dispatch(name)
    return module.output_class()
