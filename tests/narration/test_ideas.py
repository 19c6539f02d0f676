"""Tests that every idea can be told, in every language and in few enough words."""

import re
from itertools import product

import pytest

from copas.coach.hand_plan import PLAN_FORMS
from copas.coach.ideas import IDEAS, IdeaInHand
from copas.narration.ideas import idea_explanation, idea_name, idea_sentence, idea_teaching
from copas.narration.language import available_tags
from copas.narration.words import Words, opponent_names
from copas.rules.cards import Card, Suit
from testkit.player import language

each_language = pytest.mark.parametrize("tag", available_tags())
KING, ACE, TWO = map(Card.parse, ("KS", "AS", "2S"))
FACTS = {
    "cards": [(KING,), (KING, ACE)],
    "suit": [Suit.DIAMONDS],
    "seat": [2],
    "count": [0, 1, 2, 3],
}


def words(tag, *, brief=False):
    return Words(language(tag), brief, 0, opponent_names(language(tag), 4))


def forms_of(idea):
    return idea.forms | PLAN_FORMS.get(idea.name, {})


def every_sentence():
    """Yields each form of each idea, with only the facts that it says it fills."""
    for idea in IDEAS:
        for name, form in forms_of(idea).items():
            facts = form.facts.split()
            for values in product(*(FACTS[fact] for fact in facts)):
                yield IdeaInHand(idea.name, name, **dict(zip(facts, values, strict=True)))


def length(text):
    return len(re.findall(r"\w\S*", text))


@each_language
def test_every_form_is_a_short_sentence_that_can_follow_a_card(tag):
    spoken, too_long = words(tag), set()
    for idea in every_sentence():
        for each in (spoken, words(tag, brief=True), spoken.braille):
            assert re.fullmatch(r"\w[^{}]*\.", idea_sentence(each, idea))
        text = idea_sentence(spoken, idea)
        assert not text[0].isupper() or text.startswith(spoken.name(2))
        if length(text) > (16 if not idea.form.startswith(("pass", "danger", "aim")) else 12):
            too_long.add(text)
    assert not too_long, "\n".join(sorted(too_long))


@each_language
def test_no_message_is_left_over_from_a_form_that_has_gone(tag):
    expected = {
        f"idea-{idea.name}{ending}"
        for idea in IDEAS
        for ending in ("", "-explanation", "-teaching", *(f"-{form}" for form in forms_of(idea)))
    }
    assert {name for name in language(tag).messages() if name.startswith("idea-")} == expected


@each_language
def test_each_idea_has_its_own_name_a_short_explanation_and_half_a_minute_of_teaching(tag):
    spoken = words(tag)
    assert len({idea_name(spoken, idea.name) for idea in IDEAS}) == len(IDEAS)
    for idea in IDEAS:
        assert length(idea_explanation(spoken, idea.name)) <= 28
        assert 55 <= length(idea_teaching(spoken, idea.name)) <= 90


@pytest.mark.parametrize(
    ("tag", "spoken", "braille"),
    [("en", "the 2", "2s"), ("pt-BR", "o 2", "2e"), ("es", "el 2", "2p"), ("fr", "le 2", "2p")],
)
def test_a_card_of_the_suit_being_played_is_named_by_its_rank(tag, spoken, braille):
    idea = IdeaInHand("keep-low", "duck", (KING, TWO))
    assert re.search(f" {spoken} (for|para|pour) ", idea_sentence(words(tag), idea))
    assert f" {braille} " in idea_sentence(words(tag).braille, idea).lower()


def test_only_the_queen_of_spades_is_called_just_the_queen():
    def said(code):
        return idea_sentence(words("en"), IdeaInHand("duck", "points", (Card.parse(code),)))

    assert said("QS").endswith("under the queen.")
    assert said("QH").endswith("under the queen of hearts.")
