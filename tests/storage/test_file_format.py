"""Tests what happens to a stored file that is newer, damaged or saved in another encoding."""

import json
import subprocess
import sys
from random import Random

import pytest

from copas.table.names import MAX_NAME
from copas.text_files import decode_text
from tests.storage.stores import SAMPLES, game_store, put, sample_game

UNFINISHED = json.loads((SAMPLES / "unfinished-1.json").read_bytes())
FINISHED = json.loads((SAMPLES / "finished-1.json").read_bytes())


@pytest.mark.parametrize(
    ("folder", "document"), [("unfinished", UNFINISHED), ("finished", FINISHED)]
)
def test_a_game_with_an_unknown_rule_is_left_alone_as_newer(folder, document):
    text = json.dumps(document | {"rules": document["rules"] | {"spot_hearts": True}})
    path, store = put(f"games/{folder}/a.json", text), game_store()
    assert (store.resume(None), store.results()) == (None, [])
    store.close()
    assert (store.write_queue.told, path.read_text()) == (["game-newer"], text)


@pytest.mark.parametrize(
    "change",
    [
        {"names": ["a" * 1_000_000, "B", "C"]},
        {"names": ["a" * (MAX_NAME + 1), "B", "C"]},
        {"names": ["A\n", "B", "C"]},
        {"names": ["A", "B"]},
        {"rules": UNFINISHED["rules"] | {"limit": 10**1000}},
        {"rules": UNFINISHED["rules"] | {"players": 4.0}},
        {"seed": "1" * 4000},
        {"heard": True},
        {"version": True},
        {"version": 0},
        {"result": FINISHED["result"] | {"rounds": 0}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_game_past_the_limits_is_renamed_as_damaged(change):
    path, store = put("games/unfinished/a.json", json.dumps(UNFINISHED | change)), game_store()
    assert (store.unfinished(), store.write_queue.told) == ([], ["game-damaged"])
    assert path.with_suffix(".json.damaged").exists()


def test_a_name_of_the_greatest_length_opens():
    put("games/unfinished/a.json", json.dumps(UNFINISHED | {"names": ["é" * MAX_NAME, "B", "C"]}))
    assert game_store().resume(None).record.names[0] == "é" * MAX_NAME


@pytest.mark.parametrize("opening", ["[", '{"rules":'])
@pytest.mark.parametrize("depth", [900, 5000, 200_000])
def test_nesting_of_any_depth_is_only_damage(opening, depth):
    closing = "]" if opening == "[" else "}"
    put("games/unfinished/a.json", f'{{"version":1,"a":{opening * depth}1{closing * depth}}}')
    store = game_store()
    assert (store.unfinished(), len(store.write_queue.told)) == ([], 1)


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(UNFINISHED).encode("utf-16-le"),
        json.dumps(UNFINISHED).encode("utf-16-be"),
        json.dumps(UNFINISHED | {"names": ["あ、", "B", "C"]}, ensure_ascii=False).encode(
            "shift_jis"
        ),
    ],
    ids=range(3),
)
def test_a_game_in_another_encoding_is_left_whole_and_the_cause_is_named(data):
    path, store = put("games/unfinished/a.json", data), game_store()
    assert (store.resume(None), store.write_queue.told) == (None, ["file-encoding"])
    assert path.read_bytes() == data


def test_random_bytes_are_damage_and_the_last_good_copy_is_used():
    put("games/unfinished/a.json", Random(1).randbytes(4096))
    put("games/unfinished/a.previous", json.dumps(UNFINISHED))
    store = game_store()
    assert (store.unfinished(), store.write_queue.told) == ([sample_game("a")], ["game-damaged"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_no_short_file_with_an_accented_name_is_garbled_or_refused(encoding):
    names = "João Zé Vó Conceição Ângela Inês François Éloïse Zoë Cœur Iñaki Núñez ¡Olé! É À Ú JÀ"
    for name in names.split():
        for text in (f"name={name}", f'name = "{name}"\n', f'version = 1\nname = "{name}"\n'):
            assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_whatever_name_copas_wrote_is_read_back():
    random = Random(1)
    letters = [c for c in map(chr, range(32, 0x3100)) if c.isprintable()]
    for _ in range(500):
        text = f'name = "{"".join(random.choices(letters, k=random.randint(1, 3)))}"\n'
        assert decode_text(text.encode()) == text


def test_start_up_does_not_load_msgspec_filelock_or_charset_normalizer():
    put("settings.toml", 'name = "Zé"\n')
    put("games/unfinished/a.json", json.dumps(UNFINISHED))
    script = """
import sys
import copas.cli.main, copas.cli.play
from tests.storage.stores import RecordingWriteQueue, game_store, settings_file
print(settings_file(RecordingWriteQueue()).read()[0].key, *game_store().unfinished_ids())
print(*{"msgspec", "filelock", "charset_normalizer"} & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=SAMPLES.parents[2]
    )
    assert done.stdout.split() == ["name", "a"], done.stderr
