"""settings.toml, a line at a time, so that a bad line costs only itself and comments survive."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

MAX_LINE = 2000
MAX_LIST_LINES = 40
SettingValue = str | int | bool | list[str]

_HEADER = re.compile(r"\s*\[\s*([\w-]+)\s*\]\s*(?:#.*)?")
_ASSIGNMENT = re.compile(r"""\s*["']?([\w.-]+(?: [\w.-]+)*)["']?\s*=\s*(.*)""", re.DOTALL)
_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|“[^”\n]*”|‘[^’\n]*’"""  # noqa: RUF001
_BARE = r"""[^\s"'“‘#,\[\]{}](?:[^#,\[\]{}\n]*[^\s#,\[\]{}])?"""  # noqa: RUF001
_ITEM = re.compile(f"#.*|({_QUOTED}|{_BARE})")
_VALUE = re.compile(rf"({_QUOTED}|{_BARE}|\[(?:{_QUOTED}|#.*+|[^\[\]\"'#=])*+\])(\s*(?:#.*)?)")


class SettingEntry(NamedTuple):
    key: str  # In lower case, with hyphens, behind its table: "keys.scores". "" if unreadable.
    value: str | list[str] | None  # As text, whatever its type. None if unreadable.
    line: int  # Counted from 0.
    length: int = 1
    comment: str = ""
    problem: str = "setting-unreadable"  # The message that says why `value` is None.
    is_usable: bool = True  # One that is not is never erased.


def parse_entries(text: str) -> Iterator[SettingEntry]:
    lines, table, at = text.split("\n"), "", 0
    while at < len(lines):
        line, length = lines[at], 1
        if len(line) > MAX_LINE:
            yield SettingEntry("", None, at, problem="setting-too-long")
        elif header := _HEADER.fullmatch(line):
            table = f"{header[1]}."
        elif assignment := _ASSIGNMENT.fullmatch(line):
            key = re.sub("[ _]", "-", (table + assignment[1]).lower())
            entry = _entry(key, assignment[2], lines[at + 1 : at + MAX_LIST_LINES], at)
            if entry.value is None and assignment[2].startswith("["):
                entry = _unreadable_list(key, lines[at:], at)
            length = entry.length
            yield entry
        elif line.strip() and not line.lstrip().startswith("#"):
            yield SettingEntry("", None, at)
        at += length


def apply_changes(
    text: str, found: Sequence[SettingEntry], changes: Mapping[str, SettingValue | None]
) -> str:
    """None removes a key. An unusable entry that is replaced stays, as a comment."""
    lines = text.rstrip("\n").split("\n") if text.strip() else []
    missing = {key: value for key, value in changes.items() if value is not None}
    for entry in reversed(found):  # So that a change moves no line that is still to be changed.
        if entry.key in changes:
            missing.pop(entry.key, None)
            old = lines[entry.line : entry.line + entry.length]
            is_bad = entry.value is None or not entry.is_usable
            new = [f"# {line}" for line in old if is_bad or (entry.length > 1 and "#" in line)]
            written = ""
            if (value := changes[entry.key]) is not None:
                name = entry.key if "." in old[0].split("=")[0] else entry.key.rpartition(".")[2]
                written = _line(name, value)
            comment = "" if is_bad else entry.comment
            if written and len(written + comment) <= MAX_LINE:
                new.append(written + comment)
            else:
                new += filter(None, (comment.strip(), written))
            lines[entry.line : entry.line + entry.length] = new
    for key, value in missing.items():
        table, _, name = key.rpartition(".")
        lines.insert(_insertion_line(table, lines), _line(name, value))
    return "\n".join(lines) + "\n"


def _entry(key: str, rest: str, following: list[str], line: int) -> SettingEntry:
    if not rest or rest.startswith("#"):
        return SettingEntry(key, "", line, 1, rest and f" {rest}")
    for more in range(len(following) + 1 if rest.startswith("[") else 1):
        source = "\n".join([rest, *following[:more]])
        if len(source) <= MAX_LINE and (found := _VALUE.fullmatch(source)):
            written = found[1]
            if not written.startswith("["):
                return SettingEntry(key, _unquoted(written), line, 1, found[2].rstrip())
            items = [_unquoted(item) for item in _ITEM.findall(written[1:-1]) if item]
            return SettingEntry(key, items, line, more + 1, found[2].rstrip())
    if "," in rest and not rest.startswith("[") and "#" not in rest:  # A list with no brackets.
        return _entry(key, f"[{rest}]", [], line)
    return SettingEntry(key, None, line)


def _unreadable_list(key: str, lines: list[str], line: int) -> SettingEntry:
    """With all its lines, so that it is one problem and not one for each."""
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


def _unquoted(written: str) -> str:
    if not re.fullmatch(_QUOTED, written):
        return written
    if written.startswith('"') and "\\" in written:
        import tomllib

        try:
            return str(tomllib.loads(f"text = {written}")["text"])
        except ValueError:  # Whoever typed a lone backslash meant a backslash.
            pass
    return written[1:-1]


def _line(name: str, value: SettingValue) -> str:
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"


def _insertion_line(table: str, lines: list[str]) -> int:
    """Where a new key of this table goes. Adds the table if there is none."""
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
