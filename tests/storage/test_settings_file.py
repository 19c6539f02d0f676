"""Tests settings.toml at its limits: empty, nearly full, or with too long a line or list."""

import pytest

from copas.narration.language import Language, available_tags
from copas.storage.folders import home
from copas.storage.settings_file import SETTINGS_FORMAT
from copas.storage.settings_text import MAX_LINE, MAX_LIST_LINES, parse_entries
from tests.storage.stores import RecordingWriteQueue, put, settings_file


def start(*, volume=None):
    """Simulates a run that may change the volume. Returns the settings read and the warnings."""
    file = settings_file(write_queue := RecordingWriteQueue())
    values = {entry.key: entry.value for entry in file.read()}
    file.save_backup()
    if volume:
        file.change({"volume": 0}, {"volume": volume})
    write_queue.flush()
    return values, write_queue.told


def padded_settings(size, filler="x"):
    line = f"# {filler * 77}\n"
    return ("players = 5\n" + line * (size // len(line) + 1))[:size]


@pytest.mark.parametrize(
    "data",
    [padded_settings(65_530).encode(), padded_settings(65_536, "€").encode("cp1252")],
    ids=["utf-8", "cp1252"],
)
def test_a_change_to_a_file_at_the_first_releases_limit_loses_nothing(data):
    put("settings.toml", data)
    assert start(volume=60)[1] == []
    assert start() == ({"players": "5", "version": "1", "volume": "60"}, [])


def test_a_change_that_would_pass_the_limit_is_refused_aloud_and_the_rest_are_kept():
    path = put("settings.toml", text := padded_settings(SETTINGS_FORMAT.max_bytes - 6))
    assert start(volume=60)[1] == ["cause-too-large"]
    assert (start(), path.read_text()) == (({"players": "5"}, []), text)


def test_a_change_that_would_make_its_line_too_long_moves_the_comment():
    comment = "#" * (MAX_LINE - len("volume = 5 "))
    path = put("settings.toml", f"volume = 5 {comment}\n")
    start(volume=100)
    assert start()[0]["volume"] == "100"
    assert comment in path.read_text()


@pytest.mark.parametrize("empty", [b"", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_emptied_file_gives_a_warning_and_is_restored_from_the_backup(empty):
    put("settings.toml", "players = 5\n")
    start()
    put("settings.toml", empty)
    assert start(volume=60) == ({"players": "5"}, ["settings-empty"])
    assert "players = 5" in (home() / "settings.previous").read_text()
    assert start() == ({"players": "5", "version": "1", "volume": "60"}, [])


def test_deleting_the_file_starts_afresh():
    path = put("settings.toml", "players = 5\n")
    start()
    path.unlink()
    assert start() == ({}, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "shift_jis"])
def test_a_file_in_another_encoding_is_left_whole_and_the_cause_is_named(encoding):
    path = put("settings.toml", data := 'name = "あ、"\n'.encode(encoding))
    assert start(volume=60) == ({}, ["file-encoding", "cause-encoding"])
    assert path.read_bytes() == data


def list_setting(lines, item='"",', end="]"):
    return "\n".join(["opponents = [", *[item] * (lines - 2), end])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (list_setting(MAX_LIST_LINES + 1), "setting-too-many-lines"),
        (list_setting(500, end='"",'), "setting-too-many-lines"),
        (list_setting(9, end='"",'), "setting-unreadable"),
        (list_setting(9, item='"Ana,'), "setting-unreadable"),
        (list_setting(30, item=f'"{"a" * 99}",'), "setting-too-long"),
        ("name = ".ljust(MAX_LINE + 1, "a"), "setting-too-long"),
    ],
    ids=range(6),
)
def test_an_unreadable_setting_is_one_problem_that_names_its_cause(text, problem):
    before, bad, after = parse_entries(f"mono = true\n{text}\n\n# Mine.\nvolume = 30\n")
    assert (before.value, after.value) == ("true", "30")
    assert (bad.value, bad.line, bad.problem) == (None, 1, problem)


def test_a_list_and_a_line_at_the_limits_are_read():
    text = "\n".join([list_setting(MAX_LIST_LINES), "name = ".ljust(MAX_LINE, "a")])
    assert [len(entry.value) for entry in parse_entries(text)] == [MAX_LIST_LINES - 2, MAX_LINE - 7]


@pytest.mark.parametrize("tag", available_tags())
def test_the_messages_give_the_real_limits_and_word_a_cause(tag):
    say = Language(tag, str)
    assert str(MAX_LINE) in say("setting-too-long").split()
    assert str(MAX_LIST_LINES) in say("setting-too-many-lines").split()
    assert say("cause-too-large") in say.storage_warning(
        "cannot-save", {"cause": "cause-too-large"}
    )
