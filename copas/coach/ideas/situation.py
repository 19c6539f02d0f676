"""Works out, once for a view, the facts that the ideas' tests share."""

from bisect import bisect
from functools import cache, cached_property
from math import prod

from copas.coach.knowledge import CardKnowledge
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import bonus_cards
from copas.rules.view import View

_UNLIKELY, _RECKLESS = 0.03, 0.4  # Chances.


class Situation(CardKnowledge):
    """What a player who counts cards knows, and can roughly judge, before a move.

    A card is "out" while it is in another hand. Lists of cards run from low to high.
    """

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.legal = view.legal_cards
        self.held = {suit: of_suit(view.hand, suit) for suit in Suit}
        self.out = {suit: self.unseen_in(suit) for suit in Suit}
        self.led = view.trick[0].card.suit if view.trick else None
        self.is_leading = self.led is None
        self.is_following = self.led is not None and bool(self.held[self.led])
        self.is_discarding = not self.is_leading and not self.is_following
        self.has_queen = QUEEN_OF_SPADES in view.hand
        spades = self.held[Suit.SPADES]
        self.low_spades = [card for card in spades if card < QUEEN_OF_SPADES]
        self.high_spades = [card for card in spades if card > QUEEN_OF_SPADES]
        # The legal cards that cannot take the trick.
        self.losers = [card for card in self.legal if not self.beats_table(card)]
        # Each seat's score with the points that it has taken in this round.
        self.totals = [a + b for a, b in zip(view.scores, view.points, strict=True)]
        self._ranks_out = {suit: [card.rank for card in self.out[suit]] for suit in Suit}
        # The tests ask for these over and over.
        self.is_like = cache(self._is_like)
        self.chance_of_discard = cache(self._chance_of_discard)
        self.chance_to_win = cache(self._chance_to_win)
        self.danger = cache(self._danger)

    def higher_out(self, card: Card) -> int:
        return len(self.out[card.suit]) - self.lower_out(card)

    def lower_out(self, card: Card) -> int:
        return bisect(self._ranks_out[card.suit], card.rank)

    def _is_like(self, card: Card, other: Card) -> bool:
        """Returns whether either card would do as well as the other."""
        return card.suit is other.suit and self.are_equivalent((card, other))

    def is_top(self, card: Card, among: list[Card] | None = None) -> bool:
        """Returns whether the card is as good as the highest of those, or of its suit in hand."""
        cards = self.held[card.suit] if among is None else among
        return card in cards and self.is_like(card, cards[-1])

    def alike(self, card: Card) -> tuple[Card, ...]:
        return tuple(each for each in self.held[card.suit] if self.is_like(card, each))

    def is_high(self, card: Card) -> bool:
        """Returns whether the card beats more than half of those that are out in its suit."""
        return self.lower_out(card) > self.higher_out(card)

    def is_special(self, card: Card) -> bool:
        """Returns whether the card is the queen or a prize, for which rank is not what matters."""
        return card == QUEEN_OF_SPADES or card in bonus_cards(self.view.rules)

    def is_bottom(self, card: Card) -> bool:
        return self.is_like(card, self.held[card.suit][0])

    def void_seats(self, suit: Suit) -> list[int]:
        """Returns the seats still to play that have failed to follow that suit."""
        return [seat for seat in self.yet_to_play if (seat, suit) in self.voids]

    @cached_property
    def queen_can_fall(self) -> bool:
        """Whether a seat that is still to play may hold the queen."""
        return any(QUEEN_OF_SPADES in self.possible_cards[seat] for seat in self.yet_to_play)

    @cached_property
    def is_first_clean_trick(self) -> bool:
        """Whether this is the first trick, and the rules keep points off it."""
        return not self.view.tricks and not self.view.rules.points_on_first_trick

    @cached_property
    def queen_can_be_discarded(self) -> bool:
        """Whether a seat that is still to play may hold the queen, and be unable to follow."""
        return self.led is not None and any(
            QUEEN_OF_SPADES in self.possible_cards[seat]
            and self._chance_of_none(seat, self.out[self.led]) > _UNLIKELY
            for seat in self.yet_to_play
        )

    @cached_property
    def enough_guards(self) -> int:
        """How many low spades should outlast the spades that the others can lead."""
        return round(len(self.out[Suit.SPADES]) / len(self.others)) + 1

    @cached_property
    def likely_winners(self) -> list[Card]:
        """The cards that would probably win tricks, if each suit were led from the top."""
        winners = []
        for suit, held in self.held.items():
            rounds = len(self.out[suit]) / len(self.others) + 1  # Then the others have no more.
            for played, card in enumerate(reversed(held)):
                if self.higher_out(card) <= (played + 1) // 2 or played >= rounds:
                    winners.append(card)
        return winners

    @cached_property
    def _shares(self) -> dict[int, dict[Card, float]]:
        """For each seat still to play, the rough chance that it holds each card."""
        possible = self.possible_cards
        holders = {card: sum(card in each for each in possible.values()) for card in self.unseen}
        return {
            seat: {card: 1 / holders[card] for card in self.unseen if card in possible[seat]}
            for seat in self.yet_to_play
        }

    def _chance_of_none(self, seat: int, cards: list[Card]) -> float:
        shares = self._shares[seat]
        return prod(1 - shares.get(card, 0) for card in cards)

    def _chance_of_discard(self, suit: Suit) -> float:
        """Returns the rough chance that a seat still to play cannot follow that suit."""
        if len(self.out[suit]) < len(self.yet_to_play):
            return 1.0
        return 1 - prod(1 - self._chance_of_none(seat, self.out[suit]) for seat in self.yet_to_play)

    def _chance_to_win(self, card: Card) -> float:
        """Returns the rough chance that the card takes the trick, if the others duck when able."""
        if not self.beats_table(card):
            return 0.0
        lower = self.out[card.suit][: self.lower_out(card)]
        higher = self.out[card.suit][len(lower) :]
        if higher and not lower and self.is_leading:
            return 0.0
        return prod(
            1 - self._chance_of_none(seat, lower) * (1 - self._chance_of_none(seat, higher))
            for seat in self.yet_to_play
        )

    def risk(self, card: Card) -> float:
        """Returns the rough chance that the card takes this trick, and points fall on it."""
        points_fall = 1.0 if card.penalty else self.chance_of_discard(card.suit)
        return self.chance_to_win(card) * points_fall

    def is_reckless(self, card: Card) -> bool:
        """Returns whether the card runs so much more risk than another that no plan excuses it."""
        return self.risk(card) > self._least_risk + _RECKLESS

    @cached_property
    def _least_risk(self) -> float:
        return min(map(self.risk, self.legal))

    def _danger(self, card: Card) -> float:
        """Returns, from 0 to 1, how likely the card is to be forced to win a later trick."""
        out = self.out[card.suit]
        if not out:
            return 0.0
        guards = [each for each in self.held[card.suit] if each < self.alike(card)[0]]
        # Each low card under it ducks one round of the suit, and the suit lasts only so many.
        cover = sum(1 - self.lower_out(guard) / len(out) for guard in guards)
        rounds = len(out) / len(self.others) + 1
        return self.lower_out(card) / len(out) * max(0.1, 1 - cover / rounds)

    @cached_property
    def exit_cards(self) -> list[Card]:
        """The cards that would almost surely lose the trick if they were led."""
        return [
            card
            for card in self.view.hand
            if not self.is_special(card)
            and self.higher_out(card)
            and self.lower_out(card) <= (self.higher_out(card) >= len(self.others))
        ]
