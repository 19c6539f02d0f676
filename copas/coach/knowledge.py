"""Works out what a player with a perfect memory would know for certain about each card."""

from collections.abc import Sequence

from copas.rules.card_count import CardCount
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import bonuses
from copas.rules.tricks import winning_play
from copas.rules.view import View


class CardKnowledge(CardCount):
    """A `CardCount` that also answers questions about single cards and suits."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.winning = winning_play(view.trick) if view.trick else None  # In the trick so far.

    def unseen_in(self, suit: Suit) -> list[Card]:
        return of_suit(self.unseen, suit)

    def is_void(self, seat: int, suit: Suit) -> bool:
        """Returns whether the seat is known to have no card of the suit."""
        return not of_suit(self.possible_cards[seat], suit)

    def beats_table(self, card: Card) -> bool:
        """Returns whether the card would be winning the trick if it were played now."""
        return not self.winning or (
            card.suit is self.winning.card.suit and card > self.winning.card
        )

    def is_sure_to_win(self, card: Card) -> bool:
        rivals = (other for seat in self.yet_to_play for other in self.possible_cards[seat])
        return self.beats_table(card) and all(other < card for other in of_suit(rivals, card.suit))

    def are_equivalent(self, cards: Sequence[Card]) -> bool:
        """Returns whether the cards are in sequence and score alike, so any of them will do."""
        low, high = min(cards), max(cards)
        rivals = [*self.unseen, *([self.winning.card] if self.winning else [])]
        return low == high or (
            low.suit is high.suit
            and not any(low < card < high for card in rivals)
            and not (QUEEN_OF_SPADES in cards or bonuses(self.view.rules, cards))
        )
