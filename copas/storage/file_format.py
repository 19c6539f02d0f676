"""The one reader of stored files, which decides what becomes of a newer or damaged one."""

import errno
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple, TypeVar

from copas.rules.variant import Rules
from copas.storage.files import read_at_most, unused_path
from copas.text_files import decode_text

T = TypeVar("T")

_RULE_NAMES = {field.name for field in fields(Rules)}


class NewerFormat(Exception):
    """A file written by a later release."""


DO_NOT_OVERWRITE_ERRORS = (
    NewerFormat,
    OSError,
)  # The file is still there, and must not be written over.


class FileFormat(NamedTuple):
    """A kind of stored file. docs/formats.md describes each."""

    version: int
    max_bytes: int
    if_damaged: str = ""  # A message. A cache has none.
    if_newer: str = ""

    def read(self, path: Path, parse: Callable[[bytes], T], tell: Callable[..., None]) -> T | None:
        """None if it is missing, or `parse` raises ValueError. Tells of LEFT_ALONE, and raises."""
        try:
            try:
                return parse(read_at_most(path, self.max_bytes))
            except ValueError:
                aside = path.rename(unused_path(path.parent, path.name, ".damaged"))
                tell(self.if_damaged, file=aside.name)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerFormat:
            if self.if_newer:
                tell(self.if_newer)
            raise
        except OSError as error:
            error.filename = error.filename or str(path)
            is_encoding = error.errno == errno.EILSEQ
            tell("file-encoding" if is_encoding else "file-unreadable", file=path.name)
            raise
        return None

    def read_cache(self, path: Path, parse: Callable[[bytes], T]) -> tuple[T | None, bool]:
        """What the file holds, if it is sound, and whether it may be written over."""
        try:
            return parse(read_at_most(path, self.max_bytes)), True
        except (ValueError, FileNotFoundError, NotADirectoryError):
            return None, True
        except DO_NOT_OVERWRITE_ERRORS:
            return None, False

    def parse_json(self, data: bytes, shape: type[T]) -> T:
        """Raises NewerFormat, or ValueError if the document is not of that msgspec type."""
        import msgspec

        try:
            document = msgspec.json.decode(decode_text(data), type=dict)
            version = msgspec.convert(document.get("version"), int)
            if version > self.version or _has_unknown_rule(document):
                raise NewerFormat
            if version < 1:
                raise ValueError(version)
            return msgspec.convert(document, shape)
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(error) from error

    def encode_json(self, document: object) -> bytes:
        """Of a dataclass."""
        import msgspec

        return msgspec.json.encode({"version": self.version, **msgspec.to_builtins(document)})


def _has_unknown_rule(document: dict[str, object]) -> bool:
    """To play on without such a rule would be another game."""
    return any(
        (key == "rules" and not part.keys() <= _RULE_NAMES) or _has_unknown_rule(part)
        for key, part in document.items()
        if isinstance(part, dict)
    )
