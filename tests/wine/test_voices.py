"""Tests each Windows voice by itself: what it says, and what it reports of each line's end."""

import json

import pytest

from testkit.waiting import wait_for

pytestmark = pytest.mark.xdist_group("wine")
AWKWARD = '-x "Zé" <b>&amp; ]]> \\") SayString("no") C:\\'
ENDLESS = "la " * 2000
PRELUDE = f"""
import json, sys, threading, time
from queue import SimpleQueue
import copas.cli
from copas.devices.speech.speech_thread import create_platform_voice
from copas.devices.speech.voice import Utterance

voice, ENDLESS = create_platform_voice(), {ENDLESS!r}

def say(speech, braille="", language="en", **how):
    '''Returns what waits for the line's end.'''
    ends = SimpleQueue()
    delivery = voice.say(Utterance(speech, braille, language, on_end=ends.put, **how))
    return lambda: ends.get(timeout=120).name if delivery.reports_end else "UNTIMED"

def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)

def logged(name):
    return open(name + ".log", encoding="utf-8").read()

def show(*values):
    voice.finish()
    print(json.dumps(values))
"""


def run(pc, code):
    script = pc.sandbox.folder / "voices.py"
    script.write_text(PRELUDE + code)
    return json.loads(pc.wine.run_python(script.name, cwd=pc.sandbox.folder))


@pytest.mark.parametrize(
    ("name", "output", "end"), [("nvda", "nvda", "OVER"), ("sapi", "system", "SPOKEN")]
)
def test_a_line_ends_when_it_has_been_heard_or_is_cut(pc, name, output, end):
    reader = getattr(pc, name)
    reader.set_states(words_a_minute=450)
    code = f"""
first = say("Anna plays the queen of spades.", output="{output}")()
at = time.time()
second = say(ENDLESS, output="{output}")
until(lambda: '"start", "text": "la' in logged("{name}"))
say("", "braille alone", interrupt=True, output="{output}")
third = say("Your turn. 7 of clubs.", interrupt=True, output="{output}")
show(at, first, second(), third())
"""
    at, *outcomes = run(pc, code)
    assert outcomes == [end, "CUT", end]
    assert reader.heard() == ["Anna plays the queen of spades.", "Your turn. 7 of clubs."]
    assert reader.entries("end")[0]["time"] <= at
    assert len(reader.entries("cancel")) == 1


def test_nvda_is_told_the_language_and_shows_only_the_braille_that_there_is(pc):
    code = """
say("Sua vez.", "3c? A:2c", "pt-BR")()
say("Ana joga.", "", "pt-BR")()
show([name for name in sys.modules if name.startswith(("pythoncom", "pywintypes", "accessible"))])
"""
    assert run(pc, code) == [[]]
    assert [each["language"] for each in pc.nvda.entries("speak")] == ["pt-BR", "pt-BR"]
    shown = pc.nvda.entries("braille")[0]["time"]
    assert pc.nvda.cells_shown("pt-BR", shown + 3.9).startswith("⠼⠉")
    assert pc.nvda.cells_shown("pt-BR", shown + 4.1) == ""


@pytest.mark.parametrize(("state", "language"), [("old", "en"), ("ancient", None)])
def test_an_older_nvda_says_each_line_in_order_and_untimed(pc, state, language):
    pc.nvda.set_states(state)
    assert run(pc, "show(*[end() for end in [say(word) for word in 'abc']])") == ["UNTIMED"] * 3
    pc.nvda.hear("c")
    assert pc.nvda.heard() == ["a", "b", "c"]
    assert pc.nvda.entries("speak")[0]["language"] == language


def test_nvda_asleep_holds_nothing_up_and_is_not_talked_over(pc):
    pc.nvda.set_states("asleep")
    assert run(pc, "show(say('a', 'a')())") == ["UNTIMED"]
    assert pc.nvda.calls() == pc.sapi.calls() == []


def test_a_line_that_a_starting_nvda_would_drop_is_said_by_the_system_voice(pc):
    code = """
for line, states in (("Before.", []), ("During.", ["starting"]), ("After.", [])):
    asked = json.load(open("nvda.log.states")) | {"states": states}
    with open("nvda.log.states", "w") as file:
        json.dump(asked, file)
    say(line)()
show()
"""
    run(pc, code)
    assert (pc.nvda.heard(), pc.sapi.heard()) == (["Before.", "After."], ["During."])


def test_with_nvdas_speech_off_lines_are_untimed_and_none_is_diverted(pc):
    pc.nvda.set_states("speech-off")
    assert run(pc, "show(say('lost', 'felt')())") == ["UNTIMED"]
    assert pc.nvda.brailled() == ["felt"]
    assert pc.nvda.heard() == pc.sapi.calls() == []


def test_the_stand_in_cannot_quit_while_a_call_waits_for_a_line_that_never_started(pc):
    """This shows that, in the tests where it does quit, the game left no such call open."""
    pc.nvda.set_states("speech-off")
    code = """
from copas.devices.speech.windows import nvda_rpc
nvda_rpc._ASYNCHRONOUS = False
call = nvda_rpc.NvdaRpc().queue_ssml
threading.Thread(target=call, args=["<speak>stuck</speak>"], daemon=True).start()
until(lambda: '"stuck"' in logged("nvda"))
insert, q, key_up = 0x2D, 0x51, 2
for key, how in ((insert, 0), (q, 0), (q, key_up), (insert, key_up)):
    nvda_rpc._user.keybd_event(key, 0, how, None)
show()
"""
    run(pc, code)
    assert pc.nvda.waiting_calls() == ["stuck"]
    wait_for(lambda: pc.nvda.entries("cannot-quit"), "NVDA to try")
    assert not pc.nvda.entries("quit")
    pc.nvda.set_states("killed")
    wait_for(lambda: pc.nvda.entries("quit"), "NVDA to be killed")
    pc.nvda.clear()


def test_awkward_text_stays_text_on_each_output(pc):
    pc.jaws.set_states()
    code = f"""
for output in ("nvda", "jaws", "system"):
    say({AWKWARD!r}, {AWKWARD!r}, output=output)()
say("not XML \\uffff")()
show()
"""
    run(pc, code)
    assert pc.jaws.spoken() == pc.sapi.spoken() == [AWKWARD]
    assert pc.nvda.spoken() == [AWKWARD, "not XML \uffff"]
    assert pc.nvda.entries("speak")[0]["language"] == "en"
    assert pc.nvda.brailled() == [AWKWARD]
    assert pc.jaws.brailled() == [AWKWARD.replace('"', "'")]
