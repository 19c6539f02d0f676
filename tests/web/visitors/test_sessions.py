"""Follows visitors' sessions through reloads, sleep, restarts and abuse, over real sockets."""

import gc
import json
import re
import socket
import subprocess
import sys
import time
import weakref
from contextlib import suppress
from functools import partial
from random import Random
from threading import Event

import pytest
from websockets.exceptions import ConnectionClosed

from copas.narration.card_names import card_name
from copas.net import limits
from copas.net.limits import Rate
from copas.net.server.journal import Journal
from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.settings.preferences import Preferences
from copas.ui.app import App
from copas.web.languages import shared_language
from copas.web.loop_scheduler import LoopScheduler
from copas.web.session import KEEP_SECONDS
from testkit import ROOT
from testkit.page import ScriptedPage
from testkit.waiting import STEP_TIMEOUT, wait_for

USUAL_FRAMES = limits.FRAMES
real_time = time.perf_counter


@pytest.fixture
def server(serve, monkeypatch):
    """Gives a server with a lobby, at which scripts may tap as fast as they can."""
    monkeypatch.setattr(ScriptedPage, "seconds_between_taps", 0)
    monkeypatch.setattr(limits, "FRAMES", Rate(10**6, 10**6))
    return serve(has_lobby=True)


@pytest.fixture
def skip(server, monkeypatch):
    """Gives a function that moves the sessions' clock on by some seconds."""
    skipped = []
    monkeypatch.setattr(LoopScheduler, "now", lambda _: real_time() + sum(skipped))

    def skip(seconds):
        skipped.append(seconds)
        for session in list(server.sessions._by_secret.values()):
            session._scheduler.wake()

    return skip


def session_of(server, page):
    return server.sessions._by_secret[page.secret]


def drop(server, page):
    """Ends a page's socket with no goodbye, and waits until its session has noticed."""
    session = session_of(server, page)
    page.socket.socket.shutdown(socket.SHUT_RDWR)
    wait_for(lambda: server.call(lambda: not session.page), "the page to detach")


def front_page(server):
    return f"http://{server.address('')}"


def visit(link, language="en", **options):
    page = ScriptedPage(link, language=language, **options)
    page.wait(lambda: page.panel)
    return page


def reopen(page):
    again = ScriptedPage(page.link, page.secret, page.language)
    again.wait(lambda: again.hand)
    return again


def seat(server, *names):
    """Starts a game of these people and enough computers, and returns their pages."""
    pages = [visit(front_page(server))]
    pages[0].choose("Open a table")
    for name in names:
        if name != names[0]:
            pages.append(visit(pages[0].panel["link"]["url"]))
        pages[-1].enter(name)
        pages[-1].wait(lambda: pages[-1].panel.get("link"))
    pages[0].choose("Start")
    for page in pages:
        page.wait(lambda page=page: page.hand)
    return pages


def play_until(pages, condition):
    def step():
        for page in pages:
            page.settle()
        while not condition() and (page := next((p for p in pages if p.next_tap()), None)):
            page.tap(page.next_tap())
        return condition()

    wait_for(step, lambda: [page.said[-3:] for page in pages])


def is_on_turn(page, cards):
    return len(page.hand) == cards and page.table["is_my_turn"]


def legal_target(page):
    return next(card["target"] for card in page.table["hand"] if not card["is_blocked"])


# Coming back.


@pytest.mark.parametrize("way", ["reload", "second tab", "sleep", "long sleep", "restart"])
def test_a_page_comes_back_to_its_seat_with_no_move_lost_or_doubled(server, skip, way):
    ana, bia = seat(server, "Ana", "Bia")
    play_until([ana, bia], lambda: is_on_turn(bia, 11))
    target = legal_target(bia)
    bia.tap(target)
    playing_tap = bia.activation(target)
    left = [code for code in bia.hand if f"card:{code}" != target]
    bia.send(playing_tap)  # The page goes before it has seen the answer.
    played = card_name(shared_language("en"), Card.parse(target.removeprefix("card:")))
    heard = len(ana.log)
    ana.wait(lambda: any("Bia" in line and played in line for line in ana.log[heard:]))

    if way == "reload":
        bia.close()
    elif "sleep" in way:
        drop(server, bia)
        skip(600 if way == "sleep" else KEEP_SECONDS + 1)
        ana.wait(lambda: any(line.startswith("Bia is disconnected") for line in ana.log))
        wait_for(lambda: len(server.sessions) == (2 if way == "sleep" else 1), "the sessions")
    elif way == "restart":
        server.restart()
        ana = reopen(ana)
    old, bia = bia, reopen(bia)
    bia.wait(lambda: bia.hand == left)
    if way == "second tab":
        assert old.refusal() == "Copas is now open in another tab or window."
        assert old.closed["may_retry"]
    if way in ("reload", "second tab"):
        assert not any("Bia" in line and "connect" in line for line in ana.log)

    play_until([ana], lambda: bia.settle() or is_on_turn(bia, 10))
    for _ in range(2):  # Even a tap that came again, with its old version, would play nothing.
        bia.send(playing_tap)
    bia.settle()
    assert bia.hand == left
    play_until([ana, bia], lambda: ana.table["sheet"])
    assert sorted(ana.table["sheet"]["columns"]).count("Bia") == 1


