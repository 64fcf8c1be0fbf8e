"""The pool of kernels. A few are started in advance, each page gets one, and unused ones are stopped."""

from __future__ import annotations

import asyncio
import os
import sys
import time
from collections import deque
from collections.abc import Collection, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from tornado.ioloop import PeriodicCallback

_LAUNCHER = "rulebook_widgets.site.server.launcher"
_ERRORS = "rulebook_widgets.site.server.errors"
_START_WITHIN_SECONDS = 180
_SWEEP_EVERY_SECONDS = 0.5
# A new spare would take the processor from the page that has just taken the last one.
_REFILL_AFTER_SECONDS = 1.5
# Between two pages a learner has no kernel, and must not lose their seat to a newcomer.
_SEAT_KEPT_SECONDS = 5


class ThisPython(KernelSpecManager):
    """The kernel spec for the server's own environment, whatever kernels the user has installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [sys.executable, "-P", "-m", _LAUNCHER, "-f", "{connection_file}"]
        return KernelSpec(argv=command, language="python", display_name="Rulebook Tutor")


def enter_folder(client: AsyncKernelClient, folder: Path) -> None:
    """Move a spare kernel into its notebook's folder. It takes requests in order, so this needs no wait."""
    client.execute(f"import {_LAUNCHER}; {_LAUNCHER}.enter({str(folder)!r})", silent=True)


def hide_errors(client: AsyncKernelClient, path: str, language: str) -> None:
    """Have a kernel log its page's tracebacks, and show none."""
    client.execute(f"import {_ERRORS}; {_ERRORS}.keep_to_the_log({path!r}, {language!r})", silent=True)


@dataclass(frozen=True)
class Limits:
    spare_kernels: int = 2
    max_learners: int | None = None
    # Past this, a learner's oldest page gives its kernel to their newest.
    pages_per_learner: int = 8
    # How long a kernel waits for a browser that has gone without a word.
    abandoned_seconds: float = 60
    # How long an open page may go without a click.
    idle_seconds: float | None = None
    # The rest queue. If a whole class started at once, nobody's page would be live before the last one's.
    starting_at_once: int = os.cpu_count() or 1


@dataclass(eq=False)
class Kernel:
    id: str
    # Gives a client, for running the notebook, once the imports are done.
    ready: asyncio.Task[AsyncKernelClient]
    learner: str | None = None
    rendering: bool = True
    last_connected: float = field(default_factory=time.monotonic)


