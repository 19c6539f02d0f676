"""Reads the rate and synthesiser that are set in Orca, which speech-dispatcher does not share."""

import json
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from copas.timeouts import scale_timeout

_MAX_BYTES = 1_000_000
_GSETTINGS_SECONDS = scale_timeout(2.0)
_USUAL_RATE = 50


class VoiceSettings(NamedTuple):
    """A rate of speech and a synthesiser, in speech-dispatcher's terms."""

    rate: int  # As speech-dispatcher counts it, from -100 to 100.
    module: str  # The synthesiser's output module, or "" for the default.


def read_orca_settings() -> VoiceSettings | None:
    """Returns Orca's settings, or None if it has none that can be read."""
    for read in (_from_gsettings, _from_file):
        with suppress(Exception):  # The settings are another program's, and may have any shape.
            if found := read():
                rate, module = found
                is_named = re.fullmatch(r"[\w.-]+", module) and module != "default"
                rate = min(max(int(2 * rate - 100), -100), 100)
                return VoiceSettings(rate, module if is_named else "")
    return None


def _from_gsettings() -> tuple[float, str] | None:
    """Reads GSettings, which Orca uses since version 50. It starts with its default profile."""
    folders = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    # The first words wait for this, so `gsettings` runs only if Orca's schema is installed.
    if not any(Path(f, "glib-2.0/schemas/org.gnome.Orca.gschema.xml").exists() for f in folders):
        return None
    voice = _gsettings("Voice", "voice-sets/primary/default")
    # Orca 51 added this key, and moved the voice. What Orca 50 stored stays behind, unused.
    if "pitch-range" not in voice:
        voice = _gsettings("Voice", "voices/default")
    rate, module = int(voice["rate"]), _gsettings("Speech", "speech")["synthesizer"].strip("'")
    # Orca comes with the desktop, and gives its defaults even if it has never run.
    return None if (rate, module) == (_USUAL_RATE, "") else (rate, module)


def _gsettings(schema: str, path: str) -> dict[str, str]:
    """Returns each key of a schema in the default profile, with its value as GVariant text."""
    where = f"org.gnome.Orca.{schema}:/org/gnome/orca/default/{path}/"
    listing = subprocess.check_output(
        ["gsettings", "list-recursively", where],
        stderr=subprocess.DEVNULL,
        text=True,
        timeout=_GSETTINGS_SECONDS,
    )
    return dict(line.split(" ", 2)[1:] for line in listing.splitlines())


def _from_file() -> tuple[float, str]:
    """Reads the settings file of Orca 49 and earlier."""
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    with Path(data, "orca/user-settings.conf").open("rb") as file:
        settings = json.loads(file.read(_MAX_BYTES))
    general = settings["general"]
    chosen = general | settings["profiles"][general.get("startingProfile", ["default"])[-1]]
    rate = chosen.get("voices", {}).get("default", {}).get("rate", _USUAL_RATE)
    return rate, (chosen.get("speechServerInfo") or ["default"])[-1]
