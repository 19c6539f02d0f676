"""Seats one of the outside arena's bots at a table of ours, through the bot protocol."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from copas import Card, View
from copas.rules.cards import Move


@contextmanager
def arena_bot(arena: Path, name: str) -> Iterator[Callable[[View], Move]]:
    """Starts a bot such as "rule" or "net", and gives the function that asks it for a move."""
    command = [sys.executable, arena / "bots" / f"{name}_bot.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        def choose_move(view: View) -> Move:
            if len(view.legal_cards) == 1:
                return view.legal_cards
            print(_request(view), file=bot.stdin, flush=True)
            reply = json.loads(bot.stdout.readline())
            return tuple(map(Card.parse, reply["cards"] if view.must_pass else [reply["card"]]))

        yield choose_move


def _request(view: View) -> str:
    request = {
        "ask": "pass" if view.must_pass else "play",
        "rules": asdict(view.rules),
        "seat": view.seat,
        "scores": view.scores,
        "pass_offset": view.pass_offset,
    }
    cards = {"hand": view.hand}
    if not view.must_pass:
        plays = [*(play for trick in view.tricks for play in trick.plays), *view.trick]
        request["plays"] = [(play.seat, str(play.card)) for play in plays]
        cards |= {"gave": view.gave, "got": view.got, "legal": view.legal_cards}
    return json.dumps(request | {field: list(map(str, each)) for field, each in cards.items()})
