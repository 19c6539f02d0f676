"""Reads one language's messages from its folder in locales/, and fills them in."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property

from copas.narration import patterns
from copas.narration.announcement import Announcement
from copas.narration.card_names import with_notation
from copas.narration.cues import Cue
from copas.resources import LOCALES

FALLBACK_TAG = "en"
ENCODING = "utf-8-sig"  # A translator's editor may add a BOM.
# A message runs until the next line that starts another, or a comment.
# A page never gets Tab, a function key, or any key with Control but Z. See `web/page/keys.js`.
_BROWSERS_KEY = re.compile(r"(shift\+)?(tab|f\d+)|ctrl\+(?!z$).+")
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)


@cache
def available_tags() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LOCALES.glob("*/table.ftl")))


def matching_tag(wanted: str) -> str | None:
    """Finds the available language for a tag or a locale, such as "pt_br" or "en_GB.UTF-8"."""
    parts = re.split(r"[-_]", re.split(r"[.@]", wanted.strip().lower())[0])
    same_language = [tag for tag in available_tags() if tag.lower().split("-")[0] == parts[0]]
    exact = [tag for tag in same_language if tag.lower() == "-".join(parts)]
    return next(iter(exact or same_language), None)


def preferred_tag(wanted: Iterable[str]) -> str:
    return next(filter(None, map(matching_tag, wanted)), FALLBACK_TAG)


def is_braille_variant(message: str) -> bool:
    """Returns whether the message is the braille form of another, as `NAME-braille` is of `NAME`.

    A few IDs end that way by chance. Only `option-output-braille` needs an exception, because
    only it is also an ID without that ending.
    """
    return message.endswith("-braille") and message != "option-output-braille"


class Language:
    """One language's messages. Call it with a message's ID and values to get the text.

    `key_of` gives the key that is bound to a command, for messages that use KEY("command"). Parsing
    every message would delay the first words, so each is parsed when it is first needed.
    """

    def __init__(self, tag: str, key_of: Callable[[str], str]) -> None:
        self.tag = tag
        self._key_of = key_of
        self._patterns: dict[str, patterns.Pattern] = {}

    def __call__(self, message: str, /, **values: str | int) -> str:
        return patterns.fill(self._pattern(message), values, self)

    def announce(
        self, message: str, cue: Cue | None = None, /, **values: str | int
    ) -> Announcement:
        """Returns the message as an announcement, with its form for braille."""
        return self.speech_and_braille(lambda say: say(message, **values), cue)

    def speech_and_braille(
        self, compose: Callable[["Language"], str], cue: Cue | None = None
    ) -> Announcement:
        """Calls `compose` twice: with this language for speech, and with its braille form."""
        speech, braille = compose(self), compose(self.braille)
        return Announcement(speech, "" if braille == speech else braille, cue)

    @cached_property
    def braille(self) -> "Language":
        return BrailleLanguage(self)

    @cached_property
    def touch(self) -> "Language":
        return TouchLanguage(self)

    @cached_property
    def page_keyboard(self) -> "Language":
        return PageKeyboardLanguage(self)

    def storage_warning(self, message: str, values: Mapping[str, str]) -> str:
        """Words a warning from the write queue. Its value `cause` is the ID of a message."""
        cause = {"cause": self(values["cause"])} if "cause" in values else {}
        return self(message, **{**values, **cause})

    def has(self, message: str) -> bool:
        return message in self._sources

    def messages(self) -> Iterable[str]:
        """Returns the ID of every message."""
        return self._sources

    def preload(self) -> None:
        """Reads and parses everything. Run it on another thread, so that no key waits for that."""
        for message in self._sources:
            self._pattern(message)
            self.braille._pattern(message)
        self.braille.rules_paragraphs()

    def command_key(self, command: str) -> str:
        """Names a command's key for mid-sentence, where a voice could take a letter for a word."""
        held, plus, last = (key := self._key_of(command)).rpartition("+")
        if len(last) > 1:
            return self.key_name(key)
        return self("key-in-sentence", held=self.key_name(held) + plus, letter=last.upper())

    def gendered_count(self, gender: str, count: str | int) -> str:
        """Words a count so that it agrees with its noun. Voices read digits in one gender."""
        if not re.fullmatch("[0-9]{1,3}", str(count)):
            return str(count)
        hundreds, rest = divmod(int(count), 100)
        parts = {"hundreds": hundreds, "rest": rest, "tens": rest - rest % 10, "units": rest % 10}
        return self(f"count-{gender}", count=int(count), **parts)

    def join(self, items: Sequence[str], last: str = "list-and") -> str:
        """Lists the items as "A, B and C". `last` is the message that adds the last one."""
        if len(items) < 2:
            return "".join(items)
        return self(last, others=", ".join(items[:-1]), last=items[-1])

    def key_name(self, key: str) -> str:
        """Names a key for a list, or for just before a comma or a colon."""
        return "+".join(
            self(f"key-{part}") if self.has(f"key-{part}") else self.letter(part)
            for part in key.split("+")
        )

    def letter(self, letter: str) -> str:
        return self("letter-name", letter=letter.upper())

    def table_words(self) -> list[str]:
        """Returns the word list from which the names of shared tables are made."""
        return (LOCALES / self.tag / "words.txt").read_text(ENCODING).lower().split()

    def rules_paragraphs(self) -> list[str]:
        """Returns each heading, paragraph and list item of the rules page, without Markdown."""
        blocks = re.split(r"\n\s*\n|\n(?=- )", self._rules_page.strip())
        return [" ".join(block.lstrip("#- ").split()) for block in blocks]

    def rules_headings(self) -> list[str]:
        """Returns those of `rules_paragraphs` that are headings."""
        return re.findall(r"^#+ (.*\S)", self._rules_page, re.MULTILINE)

    @cached_property
    def _rules_page(self) -> str:
        return (LOCALES / self.tag / "rules.md").read_text(ENCODING)

    @cached_property
    def _sources(self) -> dict[str, str]:
        paths = sorted((LOCALES / self.tag).glob("*.ftl"))
        text = "\n".join(path.read_text(ENCODING) for path in paths)
        return {entry[1]: entry[0] for entry in _ENTRY.finditer(text)}

    def _pattern(self, message: str) -> patterns.Pattern:
        if message not in self._patterns:
            self._patterns[message] = patterns.parse(self._sources[message])
        return self._patterns[message]


