"""Tests the speech thread and its choice of back end, and the reading of Orca's settings."""

import json
from threading import Event
from unittest.mock import Mock

import pytest

from copas.devices.speech.backend_chain import BackendChain
from copas.devices.speech.orca_settings import read_orca_settings
from copas.devices.speech.speech_thread import SpeechThread
from copas.devices.speech.voice import Delivery, Utterance
from testkit.waiting import wait_for


class FakeBackend:
    """Records what it is told. Set `state` to "off", "raising" or "hanging" to make it fail."""

    def __init__(self, name):
        self.name = name
        self.state = "running"
        self.calls = []
        self.released = Event()

    def say(self, utterance):
        if self.state == "raising":
            raise OSError
        if self.state == "hanging":
            self.released.wait()
        if self.state != "running":
            return None
        self.calls.append(utterance.speech)
        return Delivery(self.name, brailled=self.name != "system")

    def stop(self):
        self.calls.append("stop")

    def finish(self):
        pass


class FakeComputer:
    """A real speech thread over a fake NVDA and a fake system voice."""

    def __init__(self):
        self.nvda = FakeBackend("nvda")
        self.system = FakeBackend("system")
        self.observer = Mock()
        self.chain = BackendChain([self.nvda, self.system])
        self.speech = SpeechThread(self.chain, self.observer)

    def say(self, *texts, **how):
        for text in texts:
            self.speech.say(Utterance(text, text, "en", **how))
        self.speech.state()


@pytest.fixture
def computer():
    computer = FakeComputer()
    yield computer
    computer.nvda.released.set()
    computer.speech.close()
    computer.observer.on_error.assert_not_called()


@pytest.mark.parametrize("state", ["off", "raising", "hanging"])
def test_what_a_reader_cannot_say_goes_to_the_next_in_order(computer, state):
    computer.say("a")
    computer.nvda.state = state
    # Only the hanging back end gets the short timeout. A first call has a long one of its own.
    usual = computer.chain.timeout
    computer.chain.timeout = 0.01 if state == "hanging" else usual
    computer.say("b")
    computer.chain.timeout = usual
    computer.say("c", "d")
    assert (computer.nvda.calls, computer.system.calls) == (["a"], ["b", "c", "d"])


def test_preparing_reaches_the_voice_but_leaves_a_problem_for_the_first_real_line(computer):
    computer.nvda.state = computer.system.state = "off"
    computer.speech.prepare("en", "nvda")
    assert computer.speech.state() is None
    computer.system.state = "running"
    computer.speech.prepare("en", "nvda")
    assert computer.speech.state().voice == "system"
    assert (computer.system.calls, computer.observer.mock_calls) == ([""], [])
    computer.say("a", output="nvda")
    computer.observer.on_fallback.assert_called_once_with("nvda", "system")


def test_an_answer_also_stops_the_voice_that_was_speaking_before(computer):
    computer.nvda.state = "off"
    computer.say("a")
    computer.nvda.state = "running"
    computer.say("b", "c", interrupt=True)
    assert computer.system.calls == ["a", "stop"]


def test_with_no_voice_all_since_the_last_answer_is_kept_for_the_first_that_starts(computer):
    computer.nvda.state = computer.system.state = "off"
    computer.say("a", "b", interrupt=True)
    computer.say("c")
    computer.observer.on_voice_problem.assert_called_once_with("no-voice-screen-reader")
    assert [call.args[0] for call in computer.observer.on_unspoken.call_args_list] == [
        "a",
        "b",
        "c",
    ]
    computer.nvda.state = "running"
    wait_for(lambda: computer.nvda.calls == ["b", "c"], "the kept announcements")


def test_braille_only_with_no_screen_reader_is_spoken_and_told_once(computer):
    computer.nvda.state = "off"
    computer.say("a", "b", output="braille")
    assert computer.system.calls == ["a", "b"]
    computer.observer.on_fallback.assert_called_once_with("braille", "system")


def test_control_characters_never_reach_a_voice(computer):
    computer.say("a\r\nb\x00c\x1b\u2028d\ud800")
    assert computer.nvda.calls == ["a  b c  d "]


def settings(**profile):
    return json.dumps({"general": {}, "profiles": {"default": profile}})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (settings(), (0, "")),
        (
            settings(voices={"default": {"rate": 85.0}}, speechServerInfo=["x", "voxin"]),
            (70, "voxin"),
        ),
        (settings(speechServerInfo=["x", "a\r\nQUIT"]), (0, "")),
        (settings(voices={"default": {"rate": "fast"}}), None),
        ("[" * 100_000, None),
        ("[]", None),
    ],
    ids=range(6),
)
def test_orcas_settings_give_a_voice_or_are_left_alone(text, expected, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    (tmp_path / "orca").mkdir()
    (tmp_path / "orca/user-settings.conf").write_text(text)
    assert read_orca_settings() == expected
