"""Reads and encodes versioned files, and decides what happens to one that cannot be used.

Every stored file is in one of these states:

- A missing file reads as None.
- A damaged file is too large, or does not match its schema. It is renamed to end in `.damaged`.
- A newer file was written by a later release. It is never changed.
- An unreadable file is refused by the system, or has an unknown encoding. It is never changed.

msgspec is imported inside the methods, because loading it would slow the start of the game.
"""

import errno
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from copas.rules.variant import Rules
from copas.storage.files import read_at_most, unused_path
from copas.text_files import decode_text

T = TypeVar("T")

JsonObject = dict[str, Any]

_RULE_NAMES = {field.name for field in fields(Rules)}


class NewerFormat(Exception):
    """A later release wrote this file."""


# After one of these errors the file is still there, and must not be overwritten.
DO_NOT_OVERWRITE_ERRORS = (NewerFormat, OSError)


class FileFormat(NamedTuple):
    """Declares one kind of stored file: its version, size limit and warnings for the player.

    docs/formats.md lists the fields of each format.
    """

    version: int
    max_bytes: int
    if_damaged: str = ""  # The ID of a message. A cache needs none.
    if_newer: str = ""
    # Edits an older document in place, before its schema is checked. It is given the old version.
    migrate: Callable[[JsonObject, int], None] | None = None

    def read(self, path: Path, parse: Callable[[bytes], T], warn: Callable[..., None]) -> T | None:
        """Returns the parsed file, or None if it is missing or damaged.

        `parse` reports damage by raising ValueError. For a newer or unreadable file, this warns
        the player and then raises one of `DO_NOT_OVERWRITE_ERRORS`.
        """
        try:
            try:
                return parse(read_at_most(path, self.max_bytes))
            except ValueError:
                renamed = path.rename(unused_path(path.parent, path.name, ".damaged"))
                warn(self.if_damaged, file=renamed.name)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerFormat:
            if self.if_newer:
                warn(self.if_newer)
            raise
        except OSError as error:
            error.filename = error.filename or str(path)
            is_encoding = error.errno == errno.EILSEQ
            warn("file-encoding" if is_encoding else "file-unreadable", file=path.name)
            raise
        return None

    def read_cache(self, path: Path, parse: Callable[[bytes], T]) -> tuple[T | None, bool]:
        """Returns the parsed file or None, and whether the file may be overwritten.

        Unlike `read`, this never warns the player or renames the file.
        """
        try:
            return parse(read_at_most(path, self.max_bytes)), True
        except (ValueError, FileNotFoundError, NotADirectoryError):
            return None, True
        except DO_NOT_OVERWRITE_ERRORS:
            return None, False

    def parse_json(self, data: bytes, schema: type[T]) -> T:
        """Parses a document of this version or an older one into a msgspec struct or a dataclass.

        Raises NewerFormat, or ValueError if the document does not match the schema.
        """
        import msgspec

        try:
            document = msgspec.json.decode(decode_text(data), type=dict)
            version = msgspec.convert(document.get("version"), int)
            if version > self.version or _has_unknown_rule(document):
                raise NewerFormat
            if version < 1:
                raise ValueError(version)
            if self.migrate:
                self.migrate(document, version)
            return msgspec.convert(document, schema)
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(error) from error

    def encode_json(self, document: object, *, indented: bool = False) -> bytes:
        """Encodes a msgspec struct or a dataclass, with this format's version as its first key."""
        import msgspec

        data = msgspec.json.encode({"version": self.version, **msgspec.to_builtins(document)})
        return msgspec.json.format(data, indent=1) if indented else data


def _has_unknown_rule(value: object) -> bool:
    """Returns whether any `rules` object in a document has a key that is not a field of `Rules`.

    Such a file counts as newer, because ignoring the rule would change the game. This is why a new
    house rule needs no new version of any stored format.
    """
    if isinstance(value, list):
        # Checking the first item skips the index of results, whose long lists hold no objects.
        return bool(value) and isinstance(value[0], dict) and any(map(_has_unknown_rule, value))
    if not isinstance(value, dict):
        return False
    if isinstance(rules := value.get("rules"), dict) and rules.keys() - _RULE_NAMES:
        return True
    return any(map(_has_unknown_rule, value.values()))
