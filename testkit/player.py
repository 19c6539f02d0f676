"""A player at the real interface, with a recording output and a clock that is moved by hand."""

from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from itertools import count
from unittest.mock import patch
from uuid import uuid4

from copas import Game
from copas.narration.language import Language
from copas.net.invitation import parse_destination
from copas.settings.keymap import KeyMap
from copas.settings.loading import Settings
from copas.settings.preferences import RULE_SETTINGS
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.table.record import make_move, parse_move
from copas.ui.app import App
from copas.ui.core.ports import Clipboard, OutputCapabilities
from copas.ui.core.scheduler import Scheduler

DOUBLE_PRESS = 0.3


@cache
def language(tag):
    return Language(tag, KeyMap().key_of)


class RecordingStore(GameStore):
    """The real store, which also shows the last record."""

    def __init__(self, folder, write_queue, *, writes):
        super().__init__(folder, write_queue)
        self.writes = writes

    def save(self, record, finished=False):
        self.record = record
        if self.writes:
            super().save(record, finished=finished)


class ManualScheduler(Scheduler):
    """The real loop, but time passes only when asked, and background work is done in turn."""

    def __init__(self):
        super().__init__(on_error=self._fail)
        self.time = 0.0
        self.held = None  # With a list, background work waits in it.

    def now(self):
        return self.time

    def spawn(self, run):
        (self.post if self.held is None else self.held.append)(run)

    def hold_work(self):
        self.held = []
        return self.held

    def release_work(self):
        held, self.held = self.held, None
        for run in held:
            self.post(run)

    def _fail(self, error):
        raise error

    def advance(self, seconds):
        end = self.time + seconds
        while not self.stopped and (wait := self.run_due()) is not None and self.time + wait <= end:
            self.time += wait + 1e-9 * bool(wait)
        self.time = max(self.time, end)


@dataclass
class OutputLine:
    time: float
    speech: str
    braille: str
    interrupt: bool
    language: str
    cue: str | None = None
    route: tuple = ()
    volume: float = 0.0


class Player:
    """`chosen` are flags. With `saves`, its settings and games are those of COPAS_HOME."""

    capabilities = (
        OutputCapabilities()
    )  # Every line reaches it, as in a terminal. A `Listener` has a voice.
    is_audible = True

    def __init__(
        self,
        lang="en",
        *,
        deals=None,
        deal=True,
        first_time=False,
        seed=1,
        saves=False,
        reviews=False,
        grades=False,
        daily=None,
        join=None,
        rules=None,
        clipboard=None,
        double_press=DOUBLE_PRESS,
        **chosen,
    ):
        self.loop = ManualScheduler()
        self.output = []
        self.cues = []
        self.logged = []
        self.stops = 0
        self._deals = deals
        self._replayed = None, None, ()
        folder = home() if saves else home().with_name(uuid4().hex)
        settings = Settings(folder)
        settings.read()
        rule_flags = {name: getattr(rules, name) for name in RULE_SETTINGS} if rules else {}
        flags = {"pace": "instant"} | rule_flags | chosen
        self.preferences = settings.preferences(flags, Language(lang, settings.keys.key_of))
        self.write_queue = settings.write_queue
        self.store = RecordingStore(folder, self.write_queue, writes=saves)
        stored = settings, self.preferences, self.store
        clipboard = clipboard or Clipboard()
        self.app = App(self, self.loop, clipboard, *stored, count(seed), double_press)
        # Analysing takes about a second for each round, so it is off unless a test asks for it.
        if not reviews:
            self.app._reviewer.worker.review = lambda *_: []
        if not grades:
            self.app._reviewer.worker.catch_up = lambda: None
        joining = join and (lambda: self.app.friends.chooser().join_at(parse_destination(join)))
        with self._with_set_deals():
            self.app.start(deal=deal, first_time=first_time, join=joining, daily=daily)
        self.app.catch_up()
        self.loop.advance(0)

    def close(self):
        self.store.close()
        self.loop.advance(0)

    def type(self, text):
        for character in text:
            self.app.type(character)

    def _with_set_deals(self):
        def new_game(rules, seed):
            return Game(rules, seed, self._deals)

        return patch("copas.table.replay.Game", new_game) if self._deals else nullcontext()

    @property
    def table(self):
        return self.app.games.table

    @property
    def screen(self):
        return self.app.context.stack.top

    @property
    def game(self):
        """With every hand, and as far as it has been played: replayed, as nothing hands it out."""
        (record, game, made), moves = self._replayed, self.table.seat.moves
        if not (record and record.id == self.store.record.id and moves[: len(made)] == made):
            record, made = self.store.record, ()
            game = Game(record.rules, record.seed, self._deals)
        for move in moves[len(made) :]:
            make_move(game, *parse_move(move))
        self._replayed = record, game, moves
        return game

    def say(self, speech, braille, *, language, interrupt, on_end):
        self.output.append(OutputLine(self.loop.time, speech, braille, interrupt, language))

    def play(self, cue, route, volume):
        self.cues.append((self.loop.time, str(cue)))
        if (said := self.output[-1]).time == self.loop.time and not said.cue:
            said.cue, said.route, said.volume = str(cue), route, volume

    def log(self, kind, text=""):
        self.logged.append((kind, text))

    def diagnose(self):
        return ["A finding."]

    def stop_speech(self):
        self.stops += 1

    @property
    def speech(self):
        return [said.speech for said in self.output]

    @property
    def last(self):
        return self.output[-1]

    @property
    def view(self):
        """As announced so far."""
        return self.table.view

    def press(self, keys, gap=1.0):
        """Press each key and let `gap` seconds pass. Returns what the last key brought."""
        for key in keys.split():
            start = len(self.output)
            with self._with_set_deals():
                self.key_down(key)
            self.loop.advance(gap)
        return self.speech[start:]

    def key_down(self, key):
        self.app.press(key)

    def ask(self, keys):
        """The one thing that the last key says."""
        [answer] = self.press(keys, gap=0)
        return answer

    def wait(self, seconds=600):
        start = len(self.output)
        self.loop.advance(seconds)
        return self.speech[start:]

    def play_card(self, code):
        for _ in self.view.hand:
            self.press("tab")
            if str(self.table.cursor_card) == code:
                return self.press("enter")
        raise AssertionError(f"Tab does not reach {code}")

    def tab_and_enter(self, until):
        for _ in range(5000):
            if until():
                return
            self.press("tab enter")
        raise AssertionError(f"stuck at: {self.speech[-3:]}")

    def choose(self, *path):
        """Choose in turn the items that start so, and return what Enter brings on the last."""
        self.go_to(*path)
        return self.press("enter")

    def go_to(self, *path):
        *menus, label = path
        if menus:
            self.choose(*menus)
        item = self._answer_to("home")
        while not item.speech.startswith(label):
            item = self._answer_to("down")
            assert item.cue != "edge", f"no item starts with {label}"

    def _answer_to(self, key):
        """Not the last line, which may be a notice that another thread has brought since."""
        start = len(self.output)
        self.press(key)
        return self.output[start]
