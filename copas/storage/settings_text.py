"""Parses and edits the text of settings.toml, one line at a time.

Copas writes valid TOML, but does not read it with a TOML parser. Such a parser would refuse the
whole file for one bad line, and would lose the player's comments. This one also forgives what
people type by hand, such as missing or curly quotes, capitals, and a list with no brackets.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

MAX_LINE = 2000  # A setting may have this many characters, even over several lines.
MAX_LIST_LINES = 40
SettingValue = str | int | bool | list[str]

# A table's header, such as [keys].
_HEADER = re.compile(r"\s*\[\s*([\w-]+)\s*\]\s*(?:#.*)?")
# The groups are the key, and all that follows the equals sign.
_ASSIGNMENT = re.compile(r"""\s*["']?([\w.-]+(?: [\w.-]+)*)["']?\s*=\s*(.*)""", re.DOTALL)
# A string in straight or curly quotes, and one with no quotes.
_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|“[^”\n]*”|‘[^’\n]*’"""  # noqa: RUF001
_BARE = r"""[^\s"'“‘#,\[\]{}](?:[^#,\[\]{}\n]*[^\s#,\[\]{}])?"""  # noqa: RUF001
# Inside a list, a comment or an item. Only an item fills the group.
_ITEM = re.compile(f"#.*|({_QUOTED}|{_BARE})")
# The groups are a string or a list, and the comment after it.
_VALUE = re.compile(rf"({_QUOTED}|{_BARE}|\[(?:{_QUOTED}|#.*+|[^\[\]\"'#=])*+\])(\s*(?:#.*)?)")


class SettingEntry(NamedTuple):
    """This is one setting as it stands in the file, or one line that could not be parsed."""

    # The key is in lower case, with hyphens, and includes its table, as in "keys.scores".
    key: str  # It is empty if the line is not an assignment.
    value: str | list[str] | None  # It is text whatever the setting's type, or None if unreadable.
    line: int  # The index of its first line, from 0.
    length: int = 1  # The number of its lines.
    comment: str = ""
    problem: str = "setting-unreadable"  # The ID of the message that says why `value` is None.
    is_usable: bool = True  # An unusable entry is ignored, but never erased.


def parse_entries(text: str) -> Iterator[SettingEntry]:
    """Yields an entry for each setting and each bad line. Comments and blank lines are skipped."""
    lines, table, at = text.split("\n"), "", 0
    while at < len(lines):
        line, length = lines[at], 1
        if len(line) > MAX_LINE:
            yield SettingEntry("", None, at, problem="setting-too-long")
        elif header := _HEADER.fullmatch(line):
            table = f"{header[1]}."
        elif assignment := _ASSIGNMENT.fullmatch(line):
            key = re.sub("[ _]", "-", (table + assignment[1]).lower())
            entry = _parse_value(key, assignment[2], lines[at + 1 : at + MAX_LIST_LINES], at)
            if entry.value is None and assignment[2].startswith("["):
                entry = _unreadable_list(key, lines[at:], at)
            length = entry.length
            yield entry
        elif line.strip() and not line.lstrip().startswith("#"):
            yield SettingEntry("", None, at)
        at += length


def apply_changes(
    text: str, entries: Sequence[SettingEntry], changes: Mapping[str, SettingValue | None]
) -> str:
    """Returns the text with these settings changed, added, or removed if their value is None.

    `entries` were parsed from `text`. An unusable entry that is replaced stays as a comment.
    """
    lines = text.rstrip("\n").split("\n") if text.strip() else []
    missing = {key: value for key, value in changes.items() if value is not None}
    for entry in reversed(entries):  # Working backwards keeps the earlier line numbers valid.
        if entry.key in changes:
            missing.pop(entry.key, None)
            old = lines[entry.line : entry.line + entry.length]
            is_bad = entry.value is None or not entry.is_usable
            new = [f"# {line}" for line in old if is_bad or (entry.length > 1 and "#" in line)]
            assignment = ""
            if (value := changes[entry.key]) is not None:
                name = entry.key if "." in old[0].split("=")[0] else entry.key.rpartition(".")[2]
                assignment = _format_line(name, value)
            comment = "" if is_bad else entry.comment
            if assignment and len(assignment + comment) <= MAX_LINE:
                new.append(assignment + comment)
            else:
                new += filter(None, (comment.strip(), assignment))
            lines[entry.line : entry.line + entry.length] = new
    for key, value in missing.items():
        table, _, name = key.rpartition(".")
        lines.insert(_insertion_line(table, lines), _format_line(name, value))
    return "\n".join(lines) + "\n"


def _parse_value(key: str, rest: str, following: list[str], line: int) -> SettingEntry:
    """Parses `rest`, the text after the equals sign. A list may go on in the `following` lines."""
    if not rest or rest.startswith("#"):
        return SettingEntry(key, "", line, 1, rest and f" {rest}")
    for more in range(len(following) + 1 if rest.startswith("[") else 1):
        source = "\n".join([rest, *following[:more]])
        if len(source) <= MAX_LINE and (found := _VALUE.fullmatch(source)):
            literal = found[1]
            if not literal.startswith("["):
                return SettingEntry(key, _unquote(literal), line, 1, found[2].rstrip())
            items = [_unquote(item) for item in _ITEM.findall(literal[1:-1]) if item]
            return SettingEntry(key, items, line, more + 1, found[2].rstrip())
    if "," in rest and not rest.startswith("[") and "#" not in rest:  # A list with no brackets.
        return _parse_value(key, f"[{rest}]", [], line)
    return SettingEntry(key, None, line)


def _unreadable_list(key: str, lines: list[str], line: int) -> SettingEntry:
    """Returns one entry for all the lines of a bad list, so that the player is warned once."""
    length = 1
    for count, each in enumerate(lines, 1):
        if count > 1 and (_ASSIGNMENT.match(each) or _HEADER.fullmatch(each)):
            break
        if code := each.partition("#")[0].strip():
            length = count
        if code.endswith("]"):
            break
    if length > MAX_LIST_LINES:
        return SettingEntry(key, None, line, length, problem="setting-too-many-lines")
    if len("\n".join(lines[:length])) > MAX_LINE:
        return SettingEntry(key, None, line, length, problem="setting-too-long")
    return SettingEntry(key, None, line, length)


def _unquote(literal: str) -> str:
    if not re.fullmatch(_QUOTED, literal):
        return literal
    if literal.startswith('"') and "\\" in literal:
        import tomllib

        try:
            return str(tomllib.loads(f"text = {literal}")["text"])
        except ValueError:  # Whoever typed a lone backslash meant a backslash.
            pass
    return literal[1:-1]


def _format_line(name: str, value: SettingValue) -> str:
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"


def _insertion_line(table: str, lines: list[str]) -> int:
    """Returns the index for a new key of this table. A missing table is added to `lines`."""
    headers = {
        at: found[1].lower() for at, line in enumerate(lines) if (found := _HEADER.fullmatch(line))
    }
    if not table:
        end = min(headers, default=len(lines))
        while headers and end and (lines[end - 1].lstrip()[:1] in ("", "#")):
            end -= 1
        return end
    if table not in headers.values():
        lines += ["", f"[{table}]"]
        return len(lines)
    return next(at for at, name in headers.items() if name == table) + 1
