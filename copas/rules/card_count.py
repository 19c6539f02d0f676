"""Counts cards: works out what one seat can know for certain from its view."""

from functools import cached_property

from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card
from copas.rules.legality import TrickState, cards_ruled_out
from copas.rules.scoring import cards_taken, penalties
from copas.rules.tricks import breaks_hearts
from copas.rules.view import View


class CardCount:
    """One seat's count of the round so far. The bots and the coach both build on it."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view = view
        self.others = [(view.seat + step) % rules.players for step in range(1, rules.players)]
        # The seats that play to this trick after this one, if it is to play now.
        self.yet_to_play = self.others[: len(self.others) - len(view.trick)]
        self.receiver = (view.seat + view.pass_offset) % rules.players  # It got this seat's pass.

        self.unseen = view.unseen
        # The cards that this seat passed, and that have not been played yet.
        self.passed = [card for card in view.gave if card in self.unseen]
        # A card is "out" while it is in another seat's hand.
        self.queen_out = QUEEN_OF_SPADES in self.unseen
        self.jack_out = rules.jack_of_diamonds and JACK_OF_DIAMONDS in self.unseen
        # Pairs of a seat and a suit that it has failed to follow.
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
        # The penalty cards that each seat has taken. A seat with none is left out.
        self.penalty_cards = {seat: cards for seat, cards in enumerate(taken) if cards}

    @cached_property
    def possible_cards(self) -> dict[int, set[Card]]:
        """The cards that each other seat may hold, given the pass and what it has played."""
        view, rules, broken = self.view, self.view.rules, False
        unseen = set(self.unseen)
        possible = {
            seat: unseen.difference(() if seat == self.receiver else self.passed)
            for seat in self.others
        }
        for number, plays in enumerate([*(trick.plays for trick in view.tricks), view.trick]):
            led = None
            for seat, card in plays:
                if seat in possible:
                    state = TrickState(led, number == 0, broken)
                    possible[seat] -= cards_ruled_out(rules, state, card)
                led = plays[0].card.suit
                broken = broken or breaks_hearts(rules, card)
        return possible

    @property
    def can_shoot(self) -> bool:
        """Whether no other seat has taken a penalty card."""
        return self.penalty_cards.keys() <= {self.view.seat}

    def shooter(self, fewest_cards: int = 1) -> int | None:
        """Returns the other seat that has every penalty card so far, if it has `fewest_cards`."""
        if len(self.penalty_cards) != 1 or self.can_shoot:
            return None
        [(seat, cards)] = self.penalty_cards.items()
        return seat if len(cards) >= fewest_cards else None
