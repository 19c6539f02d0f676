"""Tests the choice of a cue's take, and the reading of the player's own sound files."""

import os
import random
import struct
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from copas.audio import SAMPLE_RATE, files
from copas.audio.take_picker import TakePicker
from copas.narration.cues import FAMILIES, Cue
from copas.resources import SOUNDS
from testkit.logs import json_lines
from testkit.waiting import STEP_TIMEOUT, wait_for

# A tone like that of `wav`, which libsndfile encoded as Vorbis and as Opus.
SAMPLES = Path(__file__).with_name("samples")


def wav(seconds=0.2, bits=16, rate=SAMPLE_RATE, channels=1, is_float=False, is_extensible=False):
    """Returns a WAV file of a 1 kHz tone at half scale, after a junk chunk of odd length."""
    tone = np.sin(2 * np.pi * 1000 * np.arange(round(seconds * rate)) / rate).repeat(channels) / 2
    width, tag = bits // 8, 3 if is_float else 1
    if is_float:
        data = tone.astype(f"<f{width}").tobytes()
    elif bits == 8:
        data = (tone * 128 + 128).astype(np.uint8).tobytes()
    else:
        data = (tone * 2**31).astype("<i4").view(np.uint8).reshape(-1, 4)[:, -width:].tobytes()
    frame = width * channels
    form = struct.pack(
        "<HHIIHH", 0xFFFE if is_extensible else tag, channels, rate, rate * frame, frame, bits
    )
    if is_extensible:
        form += struct.pack("<HHII", 22, bits, 0, tag) + bytes.fromhex("00001000800000aa00389b71")
    chunks = {b"JUNK": b"odd", b"fmt ": form, b"data": data}
    body = b"".join(
        k + struct.pack("<I", len(v)) + v + bytes(len(v) % 2) for k, v in chunks.items()
    )
    return b"RIFF" + struct.pack("<I", len(body) + 4) + b"WAVE" + body


def put(home, contents):
    for name, data in contents.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)


def takes_with(home, contents):
    put(home, contents)
    complaints = []
    return TakePicker(lambda: home, lambda *complaint: complaints.append(complaint)), complaints


def test_every_take_is_played_and_none_twice_running(tmp_path):
    state = random.getstate()
    takes, _ = takes_with(tmp_path, {f"sounds/edge/{name}.wav": wav() for name in "ab"})
    for cue in Cue:
        names = [takes.draw(cue)().name for _ in range(300)]
        if (SOUNDS / cue).is_dir() or cue is Cue.EDGE:
            assert all(one != other for one, other in pairwise(names))
            assert len(set(names)) == (len(list((SOUNDS / cue).glob("*.wav"))) or 2)
    assert random.getstate() == state


def test_drawing_a_take_does_not_read_the_disk():
    TakePicker(lambda: pytest.fail("read"), print).draw(Cue.CARD)


@pytest.mark.parametrize(
    "form",
    [
        *({"bits": bits} for bits in (8, 16, 24, 32)),
        *({"bits": bits, "is_float": True} for bits in (32, 64)),
        *({"rate": rate} for rate in (8000, 22_050, 48_000, 96_000, 192_000)),
        {"bits": 24, "channels": 2, "rate": 48_000, "is_extensible": True},
        {"bits": 32, "channels": 2, "is_float": True, "is_extensible": True},
        {"seconds": files.MAX_SECONDS, "rate": 48_000},
    ],
    ids=str,
)
def test_a_players_file_keeps_its_pitch_level_and_length(tmp_path, form):
    takes, complaints = takes_with(tmp_path, {"sounds/queen.wav": wav(**form)})
    samples = np.frombuffer(takes.draw(Cue.QUEEN)().samples(), np.int16) / 32_768
    seconds = len(samples) / SAMPLE_RATE
    assert complaints == []
    assert seconds == pytest.approx(form.get("seconds", 0.2), abs=0.002)
    assert np.abs(np.fft.rfft(samples)).argmax() / seconds == pytest.approx(1000, abs=5)
    assert samples.std() == pytest.approx(0.354, rel=0.1)


@pytest.mark.parametrize(
    "path",
    [
        *("Sounds/CARD.WAV", "sounds/card.wav.wav", "sounds/card", "sounds/Card/estalo ágil.wav"),
        *("sounds/My pack/card/1.wav", "sounds/My pack 1.2/sounds/card.wav"),
        *("sounds/card/soft/1.wav", "sounds/card/card-heart.wav"),
    ],
)
def test_a_file_is_found_as_people_name_it_and_the_systems_own_are_left_alone(tmp_path, path):
    folder, name = path.split("/", 1)
    hidden = ("desktop.ini", "Thumbs.db", "._card.wav", ".git/card.wav", "__MACOSX/card.wav")
    litter = {f"{folder}/{each}": b"x" for each in hidden}
    takes, complaints = takes_with(tmp_path, {path: wav(), **litter})
    assert [take.name for take in takes.all_takes(Cue.CARD)] == [name]
    assert takes.all_takes(Cue.CARD_HEART)[0].name.startswith("card-heart/")
    assert complaints == []


