"""Checks how the real eSpeak NG reads every message, with values chosen to expose faults."""

import re
import subprocess
from functools import cache
from string import ascii_lowercase

import pytest

from copas.narration.language import Language, is_braille_variant
from copas.resources import LOCALES
from copas.ui.friends.spoken_address import spoken_address
from testkit.player import language
from tests.narration.test_languages import messages

pytestmark = pytest.mark.parametrize("tag", ["en", "es", "fr", "pt-BR"])
SUITS = ("clubs", "diamonds", "spades", "hearts")
COUNTS = (1, 2, 3, 21, 22, 31, 101, 200, 222)
# The feminine nouns with which a count must agree.
FEMININE = {
    "pt-BR": "(últimas )?(carta|pessoa|rodada|partida|vaza|vez|hora|cela|palavra|linha|tecla)",
    "es": "(últimas )?(carta|persona|ronda|partida|baza|ve[zc]|hora|celda|palabra|línea|tecla)",
    "fr": "(dernières )?(carte|personne|manche|partie|fois|heure|cellule|annonce|ligne|touche)",
}
# The phonemes, without stress, in which a number ends when it does not agree with such a noun.
MASCULINE = {"pt-BR": r"(u~[Nm]|doI[sz]#?|eINtU[sz]#?)", "es": "(uno|entos)", "fr": "W~n?"}
ALL_OF = {"en": "of the", "pt-BR": "das", "es": "de las", "fr": "des"}
# The largest count that these messages can get. A larger one would raise a false alarm.
AT_MOST = {"advantage-": 13, "odds": 20, "suit-": 13, "table-": 6, "menu-start": 6}
NO_LETTER = ""


def values_for(tag, count):
    source = "".join(path.read_text("utf-8") for path in (LOCALES / "en").glob("*.ftl"))
    numbers = ("count", "number", "total", "people", "computers", "clean", "hour")
    return {
        **dict.fromkeys(re.findall(r"\$(\w+)", source), "Bob"),
        **dict.fromkeys(numbers, count),
        "suit": language(tag)("suit-diamonds"),
    }


def spoken_names(tag):
    return [
        name
        for name in messages(tag)
        if not is_braille_variant(name) and not name.startswith(("cells-", "braille-", "count-"))
    ]


@cache
def with_counts(tag):
    """Returns (name, count, text) for each spoken message with each count."""
    say, values = Language(tag, lambda _: NO_LETTER), {n: values_for(tag, n) for n in COUNTS}
    return [
        (name, count, say(name, **values[count] | {"others": others, "total": count + others}))
        for name in spoken_names(tag)
        for count in COUNTS
        for others in (0, 1)
        if all(count <= most for start, most in AT_MOST.items() if name.startswith(start))
    ]


def prose(tag):
    return {text for *_, text in with_counts(tag)} | set(language(tag).rules_paragraphs())


@cache
def with_keys(tag):
    """Binds each letter to every command. Returns the clauses that name it, with and without it."""
    values = values_for(tag, 3)

    def texts(key):
        say = Language(tag, lambda _: key)
        say._sources, say._patterns = language(tag)._sources, language(tag)._patterns
        named = {"key": say.key_name(key), "own": say.key_name(key), "letter": key[-1:].upper()}
        text = "\n".join(say(name, **values | named) for name in spoken_names(tag))
        return re.split(r"(?<=[,:;.?]) |\n", text)

    plain = texts(NO_LETTER)
    keys = [*ascii_lowercase, "ctrl+a", "ctrl+e"]
    return {
        key: {pair for pair in zip(texts(key), plain, strict=True) if pair[0] != pair[1]}
        for key in keys
    }


def before_feminine_nouns(tag):
    """Returns the phrases that end in digits and stand just before a feminine noun."""
    words = rf"(?:\b[\w-]+ ){{1,3}}(?={FEMININE[tag]})" if tag in FEMININE else "$^"
    found = (each[0].strip() for text in prose(tag) for each in re.finditer(words, text))
    return {each for each in found if each[-1:].isdigit()}


def dot(tag):
    return language(tag)("sign-dot")


