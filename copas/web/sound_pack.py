"""Packs all the cues into one small file, which a page fetches once and keeps in its cache.

The file is a line of JSON, and then each take's bytes in the order of that line's "takes". It is
made at run time, so it always matches the sounds that the desktop plays. `page/sounds.js` reads it.
"""

import gzip
import json
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import NamedTuple

from copas.audio import placement
from copas.audio.files import Take, list_shipped_takes
from copas.narration.cues import Cue
from copas.ui_priority import yield_to_ui

# A shipped cue keeps only the takes that fit in this, and at least one. So the short cues, which
# are heard most, keep their variety.
_BYTES_FOR_A_CUE = 42_000


class PackedTake(NamedTuple):
    """A take as a page knows it."""

    number: int  # Its place in the pack.
    seconds: float


class SoundPack:
    """The cues for browsers: the shipped ones, and any that `read_custom` gives in their place."""

    def __init__(self, read_custom: Callable[[], dict[Cue, list[Take]]] = dict) -> None:
        # These are empty until a page has asked for the pack. Before that, none could play a cue.
        self.takes: dict[Cue, list[Take]] = {}
        self.packed: dict[Take, PackedTake] = {}
        self._read_custom = read_custom
        self._lock = Lock()
        self._gzipped = b""

    def gzipped(self) -> bytes:
        """Returns the file. The first call makes it, and blocks. Any thread may call this."""
        with self._lock:
            if not self._gzipped:
                self._gzipped = gzip.compress(self._build(), compresslevel=6, mtime=0)
            return self._gzipped

    def _build(self) -> bytes:
        # This loads NumPy, which must not delay the page.
        from copas.audio.compression import COMPRESSED_RATE, compress, levels

        custom = self._read_custom()
        takes: dict[Cue, list[Take]] = {cue: [] for cue in Cue}
        parts: list[bytes] = []
        for cue in Cue:
            size = 0
            for take in custom.get(cue) or list_shipped_takes(cue):
                yield_to_ui()
                part = compress(take.samples())
                size += len(part)
                if takes[cue] and cue not in custom and size > _BYTES_FOR_A_CUE:
                    break
                takes[cue].append(take)
                self.packed[take] = PackedTake(len(parts), len(part) / COMPRESSED_RATE)
                parts.append(part)
        self.takes = takes
        header = {
            "rate": COMPRESSED_RATE,
            "levels": levels(),
            "takes": [len(part) for part in parts],
            "shadowHz": placement.SHADOW_HZ,
            "trebleHz": placement.TREBLE_HZ,
            "roomSeconds": placement.ROOM_SECONDS,
            "firstEchoSeconds": placement.FIRST_ECHO_SECONDS,
            "roomDecay": placement.gain(placement.ROOM_DECAY_DB),
        }
        return b"".join([json.dumps(header).encode(), b"\n", *parts])


@cache
def shipped_pack() -> SoundPack:
    """Returns the pack that all visitors share. It has none of the host's own sounds."""
    return SoundPack()
