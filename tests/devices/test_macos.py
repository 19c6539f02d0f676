"""Tests the macOS voices against stand-ins for `say` and VoiceOver. Neither real one runs here."""

import os
import sys
from functools import partial
from threading import Event
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from copas.devices.speech import macos
from copas.devices.speech.speech_thread import SpeechThread
from copas.devices.speech.voice import Utterance
from copas.narration.language import Language
from copas.ui.core.ports import SpeechOutcome
from testkit.logs import complete_lines
from testkit.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

SAY = """#!/bin/sh
[ "$2" != "?" ] || exec cat "$0.voices"
text=$(cat)
printf '%s|%s\\n' "$*" "$text" >> "$0.log"
[ "$text" != bad ] || exit 1
[ "$text" != long ] || exec sleep 600
"""
OSASCRIPT = """#!/bin/sh
echo "$*" >> "$0.log"
"""
# The voices as a French macOS 14 lists them, by name. Novelties come first, and some names are
# translated.
VOICES = {
    "Albert": "en_US",
    "Amélie": "fr_CA",
    "Bonnes nouvelles": "en_US",
    "Eddy (Espagnol (Espagne))": "es_ES",
    "Eddy (Portugais (Brésil))": "pt_BR",
    "Grandma (Français (France))": "fr_FR",
    "Joana": "pt_PT",
    "Karen": "en_AU",
    "Luciana": "pt_BR",
    "Mónica": "es_ES",
    "Reed (Portugais (Brésil))": "pt_BR",
    "Samantha": "en_US",
    "Thomas (Premium)": "fr_FR",
}


def list_voices(folder, without=()):
    lines = (f"{name:19} {VOICES[name]}    # Hello\n" for name in VOICES if name not in without)
    (folder / "say.voices").write_text("".join(lines), encoding="utf-8")
    macos._voice_for.cache_clear()


@pytest.fixture
def said(tmp_path, monkeypatch):
    for name, script in {"say": SAY, "osascript": OSASCRIPT}.items():
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
    list_voices(tmp_path)
    monkeypatch.setattr(macos, "system_languages", lambda: iter(["de_DE"]))
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return lambda: complete_lines(tmp_path / "say.log")


def test_say_gets_a_voice_of_the_language_and_text_that_is_neither_option_nor_command(said):
    voice = macos.SayCommandVoice()
    voice.say(Utterance("-o x [[[rate 1]]", "", "pt-BR"))
    voice.say(Utterance("two", "", "en", rate=1))
    voice.finish()
    assert said() == ["-v Luciana|-o x [ [ [rate 1]]", "-v Samantha -r 198|two"]


def test_an_answer_cuts_say_off_and_each_line_reports_its_outcome(said):
    voice, outcomes = macos.SayCommandVoice(), {}

    def say(text, **how):
        on_end = partial(outcomes.setdefault, text)
        return voice.say(Utterance(text, "short", "en", on_end=on_end, **how)).reports_end

    assert say("long") and say("waiting")
    wait_for(said, "the first sentence")
    assert not say("", interrupt=True)
    assert outcomes == {}
    say("answer", interrupt=True)
    say("bad")
    voice.finish()
    assert said() == ["-v Samantha|long", "-v Samantha|answer", "-v Samantha|bad"]
    cut = dict.fromkeys(("long", "waiting"), SpeechOutcome.CUT)
    assert outcomes == cut | {"answer": SpeechOutcome.SPOKEN, "bad": SpeechOutcome.UNTIMED}


@pytest.mark.parametrize(
    ("language", "missing", "chosen"),
    [
        ("en", [], "Samantha"),
        ("en", ["Samantha"], "Karen"),
        ("es", [], "Mónica"),
        ("fr", [], "Thomas (Premium)"),
        ("pt-BR", [], "Luciana"),
        ("pt-BR", ["Luciana"], "Reed (Portugais (Brésil))"),
    ],
)
def test_say_gets_a_plain_voice_and_no_novelty(said, tmp_path, language, missing, chosen):
    list_voices(tmp_path, missing)
    voice = macos.SayCommandVoice()
    voice.say(Utterance("line", "", language))
    voice.finish()
    assert said() == [f"-v {chosen}|line"]


class MacOSError(Exception):
    """Mimics appscript's error whose argument is the error number."""


