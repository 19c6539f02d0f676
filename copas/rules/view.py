"""Defines what one seat may know, and which event must follow a played card."""

from dataclasses import dataclass, replace

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.errors import Reason
from copas.rules.legality import TrickState, forbidden_cards
from copas.rules.scoring import cards_taken, points_in, score_round, score_trick
from copas.rules.tricks import Play, Trick, breaks_hearts, winning_play
from copas.rules.variant import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """An immutable snapshot of what one seat may know. docs/library.md describes its fields.

    A view is a fold over events: start from `before_deal`, and call `after` with each event. It
    never holds another seat's cards, so it is safe to give to a bot.
    """

    rules: Rules
    seat: int
    scores: tuple[int, ...]
    round_number: int = 0
    pass_offset: int = 0
    hand: tuple[Card, ...] = ()
    gave: tuple[Card, ...] = ()
    got: tuple[Card, ...] = ()
    yet_to_pass: tuple[int, ...] = ()
    turn: int | None = None
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    last_trick: Trick | None = None
    hearts_broken: bool = False
    winners: tuple[int, ...] = ()

    @classmethod
    def before_deal(cls, rules: Rules, seat: int) -> "View":
        return cls(rules=rules, seat=seat, scores=(0,) * rules.players)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def must_pass(self) -> bool:
        return self.seat in self.yet_to_pass and bool(self.hand)

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played in this round, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def unseen(self) -> list[Card]:
        """The cards in the other hands."""
        seen = {*self.hand, *(play.card for play in self.plays)}
        return [card for card in self.rules.cards if card not in seen]

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken in this round, the jack included."""
        return tuple(points_in(self.rules, cards) for cards in cards_taken(self.rules, self.tricks))

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that this seat may play now. There are none unless it is its turn."""
        if self.turn != self.seat:
            return ()
        forbidden = self.forbidden_cards()
        return tuple(card for card in self.hand if card not in forbidden)

    def forbidden_cards(self) -> dict[Card, Reason]:
        """Returns the cards of the hand that may not join the trick, each with the reason."""
        led = self.trick[0].card.suit if self.trick else None
        state = TrickState(led, not self.tricks, self.hearts_broken)
        return forbidden_cards(self.rules, state, self.hand)

    def after(self, event: events.Event) -> "View":
        """Returns this view one event later. An event that the seat may not see changes nothing."""
        if not event.visible_to(self.seat):
            return self
        match event:
            case events.TurnStarted(seat):
                return replace(self, turn=seat)
            case events.CardPlayed(seat, card):
                hand = self._hand_without(card) if seat == self.seat else self.hand
                return replace(self, hand=hand, trick=(*self.trick, Play(seat, card)), turn=None)
            case events.TrickTaken(trick):
                return replace(self, trick=(), tricks=(*self.tricks, trick), last_trick=trick)
            case events.HeartsBroken():
                return replace(self, hearts_broken=True)
            case events.RoundStarted(number, pass_offset):
                return View(
                    rules=self.rules,
                    seat=self.seat,
                    scores=self.scores,
                    round_number=number,
                    pass_offset=pass_offset,
                    yet_to_pass=tuple(range(self.rules.players)) if pass_offset else (),
                    last_trick=self.last_trick,
                )
            case events.HandDealt(cards=cards):
                return replace(self, hand=cards)
            case events.CardsPassed(cards=cards):
                return replace(self, hand=self._hand_without(*cards), gave=cards)._after_pass_by(
                    self.seat
                )
            case events.PassChosen(seat):
                return self._after_pass_by(seat)
            case events.CardsReceived(cards=cards):
                return replace(self, hand=tuple(sorted(self.hand + cards)), got=cards)
            case events.RoundScored(scores=scores):
                return replace(self, scores=scores)
            case events.GameOver(winners):
                return replace(self, winners=winners)
        raise TypeError(f"a view does not know {event!r}")

    def _hand_without(self, *cards: Card) -> tuple[Card, ...]:
        return tuple(card for card in self.hand if card not in cards)

    def _after_pass_by(self, seat: int) -> "View":
        return replace(self, yet_to_pass=tuple(s for s in self.yet_to_pass if s != seat))


def spectator_seat(rules: Rules) -> int:
    """Returns a spectator's seat number: one past the last, so no private event is ever for it."""
    return rules.players


def is_spectator(view: View) -> bool:
    return view.seat == spectator_seat(view.rules)


def next_event(view: View, last: events.Event | None) -> events.Event | None:
    """Returns the event that must follow `last`, given the view after `last`.

    A played card starts a chain of events, which ends with the next turn or with the round's score.
    At the end of the chain, and for any other event, this returns None.
    """
    rules = view.rules
    match last:
        case events.CardPlayed(_, card) if breaks_hearts(rules, card) and not view.hearts_broken:
            return events.HeartsBroken()
        case events.CardPlayed() | events.HeartsBroken() if len(view.trick) < rules.players:
            return events.TurnStarted((view.trick[-1].seat + 1) % rules.players)
        case events.CardPlayed() | events.HeartsBroken():
            return score_trick(rules, view.trick)
        case events.TrickTaken(trick) if len(view.tricks) < rules.hand_size:
            return events.TurnStarted(trick.winner)
        case events.TrickTaken():
            return score_round(rules, view.tricks, view.scores)
    return None


def next_to_play(view: View) -> int | None:
    """Returns the seat that is to play next, even before its `TurnStarted` has been applied."""
    if len(view.plays) == len(view.rules.cards):
        return None
    if len(view.trick) == view.rules.players:
        return winning_play(view.trick).seat
    if view.trick:
        return (view.trick[-1].seat + 1) % view.rules.players
    return view.tricks[-1].winner if view.tricks else view.turn