@pytest.mark.parametrize(
    ("name", "make", "why"),
    [
        ("card.wav", bytes, "unreadable"),
        ("card.wav", lambda: b"not a sound" * 99, "unreadable"),
        ("card.wav", lambda: wav()[:30], "unreadable"),
        ("card.wav", lambda: wav(0), "unreadable"),
        ("card/1.wav", lambda: wav(files.MAX_SECONDS + 0.1, rate=8000), "too-long"),
        ("card.wav", lambda: wav() + bytes(files.MAX_MEGABYTES * 2**20), "too-large"),
        ("card.opus", (SAMPLES / "tone.opus").read_bytes, "unreadable"),
        ("card.aup3", lambda: random.Random(1).randbytes(300_000), "unreadable"),
        ("cards.wav", wav, "unknown"),
        ("My pack/cards/1.wav", wav, "unknown"),
        ("Read me.txt", lambda: b"Enjoy", "unknown"),
        ("My pack.ZIP", lambda: b"PK", "archive"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_once_and_ours_plays(tmp_path, name, make, why):
    takes, complaints = takes_with(tmp_path, {f"sounds/{name}": make()})
    for _ in range(3):
        take = takes.draw(Cue.CARD)()
        assert take.samples() in (SOUNDS / take.name).read_bytes()
    assert complaints == [(f"own-sounds-{why}", [name])]


def test_a_files_format_is_told_from_its_contents(tmp_path):
    vorbis = (SAMPLES / "tone.oga").read_bytes()
    takes, complaints = takes_with(tmp_path, {"sounds/queen.oga": vorbis})
    samples = np.frombuffer(takes.draw(Cue.QUEEN)().samples(), np.int16)
    assert complaints == []
    assert np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples) == pytest.approx(
        1000, abs=5
    )


def test_a_folder_that_gives_nothing_is_named_in_place_of_its_many_files(tmp_path):
    bad = [f"{pack}/{cue}.opus" for pack in "AB" for cue in ("edge", "jack", "mark", "win")]
    contents = {f"sounds/{name}": b"x" for name in bad} | {"sounds/B/queen.wav": wav()}
    takes, complaints = takes_with(tmp_path, contents)
    assert [take.name for take in takes.all_takes(Cue.QUEEN)] == ["B/queen.wav"]
    assert complaints == [("own-sounds-unreadable", ["A", *bad[4:]])]


def test_the_first_file_past_the_limit_is_named(tmp_path):
    junk = {f"sounds/junk/{number:04}": b"" for number in range(files.MAX_FILES + 5)}
    takes, complaints = takes_with(tmp_path, junk | {"sounds/queen.wav": wav()})
    assert [take.name for take in takes.all_takes(Cue.QUEEN)] == ["queen.wav"]
    unread = ("own-sounds-too-many-files", ["junk/0999"])
    assert complaints == [("own-sounds-unknown", ["junk"]), unread]


@pytest.mark.skipif(sys.platform == "win32", reason="a player there may make no links or pipes")
def test_links_are_followed_once_and_a_broken_one_or_a_pipe_is_named(tmp_path):
    takes, complaints = takes_with(tmp_path, {"pack/queen.wav": wav(), "sounds/.keep": b""})
    for link, target in {"sounds/pack": "pack", "pack/up": "sounds", "sounds/win": "no"}.items():
        (tmp_path / link).symlink_to(tmp_path / target)
    os.mkfifo(tmp_path / "sounds/card.wav")
    assert [take.name for take in takes.all_takes(Cue.QUEEN)] == ["pack/queen.wav"]
    assert complaints == [("own-sounds-unreadable", ["card.wav", "win"])]


def test_a_players_sounds_have_a_limit_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_TOTAL_MINUTES", 0.01)
    takes, complaints = takes_with(tmp_path, {f"sounds/card/{n}.wav": wav(0.25) for n in "123"})
    assert len(takes.all_takes(Cue.CARD)) == 2
    assert complaints == [("own-sounds-too-many", ["card/3.wav"])]


@pytest.mark.parametrize("lang", ["pt-BR", "en"])
def test_with_no_device_the_transcript_has_the_files_and_a_bad_one_is_named(sandbox, lang):
    put(sandbox.folder / "copas", {"sounds/Your-Turn.wav": wav(), "sounds/card.wav": b"broken"})
    path = sandbox.folder / "transcript.jsonl"
    flags = f"--terminal --new --no-passing --level easy --pace instant --seed 1 --lang {lang}"
    command = [sys.executable, "-m", "copas", *flags.split(), "--transcript", path]
    game = sandbox.start(command, stdin=subprocess.PIPE, env=os.environ | sandbox.env)

    def told(words):
        return [entry for entry in json_lines(path) if words in entry["text"]]

    wait_for(lambda: told("card.wav") and told("your-turn"), "the complaint and a turn")
    game.communicate(b"\n", timeout=STEP_TIMEOUT)
    cues = [entry for entry in json_lines(path) if entry["kind"] == "cue"]
    assert [entry["kind"] for entry in told("card.wav")].count("speech") == 1
    assert {cue["text"] for cue in cues} <= set(FAMILIES)
    shipped = {path.relative_to(SOUNDS).as_posix() for path in SOUNDS.rglob("*.wav")}
    assert {cue["sound"] for cue in cues} - shipped == {"Your-Turn.wav"}
