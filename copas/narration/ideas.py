"""Words the coach's ideas: their names, their sentences about a hand, and their teaching."""

from copas.coach.ideas import IdeaInHand
from copas.narration.card_names import rank_id
from copas.narration.words import BrailleWords, Words
from copas.rules.cards import Card


def idea_name(words: Words, name: str) -> str:
    """Returns the idea's title, with no full stop."""
    return words.say(f"idea-{name}")


def idea_explanation(words: Words, name: str) -> str:
    """Returns a sentence or two that hold for any hand."""
    return words.say(f"idea-{name}-explanation")


def idea_teaching(words: Words, name: str) -> str:
    """Returns half a minute of teaching, with an example."""
    return words.say(f"idea-{name}-teaching")


def idea_sentence(words: Words, idea: IdeaInHand) -> str:
    """Returns what the idea says of this hand, in lower case, to follow the name of the move."""
    values: dict[str, str | int] = {"count": idea.count, "held": len(idea.cards)}
    if idea.cards:
        first = idea.cards[0]
        values |= {
            "card": words.the_card(first),
            "first": _without_suit(words, first),
            "last": _without_suit(words, idea.cards[-1]),
            "suit": words.suit(first.suit),
        }
    if idea.suit is not None:
        values["suit"] = words.suit(idea.suit)
    if idea.seat is not None:
        values["name"] = words.name(idea.seat)
    return words.say(f"idea-{idea.name}-{idea.form}", **values)


def _without_suit(words: Words, card: Card) -> str:
    """Names a card whose suit is plain from the sentence, as in "the king"."""
    if isinstance(words, BrailleWords):
        return words.card(card)  # A rank's letter alone would read as a word.
    return words.say("the-card", card=words.rank(card), rank=rank_id(card))
