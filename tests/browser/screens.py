"""Makes a picture of each kind of screen, and shows pictures in the real page with no server."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from copas import Rules
from copas.narration.picture import Button, Picture
from copas.table.names import MAX_NAME
from copas.web.languages import page_labels, shared_language
from copas.web.page_files import game_page
from copas.web.protocol import as_json
from tests.ui.menus.progress.stored_progress import put_game_with_friends, put_grades, put_reviews
from tests.ui.tapping import Tapper

LONG_NAMES = ("Maria da Conceição", "W" * MAX_NAME, "João", "Marie-Françoise", "Zé", "Ana")
MOST_PLAYERS = 6
_KEYS = ["left", "right", "up", "down", "enter", "space", "escape", "c"]

# The test takes the server's end of the socket, and so decides when each picture arrives.
_HELD_SOCKET = """
window.sent = [];
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() { window.socket = this; }
  send(text) { sent.push(JSON.parse(text)); }
  close() {}
};
"""


class _PageHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/":
            return self.send_error(404)
        document = game_page("en")
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Security-Policy", document.policy)
        self.end_headers()
        return self.wfile.write(document.gzipped)

    def log_message(self, *_):
        pass


@contextmanager
def serving_page() -> Iterator[str]:
    """Serves the page alone, and gives its link."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _PageHandler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class ShownPage:
    """The real page in Chromium, whose socket is in the test's hands."""

    def __init__(self, chromium, link, **device):
        self.page = chromium.visit(link, before=_HELD_SOCKET, **device)
        self.receive(keys=_KEYS)

    def receive(self, **frame):
        self.page.evaluate("frame => socket.onmessage({data: JSON.stringify(frame)})", frame)

    def show(self, picture, tag="en"):
        self.receive(lang=tag, labels=page_labels(shared_language(tag)), picture=as_json(picture))

    def take_sent(self):
        """Returns the page's actions. Its reports of keyboard use only change the wording."""
        return self.page.evaluate("sent.splice(0).filter(({type}) => type !== 'keyboard')")

    def focus(self):
        """Returns the focused element's target, or else its ID."""
        return self.page.evaluate(
            "document.activeElement.dataset.target ?? document.activeElement.id"
        )


def crowded(picture, names=LONG_NAMES):
    """Gives a table its most crowded look: long names, notes, large numbers and another button."""
    table = picture.table
    seats = tuple(
        seat._replace(name=name, note="computador", score=108, points=25)
        for seat, name in zip(table.seats, names, strict=False)
    )
    sheet = table.sheet and table.sheet._replace(
        columns=(table.sheet.columns[0], *names[: len(seats)])
    )
    actions = (*table.actions, Button("command:people", "Personnes"))
    return picture._replace(table=table._replace(seats=seats, sheet=sheet, actions=actions))


def table_screens(tag, players) -> Iterator[tuple[str, Picture]]:
    player = Tapper(tag, rules=Rules(players=players), level="easy")
    yield "passing", player.tap_until(lambda table: sum(c.is_marked for c in table.hand) == 3)
    yield "selected", player.tap_until(lambda table: any(c.is_selected for c in table.hand))
    yield (
        "last-to-play",
        player.tap_until(lambda table: table.hearts_broken and len(table.trick) >= players - 1),
    )
    yield "sheet", player.tap_until(lambda table: table.sheet)
    if players == MOST_PLAYERS:  # It has the widest sheet, and a whole game takes time.
        yield "ending", player.tap_until(lambda table: table.ending)


def panel_screens(tag) -> Iterator[tuple[str, Picture]]:
    player = Tapper(tag, deal=False)
    yield "main-menu", player.picture
    for name in ("settings", "choose-rules", "learn"):
        player.tap_item(f"menu-{name}")
        yield name, player.picture
        player.press("escape")
    player.tap_item("menu-help")
    player.tap_item("menu-rules")
    yield "rules", player.picture

    player = Tapper(tag, deal=False)
    player.tap_item("menu-learn")
    player.tap("item:0")
    yield "lesson", player.picture

    player = Tapper(tag, level="easy", reviews=True)
    player.tap_until(lambda table: table.sheet)
    player.press("e")
    yield "review", player.picture
    player.tap("item:0")
    yield "mistake", player.picture
    player.tap(player.picture.panel.items[-2].target)
    yield "teaching", player.picture
    player.tap_item("menu-positions")
    yield "puzzle", player.picture

    player = Tapper(tag, rules=Rules(limit=1), level="easy", saves=True)
    player.tap_until(lambda table: table.ending)
    player.tap_item("menu-main")
    for message in ("menu-your-games", "menu-past-games"):
        player.tap_item(message)
    player.tap("item:0")
    player.tap_item("menu-replay")
    player.tap("item:0")
    yield "replay", player.picture
    player.close()

    yield from progress_screens(tag)


def progress_screens(tag) -> Iterator[tuple[str, Picture]]:
    """Stores a long history that passes every level, and friends with the longest names."""
    put_grades([number / 5 - 14 for number in range(200)])
    put_reviews(10, duck=3)
    put_game_with_friends("a", LONG_NAMES[:3], LONG_NAMES[:3], (30, 20, 5, 20))
    player = Tapper(tag, deal=False, saves=True)
    for message in ("menu-your-games", "menu-progress"):
        player.tap_item(message)
    yield "progress", player.picture
    for name in ("rating", "results", "friend-records"):
        player.tap_item(f"menu-{name}")
        yield name, player.picture
        player.press("escape")
    player.close()
