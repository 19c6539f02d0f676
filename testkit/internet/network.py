"""Simulates the internet, in namespaces that have no default route and no link to this machine.

    computer - router - uplink ------------------+
    computer - router - carrier's NAT - uplink --+-- backbone, with two relays
    computer - router - uplink ------------------+

Public addresses are from 198.18.0.0/16, which is reserved for such tests.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path

from testkit import ROOT
from testkit.internet.namespace import Namespace
from testkit.sandbox import open_sandbox
from testkit.waiting import wait_for

PUBLIC = "198.18.0.0/16"
RELAY_PORT = 3340
REAL_RELAY = os.environ.get("COPAS_TEST_RELAY")  # The path of a real iroh-relay, if any.
_NAT = """table ip nat {{
    chain out {{ type nat hook postrouting priority 100; oifname "wan" masquerade {ports}; }}
    chain through {{ type filter hook forward priority 0; iifname "wan" ct state new drop; }}
    chain own {{ type filter hook input priority 0; iifname "wan" drop; }}
}}"""
_COUNTER = """table ip {name} {{
    counter seen {{ }}
    chain gate {{ type filter hook input priority 0; {match} counter name seen; }}
}}"""


class Nat(Enum):
    """Lists the kinds of address translation that a computer can be behind."""

    NONE = auto()  # The computer has a public address.
    HOME = auto()  # A router that keeps ports where it can.
    CARRIER = auto()  # That router, behind another that gives each flow a random port.


def _read_counter(namespace, name):
    listed = json.loads(namespace.run(f"nft -j list counter ip {name} seen"))
    return listed["nftables"][-1]["counter"]["packets"]


def _link(inner, outer, prefix):
    outer.run(
        f"ip link add lan{inner.pid} type veth peer name wan netns {inner.pid}\n"
        f"ip address add {prefix}.1/24 dev lan{inner.pid}; ip link set lan{inner.pid} up"
    )
    _route_out(inner, prefix)


def _route_out(inner, prefix):
    inner.run(
        f"ip address add {prefix}.2/24 dev wan; ip link set wan up\n"
        f"ip route add {PUBLIC} via {prefix}.1"
    )


class Uplink:
    """Joins a router to the backbone, and delays and drops packets in each direction."""

    def __init__(self, internet, router, number):
        self._delay, self._loss = internet.delay, internet.loss
        backbone, device, prefix = internet.backbone, f"line{number}", f"198.18.{number}"
        script = Path(__file__).with_name("forwarder.py")
        self._forwarder = internet.sandbox.start(
            backbone.wrap_command(
                sys.executable, "-IS", script, "wan", device, f"{internet.seed} {number}"
            ),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None,
        )
        self.restore()
        backbone.run(
            f"ip link set wan netns {router.pid}\n"
            f"ip address add {prefix}.1/24 dev {device}; ip link set {device} up\n"
            f"ip route add 198.18.{100 + number}.0/24 dev {device}"
        )
        _route_out(router, prefix)

    def cut(self):
        """Drops every packet in silence, as when a provider fails and the local link stays up."""
        return self._set_loss(1)

    def restore(self):
        return self._set_loss(self._loss)

    def _set_loss(self, share):
        """Sets the share of packets to drop, and returns the time from which it holds."""
        self._forwarder.stdin.write(f"{self._delay} {share}\n".encode())
        self._forwarder.stdin.flush()
        if not self._forwarder.stdout.readline():
            raise RuntimeError("the forwarder has ended: is /dev/net/tun there?")
        return time.monotonic()


class SimulatedComputer(Namespace):
    """Simulates one computer, in a home with its own router and uplink."""

    def __init__(self, internet, nat):
        super().__init__(internet.sandbox, internet.backbone)
        self._internet = internet
        self._connect(nat)
        self.run("nft -f -", _COUNTER.format(name="direct", match="iifname wan meta l4proto udp"))

    def datagrams(self):
        """Counts the UDP packets received. Relays use TCP, so these came by a direct path."""
        return _read_counter(self, "direct")

    def has_direct_path(self):
        return self.datagrams() > 0

    def udp_ports(self):
        """Returns the open UDP addresses, of which each iroh endpoint has its own."""
        return {line.split()[3] for line in self.run("ss -Huan4").splitlines()}

    def change_network(self, nat):
        """Moves the computer to another home, with a new address and uplink."""
        self.run("ip link delete wan")
        self._connect(nat)

    def _connect(self, nat):
        internet, number = self._internet, next(self._internet.numbers)
        router = outermost = Namespace(internet.sandbox, internet.backbone)
        if nat is not Nat.NONE:
            router.run("nft -f -", _NAT.format(ports=""))
        if nat is Nat.CARRIER:
            outermost = Namespace(internet.sandbox, internet.backbone)
            outermost.run("nft -f -", _NAT.format(ports="fully-random"))
            _link(router, outermost, "100.64.0")
        self.uplink = Uplink(internet, outermost, number)
        _link(self, router, f"198.18.{100 + number}" if nat is Nat.NONE else f"192.168.{number}")


class RelayProcess:
    """Runs one relay on the backbone: the stand-in, or the real one if `REAL_RELAY` names it."""

    def __init__(self, internet, number):
        self._backbone, self._name = internet.backbone, f"relay{number}"
        self.address = f"198.18.0.{number}"
        self.url = f"http://{self.address}:{RELAY_PORT}"
        counter = _COUNTER.format(name=self._name, match=f"ip daddr {self.address}")
        self._backbone.run(f"ip address add {self.address}/32 dev lo; nft -f -", counter)
        command = [sys.executable, "-m", "testkit.internet.relay", self.address, RELAY_PORT]
        if REAL_RELAY:
            config = internet.sandbox.folder / f"{self._name}.toml"
            config.write_text(
                f'http_bind_addr = "{self.address}:{RELAY_PORT}"\nenable_metrics = false\n'
            )
            command = [REAL_RELAY, "--config-path", config]
        self._start = partial(
            internet.sandbox.start, self._backbone.wrap_command(*command), cwd=ROOT, stderr=None
        )
        self._process = self._start()

    def restart(self, after):
        """Kills the relay, and starts it `after` seconds later. Meanwhile its port refuses."""
        self._process.kill()
        time.sleep(after)
        self._process = self._start()
        wait_for(self.listens, "a relay")

    def listens(self):
        if self._process.poll() is not None:
            raise RuntimeError(f"the relay ended with status {self._process.returncode}")
        return self._backbone.run(f"ss -Hltn src {self.address}")

    def packets(self):
        """Counts the packets that have been sent to this relay."""
        return _read_counter(self._backbone, self._name)

    def power_off(self):
        """Makes the relay vanish, with no reset or refusal to tell its clients."""
        self._backbone.run(f"ip address delete {self.address}/32 dev lo")
        self._backbone.run(f"ip route add blackhole {self.address}")
        self._process.kill()


class SimulatedInternet:
    """Holds the backbone and its relays. Every part is a process of the sandbox, and ends with it.

    `delay`, in seconds, and `loss`, a share of packets, apply to each uplink in each direction.
    """

    def __init__(self, sandbox, delay=0.0, loss=0.0, seed=1):
        self.sandbox, self.delay, self.loss, self.seed = sandbox, delay, loss, seed
        self.numbers = count(1)
        self.backbone = Namespace(sandbox)
        self.relays = [RelayProcess(self, number) for number in (1, 2)]
        for relay in self.relays:
            wait_for(relay.listens, "a relay")

    def computer(self, nat=Nat.HOME):
        """Adds a computer, in a home of its own."""
        return SimulatedComputer(self, nat)


@contextmanager
def open_internet(**conditions: float) -> Iterator[SimulatedInternet]:
    with open_sandbox() as sandbox:
        yield SimulatedInternet(sandbox, **conditions)
