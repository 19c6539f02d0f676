"""Words a puzzle's position, and the verdict on the player's answer."""

from copas.coach.hints import Forecast
from copas.coach.reasons import NO_SINGLE_CAUSE, TOO_CLOSE, HintReason
from copas.narration import answers, hints, reasons
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.view import View
from copas.table.puzzle import REPEAT_INTERVALS


def position(words: Words, view: View) -> Announcement:
    """Tells the scores, the points and the hand. The trick is told with the prompt to play."""
    return join_announcements(
        words.announce("puzzle", trick=len(view.tricks) + 1),
        *([answers.scores(words, view)] if any(view.scores) else []),
        *([answers.points(words, view, None)] if view.tricks else []),
        answers.dealt_hand(words, view),
    )


def why_right(words: Words, played: Card, card: Card, why: HintReason) -> Announcement:
    """Explains why `card`, the answer, is better than `played`, the card of the real game."""
    return words.speech_and_braille(
        lambda w: w.say("puzzle-was", reason=_reason(w, card, played, why))
    )


def why_wrong(words: Words, forecast: Forecast, best: Card, why: HintReason) -> Announcement:
    def better(w: Words) -> str:
        reason = _reason(w, best, forecast.move[0], why)
        return w.say("slip-better", cards=w.the_card(best), reason=reason)

    return join_announcements(hints.forecast(words, forecast), words.speech_and_braille(better))


def next_due(words: Words, right_in_a_row: int) -> Announcement:
    """Tells when the puzzle comes back, or that it is solved for good."""
    if right_in_a_row == len(REPEAT_INTERVALS):
        return words.announce("puzzle-solved")
    return words.announce("puzzle-comes-back", count=REPEAT_INTERVALS[right_in_a_row])


def _reason(words: Words, better: Card, worse: Card, why: HintReason) -> str:
    """Words the reason, but never as a close call: the deeper search has ruled that out."""
    instead = reasons.alternative_clause(words, (better,), (worse,))
    return reasons.reason(words, NO_SINGLE_CAUSE if why == TOO_CLOSE else why, instead)
