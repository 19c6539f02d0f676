"""Finds and reads the sounds' files: ours, and those that the player has put in their place."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from copas.devices.sounds import RATE
from copas.narration.cues import Cue
from copas.resources import SOUNDS
from copas.storage.files import read_at_most

MOST_SECONDS = 10
MOST_MEGABYTES = 20
MOST_MINUTES_IN_ALL = 5
LIMITS = {"seconds": MOST_SECONDS, "megabytes": MOST_MEGABYTES, "minutes": MOST_MINUTES_IN_ALL}
_BYTES_A_SECOND = 2 * RATE
# Whatever else is in the folder, such as notes or an editor's project, is not meant as a sound.
_SOUND_SUFFIXES = (".wav", ".wave", ".mp3", ".ogg", ".flac", ".m4a", ".wma", ".aif", ".aiff")

Complain = Callable[[str, list[str]], None]  # With a message, and the files that it is about.


@dataclass(frozen=True, eq=False)
class Take:
    name: str  # Its path under sounds/.
    own: bytes = b""

    def samples(self) -> bytes:
        """Mono, of 16 bits."""
        if self.own:
            return self.own
        import wave

        with wave.open(str(SOUNDS / self.name)) as file:
            return bytes(file.readframes(file.getnframes()))


class _Refused(Exception):
    """With the message that says why."""


def shipped_takes(cue: Cue) -> list[Take]:
    names = [f"{cue}/{path.name}" for path in sorted((SOUNDS / cue).glob("*.wav"))]
    return [Take(name) for name in names or [f"{cue}.wav"]]


def own_takes(home: Path, complain: Complain) -> dict[Cue, list[Take]]:
    takes, refused = defaultdict(list), defaultdict(list)
    room = MOST_MINUTES_IN_ALL * 60 * _BYTES_A_SECOND
    for name, path in _own_files(home):
        try:
            cue, samples = _cue_named(name), _decoded(path)
            if len(samples) > room:
                raise _Refused("own-sounds-too-many")
        except _Refused as refusal:
            refused[str(refusal)].append(name)
        else:
            takes[cue].append(Take(name, samples))
            room -= len(samples)
    for message, names in refused.items():
        complain(message, names)
    return takes


def _own_files(home: Path) -> Iterator[tuple[str, Path]]:
    with suppress(OSError):
        for folder in home.glob("[Ss][Oo][Uu][Nn][Dd][Ss]"):
            for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
                name = path.relative_to(folder).as_posix()
                if path.suffix.lower() in _SOUND_SUFFIXES and "/." not in f"/{name}":
                    yield name, path


def _cue_named(name: str) -> Cue:
    """Up to the first dot, since Windows hides the extension and people then type it again."""
    try:
        return Cue(name.split("/")[0].split(".")[0].strip().lower())
    except ValueError:
        raise _Refused("own-sounds-unknown") from None


def _decoded(path: Path) -> bytes:
    import miniaudio

    most = MOST_SECONDS * RATE + RATE // 100  # Resampling may add a few frames.
    try:
        data = read_at_most(path, MOST_MEGABYTES * 2**20) if path.is_file() else b""
        stream = miniaudio.stream_memory(data, nchannels=1, sample_rate=RATE, frames_to_read=most)
        samples = next(stream)
    except ValueError:
        raise _Refused("own-sounds-too-large") from None
    except (OSError, miniaudio.MiniaudioError, StopIteration):
        raise _Refused("own-sounds-unreadable") from None
    if len(samples) == most:
        raise _Refused("own-sounds-too-long")
    return bytes(samples)
