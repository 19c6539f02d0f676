"""Finds and reads the sound files: the shipped ones, and the player's own replacements."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from copas.audio import SAMPLE_RATE
from copas.narration.cues import Cue
from copas.resources import SOUNDS
from copas.storage.files import read_at_most

MAX_SECONDS = 10
MAX_MEGABYTES = 20
MAX_TOTAL_MINUTES = 5
MAX_FILES = 1000
# The values for the messages about files that cannot be used.
LIMITS = {
    "seconds": MAX_SECONDS,
    "megabytes": MAX_MEGABYTES,
    "minutes": MAX_TOTAL_MINUTES,
    "count": MAX_FILES,
}
_BYTES_A_SECOND = 2 * SAMPLE_RATE
# The system makes these, and hidden files, without the player's knowledge.
_SYSTEM_FILES = ("desktop.ini", "thumbs.db", "__macosx")
_ARCHIVE_SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".gz")
_MAX_NAMED_PER_FOLDER = 3

OnRefused = Callable[[str, list[str]], None]  # Takes a message's ID, and the files concerned.


@dataclass(frozen=True, eq=False)
class Take:
    """One sound file for a cue. A shipped one is read from the disk when it is needed."""

    name: str  # Its path under sounds/.
    custom_samples: bytes = b""  # A player's own file, already decoded.

    def samples(self) -> bytes:
        """Returns 16-bit mono samples."""
        if self.custom_samples:
            return self.custom_samples
        import wave

        with wave.open(str(SOUNDS / self.name)) as file:
            return bytes(file.readframes(file.getnframes()))


class _UnusableFile(Exception):
    """Its argument is the ID of the message that says why the file cannot be used."""


def list_shipped_takes(cue: Cue) -> list[Take]:
    names = [f"{cue}/{path.name}" for path in sorted((SOUNDS / cue).glob("*.wav"))]
    return [Take(name) for name in names or [f"{cue}.wav"]]


def read_custom_takes(home: Path, on_refused: OnRefused) -> dict[Cue, list[Take]]:
    """Reads the player's own sounds. Each file becomes a take, or is reported to `on_refused`."""
    takes, refused = defaultdict(list), defaultdict(list)
    bytes_left = MAX_TOTAL_MINUTES * 60 * _BYTES_A_SECOND
    found = _custom_files(home)
    for name, path in islice(found, MAX_FILES):
        try:
            cue, samples = _cue_for_path(name), _decode(path)
            if len(samples) > bytes_left:
                raise _UnusableFile("own-sounds-too-many")
        except _UnusableFile as refusal:
            refused[str(refusal)].append(name)
        else:
            takes[cue].append(Take(name, samples))
            bytes_left -= len(samples)
    accepted = [take.name for each in takes.values() for take in each]
    for message, names in refused.items():
        on_refused(message, _collapse_folders(names, accepted))
    if first_unread := next(found, None):
        on_refused("own-sounds-too-many-files", [first_unread[0]])
    return takes


def _custom_files(home: Path) -> Iterator[tuple[str, Path]]:
    """Yields each file's name and path, shallowest first. An unreadable folder counts as a file."""
    waiting: deque[tuple[PurePosixPath, Path]] = deque()
    with suppress(OSError):
        waiting += ((PurePosixPath(), folder) for folder in home.glob("[Ss][Oo][Uu][Nn][Dd][Ss]"))
    visited = set()  # A link can lead back to a folder above it.
    while waiting:
        name, path = waiting.popleft()
        try:
            children, folder = sorted(path.iterdir()), path.resolve()
        except OSError:
            yield (str(name) if name.parts else path.name), path
            continue
        if folder not in visited:
            visited.add(folder)
            waiting += (
                (name / child.name, child) for child in children if _is_put_there_by_player(child)
            )


def _is_put_there_by_player(path: Path) -> bool:
    return not (path.name.startswith(".") or path.name.lower() in _SYSTEM_FILES)


def _cue_for_path(name: str) -> Cue:
    """Returns the first part of the path that names a cue, so a pack may keep its own folder."""
    if name.lower().endswith(_ARCHIVE_SUFFIXES):
        raise _UnusableFile("own-sounds-archive")
    for part in name.split("/"):
        with suppress(ValueError):
            # Up to the first dot, since Windows hides the extension and people type it again.
            return Cue(part.split(".")[0].strip().lower())
    raise _UnusableFile("own-sounds-unknown")


def _collapse_folders(names: list[str], accepted: list[str]) -> list[str]:
    """Replaces many refused files by the name of their folder, if none in it was accepted."""
    in_use = {folder for name in accepted for folder in _folders_above(name)}
    counts = Counter(folder for name in names for folder in _folders_above(name))
    whole = {folder for folder in counts if counts[folder] > _MAX_NAMED_PER_FOLDER} - in_use
    short = (next((f for f in _folders_above(name) if f in whole), name) for name in names)
    return list(dict.fromkeys(short))


def _folders_above(name: str) -> list[str]:
    """Returns the folders that contain a file, the outermost first."""
    return [name[:at] for at, character in enumerate(name) if character == "/"]


def _decode(path: Path) -> bytes:
    """Returns 16-bit mono samples. miniaudio tells the format from the contents, not the name."""
    import miniaudio

    max_frames = MAX_SECONDS * SAMPLE_RATE + SAMPLE_RATE // 100  # Resampling may add a few frames.
    try:
        data = read_at_most(path, MAX_MEGABYTES * 2**20) if path.is_file() else b""
        stream = miniaudio.stream_memory(
            data, nchannels=1, sample_rate=SAMPLE_RATE, frames_to_read=max_frames
        )
        samples = next(stream)
    except ValueError:
        raise _UnusableFile("own-sounds-too-large") from None
    except (OSError, miniaudio.MiniaudioError, StopIteration):
        raise _UnusableFile("own-sounds-unreadable") from None
    if len(samples) == max_frames:
        raise _UnusableFile("own-sounds-too-long")
    return bytes(samples)
