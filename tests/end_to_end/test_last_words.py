"""Tests what becomes of a line that a real speech-dispatcher is still saying when Copas ends."""

import os
import socket
import sys

import numpy as np
import pytest

from testkit import ROOT
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.end_to_end.window_game import WindowGame

pytestmark = pytest.mark.xdist_group("desktop")

SENTENCE = "Something went wrong, and Copas has to close. "
REPORT_FAILURE = f"""
from copas.cli.failures import report_failure
from copas.narration.language import Language
report_failure({SENTENCE!r} * 4, Language("en", str), may_speak=True)
"""
SECONDS_OF_SENTENCE = 2.4  # eSpeak NG takes a little longer.


def test_a_long_error_is_heard_to_its_end(sandbox):
    sandbox.start_audio()
    config, address = sandbox.folder / "speechd", sandbox.folder / "run/speech"
    sandbox.write_speech_config("espeak-ng", config)
    with sandbox.recording() as path, socket.socket(socket.AF_UNIX) as other_client:
        places = "-C", config, "-S", address, "-L", config, "-P", sandbox.folder / "run/speech.pid"
        server = sandbox.start(["speech-dispatcher", "--run-single", "--timeout=5", *places])
        # On a busy machine, the server might otherwise quit before Copas has started.
        wait_for(lambda: other_client.connect_ex(str(address)) == 0, "the speech server")
        copas = sandbox.start([sys.executable, "-c", REPORT_FAILURE], cwd=ROOT)
        wait_for(lambda: any(path.read_bytes()), "the first words")
        other_client.close()
        assert copas.wait(STEP_TIMEOUT) == 0
        server.wait(STEP_TIMEOUT)
        samples = np.fromfile(path, np.int16)
    assert np.ptp(np.flatnonzero(samples)) / (2 * 44_100) > 4 * SECONDS_OF_SENTENCE


def test_a_signal_does_not_wait_for_the_line_that_is_being_spoken(sandbox, installed):
    os.mkfifo(sandbox.spoken_file)  # Nobody reads it, so the voice's line ends only if it is cut.
    sandbox.start_screen()
    sandbox.start_audio()
    sandbox.start_speech()
    # With the shipped timeouts, a Copas that waited for the line would be ended with status 1.
    game = WindowGame(sandbox, [installed], "--lang en", await_idle=False, COPAS_TIMEOUT_SCALE="1")
    game.process.terminate()
    assert game.process.wait(STEP_TIMEOUT) == 0
