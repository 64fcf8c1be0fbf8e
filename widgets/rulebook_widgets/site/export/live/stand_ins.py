"""Small substitutes for IPython, NumPy, Pillow and psygnal, of whose megabytes widgets need little."""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType


class _Bytes(bytes):
    """A substitute for the NumPy array in which ipycanvas sends its commands."""

    dtype = "uint8"
    flags = {"C_CONTIGUOUS": True}  # noqa: RUF012

    @property
    def shape(self) -> tuple[int]:
        return (len(self),)


def _nothing(*_: object, **__: object) -> None:
    return None


def _module(name: str, **members: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(members)
    if "." in name:
        parent, _, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)


def import_widget_libraries(display: Callable[..., None]) -> None:
    _module("IPython", get_ipython=_nothing)
    _module("IPython.display", display=display, clear_output=_nothing)
    _module("IPython.core")
    _module("IPython.core.getipython", get_ipython=_nothing)
    _module("IPython.core.interactiveshell", InteractiveShell=None)
    kinds = {name: name for name in ("uint8", "int64", "float16")}
    _module("numpy", ndarray=_Bytes, frombuffer=lambda content, dtype: _Bytes(content), **kinds)
    _module("PIL", Image=None)
    _module("psygnal", Signal=_nothing)
    for name in ("ipywidgets", "ipycanvas", "anywidget"):
        import_module(name)
    # A notebook that imports one of these is then told that it is missing.
    for name in ("numpy", "PIL", "psygnal"):
        del sys.modules[name]
