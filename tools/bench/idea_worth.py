"""Measures, for each idea, whether the advised move beats the one that it warns against.

Both moves are played on in the true deal. Most ideas are rare, so a hint is asked for only where an
idea that still lacks cases is likely to be given. That choice is made from the view alone.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean, stdev

from copas import View
from copas.bots.learned.moves import alternatives
from copas.bots.levels import choose
from copas.coach.advantage import Advantage
from copas.coach.hints import WORSE, Adviser, no_choice_reason
from copas.coach.ideas import IDEA_NAMES, idea_named, ideas_between
from copas.coach.ideas.situation import Situation
from tools.bench import true_deals
from tools.bench.idea_coverage import SEED, TABLES
from tools.bench.report import Options
from tools.bench.true_deals import TruePosition, true_rounds

COLUMNS = ("Idea", "Hints", "Gain, with its 95% interval", "Unit")
_CASES, _MAX_TRIES = 60, 100  # For each idea.
_ROUNDS, _ROUNDS_OF_SHORT_GAMES, _ROUNDS_FOR_THE_LEADER = 600, 2500, 3000
# In a short game most rounds can be the last, which is what the ideas about the end need.
_SHORT_TABLES = [replace(rules, limit=30) for rules in TABLES]
_ABOUT_THE_END = {name for name in IDEA_NAMES if idea_named(name).outcome in ("win", "loss")}
_AGAINST_LEADER = "aim-at-leader"
# These are the rarest, or have the smallest gains, so they get a second search.
_RARE = {"stop-moon", "stopper", "exit-card", "shed-catcher", _AGAINST_LEADER}


def likely_idea(view: View, wanted: Collection[str]) -> str:
    """Returns a wanted idea that a hint may well give, judged with no search, or else ""."""
    if no_choice_reason(view):
        return ""
    ideas = list(map(idea_named, wanted))
    if view.must_pass:
        is_possible = any(idea.pass_test for idea in ideas)
    else:
        now = Situation(view)
        true = (each for idea in ideas for c in view.legal_cards for each in idea.test(now, (c,)))
        is_possible = not all(each.needs_proof for each in true)
    if not is_possible:
        return ""
    best = tuple(sorted(choose("hard", view, 0)))
    worse = [move for move, cost in alternatives(view, best).items() if cost >= WORSE]
    found = ideas_between(view, best, worse[0]) if worse else []
    return found[0].name if found and found[0].name in wanted else ""


def true_gain(position: TruePosition, advantage: Advantage) -> float:
    """Returns what the advised move gained over the other, in the unit of its idea."""
    idea, moves = advantage.idea, (advantage.better, advantage.worse)
    if idea.name in _ABOUT_THE_END:
        results = [100 * true_deals.wins_game(position, move) for move in moves]
    elif idea.name == _AGAINST_LEADER:
        results = [true_deals.points_below_leader(position, move, idea.seat) for move in moves]
    else:
        results = [true_deals.points_below_table(position, move) for move in moves]
    return results[0] - results[1]


def find_gains(
    rounds: Iterator[list[TruePosition]], names: set[str]
) -> Iterator[tuple[str, float]]:
    """Yields an idea's name and its true gain, for each hint that gives one of those ideas."""
    cases, tries, random = Counter(), Counter(), Random(SEED)
    for turns in rounds:
        wanted = {name for name in names if cases[name] < _CASES and tries[name] < _MAX_TRIES}
        # In the order of play, an idea would mostly be found in the pass or in the first tricks.
        for position in random.sample(turns, len(turns)):
            if not (likely := likely_idea(position.view, wanted)):
                continue
            wanted.remove(likely)  # Cases from one deal are not independent.
            tries[likely] += 1
            hint = Adviser(position.view, position.levels).hint()
            if hint.idea and hint.idea.name in names:
                cases[hint.idea.name] += 1
                yield hint.idea.name, true_gain(position, hint.advantage)


def row(name: str, gains: list[float]) -> tuple[str, str, str, str]:
    unit = "points against the leader" if name == _AGAINST_LEADER else "points"
    if len(gains) < 2:
        return name, str(len(gains)), "", ""
    mean, margin = fmean(gains), 1.96 * stdev(gains) / len(gains) ** 0.5
    figures = f"{mean:+.1f} ({mean - margin:+.1f} to {mean + margin:+.1f})"
    return name, str(len(gains)), figures, "games in 100" if name in _ABOUT_THE_END else unit


def searches() -> list[tuple[Iterator[list[TruePosition]], set[str]]]:
    """Returns each search for cases, as its rounds and its ideas."""
    # Near the limit the other levels stop to prove their cards, which would take most of the time.
    short_games = true_rounds(4 * SEED, _SHORT_TABLES, among=("easy",))
    return [
        (islice(true_rounds(3 * SEED, TABLES), _ROUNDS), set(IDEA_NAMES) - _ABOUT_THE_END),
        (islice(short_games, _ROUNDS_OF_SHORT_GAMES), _ABOUT_THE_END),
        (islice(true_rounds(5 * SEED, TABLES), _ROUNDS), _RARE),
        (islice(true_rounds(6 * SEED, TABLES), _ROUNDS_FOR_THE_LEADER), {_AGAINST_LEADER}),
    ]


def run(options: Options) -> Iterator[tuple[str, str, str, str]]:
    gains = defaultdict(list)
    for rounds, names in searches():
        for name, gain in find_gains(islice(rounds, 1 if options.short else None), names):
            gains[name].append(gain)
    yield from (row(name, gains[name]) for name in IDEA_NAMES)
