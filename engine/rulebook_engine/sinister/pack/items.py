"""Item ids: the four that can be used, and soul shards of any name."""

from collections.abc import Iterable

from rulebook_engine.authoring import unknown

USABLE = ("boots", "herb", "talisman", "pendant")
SHARD = "shard:"
MOST_ITEMS = 1000


def is_shard(item: str) -> bool:
    return item not in USABLE


def count_shards(items: Iterable[str]) -> int:
    return sum(map(is_shard, items))


def read_item(text: str) -> str:
    kind, _, name = (part.strip() for part in text.partition(":"))
    if kind == "shard" and name:
        return SHARD + name
    if text not in USABLE:
        raise unknown(text, (*USABLE, SHARD + (name or "NAME")))
    return text
