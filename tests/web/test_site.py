"""Tests what a real server answers to browsers: its pages, its headers, and whom it refuses."""

import base64
import gzip
import hashlib
import http.client
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from html import escape
from threading import Event
from urllib.parse import quote, urljoin

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from copas.net import limits
from copas.net.server.rate_limiter import RateLimiter
from copas.net.transport.server import GuardedConnection
from copas.web.languages import shared_language
from copas.web.sound_pack import SoundPack, shipped_pack
from copas.web.visitor_site import make_site
from testkit.page import ScriptedPage, socket_options
from testkit.waiting import STEP_TIMEOUT
from tests.net.loopback import LOOPBACK, RawClient, ServerThread

TABLE = "pão-de-mel"
PATH = f"/{quote(TABLE)}"
# What Caddy adds. The server believes it, because it comes from this computer.
PROXY = {"X-Forwarded-For": "10.0.0.5", "X-Forwarded-Proto": "https"}
english = shared_language("en")


class ServedSite(ServerThread):
    """A server with a site, and with one table at which a desktop player sits."""

    def __init__(self, folder, *, per_address=None, **site_options):
        self.warnings = []
        site_options["warn"] = lambda message, values: self.warnings.append(
            english(message, **values)
        )
        super().__init__(folder, partial(make_site, **site_options), per_address=per_address)
        self.opener = RawClient(self.port, quote(TABLE), caller="10.9.9.9")
        self.opener.hello()

    def link(self, path=PATH):
        return f"http://{LOOPBACK}:{self.port}{path}"

    def get(self, path=PATH, headers=None, method="GET"):
        """Returns the response, with its body in `data`."""
        with closing(http.client.HTTPConnection(LOOPBACK, self.port, STEP_TIMEOUT)) as browser:
            browser.request(method, path, headers=headers or {})
            response = browser.getresponse()
            response.data = response.read()
        return response

    def socket_status(self, host, origin, headers=None, **options):
        """Opens the page's socket as a page at `origin` would, and returns the HTTP status."""
        options = socket_options(f"http://{host}{PATH}") | {"origin": origin} | options
        dialled = socket.create_connection((LOOPBACK, self.port))
        try:
            with connect(sock=dialled, additional_headers=headers, **options):
                return 101
        except InvalidStatus as refusal:
            return refusal.response.status_code


@pytest.fixture
def start(tmp_path):
    started = []

    def start(**options):
        started.append(ServedSite(tmp_path / "tables", **options))
        return started[-1]

    yield start
    for each in started:
        each.opener.close()
        each.stop()
        assert each.errors == []


@pytest.fixture
def site(start):
    return start()


def is_game(response):
    return response.status == 200 and b'id="labels"' in response.data


def says(response, message, tag="en", **values):
    return escape(shared_language(tag)(message, **values)) in response.data.decode()


def policy_of(response):
    rules = (rule.split() for rule in response.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in rules}


def test_the_page_is_one_small_response_whose_policy_allows_only_what_it_holds(site):
    response = site.get(headers={"Accept-Encoding": "gzip, br"})
    assert response.headers["Content-Encoding"] == "gzip"
    assert len(response.data) < 150_000
    html = gzip.decompress(response.data).decode()
    assert html.encode() == site.get().data

    def hashes(tag):
        texts = re.findall(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        digests = (hashlib.sha256(text.encode()).digest() for text in texts)
        return [f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests]

    host = f"{LOOPBACK}:{site.port}"
    assert policy_of(response) == {
        **dict.fromkeys(("default-src", "base-uri", "form-action", "frame-ancestors"), ["'none'"]),  # noqa: RUF024
        "require-trusted-types-for": ["'script'"],
        "trusted-types": ["'none'"],
        "img-src": ["data:"],
        "style-src": hashes("style"),
        "script-src": hashes("script"),
        "connect-src": ["'self'", f"ws://{host}", f"wss://{host}"],
    }
    assert not re.search(r"""\s(src|href)=["'](?!#|data:)""", html)
    assert "{{" not in html.partition("<style>")[0]


def test_every_answer_keeps_its_link_out_of_referrers_frames_shared_caches_and_searches(site):
    responses = [site.get(path) for path in (PATH, "/", "/no", f"{PATH}?sounds", "/favicon.ico")]
    for response in [*responses, site.get(headers={"Host": "example.org"})]:
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["X-Frame-Options"] == "DENY"
        assert "noindex" in response.headers["X-Robots-Tag"]
        assert response.headers["Cache-Control"] in ("no-store", "private, no-cache")
        assert policy_of(response)["frame-ancestors"] == ["'none'"]
        assert "Server" not in response.headers


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("pt-PT,pt;q=0.9,en;q=0.8", "pt-BR"),
        ("de, en;q=0.3, fr-CA;q=0.7", "fr"),
        ("fr;q=0, es;q=x, de", "en"),
        ("ES-419", "es"),
        ("", "en"),
    ],
)
def test_each_page_is_in_the_browsers_language(site, header, tag):
    game, unknown = (site.get(path, {"Accept-Language": header}) for path in (PATH, "/outra"))
    assert all(f'<html lang="{tag}">'.encode() in each.data for each in (game, unknown))
    labels = json.loads(re.search(rb'id="labels">(.*?)</script>', game.data)[1])
    assert labels["retry"] == shared_language(tag)("page-retry")
    assert unknown.status == 404
    assert says(unknown, "site-unknown-text", tag)
    assert b"<script" not in unknown.data


