"""What a player with a perfect memory would know for certain."""

from collections.abc import Sequence

from copas.rules.card_count import CardCount
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import jack_bonus
from copas.rules.tricks import winning_play
from copas.rules.view import View


class CardKnowledge(CardCount):
    """A count, and what follows from it for each card."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.best = winning_play(view.trick) if view.trick else None

    def unseen_in(self, suit: Suit) -> list[Card]:
        return of_suit(self.unseen, suit)

    def is_void(self, seat: int, suit: Suit) -> bool:
        return not of_suit(self.possible_cards[seat], suit)

    def lower_and_higher(self, card: Card) -> tuple[int, int]:
        """How many of the cards out in its suit are each."""
        lower = sum(other < card for other in self.unseen_in(card.suit))
        return lower, len(self.unseen_in(card.suit)) - lower

    def beats_table(self, card: Card) -> bool:
        """Whether it would be the best card on the table."""
        return not self.best or (card.suit is self.best.card.suit and card > self.best.card)

    def is_sure_to_win(self, card: Card) -> bool:
        rivals = (other for seat in self.yet_to_play for other in self.possible_cards[seat])
        return self.beats_table(card) and all(other < card for other in of_suit(rivals, card.suit))

    def are_equivalent(self, cards: Sequence[Card]) -> bool:
        """Whether it can make no difference which of them is played."""
        low, high = min(cards), max(cards)
        rivals = [*self.unseen, *([self.best.card] if self.best else [])]
        return low == high or (
            low.suit is high.suit
            and not any(low < card < high for card in rivals)
            and not (QUEEN_OF_SPADES in cards or jack_bonus(self.view.rules, cards))
        )
