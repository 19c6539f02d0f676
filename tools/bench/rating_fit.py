"""Fits the constants of the rating. Run it after any change to a level or to the networks.

Most players are made up, by `styles`. Those are built on the policy network, which also grades. So
a few that think in other ways are added, with more rounds and more weight: normal, the pupil, first
easy, and the expert, who alone shows what it looks like to be better than the policy.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from copas.coach.grading import GradeTerms, terms_of
from copas.coach.rating import PER_POINT
from tools.bench import pupil_player
from tools.bench.frozen_players import first_easy
from tools.bench.lockstep import by_view
from tools.bench.rating_samples import level_player, sample_rounds, true_lead
from tools.bench.report import Options
from tools.bench.styles import made_up_style

COLUMNS = ("Constant", "Value")
NORMAL_RATING = 1500
EXPERT_LEAD = 1.11  # Over hard, from the benchmark `strength`. It is too slow to measure again.
_STYLES = 160  # Their seeds start at 0.
_WEAKEST = -13  # In points a round. Weaker play than this is far below a novice's.
_OTHERS, _SAMPLES_OF_OTHERS, _WEIGHT_OF_OTHERS = ("normal", "expert", "pupil", "first easy"), 4, 4


class FittedPlayer(NamedTuple):
    """Holds a player's true lead over hard, with its graded rounds."""

    lead: float
    error: float
    rounds: list[GradeTerms]

    def losses(self) -> np.ndarray:
        """Returns the mean of each loss in a usual round."""
        total = np.sum([each.losses() for each in self.rounds], axis=0)
        return total / sum(each.stake for each in self.rounds)


def style(seed: int) -> FittedPlayer:
    rounds = sample_rounds(made_up_style(seed), seed)
    return FittedPlayer(*true_lead(made_up_style(seed), 1200, seed), list(map(terms_of, rounds)))


def other_player(name: str) -> FittedPlayer:
    if name == "pupil":
        player = by_view(partial(pupil_player.pupil_move, weights=pupil_player.fitted_weights()))
    elif name == "first easy":
        player = first_easy(np.random.default_rng(0))
    else:
        player = level_player(name)
    seeds = range(_STYLES, _STYLES + _SAMPLES_OF_OTHERS)
    rounds = [terms_of(each) for seed in seeds for each in sample_rounds(player, seed)]
    if name == "expert":
        return FittedPlayer(EXPERT_LEAD, 0.22, rounds)
    count = 10_000 if name == "normal" else 2400  # Normal's lead sets the scale.
    return FittedPlayer(*true_lead(player, count, _STYLES, needs_views=True), rounds)


def fitted_weights(styles: Sequence[FittedPlayer], others: Sequence[FittedPlayer]) -> np.ndarray:
    """Fits the true leads by least squares. Weaker players' grades are noisier, so count less."""
    players = [*styles, *others]
    losses, leads = np.array([p.losses() for p in players]), np.array([p.lead for p in players])
    counts = np.array([1] * len(styles) + [_WEIGHT_OF_OTHERS] * len(others)) / (1 + abs(leads) / 7)
    return np.linalg.lstsq(losses * counts[:, None], leads * counts, rcond=None)[0]


def spreads(players: Sequence[FittedPlayer], weights: np.ndarray) -> Iterator[tuple[str, str]]:
    """Yields how much a round's grade varies, and the error that is left beyond that luck."""
    leads, spread, beyond_luck = [], [], []
    for each in players:
        lead, stakes = each.losses() @ weights, np.array([one.stake for one in each.rounds])
        gaps = np.array([one.losses() for one in each.rounds]) @ weights - lead * stakes
        leads.append(-each.lead)
        spread.append((gaps.var(ddof=1) / stakes.mean()) ** 0.5)
        beyond_luck.append((lead - each.lead) ** 2 - spread[-1] ** 2 / stakes.sum() - each.error**2)
    per_point, least = np.polyfit(leads, spread, 1)
    yield "_ROUND_SPREAD, _SPREAD_PER_POINT", f"{least:.1f}, {per_point:.2f}"
    yield "_STYLE_ERROR", f"{max(0, np.mean(beyond_luck)) ** 0.5:.2f}"


def fit(
    styles: list[FittedPlayer], others: dict[str, FittedPlayer], easy_lead: float
) -> Iterator[tuple[str, object]]:
    styles = [each for each in styles if each.lead > _WEAKEST]
    weights = fitted_weights(styles, list(others.values()))
    yield "WEIGHTS", tuple(weights.round(2).tolist())
    yield from spreads([*styles, *others.values()], weights)
    leads = {"easy": easy_lead, "normal": others["normal"].lead, "hard": 0, "expert": EXPERT_LEAD}
    above_normal = {level: PER_POINT * (lead - leads["normal"]) for level, lead in leads.items()}
    yield "LEVEL_RATINGS", {k: int(round(NORMAL_RATING + v, -1)) for k, v in above_normal.items()}


def run(options: Options) -> Iterator[tuple[str, str]]:
    with ProcessPoolExecutor() as pool:
        others = dict(zip(_OTHERS, pool.map(other_player, _OTHERS), strict=True))
        styles = list(pool.map(style, range(4 if options.short else _STYLES)))
    easy = true_lead(level_player("easy"), 4000, _STYLES, needs_views=True)
    for name, value in fit(styles, others, easy.points):
        yield f"`{name}`", f"`{value}`"
