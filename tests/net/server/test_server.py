"""Tests the server through real sockets, with well-formed, malformed and excessive requests."""

import json
import socket
from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from copas.net import limits
from copas.net.server.rate_limiter import RateLimiter
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.net.loopback import LOOPBACK, mutate, setup


@pytest.fixture
def seated(raw_client):
    """Returns a function that starts a game of three people, with the one to lead first."""

    def seat(table="mesa", **rules):
        people = [raw_client(table) for _ in range(3)]
        for person, name in zip(people, ("Ana", "Bia", "Caio"), strict=True):
            person.hello(name, **{"players": 3, "no_passing": True, "limit": 1} | rules)
        people[0].send("start")
        for person in people:
            person.until(lambda p=person: p.view)
        return sorted(people, key=lambda person: not person.choice)

    return seat


def test_a_wrong_move_is_refused_and_changes_nothing(server, seated):
    leader, other, _ = seated()
    for who, cards, after, reason in [
        (other, [str(other.view.hand[0])], 0, "out-of-turn"),
        (leader, [str(other.view.hand[0])], 0, "illegal-move"),
        (leader, [str(leader.view.hand[1])], 0, "illegal-move"),
        (leader, ["2C", "2C"], 0, "illegal-move"),
        (leader, ["XX"], 0, "illegal-move"),
        (leader, ["2C"], 1, "stale-move"),
    ]:
        who.move(cards, after)
        assert who.refusal() == reason
    assert server.state().game.moves == []
    leader.move()
    leader.move()
    assert leader.refusal() == "stale-move"
    assert server.state().game.moves == [f"{leader.view.seat} 2C"]


def test_only_its_token_reclaims_a_seat_and_it_displaces_the_old_connection(seated, raw_client):
    old, *_ = seated()
    name = old.state.member(old.state.you).name
    (namesake := raw_client()).hello(name)
    assert (namesake.state.own_member.name, namesake.view.hand) == (f"{name} 2", ())
    new = raw_client("ME-SA")
    assert new.hello("Anyone", old.token)["you"] == old.state.you
    assert new.view == old.view
    assert old.refusal() == "seat-taken"
    assert old.is_closed()


def test_a_token_is_good_at_its_own_table_alone(seated, raw_client):
    seated("other")
    (stranger := raw_client("other")).hello("Ana", seated()[0].token)
    assert (stranger.state.own_member.role, stranger.view.hand) == ("spectator", ())


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "start"},
        *({"type": kind, "person": 1} for kind in ("remove", "standin", "decline")),
        {"type": "handover", "person": 2},
        {"type": "giveseat", "person": 2, "seat": 2},
        {"type": "admit", "caller": 2},
    ],
)
def test_only_the_owner_runs_the_table(raw_client, request_):
    raw_client().hello("Ana")
    (guest := raw_client()).hello("Bia")
    guest.socket.send(json.dumps(request_))
    assert guest.refusal() == "not-opener"
    guest.send("change", setup=setup(players=6))
    assert guest.refusal() == "not-opener"


def test_rules_that_do_not_fit_are_refused(raw_client, seated):
    people = [raw_client("four") for _ in range(4)]
    for person in people:
        person.hello()
    people[0].send("change", setup=setup(players=3))
    assert people[0].refusal() == "too-few-seats"
    assert [each.name for each in people[0].state.people] == ["Ana", "Ana 2", "Ana 3", "Ana 4"]
    owner = next(person for person in seated() if person.state.is_owner)
    owner.send("change", setup=setup(players=6))
    assert owner.refusal() == "playing"
    owner.send("standin", person=2)
    assert owner.refusal() == "not-absent"


def test_names_and_chat_lose_their_control_characters_and_keep_their_text(raw_client):
    ana = raw_client()
    assert ana.hello("\x1b[2J\u202e<b>\0 A\r\nna")["people"][0]["name"] == "[2J<b> A na"
    ana.send("say", id="1", text='\a{ $x }\u2028"version": 3,\t\x9b\\")')
    assert ana.next()["text"] == '{ $x } "version": 3, \\")'


def test_a_blank_name_is_refused_and_names_that_sound_alike_are_told_apart(raw_client):
    raw_client().hello("Ana")
    assert raw_client().hello("\u3164")["reason"] == "blank-name"
    assert raw_client().hello("\u0410na.")["people"][1]["name"] == "\u0410na. 2"


def test_a_blank_name_from_the_first_release_keeps_its_seat(server, raw_client):
    (ana := raw_client()).hello("Nameless", limit=1)
    ana.send("start")
    ana.until(lambda: ana.view)
    server.stop()
    (path,) = server.folder.glob("*.jsonl")
    path.write_bytes(path.read_bytes().replace(b"Nameless", b"..."))
    server.start()
    (again := raw_client()).hello("...", ana.token)
    assert again.view.hand == ana.view.hand


