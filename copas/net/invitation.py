"""The five words that find a table anywhere, as people type, dictate and paste them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from secrets import SystemRandom

from copas.narration.language import Language, available_tags
from copas.net.address import Address, BadAddress, parse_address, table_key
from copas.net.limits import MAX_ADDRESS, WORDS_IN_A_NAME

_FEWEST_KNOWN = 3  # Of five words in a row, for a text to be taken for an invitation.
_LEAST_LIKENESS = 0.65
_WORD = re.compile(r"[^\W\d_]+")
_SIGN_OF_AN_ADDRESS = re.compile(r"\d|/|\w\.\w")
_END_OF_A_SERVER = re.compile(r"(/|\d[.,]\d+[ :]+\d+)\s*$")


@dataclass(frozen=True)
class Invitation:
    """A table that is known by its words alone. It serves wherever an address does."""

    table: str  # Words joined by hyphens.
    was_misspelt: bool = False

    secure = False  # The tunnel is, so nothing more is.
    server = ""

    @property
    def url(self) -> str:
        return f"ws://tunnel/{table_key(self.table)}"

    @property
    def words(self) -> str:
        return self.table.replace("-", " ")

    def __str__(self) -> str:
        return self.table


Destination = Address | Invitation


def random_name(language: Language) -> str:
    """Returns a name for a table that is reached by its address."""
    return "-".join(SystemRandom().sample(language.table_words(), WORDS_IN_A_NAME))


def parse_destination(typed: str) -> Destination:
    """An address, or five words of any language, alone or in a message. Raises BadAddress."""
    if len(typed) > MAX_ADDRESS:
        raise BadAddress("address-too-long")
    words, starts = _words_of(typed)
    at, known, score = _best_run(words)
    is_likely = score >= _FEWEST_KNOWN and not _END_OF_A_SERVER.search(typed[: starts[at]])
    is_only_words = len(words) > 1 and not _SIGN_OF_AN_ADDRESS.search(typed)
    try:
        address = parse_address(typed)
        if address.table or not (is_likely or (is_only_words and " " in typed.strip())):
            return address
    except BadAddress:
        if not (is_likely or is_only_words):
            raise
    run = words[at : at + WORDS_IN_A_NAME]
    has_more = any(word in known for word in words[at + WORDS_IN_A_NAME :][:1])
    if len(run) < WORDS_IN_A_NAME or has_more:
        raise BadAddress("words-not-five")
    if not is_likely and len(words) > WORDS_IN_A_NAME:
        raise BadAddress("words-not-found")
    spelt = [_spelt(word, known) for word in run]
    return Invitation("-".join(spelt), was_misspelt=spelt != run)


@cache
def _lists() -> list[frozenset[str]]:
    return [frozenset(Language(tag, str).table_words()) for tag in available_tags()]


def _words_of(typed: str) -> tuple[list[str], list[int]]:
    """With where each starts. Dictation may have parted one in two, as in "sun set"."""
    words: list[str] = []
    starts: list[int] = []
    for found in _WORD.finditer(re.sub("[\u0300-\u036f]", "\u02b9", typed)):
        word = table_key(found[0].replace("\u02b9", ""))
        if words and _is_listed(words[-1] + word) and not _is_listed(word):
            words[-1] += word
        else:
            words.append(word)
            starts.append(found.start())
    return words, starts


def _is_listed(word: str) -> bool:
    return any(word in known for known in _lists())


def _best_run(words: Sequence[str]) -> tuple[int, frozenset[str], float]:
    """Where the five likeliest words start, their language's list, and how many of them it has."""

    def likeness(word: str, known: frozenset[str]) -> float:
        # Only to break a tie: five near misses count for less than one listed word.
        return 1 if word in known else 0.1 * bool(_nearest(word, known))

    runs = []
    for known in _lists():
        scores = [likeness(word, known) for word in words]
        for at in range(max(len(words) - WORDS_IN_A_NAME, 0) + 1):
            runs.append((at, round(sum(scores[at : at + WORDS_IN_A_NAME]), 1), known))
    at, score, _ = max(runs, key=lambda run: run[1])
    # Portuguese and Spanish share many words, so either may fit.
    return at, frozenset().union(*(run[2] for run in runs if run[:2] == (at, score))), score


def _nearest(word: str, known: frozenset[str]) -> list[str]:
    """Several, if each is as few slips away."""
    near = get_close_matches(word, known, n=5, cutoff=_LEAST_LIKENESS)
    fewest = min((_slips(word, each) for each in near), default=0)
    return sorted(each for each in near if _slips(word, each) == fewest)


def _slips(typed: str, meant: str) -> int:
    edits = SequenceMatcher(None, typed, meant).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")


def _spelt(word: str, known: frozenset[str]) -> str:
    match [word] if word in known else _nearest(word, known):
        case [only]:
            return only
        case [first, second, *_]:
            raise BadAddress("word-unsure", word=word, first=first, second=second)
    raise BadAddress("word-unknown", word=word)