def test_a_link_may_be_spelt_in_any_way_that_the_desktop_allows(site):
    spellings = ["PAO-DE-MEL", "paodemel/", "Pão de Mel", "pa\u0303o_de_mel.", "copas/pao-de-mel"]
    paths = [f"/{quote(each)}" for each in spellings] + [f"{PATH}?fbclid=a/b"]
    for number, path in enumerate(paths):
        assert is_game(site.get(path)), path
        with closing(ScriptedPage(site.link(path))) as page:
            page.enter(name := f"Guest {'ABCDEF'[number]}")
            site.opener.until(lambda n=name: n in [p.name for p in site.opener.state.people])


@pytest.mark.parametrize("path", ["/%ff%00", "/---", f"/{'a' * 5000}", "/../../pyproject.toml"])
def test_a_link_that_cannot_be_a_tables_gets_the_plain_page(site, path):
    response = site.get(path)
    assert response.status == 404
    assert says(response, "site-unknown-title")


def test_a_preview_is_in_the_servers_language_names_nobody_and_takes_no_seat(start):
    site = start(tag="pt-BR")
    response, head = site.get(), site.get(method="HEAD")
    assert b'property="og:title" content="Venha jogar Copas"' in response.data[:4096]
    assert not re.search(r"de-?mel|\bAna\b", response.data.decode())
    assert (head.status, head.headers["Content-Length"]) == (200, str(len(response.data)))
    with socket.create_connection((LOOPBACK, site.port), STEP_TIMEOUT) as raw:
        raw.sendall(f"HEAD {PATH} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        with raw.makefile("rb") as answer:
            assert answer.read().endswith(b"\r\n\r\n")
    assert site.get(method="POST").status == 405
    assert len(site.room("paodemel").state.people) == 1


@pytest.mark.parametrize("has_lobby", [False, True])
def test_the_front_page_leads_to_a_game_only_with_a_lobby(start, has_lobby):
    site = start(has_lobby=has_lobby)
    front = site.get("/")
    assert (is_game(front), says(front, "site-front-text")) == (has_lobby, not has_lobby)
    assert site.get("/new-table").status == 404
    with closing(ScriptedPage(site.link("/"))) as page:
        if has_lobby:
            page.wait(lambda: page.panel)
        else:
            assert page.refusal() == english("net-no-such-table")


def test_the_sounds_are_fetched_once_and_then_only_checked(site):
    sounds = site.get(f"{PATH}?sounds", {"Accept-Encoding": "gzip"})
    assert sounds.data == shipped_pack().gzipped()
    again = site.get(f"{PATH}?sounds", {"If-None-Match": sounds.headers["ETag"]})
    assert (again.status, again.data) == (304, b"")
    assert site.get(f"{PATH}?sounds", {"If-None-Match": 'W/"older"'}).status == 200


def test_a_slow_download_outlasts_the_other_deadlines_and_holds_up_nobody(site, monkeypatch):
    large = bytes(20_000_000)  # More than the system's buffers hold.
    monkeypatch.setattr(SoundPack, "gzipped", lambda self: large)
    with closing(http.client.HTTPConnection(LOOPBACK, site.port, STEP_TIMEOUT)) as slow:
        slow.request("GET", f"{PATH}?sounds", headers={"Accept-Encoding": "gzip"})
        response = slow.getresponse()
        # A connection that opens later, and says nothing, is dropped meanwhile.
        monkeypatch.setattr(limits, "HANDSHAKE_TIMEOUT", limits.CLOSE_TIMEOUT + 0.2)
        with socket.create_connection((LOOPBACK, site.port), STEP_TIMEOUT) as silent:
            assert silent.recv(1) == b""
        assert response.read() == large


def test_a_download_that_is_never_read_costs_little_memory_and_is_dropped(site, monkeypatch):
    monkeypatch.setattr(SoundPack, "gzipped", lambda self: bytes(20_000_000))
    monkeypatch.setattr(limits, "DOWNLOAD_TIMEOUT", 0.2)
    waiting, lost = [], GuardedConnection.connection_lost
    monkeypatch.setattr(
        GuardedConnection,
        "pause_writing",
        lambda self, pause=GuardedConnection.pause_writing: (
            waiting.append(self.transport.get_write_buffer_size()),
            pause(self),
        ),
    )
    dropped = Event()
    monkeypatch.setattr(
        GuardedConnection, "connection_lost", lambda self, error: (lost(self, error), dropped.set())
    )
    with closing(http.client.HTTPConnection(LOOPBACK, site.port, STEP_TIMEOUT)) as stalled:
        stalled.request("GET", f"{PATH}?sounds", headers={"Accept-Encoding": "gzip"})
        assert dropped.wait(STEP_TIMEOUT)
    assert max(waiting, default=0) < 100_000


def test_a_browsers_spare_connection_does_not_hold_up_the_servers_stop(site):
    with socket.create_connection((LOOPBACK, site.port), STEP_TIMEOUT) as spare:
        assert is_game(site.get())
        site.stop()
        spare.settimeout(0)
        with suppress(ConnectionError):
            assert spare.recv(1) == b""


@pytest.mark.parametrize(
    "name",
    [
        "192.168.0.5",
        "[fe80::1]",
        "localhost",
        "PC-DA-ANA",
        "pc.local",
        "pc.lan.",
        "copas.example.org",
    ],
)
def test_a_name_that_no_stranger_can_own_or_that_was_given_is_served(start, name):
    site = start(domains=["Copas.Example.org"])
    host = f"{name}:{site.port}"
    assert is_game(site.get(headers={"Host": host}))
    assert site.socket_status(host, f"http://{host.lower()}") == 101
    assert site.warnings == []


@pytest.mark.parametrize("forged", [{}, PROXY])
@pytest.mark.parametrize("name", ["other.example.org", "192.168.0.5.example.org", "pc.local.org"])
def test_a_name_that_was_rebound_to_this_computer_gets_a_plain_page_and_one_log_line(
    site, name, forged
):
    host = f"{name}:{site.port}"
    for path in (PATH, "/no", f"{PATH}?sounds"):
        response = site.get(path, forged | {"Host": host})
        assert response.status == 403
        assert says(response, "site-name-text", name=name)
    assert site.socket_status(host, f"http://{host}", forged) == 403
    assert site.warnings == [english("site-name-log", name=name)]


def test_names_can_neither_fill_the_log_nor_write_in_it_or_in_the_page(site):
    for host in ("<b>.example.org", "a.example.org; script-src *", ""):
        response = site.get(headers={"Host": host})
        assert (response.status, response.data) == (400, b"")
    assert site.warnings == []
    for number in range(30):
        site.get(headers={"Host": f"n{number}.example.org"})
    assert len(site.warnings) == 20


def test_a_trusted_proxys_name_is_served_with_no_flag_and_a_strangers_is_not(site, monkeypatch):
    host = "copas.example.org"
    assert is_game(site.get(headers=PROXY | {"Host": host}))
    assert site.socket_status(host, f"https://{host}", PROXY) == 101
    monkeypatch.setattr(RateLimiter, "is_proxy", lambda self, peer: False)
    assert site.get(headers=PROXY | {"Host": host}).status == 403
    assert site.socket_status(host, f"https://{host}", PROXY) == 403


def test_a_proxy_that_changes_the_host_is_named_in_the_log(site):
    origin = "https://copas.example.org:8443"
    assert site.socket_status("copas.example.org", origin, PROXY) == 403
    assert site.warnings == [english("site-origin-log", origin=origin, host="copas.example.org")]


def test_only_the_sites_own_page_opens_its_socket_and_no_page_speaks_as_a_desktop(site):
    host = f"{LOOPBACK}:{site.port}"
    others = [
        None,
        "null",
        "http://example.org",
        f"http://{LOOPBACK}",
        f"http://{host}.example.org",
    ]
    assert [site.socket_status(host, origin) for origin in others] == [403] * len(others)
    assert site.socket_status(host, f"http://{host}") == 101
    assert site.socket_status(host, f"http://{host}", subprotocols=None) == 403
    # A desktop is not asked for a name that the site knows.
    assert site.socket_status("other.example.org", None, subprotocols=None) == 101


def test_wrong_links_count_as_joins_and_past_the_limit_nothing_tells_them_from_right_ones(
    site, monkeypatch
):
    monkeypatch.setattr(limits, "JOIN_ATTEMPTS", limits.Rate(5, 0))
    for _ in range(6):
        assert is_game(site.get())
        statuses = [site.get(f"/{name}").status for name in ("favicon.ico", "apple-touch-icon.png")]
        assert statuses == [200, 404]
    with ThreadPoolExecutor(12) as pool:
        guesses = list(pool.map(site.get, [f"/guess{number}" for number in range(12)]))
    assert sorted(each.status for each in guesses) == [200] * 7 + [404] * 5
    assert site.get("/wrong").data == site.get().data
    with closing(RawClient(site.port, quote(TABLE))) as desktop:
        assert desktop.hello("Bia")["reason"] == "too-many-tries"
    for path in (PATH, "/wrong"):
        with closing(ScriptedPage(site.link(path))) as page:
            page.enter("Bia")
            refusal = english("net-too-many-tries")
            page.wait(lambda p=page, text=refusal: any(text in frame for frame in p.frames))
    assert site.get("/wrong", PROXY | {"Host": "copas.example.org"}).status == 404


@pytest.mark.parametrize("path", ["/No-Such", "/copas/no-such/", "/n%C3%B3such"])
def test_behind_a_proxy_a_table_that_is_not_here_is_sought_under_the_desktops_spelling(site, path):
    moved = site.get(path, headers := PROXY | {"Host": "copas.example.org"})
    target = urljoin(path, moved.headers["Location"])
    assert (moved.status, target.removeprefix("/copas")) == (307, "/nosuch")
    assert target.startswith("/copas") == path.startswith("/copas")
    assert site.get(target, headers).status == 404


@pytest.mark.parametrize(("per_address", "most"), [(None, 3), (6, 6)])
def test_a_whole_class_loads_the_page_at_once_and_the_next_pupil_is_told_why_not(
    start, monkeypatch, per_address, most
):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_PER_ADDRESS", 3)
    monkeypatch.setattr(limits, "CONNECTS", limits.Rate(3, 0))
    site = start(per_address=per_address, has_lobby=True)
    monkeypatch.setattr(RateLimiter, "is_proxy", lambda self, peer: False)
    with ExitStack() as pupils:
        for _ in range(most):
            assert is_game(site.get("/"))
            page = pupils.enter_context(closing(ScriptedPage(site.link("/"))))
            page.wait(lambda p=page: p.panel)
            assert site.get("/?sounds").status == 200
        headers = {"Accept-Language": "pt"}
        with connect(**socket_options(site.link("/")), additional_headers=headers) as late:
            refusal = json.loads(late.recv(STEP_TIMEOUT))["closed"]["text"]
        assert refusal == shared_language("pt-BR")("net-too-many-connections")


def test_raising_the_limit_on_an_address_raises_its_joins_too(monkeypatch):
    monkeypatch.setattr(limits, "JOIN_ATTEMPTS", limits.Rate(40, 0))
    for per_address, expected in ((None, 40), (10, 40), (300, 200)):
        limiter, joins = RateLimiter(per_address=per_address), 0
        while limiter.may_guess("10.0.0.5"):
            limiter.count_join_attempt("10.0.0.5")
            joins += 1
        assert joins == expected


@pytest.mark.parametrize("is_proxy", [True, False])
def test_too_many_page_loads_get_a_plain_page(site, monkeypatch, is_proxy):
    monkeypatch.setattr(limits, "CONNECTS", limits.Rate(1, 0))
    monkeypatch.setattr(RateLimiter, "is_proxy", lambda self, peer: is_proxy)
    *loads, last = [
        site.get(headers={"Accept-Language": "fr"}) for _ in range(limits.SOCKETS_PER_PLAYER + 1)
    ]
    assert all(map(is_game, loads))
    assert last.status == 429
    assert says(last, "net-too-many-connections", "fr")


def test_a_page_that_floods_its_socket_is_told_so_in_its_own_frames(site):
    with closing(ScriptedPage(site.link())) as page:
        page.wait(lambda: page.panel)
        ping = b'{"type":"ping"}'
        page.socket.socket.sendall((bytes([0x81, 0x80 | len(ping), 0, 0, 0, 0]) + ping) * 2000)
        assert page.refusal() == english("net-flood")
