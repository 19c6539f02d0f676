"""Words why one move is better than another: by an idea, by a plain fact, and by the odds."""

from copas.coach.advantage import Advantage
from copas.coach.outlook import HEARTS, LOSS, QUEEN, WIN
from copas.narration import outlook
from copas.narration.announcement import capitalise, join_sentences
from copas.narration.ideas import idea_sentence
from copas.narration.words import Words
from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.scoring import MOON_POINTS


def why(words: Words, found: Advantage) -> str:
    """Words the idea as a sentence, or else a fact about the worse move."""
    return capitalise(why_clause(words, found))


def why_clause(words: Words, found: Advantage) -> str:
    """Words the same as `why`, to follow the name of the better move."""
    return idea_sentence(words, found.idea) if found.idea else fact(words, found)


def fact(words: Words, found: Advantage) -> str:
    """Words what goes wrong after the worse move, with no odds."""
    instead, difference = _instead(words, found), found.difference
    if not difference:
        return words.say("advantage-cost", instead=instead, count=_rounded_cost(found))
    more = difference.worse - difference.better
    if not difference.is_chance:
        count = 0 if more < 0.75 and difference.outcome == HEARTS else max(1, round(more))
        return words.say(f"advantage-{difference.outcome.name}", instead=instead, count=count)
    how_often = words.say("odds-more" if more > 0 else "odds-less")
    outcome = outlook.outcome_clause(words, difference.outcome, how_often)
    return words.say("advantage-fact", instead=instead, outcome=outcome)


def short_fact(words: Words, found: Advantage) -> str:
    """Words only the cost, for when `fact` is too long."""
    if len(found.worse) == 1:
        return fact(words, found._replace(difference=None))
    kept = words.the_cards(set(found.better) - set(found.worse))
    return words.say("advantage-keeping", card=kept, count=_rounded_cost(found))


def odds(words: Words, found: Advantage) -> str:
    """Words the figures of the difference between the moves, and what the choice is worth."""
    difference = found.difference
    if not difference or not difference.is_chance:
        return capitalise(fact(words, found))
    low, high = sorted((difference.better, difference.worse))
    outcome = outlook.outcome_with_odds(words, difference.outcome, high)
    if difference.outcome == QUEEN and _names_only_that_queen(found):
        outcome = words.say("outcome-queen-again", odds=outlook.spoken_odds(words, high))
    figures = words.say(
        "advantage-gain" if difference.better > difference.worse else "advantage-risk",
        instead=_instead(words, found),
        outcome=outcome,
        rarity=outlook.rarity(low),
        odds=outlook.spoken_odds(words, low, "odds-again"),
    )
    worth = words.say("advantage-worth", count=_rounded_cost(found))
    return join_sentences(capitalise(figures), "" if difference.outcome in (WIN, LOSS) else worth)


def _instead(words: Words, found: Advantage) -> str:
    """Words the worse move as a condition, such as "if you play the 3 of hearts"."""
    if len(found.worse) == 1:
        return words.say("instead-card", card=words.the_cards(found.worse))
    kept, given = set(found.better) - set(found.worse), set(found.worse) - set(found.better)
    if len(kept) > 1:
        return words.say("instead-own-pass")
    return words.say("instead-pass", kept=words.the_cards(kept), given=words.the_cards(given))


def _names_only_that_queen(found: Advantage) -> bool:
    """Returns whether `_instead` names the queen of spades and no other, so "her" is clear."""
    named = set(found.worse) if len(found.worse) == 1 else set(found.better) ^ set(found.worse)
    queens = {card for card in named if card.rank == QUEEN_OF_SPADES.rank}
    return queens == {QUEEN_OF_SPADES} and len(named) <= 2


def _rounded_cost(found: Advantage) -> int:
    return max(1, min(MOON_POINTS, round(found.cost)))
