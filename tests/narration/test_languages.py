"""Tests that every language is complete, and words numbers and cards correctly."""

import re
from functools import cache, partial

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from copas import Card
from copas.narration import patterns
from copas.narration.language import Language, available_tags, matching_tag, preferred_tag
from copas.narration.words import Words, opponent_names
from copas.resources import LOCALES
from testkit.player import language

each_language = pytest.mark.parametrize("tag", available_tags())


@cache
def entries(tag):
    texts = [path.read_text(encoding="utf-8") for path in (LOCALES / tag).glob("*.ftl")]
    return [entry for text in texts for entry in FluentParser().parse(text).body]


def messages(tag):
    return {entry.id.name: entry for entry in entries(tag) if isinstance(entry, ast.Message)}


@cache
def both_readers(tag):
    """Returns Copas's reader of the language's messages, and Fluent's own."""
    say = Language(tag, lambda _: "ctrl+f1")  # Only Copas gives "the A-key" a capital.
    functions = {
        name: partial(say.gendered_count, name.lower()) for name in ("FEMININE", "MASCULINE")
    }
    bundle = FluentBundle([tag], {"KEY": say.command_key, **functions}, use_isolating=False)
    bundle.add_resource(ast.Resource(entries(tag)))
    return say, bundle


def words(tag):
    return Words(language(tag), False, 0, opponent_names(language(tag), 4))


@each_language
@pytest.mark.parametrize("value", ["x", "you", "queen", "jack", "across", 0, 1, 2, 5])
def test_every_message_reads_as_fluents_own_runtime_reads_it(tag, value):
    source = "".join(path.read_text(encoding="utf-8") for path in (LOCALES / "en").glob("*.ftl"))
    values = dict.fromkeys(re.findall(r"\$(\w+)", source), value)
    say, bundle = both_readers(tag)
    for name in messages(tag):
        text = say(name, **values)
        assert (text, []) == bundle.format_pattern(bundle.get_message(name).value, values)
        assert "\n" not in text


def test_a_language_with_more_plurals_can_select_on_their_categories():
    pattern = patterns.parse("n = { $n ->\n [0] none\n [one] a\n [few] b\n *[many] c\n}")
    russian = Language("ru", str)
    forms = [patterns.fill(pattern, {"n": n}, russian) for n in (0, 21, 3, 11)]
    assert forms == ["none", "a", "b", "c"]


@pytest.mark.parametrize(
    ("points", "english", "portuguese"),
    [
        (0, "0 points", "0 pontos"),
        (1, "1 point", "1 ponto"),
        (2, "2 points", "2 pontos"),
        (-1, "minus 1 point", "menos 1 ponto"),
        (1000, "1000 points", "1000 pontos"),
    ],
)
def test_points_take_the_right_plural(points, english, portuguese):
    assert (words("en").points(points), words("pt-BR").points(points)) == (english, portuguese)


@pytest.mark.parametrize(
    ("code", "spoken"),
    [("QS", "a dama de espadas"), ("AH", "o ás de copas"), ("0D", "o curinga de ouros")],
)
def test_a_card_takes_its_own_article(code, spoken):
    assert words("pt-BR").the_card(Card.parse(code)) == spoken


@pytest.mark.parametrize("written", ["pt-BR", "pt_br", "PT", "pt-PT", "pt_BR.UTF-8", " pt_BR@x "])
def test_a_language_is_found_however_it_is_written(written):
    assert matching_tag(written) == "pt-BR"


def test_the_first_language_that_exists_is_used_or_else_english():
    assert preferred_tag(["", "ja_JP", "pt_BR", "en"]) == "pt-BR"
    assert preferred_tag(["C.UTF-8", "../en"]) == "en"
