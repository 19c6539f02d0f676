"""Tests the game with each Windows screen reader's stand-in, through the real client libraries."""

import pytest

from testkit.logs import JsonLog
from testkit.waiting import wait_for
from testkit.wine.environment import windows_path
from testkit.wine.readers import STANDINS
from tests.devices.processes import copas_after

pytestmark = pytest.mark.xdist_group("wine")
NARRATOR = f"import runpy; runpy.run_path({windows_path(STANDINS / 'narrator.py')!r})"


def await_confirmation(stand_in, game):
    """Waits for the reader to confirm the last line. If it quit first, the next would say it."""
    wait_for(lambda: stand_in.has_confirmed(game.logged("braille")[-1]), "the confirmation")


def await_delivery(stand_in, game):
    """Waits until the reader has spoken and brailled every line, and returns what was heard.

    A reader that reports no end may still be speaking when the game is idle.
    """
    game.await_idle()
    wait_for(lambda: stand_in.heard()[-1:] == game.said()[-1:], lambda: stand_in.heard()[-3:])
    wait_for(lambda: stand_in.brailled() == game.logged("braille"), "the braille")
    await_confirmation(stand_in, game)
    assert stand_in.spoken() == game.said()
    return stand_in.heard()


def test_nvda_speaks_and_brailles_a_whole_game(pc):
    game = pc.start("--new --lang pt-BR --limit 27")
    game.play_to_the_end()
    assert await_delivery(pc.nvda, game)[-1].startswith("Fim da partida. Revanche")
    assert pc.jaws.spoken() == pc.sapi.spoken() == []
    assert game.quit() == []


def test_jaws_speaks_and_brailles_a_round(pc):
    pc.nvda.set_states("off")
    pc.jaws.set_states()
    game = pc.start("--new --lang pt-BR --limit 1 --voice-speed 1000")
    game.play_to_the_end()
    assert any(line.startswith("Fim da rodada.") for line in await_delivery(pc.jaws, game))
    assert pc.sapi.spoken() == []


@pytest.mark.parametrize("name", ["nvda", "jaws", "sapi"])
def test_an_answer_interrupts_events_queue_and_control_stops(pc, name):
    pc.jaws.set_states()
    reader = getattr(pc, name)
    output = name.replace("sapi", "system")
    game = pc.start(f"--new --lang en --voice-speed 1000 --output {output}")
    reader.hear(game.ask("space", "Down", "space", "Down", "space"))
    game.await_idle()
    reader.clear()
    before = len(game.said())
    game.ask("Return")
    reader.hear(game.hear("Your ", before))
    game.press("ctrl")

    def order():
        return [call for call, _ in reader.calls() if call in ("cancel", "speak")]

    wait_for(lambda: order()[-1] == "cancel", "speech to stop")
    assert order() == ["cancel", *["speak"] * (len(game.said()) - before), "cancel"]
    assert reader.heard() == game.said()[before:]


@pytest.mark.parametrize("name", ["jaws", "nvda"])
def test_a_reader_that_reports_no_end_brings_the_voice_match_into_the_welcome(pc, name):
    (pc.sandbox.folder / "copas/started").unlink()
    pc.nvda.set_states("old" if name == "nvda" else "off")
    pc.jaws.set_states()
    reader = getattr(pc, name)
    game = pc.start("--lang en", pace=None, await_idle=False)
    reader.hear(game.hear("Do you already play Hearts?"))
    assert game.answer(game.interrupt("Return")).startswith("First, the speed of your voice.")
    assert game.answer(game.interrupt("Escape")).startswith("Skipped.")
    reader.hear(game.hear("Pick a style by ear."))
    assert game.answer(game.interrupt("Escape")).endswith("Main menu. New game, 1 of 9")