class Kernels:
    def __init__(self, manager: MappingKernelManager, limits: Limits) -> None:
        self.manager = manager
        self._limits = limits
        self._spare: deque[Kernel] = deque()
        self._spares_owed = limits.spare_kernels
        self._lent: dict[str, Kernel] = {}
        self._seats: dict[str, float] = {}
        self._last_lent = 0.0
        self._turn_to_start = asyncio.Semaphore(limits.starting_at_once)
        self._chores: set[asyncio.Task[None]] = set()
        self._sweeper = PeriodicCallback(self._sweep, _SWEEP_EVERY_SECONDS * 1000)

    def start(self) -> None:
        if not self._sweeper.is_running():
            self._sweeper.start()

    def lend(self, learner: str) -> Kernel | None:
        """A kernel that no page has used, or None if every seat is taken."""
        self.start()
        self._free_seats()
        most = self._limits.max_learners
        if learner not in self._seats and most is not None and len(self._seats) >= most:
            return None
        theirs = [kernel for kernel in self._lent.values() if kernel.learner == learner]
        if len(theirs) >= self._limits.pages_per_learner:
            self.release(theirs[0].id)
        self._drop_lost_spares()
        kernel = self._spare.popleft() if self._spare else self._new_kernel()
        self._spares_owed = self._limits.spare_kernels - len(self._spare)
        kernel.learner = learner
        self._lent[kernel.id] = kernel
        self._seats[learner] = self._last_lent = time.monotonic()
        return kernel

    def belongs_to(self, kernel_id: str, learner: str) -> bool:
        return kernel_id in self._lent and self._lent[kernel_id].learner == learner

    def hand_over(self, learners: Collection[str], *, to: str) -> None:
        """Give these learners' kernels to one of them, since they have turned out to be one browser."""
        for kernel in self._lent.values():
            if kernel.learner in learners:
                kernel.learner = to
        for learner in learners:
            self._seats.pop(learner, None)

    def rendered(self, kernel: Kernel) -> None:
        """Note that the kernel's page is sent, so its browser has `abandoned_seconds` to connect."""
        kernel.rendering = False
        kernel.last_connected = self._last_lent = time.monotonic()

    def release(self, kernel_id: str) -> None:
        if kernel := self._lent.pop(kernel_id, None):
            self._in_background(self._shut_down(kernel))

    async def close(self) -> None:
        self._sweeper.stop()
        for kernel in (*self._spare, *self._lent.values()):
            kernel.ready.cancel()
            self._in_background(self._shut_down(kernel))
        self._spare.clear()
        self._lent.clear()
        await asyncio.gather(*self._chores, return_exceptions=True)

    def _new_kernel(self) -> Kernel:
        kernel_id = str(uuid4())
        return Kernel(kernel_id, asyncio.create_task(self._warm_in_turn(kernel_id)))

    async def _warm_in_turn(self, kernel_id: str) -> AsyncKernelClient:
        async with self._turn_to_start:
            if kernel_id not in self._lent and all(spare.id != kernel_id for spare in self._spare):
                raise asyncio.CancelledError  # Its page was left while it queued.
            return await self._warm(kernel_id)

    async def _warm(self, kernel_id: str) -> AsyncKernelClient:
        # NumPy would start a thread for each core, in every kernel.
        environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        await self.manager.start_kernel(kernel_id=kernel_id, env=environment)
        client: AsyncKernelClient = self.manager.get_kernel(kernel_id).client()  # type: ignore[assignment]
        client.start_channels(stdin=False, hb=False, control=False)
        try:
            await client.wait_for_ready(timeout=_START_WITHIN_SECONDS)
            await self._prepare(client, "warm_up")
            if kernel_id not in self._lent:  # It would only delay a page that is already waiting.
                await self._prepare(client, "rehearse")
        except BaseException:
            client.stop_channels()
            raise
        return client

    async def _prepare(self, client: AsyncKernelClient, step: str) -> None:
        code = f"import {_LAUNCHER}; {_LAUNCHER}.{step}()"
        reply = await client.execute(code, silent=True, reply=True, timeout=_START_WITHIN_SECONDS)
        if trace := reply["content"].get("traceback"):
            self.manager.log.error("A kernel could not warm up:\n%s", "\n".join(trace))

    async def _shut_down(self, kernel: Kernel) -> None:
        # A kernel that failed to start has been reported by the page that waited for it.
        with suppress(Exception, asyncio.CancelledError):
            (await kernel.ready).stop_channels()
        if kernel.id in self.manager:
            # It holds nothing to save, and a handler in a long search would ignore a polite request.
            await self.manager.shutdown_kernel(kernel.id, now=True)  # type: ignore[no-untyped-call]

    def _in_background(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    def _sweep(self) -> None:
        for kernel in list(self._lent.values()):
            if not kernel.rendering and self._is_unwanted(kernel):
                self.release(kernel.id)
        self._free_seats()
        self._drop_lost_spares()
        quiet = time.monotonic() - self._last_lent > _REFILL_AFTER_SECONDS
        one_at_a_time = all(kernel.ready.done() for kernel in self._spare)
        if quiet and one_at_a_time and self._spares_owed:
            self._spares_owed -= 1
            self._spare.append(self._new_kernel())

    def _is_unwanted(self, kernel: Kernel) -> bool:
        if kernel.id not in self.manager:
            return True
        model = self.manager.kernel_model(kernel.id)  # type: ignore[no-untyped-call]
        if not model["connections"]:
            return time.monotonic() - kernel.last_connected > self._limits.abandoned_seconds
        kernel.last_connected = time.monotonic()
        idle = datetime.now(UTC) - datetime.fromisoformat(model["last_activity"])
        return self._limits.idle_seconds is not None and idle.total_seconds() > self._limits.idle_seconds

    def _drop_lost_spares(self) -> None:
        """Forget the spares that failed to start, or that their host culled, as Binder does.

        It is replaced only after the next page, or an unused server would never look idle to that host.
        """
        for kernel in list(self._spare):
            if kernel.ready.done() and (kernel.ready.exception() or kernel.id not in self.manager):
                self._spare.remove(kernel)
                self._in_background(self._shut_down(kernel))

    def _free_seats(self) -> None:
        now = time.monotonic()
        self._seats |= {kernel.learner: now for kernel in self._lent.values() if kernel.learner}
        self._seats = {
            learner: seen for learner, seen in self._seats.items() if now - seen < _SEAT_KEPT_SECONDS
        }
