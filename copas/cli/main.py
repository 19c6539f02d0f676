"""Holds the entry point. It imports next to nothing, so that the window can open first."""

import gc
import sys

TYPE_CHECKING = False  # Importing `typing` for this would delay the window.
if TYPE_CHECKING:
    from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: "Sequence[str] | None" = None) -> int:
    """Runs the command line, and returns the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # A garbage collection while modules load finds nothing, and delays the first words. Each
    # command turns collection on again once it has started.
    gc.disable()
    try:
        from copas.cli.window_attempt import open_game_window

        # With no flags there is nothing to refuse, so the window need not wait for their checks.
        early_window = None if arguments else open_game_window()
        from copas.cli.commands import run_command_line

        return run_command_line(arguments, early_window)
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        gc.enable()
