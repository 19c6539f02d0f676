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
            print(json.dumps(request_for(view)), file=bot.stdin, flush=True)
            reply = json.loads(bot.stdout.readline())
            return tuple(map(Card.parse, reply["cards"] if view.must_pass else [reply["card"]]))

        yield choose_move


def request_for(view: View) -> dict[str, object]:
    """Returns the request of the bot protocol that asks for this seat's move."""
    request = {
        "ask": "pass" if view.must_pass else "play",
        "rules": asdict(view.rules),
        "seat": view.seat,
        "scores": view.scores,
        "pass_offset": view.pass_offset,
        "hand": list(map(str, view.hand)),
    }
    if not view.must_pass:
        for field, held in (("gave", view.gave), ("got", view.got), ("legal", view.legal_cards)):
            request[field] = list(map(str, held))
        request["plays"] = [[seat, str(card)] for seat, card in view.plays]
    return request
