"""Puts the answers of `copas.rules` into bit masks, which are fast enough for the prover.

A card is one bit of an `int`, and a set of cards is the sum of their bits. The cards of a suit have
consecutive bits, the lowest rank first. No rule is stated here: `copas.rules` fills the tables.
"""

from collections.abc import Iterable
from functools import lru_cache

from copas.rules.cards import Card
from copas.rules.legality import TrickState, cards_ruled_out
from copas.rules.scoring import bonus_cards, sun_candidates
from copas.rules.tricks import beats, breaks_hearts
from copas.rules.variant import Rules


def bit_of(card: Card) -> int:
    return 1 << (16 * card.suit + card.rank)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(bit_of, cards))


class MaskRules:
    """Look-up tables for one set of rules. The dictionaries are keyed by a card's bit."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._cards = cards = {bit_of(card): card for card in rules.cards}
        self.suit = {bit: card.suit for bit, card in cards.items()}
        self.beaten_by = {
            bit: sum(other for other in cards if beats(cards[other], best))
            for bit, best in cards.items()
        }
        self.breaking_hearts = mask_of(card for card in rules.cards if breaks_hearts(rules, card))
        self.bonus = {bit_of(card): points for card, points in bonus_cards(rules).items()}
        # Two cards with the same effect differ at most in which tricks they can take.
        self.effect = {
            bit: (card.suit, card.penalty, self.bonus.get(bit), breaks_hearts(rules, card))
            for bit, card in cards.items()
        }
        # By the seat that takes a trick: the seats for which a sun stays possible.
        self.sun_after = [sun_candidates(rules, [seat]) for seat in range(rules.players)]
        self._by_penalty = [
            (points, sum(bit for bit, card in cards.items() if card.penalty == points))
            for points in {card.penalty for card in rules.cards} - {0}
        ]
        self._ruled_out: dict[TrickState, dict[int, int]] = {}

    def penalties(self, cards: int) -> int:
        total = 0
        for points, mask in self._by_penalty:
            total += points * (cards & mask).bit_count()
        return total

    def bonuses(self, cards: int) -> tuple[int, ...]:
        """Returns the bonus of each of these cards that has one."""
        return tuple([points for bit, points in self.bonus.items() if cards & bit])

    def ruled_out(self, state: TrickState) -> dict[int, int]:
        """Returns, for each card, the cards that a seat which plays it cannot hold."""
        if state not in self._ruled_out:
            sets = {b: cards_ruled_out(self._rules, state, c) for b, c in self._cards.items()}
            masks = {cards: mask_of(cards) for cards in set(sets.values())}
            self._ruled_out[state] = {bit: masks[cards] for bit, cards in sets.items()}
        return self._ruled_out[state]


@lru_cache(maxsize=32)
def mask_rules(rules: Rules) -> MaskRules:
    return MaskRules(rules)
