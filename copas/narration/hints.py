"""Hints, and what would happen with a move: a sentence first, and then more."""

from collections.abc import Iterator, Sequence

from copas.coach.hints import Details, Forecast, Hint, Verdict
from copas.coach.plans import Change
from copas.coach.reasons import CLOSE
from copas.narration import reasons
from copas.narration.announcement import Announcement, capitalised, sentences
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.cards import Card


def hint(words: Words, found: Hint, changes: Sequence[Change] = ()) -> Announcement:
    is_pass = len(found.move) > 1

    def compose(w: Words) -> str:
        cards = w.cards(w.ordered(found.move))
        if found.equal:
            cards = w.say("hint-either", card=cards, other=w.card(*found.equal))
        why = reasons.reason(w, found.reason, reasons.instead(w, found.move, found.rival))
        why = sentences(why, reasons.plans(w, changes))
        return capitalised(w.say("hint-pass" if is_pass else "hint-card", cards=cards, reason=why))

    return words.both(compose, Cue.MARK if is_pass else None)


def details(words: Words, found: Details) -> Announcement:
    def compose(w: Words) -> str:
        catchers = (reasons.catcher(w, each) for each in found.reasons.values())
        why = _each_passed(w, found) if len(found.move) > 1 else catchers
        return sentences(*map(capitalised, why), *(_forecast(w, each) for each in found.forecasts))

    return words.both(compose)


def _each_passed(words: Words, found: Details) -> Iterator[str]:
    spare: set[Card] = set()
    for rival, why in found.reasons.items():
        kept, given = set(found.move) - set(rival), set(rival) - set(found.move)
        if why == CLOSE:
            spare |= kept
        else:
            swap = words.say("instead-swap", given=words.the_cards(given))
            reason = reasons.reason(words, why, swap)
            yield words.say("hint-card", cards=words.cards(kept), reason=reason)
    if spare:
        yield words.say("pass-spare", cards=words.cards(words.ordered(spare)))


def forecast(words: Words, found: Forecast) -> Announcement:
    return words.both(lambda w: _forecast(w, found))


def verdict(words: Words, found: Verdict) -> Announcement:
    (move, outlook), best, why = found

    def compose(w: Words) -> str:
        rest = reasons.rest_of_outlook(w, outlook) if outlook else ""
        if not why:
            return sentences(rest, w.say("what-if-best"))
        reason = reasons.reason(w, why, reasons.instead(w, best, move))
        return sentences(rest, w.say("what-if-better", cards=w.the_cards(best), reason=reason))

    return words.both(compose)


def _forecast(words: Words, found: Forecast) -> str:
    if not found.outlook:
        return words.say("what-if-unknown")
    message = "what-if-pass" if len(found.move) > 1 else "what-if-card"
    outlook = reasons.outlook(words, found.outlook)
    return capitalised(words.say(message, cards=words.the_cards(found.move), outlook=outlook))
