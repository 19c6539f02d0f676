"""Counting cards: what one seat can tell for certain from its view."""

from functools import cached_property

from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import cards_taken, penalties
from copas.rules.tricks import breaks_hearts
from copas.rules.view import View


class CardCount:
    """One seat's count of the round so far, on which the bots and the coach both build."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view = view
        self.others = [(view.seat + step) % rules.players for step in range(1, rules.players)]
        self.yet_to_play = self.others[: len(self.others) - len(view.trick)]
        self.receiver = (view.seat + view.pass_offset) % rules.players

        self.unseen = view.unseen
        self.passed = [card for card in view.gave if card in self.unseen]
        self.queen_out = QUEEN_OF_SPADES in self.unseen
        self.jack_out = rules.jack_of_diamonds and JACK_OF_DIAMONDS in self.unseen
        self.voids = {
            (seat, plays[0].card.suit)
            for plays in (*(trick.plays for trick in view.tricks), view.trick)
            for seat, card in plays
            if card.suit is not plays[0].card.suit
        }

        self.on_table = [play.card for play in view.trick]
        self.trick_penalty = penalties(self.on_table)
        self.points_left = penalties([*self.unseen, *view.hand]) + self.trick_penalty
        taken = [[c for c in cards if c.penalty] for cards in cards_taken(rules, view.tricks)]
        # The seats that have penalty cards, with those cards.
        self.penalty_cards = {seat: cards for seat, cards in enumerate(taken) if cards}

    @cached_property
    def possible_cards(self) -> dict[int, set[Card]]:
        """By other seat: the cards that neither the pass nor the rules of play rule out."""
        view, broken = self.view, False
        held = {
            seat: {card for card in self.unseen if (seat, card.suit) not in self.voids}
            - (set() if seat == self.receiver else set(self.passed))
            for seat in self.others
        }
        for number, plays in enumerate([*(trick.plays for trick in view.tricks), view.trick]):
            for seat, card in plays:
                led, possible = plays[0].card.suit, held.get(seat, set())
                if seat == plays[0].seat and card.suit is Suit.HEARTS and not broken:
                    possible &= set(of_suit(possible, Suit.HEARTS))
                if not number and card.penalty and not view.rules.points_on_first_trick:
                    free = of_suit(possible, led) if card.suit is led else possible
                    possible -= {other for other in free if not other.penalty}
                broken = broken or breaks_hearts(view.rules, card)
        return held

    @property
    def can_shoot(self) -> bool:
        """Whether no other seat has taken a point."""
        return self.penalty_cards.keys() <= {self.view.seat}

    def shooter(self, fewest_cards: int = 1) -> int | None:
        """Another seat that has every point so far, in at least so many cards."""
        if len(self.penalty_cards) != 1 or self.can_shoot:
            return None
        [(seat, cards)] = self.penalty_cards.items()
        return seat if len(cards) >= fewest_cards else None
