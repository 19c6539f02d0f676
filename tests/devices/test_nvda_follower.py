"""Following NVDA's speech, against the model of NVDA and with a clock that is moved by hand."""

import sched
import sys
import threading
import time
from functools import partial
from queue import SimpleQueue

import pytest

from copas.devices.speech.voice import Utterance
from copas.devices.speech.windows.nvda_follower import MOST_CALLS, Follower
from copas.ui.core.ports import Ending
from tests.screen_reader import ScreenReader
from tools.rig import wait_for


def is_resting(thread):
    frame = sys._current_frames().get(thread.ident)
    return frame is None or frame.f_code.co_name == "run"


class Nvda:
    """The controller. After each step, every thread that can go on has done so."""

    def __init__(self):
        self.now = 0.0
        self.can_abandon = True
        self.waiting = {}
        self.unanswered = 0  # The threads that are left waiting inside NVDA.
        self.endings = []
        self.timers = sched.scheduler(lambda: self.now, lambda seconds: None)
        self.reader = ScreenReader(lambda: self.now, self.later)
        self.follower = Follower(self, lambda: self.now)
        self._answered = []
        self._given = None

    def later(self, seconds, action):
        timer = self.timers.enter(seconds, 0, action)
        return lambda: timer in self.timers.queue and self.timers.cancel(timer)

    def silence(self):
        self.reader.cancel()

    def speak(self, line):
        self.reader.speak(line.speech)
        self._given = line

    def speak_and_wait(self, line):
        def answer(is_whole):
            self.unanswered -= 1
            self._release(thread, Ending.SPOKEN if is_whole else Ending.CUT)

        thread, result = threading.current_thread(), SimpleQueue()
        self.unanswered += 1
        self.reader.speak(line.speech, answer)
        self.waiting[thread] = result
        self._given = line
        return result.get()

    def abandon(self, thread):
        if self.can_abandon:
            self._release(thread, None)

    def _release(self, thread, ending):
        if thread in self.waiting:
            self.waiting.pop(thread).put(ending)
            self._answered.append(thread)

    def say(self, text, interrupt=True):
        self.endings = []
        line = Utterance(text, "", "en", interrupt, on_end=self.endings.append)
        is_followed = self.follower.say(line)
        wait_for(lambda: self._given is line, "the call")
        self.rest(0)
        return is_followed

    def rest(self, seconds):
        until = self.now + seconds
        while self.timers.queue and self.timers.queue[0].time <= until:
            self.now = self.timers.queue[0].time
            self.timers.run(blocking=False)
        self.now = until
        while self._answered:
            wait_for(partial(is_resting, self._answered.pop()), "a call to return")

    def press(self, text):
        self.reader.key("down")
        self.rest(0)
        return self.say(text)


@pytest.fixture
def nvda():
    nvda = Nvda()
    yield nvda
    nvda.can_abandon = True
    for thread in list(nvda.waiting):
        nvda.abandon(thread)


def lose_a_line(nvda):
    """It is cancelled while it is queued behind NVDA's own speech."""
    nvda.reader.speak("Copas, window")
    nvda.say("Anna plays.", interrupt=False)
    nvda.rest(0.4)
    nvda.press("Scores")
    nvda.rest(3)


def test_rapid_keys_leave_one_call_unanswered_and_the_last_answer_is_heard(nvda):
    for number in range(50):
        nvda.press(f"Card {number}")
        nvda.rest(0.005)
    nvda.rest(3)
    assert (nvda.unanswered, nvda.reader.heard) == (1, ["Card 49"])
    assert nvda.say("Anna plays.", interrupt=False)


def test_quick_keys_whose_answers_do_start_are_all_followed(nvda):
    for text in ("9 of clubs", "Ace of clubs", "You, ace of clubs."):
        assert nvda.press(text)
        nvda.rest(0.1)
    assert nvda.unanswered == 1


def test_hundreds_of_lost_lines_leave_no_threads_and_the_voice_is_still_followed(nvda):
    for _ in range(200):
        lose_a_line(nvda)
        assert nvda.endings == [Ending.SPOKEN]
        assert len(nvda.waiting) <= 1
    assert nvda.unanswered == 200


def test_calls_that_cannot_be_freed_are_capped_and_every_line_is_still_said(nvda):
    nvda.can_abandon = False
    for _ in range(30):
        lose_a_line(nvda)
    assert len(nvda.waiting) == MOST_CALLS
    assert nvda.reader.heard.count("Scores") == 30


def test_speech_off_is_soon_not_waited_for_and_is_followed_again_once_it_is_on(nvda):
    def say_lines(count):
        for _ in range(count):
            yield nvda.say("Anna plays.")
            nvda.rest(2)

    nvda.reader.speech_off = True
    assert list(say_lines(320)) == [True] * 2 + [False] * 318
    assert nvda.unanswered < 16
    nvda.reader.speech_off = False
    assert list(say_lines(34))[-1]
    assert len(nvda.reader.heard) == 34


def test_lines_behind_one_that_never_returns_are_heard_in_order(nvda):
    nvda.say("Lost")
    nvda.reader.key("semicolon")
    for text in ("One", "Two"):
        assert not nvda.follower.say(Utterance(text, "", "en"))
    wait_for(lambda: len(nvda.reader.lines) == 3, "the lines that were held")
    nvda.rest(3)
    assert nvda.reader.heard == ["One", "Two"]


def test_an_answer_does_not_overtake_first_words_that_are_slow_to_connect(nvda):
    def speak_and_wait(line):
        time.sleep(0.05 * (line.speech == "Welcome"))
        nvda.speak(line)
        return Ending.SPOKEN

    nvda.speak_and_wait = speak_and_wait
    nvda.follower.say(Utterance("Welcome", "", "en"))
    nvda.now = 0.4
    nvda.follower.say(Utterance("Scores", "", "en", interrupt=True))
    wait_for(lambda: len(nvda.reader.lines) == 2, "both lines")
    assert [line.text for line in nvda.reader.lines] == ["Welcome", "Scores"]
