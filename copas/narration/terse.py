"""Words each event in the fewest words, for terse verbosity.

The order of play tells whose a card is, a card of the suit led needs no suit, and a sound cue tells
the rest.
"""

from copas.narration import game_events, results
from copas.narration.announcement import capitalise, join_sentences
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.scoring import has_scoring_card
from copas.rules.tricks import Play
from copas.rules.view import View, is_spectator


def terse_text(
    words: Words, event: events.Event, view: View, cursor: Card | None, *, is_cued: bool
) -> str | None:
    """Returns the terse speech for an event, or None if the brief wording serves.

    An empty string means that the cue says it all. `is_cued` is false when the cue will not be
    heard, and then the words must carry everything.
    """
    match event:
        case events.RoundStarted() if not is_spectator(view):
            offer = words.say("terse-turn", card=capitalise(words.card(cursor))) if cursor else ""
            opening, hand = (
                game_events.game_opening(words, view),
                words.hand(view.hand).replace(",", ""),
            )
            return join_sentences(opening, game_events.pass_instruction(words, view), hand, offer)
        case events.CardsPassed() | events.HeartsBroken() if is_cued:
            return ""
        case events.CardsReceived(cards=cards) if is_cued:
            return capitalise(words.say("terse-card", card=words.cards(cards)))
        case events.TurnStarted() if cursor:
            return _turn(words, view, cursor, is_cued=is_cued)
        case events.CardPlayed(seat, card) if seat == view.seat:
            return "" if is_cued else rank_only(words, card)
        case events.CardPlayed(seat, card):
            return _card(words, view, Play(seat, card))
        case events.TrickTaken(trick):
            # The cue's position tells who took the trick, but not to a spectator, who has no seat.
            if is_cued and not (has_scoring_card(view.rules, trick.cards) or is_spectator(view)):
                return ""
            taken = game_events.trick_result(words, view, "terse-trick", trick)
            return join_sentences(taken, game_events.skip_offer(words, view))
        case events.RoundScored():
            return results.terse_round_result(words, view, event)
    return None


def rank_only(words: Words, card: Card) -> str:
    return capitalise(words.say("terse-card", card=words.rank(card)))


def _turn(words: Words, view: View, cursor: Card, *, is_cued: bool) -> str:
    follows = bool(view.trick) and cursor.suit is view.trick[0].card.suit
    card = (
        words.rank(cursor)
        if follows and not game_events.is_special(view, cursor)
        else words.card(cursor)
    )
    if len(view.legal_cards) == 1:
        card = words.say("terse-only", card=card)
    return words.say("terse-turn" if is_cued else "terse-turn-uncued", card=capitalise(card))


def _card(words: Words, view: View, play: Play) -> str:
    is_opening = len(view.trick) == 1 and not view.tricks
    if is_opening or game_events.is_special(view, play.card):
        return words.play(play)
    if game_events.needs_suit(view, play.card):
        return capitalise(words.say("terse-card", card=words.card(play.card)))
    return rank_only(words, play.card)