def test_chat_is_limited_sent_once_and_hidden_from_later_arrivals(raw_client):
    (ana := raw_client()).hello()
    for number in (0, 0, 1, 2, 3, 4, *range(5, 12)):
        ana.send("say", id=str(number), text=f"line {number}")
    assert [ana.next()["text"] for _ in range(5)] == [f"line {n}" for n in range(5)]
    assert ana.refusal() == "chat-too-fast"
    (late := raw_client()).hello("Bia")
    late.catch_up()
    assert not any("line 0" in frame for frame in late.frames)


@pytest.mark.parametrize(("version", "reason"), [(2, "server-newer"), (4, "server-older")])
def test_another_version_is_told_so_whatever_else_it_says(raw_client, version, reason):
    (other := raw_client()).send("greetings", version=version)
    assert other.refusal() == reason


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "null",
        b"\xff\xfe",
        '{"type":"start","x":' + "[" * 4000,
        '{"type":"move","game":"a","after":true,"cards":["2C"]}',
        '{"type":"say","id":"1","text":"\\ud800"}',
        '{"type":"say","id":"1","text":"\\u0007"}',
        json.dumps({"type": "say", "id": "1", "text": "a" * 301}),
        json.dumps({"type": "change", "setup": setup() | {"rules": {"players": 7}}}),
        json.dumps({"type": "change", "setup": setup() | {"rules": {"limit": 1001}}}),
        json.dumps({"type": "change", "setup": setup() | {"rules": {"rounds": 2}}}),
    ],
    ids=range(11),
)
def test_a_malformed_message_is_refused_and_the_connection_closed(raw_client, frame):
    (ana := raw_client()).hello()
    ana.socket.send(frame)
    assert ana.refusal() == "malformed"
    assert ana.is_closed()


@pytest.mark.parametrize("size", [limits.MAX_REQUEST_BYTES + 1, 3_000_000])
def test_an_oversized_message_is_refused_as_too_big(raw_client, size):
    (ana := raw_client()).hello()
    with pytest.raises(ConnectionClosed) as closed:
        ana.socket.send("a" * size)
        ana.next()
    assert closed.value.rcvd.code == 1009


def test_a_flood_of_requests_is_cut_off(raw_client):
    (ana := raw_client()).hello()
    for _ in range(100):
        ana.send("remove", person=9)
    ana.until(lambda: '"flood"' in ana.frames[-1])
    assert len(ana.frames) < 50


def test_a_flood_of_pings_is_cut_off(raw_client):
    (ana := raw_client()).hello()
    ana.socket.socket.sendall(b"\x89\x80\0\0\0\0" * 2000)
    assert ana.refusal() == "flood"


def test_guessing_names_is_stopped_even_for_a_right_guess_but_a_token_still_works(
    raw_client, monkeypatch
):
    monkeypatch.setattr(limits, "JOIN_ATTEMPTS", limits.Rate(5, 0))
    (ana := raw_client(caller="127.0.0.7")).hello()
    answers = [raw_client(f"t{n}", caller="127.0.0.7").hello().get("reason") for n in range(6)]
    assert answers == [None] * 4 + ["too-many-tries"] * 2
    assert raw_client(caller="127.0.0.7").hello("Bia")["reason"] == "too-many-tries"
    assert raw_client(caller="127.0.0.7").hello("Ana", ana.token)["you"] == 1
    assert raw_client(caller="127.0.0.8").hello("Bia")["you"] == 2


def test_x_forwarded_for_is_trusted_only_from_a_proxy():
    limiter = RateLimiter(["10.0.0.1"])
    assert limiter.identify_client("10.0.0.1", ["10.9.9.9, 10.0.0.5"]) == "10.0.0.5"
    assert limiter.identify_client("10.0.0.1", ["nonsense"]) == "10.0.0.1"
    assert limiter.identify_client("::ffff:10.0.0.1", ["::ffff:10.0.0.5"]) == "10.0.0.5"
    assert limiter.identify_client("10.0.0.2", ["10.0.0.5"]) == "10.0.0.2"


@pytest.mark.parametrize("is_proxy", [True, False])
def test_one_address_has_only_so_many_connections(raw_client, monkeypatch, is_proxy):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_PER_ADDRESS", 2)
    monkeypatch.setattr(RateLimiter, "is_proxy", lambda self, peer: is_proxy)
    assert [raw_client().hello()["you"] for _ in range(2)] == [1, 2]
    assert raw_client().refusal() == "too-many-connections"


