"""Tests the ideas that depend on the scores."""

from collections.abc import Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.scoring import leaders, lowest_seats, points_in

_SCORES_APART = 15  # With less between two seats, it hardly matters which takes the points.


def aim_at_leader(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    ahead = leaders(now.totals)
    # The leader must be first on the scoreboard too, or the player would doubt the sentence.
    is_clear = len(ahead) == 1 and ahead == leaders(now.view.scores)
    if not now.winning or card not in now.losers or not is_clear or now.view.seat in ahead:
        return
    [leader], taker = ahead, now.winning.seat
    if taker == leader:
        if card.penalty and max(now.totals) - now.totals[leader] >= _SCORES_APART:
            fewer = tuple(each for each in now.legal if each.penalty < card.penalty)
            yield IdeaInHand("aim-at-leader", "give", (card,), seat=leader, against=fewer)
    elif (
        QUEEN_OF_SPADES in now.losers
        and card != QUEEN_OF_SPADES
        and now.totals[taker] - now.totals[leader] >= _SCORES_APART
    ):
        queen = (QUEEN_OF_SPADES,)
        yield IdeaInHand("aim-at-leader", "hold", queen, seat=leader, against=queen)


def end_game(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.winning and lowest_seats(now.totals) == (now.view.seat,) and _ends_game(now, card):
        if card.penalty:
            yield IdeaInHand("end-game", "give", (card,), seat=now.winning.seat)
        else:
            yield IdeaInHand("end-game", "duck", seat=now.winning.seat)


def prolong_game(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    me, rules = now.view.seat, now.view.rules
    if not now.winning or me in lowest_seats(now.totals) or now.view.round_number == rules.rounds:
        return
    enders = tuple(each for each in now.legal if _ends_game(now, each))
    if not enders or card in enders:
        return
    if now.winning.seat in lowest_seats(now.totals):
        return  # Points for the leader may put this seat ahead, even as they end the game.
    if card in now.losers:
        yield IdeaInHand(
            "prolong-game", "spare", enders[-1:], seat=now.winning.seat, against=enders
        )
    elif now.totals[me] + now.trick_penalty + card.penalty < rules.limit:
        yield IdeaInHand("prolong-game", "take", seat=now.winning.seat, against=enders)


def _ends_game(now: Situation, card: Card) -> bool:
    """Returns whether, with this card, the trick would take its present winner to the limit."""
    if not now.winning or card not in now.losers:
        return False
    points = points_in(now.view.rules, [*now.on_table, card])
    return max(now.totals) < now.view.rules.limit <= now.totals[now.winning.seat] + points
