"""A player at the real interface, with a recording output and a clock that is moved by hand."""

from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from copas import Game
from copas.cli.settings import Settings
from copas.devices.loop import Loop
from copas.narration.language import Language
from copas.net.address import parse_address
from copas.settings.keymap import KeyMap
from copas.settings.preferences import Preferences
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.ui.app import App

DOUBLE_PRESS = 0.3


@cache
def language(tag):
    return Language(tag, KeyMap().key_of)


class NoStore:
    """For tests that are not about saving, which would otherwise wait for the disk."""

    failing = False
    reviews = SimpleNamespace(of_round=lambda game_id, decisions: [], latest=lambda most: [])

    def unfinished_ids(self):
        return set()

    def unfinished(self):
        return []

    results = unfinished

    def resume(self, game_id):
        return None

    def save(self, record, finished=False):
        pass

    def release(self, game_id):
        pass


class HandLoop(Loop):
    """The real loop, but time passes only when asked, and background work is done in turn."""

    def __init__(self):
        super().__init__(on_error=self._fail)
        self.time = 0.0

    def now(self):
        return self.time

    def spawn(self, run):
        self.post(run)

    def _fail(self, error):
        raise error

    def advance(self, seconds):
        end = self.time + seconds
        while not self.stopped and (wait := self.run_due()) is not None and self.time + wait <= end:
            self.time += wait + 1e-9 * bool(wait)
        self.time = max(self.time, end)


@dataclass
class Said:
    time: float
    speech: str
    braille: str
    interrupt: bool
    language: str
    cue: str | None = None
    pan: float = 0.0
    volume: float = 0.0


class Player:
    """With `keeps`, it has the real settings and games of COPAS_HOME, and `chosen` are flags."""

    def __init__(
        self,
        lang="en",
        *,
        deals=None,
        deal=True,
        first_time=False,
        seed=1,
        keeps=False,
        join=None,
        **chosen,
    ):
        self.loop = HandLoop()
        self.heard = []
        self.stops = 0
        self._deals = deals
        settings, chosen = Settings(), {"pace": "instant"} | chosen
        own_language = Language(lang, settings.keys.key_of)
        if keeps:
            settings.read()
            self.preferences = settings.preferences(chosen, own_language)
            self.store, keep = GameStore(home(), settings.disk), settings.file.change
        else:
            self.preferences = Preferences(own_language, settings.keys, **chosen)
            self.store, keep = NoStore(), lambda before, after: None
        self.store.disk = settings.disk
        self.app = App(self, self.loop, self.preferences, count(seed), self.store, keep)
        self.app.games.double_press = DOUBLE_PRESS
        self.disk = settings.disk
        with self._watching_games():
            if join:
                self.app.join(parse_address(join), None)
            else:
                self.app.start(deal=deal, first_time=first_time)
        settings.tell = lambda trouble: self.loop.post(
            lambda: self.app.notify(trouble(own_language))
        )
        for trouble in settings.troubles:
            settings.tell(trouble)
        self.loop.advance(0)

    def close(self):
        self.store.close()
        self.loop.advance(0)

    def type(self, text):
        for character in text:
            self.app.type(character)

    def _watching_games(self):
        def new_game(rules, seed):
            return Game(rules, seed, self._deals)

        return patch("copas.table.record.Game", new_game) if self._deals else nullcontext()

    @property
    def table(self):
        return self.app.games.table

    @property
    def game(self):
        return self.table._seat.table._game

    def say(self, speech, braille, *, language, interrupt):
        self.heard.append(Said(self.loop.time, speech, braille, interrupt, language))

    def play(self, cue, pan, volume):
        said = self.heard[-1]
        said.cue, said.pan, said.volume = str(cue), pan, volume

    def stop_speech(self):
        self.stops += 1

    @property
    def speech(self):
        return [said.speech for said in self.heard]

    @property
    def last(self):
        return self.heard[-1]

    @property
    def view(self):
        """As announced so far."""
        return self.table.view

    def press(self, keys, gap=1.0):
        """Press each key and let `gap` seconds pass. Returns what the last key brought."""
        for key in keys.split():
            start = len(self.heard)
            with self._watching_games():
                self.app.press(key)
            self.loop.advance(gap)
        return self.speech[start:]

    def ask(self, keys):
        """The one thing that the last key says."""
        [answer] = self.press(keys, gap=0)
        return answer

    def wait(self, seconds=600):
        start = len(self.heard)
        self.loop.advance(seconds)
        return self.speech[start:]

    def play_card(self, code):
        for _ in self.view.hand:
            self.press("tab")
            if str(self.table._hand.card(self.view)) == code:
                return self.press("enter")
        raise AssertionError(f"Tab does not reach {code}")

    def tab_and_enter(self, until):
        for _ in range(5000):
            if until():
                return
            self.press("tab enter")
        raise AssertionError(f"stuck at: {self.speech[-3:]}")

    def choose(self, label):
        """Walk this menu to the item that starts so, and return what Enter brings there."""
        self.go_to(label)
        return self.press("enter")

    def go_to(self, label):
        self.press("home")
        while not self.last.speech.startswith(label):
            self.press("down")
            assert self.last.cue != "edge", f"no item starts with {label}"
