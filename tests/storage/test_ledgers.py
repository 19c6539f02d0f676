"""The daily deals, the rating and the puzzles are as safe as games."""

from contextlib import suppress
from datetime import date

import pytest

from copas.coach.rating import GradeBook, rating_of
from copas.storage.assessor import PUZZLES, RATING
from copas.storage.daily_format import DAILY
from copas.storage.folders import home
from copas.storage.ledger import Ledger
from copas.storage.play_order import ORDER, SortTimes
from copas.storage.practice import DEALS, DealLog
from copas.storage.progress import Learned, Progress
from copas.table.puzzle import PuzzleBox
from copas.table.streaks import Calendar
from tests.storage.stores import SAMPLES, Disk, full_disk, manglings, put

KINDS = {
    "daily": (DAILY, Calendar),
    "rating": (RATING, GradeBook),
    "puzzles": (PUZZLES, PuzzleBox),
    "deals": (DEALS, DealLog),
    "order": (ORDER, SortTimes),
}
each_kind = pytest.mark.parametrize("name", KINDS)


def opened(name):
    return Ledger(home() / f"{name}.json", *KINDS[name], disk := Disk()), disk


def sample(name):
    return (SAMPLES / f"{name}-{KINDS[name][0].version}.json").read_text()


def solve(box):
    box.solved += 1


@each_kind
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sample_is_written_back_as_it_was_read(name, encoding):
    path = put(f"{name}.json", sample(name).encode(encoding))
    ledger, disk = opened(name)
    ledger.change(lambda document: None)
    disk.flush()
    assert (path.read_text(), disk.told) == (sample(name).strip(), [])


@each_kind
def test_damage_is_set_aside_and_the_last_good_copy_is_used(name):
    put(f"{name}.json", sample(name))
    ledger, disk = opened(name)
    ledger.change(lambda document: None)
    disk.flush()
    whole = ledger.read()
    put(f"{name}.json", sample(name)[:-9])
    assert (ledger.read(), disk.told) == (whole, ["record-damaged"])
    assert (home() / f"{name}.json.damaged").exists()


def test_a_daily_deal_cannot_name_a_file_outside_the_games():
    put("daily.json", sample("daily").replace('"begun","version"', '"../../rating","version"'))
    ledger, disk = opened("daily")
    assert (ledger.read(), disk.told) == (Calendar(), ["record-damaged"])


@each_kind
def test_a_newer_file_is_left_alone(name):
    newer = f'{{"version": {KINDS[name][0].version + 1}}}'
    path, (ledger, disk) = put(f"{name}.json", newer), opened(name)
    ledger.change(lambda document: None)
    disk.flush()
    assert (path.read_text(), disk.told) == (newer, [KINDS[name][0].if_newer])


def test_two_copies_keep_each_others_changes_and_a_full_disk_loses_none():
    (one, disk), (other, other_disk) = opened("puzzles"), opened("puzzles")
    with full_disk():
        one.change(solve)
        disk.flush()
        assert (one.read().solved, disk.told) == (1, ["cause-disk-full"])
    other.change(solve)
    other_disk.flush()
    disk.flush()
    assert (one.read().solved, other.read().solved) == (2, 2)


@each_kind
def test_whatever_is_read_from_a_mangled_file_can_be_used(name):
    read, today = 0, date(2027, 3, 10)
    for data in manglings(f"{name}-1", 300):
        put(f"{name}.json", data)
        ledger, disk = opened(name)
        match ledger.read():
            case Calendar() as calendar:
                calendar.streaks(today), calendar.is_in_streak(today, today)
            case GradeBook() as book:
                rating_of(book.rounds)
            case DealLog() as log:
                log.practice_ids()
            case PuzzleBox() as box:
                for puzzle in box.due(today):
                    with suppress(ValueError):
                        puzzle.position()
        read += not disk.told
    assert 0 < read < 300


def test_two_copies_keep_each_others_skills_lessons_and_guided_games():
    put("progress.json", '{"version":1,"lessons":[],"skills":{"pass":0,"duck":2},"guided":[]}')
    one, other = Progress(home(), disk := Disk()), Progress(home(), other_disk := Disk())
    one.load()
    other.load()
    one.set_skill("pass", 2)
    one.add_guided("a")
    disk.flush()
    other.add_lesson("lesson-hand")
    other.set_skill("duck", 1)
    other_disk.flush()
    one.add_lesson("lesson-follow")
    disk.flush()
    other.load()
    assert other.learned == Learned(["lesson-follow", "lesson-hand"], {"pass": 2, "duck": 1}, ["a"])
