"""Checks how the transcript records keys, their answers, and the times when the game is idle."""

import subprocess
import sys

from testkit.listener import Listener
from testkit.logs import json_lines
from testkit.player import Player
from tests.ui.tables import my_turn


def test_each_key_is_followed_by_its_answer_and_then_by_the_game_going_idle(tmp_path):
    path = tmp_path / "transcript.jsonl"
    flags = "--terminal --new --no-passing --pace instant --seed 1 --lang en --transcript"
    command = [sys.executable, "-m", "copas", *flags.split(), path]
    subprocess.run(command, input=b"tx\n", capture_output=True, check=True)
    entries = [(each["kind"], each["text"]) for each in json_lines(path)]
    entries = [each for each in entries if each[0] not in ("braille", "cue")]
    first = entries.index(("key", "t"))
    assert entries[first - 1] == ("idle", "")
    assert entries[first : first + 9] == [
        *(("key", "t"), ("answer", "Your turn."), ("speech", "Your turn."), ("idle", "")),
        *(("key", "x"), ("answer", "No command."), ("speech", "No command."), ("idle", "")),
        ("key", "enter"),
    ]
    [answer] = [text for kind, text in entries[first + 9 :] if kind == "answer"]
    assert answer.startswith("You, ")
    before_idle = entries[entries.index(("idle", ""), first + 9) - 1]
    assert before_idle[1].startswith(("Your turn", "Your lead"))


def test_a_late_hint_is_marked_as_the_answer_and_thinking_is_not():
    player = my_turn()
    player.loop.hold_work()
    assert player.press("a") == ["Thinking."]
    assert not player.loop.is_idle
    player.loop.release_work()
    [hint] = player.wait(1)
    assert player.logged[-2:] == [("key", "a"), ("answer", hint)]


def test_an_answer_that_is_said_again_is_marked_once():
    listener = my_turn(who=Listener)
    listener.wait()
    [hand] = listener.listen("h x", gap=0.5)
    assert listener.speech.count(hand) == 2
    assert listener.logged == [("key", "h"), ("answer", hand), ("key", "x")]


def test_the_game_is_idle_only_once_the_voice_has_finished():
    listener = my_turn(who=Listener)
    heard_when_idle = []
    listener.loop.on_idle = lambda: heard_when_idle.append(listener.reader.heard[-1])
    listener.wait()
    assert heard_when_idle == ["Your turn. 7 of clubs."]


def test_the_first_page_of_braille_is_kept_on_the_display_and_the_game_is_idle_meanwhile():
    player = Player(output="braille", pace="step")
    player.capabilities = player.capabilities._replace(
        braille_fades=True
    )  # A reader has taken the page.
    player.wait(10)
    assert [said.braille for said in player.output] == [player.output[0].braille] * 4
    assert player.loop.is_idle
