"""Measures what each idea gains on the true deals, and whether a hint's "because" comes true.

The advised move and the one that the hint warns against are both played on in the true deal. Most
ideas are rare, so a hint is asked for only where an idea that still lacks cases is likely to be
given. That choice is made from the view alone.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from copas import View
from copas.bots.learned.moves import alternatives
from copas.coach.advantage import Advantage
from copas.coach.hints import WORSE, Adviser, no_choice_reason
from copas.coach.ideas import IDEA_NAMES, idea_named, ideas_between
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Move
from tools.bench.idea_coverage import SEED, TABLES
from tools.bench.report import Options
from tools.bench.true_deals import (
    PLAYS_ON_AS,
    RoundEnd,
    TruePosition,
    move_of,
    true_rounds,
    with_scores,
)

COLUMNS = ("Idea or outcome", "Hints", "Result, with its 95% interval", "Unit")
_LEVELS = ("normal", "hard")  # A weaker level gives away moons, which are most of the noise.
_ROUNDS, _ROUNDS_PER_BATCH = 600, 60
_ROUNDS_PER_GAME = 4  # Later in a game, the levels' proofs take most of the time.
# An idea leaves the search once its gain is this many standard errors from 0. Two would not do,
# because luck would reach that after some batch or other.
_SURE_AT_ERRORS, _FEWEST_CASES = 3, 20
# The most cases in a batch. The smaller a gain is beside the luck of a deal, the more it gets.
_CASES = (
    dict.fromkeys(IDEA_NAMES, 30)
    | dict.fromkeys(("void", "shed-catcher", "keep-low", "count-suit", "shoot", "jack"), 50)
    | dict.fromkeys(("stop-moon", "stopper", "prolong-game"), 50)
    | {"flush-queen": 80, "lose-lead": 80, "shed-high": 170, "exit-card": 170}
)
# A case of these is also played on against a whole table of each level, which cuts its noise.
_SLOW_TO_FIND = ("exit-card", "stop-moon", "stopper", "jack")
_ABOUT_THE_END, _AGAINST_LEADER = ("end-game", "prolong-game"), "aim-at-leader"
# The ideas about the scores seldom arise by themselves, so their positions get scores by lot.
_SCORES = {(_AGAINST_LEADER,): range(10, 70), _ABOUT_THE_END: range(60, 100)}
_DRAWS = 3  # Of scores, for each position.
_AT_ANY_SCORES = set(IDEA_NAMES).difference(*_SCORES)


class Case(NamedTuple):
    """A hint that gave an idea, and what came of its two moves on the true deal."""

    advantage: Advantage
    gain: float  # In the idea's unit.
    true_gap: float | None  # For a cause, its outcome after the advised move less the other's.


def could_be_true(view: View, wanted: Collection[str]) -> bool:
    """Returns whether one of the ideas is plainly true of some card that the seat could choose."""
    now, cards = Situation(view), view.hand if view.must_pass else view.legal_cards
    true = (each for name in wanted for c in cards for each in idea_named(name).test(now, (c,)))
    return not all(each.needs_proof for each in true)


def is_likely(view: View, best: Move, costs: dict[Move, float], wanted: Collection[str]) -> bool:
    """Returns whether a wanted idea leads the case against the most tempting worse move."""
    rival = next((move for move, cost in costs.items() if cost >= WORSE), ())
    names = [each.name for each in ideas_between(view, best, rival)] if rival else []
    if _AGAINST_LEADER in wanted:  # It is about the queen, and often beats ideas of more weight.
        return _AGAINST_LEADER in names and QUEEN_OF_SPADES in {*best} ^ {*rival}
    return bool(names) and names[0] in wanted


def promising_advantage(position: TruePosition, wanted: Collection[str]) -> Advantage | None:
    """Returns the hint's advantage, unless one of the cheaper steps points to no wanted idea."""
    view = position.view
    if not could_be_true(view, wanted):
        return None
    guess = move_of(PLAYS_ON_AS, view)
    if not is_likely(view, guess, alternatives(view, guess), wanted):
        return None
    adviser = Adviser(view, position.levels)
    is_promising = is_likely(view, adviser.best, adviser.costs(), wanted)
    return adviser.hint().advantage if is_promising else None


def gain_of(advantage: Advantage, ends: Sequence[RoundEnd]) -> float:
    """Returns what the first of two ends gained over the second, in the unit of the idea."""
    idea = advantage.idea
    if idea.name in _ABOUT_THE_END:
        better, worse = (100 * end.wins_game() for end in ends)
    else:
        leader = idea.seat if idea.name == _AGAINST_LEADER else None
        better, worse = (end.points_below(leader) for end in ends)
    return better - worse


