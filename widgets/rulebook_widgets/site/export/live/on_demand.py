"""Fetches a part of the live site's Python when one of its modules is first imported.

The browser gets this as the module `rulebook_on_demand`, since it must work before the tutor is imported.
"""

import json
import site
import sys
from collections.abc import Callable, Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

# In site-packages: for each part, the names of its modules.
INDEX = "parts.json"


class _PartFinder:
    def __init__(self, unpack: Callable[[str], None]) -> None:
        self._unpack = unpack
        self._folder = Path(site.getsitepackages()[0])
        parts = json.loads((self._folder / INDEX).read_bytes())
        self._part_of = {module: part for part, modules in parts.items() for module in modules}
        self._unpacked: set[str] = set()

    def find_spec(self, name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        if (part := self._part_of.get(name)) is None:
            return None
        if part not in self._unpacked:
            self._unpack(part)
            self._unpacked.add(part)
            invalidate_caches()
        # The rest of a package may lie in the standard library's zip.
        beside = self._folder.joinpath(*name.split(".")[:-1])
        return PathFinder.find_spec(name, path and [*path, str(beside)])


def install(unpack: Callable[[str], None]) -> None:
    """Have `unpack` put a part, by its name, into site-packages whenever one is needed."""
    sys.meta_path.insert(0, _PartFinder(unpack))
