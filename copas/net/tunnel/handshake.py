"""Performs the dialling side of the handshake. `host` has the answering side."""

from typing import NamedTuple

from iroh import BiStream, Connection, Endpoint, EndpointAddr, EndpointId, SecretKey, Signature

from copas.net.tunnel.endpoints import ALPN
from copas.net.tunnel.keys import KEY_BYTES, SIGNATURE_BYTES, TableKeys, transcript_to_sign


class HostStream(NamedTuple):
    """A stream to whoever answered, and the public key that they have proved to be theirs.

    The dialler must still check that this is the key of the host that it wants.
    """

    connection: Connection
    stream: BiStream
    host_key: bytes


async def dial_host(endpoint: Endpoint, keys: TableKeys, url: str) -> HostStream:
    """Dials the table at one relay, and proves the words. Raises IrohError."""
    own, table = endpoint.id().to_bytes(), SecretKey.from_bytes(keys.endpoint_key(url)).public()
    connection = await endpoint.connect(EndpointAddr(table, url, []), ALPN)
    stream = await connection.open_bi()
    await stream.send().write_all(keys.proof(own))
    signed = await stream.recv().read_exact(KEY_BYTES + SIGNATURE_BYTES)
    host_key, signature = signed[:KEY_BYTES], Signature.from_bytes(signed[KEY_BYTES:])
    EndpointId.from_bytes(host_key).verify(transcript_to_sign(own, table.to_bytes()), signature)
    return HostStream(connection, stream, host_key)
