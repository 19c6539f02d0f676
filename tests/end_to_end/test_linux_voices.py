"""Tests the Linux voices on a real speech-dispatcher with eSpeak NG, and a stand-in for Orca."""

import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from copas.devices.speech import ssip
from copas.devices.speech.orca import OrcaOrDispatcher
from copas.devices.speech.orca_settings import read_orca_settings
from copas.devices.speech.speechd import SpeechDispatcher
from copas.devices.speech.voice import NoVoice
from copas.timeouts import scale_timeout
from copas.ui.core.ports import SpeechOutcome
from testkit.waiting import wait_for
from tests.end_to_end.voices import LONG, FakeOrca, VoiceProbe
from tests.end_to_end.window_game import check_recording, stereo

SCHEMAS = """<schemalist>
<schema id="org.gnome.Orca.Voice"><key name="rate" type="i"><default>50</default></key>
<key name="family-name" type="s"><default>'English (America)'</default></key>{}</schema>
<schema id="org.gnome.Orca.Speech">
<key name="synthesizer" type="s"><default>''</default></key></schema>
</schemalist>"""
SINCE_51 = '<key name="pitch-range" type="d"><default>5.0</default></key>'


def as_shipped(deadline):
    return deadline / scale_timeout(1)


@pytest.fixture
def entered(sandbox, monkeypatch):
    """Gives this process the sandbox's environment, so that it reaches only those servers."""
    sandbox.env |= dict.fromkeys(
        ("XDG_DATA_DIRS", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(sandbox.folder)
    )
    sandbox.env["GSETTINGS_BACKEND"] = "keyfile"
    for name, value in sandbox.env.items():
        monkeypatch.setenv(name, value)
    return sandbox


@pytest.fixture
def server(entered):
    entered.start_audio()
    return entered.start_speech("espeak-ng")


@pytest.fixture
def probe(entered):
    probe = VoiceProbe(SpeechDispatcher())
    yield probe
    probe.voice.finish()


def test_each_line_reports_once_whether_it_was_spoken_or_cut(server, probe):
    assert probe.say(LONG).reports_end
    probe.say("waiting")
    assert not probe.say("", "braille alone", interrupt=True).reports_end
    probe.say("third")
    assert probe.outcomes == []
    probe.say("answer", interrupt=True, rate=10)
    probe.say("a < b & c?", rate=10)
    probe.outcome_of("a < b & c?")
    probe.say(stopped := f"Stopped. {LONG}")
    probe.voice.stop()
    probe.outcome_of(stopped)
    cut = [(text, SpeechOutcome.CUT) for text in (LONG, "waiting", "third", stopped)]
    spoken = [(text, SpeechOutcome.SPOKEN) for text in ("answer", "a < b & c?")]
    assert sorted(probe.outcomes) == sorted(cut + spoken)


def test_the_silence_that_espeak_adds_to_a_line_does_not_hold_up_the_next(entered, server, probe):
    def check():
        probe.outcomes.clear()
        with entered.recording() as path:
            for text in ("Two.", "Who?", "Go!", "One"):
                probe.say(text, rate=-10)  # Here eSpeak adds more than a second.
                probe.outcome_of(text)
            loud = np.flatnonzero(abs(stereo(path)[:, 0]) > 0.005) / 44_100
        assert np.ptp(loud) > 1.5
        assert np.diff(loud).max() < 0.5

    check_recording(entered, check, of_voice=True)


def test_a_server_that_dies_cuts_its_line_and_the_next_server_is_used(entered, server, probe):
    probe.say(LONG)
    server.kill()
    assert probe.outcome_of(LONG) is SpeechOutcome.CUT
    entered.stop(server)
    entered.start_speech()
    probe.say("again")
    assert probe.outcome_of("again") is SpeechOutcome.SPOKEN
    assert entered.spoken() == [("en", "again")]


def test_the_line_that_a_server_hangs_in_is_said_again(entered, server, probe, monkeypatch):
    probe.say("Tudo " * 300 + "bem", language="pt-BR")
    server.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(NoVoice):
        patch.setattr(ssip, "REPLY_SECONDS", as_shipped(ssip.REPLY_SECONDS))
        probe.say("next", interrupt=True)
    server.kill()
    entered.stop(server)
    entered.start_speech()
    probe.say("next", interrupt=True)
    probe.outcome_of("next")
    assert entered.spoken() == [("pt-BR", "Tudo " * 300 + "bem"), ("en", "next")]


def test_an_end_may_overtake_the_reply_that_names_its_line(entered, probe):
    """The real server does this only by chance."""

    def serve(listener):
        client, _ = listener.accept()
        with client, client.makefile("rb") as lines:
            for line in lines:
                if line == b".\r\n":
                    client.sendall(b"703-7\r\n703-1\r\n703 CANCELED\r\n225-7\r\n225 OK\r\n")
                elif not line.startswith(b"<speak>"):
                    client.sendall(b"702-6\r\n702-1\r\n702 END\r\n250-1\r\n250 OK\r\n")

    with socket.socket(socket.AF_UNIX) as listener, ThreadPoolExecutor() as pool:
        listener.bind(str(entered.folder / "run/speech"))
        listener.listen()
        pool.submit(serve, listener)
        probe.say("line")
        probe.voice.finish()
    assert probe.outcomes == [("line", SpeechOutcome.CUT)]


@pytest.mark.parametrize("version", [50, 51])
def test_orcas_rate_is_read_from_where_its_version_keeps_it(entered, version):
    (schemas := entered.folder / "glib-2.0/schemas").mkdir(parents=True)
    (schemas / "org.gnome.Orca.gschema.xml").write_text(SCHEMAS.format(SINCE_51 * (version > 50)))
    entered.run("glib-compile-schemas", schemas)

    def store(schema, path, *setting):
        where = f"org.gnome.Orca.{schema}:/org/gnome/orca/default/{path}/"
        entered.run("gsettings", "set", where, *setting)

    paths = {50: "voices/default", 51: "voice-sets/primary/default"}
    own, [other_versions] = paths.pop(version), paths.values()
    store("Voice", other_versions, "rate", 10)
    assert read_orca_settings() is None
    store("Voice", own, "rate", 85)
    store("Speech", "speech", "synthesizer", "rh")
    assert read_orca_settings() == (70, "rh")


@pytest.fixture
def beside_orca(entered, server):
    entered.start_bus()
    probe = VoiceProbe(OrcaOrDispatcher())
    yield probe
    probe.voice.finish()


@pytest.mark.parametrize("version", [49, 50, 51])
def test_orca_speaks_and_brailles_from_the_first_line(entered, beside_orca, version):
    probe, orca = beside_orca, FakeOrca(entered, version)
    delivery = probe.say(LONG, "long")
    assert delivery.brailled and delivery.reports_end and delivery.capabilities.keys_cut
    time.sleep(0.2)
    assert probe.outcomes == []
    probe.say("answer", "short", interrupt=True)
    assert probe.outcome_of(LONG) is SpeechOutcome.OVER
    probe.outcome_of("answer")
    probe.say("", "page")
    probe.say("unspoken", "felt", output="braille")
    assert probe.say("system", "system", output="system").voice == "system"
    orca.quit()
    if version < 51:
        assert orca.spoken == orca.shown == [LONG, "answer", "felt"]
    else:
        assert (orca.spoken, orca.shown) == ([LONG, "answer"], ["long", "short", "page", "felt"])


def test_speech_dispatcher_speaks_while_orca_is_absent_or_hangs(entered, beside_orca):
    probe = beside_orca

    def is_by_orca(text):
        brailled = probe.say(text, rate=10).brailled
        assert brailled or probe.outcome_of(text) is SpeechOutcome.SPOKEN
        return brailled

    assert not is_by_orca("before")
    orca = FakeOrca(entered, 50)
    assert is_by_orca("started")
    orca.awake.clear()
    usual = probe.voice.orca.timeout
    probe.voice.orca.timeout = as_shipped(usual)
    assert not is_by_orca("hung")
    probe.voice.orca.timeout = usual
    assert not is_by_orca("still hung")
    orca.awake.set()
    [worker] = probe.voice.orca._workers
    wait_for(lambda: not worker._busy, "the call that hung to return")
    assert is_by_orca("awake")
    orca.quit()
    assert not is_by_orca("gone")
