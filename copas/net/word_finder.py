"""Finds an invitation's five words in a message, among whatever else its sender wrote.

Any signs, numbers or filler words may separate the five, and they may be misspelt or run together.
Every plausible choice of five words, in every language, is a `Candidate` with a cost, and the
cheapest wins. A word is "listed" if it is in the language's words.txt, and "near" if it is listed
or can be corrected. If equally cheap candidates disagree, the player is told and nothing is
dialled. A wrong choice does no harm, since no host's key has those words.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from copas.net.address import BadAddress, table_key
from copas.net.limits import WORDS_IN_A_NAME
from copas.net.spelling import Suggestion, WordList, word_lists

# What adds to a candidate's cost.
_UNKNOWN_WORD = 120
# This is charged whether the word is taken or passed over, so that the punctuation decides.
_MISSPELT_WORD = 50
_PART_OF_A_SENTENCE = 48  # A word that is cut off from the others, and so is hardly one of them.
_LISTED_WORD_LEFT_OUT = 20  # One just before or after the five, with the same separator as theirs.
_WORD_PASSED_OVER = 10
_ODD_SEPARATOR = 6
_NOT_AFTER_A_COLON = 3
_EVERYDAY_WORD = 2  # A listed word that is also common in messages, such as "brother".
_UNMARKED_END = 1

_MAX_PASSED_OVER = 20
_MIN_LISTED = 3  # With fewer listed words, a message is not taken for an invitation.
# A word that comes this often is a label, such as the sender's name on each line.
_LABEL_REPEATS = 4
_WORD = re.compile(r"[^\W\d_]+")


class _Token(NamedTuple):
    """A word of the message that may be one of the five."""

    word: str
    # The separator from the previous token, with 0 for a number and x for a filler word.
    separator: str
    suggestion: Suggestion | None  # None for a listed word.
    is_everyday: bool

    @property
    def is_near(self) -> bool:
        return not self.suggestion or self.suggestion.is_close


class Candidate(NamedTuple):
    """Up to five words of a message that may be the invitation, as read in one language."""

    cost: int
    tokens: Sequence[_Token]
    passed_over: int  # How many other words come among them.
    has_rivals: bool  # The message has other listed words, so the choice may be wrong.

    @property
    def typed_words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @property
    def listed_count(self) -> int:
        return sum(not token.suggestion for token in self.tokens)

    @property
    def near_count(self) -> int:
        """Counts the words that are listed, or nearly so."""
        return sum(token.is_near for token in self.tokens)

    @property
    def is_prose(self) -> bool:
        """Returns whether the words look less like a list than like part of a sentence."""
        everyday = sum(token.is_everyday for token in self.tokens)
        is_even = len({token.separator for token in self.tokens[1:-1]}) == 1
        return self.passed_over >= WORDS_IN_A_NAME or (everyday >= _MIN_LISTED and not is_even)

    @property
    def is_likely(self) -> bool:
        return self.listed_count >= _MIN_LISTED or (
            self.near_count == WORDS_IN_A_NAME and not self.passed_over
        )


def best_candidates(message: str) -> list[Candidate]:
    """Returns the cheapest candidates, of which there is at least one."""
    plain = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", message)
        if unicodedata.category(letter) not in ("Mn", "Cf")  # Accents and invisible marks.
    )
    words = [(word_list, _words(plain, word_list)) for word_list in word_lists()]
    counts = [len({word for word, _ in found} & each.words) for each, found in words]
    candidates = [
        candidate
        for (word_list, found), count in zip(words, counts, strict=True)
        if count >= min(max(counts), _MIN_LISTED)
        for candidate in _candidates(_tokens(found, word_list))
    ]
    least = min(candidate.cost for candidate in candidates)
    return [candidate for candidate in candidates if candidate.cost == least]


def correct_words(candidates: Sequence[Candidate]) -> list[str]:
    """Returns the five listed words on which the candidates agree. Raises BadAddress."""
    first = candidates[0]
    if len(first.tokens) < WORDS_IN_A_NAME:
        raise BadAddress("words-not-five")
    for other in candidates:
        if other.typed_words != first.typed_words:
            is_apart = len(set(other.typed_words) & set(first.typed_words)) < _MIN_LISTED
            raise BadAddress("words-several" if is_apart else "words-not-five")
    # Portuguese and Spanish share many words, so either may fit.
    return [_correct_word(each) for each in zip(*(each.tokens for each in candidates), strict=True)]


def _correct_word(tokens: Sequence[_Token]) -> str:
    """Returns the listed word that is meant, given one token for each language that fits."""
    word, suggestions = tokens[0].word, [token.suggestion for token in tokens if token.suggestion]
    if len(suggestions) < len(tokens):
        return word
    close = [suggestion for suggestion in suggestions if suggestion.is_close]
    match sorted({each for suggestion in close or suggestions for each in suggestion.words}):
        case [only] if close:
            return only
        case [only]:
            raise BadAddress("word-perhaps", word=word, first=only)
        case [first, second, *_]:
            raise BadAddress("word-unsure", word=word, first=first, second=second)
    raise BadAddress("word-unknown", word=word)


def _words(message: str, word_list: WordList) -> list[tuple[str, str]]:
    """Returns each word of the message, with the separator that comes before it.

    Listed words that were run together are split, and a word that dictation split, as in "sun set",
    is joined.
    """
    found: list[tuple[str, str]] = []
    end = 0
    for match in _WORD.finditer(message):
        word, before, end = table_key(match[0]), message[end : match.start()], match.end()
        whole = found[-1][0] + word if found and before in (" ", "-") else ""
        if word in word_list.words:
            found.append((word, before))
        elif whole in word_list.words:
            found[-1] = whole, found[-1][1]
        else:
            first, *rest = word_list.split(word) or [word]
            found += [(first, before), *((each, "") for each in rest)]
    return found


def _tokens(words: Sequence[tuple[str, str]], word_list: WordList) -> list[_Token]:
    """Leaves out the words that cannot be among the five, which become part of the separators."""
    # The sentence need not be in the language of the five words.
    fillers = frozenset[str]().union(*(each.fillers for each in word_lists())) - word_list.words
    counts = Counter(word for word, _ in words)
    tokens: list[_Token] = []
    separator = ""
    for word, before in words:
        separator += before
        is_repeated = bool(tokens) and tokens[-1].word == word
        if len(word) == 1 or word in fillers or counts[word] >= _LABEL_REPEATS or is_repeated:
            separator += "x"
            continue
        suggestion = None if word in word_list.words else word_list.suggest(word)
        separator = re.sub(r"\s+", " ", re.sub(r"\d+", "0", separator))
        tokens.append(_Token(word, separator, suggestion, word in word_list.everyday))
        separator = ""
    return tokens


def _candidates(tokens: Sequence[_Token]) -> Iterator[Candidate]:
    """Yields each run of five among all the words, among the near ones, and among the listed."""
    everywhere = range(len(tokens))
    if len(tokens) < WORDS_IN_A_NAME:
        yield _candidate(tokens, everywhere)
    near = [at for at in everywhere if tokens[at].is_near]
    listed = [at for at in everywhere if not tokens[at].suggestion]
    for places in (everywhere, near, listed):
        for start in range(len(places) - WORDS_IN_A_NAME + 1):
            candidate = _candidate(tokens, places[start : start + WORDS_IN_A_NAME])
            if candidate.passed_over <= _MAX_PASSED_OVER:
                yield candidate


def _candidate(tokens: Sequence[_Token], places: Sequence[int]) -> Candidate:
    chosen = [tokens[at] for at in places]
    passed = [token for a, b in pairwise(places) for token in tokens[a + 1 : b]]
    cost = _UNKNOWN_WORD * (WORDS_IN_A_NAME - sum(token.is_near for token in chosen))
    cost += _MISSPELT_WORD * sum(bool(token.suggestion) and token.is_near for token in chosen)
    cost += sum(_MISSPELT_WORD if token.is_near else _WORD_PASSED_OVER for token in passed)
    cost += _EVERYDAY_WORD * sum(token.is_everyday for token in chosen)
    if len(places) == WORDS_IN_A_NAME:
        cost += _cost_of_punctuation(tokens, places)
    has_rivals = bool(
        {each.word for each in tokens if not each.suggestion} - {t.word for t in chosen}
    )
    return Candidate(cost, chosen, len(passed), has_rivals)


def _cost_of_punctuation(tokens: Sequence[_Token], places: Sequence[int]) -> int:
    """Returns how little the punctuation makes these five words look like a list.

    A list uses one separator throughout, except for a final "and", and is set off from the rest of
    the message.
    """
    separators = [tokens[at].separator for at in places[1:]]
    main_separator = max(separators, key=separators.count)
    ends_with_and = separators[-1] != main_separator and bool(
        re.fullmatch(r",? [x&] ", separators[-1])
    )
    odd = [
        n
        for n, each in enumerate(separators[: -1 if ends_with_and else None])
        if each != main_separator
    ]
    cost = _ODD_SEPARATOR * (len(odd) + sum(b > a + 1 for a, b in pairwise(places)))
    first, last = places[0], places[-1]
    outer = {0: tokens[first], len(separators) - 1: tokens[last]}  # By the separator beside each.
    cost += _PART_OF_A_SENTENCE * sum(
        bool(re.search(r"[.!?:]", separators[n])) or (n in outer and outer[n].is_everyday)
        for n in odd
    )
    cost += _NOT_AFTER_A_COLON * (not re.search(r":\W*$", tokens[first].separator))
    neighbours = [tokens[first - 1]] if first and tokens[first].separator == main_separator else []
    if not ends_with_and:
        # After four words, an "and" brings a fifth, and after five it may bring a sixth.
        following = tokens[last + 1 : last + 2]
        neighbours += [
            each for each in following if each.separator in (main_separator, " x ", ", x ", " & ")
        ]
    return cost + sum(
        _UNMARKED_END if each.suggestion else _LISTED_WORD_LEFT_OUT for each in neighbours
    )
