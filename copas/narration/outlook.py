"""Words what may happen in a round, and its odds."""

from copas.coach.odds import ALWAYS, HARDLY_EVER, NEARLY_ALWAYS, NEVER, nearest_odds
from copas.coach.outlook import QUEEN, THEIR_QUEEN, TRICK, Outcome, Outlook
from copas.narration.announcement import capitalise, join_sentences
from copas.narration.words import Words

_IN_WORDS = {NEVER: "never", HARDLY_EVER: "hardly-ever", NEARLY_ALWAYS: "mostly", ALWAYS: "always"}
_MIN_CHANCE_OF_MAIN, _MIN_CHANCE_TO_TELL = 0.15, 0.075


def main_outlook(words: Words, found: Outlook) -> str:
    """Words the main outcome and the expected points, to follow the name of the move."""
    first = outcomes_to_tell(found)[0]
    outcome = outcome_with_odds(words, first, found.chances[first])
    if found.points is None:
        return words.say("outlook-more", outcome=outcome)
    points = round(found.points)
    return words.say("outlook", outcome=outcome, points=words.points(points), number=points)


def rest_of_outlook(words: Words, found: Outlook) -> str:
    """Words the outcomes that `main_outlook` left out."""
    rest = (outcome_with_odds(words, e, found.chances[e]) for e in outcomes_to_tell(found)[1:])
    return join_sentences(*(capitalise(words.say("outlook-more", outcome=each)) for each in rest))


def outcome_with_odds(words: Words, outcome: Outcome, chance: float) -> str:
    if outcome in (TRICK, QUEEN) and nearest_odds(chance) in (NEVER, HARDLY_EVER):
        return words.say(f"outcome-no-{outcome.name}", odds=spoken_odds(words, 1 - chance))
    return outcome_clause(words, outcome, spoken_odds(words, chance))


def outcome_clause(words: Words, outcome: Outcome, how_often: str) -> str:
    name = "" if outcome.seat is None else words.name(outcome.seat)
    return words.say(f"outcome-{outcome.name}", name=name, odds=how_often)


def spoken_odds(words: Words, chance: float, message: str = "odds") -> str:
    count, total = pair = nearest_odds(chance)
    if pair in _IN_WORDS:
        return words.say(f"odds-{_IN_WORDS[pair]}")
    return words.say(message, count=count, total=total)


def rarity(chance: float) -> str:
    """Returns the key that messages select on for a chance, such as "never" or "sometimes"."""
    return _IN_WORDS.get(nearest_odds(chance), "sometimes")


def outcomes_to_tell(found: Outlook) -> list[Outcome]:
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
