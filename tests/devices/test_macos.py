"""The macOS voices against stand-ins for `say` and VoiceOver. Neither real one runs here."""

import os
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from copas.devices.speech import macos
from copas.devices.speech.readers import Readers
from copas.devices.speech.voice import Utterance
from copas.ui.core.ports import Ending
from tools.rig import wait_for, whole_lines

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

SAY = """#!/bin/sh
if [ "$2" = "?" ]; then
  printf 'Alex     en_US  # Hi\\nJoana    pt_PT  # Oi\\nFlo (Brasil) pt_BR  # Oi\\n'
  exit
fi
text=$(cat)
printf '%s|%s\\n' "$*" "$text" >> "$0.log"
[ "$text" != bad ] || exit 1
[ "$text" != long ] || exec sleep 600
"""


@pytest.fixture
def said(tmp_path, monkeypatch):
    (tmp_path / "say").write_text(SAY)
    (tmp_path / "say").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return lambda: whole_lines(tmp_path / "say.log")


def test_say_gets_a_voice_of_the_language_and_text_that_is_neither_option_nor_command(said):
    voice = macos.Say()
    voice.say(Utterance("-o x [[[rate 1]]", "", "pt-BR"))
    voice.say(Utterance("two", "", "en", rate=1))
    voice.finish()
    assert said() == ["-v Flo (Brasil)|-o x [ [ [rate 1]]", "-v Alex -r 198|two"]


def test_an_answer_cuts_say_off_and_each_line_is_told_its_ending(said):
    voice, endings = macos.Say(), {}

    def say(text, **how):
        on_end = partial(endings.setdefault, text)
        return voice.say(Utterance(text, "short", "en", on_end=on_end, **how)).tells_end

    assert say("long") and say("waiting")
    wait_for(said, "the first sentence")
    assert not say("", interrupt=True)
    assert endings == {}
    say("answer", interrupt=True)
    say("bad")
    voice.finish()
    assert said() == ["-v Alex|long", "-v Alex|answer", "-v Alex|bad"]
    cut = dict.fromkeys(("long", "waiting"), Ending.CUT)
    assert endings == cut | {"answer": Ending.SPOKEN, "bad": Ending.UNTIMED}


def test_voiceover_is_used_while_it_runs_and_say_otherwise(said, monkeypatch):
    heard, running = [], [True]
    output = SimpleNamespace(is_active=lambda: running[0], speak=heard.append, silence=str)
    library = SimpleNamespace(VoiceOver=lambda: output)
    monkeypatch.setitem(sys.modules, "accessible_output2.outputs.voiceover", library)
    voice = Readers([macos.VoiceOver(), macos.Say()])
    delivery = voice.say(Utterance("spoken", "short", "en"))
    assert delivery.traits.keys_cut and not delivery.tells_end
    voice.say(Utterance("", "braille alone", "en"))
    voice.say(Utterance("spoken", "short", "en", output="braille"))
    running[0] = False
    voice.say(Utterance("later", "", "en"))
    voice.finish()
    assert (heard, said()) == (["spoken", "short"], ["-v Alex|later"])
