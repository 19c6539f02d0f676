"""Walks every screen that a visitor can reach, while watching all that the server's process does.

Python's audit events report each file, socket and process that is opened, whatever code opens it.
"""

import os
import socket
import sys
import threading
from collections import deque
from functools import partial
from pathlib import Path

import pytest

import copas
from copas.net import limits
from copas.resources import LOCALES, SOUNDS
from copas.settings.commands import COMMANDS
from copas.storage.folders import home
from copas.ui.friends.connecting_screen import ConnectingScreen
from copas.ui.table.screen import TableScreen
from testkit.waiting import wait_for

LIBRARIES = Path(os.__file__).parent, Path(pytest.__file__).parents[1]
KEYS = sorted({key for command in COMMANDS for key in command.keys} | {"ctrl+v", "x"})
PROGRAM = (Path(copas.__file__).parent, LOCALES, SOUNDS, *LIBRARIES)
NEVER = (
    *("socket.connect", "socket.bind", "socket.get", "socket.send", "ctypes.dlsym"),
    *("subprocess.", "os.system", "os.exec", "os.posix_spawn", "os.fork", "webbrowser."),
)
ON_PATHS = ("open", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename")


class Watch:
    """Records what any thread but the test's own does outside the program and `folder`."""

    active = None

    def __init__(self, folder):
        self.allowed, self.found = (*PROGRAM, folder), []

    def on_event(self, event, arguments):
        if threading.current_thread() is threading.main_thread():
            return
        if event in ON_PATHS and isinstance(arguments[0], str | Path):
            path = Path(arguments[0]).absolute()
            if not any(map(path.is_relative_to, self.allowed)):
                self.found.append((event, path))
        elif event.startswith(NEVER):
            self.found.append((event, arguments))


# An audit hook cannot be removed, so this one does nothing outside these tests.
sys.addaudithook(lambda event, arguments: Watch.active and Watch.active.on_event(event, arguments))


class Walker:
    """Presses every key and taps every target of each screen, and of each that those lead to."""

    def __init__(self, server):
        self.server, self.seen = server, set()
        self.page = self.app = None

    def walk(self, begin):
        """`begin` returns a new page, from which the steps to a screen are taken again."""
        routes = deque([()])
        while routes:
            route = routes.popleft()
            start = self._start(begin, route)
            for step in self._steps():
                if not self.server.call(partial(self._return_to, *start)):
                    start = self._start(begin, route)
                self._take(step)
                if (name := self._screen_name()) not in self.seen:
                    self.seen.add(name)
                    routes.append((*route, step))

    def _start(self, begin, route):
        if self.page:
            self.page.close()
        self.page = begin()
        self.app = self.server.app_of(self.page)
        self.app.context.scheduler.stop = lambda: None  # Quit then leaves the app to be looked at.
        for step in route:
            self._take(step)
        return self.server.call(lambda: (list(self.app.context.stack._screens), self._place()))

    def _steps(self):
        return [*sorted(self.server.call(self.app.picture).targets()), *(f"key {k}" for k in KEYS)]

    def _screen_name(self):
        top, is_at_table = self.app.context.stack.top, bool(self.app.tables.presenter)
        return top.title or type(top).__name__, is_at_table

    def _place(self):
        presenter = self.app.tables.presenter
        return presenter, presenter and presenter.game.table, self.app.context.speaker.is_closing

    def _return_to(self, screens, place):
        """Puts the screens back, unless the last step has left a table, ended a lesson or quit."""
        lessons = (each for each in screens if isinstance(each, TableScreen) and not each.is_shared)
        is_lesson_open = all(each in self.app.context.stack for each in lessons)
        if is_possible := is_lesson_open and self._place() == place:
            self.app.context.stack._set_screens(list(screens))
        return is_possible

    def _take(self, step):
        app, stack = self.app, self.app.context.stack

        def act():
            if step.startswith("key "):
                app.press(step.removeprefix("key "))
            else:
                app.set_text("Ana")
                app.activate(step, stack.version)

        self.server.call(act)

        def has_settled():
            presenter = app.tables.presenter
            is_waiting = presenter and presenter.session.awaits_answer
            return not (is_waiting or isinstance(stack.top, ConnectingScreen))

        wait_for(partial(self.server.call, has_settled), "the table's answer")
        self.page.settle()


@pytest.mark.slow
def test_no_item_or_key_reaches_the_files_sockets_or_processes_of_the_host(
    serve, monkeypatch, tmp_path, light_search
):
    for rate in ("JOIN_ATTEMPTS", "CONNECTS", "FRAMES", "REQUESTS"):
        monkeypatch.setattr(limits, rate, limits.Rate(10**6, 10**6))
    monkeypatch.setattr(limits, "COACH_QUESTIONS", limits.Rate(1, 1e-6))
    server = serve(has_lobby=True)
    watch = Watch(server.folder)
    walker = Walker(server)

    def in_a_waiting_room(name="Ana"):
        page = server.visit()
        page.choose("Open a table")
        page.enter(name)
        page.wait(lambda: page.panel.get("link"))
        page.table_name = page.panel["link"]["url"].rpartition("/")[2]
        server.visit(page.table_name, name="Bia").close()
        page.wait(lambda: len(page.panel["people"]) == 2)
        return page

    def at_a_table():
        (page := in_a_waiting_room()).choose("Start")
        page.wait(page.next_tap)
        return page

    def watching():
        (owner := at_a_table()).close()
        return server.visit(owner.table_name, name="Caio")

    def after_a_game():
        page = server.visit()
        server.call(lambda: server.app_of(page).context.preferences.change("limit", 1))
        page.choose("Play against computers")
        for _ in range(14):
            page.play_one_move()
        page.wait(lambda: page.find("Rematch"))
        return page

    with monkeypatch.context() as guards:
        guards.setattr(Watch, "active", watch)
        guards.setattr("copas.storage.folders.expand_user", watch.found.append)  # In `home`.
        # A screen is walked where it is first found, so the places with other people come first.
        for begin in (at_a_table, in_a_waiting_room, watching, after_a_game, server.visit):
            walker.walk(begin)
    assert {name for name, _ in walker.seen} >= {
        *("title-main", "title-settings", "NamePrompt", "visitor-listed-count", "title-leave"),
        *("title-change-rules", "remove", "ChatPrompt", "commands-coach", "title-game-over"),
    }
    assert not watch.found
    assert tmp_path.name not in "".join(frame for page in server.clients for frame in page.frames)


def test_the_watch_sees_a_file_and_a_port(serve, monkeypatch):
    server = serve()
    monkeypatch.setattr(Watch, "active", watch := Watch(server.folder))
    server.call(home().mkdir)
    server.call(lambda: socket.create_server(("127.0.0.1", 0)).close())
    assert [event for event, _ in watch.found] == ["os.mkdir", "socket.bind"]


def test_sessions_at_a_table_keep_no_thread(serve):
    server = serve()
    server.open_from_desktop(players=6)
    before = set(threading.enumerate())
    for number in range(5):
        server.visit("mesa", name=f"Guest {number}").close()

    def new_threads():
        started = set(threading.enumerate()) - before
        return [each for each in started if not each.name.startswith(("ThreadPool", "asyncio"))]

    wait_for(lambda: not new_threads(), new_threads)
    assert len(server.room().clients) == 6
