"""Starting the pages' kernels as copies of one process that has the tutor loaded.

A copy is ready in a fraction of the time that loading takes, and shares most of its memory with the rest.
The original never hears from a visitor, so a copy holds nothing of anyone's.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import port_names
from jupyter_client.localinterfaces import localhost
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import Type, Unicode

from euchre_tutor.server import kernel
from euchre_tutor.server.ports import free_ports

# Windows cannot fork, and macOS's libraries may crash after it. There each kernel loads the tutor itself.
START_METHOD = "forkserver" if sys.platform == "linux" else "spawn"

_SETTINGS = {
    # Pools of threads and of memory grow with the number of cores, in every kernel.
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "2",
    # A random.py in the folder where the command was typed must not stand in for Python's.
    "PYTHONSAFEPATH": "1",
}


def prepare(start_method: str, preload: str) -> None:
    """Start the original loading. Call it once, from the main thread."""
    os.environ.update(_SETTINGS | os.environ)
    if start_method == "forkserver":
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([kernel.__name__, preload])
        # It inherits this, so that Ctrl-C while it loads prints no traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        forkserver.ensure_running()
        signal.signal(signal.SIGINT, usual)


class Forking(LocalProvisioner):
    """Jupyter's way in to a kernel's process, for one that `multiprocessing` started."""

    start_method = Unicode(START_METHOD).tag(config=True)
    preload = Unicode(help="The module that is imported before a page comes.").tag(config=True)
    process: Any = None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> Any:
        context: Any = multiprocessing.get_context(self.start_method)
        manager: Any = self.parent
        arguments = manager.connection_file, self.preload, kwargs["cwd"], kwargs["env"]
        self.process = context.Process(target=kernel.run, args=arguments, daemon=True)
        self.process.start()
        return self.connection_info

    async def poll(self) -> int | None:
        return self.process.exitcode if self.process else 0

    async def wait(self) -> int | None:
        while (status := await self.poll()) is None:
            await asyncio.sleep(0.1)
        if self.process:
            # This also ends a kernel that only seems dead, because the original was killed.
            self.process.close()
            self.process = None
        return status

    async def send_signal(self, signum: int) -> None:
        """Nothing is ever interrupted: a kernel is only killed."""

    async def kill(self, restart: bool = False) -> None:
        if self.process:
            self.process.kill()

    terminate = kill


class _WithoutHeartbeat(AsyncKernelClient):
    """Jupyter's heartbeat thread misses a stop that comes as it starts, and the server then waits for ever.

    Nothing needs it: whether a kernel lives is read from its process.
    """

    def start_channels(self, *_: bool, **__: bool) -> None:
        super().start_channels(hb=False)


class ForkedKernel(ServerKernelManager):
    client_factory: Any = Type(_WithoutHeartbeat)
    _ports = free_ports(localhost())

    async def _async_pre_start_kernel(self, **kwargs: Any) -> Any:
        self.cache_ports = False
        for name in port_names:
            setattr(self, name, next(self._ports))
        # Jupyter's own way to choose a provisioner would offer this one to every server on the machine.
        self.provisioner = Forking(kernel_spec=self.kernel_spec, parent=self)
        return await super()._async_pre_start_kernel(**kwargs)
