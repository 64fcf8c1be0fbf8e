"""Small substitutes for IPython's shell, NumPy, Pillow and psygnal, of whose megabytes widgets need little.

`IPython.display` and the formatters are IPython's own, and are fetched when a cell first needs them.
"""

import site
import sys
import traceback
from functools import cached_property
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

from rulebook_widgets.displaying import draw_matches_in_notebooks
from rulebook_widgets.site.export.collecting import Collector
from rulebook_widgets.site.export.live import arrays
from rulebook_widgets.site.pages.results import WIDGET


class BrowserShell:
    """What widgets and `IPython.display` ask of IPython's shell."""

    def __init__(self, collector: Collector) -> None:
        self.display_pub = self.kernel = collector
        self.events = SimpleNamespace(trigger=_nothing)

    def initialized(self) -> bool:
        return True

    def instance(self) -> "BrowserShell":
        return self

    @cached_property
    def display_formatter(self) -> Any:
        from IPython.core.formatters import DisplayFormatter
        from ipywidgets import DOMWidget

        self.display_formatter = formatter = DisplayFormatter()
        # A panel's transcript and picture are for readers with no kernel, and are slow to make.
        formatter.mimebundle_formatter.for_type(DOMWidget, _view_of)
        draw_matches_in_notebooks()
        return formatter

    def display(self, *values: Any, **options: Any) -> Any:
        """IPython's `display`, which a page of nothing but widgets needn't fetch."""
        from ipywidgets import DOMWidget

        if options or not all(isinstance(value, DOMWidget) for value in values):
            return import_module("IPython.display").display(*values, **options)
        for widget in values:
            self.display_pub.publish(_view_of(widget))
        return None

    def showtraceback(self, raised: Any = None, **_: object) -> None:
        error = (raised or sys.exc_info())[1]
        traceback.print_exception(error, file=sys.__stderr__)
        self.kernel.add({"output_type": "error", "error": error})


def _view_of(widget: Any) -> dict[str, Any]:
    return {WIDGET: {"model_id": widget.model_id}}


def _nothing(*_: object, **__: object) -> None:
    return None


def _module(name: str, **members: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(members)
    if "." in name:
        parent, _, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)


def import_widget_libraries(shell: BrowserShell) -> None:
    folder = f"{site.getsitepackages()[0]}/IPython"
    _module("IPython", get_ipython=shell.instance, __path__=[folder])
    _module("IPython.display", display=shell.display, clear_output=shell.display_pub.clear_output)
    _module("IPython.core", __path__=[f"{folder}/core"])
    _module("IPython.core.getipython", get_ipython=shell.instance)
    _module("IPython.core.interactiveshell", InteractiveShell=shell)
    sys.modules["numpy"] = arrays
    _module("PIL", Image=None)
    _module("psygnal", Signal=_nothing)
    for name in ("ipywidgets", "ipycanvas", "anywidget"):
        import_module(name)
    # A notebook that imports one of these then gets the real one, or is told that it is missing.
    for name in ("IPython.display", "numpy", "PIL", "psygnal"):
        del sys.modules[name]
    delattr(sys.modules["IPython"], "display")
