"""Tests what the player hears, through a model screen reader that stops at every key.

These are the tests of the rules in `copas/ui/core/channels/speech_queue.py`.
"""

from itertools import groupby, pairwise
from random import Random
from statistics import median

import pytest

from copas import Rules
from testkit.listener import JAWS, NVDA, ORCA, SYSTEM_VOICE, Listener
from testkit.screen_reader import speaking_time
from tests.ui.tables import my_turn

TRICK = ["Anna, 2 of clubs.", "Bruce, king of clubs.", "Chloe, 4 of clubs."]
TURN = "Your turn. 7 of clubs."
UNTIMED = {"capabilities": JAWS, "reports_end": False, "voice_speed": 170}
OLD_NVDA = {"reports_end": False, "voice_speed": 170}
NVDAS = [{}, OLD_NVDA]
VOICES = [{}, OLD_NVDA, UNTIMED, {"capabilities": SYSTEM_VOICE}]


def listening_to(words, **chosen):
    """Returns a listener at the first trick, just after a line with these words has begun."""
    listener = my_turn(who=Listener, **chosen)
    listener.until_speaking(words)
    return listener


def silences(listener):
    """Returns the seconds between each spoken line and the next."""
    return [after.started - before.ended for before, after in pairwise(listener.reader.lines)]


def played(listener):
    return [str(card) for seat, card in listener.game.view(0).plays if seat == 0]


def play_a_round(listener, meanwhile=lambda: None):
    while not listener.view.over:
        listener.wait(0.5)
        meanwhile()
        if listener.view.legal_cards and listener.loop.is_idle:
            listener.press("enter", gap=0)
    listener.wait()


def one_round(**chosen):
    return Listener(rules=Rules(limit=1, no_passing=True), level="easy", **chosen)


@pytest.mark.parametrize("voice", [130, 450])
@pytest.mark.parametrize(
    ("pace", "pause"), [("slow", 0.7), ("normal", 0.4), ("fast", 0.15), ("instant", 0)]
)
@pytest.mark.parametrize(("capabilities", "lag"), [(NVDA, 0.08), (SYSTEM_VOICE, 0.02)])
def test_the_pace_is_the_pause_and_each_cue_starts_with_its_line(
    voice, pace, pause, capabilities, lag
):
    listener = my_turn(who=Listener, voice=voice, pace=pace, capabilities=capabilities)
    assert listener.listen()[1:] == [*TRICK, TURN]
    assert all(pause <= silence <= pause + lag for silence in silences(listener))
    starts = [line.started for line in listener.reader.lines]
    assert [time for time, _ in listener.cues] == pytest.approx(starts, abs=0.02)


def test_questions_follow_a_slow_voice_and_not_the_clock():
    listener = listening_to("Anna, 2", voice=80, pace="fast")
    assert listener.listen("c")[0].startswith("Anna, 2 of clubs. Anna is winning")


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("key", ["x", "unknown", "repeat", "ctrl+q"])
@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_news_that_a_stray_key_cut_is_heard_whole_and_has_one_cue(voice, key, pace):
    listener = listening_to("Bruce, king", pace=pace, **voice)
    assert listener.listen(key) == [*TRICK[1:], TURN]
    cues = [cue for _, cue in listener.cues]
    assert (cues.count("card"), cues.count("edge")) == (3, key != "repeat")


@pytest.mark.parametrize("key", ["x", "shift"])
def test_orca_is_followed_though_it_reports_a_cut_like_an_end(key):
    listener = listening_to("Bruce, king", capabilities=ORCA, voice=450)
    assert listener.listen(key) == [*TRICK[1:], TURN]
    assert silences(listener)[-1] == pytest.approx(0.41, abs=0.02)


def test_orca_loses_no_line_whose_end_is_reported_ahead_of_the_key_that_cut_it():
    listener = listening_to("Bruce, king", capabilities=ORCA)
    listener.reader.cancel()
    listener.wait(0.01)
    assert listener.listen("x") == [*TRICK[1:], TURN]


