"""Brings older documents up to date, where a default in the schema cannot do it.

Each function is the `migrate` of a `FileFormat`. It runs before the document has been validated,
so it must leave anything malformed for the schema to refuse.
"""

from contextlib import suppress
from dataclasses import asdict

from copas.storage.file_format import JsonObject
from copas.table import daily

# Each kind of mistake in reviews before version 3, with the nearest idea and what was at stake.
_IDEA_AND_STAKE_BY_HABIT = {
    "own-moon": ("shoot", "moon"),
    "their-moon": ("stop-moon", "their-moon"),
    "jack": ("jack", "jack"),
    "pass-spades": ("guards", ""),
    "pass": ("shed-high", ""),
    "kept-queen": ("drop-queen", "queen"),
    "risked-queen": ("under-queen", "queen"),
    "lead": ("lose-lead", ""),
    "discard": ("shed-high", ""),
    "took-trick": ("duck", ""),
    "wasted-low": ("keep-low", ""),
    "endgame": ("end-game", ""),  # It was any of a win, a loss and the queen for a rival.
}
# The guided game's skills before version 2 of the progress. The others had their ideas' names.
_IDEA_BY_SKILL = {"pass": "guards", "avoid-queen": "under-queen", "discard": "shed-high"}
# Version 1 of the rating kept the points lost against the expert. These turn that into a lead over
# hard, by the number of choices in a round at each size of table.
_EXPERT_LEAD, _LEAD_PER_COST = 1.0, -1.5
_CHOICES_IN_A_ROUND = {3: 13, 4: 10, 5: 7, 6: 6}


def migrate_game(game: JsonObject, version: int) -> None:
    """Gives a daily deal its `rounds` rule. Before version 3, only `day` marked such a game."""
    if version < 3 and game.get("day"):
        game["rules"] = asdict(daily.RULES)


def migrate_puzzles(collection: JsonObject, version: int) -> None:
    """Gives a daily deal's puzzle its `rounds` rule. Before version 3, `is_daily` marked it."""
    if version < 3 and isinstance(puzzles := collection.get("puzzles"), list):
        for puzzle in puzzles:
            if isinstance(puzzle, dict) and puzzle.get("is_daily"):
                puzzle["rules"] = asdict(daily.RULES)


def migrate_review(review: JsonObject, version: int) -> None:
    """Gives each mistake its `idea` and `stake`. Before version 3, it had a `habit`."""
    if version < 3 and isinstance(rounds := review.get("rounds"), dict):
        for each in rounds.values():
            slips = each.get("slips") if isinstance(each, dict) else None
            for slip in slips if isinstance(slips, list) else ():
                habit = slip.get("habit") if isinstance(slip, dict) else None
                if isinstance(habit, str) and habit in _IDEA_AND_STAKE_BY_HABIT:
                    slip["idea"], slip["stake"] = _IDEA_AND_STAKE_BY_HABIT[habit]


def migrate_progress(progress: JsonObject, version: int) -> None:
    """Files each skill under its idea. Before version 2, the guided game had names of its own."""
    if version < 2 and isinstance(skills := progress.get("skills"), dict):
        progress["skills"] = {_IDEA_BY_SKILL.get(name, name): n for name, n in skills.items()}


def migrate_rating(book: JsonObject, version: int) -> None:
    """Keeps version 1's grades as rough ones, and has their games graded again."""
    if version < 2:
        book["rough"] = book.pop("assessed", {})
        rounds = book.get("rounds")
        for each in rounds if isinstance(rounds, list) else ():
            with suppress(AttributeError, KeyError, TypeError, ValueError, OverflowError):
                cost, choices = map(sum, zip(*each["costs"].values(), strict=True))
                each["stake"] = min(1, choices / _CHOICES_IN_A_ROUND[each["players"]])
                each["lead"] = round(_EXPERT_LEAD * each["stake"] + _LEAD_PER_COST * cost, 2)
