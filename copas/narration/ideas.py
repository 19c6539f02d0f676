"""Words the coach's ideas: their names, their sentences about a hand, and their teaching."""

from typing import TYPE_CHECKING

from copas.narration.words import Words

if TYPE_CHECKING:  # The ideas must not load before the first words.
    from copas.coach.ideas import IdeaInHand


def idea_name(words: Words, name: str) -> str:
    """Returns the idea's title, with no full stop."""
    return words.say(f"idea-{name}")


def idea_explanation(words: Words, name: str) -> str:
    """Returns a sentence or two that hold for any hand."""
    return words.say(f"idea-{name}-explanation")


def idea_teaching(words: Words, name: str) -> str:
    """Returns half a minute of teaching, with an example."""
    return words.say(f"idea-{name}-teaching")


def idea_sentence(words: Words, idea: "IdeaInHand") -> str:
    """Returns what the idea says of this hand, in lower case, to follow the name of the move."""
    values: dict[str, str | int] = {"count": idea.count, "held": len(idea.cards)}
    if idea.cards:
        first = idea.cards[0]
        values |= {
            "card": words.the_card(first),
            "first": words.the_rank(first),
            "last": words.the_rank(idea.cards[-1]),
            "suit": words.suit(first.suit),
        }
    if idea.suit is not None:
        values["suit"] = words.suit(idea.suit)
    if idea.seat is not None:
        values["name"] = words.name(idea.seat)
    return words.say(f"idea-{idea.name}-{idea.form}", **values)
