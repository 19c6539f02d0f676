"""Tests the WebSocket transport: its socket options, and the reason given for each failure."""

import asyncio
import socket
import sys
from contextlib import nullcontext
from threading import Thread

import pytest

from copas.net.address import Address
from copas.net.messages import Knock, NetError, Start, decode_request, decode_server_message
from copas.net.transport.client import connect, dial
from copas.net.transport.server import serve
from tests.end_to_end.servers import free_port
from tests.net.loopback import LOOPBACK

ADDRESS = Address(LOOPBACK, 1, "mesa")


def exchange(listening, connected):
    """Sends one message each way, and returns whether each TCP end has TCP_NODELAY set."""
    undelayed = []

    def note(connection):
        end = connection.transport.get_extra_info("socket")
        if end.family == socket.AF_INET:
            undelayed.append(bool(end.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))

    async def handle(connection):
        assert decode_request(await connection.receive()) == Start()
        note(connection)
        connection.send_message(Knock("Ana"))
        await connection.wait_closed()

    async def both():
        async with (
            serve(listening, handle, nullcontext),
            connect(connected, ADDRESS) as client_socket,
        ):
            await client_socket.send_message(Start())
            assert decode_server_message(await client_socket.recv()) == Knock("Ana")
            note(client_socket)

    asyncio.run(both())
    return undelayed


def failure_reason(address):
    """Returns the reason for which connecting to the address fails."""

    async def attempt():
        with dial(address) as connected:
            async with connect(connected, address):
                pass

    with pytest.raises(NetError) as refusal:
        asyncio.run(attempt())
    return refusal.value.reason


def server_that_answers(answer):
    """Starts a server that answers one connection with these bytes, and returns its address."""
    listening = socket.create_server((LOOPBACK, 0))

    def handle():
        with listening, listening.accept()[0] as caller:
            caller.recv(4096)
            caller.sendall(answer)

    Thread(target=handle, daemon=True).start()
    return ADDRESS._replace(port=listening.getsockname()[1])


def test_both_ends_disable_nagles_algorithm():
    listening = socket.create_server((LOOPBACK, 0))
    connected = socket.socket()
    connected.connect(listening.getsockname())
    assert exchange(listening, connected) == [True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such sockets")
def test_the_transport_works_over_a_unix_socket(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A socket's path must be short.
    listening = socket.create_server("table", family=socket.AF_UNIX)
    connected = socket.socket(socket.AF_UNIX)
    connected.connect("table")
    assert exchange(listening, connected) == []


@pytest.mark.parametrize(
    ("status", "reason"),
    [(404, "not-copas"), (429, "too-many-connections"), (500, "unreachable"), (502, "unreachable")],
)
def test_a_proxys_answer_has_its_reason(status, reason):
    assert (
        failure_reason(server_that_answers(b"HTTP/1.1 %d No\r\nContent-Length: 0\r\n\r\n" % status))
        == reason
    )


def test_other_failures_have_their_reasons(monkeypatch):
    def unknown(*arguments):
        raise socket.gaierror

    assert failure_reason(server_that_answers(b"SSH-2.0\r\n")) == "not-copas"
    assert failure_reason(server_that_answers(b"")) == "cut"
    assert (
        failure_reason(server_that_answers(b"HTTP/1.1 400 No\r\n\r\n")._replace(secure=True))
        == "no-tls"
    )
    # The port is left unbound: macOS neither accepts nor refuses a call to one that is only bound.
    assert failure_reason(ADDRESS._replace(port=free_port())) == "nothing-listens"
    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert failure_reason(ADDRESS) == "unknown-host"


@pytest.mark.parametrize(("named_file", "asked"), [("", 1), ("own.pem", 0)])
def test_the_system_judges_certificates_unless_a_file_is_named(monkeypatch, named_file, asked):
    import truststore

    made, real = [], truststore.SSLContext
    monkeypatch.setattr(truststore, "SSLContext", lambda kind: made.append(kind) or real(kind))
    monkeypatch.setenv("SSL_CERT_FILE", named_file)
    assert failure_reason(server_that_answers(b"plain\r\n")._replace(secure=True)) == "no-tls"
    assert len(made) == asked
