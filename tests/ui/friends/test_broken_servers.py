"""Tests what a player hears from a server that is faulty, silent, or not Copas at all."""

import json
from contextlib import contextmanager, suppress
from http import HTTPStatus
from random import Random
from threading import Thread

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from copas.net import limits
from copas.net.transport import SILENT_LOGGER
from tests.net.loopback import LOOPBACK, mutate

BROKEN = "The server sent something that makes no sense"


@contextmanager
def server_that_sends(frames, **options):
    def handle(connection):
        with suppress(ConnectionClosed):
            connection.recv()
            for frame in frames:
                connection.send(frame)
            for _ in connection:
                pass

    with serve(handle, LOOPBACK, 0, logger=SILENT_LOGGER, **options) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"{LOOPBACK}:{server.socket.getsockname()[1]}/mesa"


@pytest.fixture
def real_frames(raw_client):
    (ana := raw_client()).hello(limit=1)
    ana.send("say", id="1", text="Hello")
    ana.send("start")
    ana.play(lambda view: len(view.tricks) == 2)
    return ana.frames


@pytest.mark.parametrize(
    ("frame", "told"),
    [
        ("Hello?", BROKEN),
        ('{"type":"knock","x":' + "[" * 100_000, BROKEN),
        ("a" * (limits.MAX_SERVER_MESSAGE_BYTES + 1), BROKEN),
        ('{"type":"events","events":["turn 0"]}', BROKEN),
        ('{"version":4}', "The server has a newer Copas. Update yours to play there."),
        ('{"version":2}', "The server has an older Copas."),
        ('{"type":"refused","version":3,"reason":"must-open"}', "a reason that this Copas does"),
    ],
    ids=range(7),
)
def test_a_wrong_answer_is_explained_and_the_player_is_back_in_the_menu(friend, frame, told):
    with server_that_sends([frame]) as address:
        (ana := friend("Ana", address)).hear(told)
    assert ana.last.speech.startswith("Main menu.")


def test_a_server_that_never_answers_can_be_left_or_waited_out(friend, monkeypatch):
    with server_that_sends([]) as address:
        assert friend("Ana", address).ask("escape").startswith("Main menu.")
        monkeypatch.setattr(limits, "JOIN_TIMEOUT", 0.1)
        friend("Bob", address).hear("does not answer")


def test_a_redirect_is_not_followed(server, friend):
    def redirect(connection, request):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = f"ws://{server.address()}"
        return response

    with server_that_sends([], process_request=redirect) as address:
        friend("Ana", address).hear("is not Copas.")
    assert not server.folder.exists()


def test_a_secure_address_at_a_plain_server_says_so(server, friend):
    friend("Ana", f"wss://{server.address()}").hear("does not take secure connections")


def test_a_flood_ends_the_connection(friend, real_frames, monkeypatch):
    monkeypatch.setattr(limits, "SERVER_MESSAGES", limits.Rate(50, 1))
    with server_that_sends([real_frames[0]] * 100) as address:
        friend("Ana", address).hear(BROKEN)


def test_chat_and_names_are_cleaned_at_this_end_too(friend, real_frames):
    chat = {"type": "chat", "id": "9-1", "person": 9, "name": "You\x1b", "text": "a\r\n\x07b"}
    with server_that_sends([real_frames[0], json.dumps(chat)]) as address:
        (ana := friend("Ana", address)).hear("You 2 says: a b")
        ana.close()


@pytest.mark.slow
def test_no_mutated_message_breaks_the_game(friend, real_frames):
    random, got_to_play = Random(1), 0
    for number in range(60):
        frames = list(real_frames)
        at = random.randrange(random.choice([4, len(frames)]))
        spoilt = json.dumps(mutate(json.loads(frames[at]), random))
        frames[at] = random.choice([spoilt, spoilt, random.choice(frames)])
        with server_that_sends([*frames, "the end"]) as address:
            ana = friend(f"Ana {number}", address)
            for key in random.choices(
                ["enter", "t", "w", "c", "i", "s", "l", "tab", "escape"], k=9
            ):
                ana.press(key if ana.session and ana.session.has_joined else "tab")
            ana.until(lambda a=ana: not a.session)
        got_to_play += any("Round 1" in text for text in ana.speech)
        friend.everyone.remove(ana)
        ana.close()
    assert got_to_play > 20
