"""Draws the random rules, scores and deals that training plays."""

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.scoring import bonus_cards, moon_points
from copas.rules.variant import DECKS, SWITCHES, Rules

# The jack has a larger share of its own. Rounds without a pass come up anyway, and a play-off
# changes nothing within a round.
_NOT_DRAWN = ("jack_of_diamonds", "no_passing", "play_off_ties")
HOUSE_RULES = [name for name in SWITCHES if name not in _NOT_DRAWN]
LEVEL_SHARE = 0.5  # The share of rounds that start with all scores at zero.


def random_rules(random, players):
    return Rules(
        players=players,
        deck=str(random.choice(DECKS)) if players == 6 else "standard",
        limit=int(random.choice([100, 50, random.integers(1, 200)], p=[0.85, 0.05, 0.1])),
        jack_of_diamonds=bool(random.random() < 0.2),
        **{rule: bool(random.random() < 0.08) for rule in HOUSE_RULES},
    )


def random_hands(random, rules, count):
    deck = np.array([bits.number_of(card) for card in rules.cards])
    cards = random.permuted(np.tile(deck, (count, 1)), axis=1).reshape(count, rules.players, -1)
    flags = np.zeros((count, rules.players, bits.NUMBERS), bool)
    np.put_along_axis(flags, cards, True, axis=2)
    return bits.flags_to_masks(flags)


def random_scores(random, rules, count):
    """Return scores from some point in a game of roughly lifelike rounds."""
    players = rules.players
    scores = np.zeros((count, players), np.int64)
    length = random.integers(1, 3 + rules.limit * players // 30, count)
    length *= random.random(count) > LEVEL_SHARE
    moons = np.array([moon_points(rules, shooter, sun=False) for shooter in range(players)])
    for number in range(length.max()):
        shares = random.dirichlet(np.full(players, 0.7), count)
        points = random.multinomial(13, shares) + 13 * random.multinomial(1, shares)
        shot = points.max(1, keepdims=True) >= 25
        points = np.where(shot, moons[points.argmax(1)], points)
        for bonus in bonus_cards(rules).values():
            points += bonus * random.multinomial(1, shares[::-1])
        length *= (scores + points).max(1) < rules.limit
        scores += points * (number < length)[:, None]
    return scores


def random_rounds(random, rules, count):
    offset = rules.pass_offset(int(random.integers(1, 61)))
    hands, scores = random_hands(random, rules, count), random_scores(random, rules, count)
    return SimulatedRounds(rules, offset, hands, scores)
