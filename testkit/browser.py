"""Drives Debian's Chromium, by Playwright, in a network namespace that has only loopback.

Chromium calls its makers whatever its flags say, so it is given no route out. Every host name
leads to the namespace's loopback, where `PortBridge` carries a test's ports to the test's servers.
So a link with a home network's address can be opened, and is as insecure a context as on a phone.
"""

import shlex
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import Page, sync_playwright

from testkit.internet.namespace import Namespace
from testkit.sandbox import Sandbox
from testkit.waiting import STEP_TIMEOUT

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_FLAGS = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--disable-gpu", "--host-resolver-rules=MAP * 127.0.0.1"),
)


class PortBridge:
    """Carries connections from a port in the namespace to the same port on this loopback."""

    def __init__(self, namespace: Namespace, port: int) -> None:
        self.is_down = False  # New connections are closed at once, as if the network had gone.
        self._port = port
        self._listener = namespace.listen(port)
        self._ends: list[socket.socket] = []
        Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        """Breaks every open connection."""
        while self._ends:
            _shut(self._ends.pop())

    def close(self) -> None:
        _shut(self._listener)
        self.cut()

    def _accept(self) -> None:
        with suppress(OSError), self._listener:
            while True:
                Thread(target=self._carry, args=[self._listener.accept()[0]], daemon=True).start()

    def _carry(self, inside: socket.socket) -> None:
        with inside, suppress(OSError):
            if not self.is_down:
                with socket.create_connection(("127.0.0.1", self._port)) as outside:
                    self._ends += [inside, outside]
                    Thread(target=_copy, args=[inside, outside], daemon=True).start()
                    _copy(outside, inside)


def _copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sink.sendall(data)
    _shut(sink)


def _shut(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


class Chromium:
    """One running browser, which can stand for several people's devices.

        page = chromium.visit(link, **PHONE, locale="pt-BR")

    `problems` collects every page's uncaught errors, breaches of the content policy, and requests
    to another site. Make one with `open_chromium`.
    """

    def __init__(self, browser, namespace: Namespace) -> None:
        self.browser = browser
        self.problems: list[str] = []
        self.namespace = namespace
        self._bridges: dict[int, PortBridge] = {}

    def bridge(self, url: str) -> PortBridge:
        """Lets the browser reach this URL's port, and returns the bridge that does it."""
        port = urlsplit(url).port
        if port not in self._bridges:
            self._bridges[port] = PortBridge(self.namespace, port)
        return self._bridges[port]

    def visit(self, url: str, *, before: str = "", **options) -> Page:
        """Opens a link on a new device, with storage of its own.

        `options` are those of Playwright's `new_context`, and the script `before` runs before each
        page's own. For a second tab, use `page.context.new_page()`. A link with no port is for a
        server that the test runs in `namespace`.
        """
        if urlsplit(url).port:
            self.bridge(url)
        device = self.browser.new_context(**{"locale": "en-US"} | options)
        device.set_default_timeout(STEP_TIMEOUT * 1000)
        device.on("weberror", lambda error: self.problems.append(str(error.error)))
        device.on("console", self._check_message)
        device.on("request", self._check_request)
        if before:
            device.add_init_script(before)
        page = device.new_page()
        page.goto(url)
        return page

    def close_pages(self) -> None:
        for device in self.browser.contexts:
            device.close()
        while self._bridges:
            self._bridges.popitem()[1].close()

    def _check_message(self, message) -> None:
        # A test that cuts the network or opens an unknown link causes these two on purpose.
        is_about_network = message.text.startswith(("WebSocket connection", "Failed to load"))
        if message.type == "error" and not is_about_network:
            self.problems.append(message.text)

    def _check_request(self, request) -> None:
        target = urlsplit(request.url)
        is_own = request.is_navigation_request() or (
            target.netloc == urlsplit(request.frame.url).netloc
        )
        if target.netloc and not is_own:
            self.problems.append(f"a request to {request.url}")


@contextmanager
def open_chromium(sandbox: Sandbox, *flags: str, headless: bool = True) -> Iterator[Chromium]:
    """Starts Chromium with the sandbox's home, and its screen, audio and bus if it has them."""
    if not (program := shutil.which("chromium")):
        raise RuntimeError("chromium is not on the PATH")
    namespace = Namespace(sandbox)
    launcher = sandbox.folder / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(namespace.wrap_command(program))} "$@"\n')
    launcher.chmod(0o700)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=launcher, args=[*_FLAGS, *flags], env=sandbox.env, headless=headless
        )
        chromium = Chromium(browser, namespace)
        try:
            yield chromium
        finally:
            chromium.close_pages()
            browser.close()
