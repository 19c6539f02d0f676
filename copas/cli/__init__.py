"""Implements the `copas` command: reads its flags, and wires the other packages together."""

import sys

# Libraries call `platform.system()` as they load. From Python 3.12 that asks Windows' WMI service,
# which can hang. If `_wmi` cannot be imported, `platform` finds the same answers elsewhere.
sys.modules["_wmi"] = None  # type: ignore[assignment]

if sys.platform == "win32" and not hasattr(sys, "frozen"):  # Copas.exe has one archive of modules.
    from copas.cli.listing_finder import ListingFinder

    ListingFinder().install()
