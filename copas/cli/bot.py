"""Runs `copas bot`, a computer player that another program drives through standard input."""

import sys
from itertools import count

from copas.bots.levels import DEFAULT_LEVEL
from copas.bots.protocol import MAX_REQUEST_BYTES, BadRequest, reply
from copas.devices.printer import print_line
from copas.settings.values import BadInput, Values


def run_bot(values: Values) -> None:
    """Answers one JSON request a line, until the input ends or the output is closed."""
    level, seed = values.get("level", DEFAULT_LEVEL), values.get("seed", 0)
    for number in count(1):
        if not (line := sys.stdin.buffer.readline(MAX_REQUEST_BYTES + 1)):
            return
        try:
            if line.strip() and not print_line(reply(line, level, seed)):
                return
        except BadRequest as error:
            message = "bot-bad-field" if error.field else "bot-bad-line"
            raise BadInput(
                message, line=str(number), field=error.field, most=str(MAX_REQUEST_BYTES)
            ) from None
