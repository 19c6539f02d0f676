"""Names the levels of computer player, and asks one of them for a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from copas.bots.matched import MATCHED, matched_rating, matched_to, temperature_for
from copas.rules.cards import Card
from copas.rules.view import View

LEVELS = ("easy", "normal", "hard", "expert")
DEFAULT_LEVEL = "normal"
LEVEL_CHOICES = (*LEVELS, MATCHED)
PERSON = ""  # Stands in `Levels` for a seat that no level plays.
Levels = tuple[str, ...]  # Who plays each seat, by seat number. The whole table may know this.


def with_rating(level: str, rating: int | None) -> str:
    """Returns the level for a game that starts now. Only the matched level takes the rating."""
    return matched_to(rating) if is_matched(level) else level


def is_matched(level: str) -> bool:
    return level_name(level) == MATCHED


def rating_at_table(levels: Levels) -> int | None:
    """Returns the one rating that a table's matched seats follow, if they have any."""
    return next((matched_rating(level) for level in levels if is_matched(level)), None)


def level_name(level: str) -> str:
    """Returns the level without any rating, as the player chose it."""
    return level if matched_rating(level) is None else MATCHED


def is_level(text: str) -> bool:
    return level_name(text) in LEVEL_CHOICES


def levels_by_seat(computers: Mapping[int, str], players: int) -> Levels:
    return tuple(computers.get(seat, PERSON) for seat in range(players))


def rng_for(view: View, seed: int) -> Random:
    return Random(f"{seed}/{view.seat}/{' '.join(map(str, view.hand))}")


def choose(level: str, view: View, seed: int) -> tuple[Card, ...]:
    """Returns the three cards to pass, or the one card to play.

    The same view and seed give the same choice.
    """
    if not is_level(level):
        raise ValueError(f"level must be one of {LEVEL_CHOICES}, not {level!r}")
    if not view.must_pass and not view.legal_cards:
        raise ValueError(f"seat {view.seat} has no move to make")
    if len(view.legal_cards) == 1:
        return view.legal_cards
    rng = rng_for(view, seed)
    # Each level is imported when it is first needed, to keep start-up quick.
    if level == "easy":
        from copas.bots.easy import easy_move

        return easy_move(view, rng)
    if is_matched(level):
        from copas.bots.learned.sampled_play import sampled_move

        return sampled_move(view, temperature_for(matched_rating(level)), rng)
    from copas.bots.prover import non_losing_cards

    cards = view.hand if view.must_pass else non_losing_cards(view)
    if len(cards) == 1:
        return cards
    if level == "normal":
        from copas.bots.heuristic.passing import choose_pass
        from copas.bots.heuristic.play import choose_card

        return choose_pass(view) if view.must_pass else (choose_card(view, cards),)
    from copas.bots.learned.moves import learned_move

    return learned_move(view, cards, rng, search=level == "expert")


@dataclass(frozen=True, slots=True)
class MoveRequest:
    """A call to `choose` that can be pickled, to run on another thread or in another process."""

    level: str
    view: View
    seed: int

    def __call__(self) -> tuple[Card, ...]:
        return choose(self.level, self.view, self.seed)
