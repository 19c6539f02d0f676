"""Words the cards that are as good as a hint's: what they share, or else which cards to avoid."""

from collections.abc import Callable

from copas.coach.hints import Hint
from copas.narration.announcement import capitalise
from copas.narration.words import Words
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, of_suit

_MAX_CARDS_TO_AVOID = 2
# These sentences name a card in their own text, so it is not among the idea's cards.
_NAMED_BY_FORM: dict[tuple[str, str], tuple[Card, ...]] = {
    ("void", "queen"): (QUEEN_OF_SPADES,),
    ("hide-queen", "follow"): (QUEEN_OF_SPADES,),
    ("hide-queen", "keep"): (QUEEN_OF_SPADES,),
    ("hide-queen", "lead"): (QUEEN_OF_SPADES,),
    ("jack", "hold"): (JACK_OF_DIAMONDS,),
}


def wordings(words: Words, found: Hint) -> list[str]:
    """Returns the sentences that would do, the clearest and longest first."""
    if not found.advantage or not found.equal:
        return []
    [advised], idea = found.move, found.idea
    named = idea.cards if idea else found.rival  # The hint's reason has already named these.
    if idea:
        named = _NAMED_BY_FORM.get((idea.name, idea.form), named)
    other_suits = {card.suit for card in named} | {idea.suit if idea else None}
    is_suit_plain = other_suits <= {advised.suit, None}

    def briefly(card: Card) -> str:
        is_plain = is_suit_plain and card.suit is advised.suit
        return words.the_rank(card) if is_plain else words.the_card(card)

    is_told = found.worse[0] in named or (idea and found.worse[0] in idea.against)
    if idea and idea.name == "count-suit" and found.worse[0].suit is idea.suit:
        is_told = True  # The sentence warns against that whole suit.
    # "Avoid the queen" would be heard as advice not to take her.
    message = "hint-avoid-queen" if found.worse[0] == QUEEN_OF_SPADES else "hint-avoid-short"
    avoid = [] if is_told else [words.say(message, card=briefly(found.worse[0]))]
    if not found.is_idea_shared:  # To offer a card that breaks the idea would contradict it.
        return avoid
    if len(found.equal) > 1 and set(found.worse) <= set(named):
        return [words.say("hint-equal-rest")]
    sentences = (
        _in_full(words, found, name, is_told=not avoid) for name in (words.the_card, briefly)
    )
    return [*map(capitalise, filter(None, sentences)), *avoid]


def _in_full(words: Words, found: Hint, name: Callable[[Card], str], *, is_told: bool) -> str:
    """Words the equal cards. `is_told` means that the reason has warned of the costliest card."""
    good, bad = sorted([*found.move, *found.equal]), found.worse
    if len(found.equal) == 1:
        return words.say("hint-equal-card", card=name(*found.equal))
    if len(bad) <= _MAX_CARDS_TO_AVOID:
        return words.say("hint-avoid", cards=words.language.join(list(map(name, bad))))
    suit, bad_suit = good[0].suit, bad[0].suit
    if all(card.suit is suit for card in good):
        if not (rest := of_suit(bad, suit)):
            return words.say("hint-equal-suit", suit=words.suit(suit))
        if good[-1] < min(rest):
            return words.say("hint-equal-low", card=name(good[-1]))
        if good[0] > max(rest):
            return words.say("hint-equal-high", card=name(good[0]))
    if all(card.suit is bad_suit for card in bad) and not of_suit(good, bad_suit):
        return words.say("hint-avoid-suit", suit=words.suit(bad_suit))
    return "" if is_told else words.say("hint-avoid-most", card=name(bad[0]))
