"""Checks the positions that ship, in two ways that had no part in choosing them.

Run: python -m tools.course.check
"""

from argparse import ArgumentParser
from random import Random
from statistics import fmean, stdev

from copas.bots.levels import choose
from copas.coach.course_positions import CoursePosition, load_positions
from copas.coach.puzzles import choices_at, search_choices
from copas.rules.cards import Card
from copas.rules.events import RoundScored
from copas.rules.game import game_at
from copas.table.moves import make_move

_DEALS, _SEED = 2000, 3


def deeper_margin(position: CoursePosition) -> float:
    """Returns the points between the worst right card and the best wrong one, in fresh deals.

    They are played to the end of the round, so the value network has no say.
    """
    view = position.view()
    tricks = view.rules.hand_size
    costs = search_choices(view, position.given, deals=_DEALS, tricks=tricks, seed=_SEED)
    right = [cost for card, (cost, _) in costs.items() if card in position.right]
    wrong = [cost for card, (cost, _) in costs.items() if card not in position.right]
    return min(wrong) - max(right)


def points_on_true_deal(position: CoursePosition, card: Card) -> float:
    """Returns the player's points less the table's mean, if `normal` plays on at every seat."""
    game, seats = game_at(position.view(), position.hands), range(len(position.hands))
    happened = make_move(game, 0, (*position.given, card))
    while not (scored := [each for each in happened if isinstance(each, RoundScored)]):
        view = next(each for each in map(game.view, seats) if each.must_pass or each.legal_cards)
        happened = make_move(game, view.seat, choose("normal", view, 0))
    return scored[0].points[0] - fmean(scored[0].points)


def saving_on_true_deal(position: CoursePosition) -> float:
    cards = set(choices_at(position.view(), position.given).values())
    right, wrong = (
        fmean(points_on_true_deal(position, card) for card in each)
        for each in (cards & {*position.right}, cards - {*position.right})
    )
    return wrong - right


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.course.check", description=__doc__)
    parser.add_argument("--per-idea", type=int, default=2, help="how many are searched again")
    count, random = parser.parse_args().per_idea, Random(0)
    by_idea = [list(each.values()) for each in load_positions().values()]
    margins = [deeper_margin(each) for some in by_idea for each in random.sample(some, count)]
    print(f"Confirmed by a deeper search: {sum(each > 0 for each in margins)} of {len(margins)}")
    print(f"The least margin: {min(margins):.1f} points")
    savings = [saving_on_true_deal(each) for some in by_idea for each in some]
    error = 1.96 * stdev(savings) / len(savings) ** 0.5
    print(
        f"Saved by a right card on the {len(savings)} true deals: {fmean(savings):.1f} ±{error:.1f}"
    )


if __name__ == "__main__":
    main()
