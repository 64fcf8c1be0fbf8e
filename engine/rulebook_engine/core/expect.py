"""Comparing a written position with what a file expects of it."""

import json
from collections import Counter
from collections.abc import Collection
from itertools import zip_longest
from typing import Any

from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say

_LONGEST_SHOWN = 400


def differences(
    expected: dict[str, Any],
    actual: dict[str, Any],
    *,
    whole: Collection[str] = (),
    ordered: Collection[str] = (),
    at: str = "",
) -> list[Message]:
    """A sentence for each given key that differs.

    Tables are compared key by key unless named in `whole`, lists in any order unless named in `ordered`.
    A list that the position lacks counts as empty.
    """
    found: list[Message] = []
    for key, wanted in expected.items():
        got = actual.get(key, [] if isinstance(wanted, list) else None)
        if isinstance(wanted, dict) and isinstance(got, dict) and key not in whole:
            found += differences(wanted, got, whole=whole, ordered=ordered, at=f"{at}{key}.")
        elif not _same(wanted, got, in_order=key in ordered):
            should_be, it_is = _excerpts(_spell(wanted), _spell(got))
            found.append(say("expected-other", key=at + key, expected=should_be, actual=it_is))
    return found


def _excerpts(one: str, other: str) -> list[str]:
    """Two texts to show side by side, cut to the part where they begin to differ if they are long."""
    texts, start = (one, other), 0
    if max(map(len, texts)) > _LONGEST_SHOWN:
        first = next((index for index, (a, b) in enumerate(zip_longest(*texts)) if a != b), 0)
        start = max(0, first - _LONGEST_SHOWN // 4)
    end = start + _LONGEST_SHOWN
    return ["…" * (start > 0) + text[start:end] + "…" * (end < len(text)) for text in texts]


def _same(wanted: Any, got: Any, *, in_order: bool) -> bool:
    if isinstance(wanted, list) and isinstance(got, list) and not in_order:
        return Counter(map(_spell, wanted)) == Counter(map(_spell, got))
    return bool(wanted == got)


def _spell(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