def test_a_stray_key_in_silence_gets_a_word_that_leaves_the_display_and_the_repeat_alone():
    listener = my_turn(who=Listener)
    listener.wait()
    shown = len(listener.reader.messages)
    assert listener.listen("x") == ["No command."]
    assert len(listener.reader.messages) == shown
    assert listener.listen("r") == [TURN]


def test_an_answer_that_a_stray_key_cut_is_heard_whole():
    listener = my_turn(who=Listener)
    listener.wait()
    [hand] = listener.listen("h x", gap=0.5)
    assert hand.startswith("Clubs: 7, 9.")


@pytest.mark.parametrize(
    ("voice", "keys", "gaps"),
    [
        ({}, "enter enter", [0.1]),
        ({}, "enter" + " repeat" * 60, [0.5, 0.03]),
        (UNTIMED, "enter " * 12, [0.512, 0.25]),
    ],
)
@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_doubled_or_held_enter_plays_one_card_and_loses_nothing(voice, keys, gaps, pace):
    listener, calm = (my_turn(who=Listener, pace=pace, **voice) for _ in range(2))
    listener.wait()
    calm.wait()
    first, rest = keys.split(maxsplit=1)
    listener.press(first, gaps[0])
    assert listener.listen(rest, gaps[-1]) == calm.listen("enter")
    assert played(listener) == ["7C"]


@pytest.mark.parametrize("voice", VOICES)
def test_news_follows_the_refusal_that_cut_it(voice):
    listener = listening_to("Anna, 2", **voice)
    assert listener.listen("enter") == ["Not yet. Bruce's turn.", *TRICK, TURN]


def test_the_same_refusal_again_is_only_a_sound():
    listener = listening_to("Anna, 2")
    assert listener.listen("enter enter enter", gap=0.6) == [*TRICK, TURN]
    assert [cue for _, cue in listener.cues].count("refusal") == 3


@pytest.mark.parametrize("voice", VOICES)
def test_chat_that_a_move_cut_is_said_again(voice):
    listener = my_turn(who=Listener, **voice)
    listener.wait()
    listener.app.context.speaker.interject(chat := "Bob says: good luck")
    listener.until_speaking(chat)
    assert listener.listen("enter")[:2] == ["You, 7 of clubs.", chat]


@pytest.mark.parametrize("voice", VOICES)
def test_news_is_not_said_again_when_the_player_asks_for_something_else(voice):
    listener = listening_to("Anna, 2", **voice)
    assert listener.listen("t") == ["Bruce's turn.", *TRICK[1:], TURN]


def test_walking_the_hand_holds_the_game_and_so_loses_none_of_it():
    listener = listening_to("Round 1")
    assert listener.listen("down " * 12, gap=0.5)[-4:] == [*TRICK, TURN]


def test_tab_and_enter_finish_a_game_however_impatiently():
    listener = one_round()
    listener.tab_and_enter(until=lambda: listener.view.over)
    assert len(played(listener)) == 13


@pytest.mark.parametrize("voice", VOICES)
def test_control_drops_the_line_and_the_next_follows_at_once(voice):
    listener = listening_to("Round 1", **voice)
    listener.press("s s", gap=0.2)
    stopped = listener.loop.time
    assert listener.listen("ctrl") == [*TRICK, TURN]
    assert listener.reader.lines[-4].started - stopped < 0.5


def test_control_as_part_of_a_stray_combination_costs_no_news():
    listener = listening_to("Anna, 2")
    assert listener.listen("ctrl ctrl+q", gap=0.1) == [*TRICK, TURN]


@pytest.mark.parametrize(
    ("voice", "seconds_in", "paused"), [({}, 0, 600), ({}, 1.4, 3), (OLD_NVDA, 0, 3)]
)
def test_shift_holds_the_game_in_a_line_or_between_two(voice, seconds_in, paused):
    listener = listening_to("Anna, 2", **voice)
    listener.wait(seconds_in)
    assert (listener.reader.lines[-1].ended is None) == (not seconds_in)
    assert listener.listen("shift", seconds=paused) == []
    listener.listen("shift")
    assert listener.reader.heard[1:] == [*TRICK, TURN]
    assert len(listener.reader.lines) == 5