class CommandError(Exception):
    """Mimics appscript's error that has the number in an attribute, and not in its arguments."""

    def __init__(self, number):
        super().__init__("command", ())
        self.errornumber = number


class FakeMac:
    """Stands in for appscript and accessible_output2. Events block while consent is undecided."""

    def __init__(self):
        self.heard, self.is_running, self.consent, self.error = [], True, True, None
        self.has_held_an_event, self.dialog_closed = False, Event()

    def is_active(self):
        return self.is_running

    def permissiontoautomate(self):
        if not self.consent:
            raise MacOSError(-1744 if self.consent is None else -1743)

    def speak(self, text):
        if self.consent is None:
            self.has_held_an_event = True
            self.dialog_closed.wait()
        if error := self.error if self.consent else CommandError(-1743):
            raise error
        self.heard.append(text)

    def silence(self):
        self.speak("")


@pytest.fixture
def mac(monkeypatch):
    mac = FakeMac()
    library = SimpleNamespace(VoiceOver=lambda: mac)
    aem = SimpleNamespace(Application=lambda path: mac, findapp=SimpleNamespace(byname=str))
    monkeypatch.setitem(sys.modules, "accessible_output2.outputs.voiceover", library)
    monkeypatch.setitem(sys.modules, "aem", aem)
    mac.voice = macos.VoiceOverOrSay()
    yield mac
    mac.dialog_closed.set()


def problem_saying(mac, text):
    delivery = mac.voice.say(Utterance(text, "", "en"))
    mac.voice.finish()
    return delivery.problem


def test_voiceover_is_used_while_it_runs_and_say_otherwise(said, mac):
    delivery = mac.voice.say(Utterance("spoken", "short", "en"))
    assert delivery.capabilities.keys_cut and not delivery.reports_end
    mac.voice.say(Utterance("", "braille alone", "en"))
    mac.voice.say(Utterance("spoken", "short", "en", output="braille"))
    mac.is_running = False
    assert not problem_saying(mac, "later")
    assert (mac.heard, said()) == (["spoken", "short"], ["-v Samantha|later"])


def test_no_line_waits_for_the_consent_dialog_which_is_opened_once(said, mac, tmp_path):
    mac.consent = None
    assert [problem_saying(mac, text) for text in "ab"] == ["voiceover-needs-consent"] * 2
    mac.voice.stop()
    mac.consent = True
    assert not problem_saying(mac, "c")
    assert (said(), mac.heard) == (["-v Samantha|a", "-v Samantha|b"], ["c"])
    assert not mac.has_held_an_event
    asked = wait_for(lambda: complete_lines(tmp_path / "osascript.log"), "the dialog")
    assert asked == ['-e tell application "VoiceOver" to output ""']


def no_terminology(number):
    error = RuntimeError("Can't get terminology for application")
    error.__cause__ = CommandError(number)
    return error


@pytest.mark.parametrize("was_working", [False, True])
@pytest.mark.parametrize(
    ("consent", "error", "problem"),
    [
        (False, None, "voiceover-refused"),
        (True, CommandError(-1708), "voiceover-no-applescript"),
        (True, AttributeError("Unknown property, element or command"), "voiceover-no-applescript"),
        (True, CommandError(-609), ""),
        (True, no_terminology(-600), ""),
    ],
)
def test_a_refused_line_goes_to_say_with_the_cause(said, mac, was_working, consent, error, problem):
    if was_working:
        assert not problem_saying(mac, "before")
    mac.consent, mac.error = consent, error
    assert problem_saying(mac, "line") == problem
    assert said() == ["-v Samantha|line"]
    mac.consent, mac.error = True, None
    assert not problem_saying(mac, "after")
    assert mac.heard[-1] == "after"


def test_the_player_is_told_each_cause_once(said, mac):
    speech = SpeechThread(mac.voice, observer := Mock())
    for mac.consent, mac.error in [(None, None), (False, None), (True, CommandError(-1708))]:
        for text in ("one", "", "two"):  # A line of braille alone sends no event, and succeeds.
            speech.say(Utterance(text, "short", "en"))
        speech.state()
    speech.close()
    told = [Language("en", str)(call.args[0]) for call in observer.on_voice_problem.call_args_list]
    assert len(told) == 3
    assert "is asking" in told[0] and "Automation" in told[1] and "AppleScript" in told[2]
