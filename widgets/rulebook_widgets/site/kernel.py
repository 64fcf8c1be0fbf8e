"""A kernel for a page: IPython's, less what only a person at a prompt would use."""

import sys
from contextlib import suppress
from importlib import import_module

from rulebook_engine.core.game import game_ids

# Both are optional to IPython, and both cost memory and start-up time.
_UNWANTED = ("debugpy", "jedi")


def warm_up() -> None:
    """Import now what any notebook will need, while nobody is waiting."""
    # A failure here recurs in the notebook's first cell, where it is reported.
    with suppress(Exception):
        import_module("rulebook_widgets.tutor")
        for game in game_ids():
            import_module(f"rulebook_widgets.{game}")


def main() -> None:
    sys.modules.update(dict.fromkeys(_UNWANTED))  # type: ignore[arg-type]
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance([*sys.argv[1:], "--HistoryManager.enabled=False", "--log-level=ERROR"])


if __name__ == "__main__":
    main()
