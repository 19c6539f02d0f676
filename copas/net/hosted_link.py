"""Works out the link by which people on the host's network reach a hosted table."""

from collections.abc import Callable
from contextlib import suppress

from copas.net import hosting
from copas.net.address import Address
from copas.net.hosting import EmbeddedServer
from copas.net.local_addresses import LOOPBACK, LocalAddress, local_addresses
from copas.net.saved_seats import SavedSeat
from copas.net.server.hosted_table import link_code


class HostedLink:
    """A hosted table's link: one of this computer's addresses, an open port, and the table's code.

    A `port` of 0 means that none is open yet. The host's seat keeps the address and the port, since
    a guest's token is good only for those. So a reopened table has the same link if it can.
    """

    def __init__(
        self, server: EmbeddedServer, host_seat: SavedSeat, save_seat: Callable[[], None], port: int
    ) -> None:
        self._server = server
        self._seat = host_seat
        self._save_seat = save_seat
        self._port = port
        self.networks: list[LocalAddress] = []
        self.network = LocalAddress(LOOPBACK, "")
        self.has_changed = False  # Whether the last `open` found that the old link is gone.

    @property
    def is_open(self) -> bool:
        return bool(self._port and self.networks)

    @property
    def address(self) -> Address:
        return Address(self.network.host, self._port, link_code(self._seat.token))

    def open(self) -> None:
        """Opens a port unless one is open, and looks up the networks. Blocks. Raises OSError."""
        before = self._seat.link_host, self._seat.link_port
        if not self._port:
            listener = None
            with suppress(OSError):
                listener = hosting.open_listening_socket(self._seat.link_port)
            listener = listener or hosting.open_listening_socket(None)
            self._port = listener.getsockname()[1]
            self._server.add_listener(listener)
        networks = local_addresses()
        self._use(next((each for each in networks if each.host == before[0]), networks[0]))
        self.networks = networks
        self.has_changed = before not in (("", 0), (self.network.host, self._port))

    def change_network(self, step: int) -> None:
        self._use(self.networks[(self.networks.index(self.network) + step) % len(self.networks)])

    def _use(self, network: LocalAddress) -> None:
        self.network = network
        if network.host != LOOPBACK:  # With no network, the old link may yet come back.
            self._seat.link_host, self._seat.link_port = network.host, self._port
            self._save_seat()
