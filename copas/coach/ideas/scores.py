"""Tests the ideas that depend on the scores, and the one about the jack of diamonds."""

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit

_SCORES_APART = 15


def aim_at_leader(now: Situation, card: Card) -> IdeaInHand | None:
    leader = min(now.others, key=now.totals.__getitem__)
    if not now.winning or card not in now.losers or now.totals[leader] > now.totals[now.view.seat]:
        return None
    if max(now.totals) - now.totals[leader] < _SCORES_APART:
        return None
    if now.winning.seat == leader:
        return IdeaInHand("aim-at-leader", "give", (card,), seat=leader) if card.penalty else None
    is_far = now.totals[now.winning.seat] - now.totals[leader] >= _SCORES_APART
    if QUEEN_OF_SPADES in now.losers and card != QUEEN_OF_SPADES and is_far:
        return IdeaInHand("aim-at-leader", "hold", (QUEEN_OF_SPADES,), seat=leader)
    return None


def _ends_game(now: Situation, card: Card) -> bool:
    """Returns whether the card's points would take the trick's present winner to the limit."""
    if not now.winning or card not in now.losers or not card.penalty:
        return False
    limit, points = now.view.rules.limit, now.trick_penalty + card.penalty
    return max(now.totals) < limit <= now.totals[now.winning.seat] + points


def end_game(now: Situation, card: Card) -> IdeaInHand | None:
    if now.winning and now.is_winning_game and _ends_game(now, card):
        return IdeaInHand("end-game", "give", (card,), seat=now.winning.seat)
    return None


def prolong_game(now: Situation, card: Card) -> IdeaInHand | None:
    if not now.winning or min(now.totals) == now.totals[now.view.seat] or _ends_game(now, card):
        return None
    if enders := tuple(each for each in now.legal if _ends_game(now, each)):
        return IdeaInHand("prolong-game", "spare", enders[-1:], seat=now.winning.seat)
    return None


def jack(now: Situation, card: Card) -> IdeaInHand | None:
    if not now.view.rules.jack_of_diamonds:
        return None
    if JACK_OF_DIAMONDS in now.on_table:
        return (
            IdeaInHand("jack", "take", (card,))
            if now.beats_table(card) and now.is_top(card)
            else None
        )
    if JACK_OF_DIAMONDS in now.legal:
        if now.is_sure_to_win(JACK_OF_DIAMONDS):
            return IdeaInHand("jack", "cash") if card == JACK_OF_DIAMONDS else None
        return None if card == JACK_OF_DIAMONDS else IdeaInHand("jack", "hold")
    high = tuple(c for c in now.held[Suit.DIAMONDS] if c > JACK_OF_DIAMONDS and c in now.legal)
    if now.jack_out and high and card not in high:
        return IdeaInHand("jack", "catcher", high)
    return None
