"""The tutor installed with JupyterHub where every account can read it, at two sets of versions."""

import shutil
import stat
import sys
import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.support.installing import copy_of_repository, lacking, run
from tests.support.servers import BIN, ROOT

_VERSIONS = {
    "pinned": ["--constraint", ROOT / "requirements/slow.txt"],
    "lowest": ["--resolution", "lowest-direct"],
}
# A learner's account can't write bytecode, and compiling every package takes far longer than these.
_COMPILE_WHAT_IS_USED = """
import jupyterhub.singleuser, ipykernel.kernelapp, rulebook_widgets.site.lockdown
from IPython import InteractiveShell
from rulebook_widgets.site.server.launcher import warm_up
InteractiveShell.instance()
warm_up()
"""


def _public_python():
    """One that pyenv or uv keeps in a private home folder would not start for another account."""
    for python in (Path(sys.executable).resolve(), Path("/usr/bin/python3")):
        if python.exists() and all(folder.stat().st_mode & stat.S_IXOTH for folder in python.parents):
            return python
    return lacking("a Python that every account can run")


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """`installed("pinned")` or `installed("lowest")` gives that environment's folder of programs."""
    public = Path(tempfile.mkdtemp(prefix="rulebook-installed-"))
    public.chmod(0o755)

    @cache
    def programs(versions):
        prefix, source = public / versions, copy_of_repository(tmp_path_factory.mktemp("source"))
        run(BIN / "uv", "venv", "--python", _public_python(), prefix)
        run(BIN / "uv", "pip", "install", "--python", prefix, *_VERSIONS[versions], ".[hub]", cwd=source)
        run(prefix / "bin/python", "-I", "-c", _COMPILE_WHAT_IS_USED)
        return prefix / "bin"

    yield programs
    shutil.rmtree(public)
