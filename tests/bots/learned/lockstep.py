"""Plays the same rounds in the real game and in the simulator, and compares the two."""

from random import Random

import numpy as np

from copas import Game, Rules
from copas.bots.learned.bits import card_of, masks_of, masks_to_flags, number_of
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.events import RoundScored
from copas.rules.scoring import is_settled
from copas.rules.variant import SWITCHES
from tests.rules.positions import finish_round, of_kind


def cards_in(masks):
    return [card_of(number) for number in np.flatnonzero(masks_to_flags(masks))]


def masks_in(game):
    return np.array([masks_of(game.hand(seat)) for seat in range(game.rules.players)])


def some_options(players, deck):
    """Yield rules with no switch on, with each alone, and with all together."""
    for switches in [(), *((switch,) for switch in SWITCHES), SWITCHES]:
        yield Rules(players=players, deck=deck, limit=1000, **dict.fromkeys(switches, True))


def lopsided_deal(rules, rng):
    """Return a deal that often has long suits and voids, which a fair shuffle seldom gives."""
    blur = rng.choice([0.3, 1, 100])
    order = rng.sample(range(5), 5)
    cards = sorted(rules.cards, key=lambda card: order[card.suit] + rng.gauss(0, blur))
    size = rules.hand_size
    return [cards[seat * size : (seat + 1) * size] for seat in range(rules.players)]


def games_in_round(rules, number, deals):
    """Return a game for each deal, played up to the round with that number."""
    games = []
    for seed, deal in enumerate(deals):
        earlier = [lopsided_deal(rules, Random(seed))] * (number - 1)
        games.append(Game(rules, seed=seed, deals=[*earlier, deal]))
        for _ in earlier:
            finish_round(games[-1])
    return games


def _compare(name, simulated, real):
    assert simulated == real, f"SimulatedRounds.{name} gives {simulated}, but the rules give {real}"


class Lockstep:
    """Real games under one set of rules, and a simulator that is given the same moves."""

    def __init__(self, games):
        self.games, self.rules = games, games[0].rules
        hands, scores = np.array([*map(masks_in, games)]), np.array([g.scores for g in games])
        self.rounds = SimulatedRounds(self.rules, games[0].view(0).pass_offset, hands, scores)
        self.log = []  # What the real games did, for telling two sets of rules apart.

    def pass_at_random(self, rng):
        if not self.rounds.passing:
            return
        for table, game in enumerate(self.games):
            for seat in range(self.rules.players):
                game.pass_cards(seat, cards := rng.sample(game.hand(seat), 3))
                for card in cards:
                    self.rounds.pick(table, seat, number_of(card))
        self.rounds.exchange()

    def play(self, choose):
        cards = [choose(game.view(game.turn)) for game in self.games]
        self.rounds.play(np.array([*map(number_of, cards)]))
        return [game.play(game.turn, card) for game, card in zip(self.games, cards, strict=True)]

    def finish_round(self, choose):
        """Play the round out, checking the simulator at each card. Return each game's score."""
        rounds = self.rounds
        while not rounds.over:
            for table, (game, legal) in enumerate(zip(self.games, rounds.legal(), strict=True)):
                view = game.view(game.turn)
                _compare("turn", rounds.turn[table], game.turn)
                _compare("legal", cards_in(legal), list(view.legal_cards))
                _compare("hands", rounds.hands[table].tolist(), masks_in(game).tolist())
                _compare("broken", rounds.broken[table], view.hearts_broken)
                _compare("settled", rounds.settled[table], is_settled(game.rules, view.tricks))
                self.log.append((game.turn, view.legal_cards, view.hearts_broken))
            last_events = self.play(choose)
        scored = [of_kind(RoundScored, events)[0] for events in last_events]
        _compare("points", rounds.points().tolist(), [list(event.points) for event in scored])
        self.log += [(each, game.winners) for each, game in zip(scored, self.games, strict=True)]
        return scored
