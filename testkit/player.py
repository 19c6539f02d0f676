"""Simulates a player at the real interface, with a recording output and a manual clock."""

from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from itertools import count
from unittest.mock import patch
from uuid import uuid4

from copas import Game
from copas.cli.app_setup import make_hosted_site
from copas.narration.language import Language
from copas.net.invitation import parse_destination
from copas.settings.keymap import KeyMap
from copas.settings.loading import Settings
from copas.settings.preferences import RULE_SETTINGS
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.table.moves import make_move, parse_move
from copas.ui.core.key_presses import DOUBLE_PRESS_SECONDS
from copas.ui.core.ports import Clipboard, OutputCapabilities
from copas.ui.core.scheduler import Scheduler
from copas.ui.desktop_app import DesktopApp
from copas.ui.friends.browser_guests import BrowserGuests


@cache
def language(tag):
    return Language(tag, KeyMap().key_of)


class RecordingStore(GameStore):
    """Extends the real store to remember the last record, and to write it only if `writes`."""

    def __init__(self, folder, write_queue, *, writes):
        super().__init__(folder, write_queue)
        self.writes = writes

    def save(self, record, finished=False):
        self.record = record
        if self.writes:
            super().save(record, finished=finished)


class ManualScheduler(Scheduler):
    """Runs the real loop on one thread: time passes only in `advance`, and nothing overlaps."""

    def __init__(self):
        super().__init__(on_error=self._fail)
        self.time = 0.0
        self.held = None  # While this is a list, background work waits in it.

    def now(self):
        return self.time

    def spawn(self, run):
        (self.post if self.held is None else self.held.append)(run)

    def hold_work(self):
        """Keeps background work from running until `release_work`, and returns its queue."""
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
    """Records one line that the game sent out, with the cue that came with it."""

    time: float
    speech: str
    braille: str
    interrupt: bool
    language: str
    cue: str | None = None
    route: tuple = ()
    volume: float = 0.0


class Player:
    """Presses keys in a real `App`, and acts as its output device to record what it says.

        player = Player(rules=Rules(players=3), verbosity="brief")
        scores = player.ask("s")
        lines = player.press("tab enter")

    It starts at a dealt table, or with `deal` false at the main menu. `deals` fixes the hands. With
    `saves`, it uses the settings and games of COPAS_HOME. `reviews` and `grades` turn on the
    analysis of rounds. Any other keyword sets the preference of that name, and the pace defaults to
    instant. `Listener` adds a screen reader, for tests of what is really heard.
    """

    capabilities = OutputCapabilities()  # With no voice, lines come at once, as in a terminal.
    is_audible = True

    def __init__(
        self,
        lang="en",
        *,
        deals=None,
        deal=True,
        first_time=False,
        may_ask=True,
        seed=1,
        saves=False,
        reviews=False,
        grades=False,
        daily=None,
        join=None,
        rules=None,
        clipboard=None,
        double_press=DOUBLE_PRESS_SECONDS["window"],
        has_screen=True,
        open_in_browser=lambda page: False,
        before_start=lambda app: None,
        **preferences,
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
        flags = {"pace": "instant"} | rule_flags | preferences
        self.preferences = settings.preferences(flags, Language(lang, settings.keys.key_of))
        self.write_queue = settings.write_queue
        self.store = RecordingStore(folder, self.write_queue, writes=saves)
        stored = settings, self.preferences, self.store
        clipboard = clipboard or Clipboard()
        guests = BrowserGuests(make_hosted_site, has_screen)
        self.app = DesktopApp(
            self, self.loop, clipboard, *stored, count(seed), double_press, guests, open_in_browser
        )
        # Analysing takes about a second for each round, so it is off unless a test asks for it.
        if not reviews:
            self.app._reviewer.worker.review = lambda *_: []
        if not grades:
            self.app._reviewer.worker.catch_up = lambda: None
        before_start(self.app)
        joining = join and (lambda: self.app.friends.chooser().join_at(parse_destination(join)))
        with self._with_set_deals():
            self.app.start(
                deal=deal, first_time=first_time, may_ask=may_ask, join=joining, daily=daily
            )
        self.app.grade_stored_games()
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
        """The whole game, with every hand. It is replayed, because the table never hands it out."""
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
        """The player's view of the game, as far as it has been announced."""
        return self.table.view

    def press(self, keys, gap=1.0):
        """Presses each key, and lets `gap` seconds pass. Returns the speech after the last key."""
        for key in keys.split():
            start = len(self.output)
            with self._with_set_deals():
                self.key_down(key)
            self.loop.advance(gap)
        return self.speech[start:]

    def key_down(self, key):
        self.app.press(key)

    def ask(self, keys):
        """Presses the keys, and returns the one line that answers the last."""
        [answer] = self.press(keys, gap=0)
        return answer

    def wait(self, seconds=600):
        """Lets time pass, and returns what was said meanwhile."""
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
        """Chooses, menu by menu, the items that start so. Returns the speech after the last."""
        self.go_to(*path)
        return self.press("enter")

    def go_to(self, *path):
        """Does as `choose` does, but only moves to the last item."""
        *menus, label = path
        if menus:
            self.choose(*menus)
        item = self._answer_to("home")
        while not item.speech.startswith(label):
            item = self._answer_to("down")
            assert item.cue != "edge", f"no item starts with {label}"

    def _answer_to(self, key):
        """Returns a key's first line, since the last may be a notice from another thread."""
        start = len(self.output)
        self.press(key)
        return self.output[start]
