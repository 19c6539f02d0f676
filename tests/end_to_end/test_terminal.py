"""Tests the installed wheel in a real pseudo-terminal, with a real audio server."""

from contextlib import closing

import pytest

from tests.devices.processes import TerminalGame
from tests.end_to_end.window_game import record

pytestmark = pytest.mark.xdist_group("desktop")


def test_cues_play_in_the_terminal(sandbox, installed):
    sandbox.start_audio()
    flags = "--terminal --new --lang pt-BR --pace instant --seed 1"
    with closing(TerminalGame(sandbox, [installed, *flags.split()])) as terminal:
        terminal.hear("Rodada 1")
        assert abs(record(sandbox, lambda: terminal.ask(" "))).max() > 0.02
