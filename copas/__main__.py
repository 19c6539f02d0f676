"""Runs the `copas` command, for `python -m copas` and for the frozen Copas.exe."""

import sys

from copas.cli.main import main

if hasattr(sys, "frozen"):  # Copas.exe is also what a server starts its thinking processes with.
    from multiprocessing import freeze_support

    freeze_support()

sys.exit(main())
