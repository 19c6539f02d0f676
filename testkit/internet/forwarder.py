"""Delays and loses packets between two new TUN devices, for kernels without netem.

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
    across = {inner: outer, outer: inner}
    chance = {inner: Random(f"{seed} out"), outer: Random(f"{seed} in")}
    delay, loss = 0.0, 0.0
    on_the_way = deque()
    while True:
        wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
        for source in select.select([sys.stdin, *across], [], [], wait)[0]:
            if source is sys.stdin:
                if not (order := sys.stdin.readline()):
                    return
                delay, loss = map(float, order.split())
                print(flush=True)
                continue
            packet = os.read(source, 65536)
            if chance[source].random() >= loss:
                on_the_way.append((time.monotonic() + delay, across[source], packet))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, target, packet = on_the_way.popleft()
            with suppress(OSError):  # The device is not up yet.
                os.write(target, packet)


if __name__ == "__main__":
    forward(open_tun(sys.argv[1]), open_tun(sys.argv[2]), sys.argv[3])
