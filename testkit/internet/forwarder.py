"""Delays and drops packets between two new TUN devices, for kernels without netem.

Run: python forwarder.py INNER OUTER SEED. Each line of input gives the delay in seconds and the
share that is lost, and is answered with an empty line. It ends with its input.
"""

import fcntl
import os
import select
import struct
import sys
import time
from collections import deque
from contextlib import suppress
from random import Random

TUNSETIFF = 0x400454CA
BARE_TUN = 0x1001  # IFF_TUN | IFF_NO_PI


def open_tun(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), BARE_TUN))
    return device


def forward(inner, outer, seed):
    other_end = {inner: outer, outer: inner}
    randoms = {inner: Random(f"{seed} out"), outer: Random(f"{seed} in")}
    delay, loss = 0.0, 0.0
    in_flight = deque()
    while True:
        wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else None
        for source in select.select([sys.stdin, *other_end], [], [], wait)[0]:
            if source is sys.stdin:
                if not (settings := sys.stdin.readline()):
                    return
                delay, loss = map(float, settings.split())
                print(flush=True)
                continue
            packet = os.read(source, 65536)
            if randoms[source].random() >= loss:
                in_flight.append((time.monotonic() + delay, other_end[source], packet))
        while in_flight and in_flight[0][0] <= time.monotonic():
            _, target, packet = in_flight.popleft()
            with suppress(OSError):  # The device is not up yet.
                os.write(target, packet)


if __name__ == "__main__":
    forward(open_tun(sys.argv[1]), open_tun(sys.argv[2]), sys.argv[3])
