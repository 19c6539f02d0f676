"""Labels the candidates with their ideas, and confirms the best of them by search."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from copas.bots.levels import choose
from copas.coach.course import ideas_that_separate
from copas.coach.course_positions import Cards, CoursePosition
from copas.coach.hints import Adviser
from copas.coach.ideas import ideas_between, ideas_of
from copas.coach.puzzles import (
    AS_GOOD,
    CLEARLY_WORSE,
    CardCosts,
    choices_at,
    fair_answers,
    search_choices,
)
from copas.rules.cards import Card
from tools.course.candidates import Batch, Candidate

# The search has a puzzle's depth, but first a quarter of its deals. That decides if every cost is
# this many standard errors from the bounds of a fair puzzle.
_FIRST_DEALS, _FIRST_SEED, _SURE_ERRORS = 192, 4, 2
_PLENTY = 200  # With this many candidates, one in doubt is dropped and not searched further.
_MOST_OTHER_TABLES = 2  # Of each idea's positions, those that are not for four players.
_PASS_IDEAS = ("guards",)  # Of any other idea's positions, at most a fifth are passes.
# These ideas are about the scores. The others are taught with none, so that there is less to hear.
_SCORE_IDEAS = ("aim-at-leader", "end-game", "prolong-game")


class Confirmed(NamedTuple):
    position: CoursePosition
    margin: float  # The points by which the best card beats any wrong one.


class SearchCache:
    """Keeps the searches' results in a file. They do not depend on the ideas, which may change."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._path = path
        self._answers = dict(map(json.loads, path.read_text().splitlines()))

    def costs(self, position: CoursePosition, **effort: int) -> CardCosts:
        def search() -> object:
            found = search_choices(position.view(), position.given, **effort)
            return {str(card): cost for card, cost in found.items()}

        costs = self._get(position, f"costs {effort}", search)
        return {Card.parse(code): (cost, error) for code, (cost, error) in costs.items()}

    def hint(self, position: CoursePosition) -> Cards:
        codes = self._get(position, "hint", lambda: [*map(str, Adviser(position.view()).best)])
        return tuple(map(Card.parse, codes))

    def _get(self, position: CoursePosition, question: str, search: Callable[[], object]) -> Any:
        key = f"{position._replace(idea='', right=()).line()} {question}"
        if key not in self._answers:
            self._answers[key] = search()
            with self._path.open("a") as file:
                print(json.dumps([key, self._answers[key]]), file=file)
        return self._answers[key]


def shows_its_idea(position: CoursePosition) -> bool:
    """Returns whether the idea tells every right choice from every wrong one."""
    view, given, right = position.view(), position.given, position.right
    wrong = [card for card in choices_at(view, given) if card not in right]
    found = (ideas_that_separate(view, card, wrong, given) for card in right)
    return bool(right) and all(position.idea in (each.name for each in some) for some in found)


def suits(idea: str, batch: Batch) -> bool:
    """Returns whether the batch has the rules and the scores under which the idea is taught."""
    has_jack, has_scores = batch.rules.jack_of_diamonds, batch.top_score > 0
    return has_jack == (idea == "jack") and has_scores == (idea in _SCORE_IDEAS)


def _is_most_telling(idea: str, position: CoursePosition) -> bool:
    """Returns whether no other idea would be told first, against any of the wrong choices."""
    view, given = position.view(), position.given
    choices = choices_at(view, given)
    right = [card for card in choices if choices[card] in position.right]
    first = (
        ideas_between(view, (*given, better), (*given, worse))[:1]
        for better in right
        for worse in set(choices.values()) - set(right)
    )
    return all(each.name == idea for found in first for each in found)


