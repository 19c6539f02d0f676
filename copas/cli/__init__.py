"""The `copas` command: its flags, and the wiring of the other parts."""

import sys
from typing import Any, cast

# Libraries call `platform.system()` as they load, and from Python 3.12 it asks WMI, which can hang.
# Without this module, it finds the same answers elsewhere.
sys.modules["_wmi"] = cast(Any, None)
