"""What a player hears of the real game, with real keys that NVDA's stand-in sees first."""

import time

import pytest

from tests.end_to_end.keys import hold
from tools.rig import PATIENCE, wait_for

pytestmark = pytest.mark.xdist_group("wine")
GAME = "--new --lang en --no-passing --pace fast"


def await_end(desk, line):
    wait_for(lambda: line in desk.logged("speech-end"), f"the end of {line!r}")


def at_my_turn(pc):
    desk = pc.start(GAME, settle=False)
    wait_for(lambda: "your-turn" in desk.logged("cue"), desk.said)
    await_end(desk, desk.said()[-1])
    await_end(desk, desk.ask("Tab"))
    return desk


def next_line(nvda):
    """Returns as it starts."""
    before = len(nvda.texts("start"))
    return wait_for(lambda: nvda.texts("start")[before:], "a line to start")[0]


def test_no_key_costs_news_shift_holds_the_game_and_goodbye_is_heard(pc):
    desk, nvda = at_my_turn(pc), pc.nvda
    nvda.set(words_a_minute=200)
    nvda.forget()
    before = len(desk.said())

    hold(pc.rig, "Return", until=lambda: len(nvda.entries("key")) > 5)
    nvda.hear(desk.hear("You, ", before))
    cut = next_line(nvda)
    pc.rig.keys("semicolon")
    nvda.hear(cut)
    assert cut in nvda.texts("cut")

    paused = next_line(nvda)
    pc.rig.keys("shift")
    wait_for(lambda: "shift" in nvda.texts("key"), "the pause")
    time.sleep(3)  # Longer than the line, and the pause after it.
    assert nvda.texts("start")[-1] == desk.said()[-1] == paused
    assert paused not in nvda.heard()
    nvda.set(words_a_minute=900)
    pc.rig.keys("shift")
    nvda.hear(paused)

    desk.await_my_turn()
    await_end(desk, desk.said()[-1])
    assert nvda.heard() == list(dict.fromkeys(desk.said()[before:]))
    assert sum(line.startswith("You, ") for line in nvda.heard()) == 1
    assert cut in desk.logged("speech-cut")
    assert paused in desk.logged("speech-end")

    nvda.set(words_a_minute=200)
    pc.rig.keys("alt+F4")
    assert desk.process.wait(PATIENCE) == 0
    assert nvda.heard()[-1] == "Your game is saved. Goodbye."


def test_switching_the_keyboards_layout_does_not_hold_the_game(pc):
    desk, nvda = at_my_turn(pc), pc.nvda
    nvda.set(words_a_minute=200)
    before = len(desk.said())
    desk.ask("Return")
    pc.rig.keys("alt+shift")
    nvda.set(words_a_minute=900)
    nvda.hear(desk.hear("You, ", before))
    desk.hear("Your turn", before)


@pytest.mark.parametrize("state", ["old", "speech-off"])
def test_the_game_goes_on_when_nvda_tells_of_no_end(pc, state):
    desk = at_my_turn(pc)
    pc.nvda.set(state)
    pc.nvda.forget()
    before, ended = len(desk.said()), len(desk.logged("speech-end"))
    desk.ask("Return")
    wait_for(lambda: len(desk.said()) > before + 2, desk.said)
    said = desk.said()[before:][:3]
    wait_for(lambda: pc.nvda.spoken()[:3] == said, pc.nvda.spoken)
    wait_for(lambda: len(pc.nvda.brailled()) >= 3, pc.nvda.brailled)
    if state == "old":
        pc.nvda.hear(said[-1])
    assert pc.nvda.heard()[:3] == (said if state == "old" else [])
    assert len(desk.logged("speech-end")) == ended
    assert pc.sapi.calls() == []
