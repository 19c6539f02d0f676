"""Tests that a host who quits in a real pseudo-terminal is asked first."""

import json
import sys
from contextlib import closing

import pytest

from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.devices.processes import NO_AUDIO, TerminalGame, copas_after
from tests.net.loopback import RawClient

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
ANY_PORT = "from copas.net import hosting; hosting.PORTS = [0]"


def test_control_c_asks_a_host_who_has_a_guest(sandbox):
    command = copas_after(f"{NO_AUDIO}\n{ANY_PORT}")
    flags = ["--terminal", "--lang", "en", "--name", "Ana"]
    with closing(TerminalGame(sandbox, [*command, *flags])) as terminal:
        terminal.hear("Do you already play Hearts?")
        assert "Main menu" in terminal.ask("\x1b")
        for keys, answer in (("p\r", "Invite friends"), ("h\r", "Waiting room")):
            for key in keys:
                terminal.ask(key)
            terminal.hear(answer)
        [seat] = wait_for(
            lambda: list(sandbox.folder.glob("copas/seats/*.json")), "the host's seat"
        )
        with closing(RawClient(url=f"ws://{json.loads(seat.read_bytes())['address']}")) as guest:
            guest.hello("Bob")
            terminal.hear("Bob joins")
            assert "Shut the table for everyone?" in terminal.ask("\x03")
            assert terminal.ask("\x1b[B").startswith("Quit Copas")
            terminal.master.write(b"\r")
            assert terminal.process.wait(STEP_TIMEOUT) == 0