def played_on(position: TruePosition, advantage: Advantage) -> Case:
    """Plays both moves on, first against the real levels and then against any further line-ups."""
    moves, real = (advantage.better, advantage.worse), position.levels
    line_ups = [real, *((level,) * len(real) for level in _LEVELS)]
    ends = [
        [RoundEnd(position._replace(levels=levels), move) for move in moves]
        for levels in line_ups[: None if advantage.idea.name in _SLOW_TO_FIND else 1]
    ]
    true_gap = None
    if advantage.is_cause:
        better, worse = (end.amount_of(advantage.difference.outcome) for end in ends[0])
        true_gap = better - worse
    return Case(advantage, fmean(gain_of(advantage, each) for each in ends), true_gap)


def cases_in_round(turns: Iterable[TruePosition], names: Collection[str]) -> Iterator[Case]:
    """Yields one case at most for each of the ideas, since those of one deal are alike."""
    wanted = set(names)
    for position in turns:
        if not wanted:
            return
        advantage = promising_advantage(position, wanted)
        if advantage and advantage.idea and advantage.idea.name in wanted:
            wanted.remove(advantage.idea.name)
            yield played_on(position, advantage)


def at_chosen_scores(
    turns: Sequence[TruePosition], names: Collection[str], random: Random
) -> Iterator[TruePosition]:
    """Yields the turns with scores that are drawn by lot, where those suit one of the ideas."""
    for position in _DRAWS * list(turns):
        scores = tuple(random.choices(_SCORES[names], k=len(position.levels)))
        if could_be_true(replace(position.view, scores=scores), names):
            yield with_scores(position, scores, random.getrandbits(64))


def find_cases(seed: int, rounds: int, quotas: dict[str, int]) -> Iterator[Case]:
    random, lacking = Random(seed), Counter(quotas)
    for every_turn in islice(true_rounds(seed, TABLES, _LEVELS, _ROUNDS_PER_GAME), rounds):
        turns = [each for each in every_turn if not no_choice_reason(each.view)]
        # In the order of play, an idea would mostly be found in the pass or in the first tricks.
        random.shuffle(turns)
        # Such a seat often made the advised move, whose round is then already played.
        turns.sort(key=lambda each: each.levels[each.view.seat] != PLAYS_ON_AS)
        searches = [(turns, _AT_ANY_SCORES)]
        searches += [(at_chosen_scores(turns, names, random), names) for names in _SCORES]
        for positions, names in searches:
            for case in cases_in_round(positions, [name for name in names if lacking[name] > 0]):
                lacking[case.advantage.idea.name] -= 1
                yield case


def gains_of(name: str, cases: Iterable[Case]) -> list[float]:
    return [case.gain for case in cases if case.advantage.idea.name == name]


def standard_error(values: Sequence[float]) -> float:
    return stdev(values) / len(values) ** 0.5


def is_in_doubt(gains: Sequence[float]) -> bool:
    return len(gains) < _FEWEST_CASES or abs(fmean(gains)) < _SURE_AT_ERRORS * standard_error(gains)


def next_batch(cases: Sequence[Case], done: int, rounds: int) -> Iterator[Case]:
    """Yields further cases of the ideas that are still in doubt after `done` rounds."""
    quotas = {name: most for name, most in _CASES.items() if is_in_doubt(gains_of(name, cases))}
    return find_cases(7 * SEED + done, rounds, quotas)


def with_interval(values: Sequence[float]) -> str:
    if len(values) < 2:
        return ""
    mean, margin = fmean(values), 1.96 * standard_error(values)
    return f"{mean:+.1f} ({mean - margin:+.1f} to {mean + margin:+.1f})"


def gain_rows(cases: Sequence[Case]) -> Iterator[tuple[str, ...]]:
    units = dict.fromkeys(_ABOUT_THE_END, "games in 100")
    units[_AGAINST_LEADER] = "points against the leader"
    for name in IDEA_NAMES:
        gains = gains_of(name, cases)
        yield name, str(len(gains)), with_interval(gains), units.get(name, "points")


def because_rows(cases: Sequence[Case]) -> Iterator[tuple[str, ...]]:
    """Yields, for each outcome, how far it truly differed in the direction that the hint stated."""
    causes = [case for case in cases if case.true_gap is not None]
    for name in sorted({case.advantage.difference.outcome.name for case in causes}):
        stated, true = [], []
        for case in causes:
            if (difference := case.advantage.difference).outcome.name == name:
                gap, scale = difference.better - difference.worse, 1 + 99 * difference.is_chance
                stated.append(scale * abs(gap))
                true.append(scale * case.true_gap * (1 if gap > 0 else -1))
                unit = "times in 100" if difference.is_chance else name
        result = f"{with_interval(true)}, stated {fmean(stated):+.1f}"
        yield f"because: {name}", str(len(true)), result, unit


def run(options: Options) -> Iterator[tuple[str, ...]]:
    cases, rounds = [], 1 if options.short else _ROUNDS
    for done in range(0, rounds, _ROUNDS_PER_BATCH):
        cases += list(next_batch(cases, done, min(_ROUNDS_PER_BATCH, rounds - done)))
    yield from gain_rows(cases)
    yield from because_rows(cases)
