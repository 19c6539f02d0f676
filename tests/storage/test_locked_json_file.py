"""Tests that each small document survives damage, a full disk and a second copy of Copas."""

from contextlib import suppress
from datetime import date

import pytest

from copas.coach.grade_book import GradeBook
from copas.coach.rating import rating_of
from copas.storage.daily_format import DAILY_FORMAT
from copas.storage.folders import home
from copas.storage.grading_formats import PUZZLES_FORMAT, RATING_FORMAT
from copas.storage.locked_json_file import LockedJsonFile
from copas.storage.play_order import PLAY_ORDER_FORMAT, SortTimes
from copas.storage.practice import DEAL_LOG_FORMAT, DealLog
from copas.storage.progress import LearningProgress, ProgressData
from copas.table.daily_calendar import DailyCalendar
from copas.table.puzzle import PuzzleCollection
from tests.storage.stores import (
    SAMPLES,
    RecordingWriteQueue,
    full_disk,
    mangled_copies,
    put,
    without_later_switches,
)

FORMATS_AND_SCHEMAS = {
    "daily": (DAILY_FORMAT, DailyCalendar),
    "rating": (RATING_FORMAT, GradeBook),
    "puzzles": (PUZZLES_FORMAT, PuzzleCollection),
    "deals": (DEAL_LOG_FORMAT, DealLog),
    "order": (PLAY_ORDER_FORMAT, SortTimes),
}
each_format = pytest.mark.parametrize("name", FORMATS_AND_SCHEMAS)


def open_file(name):
    """Returns the `LockedJsonFile` of that name, and its write queue."""
    write_queue = RecordingWriteQueue()
    return LockedJsonFile(
        home() / f"{name}.json", *FORMATS_AND_SCHEMAS[name], write_queue
    ), write_queue


def sample(name):
    return (SAMPLES / f"{name}-{FORMATS_AND_SCHEMAS[name][0].version}.json").read_text()


def solve(collection):
    collection.solved += 1


@each_format
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sample_is_written_back_as_it_was_read(name, encoding):
    path = put(f"{name}.json", sample(name).encode(encoding))
    file, write_queue = open_file(name)
    file.change(lambda document: None)
    write_queue.flush()
    written = without_later_switches(path.read_text(), sample(name))
    assert (written, write_queue.told) == (sample(name).strip(), [])


@each_format
def test_damage_is_set_aside_and_the_last_good_copy_is_used(name):
    put(f"{name}.json", sample(name))
    file, write_queue = open_file(name)
    file.change(lambda document: None)
    write_queue.flush()
    whole = file.read()
    put(f"{name}.json", sample(name)[:-9])
    assert (file.read(), write_queue.told) == (whole, ["record-damaged"])
    assert (home() / f"{name}.json.damaged").exists()


def test_a_daily_deal_cannot_name_a_file_outside_the_games():
    put("daily.json", sample("daily").replace('"begun","version"', '"../../rating","version"'))
    file, write_queue = open_file("daily")
    assert (file.read(), write_queue.told) == (DailyCalendar(), ["record-damaged"])


@each_format
def test_a_newer_file_is_left_alone(name):
    newer = f'{{"version": {FORMATS_AND_SCHEMAS[name][0].version + 1}}}'
    path, (file, write_queue) = put(f"{name}.json", newer), open_file(name)
    file.change(lambda document: None)
    write_queue.flush()
    assert (path.read_text(), write_queue.told) == (newer, [FORMATS_AND_SCHEMAS[name][0].if_newer])


def test_two_copies_keep_each_others_changes_and_a_full_disk_loses_none():
    (one, write_queue), (other, other_queue) = open_file("puzzles"), open_file("puzzles")
    with full_disk():
        one.change(solve)
        write_queue.flush()
        assert (one.read().solved, write_queue.told) == (1, ["cause-disk-full"])
    other.change(solve)
    other_queue.flush()
    write_queue.flush()
    assert (one.read().solved, other.read().solved) == (2, 2)


@each_format
@pytest.mark.slow
def test_whatever_is_read_from_a_mangled_file_can_be_used(name):
    read, today = 0, date(2027, 3, 10)
    for data in mangled_copies(f"{name}-1", 300):
        put(f"{name}.json", data)
        file, write_queue = open_file(name)
        match file.read():
            case DailyCalendar() as calendar:
                calendar.streaks(today), calendar.is_in_streak(today, today)
            case GradeBook() as book:
                rating_of(book.rounds)
            case DealLog() as log:
                log.practice_ids()
            case PuzzleCollection() as collection:
                for puzzle in collection.due(today):
                    with suppress(ValueError):
                        puzzle.position()
        read += not write_queue.told
    assert 0 < read < 300


def test_two_copies_keep_each_others_skills_lessons_and_guided_games():
    put("progress.json", '{"version":1,"lessons":[],"skills":{"pass":0,"duck":2},"guided":[]}')
    one, other = (
        LearningProgress(home(), write_queue := RecordingWriteQueue()),
        LearningProgress(home(), other_queue := RecordingWriteQueue()),
    )
    one.load()
    other.load()
    one.set_skill("guards", 2)
    one.add_guided("a")
    write_queue.flush()
    other.add_lesson("lesson-hand")
    other.set_skill("duck", 1)
    other_queue.flush()
    one.add_lesson("lesson-follow")
    write_queue.flush()
    other.load()
    assert other.learned == ProgressData(
        ["lesson-follow", "lesson-hand"], {"guards": 2, "duck": 1}, ["a"]
    )
