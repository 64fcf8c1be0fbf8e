"""Install conda-forge's micromamba into this Python environment. The slow tests build Binder's with it."""

import asyncio
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def install_into(environment: Path) -> None:
    prefix = environment / "micromamba"
    records = await solve(["conda-forge"], ["micromamba>=2,<3"], virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)
    (environment / "bin/micromamba").symlink_to(prefix / "bin/micromamba")


if __name__ == "__main__":
    asyncio.run(install_into(Path(sys.prefix)))
