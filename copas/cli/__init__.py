"""Implements the `copas` command: reads its flags, and wires the other packages together."""

import sys
from typing import Any, cast

# Libraries call `platform.system()` as they load. From Python 3.12 that asks Windows' WMI service,
# which can hang. If `_wmi` cannot be imported, `platform` finds the same answers elsewhere.
sys.modules["_wmi"] = cast(Any, None)
