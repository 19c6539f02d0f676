"""Decides whether a text holds a table's address or an invitation's five words, and parses it.

An IP address, a port or `ws://` makes the text an address, and so do words that follow a server's
slash with no space. Otherwise web links are set aside, and `word_finder` looks for the five words
in what is left.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from secrets import SystemRandom

from copas.narration.language import Language, available_tags
from copas.net.address import (
    PORTS,
    Address,
    BadAddress,
    is_generated_name,
    parse_address,
    table_key,
)
from copas.net.limits import MAX_INVITATION, WORDS_IN_A_NAME
from copas.net.link_finder import find_link
from copas.net.word_finder import Candidate, best_candidates, correct_words

# A web or e-mail address. It may be a table's, but is more often that of the download.
_LINK = re.compile(r"(?i)https?://\S+|www\.\S+|(?<!\S)\S+@\S+\.\w+|(?<![\w.-])[\w.-]+\.[a-z]+/\S*")
_OUR_PORTS = "|".join(map(str, PORTS))
# Signs that only a table's address has: its scheme, a port and a slash, an IP address, or a port.
_SERVER = re.compile(
    r"(?i)\bwss? ?: ?/|[a-z\]]:\d+/|(?<![\d.,])\d{1,3}([.,] ?\d{1,3}){3}( ?/|[ :]+\d{2})"
    # After a plain word and a space, a number is a year or an hour, unless it is one of our ports.
    rf"|^\W*[a-z]([\w.-]* ?: ?|[\w-]*\.[\w.-]+ +)\d{{4,5}}[ /]|^\W*[a-z][\w-]* +({_OUR_PORTS})[ /]"
)
_SIGN_OF_AN_ADDRESS = re.compile(r"\d|/|\w\.\w")


@dataclass(frozen=True)
class Invitation:
    """A table that is known only by its five words. It can be used wherever an `Address` can."""

    table: str  # Words joined by hyphens.
    was_misspelt: bool = False
    is_guessed: bool = field(default=False, compare=False)  # Other words could have been meant.

    secure = False  # The tunnel is already encrypted, so there is no TLS inside it.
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
    """Returns a random five-word name for a table that is reached by its address."""
    return "-".join(SystemRandom().sample(language.table_words(), WORDS_IN_A_NAME))


def spell_table_key(key: str) -> str:
    """Returns the name of a table that is known only by its `table_key`, to say and to share.

    The hyphens of a name that Copas made up are put back. Any other name stays in one piece.
    """
    for words in _word_lists():
        spellings: dict[int, list[str]] = {0: []}  # By how many letters they cover.
        for end in range(1, len(key) + 1):
            for start in [each for each in spellings if key[each:end] in words]:
                spellings.setdefault(end, [*spellings[start], key[start:end]])
        if len(spellings.get(len(key), ())) >= WORDS_IN_A_NAME:
            return "-".join(spellings[len(key)])
    return key


@cache
def _word_lists() -> list[frozenset[str]]:
    return [frozenset(Language(tag, str).table_words()) for tag in available_tags()]


def parse_destination(typed: str) -> Destination:
    """Parses an address or five words, alone or within a message. Raises BadAddress."""
    if len(typed) > MAX_INVITATION:
        raise BadAddress("invitation-too-long", most=str(MAX_INVITATION))
    prose = _LINK.sub(" | ", typed)
    if _SERVER.search(prose):
        return parse_address(find_link(prose) or typed)
    link = find_link(typed) or typed
    candidates = best_candidates(prose)
    best = candidates[0]
    is_only_words = len(typed.split()) > 1 and not _SIGN_OF_AN_ADDRESS.search(typed)
    try:
        address = parse_address(link, most=MAX_INVITATION)
    except BadAddress:
        if not (best.is_likely or is_only_words):
            raise
    else:
        is_server_alone = not (address.table or best.is_likely or is_only_words)
        if is_server_alone or (address.table and _is_address_meant(address, best, typed)):
            return parse_address(link)  # Again, for the limit on an address's length.
    if not best.is_likely and len(typed.split()) > WORDS_IN_A_NAME:
        raise BadAddress("words-not-found")
    words = correct_words(candidates)
    is_guessed = best.has_rivals or best.passed_over > 0
    return Invitation("-".join(words), words != best.typed_words, is_guessed)


def _is_address_meant(address: Address, words: Candidate, typed: str) -> bool:
    """Returns whether the address is what was meant, in a text that also has table words."""
    is_name = is_generated_name(address.table) or len(typed.split()) == 1
    if is_name and address.table.count("-") > 1 and re.search(r"/\w[^/]*$", typed):
        return True  # The words are the name of a table at that server.
    return words.is_prose or words.near_count < WORDS_IN_A_NAME - 1