class TouchLanguage(Language):
    """A language's messages for a page, whose player may have no keyboard.

    It uses the message `NAME-touch` where there is one, in brief verbosity too. KEY("command")
    gives the message `touch-COMMAND`, such as "a tap", or else names the command's button.
    """

    def __init__(self, with_keys: Language) -> None:
        super().__init__(with_keys.tag, with_keys._key_of)
        self._with_keys = with_keys

    def command_key(self, command: str) -> str:
        if self.has(phrase := f"touch-{command}"):
            return self(phrase)
        if self.has(label := f"button-{command}"):
            return self("button-in-sentence", button=self(label))
        return super().command_key(command)

    @cached_property
    def braille(self) -> Language:
        return self._with_keys.braille  # A page has no braille of its own.

    @cached_property
    def touch(self) -> Language:
        return self._with_keys.touch

    @cached_property
    def _sources(self) -> dict[str, str]:
        return self._with_keys._sources

    def _pattern(self, message: str) -> patterns.Pattern:
        form = f"{message.removesuffix('-brief')}-touch"
        return self._with_keys._pattern(form if self.has(form) else message)


class PageKeyboardLanguage(TouchLanguage):
    """A language's messages for a page whose player is using a keyboard.

    It uses the message `NAME-keyboard` where there is one, and is otherwise as for touch.
    KEY("command") names the key, unless it is one that the browser keeps for itself.
    """

    def command_key(self, command: str) -> str:
        if _BROWSERS_KEY.fullmatch(self._key_of(command)):
            return super().command_key(command)
        return self._with_keys.command_key(command)

    def _pattern(self, message: str) -> patterns.Pattern:
        form = f"{message.removesuffix('-brief')}-keyboard"
        return super()._pattern(form if self.has(form) else message)


class BrailleLanguage(Language):
    """A language's messages, in their forms for the braille display.

    It uses the message `NAME-braille` where there is one. Otherwise it uses `NAME`, with cards
    written in notation. Only a message's own text is changed, and never a value, which may be a
    name or a line of chat.
    """

    def __init__(self, spoken: Language) -> None:
        super().__init__(spoken.tag, spoken._key_of)
        self._spoken = spoken

    def command_key(self, command: str) -> str:
        return self.key_name(self._key_of(command))

    def gendered_count(self, gender: str, count: str | int) -> str:
        return str(count)

    def letter(self, letter: str) -> str:
        return letter.upper()

    def rules_paragraphs(self) -> list[str]:
        return [with_notation(self._spoken, text) for text in self._spoken.rules_paragraphs()]

    @cached_property
    def braille(self) -> Language:
        return self

    @cached_property
    def _sources(self) -> dict[str, str]:
        return self._spoken._sources

    def _pattern(self, message: str) -> patterns.Pattern:
        if message not in self._patterns:
            self._patterns[message] = self._short_pattern(message)
        return self._patterns[message]

    def _short_pattern(self, message: str) -> patterns.Pattern:
        if self.has(short := f"{message}-braille") and is_braille_variant(short):
            return self._spoken._pattern(short)
        source = with_notation(self._spoken, self._sources[message])
        is_changed = source != self._sources[message]
        return patterns.parse(source) if is_changed else self._spoken._pattern(message)
