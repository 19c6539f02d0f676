"""Proves, from one seat's view, that a card makes the game's result certain.

Estimates are poor at the end of a game, where one point can decide it. So normal, hard and expert
first search the next tricks exactly. The other seats may play any card that they could be
holding, and a proof therefore holds for every deal that agrees with the view. A branch ends as soon
as `result_bounds` leaves it only one result, or excludes the result to be proved. For most of a
game that happens at once, because nobody can reach the limit in this round.

The prover asks `copas.rules` what may be played and what is scored, through the tables of
`mask_rules`. It does assume that a round's score follows from the penalties, the bonus cards and
the sun, as `round_points` has it. It knows only the end of a game by points, and not the last
round of a daily deal.
"""

from collections.abc import Iterator
from functools import cache, partial, reduce
from operator import or_
from typing import NamedTuple

from copas.bots.mask_rules import bit_of, mask_of, mask_rules
from copas.bots.result_bounds import LOST, WON, RoundTally, possible_results
from copas.rules.card_count import CardCount
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.legality import TrickState
from copas.rules.scoring import bonuses, cards_taken, penalties, sun_candidates
from copas.rules.tricks import winning_play
from copas.rules.view import View

TRICKS_AHEAD = 2
TRICKS_TO_THE_END = 5  # With this many tricks left, the search goes to the round's last card.
POSITIONS_PER_PROOF = 400  # A count and not a time, so that a seed replays exactly.

_QUEEN = bit_of(QUEEN_OF_SPADES)


def non_losing_cards(view: View) -> tuple[Card, ...]:
    """Returns the cards sure to win the game, or else those not sure to lose it, or else all."""
    prover, legal = Prover(view), view.legal_cards
    return (
        tuple(card for card in legal if prover.is_certain(card, WON))
        or tuple(card for card in legal if not prover.is_certain(card, LOST))
        or legal
    )


class _Node(NamedTuple):
    """A position in the search. Cards and sets of cards are bit masks."""

    hands: tuple[int, ...]  # The cards that each seat could be holding.
    turn: int
    played: int  # How many cards have been played in the round.
    table: int  # The cards of the unfinished trick.
    best: int  # The card that is winning that trick, or 0.
    winner: int  # The seat that played it.
    hearts_broken: bool
    penalties: tuple[int, ...]
    bonuses: tuple[int, ...]
    sun_seats: frozenset[int]


