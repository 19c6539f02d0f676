"""Stands in for iroh-relay. Run: python -m testkit.internet.relay HOST PORT

Like the real one, it checks that a client owns its key, delivers only to a key's newest
connection, drops what it cannot deliver without a word, and cuts off a client that stops answering.
It has no TLS, no discovery of addresses and no rate limit. It prints a line once it listens.
"""

import argparse
import asyncio
import os
from collections import defaultdict
from contextlib import suppress
from enum import IntEnum
from http import HTTPStatus

import iroh
from blake3 import blake3
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

PROTOCOL = "iroh-relay-v2"
SIGNING_CONTEXT = "iroh-relay handshake v1 challenge signature"
KEY_BYTES = 32
SIGNATURE_BYTES = 64
QUEUE_FRAMES = 512
GREETING_SECONDS = 30
SILENCE_SECONDS = 16
ANSWER_SECONDS = 5


class Frame(IntEnum):
    """Lists the relay protocol's frame types, each of which is a frame's first byte."""

    CHALLENGE = 0
    SIGNATURE = 1
    ADMITTED = 2
    DENIED = 3
    SEND = 4
    SEND_BATCH = 5
    DELIVER = 6
    DELIVER_BATCH = 7
    GONE = 8
    PING = 9
    PONG = 10
    STATUS = 13

    def encode(self, body=b""):
        return bytes([self]) + body


DELIVERED_AS = {Frame.SEND: Frame.DELIVER, Frame.SEND_BATCH: Frame.DELIVER_BATCH}
HEALTHY = Frame.STATUS.encode(b"\0")
REPLACED = Frame.STATUS.encode(b"\1")


def signing_key(challenge, answer):
    """Returns the public key that signed the challenge, or None if the answer is not valid."""
    if len(answer) != 2 + KEY_BYTES + SIGNATURE_BYTES or answer[0] != Frame.SIGNATURE:
        return None
    key, signature = answer[1 : 1 + KEY_BYTES], answer[-SIGNATURE_BYTES:]
    signed = blake3(challenge, derive_key_context=SIGNING_CONTEXT).digest()
    try:
        iroh.EndpointId.from_bytes(key).verify(signed, iroh.Signature.from_bytes(signature))
    except iroh.IrohError:
        return None
    return key


class Client:
    """Holds one client's connection, and its queue of outgoing frames, which drops any excess."""

    def __init__(self, key, socket):
        self.key = key
        self._socket = socket
        self._queue = asyncio.Queue(QUEUE_FRAMES)

    def post(self, frame):
        with suppress(asyncio.QueueFull):
            self._queue.put_nowait(frame)

    async def write(self):
        with suppress(ConnectionClosed):
            while True:
                await self._socket.send(await self._queue.get())

    async def read(self):
        """Returns the next frame. Raises TimeoutError if even a ping brings none."""
        with suppress(TimeoutError):
            return await asyncio.wait_for(self._socket.recv(decode=False), SILENCE_SECONDS)
        self.post(Frame.PING.encode(os.urandom(8)))
        return await asyncio.wait_for(self._socket.recv(decode=False), ANSWER_SECONDS)


class Relay:
    """Admits clients, and forwards their packets to each other by public key."""

    def __init__(self):
        self._connections = defaultdict(list)  # By key. Only the newest receives.
        self._peers = defaultdict(set)  # By key: those to tell when it has gone.

    async def handle_connection(self, socket):
        with suppress(ConnectionClosed, TimeoutError):
            challenge = os.urandom(16)
            await socket.send(Frame.CHALLENGE.encode(challenge))
            answer = await asyncio.wait_for(socket.recv(decode=False), GREETING_SECONDS)
            if not (key := signing_key(challenge, answer)):
                reason = b"bad signature"
                await socket.send(Frame.DENIED.encode(bytes([len(reason)]) + reason))
                return
            await socket.send(Frame.ADMITTED.encode())
            await self._forward_frames(Client(key, socket))
        socket.transport.abort()

    async def _forward_frames(self, client):
        self._post(client.key, REPLACED)
        self._connections[client.key].append(client)
        writer = asyncio.create_task(client.write())
        try:
            while frame := await client.read():
                kind, body = frame[0], frame[1:]
                if kind in DELIVERED_AS:
                    target, packets = body[:KEY_BYTES], body[KEY_BYTES:]
                    if self._post(target, DELIVERED_AS[kind].encode(client.key + packets)):
                        self._peers[client.key].add(target)
                elif kind == Frame.PING:
                    client.post(Frame.PONG.encode(body))
                elif kind != Frame.PONG:
                    return
        finally:
            writer.cancel()
            self._remove(client)

    def _post(self, key, frame):
        """Queues a frame for the key's newest connection, and returns whether it has one."""
        if connections := self._connections.get(key):
            connections[-1].post(frame)
        return bool(connections)

    def _remove(self, client):
        connections = self._connections[client.key]
        was_receiving = connections[-1] is client
        connections.remove(client)
        if not connections:
            del self._connections[client.key]
            for key in self._peers.pop(client.key, ()):
                self._post(key, Frame.GONE.encode(client.key))
        elif was_receiving:
            connections[-1].post(HEALTHY)


def answer_probe(socket, request):
    """Answers plain HTTP requests. A client picks no relay that does not answer /ping."""
    path = request.path.partition("?")[0]
    if path == "/relay":
        return None
    if path == "/generate_204":
        response = socket.respond(HTTPStatus.NO_CONTENT, "")
        if challenge := request.headers.get("X-Iroh-Challenge"):
            response.headers["X-Iroh-Response"] = f"response {challenge}"
        return response
    return socket.respond(HTTPStatus.OK if path == "/ping" else HTTPStatus.NOT_FOUND, "")


async def run(host, port):
    async with serve(
        Relay().handle_connection,
        host,
        port,
        subprotocols=[PROTOCOL],
        process_request=answer_probe,
        compression=None,
        ping_interval=None,
    ) as server:
        print(f"Relaying at http://{host}:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


def main():
    parser = argparse.ArgumentParser(prog="python -m testkit.internet.relay", description=__doc__)
    parser.add_argument("host")
    parser.add_argument("port", type=int)
    options = parser.parse_args()
    asyncio.run(run(options.host, options.port))


if __name__ == "__main__":
    main()
