"""What a rush of arrivals must not do to a kernel that is still starting."""

import asyncio
import socket
from itertools import islice

import pytest

from euchre_tutor.server.forking import ForkedKernel
from euchre_tutor.server.ports import free_ports
from euchre_tutor.server.seats import Seats, ThisPython
from tests.servers import free_port

HOST = "127.0.0.1"


def test_ports_not_yet_opened_are_not_given_twice():
    assert len(set(islice(free_ports(HOST), 1500))) == 1500


def test_a_port_in_use_is_never_given():
    port = free_port()
    ports = free_ports(HOST, range(port, port + 1))
    assert next(ports) == port
    with socket.create_server((HOST, port)), pytest.raises(OSError):
        next(ports)


def test_culling_passes_over_a_kernel_at_every_step_of_its_start(tmp_path):
    async def cull_throughout():
        seats = Seats(kernel_spec_manager=ThisPython(), connection_dir=str(tmp_path), spares=0)
        seats.cull_idle_timeout, seats.cull_interval = 60, 60
        seating = asyncio.create_task(seats.seat("visitor"))
        try:
            while not seating.done():
                for kernel_id in seats.list_kernel_ids():
                    await seats.cull_kernel_if_idle(kernel_id)
                await asyncio.sleep(0)
            assert seats.list_kernel_ids() == [seating.result()]
        finally:
            await seats.close()

    asyncio.run(cull_throughout())


def test_drawing_a_page_starts_no_heartbeat_thread():
    async def beats():
        client = ForkedKernel().client()
        client.start_channels()
        beating = client.hb_channel.is_alive()
        await asyncio.sleep(0.1)  # or a heartbeat would hang the test, as it did the server
        client.stop_channels()
        return beating

    assert not asyncio.run(beats())
