"""A puzzle's position, and the verdict on its answer."""

from copas.coach.hints import Forecast
from copas.coach.reasons import NO_SINGLE_CAUSE, TOO_CLOSE, HintReason
from copas.narration import answers, hints, reasons
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.view import View
from copas.table.puzzle import REPEAT_INTERVALS


def position(words: Words, view: View) -> Announcement:
    """All but the trick on the table, which comes with the turn."""
    return join_announcements(
        words.announce("puzzle", trick=len(view.tricks) + 1),
        *([answers.scores(words, view)] if any(view.scores) else []),
        *([answers.points(words, view, None)] if view.tricks else []),
        answers.dealt_hand(words, view),
    )


def why_right(words: Words, played: Card, card: Card, why: HintReason) -> Announcement:
    """`played` is the card of the real game."""
    return words.speech_and_braille(
        lambda w: w.say("puzzle-was", reason=_reason(w, card, played, why))
    )


def why_wrong(words: Words, forecast: Forecast, best: Card, why: HintReason) -> Announcement:
    def better(w: Words) -> str:
        reason = _reason(w, best, forecast.move[0], why)
        return w.say("slip-better", cards=w.the_card(best), reason=reason)

    return join_announcements(hints.forecast(words, forecast), words.speech_and_braille(better))


def next_due(words: Words, rights: int) -> Announcement:
    if rights == len(REPEAT_INTERVALS):
        return words.announce("puzzle-solved")
    return words.announce("puzzle-comes-back", count=REPEAT_INTERVALS[rights])


def _reason(words: Words, better: Card, worse: Card, why: HintReason) -> str:
    """The deeper search has shown that it is no close call."""
    instead = reasons.alternative_clause(words, (better,), (worse,))
    return reasons.reason(words, NO_SINGLE_CAUSE if why == TOO_CLOSE else why, instead)