def test_the_next_announcement_follows_a_swap_with_nothing_lost(pc):
    game = pc.start("--new --lang en --voice-speed 1000")
    await_delivery(pc.nvda, game)
    expected = {pc.nvda: pc.nvda.spoken(), pc.jaws: [], pc.sapi: []}
    for nvda, jaws, speaking in [
        (["off"], [], pc.jaws),
        (["off"], ["off"], pc.sapi),
        ([], ["off"], pc.nvda),
        (["off"], ["fail"], pc.sapi),
        (["off"], [], pc.jaws),
        ([], [], pc.nvda),
    ]:
        pc.nvda.set_states(*nvda)
        pc.jaws.set_states(*jaws)
        for key in ("Tab", "s"):
            expected[speaking].append(game.ask(key))
            wait_for(lambda each=speaking: len(each.spoken()) >= len(expected[each]), speaking.name)
            assert speaking.spoken() == expected[speaking]
        await_confirmation(speaking, game)
    assert {each: each.spoken() for each in expected} == expected


def test_a_hung_reader_freezes_no_key_and_is_used_again_when_it_recovers(pc):
    game = pc.start(COPAS_TIMEOUT_SCALE="1")
    await_delivery(pc.nvda, game)
    pc.nvda.clear()
    pc.nvda.set_states("hang")
    answers = [game.ask(key) for key in ("s", "t", "h")]
    pc.sapi.hear(answers[-1])
    assert pc.sapi.spoken() == answers
    # The call that hung ends as its line starts, long before a voice of this speed has said it.
    pc.nvda.set_states(words_a_minute=200)
    pc.nvda.hear(answers[0])
    pc.nvda.hear(game.ask("p"))
    assert pc.sapi.spoken() == answers


def test_what_nothing_could_say_is_said_when_a_reader_starts(pc):
    pc.nvda.set_states("off")
    pc.sapi.set_states("fail")
    game = pc.start()
    game.hear("No screen reader or system voice answers")
    answer = game.ask("s")
    pc.nvda.set_states()
    pc.nvda.hear(answer)


def test_sapi_takes_a_voice_of_the_language_and_the_rate(pc):
    pc.nvda.set_states("off")
    game = pc.start("--new --lang pt-BR --rate 3")
    pc.sapi.hear(game.ask("s"))
    assert pc.sapi.calls()[:2] == [("voice", "Maria"), ("rate", 5)]


def test_a_named_reader_that_is_not_running_is_replaced_and_that_is_said_once(pc):
    game = pc.start("--new --lang en --output jaws")
    game.hear("Cannot reach")
    game.ask("s", "t")
    await_delivery(pc.nvda, game)
    assert game.said().count("Cannot reach JAWS, so Copas is using NVDA.") == 1


def test_braille_only_speaks_nothing(pc):
    game = pc.start("--new --lang en --output braille --pace step")
    for _ in range(4):
        since = game.press("space")
        game.await_idle()
        assert game.logged("braille", since)
    wait_for(lambda: pc.nvda.brailled() == game.logged("braille"), "the braille")
    assert {call for call, _ in pc.nvda.calls()} == {"braille"}
    assert pc.sapi.calls() == []


def test_narrator_takes_over_from_sapi_through_the_window(pc):
    pc.nvda.set_states("off")
    log = JsonLog(pc.sandbox.folder / "narrator.log")
    game = pc.start(command=copas_after(NARRATOR, pc.wine.python))
    pc.sapi.hear(game.ask("t"))
    (pc.sandbox.folder / "narrator-runs").touch()
    wait_for(log.entries, "Narrator to start")
    answer = game.ask("s")
    most_recent = 3
    expected = {"text": answer, "window": "Copas", "processing": most_recent}
    assert wait_for(lambda: log.entries()[1:], "a notification")[0] == expected
    assert answer not in pc.sapi.spoken()


def test_the_doctor_says_and_prints_what_it_found(pc):
    printed = pc.wine.run_python("-m", "copas", "doctor", cwd=pc.sandbox.folder).splitlines()
    assert printed == pc.nvda.spoken()
    assert printed[2:] == [
        "Speech goes to NVDA.",
        "Braille goes to the same screen reader, if it has a display.",
        'In NVDA\'s braille settings, "Show messages" and "Report live regions" must be on.',
        "Sounds play through DirectSound. "
        "If left and right were swapped, turn your headphones round.",
        "The window takes keys and shows text.",
    ]
