"""A puzzle's position, and the verdict on its answer."""

from copas.coach.hints import Forecast
from copas.coach.reasons import CLOSE, EDGE, Reason
from copas.narration import answers, hints, reasons
from copas.narration.announcement import Announcement, joined
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.view import View
from copas.table.puzzle import REPEAT_INTERVALS


def position(words: Words, view: View) -> Announcement:
    """All but the trick on the table, which comes with the turn."""
    return joined(
        words.announce("puzzle", trick=len(view.tricks) + 1),
        *([answers.scores(words, view)] if any(view.scores) else []),
        *([answers.points(words, view, None)] if view.tricks else []),
        answers.dealt(words, view),
    )


def why_right(words: Words, played: Card, card: Card, why: Reason) -> Announcement:
    """`played` is the card of the real game."""
    return words.both(lambda w: w.say("puzzle-was", reason=_reason(w, card, played, why)))


def why_wrong(words: Words, forecast: Forecast, best: Card, why: Reason) -> Announcement:
    def better(w: Words) -> str:
        reason = _reason(w, best, forecast.move[0], why)
        return w.say("slip-better", cards=w.the_card(best), reason=reason)

    return joined(hints.forecast(words, forecast), words.both(better))


def comes_back(words: Words, rights: int) -> Announcement:
    if rights == len(REPEAT_INTERVALS):
        return words.announce("puzzle-solved")
    return words.announce("puzzle-comes-back", count=REPEAT_INTERVALS[rights])


def _reason(words: Words, better: Card, worse: Card, why: Reason) -> str:
    """The deeper search has shown that it is no close call."""
    instead = reasons.instead(words, (better,), (worse,))
    return reasons.reason(words, EDGE if why == CLOSE else why, instead)
