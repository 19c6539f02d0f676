"""Compares the odds that the coach states with what then happens in the real game.

The deals are the true ones, the opponents are the real levels, and what happened is read from the
game. Against expert, the player is an expert too, as one who follows every hint would be. Against
the other levels the player is hard, which is far quicker.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import count, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from copas import Card, Game, View
from copas.bots.levels import LEVELS, Levels, choose
from copas.coach.hints import WORSE, Adviser
from copas.coach.outlook import TRICK, Outcome
from copas.narration.outlook import outcomes_to_tell, rarity
from copas.rules.cards import Move
from copas.rules.tricks import Play, winning_play
from copas.table.moves import make_move
from tools.bench.games import TABLES, play_round
from tools.bench.report import Options

COLUMNS = ("Odds", "Against", "Cases", "Stated", "Happened", "Low", "Middle", "High")
KINDS = (
    *("trick", "trick in doubt", "queen", "moon", "their-moon"),
    *("jack", "win", "loss", "compared"),
)
SEED = 1_000_000
ROUNDS = {"easy": 620, "normal": 690, "hard": 130, "expert": 40}
_LIMIT = 50  # A short game has more rounds that can end it.
_QUEEN, _JACK = Card.parse("QS"), Card.parse("JD")


class Case(NamedTuple):
    """Holds one stated chance, before rounding, and whether the thing happened."""

    kind: str
    stated: float
    happened: bool


def share_asked(view: View, level: str) -> float:
    """Returns the chance that the coach is asked here. It is higher where rare odds are likely.

    It sees only the view, so it cannot favour the cases that turn out one way.
    """
    takers = [trick.winner for trick in view.tricks for card in trick.cards if card.penalty]
    share = 0.3 if max(view.scores) >= _LIMIT - 13 else 0.15
    if len(set(takers)) == 1 and len(takers) >= 3:
        share = 0.7 if takers[0] == view.seat else 0.4
    return share * (0.6 if level == "hard" else 1)  # There, every seat can ask.


def play_on(game: Game, levels: Levels) -> list[tuple[Game, View, Move]]:
    """Finishes the round. Returns each move, with the game and the view just before it."""
    moves = play_round(game, lambda view: choose(levels[view.seat], view, 0))
    return [(copy(game), view, move) for view, move in moves]


def happened(outcome: Outcome, view: View, last: tuple[Game, View, Move], game: Game) -> bool:
    """Returns whether it came true, given the round's last move and the game after that."""
    _, end, [card] = last
    tricks = [*(trick.plays for trick in end.tricks), (*end.trick, Play(end.seat, card))]
    winners = [winning_play(plays).seat for plays in tricks]
    takers = {play.card: seat for seat, each in zip(winners, tricks, strict=True) for play in each}
    scorers = {seat for card, seat in takers.items() if card.penalty}
    seat = view.seat if outcome.seat is None else outcome.seat
    is_lost, takes_queen = game.over and view.seat not in game.winners, takers[_QUEEN] == seat
    return {
        "trick": winners[len(view.tricks)] == seat,
        "queen": takes_queen and len(scorers) > 1,
        "their-queen": takes_queen and len(scorers) > 1,
        "moon": scorers == {seat} and not is_lost,
        "their-moon": scorers == {seat},
        "jack": takers[_JACK] == seat,
        "win": seat in game.winners,
        "loss": is_lost,
    }[outcome.name]


def told(adviser: Adviser, move: Move) -> dict[Outcome, float]:
    """Returns the odds that are told for the move, except those of a trick that is decided."""
    view, outlook = adviser.view, adviser.forecast(move).outlook
    chances = {each: outlook.chances[each] for each in outcomes_to_tell(outlook)}
    plays = (*view.trick, Play(view.seat, move[0]))
    if len(plays) == view.rules.players or winning_play(plays).seat != view.seat:
        chances.pop(TRICK, None)
    return chances


def cases_of_round(game: Game, levels: Levels, random: Random) -> Iterator[Case]:
    """Plays a round, and asks at some of the choices of the seats that play as seat 0 does."""
    moves = play_on(game, levels)
    has_happened = partial(happened, last=moves[-1], game=game)
    choices = [
        (before, view, move)
        for before, view, move in moves
        if levels[view.seat] == levels[0] and len(view.legal_cards) != 1
    ]
    for _, view, move in choices:
        if random.random() < share_asked(view, levels[-1]):
            for outcome, chance in told(Adviser(view, levels, move), move).items():
                yield Case(outcome.name, chance, has_happened(outcome, view))

    # Once a round, the player also asks about a random move, which a copy of the game then makes.
    branch, view, best = random.choice(choices)
    adviser = Adviser(view, levels, best)
    other = tuple(sorted(random.sample(view.legal_cards or view.hand, len(best))))
    if adviser.cost(best, other) < WORSE:
        return
    make_move(branch, view.seat, other)
    in_branch = partial(happened, last=play_on(branch, levels)[-1], game=branch)
    for outcome, chance in told(adviser, other).items():
        yield Case(outcome.name, chance, in_branch(outcome, view))
    if (gap := adviser.advantage(best, other).difference) and gap.is_chance:
        yield Case("compared", gap.better, has_happened(gap.outcome, view))
        yield Case("compared", gap.worse, in_branch(gap.outcome, view))


def rounds_against(level: str, seed: int = SEED) -> Iterator[list[Case]]:
    """Yields the cases of round after round, at each table in turn, half of them with the jack."""
    for number in count():
        has_jack = (number + number // len(TABLES)) % 2 == 1
        rules = replace(TABLES[number % len(TABLES)], limit=_LIMIT, jack_of_diamonds=has_jack)
        levels = (max(level, "hard", key=LEVELS.index), *[level] * (rules.players - 1))
        game, random = Game(rules, seed + number), Random(seed + number)
        while not game.over:
            yield list(cases_of_round(game, levels, random))


def rows(level: str, rounds: Iterable[Sequence[Case]]) -> Iterator[tuple[str, ...]]:
    """Yields a row for each kind. Its 95% range allows for a round's cases being much alike."""
    by_kind = defaultdict(lambda: defaultdict(list))
    for number, cases in enumerate(rounds):
        for case in cases:
            by_kind[case.kind][number].append(case)
            if case.kind == "trick" and rarity(case.stated) == "sometimes":  # As a hint tells it.
                by_kind["trick in doubt"][number].append(case)
    for kind in (each for each in KINDS if each in by_kind):
        cases = [case for each in by_kind[kind].values() for case in each]
        stated, real = _means(cases)
        errors = (
            sum(case.happened - case.stated - (real - stated) for case in each)
            for each in by_kind[kind].values()
        )
        margin = 1.96 * sum(error**2 for error in errors) ** 0.5 / len(cases)
        bands = [[c for c in cases if min(int(3 * c.stated), 2) == band] for band in range(3)]
        figures = f"{len(cases):,}", f"{stated:.1%}", f"{real:.1%} ±{100 * margin:.1f}"
        yield kind, level, *figures, *map(_band, bands)


def _means(cases: Sequence[Case]) -> tuple[float, float]:
    return fmean(case.stated for case in cases), fmean(case.happened for case in cases)


def _band(cases: Sequence[Case]) -> str:
    return "{:.0%}, {:.0%} of {}".format(*_means(cases), len(cases)) if cases else ""


def run(options: Options) -> Iterator[tuple[str, ...]]:
    for level in ("normal",) if options.short else LEVELS:
        yield from rows(level, islice(rounds_against(level), 3 if options.short else ROUNDS[level]))
