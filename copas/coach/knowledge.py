"""What a player with a perfect memory would know for certain."""

from collections.abc import Iterable

from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import cards_taken, penalties
from copas.rules.tricks import breaks_hearts, winning_play
from copas.rules.view import View


class Knowledge:
    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view = view
        self.others = [(view.seat + step) % rules.players for step in range(1, rules.players)]
        self.behind = self.others[: len(self.others) - len(view.trick)]
        seen = {*view.hand, *(play.card for play in view.plays)}
        self.unseen = [card for card in rules.cards if card not in seen]
        self.passed = [card for card in view.gave if card not in seen]
        self.receiver = (view.seat + view.pass_offset) % rules.players
        self.best = winning_play(view.trick) if view.trick else None
        self.on_table = [play.card for play in view.trick]
        self.stake = penalties(self.on_table)
        self.queen_out = QUEEN_OF_SPADES in self.unseen
        self.scoring = [
            [card for card in cards if card.penalty] for cards in cards_taken(rules, view.tricks)
        ]
        self._possible = {
            seat: {card for card in self.unseen if seat == self.receiver or card not in self.passed}
            for seat in self.others
        }
        self._rule_out()

    def out(self, suit: Suit) -> list[Card]:
        return of_suit(self.unseen, suit)

    def lacks(self, seat: int, suit: Suit) -> bool:
        return not of_suit(self._possible[seat], suit)

    def lower_and_higher(self, card: Card) -> tuple[int, int]:
        """How many of the cards out in its suit are each."""
        lower = sum(other < card for other in self.out(card.suit))
        return lower, len(self.out(card.suit)) - lower

    def leads_trick(self, card: Card) -> bool:
        """Whether it would be the best card on the table."""
        return not self.best or (card.suit is self.best.card.suit and card > self.best.card)

    def is_sure_to_win(self, card: Card) -> bool:
        rivals = (other for seat in self.behind for other in self._possible[seat])
        return self.leads_trick(card) and all(other < card for other in of_suit(rivals, card.suit))

    def sole_scorer(self) -> int | None:
        """The seat that has every point so far, if there are any."""
        scorers = [seat for seat, cards in enumerate(self.scoring) if cards]
        return scorers[0] if len(scorers) == 1 else None

    def are_alike(self, cards: Iterable[Card]) -> bool:
        """Whether it can make no difference which of them is played."""
        low, *_, high = ordered = sorted([*cards] * 2)
        jack_counts = self.view.rules.jack_of_diamonds
        rivals = [*self.unseen, *([self.best.card] if self.best else [])]
        prizes = {"QS", "JD"} if jack_counts else {"QS"}
        return low == high or (
            low.suit is high.suit
            and not any(low < card < high for card in rivals)
            and not any(str(card) in prizes for card in ordered)
        )

    def _rule_out(self) -> None:
        view, broken = self.view, False
        for number, plays in enumerate([*(trick.plays for trick in view.tricks), view.trick]):
            for place, (seat, card) in enumerate(plays):
                led, possible = plays[0].card.suit, self._possible.get(seat, set())
                if card.suit is not led:
                    possible -= set(of_suit(possible, led))
                if not place and card.suit is Suit.HEARTS and not broken:
                    possible &= set(of_suit(possible, Suit.HEARTS))
                if not number and card.penalty and not view.rules.points_on_first_trick:
                    free = of_suit(possible, led) if card.suit is led else possible
                    possible -= {other for other in free if not other.penalty}
                broken = broken or breaks_hearts(view.rules, card)
