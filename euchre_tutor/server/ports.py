"""Ports for the kernels, from below those that a system gives to any socket that names none.

A port is chosen seconds before its kernel opens it. Jupyter takes them from the system's own range, where in
a rush of arrivals another socket often gets one first, and the kernel dies.
"""

import random
import socket
from collections.abc import Iterator
from itertools import cycle, islice

# Linux's own range begins at 32768, and that of Windows and macOS at 49152.
PORTS = range(20_000, 32_768)


def free_ports(host: str, ports: range = PORTS) -> Iterator[int]:
    """Go round the range, from a random place so that two servers keep apart, until a whole lap is in use."""
    taken = 0
    for port in islice(cycle(ports), random.randrange(len(ports)), None):
        try:
            with socket.socket() as probe:
                probe.bind((host, port))
        except OSError:
            taken += 1
            if taken == len(ports):
                raise
        else:
            taken = 0
            yield port
