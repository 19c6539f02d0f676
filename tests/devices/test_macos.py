"""The macOS voices against stand-ins for `say` and VoiceOver. Neither real one runs here."""

import os
import sys
from types import SimpleNamespace

import pytest

from copas.devices.speech import macos
from copas.devices.speech.readers import Readers
from copas.devices.speech.voice import Utterance
from tools.rig import wait_for, whole_lines

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

SAY = """#!/bin/sh
if [ "$2" = "?" ]; then
  printf 'Alex     en_US  # Hi\\nJoana    pt_PT  # Oi\\nFlo (Brasil) pt_BR  # Oi\\n'
  exit
fi
text=$(cat)
printf '%s|%s\\n' "$*" "$text" >> "$0.log"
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


def test_an_answer_cuts_say_off_and_drops_what_was_waiting(said):
    voice = macos.Say()
    for text in ("long", "waiting"):
        voice.say(Utterance(text, "", "en"))
    wait_for(said, "the first sentence")
    voice.say(Utterance("answer", "", "en", interrupt=True))
    voice.finish()
    assert said() == ["-v Alex|long", "-v Alex|answer"]


def test_voiceover_is_used_while_it_runs_and_say_otherwise(said, monkeypatch):
    heard, running = [], [True]
    output = SimpleNamespace(is_active=lambda: running[0], speak=heard.append, silence=str)
    library = SimpleNamespace(VoiceOver=lambda: output)
    monkeypatch.setitem(sys.modules, "accessible_output2.outputs.voiceover", library)
    voice = Readers([macos.VoiceOver(), macos.Say()])
    voice.say(Utterance("spoken", "short", "en"))
    voice.say(Utterance("spoken", "short", "en", output="braille"))
    running[0] = False
    voice.say(Utterance("later", "", "en"))
    voice.finish()
    assert (heard, said()) == (["spoken", "short"], ["-v Alex|later"])
