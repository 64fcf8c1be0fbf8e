"""The lending of kernels, with a manager that starts no process."""

import asyncio
from datetime import UTC, datetime, timedelta
from unittest.mock import AsyncMock, Mock

import pytest

from rulebook_widgets.site.server.kernel_pool import Kernels, Limits


class Manager(dict):
    """Each running kernel's model, by its id. A kernel is ready once `may_finish` is set."""

    def __init__(self):
        self.started = []
        self.may_finish = asyncio.Event()

    async def start_kernel(self, kernel_id, env):
        self.started.append(kernel_id)
        self[kernel_id] = {"connections": 1, "last_activity": datetime.now(UTC).isoformat()}

    def get_kernel(self, kernel_id):
        client = Mock(
            wait_for_ready=lambda timeout: self.may_finish.wait(),
            execute=AsyncMock(return_value={"content": {}}),
        )
        return Mock(client=lambda: client)

    def kernel_model(self, kernel_id):
        return self[kernel_id]

    async def shutdown_kernel(self, kernel_id, now):
        del self[kernel_id]


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def test_kernels_start_in_turn_and_a_page_left_in_the_queue_gets_none():
    async def scene():
        manager = Manager()
        kernels = Kernels(manager, Limits(spare_kernels=0, starting_at_once=2))
        first, second, left, last = (kernels.lend(learner) for learner in "abcd")
        await until(lambda: manager.started)
        assert manager.started == [first.id, second.id]
        kernels.release(left.id)
        manager.may_finish.set()
        await last.ready
        assert manager.started == [first.id, second.id, last.id]
        await kernels.close()
        assert manager == {}

    asyncio.run(scene())


def test_only_a_kernel_that_no_page_is_waiting_for_rehearses():
    async def steps_taken(kernel):
        return [call.args[0].rpartition(".")[2] for call in (await kernel.ready).execute.await_args_list]

    async def scene():
        manager = Manager()
        manager.may_finish.set()
        kernels = Kernels(manager, Limits(spare_kernels=1))
        assert await steps_taken(kernels.lend("a")) == ["warm_up()"]
        await until(lambda: len(manager.started) == 2)
        assert await steps_taken(kernels.lend("b")) == ["warm_up()", "rehearse()"]
        await kernels.close()

    asyncio.run(scene())


@pytest.mark.parametrize(
    "neglect",
    [{"connections": 0}, {"last_activity": (datetime.now(UTC) - timedelta(hours=2)).isoformat()}],
    ids=["browser-gone", "no-click"],
)
def test_a_neglected_kernel_is_culled_and_one_in_use_is_kept(neglect):
    async def scene():
        manager = Manager()
        manager.may_finish.set()
        kernels = Kernels(manager, Limits(spare_kernels=0, abandoned_seconds=0, idle_seconds=3600))
        used, neglected = kernels.lend("a"), kernels.lend("b")
        for kernel in (used, neglected):
            await kernel.ready
            kernels.rendered(kernel)
        manager[neglected.id] |= neglect
        await until(lambda: neglected.id not in manager)
        assert list(manager) == [used.id]
        await kernels.close()

    asyncio.run(scene())


def test_a_spare_that_its_host_has_culled_is_not_lent():
    async def scene():
        manager = Manager()
        manager.may_finish.set()
        kernels = Kernels(manager, Limits(spare_kernels=1))
        kernels.start()
        await until(lambda: manager.started)
        manager.clear()
        kernel = kernels.lend("a")
        await kernel.ready
        assert kernel.id in manager
        await kernels.close()

    asyncio.run(scene())
