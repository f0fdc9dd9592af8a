"""Who has which kernel. Every open page takes one seat, and there are only so many."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from traitlets import Float, Integer

PAGES_PER_VISITOR = 4


class TableFull(Exception):
    """Every seat is taken by somebody else."""


class ThisPython(KernelSpecManager):
    """Offers only the running interpreter, whatever other kernels the machine has registered."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


@dataclass(eq=False)
class _Seat:
    visitor: str
    kernel: "asyncio.Task[str]"


def _id_of(kernel: "asyncio.Task[str]") -> str | None:
    started = kernel.done() and not kernel.cancelled() and kernel.exception() is None
    return kernel.result() if started else None


class Seats(AsyncMappingKernelManager):
    """A kernel manager with a cap, and with spare kernels that have the tutor already loaded.

    Voila's own pool is tied to one notebook. These spares have run no notebook, so any page can
    take one, and they hold nothing of an earlier visitor's request.
    """

    capacity = Integer(30, help="Pages open at once.").tag(config=True)
    spares = Integer(1, help="Kernels kept ready for the next page.").tag(config=True)
    grace = Float(60, help="Seconds for which a page with no connection keeps its seat.").tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._seats: list[_Seat] = []
        self._spares: list[asyncio.Task[str]] = []
        self._closed = False

    @property
    def is_full(self) -> bool:
        return len(self._seats) >= self.capacity

    def preheat(self) -> None:
        """Start kernels until there are enough spares."""
        while len(self._spares) < self.spares and not self._closed:
            self._spares.append(self._start())

    async def seat(self, visitor: str) -> str:
        """Return the id of a kernel for the visitor's new page.

        Someone already seated is never turned away: if need be, their oldest page makes room.
        """
        own = [seat for seat in self._seats if seat.visitor == visitor]
        crowded = self.is_full or len(own) >= PAGES_PER_VISITOR
        if self._closed or (crowded and not own):
            raise TableFull
        # The seat is booked before the first await, so that a rush of arrivals cannot overbook.
        seat = _Seat(visitor, self._spares.pop(0) if self._spares else self._start())
        self._seats.append(seat)
        if crowded:
            self._seats.remove(own[0])
        # The page that is waiting gets the processor first.
        asyncio.get_running_loop().call_later(0.5, self.preheat)
        try:
            if crowded:
                await self.shutdown_kernel(await own[0].kernel)
            kernel_id = await seat.kernel
        except Exception:
            self._seats = [other for other in self._seats if other is not seat]
            raise
        if not await self._kernel(kernel_id).is_alive():
            await self.shutdown_kernel(kernel_id)
            return await self.seat(visitor)
        self._touch(kernel_id)
        return kernel_id

    async def shutdown_kernel(self, kernel_id: str, now: bool = False, restart: bool = False) -> None:  # type: ignore[override]
        self._seats = [seat for seat in self._seats if _id_of(seat.kernel) != kernel_id]
        # A closing page says goodbye twice, since no one browser event is sent everywhere.
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            # Every move is saved as it is made, so there is nothing to wait for.
            await self._async_shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self._touch(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """Free the seat of a page that is idle, was closed without a word, or lost its kernel."""
        # Jupyter lists a kernel before it has launched it, and counts its connections only after.
        launched = kernel_id in self._kernel_connections
        if not launched or any(_id_of(spare) == kernel_id for spare in self._spares):
            return
        kernel = self._kernel(kernel_id)
        connected = self._kernel_connections[kernel_id] > 0
        patience = timedelta(seconds=self.cull_idle_timeout if connected else self.grace)
        # A kernel that is still drawing its page has no connection yet.
        working = kernel.execution_state in ("starting", "busy")
        idle = datetime.now(UTC) - kernel.last_activity
        if idle > patience * (5 if working else 1) or not await kernel.is_alive():
            await self.shutdown_kernel(kernel_id)

    async def close(self) -> None:
        """End every kernel, those still starting too."""
        self._closed = True
        await asyncio.gather(*self._spares, *(seat.kernel for seat in self._seats), return_exceptions=True)
        await self.shutdown_all(now=True)

    def _start(self) -> "asyncio.Task[str]":
        # A profile of its own keeps the host's IPython start-up files out of visitors' kernels.
        env = {"IPYTHONDIR": self.connection_dir}
        return asyncio.create_task(
            self._async_start_kernel(kernel_name=NATIVE_KERNEL_NAME, path=ApiPath(""), env=env)
        )

    def _touch(self, kernel_id: str) -> None:
        self._kernel(kernel_id).last_activity = datetime.now(UTC)

    def _kernel(self, kernel_id: str) -> Any:
        """Jupyter's annotations describe the blocking kernel manager, without the server's additions."""
        return self.get_kernel(kernel_id)
