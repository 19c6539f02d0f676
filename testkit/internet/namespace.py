"""Makes network namespaces that have no name, so that each ends with its processes."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from testkit.waiting import STEP_TIMEOUT

_PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"
_SET_UP = """ip link set lo up
echo 1 > /proc/sys/net/ipv4/ip_forward
[ ! -d /proc/sys/net/ipv6 ] || echo 1 > /proc/sys/net/ipv6/conf/default/disable_ipv6"""
_SEND_LISTENER = """import socket, sys
listener = socket.create_server(("127.0.0.1", int(sys.argv[1])))
socket.send_fds(socket.socket(fileno=0), [b"."], [listener.fileno()])"""


class Namespace:
    """Holds one network namespace, which has only loopback until it is linked to another.

    Namespaces that are to be linked must share a `first`, whose user namespace they then join.
    """

    def __init__(self, sandbox, first=None):
        self._rig = sandbox
        unshare = ["unshare", "--net"]
        if os.geteuid():
            unshare = [*first._as_root(), *unshare] if first else [*unshare, "--map-root-user"]
        # The holder lasts until its input closes, as it does if this process is killed.
        holder = sandbox.start(
            [*unshare, "sh", "-c", "echo; exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        if not holder.stdout.readline():
            raise RuntimeError(f"cannot make a network namespace: {holder.stderr.read().decode()}")
        self.pid = holder.pid
        self.run(_SET_UP)

    def _as_root(self):
        user = ["--user", "--preserve-credentials"] if os.geteuid() else []
        return ["nsenter", f"--target={self.pid}", *user]

    def run(self, script, stdin=""):
        """Runs a shell script here as root, with `stdin` as its input, and returns its output."""
        done = subprocess.run(
            [*self._as_root(), "--net", "sh", "-ec", script],
            env={"PATH": _PATH},
            input=stdin,
            capture_output=True,
            text=True,
            timeout=STEP_TIMEOUT,
        )
        if done.returncode:
            raise RuntimeError(f"{script}\n{done.stderr}")
        return done.stdout

    def wrap_command(self, *command):
        """Returns a command that runs this one in the namespace, and dies with its parent."""
        # Given a gateway, iroh would ask it to open a port.
        if routes := self.run("ip -4 route show default; ip -6 route show default"):
            raise RuntimeError(f"nothing may run beside a default route: {routes}")
        return [*self._as_root(), "--net", "setpriv", "--pdeathsig=KILL", *map(str, command)]

    def listen(self, port):
        """Returns a socket that listens on the namespace's loopback, for use in this process."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            command = self.wrap_command(sys.executable, "-Ic", _SEND_LISTENER, port)
            subprocess.run(command, stdin=theirs, check=True, timeout=STEP_TIMEOUT)
            return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])

    def packets_tried(self):
        """Counts the packets sent, even to loopback, and those that failed for want of a route."""
        folder = Path(f"/proc/{self.pid}/net")
        names, values = (line.split() for line in (folder / "snmp").read_text().splitlines()[:2])
        counts = dict(zip(names, values, strict=True))
        if (six := folder / "snmp6").exists():
            counts |= dict(line.split() for line in six.read_text().splitlines())
        kinds = ("OutRequests", "OutNoRoutes", "Ip6OutRequests", "Ip6OutNoRoutes")
        return sum(int(counts.get(kind, 0)) for kind in kinds)
