"""Tests finding the end of a line from NVDA's answers to `isSpeaking`."""

from itertools import chain, repeat
from queue import SimpleQueue

import pytest

from copas.devices.speech.voice import Utterance
from copas.devices.speech.windows.nvda_watcher import LineEndDetector, NvdaWatcher
from copas.ui.core.ports import SpeechOutcome
from testkit.waiting import STEP_TIMEOUT

ANSWERS = {"#": True, ".": False, "?": None}


def detect(answers, paused="", interrupt=False):
    """Polls once for each character, 10 ms apart. Returns the outcome, and the poll's number.

    In `paused`, a "p" marks each poll at which the game expects a pause.
    """
    poll = 0
    line = Utterance("a", "", "en", interrupt, is_paused=lambda: paused[poll : poll + 1] == "p")
    watch = LineEndDetector(line, 0.0)
    for poll, answer in enumerate(answers):
        if outcome := watch.poll(ANSWERS[answer], poll / 100):
            return outcome, poll
    return None


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        ("###......", (SpeechOutcome.OVER, 6)),
        ("." * 40 + "#......", (SpeechOutcome.OVER, 44)),
        ("###..###......", (SpeechOutcome.OVER, 11)),
        ("#" * 9000, None),
        ("." * 60, (SpeechOutcome.UNTIMED, 51)),
        ("##?", (SpeechOutcome.UNTIMED, 2)),
    ],
    ids=["plain", "slow to start", "a gap", "long", "speech off", "NVDA gone"],
)
def test_a_line_ends_at_the_first_real_silence_after_it_has_started(answers, outcome):
    assert detect(answers) == outcome


def test_the_speech_that_a_line_interrupts_is_not_taken_for_it():
    assert detect("###" + "." * 20 + "##......", interrupt=True) == (SpeechOutcome.OVER, 28)
    assert detect("#" * 30 + "......", interrupt=True) == (SpeechOutcome.OVER, 33)


def test_a_pause_is_waited_out_and_so_is_a_slow_resumption():
    answers, paused = "##" + "." * 520 + "##......", "  " + "p" * 500
    assert detect(answers, paused) == (SpeechOutcome.OVER, 527)


def test_a_pause_in_which_nvda_speaks_was_a_command_and_ends_with_its_speech():
    assert detect("##" + "." * 20 + "#####......", "p" * 99) == (SpeechOutcome.OVER, 30)


@pytest.mark.parametrize("before", ["######", "##..##"])
def test_a_pause_was_a_command_even_if_nvda_spoke_before_the_game_saw_the_shift(before):
    assert detect(before + "#" * 20 + "......", " " * 6 + "p" * 99) == (SpeechOutcome.OVER, 29)


def test_the_thread_reports_how_each_line_ended():
    outcomes, answers = SimpleQueue(), [repeat(True)]
    watcher = NvdaWatcher(lambda: next(answers[0]))

    def watch(name, **how):
        watcher.watch(
            Utterance(name, "", "en", on_end=lambda end: outcomes.put((name, end)), **how)
        )

    watch("interrupted")
    watch("stopped", interrupt=True)
    watcher.stop()
    assert outcomes.get(timeout=STEP_TIMEOUT) == ("interrupted", SpeechOutcome.CUT)
    assert outcomes.get(timeout=STEP_TIMEOUT) == ("stopped", SpeechOutcome.CUT)
    answers[0] = chain([True], repeat(False))
    watch("whole")
    assert outcomes.get(timeout=STEP_TIMEOUT) == ("whole", SpeechOutcome.OVER)