def test_a_move_that_was_shown_survives_a_server_that_is_killed(sandbox):
    def start(port):
        command = [sys.executable, "-m", "copas", "serve", "--lobby", "--port", port]
        process = sandbox.start(command, cwd=ROOT, stdout=subprocess.PIPE)
        return process, int(process.stdout.readline().rsplit(b":")[-1])

    process, port = start(0)
    page = visit(f"http://127.0.0.1:{port}/")
    page.press("f6", "f6")  # The instant pace.
    page.choose("Play against")
    page.play_one_move()
    page.play_one_move()
    process.kill()
    process.wait()
    start(port)
    again = reopen(page)
    assert len(page.hand) == 12
    again.wait(lambda: again.hand == page.hand)
    again.play_one_move()
    assert len(again.hand) == 11
    assert not any("A computer played" in line for line in again.said)


def test_a_move_is_shown_once_it_is_saved_or_when_the_disk_has_kept_it_waiting(
    listener, skip, monkeypatch
):
    append, is_writing, may_write = Journal._append, Event(), Event()

    def append_slowly(journal, data):
        is_writing.set()
        assert may_write.wait(STEP_TIMEOUT)
        append(journal, data)

    monkeypatch.setattr(Journal, "_append", append_slowly)
    listener.tap(target := listener.next_tap())
    listener.send(listener.activation(target))
    assert is_writing.wait(STEP_TIMEOUT)
    with pytest.raises(TimeoutError):
        listener.read(timeout=0.1)
    skip(1)
    listener.wait(lambda: len(listener.hand) == 11)
    may_write.set()


def test_marks_and_half_typed_text_survive_a_reload(server):
    ana, _ = seat(server, "Ana", "Bia")
    ana.tap(legal_target(ana))
    ana.press("m")
    ana.send({"type": "text", "text": "até lo"})
    ana.settle()
    ana.close()
    again = reopen(ana)
    assert again.panel["field"]["text"] == "até lo"
    assert again.table["hand"] == ana.table["hand"]
    assert again.table["hand"][0]["is_marked"]


def test_news_that_came_with_no_page_is_told_once_and_stands_in_the_log(server):
    ana, bia = seat(server, "Ana", "Bia")
    bia.settle()
    drop(server, bia)
    ana.press("m")
    ana.enter("Are you there?")
    history = server.app_of(bia).context.speaker.history
    wait_for(lambda: server.call(lambda: "Are you there?" in history.latest(1)[0]), "the chat")
    before, bia = bia, reopen(bia)
    bia.settle()
    [told] = [line for line in bia.said if "Are you there?" in line]
    assert told.startswith("While you were away:") and bia.said == [told]
    assert bia.log[:-1] == before.log and "Are you there?" in bia.log[-1]
    assert not any("While you were away" in line for line in reopen(bia).said)


def test_news_that_comes_just_as_the_page_does_is_told_once(server):
    page = visit(front_page(server))
    session, app = session_of(server, page), server.app_of(page)

    def return_with_news():
        socket = session.page
        session.detach(socket)
        app.context.scheduler.post(partial(app.notify, "The news."))
        session.attach(socket, None)

    server.call(return_with_news)
    page.settle()
    assert [line for line in page.said if "news" in line] == ["While you were away: The news."]


def test_news_that_went_to_a_socket_that_was_already_dead_is_told_again(server):
    ana, bia = seat(server, "Ana", "Bia")
    bia.settle()
    ana.press("m")
    ana.enter("Are you there?")
    while "Are you there?" not in bia.socket.recv(STEP_TIMEOUT):  # It never reaches the page.
        pass
    for _ in range(2):
        bia.reconnect()
        bia.settle()
    [told] = [line for line in bia.said if "Are you there?" in line]
    assert told.startswith("While you were away: Ana")


def test_the_sessions_memory_is_freed_when_it_expires(server, skip):
    page = visit(front_page(server))
    page.choose("Play against")
    page.play_one_move()
    app = weakref.ref(server.app_of(page))
    drop(server, page)
    skip(KEEP_SECONDS + 1)
    wait_for(lambda: gc.collect() is None or not app(), "the app to be freed")


