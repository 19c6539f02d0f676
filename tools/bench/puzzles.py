"""Makes puzzles from the mistakes of easy and normal, and checks each by a deeper search."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random

from copas import Game, Rules
from copas.bots.learned.moves import estimate_card_costs
from copas.bots.levels import choose
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.puzzles import costliest_card, find_puzzle_answers
from tools.bench.games import play_round
from tools.bench.report import Options

COLUMNS = ("Measure", "Result")
_LEVELS = ("easy", "normal", "hard", "hard")  # By seat. The first two seats give the puzzles.
_DEALS_TO_CONFIRM = 2000


def check_puzzle(decisions: list[Decision]) -> bool | None:
    """Returns whether a deeper search confirms the round's puzzle, or None if it gives none."""
    costliest = costliest_card(RoundAnalysis(decisions).decisions)
    if not (answers := costliest and find_puzzle_answers(costliest[0])):
        return None
    view = costliest[0].view
    costs = estimate_card_costs(
        view, view.legal_cards, Random(3), _DEALS_TO_CONFIRM, view.rules.hand_size
    )
    wrong_costs = [cost for card, (cost, _) in costs.items() if card not in answers]
    return min(wrong_costs) > max(costs[card][0] for card in answers)


def check_game(seed: int) -> list[bool | None]:
    game, checks = Game(Rules(), seed), []
    while not game.over:
        moves = list(play_round(game, lambda view: choose(_LEVELS[view.seat], view, seed)))
        for seat in (0, 1):
            checks.append(check_puzzle([Decision(*each) for each in moves if each[0].seat == seat]))
    return checks


def run(options: Options) -> Iterator[tuple[str, str]]:
    with ProcessPoolExecutor() as pool:
        games = pool.map(check_game, range(1 if options.short else 8))
        rounds = [each for game in games for each in game]
    puzzles = [each for each in rounds if each is not None]
    yield "Rounds that give a puzzle", f"{len(puzzles)} of {len(rounds)}"
    yield "Puzzles that a deeper search confirms", f"{sum(puzzles)} of {len(puzzles)}"