class Pools:
    """Holds each idea's candidates, by how telling the idea is there and by its sentence's form."""

    def __init__(self) -> None:
        self._pools: dict[str, dict[tuple[int, str], list[Candidate]]] = defaultdict(dict)

    def add(self, candidate: Candidate, wanted: Container[str]) -> None:
        position = candidate.position
        view, given = position.view(), position.given
        if not any(each.name in wanted for each in ideas_of(view, (*given, position.right[0]))):
            return
        wrong = sorted({*choices_at(view, given).values()} - {*position.right})
        found = ideas_that_separate(view, position.right[0], wrong, given)
        for place, name in enumerate(dict.fromkeys(each.name for each in found)):
            if name in wanted:
                form = next(each.form for each in found if each.name == name)
                self._pools[name].setdefault((min(place, 1), form), []).append(candidate)

    def count(self, idea: str) -> int:
        return sum(map(len, self._pools[idea].values()))

    def candidates(self, idea: str) -> Iterator[Candidate]:
        """Yields first those where no other idea is more telling. The forms take turns."""
        pools = [
            (place, _likeliest_first(each))
            for (place, _), each in sorted(self._pools[idea].items())
        ]
        first = [pool for place, pool in pools if not place]
        for by_form in (
            [(c for c in pool if _is_most_telling(idea, c.position)) for pool in first],
            first,
            [pool for place, pool in pools if place],
        ):
            for turn in zip_longest(*by_form):
                yield from filter(None, turn)


def _likeliest_first(pool: list[Candidate]) -> list[Candidate]:
    """Puts last those that the search will probably refuse. The deals' order mixes the rest."""
    return sorted(pool, key=lambda each: (-min(each.margin, 3.0), each.deal[::-1]))


def select(
    idea: str, pools: Pools, count: int, cache: SearchCache, used: set[object]
) -> list[CoursePosition]:
    """Returns up to `count` positions, from plain to subtle. It adds their deals to `used`."""
    found: list[Confirmed] = []
    kinds, is_scarce = Counter[str](), pools.count(idea) < _PLENTY
    most = {
        "other-table": _MOST_OTHER_TABLES,
        "pass": count if idea in _PASS_IDEAS else count // 5,
        "play": count,
    }
    for position, deal, _ in pools.candidates(idea):
        kind = "other-table" if len(position.hands) != 4 else "pass" if position.given else "play"
        if deal in used or kinds[kind] == most[kind]:
            continue
        if confirmed := _confirm(position._replace(idea=idea), cache, is_scarce):
            found.append(confirmed)
            used.add(deal)
            kinds[kind] += 1
        if len(found) == count:
            break
    return [each.position for each in sorted(found, key=_subtlety)]


def _confirm(position: CoursePosition, cache: SearchCache, is_scarce: bool) -> Confirmed | None:
    view, given = position.view(), position.given
    guess = tuple(card for card, low in choices_at(view, given).items() if low in position.right)
    guessed = position._replace(right=guess)
    if not (shows_its_idea(guessed) and _is_right(guessed, cache.hint(position))):
        return None
    costs = cache.costs(position, deals=_FIRST_DEALS, seed=_FIRST_SEED)
    if not fair_answers(view, costs, given):
        return None
    if not all(_is_sure(cost, error) for cost, error in costs.values()):
        if not is_scarce:
            return None
        costs = cache.costs(position)
    position = position._replace(right=fair_answers(view, costs, given))
    if not (shows_its_idea(position) and _is_right(position, cache.hint(position))):
        return None
    wrong_costs = (cost for card, (cost, _) in costs.items() if card not in position.right)
    return Confirmed(position, min(wrong_costs))


def _is_sure(cost: float, error: float) -> bool:
    doubt = _SURE_ERRORS * error
    return cost + doubt <= AS_GOOD or cost - doubt >= CLEARLY_WORSE


def _is_right(position: CoursePosition, move: Cards) -> bool:
    return any({*position.given, card} == set(move) for card in position.right)


def _subtlety(confirmed: Confirmed) -> tuple[bool, bool, float]:
    """Orders an idea's positions. The plainest have few choices, and a large loss for a wrong one.

    Those that `normal` gets wrong come later, and other sizes of table come last.
    """
    position, view = confirmed.position, confirmed.position.view()
    choices = len(set(choices_at(view, position.given).values()))
    is_missed = not set(choose("normal", view, 0)) & set(position.right)
    return len(position.hands) != 4, is_missed, choices / confirmed.margin**0.5
