"""The fewest words for an event. The order of play tells whose a card is, and a cue the rest."""

from copas.narration import handling, news
from copas.narration.announcement import capitalised, sentences
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.tricks import Play
from copas.rules.view import View


def clipped(
    words: Words, event: events.Event, view: View, cursor: Card | None, *, is_cued: bool
) -> str | None:
    """None where the brief words stay. Without `is_cued`, nothing is left to the event's sound."""
    match event:
        case events.TurnStarted() if cursor:
            card = capitalised(handling.offered_card(words, view, cursor))
            turn = words.say("terse-turn" if is_cued else "terse-turn-uncued", card=card)
            return sentences(news.void_in_led_suit(words, view), turn)
        case events.CardPlayed(seat, card):
            return "" if seat == view.seat and is_cued else _card(words, view, Play(seat, card))
        case events.CardsPassed() if is_cued:
            return ""
        case events.TrickTaken(trick):
            taken = news.trick_result(words, view, "terse-trick", trick)
            return sentences(taken, news.skip_offer(words, view))
    return None


def _card(words: Words, view: View, play: Play) -> str:
    is_lead = len(view.trick) == 1
    if is_lead and (view.tricks or play.seat == view.seat):  # The leader has just been named.
        return capitalised(words.say("terse-card", card=words.card(play.card)))
    return words.play(play) if news.needs_suit(view, play.card) else rank_alone(words, play.card)


def rank_alone(words: Words, card: Card) -> str:
    return capitalised(words.say("terse-card", card=words.rank(card)))