class Prover:
    """An AND-OR search from the view of the seat that is to play.

    A win is certain if the seat can force it by its best play. A loss is certain only if it comes
    whatever the seat plays afterwards.
    """

    def __init__(self, view: View) -> None:
        self._seat = view.seat
        self._players = view.rules.players
        self._hand_size = view.rules.hand_size
        self._masks = mask_rules(view.rules)
        self._root = _root_node(view)
        ahead = len(view.hand) if len(view.hand) <= TRICKS_TO_THE_END else TRICKS_AHEAD
        self._horizon = (len(view.tricks) + ahead) * self._players
        self._results_of = cache(partial(possible_results, view.rules, view.scores, view.seat))
        self._proved: dict[_Node, bool] = {}

    def is_certain(self, card: Card, result: int) -> bool:
        """Returns whether the card is proved to give that result, which is `WON` or `LOST`.

        False may also mean that the proof lies deeper than the search is allowed to go.
        """
        self._proved = {}
        return self._is_forced(self._play(self._root, self._root.hands, bit_of(card)), result)

    def _is_forced(self, node: _Node, result: int) -> bool:
        if node not in self._proved:
            if len(self._proved) >= POSITIONS_PER_PROOF:
                return False
            possible = self._possible_results(node)
            self._proved[node] = possible == result
            if possible != result and result & possible and node.played < self._horizon:
                seat_chooses = node.turn == self._seat and result == WON
                proofs = (self._is_forced(child, result) for child in self._children(node))
                self._proved[node] = any(proofs) if seat_chooses else all(proofs)
        return self._proved[node]

    def _possible_results(self, node: _Node) -> int:
        """Returns the bounds on the result, over every seat that could still take this trick."""
        masks, players, left = self._masks, self._players, reduce(or_, node.hands)
        ends = [node]
        if node.table:
            higher = masks.beaten_by[node.best]
            to_play = [(node.turn + step) % players for step in range(-node.played % players)]
            takers = [node.winner, *(seat for seat in to_play if node.hands[seat] & higher)]
            ends = [self._finish_trick(node, taker) for taker in takers]
        rest = masks.penalties(left & _QUEEN), masks.penalties(left & ~_QUEEN), masks.bonuses(left)
        tallies = (RoundTally(e.penalties, e.bonuses, *rest, e.sun_seats, not left) for e in ends)
        return reduce(or_, map(self._results_of, tallies))

    def _children(self, node: _Node) -> Iterator[_Node]:
        """Yields the position after each card that the seat in turn could legally play.

        Playing a card shows that the seat lacks any card which would have made it illegal. So a
        play is possible if every seat can still be given a full hand without those cards.
        """
        state = TrickState(
            self._masks.suit.get(node.best), node.played < self._players, node.hearts_broken
        )
        ruled_out = self._masks.ruled_out(state)
        seat, in_play = node.turn, reduce(or_, node.hands) | node.best
        untried, previous = node.hands[seat], 0
        while untried:
            card = untried & -untried  # The lowest bit.
            untried ^= card
            is_next_to_previous = previous and not in_play & (card - 2 * previous)
            if not (is_next_to_previous and self._are_equivalent(node, card, previous)):
                hand = node.hands[seat] & ~ruled_out[card]
                child = self._play(node, (*node.hands[:seat], hand, *node.hands[seat + 1 :]), card)
                if self._can_be_dealt(child):
                    yield child
            previous = card

    def _are_equivalent(self, node: _Node, card: int, lower: int) -> bool:
        """Returns whether only one of two cards, with none in play between them, need be tried."""
        if self._masks.effect[card] != self._masks.effect[lower]:
            return False
        pair = card | lower
        if any(hand & pair not in (0, pair) for hand in node.hands):
            return False
        # If both cards are hidden and one is winning, another seat could beat it with the other.
        return node.turn == self._seat or not self._goes_ahead(node, card)

    def _goes_ahead(self, node: _Node, card: int) -> bool:
        return not node.table or card & self._masks.beaten_by[node.best] != 0

    def _can_be_dealt(self, node: _Node) -> bool:
        """Checks Hall's condition: each group of seats could hold as many cards as it must."""
        tricks, on_table = divmod(node.played, players := self._players)
        groups = [(0, 0)]
        for step in range(players):
            seat = (node.turn + step) % players
            hand, size = node.hands[seat], self._hand_size - tricks
            size -= step >= players - on_table  # It has already played to this trick.
            if seat != self._seat:
                groups += [(cards | hand, count + size) for cards, count in groups]
            elif hand.bit_count() < size:
                return False
        return all(cards.bit_count() >= count for cards, count in groups)

    def _play(self, node: _Node, hands: tuple[int, ...], card: int) -> _Node:
        goes_ahead = self._goes_ahead(node, card)
        node = _Node(
            hands=tuple([hand & ~card for hand in hands]),
            turn=(node.turn + 1) % self._players,
            played=node.played + 1,
            table=node.table | card,
            best=card if goes_ahead else node.best,
            winner=node.turn if goes_ahead else node.winner,
            hearts_broken=node.hearts_broken or card & self._masks.breaking_hearts != 0,
            penalties=node.penalties,
            bonuses=node.bonuses,
            sun_seats=node.sun_seats,
        )
        return node if node.played % self._players else self._finish_trick(node, node.winner)

    def _finish_trick(self, node: _Node, taker: int) -> _Node:
        penalties, bonuses = list(node.penalties), list(node.bonuses)
        penalties[taker] += self._masks.penalties(node.table)
        bonuses[taker] += sum(self._masks.bonuses(node.table))
        return _Node(
            hands=node.hands,
            turn=taker,
            played=node.played,
            table=0,
            best=0,
            winner=taker,
            hearts_broken=node.hearts_broken,
            penalties=tuple(penalties),
            bonuses=tuple(bonuses),
            sun_seats=node.sun_seats & self._masks.sun_after[taker],
        )


def _root_node(view: View) -> _Node:
    rules = view.rules
    hands = CardCount(view).possible_cards | {view.seat: set(view.hand)}
    taken = cards_taken(rules, view.tricks)
    best = winning_play(view.trick) if view.trick else None
    return _Node(
        hands=tuple(mask_of(hands[seat]) for seat in range(rules.players)),
        turn=view.seat,
        played=len(view.plays),
        table=mask_of(play.card for play in view.trick),
        best=bit_of(best.card) if best else 0,
        winner=best.seat if best else view.seat,
        hearts_broken=view.hearts_broken,
        penalties=tuple(map(penalties, taken)),
        bonuses=tuple(bonuses(rules, cards) for cards in taken),
        sun_seats=sun_candidates(rules, (trick.winner for trick in view.tricks)),
    )
