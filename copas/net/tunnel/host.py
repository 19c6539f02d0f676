"""The host's end: an endpoint at each relay, which hands proven guests to the table's server."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from hmac import compare_digest
from threading import Event

from iroh import Endpoint, Incoming, IrohError, SecretKey

from copas.net import limits
from copas.net.messages import Refusal
from copas.net.server.gate import KEYED
from copas.net.transport.inlet import Inlet
from copas.net.tunnel.endpoints import bound, first_of, or_public, splice, start
from copas.net.tunnel.keys import KEY_BYTES, TableKeys, host_and_port, signing_key, statement

_PROBE_SECONDS = 1.5
_TIME_TO_DRAIN = 3.0


def open_tunnel(
    table: str, token: str, relays: Sequence[str], on_error: Callable[[Exception], None]
) -> Inlet:
    """Blocks until some relay answers, or raises Refusal. Closing the inlet closes the tunnel."""
    inlet, is_online = Inlet(), Event()
    keys, signer = TableKeys(table), SecretKey.from_bytes(signing_key(token))

    def report(serving: Future[None]) -> None:
        if not serving.cancelled() and isinstance(error := serving.exception(), Exception):
            on_error(error)

    # One endpoint for them all would take most of a minute to leave a relay that has died.
    listeners = [_Listener(url, keys, signer, inlet, is_online) for url in or_public(relays)]
    serving = [start(listener.serve()) for listener in listeners]
    for each in serving:
        each.add_done_callback(report)
    inlet.on_close = lambda: [each.cancel() for each in serving]
    if not is_online.wait(limits.TIME_TO_FIND):
        inlet.close()
        raise Refusal("no-relay")
    return inlet


async def _is_at_relay(endpoint: Endpoint) -> bool:
    """As far as iroh knows. Asking sends nothing."""
    try:
        await asyncio.wait_for(endpoint.online(), _PROBE_SECONDS)
    except TimeoutError:
        return False
    return True


class _Listener:
    """The table at one relay."""

    def __init__(
        self, url: str, keys: TableKeys, signer: SecretKey, inlet: Inlet, is_online: Event
    ) -> None:
        self._url = url
        self._keys = keys
        self._signer = signer
        self._inlet = inlet
        self._is_online = is_online
        self._callers: set[asyncio.Task[None]] = set()
        self._seated = 0
        self._guest_lost = asyncio.Event()

    async def serve(self) -> None:
        while True:
            async with bound([self._url], self._keys.at_relay(self._url)) as endpoint:
                try:
                    await first_of(self._accept(endpoint), self._until_stale(endpoint))
                except asyncio.CancelledError:
                    if self._callers:  # The server's last words are on their way.
                        await asyncio.wait(self._callers, timeout=_TIME_TO_DRAIN)
                    raise

    async def _until_stale(self, endpoint: Endpoint) -> None:
        """Ends when the relay is back after a cut, since a new endpoint finds it sooner."""
        await endpoint.online()
        self._is_online.set()
        while True:
            # A guest's silence tells of a cut sooner than iroh does, but there may be no guest.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._guest_lost.wait(), _PROBE_SECONDS)
            was_cut = not await _is_at_relay(endpoint)
            if not (was_cut or self._guest_lost.is_set()):
                continue
            self._guest_lost.clear()
            while not await self._relay_answers():
                was_cut = True
            if was_cut and not self._callers:
                return

    async def _relay_answers(self) -> bool:
        loop = asyncio.get_running_loop()
        until = loop.time() + _PROBE_SECONDS
        try:
            async with asyncio.timeout_at(until):
                _, writer = await asyncio.open_connection(*host_and_port(self._url))
        except OSError:
            await asyncio.sleep(until - loop.time())
            return False
        writer.close()
        return True

    async def _accept(self, endpoint: Endpoint) -> None:
        while incoming := await endpoint.accept_next():
            if len(self._callers) - self._seated >= limits.MAX_UNPROVEN:
                with suppress(IrohError):
                    await incoming.refuse()
            else:
                self._callers.add(task := asyncio.create_task(self._attend(endpoint, incoming)))
                task.add_done_callback(self._callers.discard)

    async def _attend(self, endpoint: Endpoint, incoming: Incoming) -> None:
        with suppress(IrohError, OSError):
            async with asyncio.timeout(limits.TIME_TO_GREET):
                connection = await (await incoming.accept()).connect()
                guest, stream = connection.remote_id().to_bytes(), await connection.accept_bi()
                proof = await stream.recv().read_exact(KEY_BYTES)
                if not compare_digest(proof, self._keys.proof(guest)):
                    connection.close(0, b"")
                    return
                signature = self._signer.sign(statement(guest, endpoint.id().to_bytes()))
                signed = self._signer.public().to_bytes() + signature.to_bytes()
                await stream.send().write_all(signed)
            self._seated += 1
            try:
                await splice(connection, stream, self._inlet.call(KEYED + guest.hex()))
            finally:
                self._seated -= 1
                self._guest_lost.set()
