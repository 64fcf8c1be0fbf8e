"""Pickling the things that are compared by identity, so that each comes back as itself.

The values that hold them, such as messages and outcomes, are then equal after a trip to another process.
"""

import os
import sys
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

# What `__reduce__` gives: a function, and the arguments with which it makes the thing again.
Recipe: TypeAlias = tuple[Callable[..., Any], tuple[Any, ...]]

_by_token: WeakValueDictionary[bytes, Any] = WeakValueDictionary()


def by_name(constant: Any) -> Recipe:
    """The recipe for a dataclass that a module declares: its name, as for a function. Else its fields."""
    name = _declared_name(constant)
    return (resolve_name, (name,)) if name else by_token(constant)


def by_token(thing: Any) -> Recipe:
    """The recipe for a frozen dataclass: its fields, and a token by which a process that has it finds it."""
    token = vars(thing).setdefault("_token", os.urandom(16))
    _by_token[token] = thing
    return _found_or_made, (
        token,
        type(thing),
        {each.name: getattr(thing, each.name) for each in fields(thing)},
    )


def _found_or_made(token: bytes, kind: type, parts: dict[str, Any]) -> Any:
    if (thing := _by_token.get(token)) is None:
        thing = _by_token[token] = kind(**parts)
        vars(thing)["_token"] = token
    return thing


@cache
def _declared_name(constant: object) -> str | None:
    """`MODULE:NAME`, or `MODULE:NAME.FIELD` for what is written within another declaration."""
    # A module takes its place in this list once it has run, and so comes before those that import from it.
    for module_name, module in list(sys.modules.items()):
        # A script's or a notebook's names change, and another process may not have them.
        if module_name in ("__main__", "__mp_main__", "builtins"):
            continue
        for name, value in list(getattr(module, "__dict__", {}).items()):
            if value is constant:
                return f"{module_name}:{name}"
            for each in fields(value) if is_dataclass(type(value)) else ():
                if getattr(value, each.name, None) is constant:
                    return f"{module_name}:{name}.{each.name}"
    return None
