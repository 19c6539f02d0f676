"""Times a first start, and then a round, for an experienced player with a fast voice.

The player hears every style, turns on one-key moves, picks the fastest style, and then makes the
expert's moves as in `round_length`. The clock is simulated. Each line takes as long as it does in
eSpeak NG, and the player presses no key until the last one's answer has been spoken.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import mean
from typing import NamedTuple

from testkit.listener import Listener
from tools.bench.espeak_voice import espeak_seconds
from tools.bench.report import Measurement, Options
from tools.bench.round_length import GAME, ROUNDS, find_routes, temporary_home

_WORDS_A_MINUTE = 450
_FIRST_SEED = 1_000_000
_REACTION_SECONDS = 0.2  # From the end of the voice match's sample to the key.
_LANGUAGES = {"pt-BR": "Portuguese", "en": "English"}
_VOICES = {True: "voice reports its end", False: "matched voice"}


class ListeningTimes(NamedTuple):
    """The seconds that one simulated player took."""

    to_first_card: float
    for_a_round: float


def wait_until(player: Listener, is_ready: Callable[[], bool] = lambda: True) -> None:
    """Lets time pass until the voice has spoken its last line, and `is_ready` holds."""
    deadline = player.loop.time + 120
    player.wait(0)
    while not (player.reader.lines[-1].is_whole and is_ready()):
        assert player.loop.time < deadline, player.reader.lines[-1].text
        player.wait(0.005)


def press_when_heard(player: Listener, *keys: str) -> None:
    for key in keys:
        wait_until(player)
        player.press(key, 0)


def go_through_welcome(player: Listener) -> None:
    say = player.preferences.language
    press_when_heard(player, "enter")
    if not player.reports_end:
        press_when_heard(player, "enter")
        wait_until(player)
        player.wait(_REACTION_SECONDS)
        player.press("enter", 0)
        assert player.preferences.voice_speed
    for _ in range(3):
        wait_until(player, lambda: player.last.speech.startswith(say("style-take")))
        player.press("down", 0)
    press_when_heard(player, "enter", "up", "enter")
    assert (player.preferences.verbosity, player.preferences.one_key_moves) == ("terse", True)


def _may_move(player: Listener) -> bool:
    """The time for which the game guards against an accidental play counts as listening."""
    return player.table.can_move and not player.table.guard.announcement_to_repeat()


def time_player(seed: int, lang: str, *, reports_end: bool) -> ListeningTimes:
    """Plays from a first start. It checks that each route makes a move, and no line is cut."""
    voice = {"voice": _WORDS_A_MINUTE, "duration": partial(espeak_seconds, lang)}
    start = {"deal": False, "first_time": True, "seed": seed}
    with closing(Listener(lang, reports_end=reports_end, **voice, **start, **GAME)) as player:
        go_through_welcome(player)
        wait_until(player)  # For the welcome's last line.
        dealt_at, cards_played_at = player.loop.time, []
        for route in find_routes(seed, True):
            wait_until(player, partial(_may_move, player))
            before = player.view
            press_when_heard(player, *route)
            assert len(player.view.hand) < len(before.hand), route
            if not before.must_pass:
                cards_played_at.append(player.loop.time)
        wait_until(player, lambda: len(player.table.feed.rounds) == ROUNDS)
        assert all(line.is_whole for line in player.reader.lines)
        return ListeningTimes(cards_played_at[0], (player.loop.time - dealt_at) / ROUNDS)


def run(options: Options) -> Iterator[Measurement]:
    seeds = range(_FIRST_SEED, _FIRST_SEED + (1 if options.short else 30))
    with temporary_home():
        for lang, language in _LANGUAGES.items():
            for reports_end, voice in _VOICES.items():
                times = [time_player(seed, lang, reports_end=reports_end) for seed in seeds]
                labels = "To the first card", "A round"
                for label, seconds in zip(labels, zip(*times, strict=True), strict=True):
                    figure = f"{mean(seconds):.1f} s, at most {max(seconds):.1f}"
                    yield Measurement(f"{label}, {language}, {voice}", figure)
        keys = [sum(map(len, find_routes(seed, True))) / ROUNDS for seed in seeds]
        yield Measurement("Keys in those rounds", f"{mean(keys):.1f}, at most {max(keys):.1f}")
