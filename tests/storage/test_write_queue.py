"""Tests the queue of writes by itself."""

from threading import Event

from copas.storage.write_queue import WriteQueue
from testkit.waiting import STEP_TIMEOUT


def test_a_flush_tries_again_a_write_that_was_failing_as_it_began(monkeypatch):
    queue, has_started, is_flushing, tries = WriteQueue(lambda *_: None), Event(), Event(), []
    wait_for = queue._changed.wait_for

    def note_flush(*arguments):
        is_flushing.set()
        return wait_for(*arguments)

    def write():
        tries.append(None)
        if len(tries) == 1:
            has_started.set()
            assert is_flushing.wait(STEP_TIMEOUT)
            raise OSError

    monkeypatch.setattr(queue._changed, "wait_for", note_flush)
    queue.submit("file", write)
    assert has_started.wait(STEP_TIMEOUT)
    queue.flush()
    assert (len(tries), queue.failing) == (2, frozenset())
