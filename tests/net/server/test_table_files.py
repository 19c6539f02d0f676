"""Tests that a table's file is read, migrated, recovered and expired."""

import asyncio
import os
from random import Random
from unittest.mock import Mock

import pytest

from copas.net.server.journal import table_path
from copas.net.server.room_registry import RoomRegistry
from tests.storage.stores import SAMPLES

TOKEN = "0123456789abcdef" * 2


@pytest.fixture
def file(server):
    server.folder.mkdir()
    return table_path(server.folder, "mesa")


def sample():
    return (SAMPLES / "table-1.jsonl").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_version_1_sample_opens_whole(file, raw_client, encoding):
    file.write_bytes(sample().replace("\n", "\r\n \r\n").encode(encoding))
    (ana := raw_client()).hello("Ana", TOKEN)
    assert [chair.name for chair in ana.state.match.chairs] == ["Ana", "João", "Rui", "Sol"]
    assert (ana.view.round_number, len(ana.view.tricks), ana.view.turn) == (1, 2, 0)
    assert ana.next()["text"] == "Olá"
    assert ana.state.people[1].stand_in
    ana.play()


@pytest.mark.parametrize("version", [2, 3])
def test_the_samples_with_spectators_and_a_removal_open_whole(file, raw_client, version):
    file.write_bytes((SAMPLES / f"table-{version}.jsonl").read_bytes())
    (ana := raw_client()).hello("Ana", TOKEN)
    state = ana.state
    assert state.setup.listed == (version == 3)
    assert [(each.name, each.role) for each in state.people] == [
        *(("Ana", "player"), ("Caio", "player"), ("Dora", "asking"))
    ]
    assert (state.match.chairs[1].name, state.match.chairs[1].taken_at > 0) == ("Caio", True)
    assert (state.setup.stand_in_after, ana.next()["phrase"]) == (30, "good-luck")
    assert raw_client().hello("João", "b" * 32)["reason"] == "removed"
    assert raw_client().hello("João")["type"] == "hold"
    ana.send("standin", person=3)
    ana.play()


def test_a_first_version_table_with_a_removal_trusts_those_who_are_at_it(server, file, raw_client):
    file.write_text(sample().replace('"removed":[]', '"removed":["0"]'), encoding="utf-8")
    raw_client().hello("Ana", TOKEN)
    assert server.state().trusted == [person.key for person in server.state().people]
    assert file.read_bytes().startswith(b'{"version":3')


@pytest.mark.parametrize("torn", [b'"0 Q', b'"', b'{"type":"chat","text":"\xc3', b"\0" * 99])
def test_a_line_torn_by_a_kill_costs_nothing_then_or_later(server, file, raw_client, torn):
    file.write_bytes(sample().encode() + torn)
    (ana := raw_client()).hello("Ana", TOKEN)
    ana.play(lambda view: len(view.tricks) == 5 and view.legal_cards)
    server.stop()
    server.start()
    (again := raw_client()).hello("Ana", TOKEN)
    assert (again.view, again.state.people[1].name) == (ana.view, "João")
    assert server.troubles == []


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:100],
        lambda text: text + '"0 2C"\n',
        lambda text: "[" * 100_000,
        lambda text: text + " " * 1_000_000,
    ],
)
def test_a_damaged_table_is_set_aside(server, file, raw_client, spoil):
    file.write_text(spoil(sample()), encoding="utf-8")
    assert raw_client().hello("Ana", TOKEN)["match"] is None
    assert server.troubles == ["table-damaged"]
    assert file.with_name(f"{file.name}.damaged").read_text("utf-8") == spoil(sample())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":1', '"version":4'),
        ('"setup":{"rules":{', '"setup":{"rules":{"spot_hearts":true,'),
        ('653ae8a0","rules":{', '653ae8a0","rules":{"spot_hearts":true,'),
    ],
)
def test_a_newer_table_is_left_alone(file, raw_client, old, new):
    file.write_text(newer := sample().replace(old, new), encoding="utf-8")
    assert raw_client().hello("Ana", TOKEN)["reason"] == "table-newer"
    assert file.read_text(encoding="utf-8") == newer


def test_no_mangled_table_breaks_the_server(server, file, raw_client):
    random, kinds = Random(1), set()
    for number in range(120):
        text = list(sample())
        text[random.randrange(len(text))] = random.choice('0129-"[]{},: aQ')
        table_path(server.folder, f"t{number}").write_text("".join(text), encoding="utf-8")
        answer = raw_client(f"t{number}", caller=f"127.0.1.{number + 1}").hello("Ana", TOKEN)
        kinds.add(answer.get("reason") or bool(answer["match"]))
    assert {True, False} <= kinds <= {True, False, "table-newer"}


def test_a_server_that_cannot_save_says_so_and_plays_on(server, raw_client):
    server.folder.write_text("A file is in the folder's way.")
    (ana := raw_client()).hello(limit=1)
    ana.send("start")
    ana.play()
    assert set(server.troubles) == {"cannot-save"}


def test_the_file_has_neither_the_tables_name_nor_a_token_and_goes_with_the_last_person(
    server, raw_client
):
    (ana := raw_client()).hello()
    [path] = server.folder.iterdir()
    assert "mesa" not in path.name + path.read_text("utf-8")
    assert ana.token not in path.read_text("utf-8")
    ana.send("leave")
    assert ana.refusal() == "left"
    assert not path.exists()


def test_a_table_is_forgotten_after_thirty_days(server, file):
    for path, days in ((file, 31), (fresh := file.with_stem("fresh"), 29)):
        path.write_text(sample(), encoding="utf-8")
        os.utime(path, (0, path.stat().st_mtime - days * 86400))
    asyncio.run(RoomRegistry(server.folder, Mock(), server).expire_files())
    assert list(server.folder.iterdir()) == [fresh]