def test_one_address_has_only_so_many_sockets(server, raw_client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_PER_ADDRESS", 2)
    monkeypatch.setattr(RateLimiter, "is_proxy", lambda self, peer: False)
    with ExitStack() as silent:
        for _ in range(2 * limits.SOCKETS_PER_PLAYER):
            silent.enter_context(socket.create_connection((LOOPBACK, server.port)))
        with pytest.raises(InvalidStatus, match="429"):
            raw_client()


def test_a_full_server_refuses_only_new_tables(raw_client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES", 1)
    raw_client().hello()
    assert raw_client("other").hello()["reason"] == "server-full"
    assert raw_client().hello()["you"] == 2


def test_a_connection_that_says_nothing_is_closed(server, raw_client, monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKE_TIMEOUT", 0.5)
    server.stop()
    server.start()
    with socket.create_connection((LOOPBACK, server.port), STEP_TIMEOUT) as silent:
        assert raw_client().refusal() == "no-greeting"
        assert silent.recv(100) == b""


def test_a_web_page_cannot_connect(raw_client):
    with pytest.raises(InvalidStatus, match="403"):
        raw_client(origin="http://localhost")


def test_an_idle_table_is_closed_and_can_be_taken_up_again(server, seated, raw_client, monkeypatch):
    leader, *_ = seated()
    room = server.room()
    with monkeypatch.context() as patch:
        patch.setattr(limits, "IDLE_TIMEOUT", 0)
        wait_for(lambda: server.sweep() or not room.clients, "the table to close")
    assert leader.refusal() == "idle"
    (again := raw_client()).hello("Ana", leader.token)
    assert again.view == leader.view


def test_an_owner_who_has_gone_between_games_hands_the_table_on(server, raw_client, monkeypatch):
    monkeypatch.setattr(limits, "ABSENCE_TIMEOUT", 0)
    (ana := raw_client()).hello()
    (bia := raw_client()).hello("Bia")
    ana.close()
    bia.until(lambda: not bia.state.people[0].present or bia.state.is_owner)
    server.sweep()
    bia.until(lambda: bia.state.is_owner)
    assert [each.name for each in bia.state.people] == ["Bia"]


def test_someone_who_missed_the_end_can_come_back_for_it(server, raw_client, monkeypatch):
    monkeypatch.setattr(limits, "ABSENCE_TIMEOUT", 0)
    (ana := raw_client()).hello(limit=1)
    (bia := raw_client()).hello("Bia")
    ana.send("start")
    bia.until(lambda: bia.view)
    bia.close()
    ana.until(lambda: ana.view and not ana.state.people[1].present)
    ana.send("standin", person=2)
    ana.play()
    server.sweep()
    ana.until(lambda: len(ana.state.people) == 1)
    (again := raw_client()).hello("Bia", bia.token)
    assert (again.view.seat, again.view.winners) == (1, ana.view.winners)


ABOUT_A_PERSON = ("remove", "standin", "handover", "decline")


def test_no_fuzzed_message_breaks_the_server_or_disturbs_another_table(server, raw_client):
    (calm := raw_client("calm")).hello(limit=1)
    calm.send("start")
    random, reasons = Random(1), set()
    for number in range(150):
        caller, token = f"127.0.1.{number + 1}", f"{number % 30:032x}"
        fuzzer = raw_client(f"t{number % 10}", caller=caller)
        hello = {"type": "hello", "version": 3, "token": token, "name": "F", "setup": setup()}
        fuzzer.socket.send(json.dumps(mutate(hello, random) if number % 4 == 0 else hello))
        requests = [
            *({"type": kind} for kind in ("start", "leave", "askseat")),
            *({"type": kind, "person": random.randrange(9)} for kind in ABOUT_A_PERSON),
            {"type": "giveseat", "person": random.randrange(9), "seat": random.randrange(7)},
            {"type": "admit", "caller": random.randrange(9)},
            {"type": "change", "setup": setup(players=random.randrange(3, 7))},
            {"type": "say", "id": str(number), "text": "x"},
            {"type": "move", "game": "a", "after": 0, "cards": ["2C"]},
        ]
        with pytest.raises(ConnectionClosed):
            is_held = fuzzer.next()["type"] == "hold"  # After a removal. It then gets no answers.
            for each in random.choices(requests, k=6):
                spoilt = mutate(each, random) if random.random() < 0.2 else each
                fuzzer.socket.send(json.dumps(spoilt))
                if not is_held:
                    fuzzer.catch_up()
            fuzzer.socket.send(random.randbytes(20))
            fuzzer.until(lambda: False)
        reasons |= {json.loads(frame).get("reason") for frame in fuzzer.frames}
    assert reasons >= {"malformed", "left", "no-such-person"}
    assert "server-error" not in reasons
    calm.play()
    assert not any('"refused"' in frame for frame in calm.frames)
