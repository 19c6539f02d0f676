"""The voice that the player has set in Orca, which speech-dispatcher does not share by itself."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple

_MAX_BYTES = 1_000_000


class OrcaVoice(NamedTuple):
    rate: int  # As speech-dispatcher counts it, from -100 to 100.
    module: str


def orca_voice() -> OrcaVoice | None:
    """None if Orca has no settings that can be read."""
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    try:
        with Path(data, "orca/user-settings.conf").open("rb") as file:
            settings = json.loads(file.read(_MAX_BYTES))
        general = settings["general"]
        chosen = general | settings["profiles"][general.get("startingProfile", ["default"])[-1]]
        rate = chosen.get("voices", {}).get("default", {}).get("rate", 50)
        module = (chosen.get("speechServerInfo") or ["default"])[-1]
        is_named = re.fullmatch(r"[\w.-]+", module) and module != "default"
        return OrcaVoice(min(max(int(2 * rate - 100), -100), 100), module if is_named else "")
    except Exception:  # The file is another program's, and may have any shape.
        return None
