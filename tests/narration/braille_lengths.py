"""Measures the braille lines of a whole game with the real liblouis."""

import re
from collections import Counter

from testkit import liblouis
from testkit.player import Player


def braille_lines(tag, rules, seed, width):
    """Plays a game with Enter. Yields each line, with the card to play if the line offers one."""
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
    """Counts the "lines", those too "long", the "turns", and those whose card is "hidden"."""
    counts = Counter()
    for line, card in braille_lines(tag, rules, seed, width):
        counts["lines"] += 1
        counts["long"] += len(liblouis.cells(tag, line)) > width
        if card:
            end = re.search(rf"\b{card}\b", line).end()
            counts["turns"] += 1
            counts["hidden"] += len(liblouis.cells(tag, line[:end])) > width
    return counts
