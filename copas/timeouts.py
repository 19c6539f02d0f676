"""Lets a very slow machine wait longer for a voice, a device, the disk or a server."""

import os
import re

_asked = os.environ.get("COPAS_TIMEOUT_SCALE", "")
_SCALE = int(_asked) if re.fullmatch(r"[1-9][0-9]?", _asked) else 1


def scale_timeout(seconds: float) -> float:
    """Lengthens a deadline by COPAS_TIMEOUT_SCALE.

    Use it only for the time after which something is taken to have hung. A delay that decides
    what is said, or in what order, must be the same in the tests as it is for players.
    """
    return seconds * _SCALE
