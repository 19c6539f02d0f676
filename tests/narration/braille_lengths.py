"""Measures whole games' braille lines with real liblouis. Run: python -m tests.narration.braille_lengths"""

import argparse
import os
import re
from collections import Counter
from tempfile import TemporaryDirectory

from copas import Rules
from copas.narration.language import available_tags
from copas.rules.variant import PLAYER_COUNTS
from testkit import liblouis
from testkit.player import Player

WIDTHS = (14, 20, 32, 40)


def game(tag, rules, seed, width):
    """Each line of a game played with Enter, and the card to play if the line offers one."""
    player = Player(tag, seed=seed, rules=rules, level="easy", braille_cells=width)
    read = 0
    while True:
        table, lines, read = player.table, player.output[read:], len(player.output)
        for said in lines:
            is_offer = (
                said is lines[-1] and said.cue in ("your-turn", "shuffle") and table.cursor_card
            )
            yield said.braille, table.words.braille.card(table.cursor_card) if is_offer else ""
        if table.view.over:
            return player.close()
        player.press("down" if table.cursor_card in table.hand.marks else "enter")


def measure(tag, rules, seed, width):
    counts = Counter()
    for line, card in game(tag, rules, seed, width):
        counts["lines"] += 1
        counts["long"] += len(liblouis.cells(tag, line)) > width
        if card:
            end = re.search(rf"\b{card}\b", line).end()
            counts["turns"] += 1
            counts["hidden"] += len(liblouis.cells(tag, line[:end])) > width
    return counts


def measure_table(tag, players, seeds, width):
    """Every other game counts the jack of diamonds."""
    games = ((Rules(players, jack_of_diamonds=seed % 2 == 0), seed) for seed in seeds)
    return sum((measure(tag, rules, seed, width) for rules, seed in games), Counter())


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.narration.braille_lengths")
    parser.add_argument("--games", type=int, default=2, help="at each size of table")
    seeds = range(1, parser.parse_args().games + 1)
    print("| Language | Cells | Lines | Past the display | With 3, 4, 5, 6 players | Card off it |")
    print("|---|---|---|---|---|---|")
    for tag in available_tags():
        for width in WIDTHS:
            tables = [measure_table(tag, players, seeds, width) for players in PLAYER_COUNTS]
            total = sum(tables, Counter())
            each = ", ".join(f"{table['long'] / table['lines']:.1%}" for table in tables)
            share, hidden = total["long"] / total["lines"], f"{total['hidden']} of {total['turns']}"
            print(f"| {tag} | {width} | {total['lines']} | {share:.1%} | {each} | {hidden} |")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["COPAS_HOME"] = f"{folder}/home"
        main()
