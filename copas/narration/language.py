"""One language's messages, read from its folder in locales/."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from copas.resources import LOCALES

FALLBACK_TAG = "en"


@cache
def available_tags() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LOCALES.glob("*/table.ftl")))


def matching_tag(wanted: str) -> str | None:
    """The language for a tag or a locale as people write them: "pt_br", "pt-PT", "en_GB.UTF-8"."""
    parts = re.split(r"[-_]", re.split(r"[.@]", wanted.strip().lower())[0])
    same_language = [tag for tag in available_tags() if tag.lower().split("-")[0] == parts[0]]
    exact = [tag for tag in same_language if tag.lower() == "-".join(parts)]
    return next(iter(exact or same_language), None)


def preferred_tag(wanted: Iterable[str]) -> str:
    return next(filter(None, map(matching_tag, wanted)), FALLBACK_TAG)


class Language:
    """`key_of` gives a command's key, so that a message can name it with KEY("command")."""

    def __init__(self, tag: str, key_of: Callable[[str], str]) -> None:
        self.tag = tag
        self._key_of = key_of
        functions: dict[str, Any] = {"KEY": self._command_key}
        # Isolating marks are invisible, but voices and braille displays would get them.
        self._bundle = FluentBundle([tag], functions, use_isolating=False)
        for path in sorted((LOCALES / tag).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8-sig")))
        self._rules_page = (LOCALES / tag / "rules.md").read_text(encoding="utf-8-sig")

    def __call__(self, message: str, /, **values: str | int) -> str:
        pattern = self._bundle.get_message(message).value
        if pattern is None:
            raise LookupError(f"{self.tag}: {message} has no text")
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.tag}: {message}: {errors[0]}")
        return str(text)

    def has(self, message: str) -> bool:
        return self._bundle.has_message(message)

    def join(self, items: Sequence[str], last: str = "list-and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(last, others=", ".join(items[:-1]), last=items[-1])

    def key_name(self, key: str) -> str:
        parts = key.split("+")
        return "+".join(self(f"key-{p}") if self.has(f"key-{p}") else p.upper() for p in parts)

    def rules_paragraphs(self) -> list[str]:
        """The rules page as it is read aloud: each heading, paragraph and list item, unmarked."""
        blocks = re.split(r"\n\s*\n|\n(?=- )", self._rules_page.strip())
        return [" ".join(block.lstrip("#- ").split()) for block in blocks]

    def _command_key(self, command: str) -> str:
        return self.key_name(self._key_of(command))
