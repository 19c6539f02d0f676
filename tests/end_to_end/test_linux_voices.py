"""The real speech-dispatcher with eSpeak NG, and Orca's stand-in on a real bus."""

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
from tests.end_to_end.desk import assert_in_some_take, stereo
from tests.end_to_end.voices import LONG, Orca, Talker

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
def inside(sandbox, monkeypatch):
    """This process has the rig's home, and reaches the rig's servers alone."""
    sandbox.env |= dict.fromkeys(
        ("XDG_DATA_DIRS", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(sandbox.folder)
    )
    sandbox.env["GSETTINGS_BACKEND"] = "keyfile"
    for name, value in sandbox.env.items():
        monkeypatch.setenv(name, value)
    return sandbox


@pytest.fixture
def server(inside):
    inside.start_audio()
    return inside.start_speech("espeak-ng")


@pytest.fixture
def talker(inside):
    talker = Talker(SpeechDispatcher())
    yield talker
    talker.voice.finish()


def test_each_line_is_told_once_whether_it_was_spoken_or_cut(server, talker):
    assert talker.say(LONG).reports_end
    talker.say("waiting")
    assert not talker.say("", "braille alone", interrupt=True).reports_end
    talker.say("third")
    assert talker.endings == []
    talker.say("answer", interrupt=True, rate=10)
    talker.say("a < b & c?", rate=10)
    talker.ending_of("a < b & c?")
    talker.say(stopped := f"Stopped. {LONG}")
    talker.voice.stop()
    talker.ending_of(stopped)
    cut = [(text, SpeechOutcome.CUT) for text in (LONG, "waiting", "third", stopped)]
    spoken = [(text, SpeechOutcome.SPOKEN) for text in ("answer", "a < b & c?")]
    assert sorted(talker.endings) == sorted(cut + spoken)


def test_the_silence_that_espeak_adds_to_a_line_does_not_hold_up_the_next(inside, server, talker):
    def check():
        talker.endings.clear()
        with inside.recording() as path:
            for text in ("Two.", "Who?", "Go!", "One"):
                talker.say(text, rate=-10)  # Here eSpeak adds more than a second.
                talker.ending_of(text)
            loud = np.flatnonzero(abs(stereo(path)[:, 0]) > 0.005) / 44_100
        assert np.ptp(loud) > 1.5
        assert np.diff(loud).max() < 0.5

    assert_in_some_take(inside, check, of_voice=True)


def test_a_server_that_dies_cuts_its_line_and_the_next_server_is_used(inside, server, talker):
    talker.say(LONG)
    server.kill()
    assert talker.ending_of(LONG) is SpeechOutcome.CUT
    inside.stop(server)
    inside.start_speech()
    talker.say("again")
    assert talker.ending_of("again") is SpeechOutcome.SPOKEN
    assert inside.spoken() == [("en", "again")]


def test_the_line_that_a_server_hangs_in_is_said_again(inside, server, talker, monkeypatch):
    talker.say("Tudo " * 300 + "bem", language="pt-BR")
    server.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(NoVoice):
        patch.setattr(ssip, "REPLY_SECONDS", as_shipped(ssip.REPLY_SECONDS))
        talker.say("next", interrupt=True)
    server.kill()
    inside.stop(server)
    inside.start_speech()
    talker.say("next", interrupt=True)
    talker.ending_of("next")
    assert inside.spoken() == [("pt-BR", "Tudo " * 300 + "bem"), ("en", "next")]


def test_an_end_may_overtake_the_reply_that_names_its_line(inside, talker):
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
        listener.bind(str(inside.folder / "run/speech"))
        listener.listen()
        pool.submit(serve, listener)
        talker.say("line")
        talker.voice.finish()
    assert talker.endings == [("line", SpeechOutcome.CUT)]


@pytest.mark.parametrize("version", [50, 51])
def test_orcas_rate_is_read_from_where_its_version_keeps_it(inside, version):
    (schemas := inside.folder / "glib-2.0/schemas").mkdir(parents=True)
    (schemas / "org.gnome.Orca.gschema.xml").write_text(SCHEMAS.format(SINCE_51 * (version > 50)))
    inside.run("glib-compile-schemas", schemas)

    def store(schema, path, *setting):
        where = f"org.gnome.Orca.{schema}:/org/gnome/orca/default/{path}/"
        inside.run("gsettings", "set", where, *setting)

    paths = {50: "voices/default", 51: "voice-sets/primary/default"}
    own, [other_versions] = paths.pop(version), paths.values()
    store("Voice", other_versions, "rate", 10)
    assert read_orca_settings() is None
    store("Voice", own, "rate", 85)
    store("Speech", "speech", "synthesizer", "rh")
    assert read_orca_settings() == (70, "rh")


@pytest.fixture
def beside_orca(inside, server):
    inside.start_bus()
    talker = Talker(OrcaOrDispatcher())
    yield talker
    talker.voice.finish()


@pytest.mark.parametrize("version", [49, 50, 51])
def test_orca_speaks_and_brailles_from_the_first_line(inside, beside_orca, version):
    talker, orca = beside_orca, Orca(inside, version)
    delivery = talker.say(LONG, "long")
    assert delivery.brailled and delivery.reports_end and delivery.capabilities.keys_cut
    time.sleep(0.2)
    assert talker.endings == []
    talker.say("answer", "short", interrupt=True)
    assert talker.ending_of(LONG) is SpeechOutcome.OVER
    talker.ending_of("answer")
    talker.say("", "page")
    talker.say("unspoken", "felt", output="braille")
    assert talker.say("system", "system", output="system").voice == "system"
    orca.quit()
    if version < 51:
        assert orca.spoken == orca.shown == [LONG, "answer", "felt"]
    else:
        assert (orca.spoken, orca.shown) == ([LONG, "answer"], ["long", "short", "page", "felt"])


def test_speech_dispatcher_speaks_while_orca_is_absent_or_hangs(inside, beside_orca):
    talker = beside_orca

    def is_by_orca(text):
        brailled = talker.say(text, rate=10).brailled
        assert brailled or talker.ending_of(text) is SpeechOutcome.SPOKEN
        return brailled

    assert not is_by_orca("before")
    orca = Orca(inside, 50)
    assert is_by_orca("started")
    orca.awake.clear()
    usual = talker.voice.orca.timeout
    talker.voice.orca.timeout = as_shipped(usual)
    assert not is_by_orca("hung")
    talker.voice.orca.timeout = usual
    assert not is_by_orca("still hung")
    orca.awake.set()
    [worker] = talker.voice.orca._workers
    wait_for(lambda: not worker._busy, "the call that hung to return")
    assert is_by_orca("awake")
    orca.quit()
    assert not is_by_orca("gone")