def address(tag):
    return spoken_address(language(tag), "192.168.0.5:2613/gato-azul")


@cache
def phonemes(tag):
    """Returns eSpeak's phonemes for every text that these tests check, from one process."""
    texts = {text for pairs in with_keys(tag).values() for pair in pairs for text in pair}
    texts |= {language(tag).key_name(letter) for letter in ascii_lowercase}
    texts = sorted(texts | before_feminine_nouns(tag) | {address(tag), "1000", dot(tag)})
    # With no text among its arguments, it reads each line by itself.
    lines = "".join(f"{text}\nxyzzy\n" for text in ["", *texts])
    command = ["espeak-ng", "-q", "-x", "-b", "1", "-v", tag.lower()]
    said = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True)
    divider = said.stdout.strip().splitlines()[0]
    parts = said.stdout.split(divider)[1:-1]
    return {text: " ".join(part.split()) for text, part in zip(texts, parts, strict=True)}


def sounds(tag, text):
    """Returns the phonemes without stress, pauses and joins, which depend on the words around."""
    return re.sub(r"[',_!:|;]", "", phonemes(tag)[text])


def test_no_count_before_a_suit_names_a_card(tag):
    say = language(tag)
    suit = "|".join(say(f"suit-{suit}") for suit in SUITS)
    forms = "|".join(say(name, rank="N", suit=f"({suit})") for name in ("card", "card-brief"))
    assert [
        text
        for name, count, text in with_counts(tag)
        if count == 3 and text != say(name, **values_for(tag, 4) | {"others": 1, "total": 5})
        if re.search(forms.replace("N", r"\b[34]"), text) and "$" in say._sources[name]
    ] == []


def test_all_of_them_is_said_as_all(tag):
    assert [text for text in prose(tag) if re.search(rf"\b(\w+) {ALL_OF[tag]} \1\b", text)] == []


def test_a_count_agrees_with_its_noun(tag):
    counts = before_feminine_nouns(tag)
    assert bool(counts) == (tag in FEMININE)
    assert [text for text in counts if re.search(f"{MASCULINE[tag]}$", sounds(tag, text))] == []


def test_every_letter_key_is_heard_as_that_letter(tag):
    """The letter's sound must occur more often than in the same clause with no key."""

    def without_tecla(text):  # That word has an E of its own.
        return re.sub("t[eE]kl[a&]", "", sounds(tag, text))

    wrong = []
    for key, pairs in with_keys(tag).items():
        alone = language(tag).key_name(key[-1])
        name = heard_letter(tag, alone)
        assert len(pairs) > 30
        wrong += [
            (text, phonemes(tag)[text])
            for text, plain in pairs
            if len(name.findall(without_tecla(text))) <= len(name.findall(without_tecla(plain)))
        ]
    assert not wrong, "\n".join(map(str, wrong))


def heard_letter(tag, letter):
    """Returns a pattern for the phonemes of the letter's name."""
    # A Spanish consonant softens after a vowel, and a Portuguese s takes voice before one.
    alike = {"b": "[bB]", "d": "[dD]", "g": "[gQ]", "s": "[sz]", "#": "", " ": ""}
    name = re.sub(r"(?<=..)[ey]$", "", sounds(tag, letter))  # An unstressed last vowel varies.
    return re.compile(" ?".join(alike.get(c, re.escape(c)) for c in name))


def test_a_letter_that_is_also_a_word_is_called_a_key(tag):
    words = {"en": "ai", "pt-BR": "aeo", "es": "aeouy", "fr": "ay"}[tag]
    for letter in words:
        say = Language(tag, lambda _, key=letter: key)
        assert re.match(r"(The|A|La) .*(key|tecla|touche)", say("step-hint"))
        assert say.braille("step-hint").startswith(f"{letter.upper()} ")


def test_an_address_is_read_piece_by_piece(tag):
    *pieces, _with_port = sounds(tag, address(tag)).split(sounds(tag, dot(tag)), 3)
    assert len(pieces) == 3
    assert sounds(tag, "1000").split()[-1] not in "".join(pieces)
