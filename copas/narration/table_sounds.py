"""Chooses each event's sound and its position. Each function gets the view after the event."""

from copas.narration.cues import MIDDLE, Cue, SoundPosition, SoundRoute, deal_route, seat_position
from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import has_scoring_card, jack_bonus, leaders, scores_before
from copas.rules.view import View, is_spectator

# Maps the least points of a trick to its cues: if the listener took it, and if another seat did.
_TRICK_CUES = {
    QUEEN_OF_SPADES.penalty: (Cue.TRICK_HEAVY_YOURS, Cue.TRICK_HEAVY_OTHER),
    2: (Cue.TRICK_SOME_YOURS, Cue.TRICK_SOME_OTHER),
    0: (Cue.TRICK_POINTS_YOURS, Cue.TRICK_POINTS_OTHER),
}


def sound_of(event: events.Event, view: View) -> tuple[Cue | None, SoundRoute]:
    match event:
        case events.RoundStarted():
            return Cue.SHUFFLE, deal_route(view.rules.players)
        case events.CardsPassed():
            return Cue.PASS, _route(view, view.seat, view.seat + view.pass_offset)
        case events.CardsReceived():
            return Cue.CARDS_RECEIVED, _route(view, view.seat - view.pass_offset, view.seat)
        case events.TurnStarted():
            return Cue.YOUR_TURN, ()
        case events.CardPlayed(seat, card):
            return _card_cue(view, card), _route(view, seat)
        case events.HeartsBroken():
            return Cue.HEARTS_BROKEN, ()
        case events.TrickTaken(trick):
            return _trick_cue(view, event), sweep(*_route(view, trick.winner))
        case events.RoundScored(shooter=shooter):
            return _round_cue(view, event), () if shooter is None else _route(view, shooter)
    return Cue.WIN if view.seat in view.winners or is_spectator(view) else Cue.LOSE, ()


def sweep(to: SoundPosition) -> SoundRoute:
    """Moves a trick's sound from the middle to the taker's seat, where most of it is heard."""
    return MIDDLE, to, to, to


def _route(view: View, *seats: int) -> SoundRoute:
    players = view.rules.players
    return tuple(seat_position((seat - view.seat) % players, players) for seat in seats)


def _card_cue(view: View, card: Card) -> Cue:
    if card == QUEEN_OF_SPADES:
        return Cue.QUEEN
    if jack_bonus(view.rules, [card]):
        return Cue.JACK
    if card.suit is Suit.HEARTS:
        return Cue.CARD_HEART
    return Cue.CARD if card.suit is view.trick[0].card.suit else Cue.CARD_DISCARD


def _trick_cue(view: View, event: events.TrickTaken) -> Cue:
    if event.points < 0:
        yours, other = Cue.TRICK_JACK_YOURS, Cue.TRICK_JACK_OTHER
    elif has_scoring_card(view.rules, event.trick.cards):
        yours, other = next(cues for least, cues in _TRICK_CUES.items() if event.points >= least)
    else:
        return Cue.TRICK_CLEAN
    return yours if event.trick.winner == view.seat else other


def _round_cue(view: View, event: events.RoundScored) -> Cue | None:
    if event.shooter == view.seat:
        return Cue.SUN if event.sun else Cue.MOON
    if event.shooter is not None:
        return Cue.SUN_OTHER if event.sun else Cue.MOON_OTHER
    led, leads = (view.seat in leaders(each) for each in (scores_before(event), event.scores))
    return None if led == leads else Cue.LEAD_TAKEN if leads else Cue.LEAD_LOST