def test_shift_holds_nothing_where_it_pauses_nothing_or_comes_before_another_key():
    assert listening_to("Anna, 2", capabilities=SYSTEM_VOICE).listen("shift") == [*TRICK, TURN]
    assert listening_to("Anna, 2").listen("shift x", gap=0.1) == [*TRICK, TURN]


COMMANDS = ["insert shift b", "shift insert b", "insert ctrl up", "ctrl insert up"]


def heard_after(listener, command, says="Rate 55", gap=0.12):
    """Gives the screen reader one of its own commands, and returns what is heard afterwards."""
    before = len(listener.reader.heard)
    listener.command(command, says, gap)
    listener.wait(30)
    return listener.reader.heard[before:]


@pytest.mark.parametrize("voice", NVDAS)
@pytest.mark.parametrize("command", ["insert shift b", "shift insert b"])
@pytest.mark.parametrize("gap", [0.005, 0.12])
def test_shift_in_a_command_to_nvda_neither_holds_the_game_nor_costs_a_card(voice, command, gap):
    listener = listening_to("Anna, 2", **voice)
    assert heard_after(listener, command, gap=gap) == ["Rate 55", *TRICK, TURN]


@pytest.mark.parametrize("voice", NVDAS)
@pytest.mark.parametrize("command", [*COMMANDS, "insert ctrl shift left"])
@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_no_command_to_nvda_at_any_moment_of_a_trick_freezes_the_game(voice, command, pace):
    for moment in range(0, 45, 4):
        listener = listening_to("Anna, 2", pace=pace, **voice)
        listener.wait(moment / 10)
        assert heard_after(listener, command)[-1] == TURN, moment


@pytest.mark.parametrize("voice", NVDAS)
@pytest.mark.parametrize("command", COMMANDS)
def test_the_prompt_follows_each_command_that_cut_it_and_is_not_repeated_after(voice, command):
    listener = listening_to("Your turn", **voice)
    for _ in range(3):
        listener.command(command, "Rate 55")
        listener.until_speaking("Your turn")
    assert listener.listen(seconds=600) == [TURN]
    assert listener.reader.heard[-4:] == [*["Rate 55"] * 3, TURN]
    assert heard_after(listener, command) == ["Rate 55"]
    assert [cue for _, cue in listener.cues].count("your-turn") == 1


@pytest.mark.parametrize("voice", NVDAS)
def test_the_prompt_outlasts_a_run_of_commands(voice):
    listener = listening_to("Your turn", **voice)
    listener.command("insert ctrl" + " up" * 8, "Rate 55", gap=0.3)
    assert listener.listen() == ["Rate 55", TURN]
    listener = listening_to("Your turn", **voice)
    listener.command("insert shift d", "Always duck", gap=0.1)
    assert heard_after(listener, "insert shift d", "No ducking") == ["No ducking", TURN]


@pytest.mark.parametrize("voice", NVDAS)
def test_a_deal_that_control_cut_comes_back_only_as_its_prompt(voice):
    listener = Listener(**voice)
    listener.until_speaking("Round 1")
    assert listener.listen("ctrl") == ["Pass 3 cards to Anna, on your left. Cursor on 3 of clubs."]


def test_a_prompt_that_control_cut_is_dropped_by_a_key_whose_answer_comes_later():
    listener = listening_to("Your turn")
    listener.loop.hold_work()
    assert listener.listen("ctrl a", gap=0.3) == ["Thinking."]


@pytest.mark.parametrize("voice", NVDAS)
@pytest.mark.parametrize("command", ["insert ctrl up", "insert shift b"])
def test_the_prompt_also_follows_a_command_that_cut_off_where_the_player_is(voice, command):
    listener = my_turn(who=Listener, **voice)
    listener.wait()
    listener.press("escape escape", gap=0.5)
    assert heard_after(listener, command) == ["Rate 55", TURN]


