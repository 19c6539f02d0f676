"""Words the coach's reasons, outlooks and plans."""

from collections.abc import Iterable

from copas.coach.hints import Move
from copas.coach.odds import ALWAYS, HARDLY_EVER, NEARLY_ALWAYS, NEVER, nearest_odds
from copas.coach.outlook import QUEEN, THEIR_QUEEN, TRICK, Outcome, Outlook
from copas.coach.plans import PlanChange
from copas.coach.reasons import HintReason
from copas.narration.announcement import capitalise, join_sentences
from copas.narration.card_names import rank_id
from copas.narration.words import Words

_IN_WORDS = {NEVER: "never", HARDLY_EVER: "hardly-ever", NEARLY_ALWAYS: "mostly", ALWAYS: "always"}
_MIN_CHANCE_OF_MAIN, _MIN_CHANCE_TO_TELL = 0.15, 0.075


def alternative_clause(words: Words, better: Move, worse: Move) -> str:
    """Words the worse move as a condition, such as "if you play the 3 of hearts"."""
    if len(worse) <= 1:
        return words.say("instead-card", card=words.the_cards(worse)) if worse else ""
    kept, given = set(better) - set(worse), set(worse) - set(better)
    if len(kept) > 1:
        return words.say("instead-own-pass")
    return words.say("instead-pass", kept=words.the_cards(kept), given=words.the_cards(given))


def reason(words: Words, why: HintReason, alternative: str) -> str:
    """Words the reason, to follow the better move. `alternative` is an `alternative_clause`."""
    if why.name in ("hearts", "points"):
        more = why.worse - why.better
        count = 0 if more < 0.75 else round(more)
        return words.say(f"advantage-{why.name}", instead=alternative, count=count)
    if why.better == why.worse:
        return words.say(f"reason-{why.name}", instead=alternative)
    low, high = sorted((why.better, why.worse))
    return words.say(
        "advantage-gain" if why.better > why.worse else "advantage-risk",
        instead=alternative,
        outcome=_outcome(words, Outcome(why.name, why.seat), high),
        rarity=_IN_WORDS.get(nearest_odds(low), "sometimes"),
        odds=_odds(words, low, "odds-again"),
    )


def queen_catcher(words: Words, why: HintReason) -> str:
    """Names the card that would win the queen, or returns "" if no one card does."""
    card = why.catcher
    return words.say("queen-catcher", card=words.the_card(card), rank=rank_id(card)) if card else ""


def outlook(words: Words, found: Outlook) -> str:
    """Words the main outcome and the expected points, to follow the name of the move."""
    first, points = _outcomes_to_tell(found)[0], round(found.points)
    outcome = _outcome(words, first, found.chances[first])
    return words.say("outlook", outcome=outcome, points=words.points(points), number=points)


def rest_of_outlook(words: Words, found: Outlook) -> str:
    """Words the outcomes that `outlook` left out."""
    outcomes = (_outcome(words, each, found.chances[each]) for each in _outcomes_to_tell(found)[1:])
    return join_sentences(
        *(capitalise(words.say("outlook-more", outcome=each)) for each in outcomes)
    )


def plans(words: Words, changes: Iterable[PlanChange]) -> str:
    return join_sentences(
        *(
            words.say(f"plan-{plan.name}-{how}", name=_name(words, plan.seat))
            for plan, how in changes
        )
    )


def _outcomes_to_tell(found: Outlook) -> list[Outcome]:
    """Returns the outcomes that are likely enough to tell, with the main one first.

    The list is never empty. It always has who takes the trick or, for a pass, who takes the queen.
    """
    chances = found.chances
    usual = TRICK if TRICK in chances else QUEEN
    outcomes = [
        each
        for each in chances
        if each.name != THEIR_QUEEN and chances[each] >= _MIN_CHANCE_TO_TELL
    ]
    return sorted(
        dict.fromkeys([*outcomes, usual]),
        key=lambda e: e != usual and chances[e] < _MIN_CHANCE_OF_MAIN,
    )


def _outcome(words: Words, outcome: Outcome, chance: float) -> str:
    if outcome in (TRICK, QUEEN) and nearest_odds(chance) in (NEVER, HARDLY_EVER):
        return words.say(f"outcome-no-{outcome.name}", odds=_odds(words, 1 - chance))
    name = _name(words, outcome.seat)
    return words.say(f"outcome-{outcome.name}", name=name, odds=_odds(words, chance))


def _odds(words: Words, chance: float, message: str = "odds") -> str:
    count, total = pair = nearest_odds(chance)
    if pair in _IN_WORDS:
        return words.say(f"odds-{_IN_WORDS[pair]}")
    return words.say(message, count=count, total=total)


def _name(words: Words, seat: int | None) -> str:
    return "" if seat is None else words.name(seat)
