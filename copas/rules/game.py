"""Runs a whole game: it takes moves, checks them, and returns the events that they cause."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import SystemRandom

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.dealing import shuffled_deal, validate_deals
from copas.rules.errors import IllegalMove, Reason
from copas.rules.events import Event
from copas.rules.scoring import reaches_limit, winners_at_limit
from copas.rules.variant import CARDS_PASSED, Rules
from copas.rules.view import View, next_event


class Game:
    """A game of Hearts. docs/library.md describes its methods.

    Its state is one view for each seat, so what a seat sees cannot disagree with the game. No part
    of it is changed in place, so a shallow copy is an independent game.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        deals: Iterable[Iterable[Iterable[Card]]] | None = None,
    ) -> None:
        if seed is not None and type(seed) is not int:
            raise ValueError(f"seed must be a whole number, not {seed!r}")
        if not isinstance(rules, Rules | None):
            raise ValueError(f"rules must be a Rules, such as Rules(players=4), not {rules!r}")
        self._rules = rules or Rules()
        self._seed = SystemRandom().getrandbits(128) if seed is None else seed
        self._deals = validate_deals(self._rules, () if deals is None else deals)
        self._seats = range(self._rules.players)
        self._views = [View.before_deal(self._rules, seat) for seat in self._seats]
        self._limit_reached = False
        self._opening_events = self._start_round()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def opening_events(self) -> list[Event]:
        """The events of the first deal, which no move caused."""
        return list(self._opening_events)

    @property
    def turn(self) -> int | None:
        return self._shared.turn

    @property
    def scores(self) -> list[int]:
        return list(self._shared.scores)

    @property
    def over(self) -> bool:
        return self._shared.over

    @property
    def winners(self) -> list[int]:
        return list(self._shared.winners)

    def view(self, seat: int) -> View:
        if not self._is_seat(seat):
            raise ValueError(f"seat must be from 0 to {self._seats[-1]}, not {seat!r}")
        return self._views[seat]

    def hand(self, seat: int) -> list[Card]:
        return list(self.view(seat).hand)

    def legal_cards(self, seat: int) -> list[Card]:
        return list(self.view(seat).legal_cards)

    def pass_cards(self, seat: int, cards: Iterable[Card]) -> list[Event]:
        if not isinstance(cards, Iterable):
            raise ValueError(f"cards must be a list of three Cards, not {cards!r}")
        view, chosen = self._mover(seat), list(cards)
        if not view.yet_to_pass:
            raise IllegalMove(Reason.NOT_PASSING)
        if not view.must_pass:
            raise IllegalMove(Reason.ALREADY_PASSED)
        if any(card not in view.hand for card in chosen):
            raise IllegalMove(Reason.NOT_IN_HAND)
        if not len(chosen) == len(set(chosen)) == CARDS_PASSED:
            raise IllegalMove(Reason.PASS_THREE_CARDS)

        gave = tuple(sorted(chosen))
        happened = self._apply(events.CardsPassed(seat, gave), events.PassChosen(seat))
        if not self._shared.yet_to_pass:
            for receiver in self._seats:
                giver = self._views[(receiver - view.pass_offset) % self._rules.players]
                happened += self._apply(events.CardsReceived(receiver, giver.gave))
            happened += self._open_play()
        return happened

    def play(self, seat: int, card: Card) -> list[Event]:
        view = self._mover(seat)
        if view.yet_to_pass:
            raise IllegalMove(Reason.STILL_PASSING)
        if view.turn != seat:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        if card not in view.hand:
            raise IllegalMove(Reason.NOT_IN_HAND)
        if reason := view.forbidden_cards().get(card):
            raise IllegalMove(reason)

        happened = self._apply(events.CardPlayed(seat, card))
        while event := next_event(self._shared, happened[-1]):
            happened += self._apply(event)
        if isinstance(happened[-1], events.RoundScored):
            happened += self._finish_round()
        return happened

    @property
    def _shared(self) -> View:
        """Any seat's view, read only for what all seats know."""
        return self._views[0]

    def _is_seat(self, seat: int) -> bool:
        return hasattr(seat, "__index__") and seat in self._seats

    def _mover(self, seat: int) -> View:
        """Returns the view of a seat that wants to move, or refuses the move."""
        if not self._is_seat(seat):
            raise IllegalMove(Reason.NO_SUCH_SEAT)
        if self.over:
            raise IllegalMove(Reason.GAME_OVER)
        return self._views[seat]

    def _apply(self, *happened: Event) -> list[Event]:
        for event in happened:
            self._views = [view.after(event) for view in self._views]
        return list(happened)

    def _start_round(self) -> list[Event]:
        number = self._shared.round_number + 1
        if number <= len(self._deals):
            deal = self._deals[number - 1]
        else:
            deal = shuffled_deal(self._rules, self._seed, number)
        happened = self._apply(events.RoundStarted(number, self._rules.pass_offset(number)))
        for seat, hand in enumerate(deal):
            happened += self._apply(events.HandDealt(seat, hand))
        return happened if self._shared.yet_to_pass else happened + self._open_play()

    def _open_play(self) -> list[Event]:
        opener = next(view.seat for view in self._views if self._rules.opening_card in view.hand)
        return self._apply(events.TurnStarted(opener))

    def _finish_round(self) -> list[Event]:
        scores = self._shared.scores
        # A play-off can pull every score back under the limit; it still decides the game.
        self._limit_reached |= reaches_limit(self._rules, scores)
        self._limit_reached |= self._shared.round_number == self._rules.rounds
        if self._limit_reached and (winners := winners_at_limit(self._rules, scores)):
            return self._apply(events.GameOver(winners))
        return self._start_round()


def game_at(view: View, hands: Sequence[Iterable[Card]], seed: int = 0) -> Game:
    """Returns the game as it stood at that view, given every seat's hand.

    Either nobody has passed yet, or the pass is over and the other seats know nothing of it. The
    seed deals the later rounds.
    """
    game = Game(view.rules, seed)
    public = view if view.must_pass else replace(view, pass_offset=0, gave=(), got=())
    game._views = [
        view if seat == view.seat else replace(public, seat=seat, hand=tuple(sorted(hand)))
        for seat, hand in enumerate(hands)
    ]
    return game