def test_the_prompt_follows_a_command_to_jaws_with_shift():
    listener = listening_to("Your turn", **UNTIMED)
    assert heard_after(listener, "insert shift b") == ["Rate 55", TURN]


def test_control_drops_the_prompt_on_a_system_voice():
    assert listening_to("Your turn", capabilities=SYSTEM_VOICE).listen("ctrl") == []


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(
    ("key", "is_said_again"),
    [("s", True), ("v", True), ("f7", True), ("t", False), ("down", False)],
)
def test_the_prompt_is_said_again_after_a_question_but_not_after_the_turn_key_or_an_arrow(
    voice, key, is_said_again
):
    _, *rest = listening_to("Your turn", **voice).listen(key)
    assert rest == [TURN] * is_said_again


def test_a_long_answer_that_shift_paused_on_an_older_nvda_stays_paused():
    listener = listening_to("Your turn", **OLD_NVDA)
    listener.wait()
    assert listener.listen("h shift", gap=0.5) == []
    assert listener.listen("shift")[0].startswith("Clubs: 7, 9.")


@pytest.mark.parametrize("away", [0, 0.2, 5])
def test_shift_on_the_way_back_to_the_window_holds_nothing(away):
    listener = my_turn(who=Listener)
    listener.wait()
    listener.app.lose_focus()
    listener.wait(away)
    listener.press("shift", gap=0.4)
    listener.app.regain_focus()
    assert listener.listen() == [" ".join([*TRICK, TURN]).removesuffix(".")]


def test_a_line_that_the_screen_reader_cut_by_itself_is_said_again_but_only_once():
    listener = listening_to("Anna, 2", capabilities=SYSTEM_VOICE)
    listener.reader.cancel()
    listener.until_speaking("Anna, 2")
    listener.reader.cancel()
    assert listener.listen() == [*TRICK[1:], TURN]


def test_a_prompt_that_the_voice_reports_as_cut_is_said_again_every_time():
    listener = listening_to("Your turn", capabilities=SYSTEM_VOICE)
    for _ in range(3):
        listener.reader.cancel()
        listener.until_speaking("Your turn")
    assert listener.listen() == [TURN]


def test_news_that_leaving_the_window_cut_waits_for_the_return():
    listener = listening_to("Anna, 2")
    listener.press("repeat", gap=0.1)
    listener.app.lose_focus()
    assert listener.listen() == []
    listener.app.regain_focus()
    assert listener.listen()[0] == TRICK[0]


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("gap", [0.15, 0.6, 1.3])
def test_news_that_arrives_during_typing_is_heard_whole_and_once(voice, gap):
    listener = Listener(deal=False, **voice)
    listener.choose("Settings")
    listener.choose("Your name")
    listener.type_key_by_key("ro", gap)
    listener.app.context.speaker.interject(chat := "Bob says: shall we play one more after this?")
    listener.type_key_by_key("bert", gap)
    listener.press("ctrl ctrl+backspace enter", gap)
    listener.wait()
    assert listener.reader.heard.count(chat) == 1


@pytest.mark.parametrize("voice", VOICES)
def test_goodbye_is_heard_to_its_end_even_after_a_doubled_enter(voice):
    listener = Listener(deal=False, **voice)
    listener.go_to("Quit")
    listener.press("enter enter", gap=0.1)
    assert not listener.loop.stopped
    listener.wait(5)
    assert listener.loop.stopped
    assert listener.reader.heard[-1] == "Goodbye."


def test_closing_the_window_says_goodbye_alone_and_closing_it_again_does_not_wait():
    listener = listening_to("Anna, 2")
    listener.app.quit()
    [goodbye] = listener.listen()
    assert "Goodbye" in goodbye
    assert listener.loop.stopped
    listener = listening_to("Anna, 2")
    listener.app.quit()
    listener.app.quit()
    assert listener.loop.stopped


