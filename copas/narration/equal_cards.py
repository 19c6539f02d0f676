"""Words the cards that are as good as a hint's: what they share, or else which cards to avoid."""

from collections.abc import Callable

from copas.coach.hints import Hint
from copas.narration.announcement import capitalise
from copas.narration.words import Words
from copas.rules.cards import Card, of_suit

_MAX_CARDS_TO_AVOID = 2


def wordings(words: Words, found: Hint) -> list[str]:
    """Returns the sentences that would do, the clearest and longest first."""
    if not found.advantage or not found.equal:
        return []
    [advised], idea = found.move, found.idea
    named = idea.cards if idea else found.rival  # The hint's reason has already named these.
    other_suits = {card.suit for card in named} | {idea.suit if idea else None}
    is_suit_plain = other_suits <= {advised.suit, None}

    def briefly(card: Card) -> str:
        is_plain = is_suit_plain and card.suit is advised.suit
        return words.the_rank(card) if is_plain else words.the_card(card)

    if len(found.equal) > 1 and set(found.worse) <= set(named):
        return [words.say("hint-equal-rest")]
    forms = [capitalise(_in_full(words, found, name)) for name in (words.the_card, briefly)]
    if found.worse[0] not in named:
        forms.append(words.say("hint-avoid-short", card=briefly(found.worse[0])))
    return forms


def _in_full(words: Words, found: Hint, name: Callable[[Card], str]) -> str:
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
    return words.say("hint-avoid-most", card=name(bad[0]))
