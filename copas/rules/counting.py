"""Counting cards: what one seat can tell for certain from its view."""

from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from copas.rules.scoring import cards_taken, penalties
from copas.rules.view import View


class CardCount:
    """One seat's count of the round so far, on which the bots and the coach both build."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view = view
        self.others = [(view.seat + step) % rules.players for step in range(1, rules.players)]
        self.behind = self.others[: len(self.others) - len(view.trick)]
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
        self.stake = penalties(self.on_table)
        self.points_left = penalties([*self.unseen, *view.hand]) + self.stake
        taken = [[c for c in cards if c.penalty] for cards in cards_taken(rules, view.tricks)]
        # The seats that have penalty cards, with those cards.
        self.scorers = {seat: cards for seat, cards in enumerate(taken) if cards}

    @property
    def can_shoot(self) -> bool:
        """Whether no other seat has taken a point."""
        return self.scorers.keys() <= {self.view.seat}

    def shooter(self, fewest_cards: int = 1) -> int | None:
        """Another seat that has every point so far, in at least so many cards."""
        if len(self.scorers) != 1 or self.can_shoot:
            return None
        [(seat, cards)] = self.scorers.items()
        return seat if len(cards) >= fewest_cards else None