# Pacing.


@pytest.fixture
def listener(server, skip, monkeypatch):
    """Gives a page on its turn, at the usual pace, and with a clock that stands still."""
    page = visit(front_page(server))
    page.choose("Play against")
    for _ in range(2):
        page.play_one_move()
    page.wait(page.next_tap)
    page.press("f5", "f5")
    stopped_at = time.perf_counter()
    monkeypatch.setattr(f"{__name__}.real_time", lambda: stopped_at)
    return page


def test_a_live_region_gets_a_card_about_every_second(listener, skip):
    listener.play_one_move()
    gaps, waited = [], 0
    while not listener.table["is_my_turn"]:
        count = len(listener.lines)
        skip(0.1)
        waited += 0.1
        listener.settle()
        assert len(listener.lines) <= count + 1
        if len(listener.lines) > count:
            gaps.append((listener.said[count - 1], waited))
            waited = 0
    after_cards = [gap for line, gap in gaps if re.fullmatch(r"\w+, \w+ of \w+\.", line)]
    assert len(gaps) >= 2
    assert all(0.8 < gap < 1.6 for gap in after_cards), gaps


def test_the_browsers_voice_gets_each_line_when_the_last_has_ended(listener, skip):
    listener.send({"type": "voice", "is_on": True})
    listener.play_one_move()
    for _ in range(2):
        count = len(listener.lines)
        skip(2)
        listener.settle()
        assert len(listener.lines) == count
        listener.send({"type": "spoken", "id": listener.lines[-1]["id"], "is_cut": False})
        listener.settle()
        skip(0.5)  # The pause between lines.
        listener.wait(lambda count=count: len(listener.lines) > count)
        assert len(listener.lines) == count + 1


# Limits and abuse.


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("max_sessions", "O servidor está cheio."), ("max_per_address", "Há conexões demais")],
)
def test_past_a_limit_a_newcomer_is_refused_unless_a_session_has_no_page(server, limit, refusal):
    setattr(server.sessions, f"_{limit}", 2)
    first, second = visit(front_page(server)), visit(front_page(server))
    assert ScriptedPage(front_page(server), language="pt-BR").refusal().startswith(refusal)
    first = ScriptedPage(front_page(server), first.secret)  # Its own session is no newcomer.
    first.wait(lambda: first.panel)
    drop(server, second)
    visit(front_page(server))
    first.settle()
    assert not first.closed
    assert len(server.sessions) == 2


def test_ipv6_addresses_of_one_home_count_as_one(server):
    def behind_proxy(address):
        headers = {"X-Forwarded-For": address, "X-Forwarded-Proto": "http"}
        page = server.visit(additional_headers=headers)
        return page.closed and page.closed["text"]

    server.sessions._max_per_address = 1
    assert not behind_proxy("2001:db8::1")
    assert not behind_proxy("2001:db8:1::1")
    assert behind_proxy("2001:db8::2").startswith("There are too many connections")


MALFORMED = [
    "",
    "[]",
    b"\xff\xfe",
    '{"type": "run", "command": "quit"}',
    '{"type": "hello", "secret": "' + "0" * 32 + '"}',
    '{"type": "activate", "target": 3, "version": null}',
    '{"type": "key", "key": "' + "k" * 101 + '"}',
    '{"type": "text", "text": "\\ud800"}',
    '{"type": "spoken", "id": -1}',
    '{"type": "ping", "x": ' + "[" * 20_000 + "}",
]


def test_a_malformed_frame_ends_only_its_socket_and_says_why(server):
    page = visit(front_page(server), "pt-BR")
    page.choose("Jogar contra")
    page.wait(lambda: page.hand)
    hand = page.hand
    for frame in MALFORMED:
        page.socket.send(frame)
        assert page.refusal() == "O servidor não entendeu o Copas."
        page = reopen(page)
        assert page.hand == hand
    for secret in ("../../../../../../../../../../ab", "A" * 32, "0" * 31):
        stranger = server.visit(secret=secret, additional_headers={"Accept-Language": "es"})
        assert stranger.refusal() == "El servidor no ha entendido a Copas."
    assert len(server.sessions) == 1


