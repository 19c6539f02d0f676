"""Tests that old versions of each format open, and that a change of rules cannot be misread."""

import json
from dataclasses import replace

import pytest

from copas.bots.levels import LEVEL_CHOICES
from copas.net import messages
from copas.net.server.journal import TABLE_FORMAT
from copas.rules.variant import DECKS, SWITCHES, Rules
from copas.storage.file_format import NewerFormat
from copas.storage.game_format import GAME_FORMAT, SHARED_GAME_FORMAT, decode_game, encode_game
from copas.storage.grading_formats import PUZZLES_FORMAT
from copas.table import daily
from copas.table.puzzle import PuzzleCollection
from tests.storage.stores import SAMPLES, sample_game, without_later_switches

# These formats hold a `Rules`. Each is listed by the name of its samples.
FORMATS_WITH_RULES = {
    "unfinished": GAME_FORMAT,
    "friends-finished": SHARED_GAME_FORMAT,
    "puzzles": PUZZLES_FORMAT,
    "table": TABLE_FORMAT,
}


def read_sample(name):
    [path] = SAMPLES.glob(f"{name}.*")
    return path.read_bytes()


def assert_is_sample(written, name):
    sample = read_sample(name).decode().strip().replace("\r", "")
    assert without_later_switches(written.decode(), sample) == sample


def test_a_new_house_rule_needs_a_new_version_of_the_network_protocol():
    assert (messages.VERSION, len(SWITCHES)) == (3, 8), (
        "An older guest would ignore the new rule, and play a different game. "
        "Raise VERSION in copas/net/messages.py, and then update both numbers here."
    )


def test_a_new_deck_or_level_needs_new_versions_of_the_formats():
    versions = [each.version for each in FORMATS_WITH_RULES.values()]
    assert (DECKS, LEVEL_CHOICES, versions) == (
        ("standard", "no-twos", "jokers"),
        ("easy", "normal", "hard", "expert", "matched"),
        [3, 3, 3, 3],
    ), "An older release would take the file for damaged. Raise the versions, and add samples."


@pytest.mark.parametrize("name", FORMATS_WITH_RULES)
def test_a_file_with_an_unknown_rule_is_newer_whatever_its_version(name):
    file_format = FORMATS_WITH_RULES[name]
    data = read_sample(f"{name}-{file_format.version}")
    assert file_format.parse_json(data, dict)["version"] == file_format.version
    with pytest.raises(NewerFormat):
        file_format.parse_json(data.replace(b'"no_sun"', b'"spot_hearts"'), dict)


@pytest.mark.parametrize("version", [2, 3])
def test_a_daily_deal_of_each_version_ends_after_four_rounds(version):
    record, _ = decode_game(read_sample(f"unfinished-{version}"))
    assert (record.day, record.rules) == ("2027-03-10", Rules(limit=1000, rounds=4))
    assert_is_sample(encode_game(record), "unfinished-3")


@pytest.mark.parametrize("version", [1, 3])
def test_a_finished_game_of_each_version_is_written_as_the_latest_sample(version):
    record, result = decode_game(read_sample(f"finished-{version}"))
    assert (result.score, result.place, result.friends) == (36, 4, ())
    assert_is_sample(encode_game(record, result), "finished-3")


def test_an_old_game_that_is_not_a_daily_deal_has_no_number_of_rounds():
    assert sample_game("a", "unfinished-1").rules.rounds is None


def test_a_games_number_of_rounds_is_stored_even_if_it_is_not_a_daily_deal():
    record = replace(sample_game("a"), rules=Rules(rounds=7))
    assert decode_game(encode_game(record)) == (record, None)


def test_a_daily_deal_with_other_rules_is_damaged():
    with pytest.raises(ValueError, match="daily deal"):
        decode_game(read_sample("unfinished-3").replace(b'"rounds": 4', b'"rounds": 5'))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_daily_deals_puzzle_of_each_version_has_the_daily_rules(version):
    [puzzle] = PUZZLES_FORMAT.parse_json(
        read_sample(f"puzzles-{version}"), PuzzleCollection
    ).puzzles
    assert puzzle.position().decision.view.rules == daily.RULES


def test_an_old_puzzle_of_an_ordinary_game_has_no_number_of_rounds():
    document = json.loads(read_sample("puzzles-2"))
    document["puzzles"][0]["is_daily"] = False
    [puzzle] = PUZZLES_FORMAT.parse_json(json.dumps(document).encode(), PuzzleCollection).puzzles
    assert puzzle.rules == Rules(limit=1000)
