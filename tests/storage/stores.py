"""Helps tests to use the stores with no interface, in the test's own COPAS_HOME."""

import errno
import json
import os
import re
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from copas.rules.variant import SWITCHES
from copas.storage.folders import home
from copas.storage.game_format import decode_game
from copas.storage.game_store import GameStore
from copas.storage.settings_file import SettingsFile
from copas.storage.write_queue import WriteQueue

SAMPLES = Path(__file__).parent / "samples"


class RecordingWriteQueue(WriteQueue):
    """Lists each warning in `told`, by the ID of its cause or else of its message."""

    def __init__(self):
        self.told = []
        super().__init__(lambda message, values: self.told.append(values.get("cause", message)))


def _accept_any_setting(entry):
    """Marks every entry that could be parsed as usable, whatever its name."""
    return entry._replace(is_usable=entry.value is not None)


def game_store():
    return GameStore(home(), RecordingWriteQueue())


def settings_file(write_queue):
    return SettingsFile(home(), write_queue, _accept_any_setting)


def sample_game(game_id, sample="unfinished-1"):
    """Returns the record of a sample file, under another ID."""
    return replace(decode_game((SAMPLES / f"{sample}.json").read_bytes())[0], id=game_id)


def put(name, data):
    """Writes a file inside COPAS_HOME, and returns its path."""
    path = home() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


@contextmanager
def full_disk():
    with patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "full")):
        yield


def mangled_copies(sample, count):
    """Yields copies of a sample file, each with one byte or one JSON value changed."""
    random, data = Random(sample), (SAMPLES / f"{sample}.json").read_bytes()
    odd = [None, True, -1, 10**30, 1.5, "", "x", " ", "\ud800", [], [None], [[]], {}, {"a": 1}]
    for attempt in range(count):
        if attempt % 2:
            at = random.randrange(len(data))
            yield data[:at] + random.randbytes(random.randrange(3)) + data[at + 1 :]
        else:
            document = json.loads(data)
            part = random.choice([document, *(v for v in document.values() if isinstance(v, dict))])
            part[random.choice(list(part))] = random.choice(odd)
            yield json.dumps(document).encode()


def without_later_switches(written, sample):
    """Return the JSON text without the house rules that are off and newer than the sample.

    A new house rule needs no new version of a format, so the samples do not gain it.
    """
    for switch in SWITCHES:
        if f'"{switch}"' not in sample:
            written = re.sub(rf',\s*"{switch}": ?false', "", written)
    return written