def test_a_voice_that_never_reports_an_end_costs_no_line_and_no_key():
    listener = my_turn(who=Listener, speech_off=True)
    listener.wait()
    assert listener.speech[1:] == [*TRICK, TURN]
    assert listener.ask("t") == "Your turn."
    listener.app.quit()
    listener.wait(10)
    assert listener.loop.stopped


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_enter_plays_no_card_that_a_slow_voice_has_yet_to_name(pace):
    listener = listening_to("Your turn", voice=100, pace=pace)
    listener.wait(0.8)
    assert listener.listen("enter") == [TURN]
    assert played(listener) == []
    listener.listen("enter")
    assert played(listener) == ["7C"]


def test_at_instant_pace_the_game_runs_ahead_but_enter_first_names_the_card():
    listener = listening_to("Anna, 2", pace="instant")
    assert listener.listen("t") == ["Your turn."]
    assert listener.listen("enter") == [TURN]
    assert played(listener) == []


@pytest.mark.parametrize("voice", [130, 450])
@pytest.mark.parametrize("capabilities", [NVDA, SYSTEM_VOICE])
def test_no_news_is_lost_to_stray_keys_through_a_round(voice, capabilities):
    calm, clumsy, random = (
        one_round(),
        one_round(voice=voice, capabilities=capabilities),
        Random(voice),
    )

    def fumble():
        if random.random() < 0.15:
            clumsy.press(random.choice(["x", "unknown", "repeat repeat", "shift x"]), gap=0.05)

    play_a_round(calm)
    play_a_round(clumsy, fumble)
    # NVDA's silence takes a moment to confirm, so a key just after a line has it said twice.
    heard = [line for line in clumsy.reader.heard if line != "No command."]
    assert [line for line, _ in groupby(heard)] == calm.reader.heard
    assert len(heard) - len(calm.reader.heard) <= (3 if capabilities == NVDA else 0)


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
@pytest.mark.parametrize("voice", [130, 450])
def test_a_voice_matched_by_ear_is_followed(lang, voice):
    listener = one_round(lang=lang, capabilities=JAWS, reports_end=False, voice=voice, deal=False)
    say = listener.preferences.language
    listener.choose(say("menu-settings"), say("settings-speech"))
    listener.choose(say("option-voice-speed"))
    listener.press("enter", gap=speaking_time(say("voice-sample"), voice) + 0.25)
    [answer] = listener.listen("enter")
    assert str(listener.preferences.voice_speed) in answer
    listener.press("escape escape home")
    listener.reader.lines.clear()
    listener.press("enter")
    play_a_round(listener)
    lags = [line.started - line.sent for line in listener.reader.lines]
    assert max(lags) < 0.1
    assert 0.3 < median(silences(listener)) < 1


@pytest.mark.parametrize(("seconds", "refusal"), [(0.3, "Too soon."), (60, "Too late.")])
def test_an_impossible_voice_speed_is_refused(seconds, refusal):
    listener = Listener(deal=False)
    listener.choose("Settings")
    listener.choose("Speech and braille", "Speed of your voice")
    listener.press("enter", gap=seconds)
    assert listener.listen("enter")[0].startswith(refusal)
    assert listener.preferences.voice_speed == 0


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("voice", [*VOICES, {"speech_off": True}])
def test_no_run_of_keys_or_changes_of_output_leaves_the_game_stalled(seed, voice):
    random, listener = Random(seed), Listener(level="easy", seed=seed, **voice)
    keys = ["enter", "space", "tab", "t", "x", "ctrl", "ctrl+q", "shift", "repeat", "r", "f", "h"]
    for _ in range(40):
        listener.preferences.output = random.choice(["auto", "auto", "braille"])
        listener.preferences.pace = random.choice(["step", "slow", "normal"])
        listener.preferences.whole_tricks = random.random() < 0.5
        for _ in range(random.randrange(8)):
            listener.press(random.choice(keys), gap=random.choice([0, 0.005, 0.1, 0.5, 2]))
            if random.random() < 0.1:
                random.choice([listener.app.lose_focus, listener.reader.cancel])()
        listener.listen("f6")
        assert listener.table.can_move or listener.view.over
        assert listener.app.context.speaker.channel.is_quiet
