"""Words hints, and forecasts of a move ("what if"). Each has a short form, and details."""

from collections.abc import Iterator, Sequence

from copas.coach.hints import Forecast, ForecastDetails, Hint, HintDetails
from copas.coach.plans import PlanChange
from copas.coach.reasons import TOO_CLOSE
from copas.narration import reasons
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.cards import Card


def hint(words: Words, found: Hint, changes: Sequence[PlanChange] = ()) -> Announcement:
    is_pass = len(found.move) > 1

    def compose(w: Words) -> str:
        cards = w.cards(w.ordered(found.move))
        if found.equal:
            cards = w.say("hint-either", card=cards, other=w.card(*found.equal))
        why = reasons.reason(
            w, found.reason, reasons.alternative_clause(w, found.move, found.rival)
        )
        why = join_sentences(why, reasons.plans(w, changes))
        return capitalise(w.say("hint-pass" if is_pass else "hint-card", cards=cards, reason=why))

    return words.speech_and_braille(compose, Cue.MARK if is_pass else None)


def details(words: Words, found: HintDetails) -> Announcement:
    def compose(w: Words) -> str:
        catchers = (reasons.queen_catcher(w, each) for each in found.reasons.values())
        why = _reasons_for_pass(w, found) if len(found.move) > 1 else catchers
        return join_sentences(
            *map(capitalise, why), *(_forecast(w, each) for each in found.forecasts)
        )

    return words.speech_and_braille(compose)


def _reasons_for_pass(words: Words, found: HintDetails) -> Iterator[str]:
    """Yields the reason for passing each card, and then names those that hardly matter."""
    spare: set[Card] = set()
    for rival, why in found.reasons.items():
        kept, given = set(found.move) - set(rival), set(rival) - set(found.move)
        if why == TOO_CLOSE:
            spare |= kept
        else:
            swap = words.say("instead-swap", given=words.the_cards(given))
            reason = reasons.reason(words, why, swap)
            yield words.say("hint-card", cards=words.cards(kept), reason=reason)
    if spare:
        yield words.say("pass-spare", cards=words.cards(words.ordered(spare)))


def forecast(words: Words, found: Forecast) -> Announcement:
    return words.speech_and_braille(lambda w: _forecast(w, found))


def forecast_details(words: Words, found: ForecastDetails) -> Announcement:
    (move, outlook), best, why = found

    def compose(w: Words) -> str:
        rest = reasons.rest_of_outlook(w, outlook) if outlook else ""
        if not why:
            return join_sentences(rest, w.say("what-if-best"))
        reason = reasons.reason(w, why, reasons.alternative_clause(w, best, move))
        return join_sentences(rest, w.say("what-if-better", cards=w.the_cards(best), reason=reason))

    return words.speech_and_braille(compose)


def _forecast(words: Words, found: Forecast) -> str:
    if not found.outlook:
        return words.say("what-if-unknown")
    message = "what-if-pass" if len(found.move) > 1 else "what-if-card"
    outlook = reasons.outlook(words, found.outlook)
    return capitalise(words.say(message, cards=words.the_cards(found.move), outlook=outlook))