def test_well_formed_nonsense_causes_no_error(server):
    random, (page, _) = Random(1), seat(server, "Ana", "Bia")
    keys = [*json.loads(page.frames[0])["keys"], "", "unknown", "ctrl+v", "shift+", "é", "\0"]
    texts = ["", " ", "\u202e<b>&", "x" * 60_000, "a\nb\0", "Zé"]
    for _ in range(600):
        found = re.findall(r'"target": "(.*?)"', json.dumps(page.picture))
        target = random.choice([*found, "command:nothing", "item:99", "card:ZZ", ":", "submit"])
        page.send(
            random.choice(
                [
                    page.activation(target),
                    page.activation(target) | {"type": "focus"},
                    {"type": "key", "key": random.choice(keys)},
                    {"type": "text", "text": random.choice(texts)},
                    {"type": "voice", "is_on": random.random() < 0.5},
                    {"type": "spoken", "id": random.randrange(len(page.lines) + 2)},
                ]
            )
        )
        with suppress(ConnectionClosed):
            page.settle()
        if page.closed:  # It has found Quit.
            page = ScriptedPage(page.link, page.secret)
            page.settle()


def test_a_flood_is_refused_in_words_and_the_seat_is_kept(server, monkeypatch):
    page, _ = seat(server, "Ana", "Bia")
    monkeypatch.setattr(limits, "FRAMES", USUAL_FRAMES)
    page = reopen(page)
    with suppress(ConnectionClosed):
        for _ in range(10 * USUAL_FRAMES.burst):
            page.send({"type": "key", "key": "c"})
    assert page.refusal() == "The server was sent too much, too fast."
    assert reopen(page).hand == page.hand


def test_a_page_that_stops_reading_is_dropped_and_holds_nobody_up(server):
    ana, bia = seat(server, "Ana", "Bia")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    deaf = ScriptedPage(bia.link, bia.secret, sock=narrow, max_queue=1)
    deaf.wait(lambda: deaf.hand)
    session = session_of(server, bia)
    session.page.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 1024
    )
    for sent in range(500):
        if not session.page:
            break
        with suppress(ConnectionClosed):
            deaf.send({"type": "key", "key": "hi"[sent % 2]})
        ana.settle()
    assert not session.page
    assert reopen(bia).hand == bia.hand


def test_a_fault_in_drawing_is_logged_and_said_and_the_session_goes_on(server, monkeypatch):
    page = visit(front_page(server))
    with monkeypatch.context() as broken:
        broken.setattr(App, "picture", lambda app: 1 / 0)
        page.send({"type": "key", "key": "down"})
        page.wait(lambda: any(line.startswith("Something went wrong") for line in page.said))
    page.choose("Play against")
    page.wait(lambda: page.hand)
    assert [type(error) for error in server.errors] == [ZeroDivisionError]
    server.errors.clear()


# Hidden cards.


def test_no_frame_of_a_whole_game_has_a_card_that_its_seat_may_not_know(server, monkeypatch):
    """What is hidden is judged from the hands that the other three pages are shown."""
    short_game = partial(Preferences, pace="instant", rules=Rules(limit=27))
    monkeypatch.setattr("copas.ui.visitor.profile.Preferences", short_game)
    pages = seat(server, "Ana", "Bia", "Caio", "Davi")
    english = shared_language("en")
    known = {}  # By page and round: the cards that it has held, so also those that it passed on.
    checked = 0

    def check():
        nonlocal checked
        for page in pages:
            # Until a trick has been taken, L tells the last one of the deal before.
            page.press(*"chpv", *"l" * (page.table["hearts_broken"] and bool(page.hand)))
        if len({page.table["round"] for page in pages}) > 1:
            return False  # Some have yet to go on to the next round.
        in_hands, this_round = {c for page in pages for c in page.hand}, pages[0].table["round"]
        for page in pages:
            known.setdefault((page, this_round), set()).update(page.hand)
            text = "\n".join(page.frames)
            page.frames.clear()
            if len(known[page, this_round]) == len(page.hand) == 13:
                text = text[max(0, text.find(f'"round":"{this_round}"')) :]
            for code in in_hands - known[page, this_round]:
                assert f'{code}"' not in text
                # The rules themselves speak of these two.
                assert code in ("2C", "QS") or card_name(english, Card.parse(code)) not in text
                checked += 1
        return pages[0].table["ending"]

    while not check():
        wait_for(
            lambda: [p for p in pages if p.settle() or p.next_tap() or p.table["ending"]], "a turn"
        )
        for page in pages:
            while target := page.next_tap():
                page.tap(target)
                if not any(card["is_selected"] or card["is_marked"] for card in page.table["hand"]):
                    break
    assert checked > 3000


def test_a_second_ana_sees_and_hears_her_own_score_under_the_name_that_the_table_gave(server):
    *_, second = seat(server, "Bia", "Ana", "Ana")
    names = [each["name"] for each in second.table["seats"]]
    assert (names[0], names[-1]) == ("Ana 2", "Ana")
    second.tap("command:scores")
    assert "Ana 2 0" in second.said[-1]
