"""The `[expect]` table, in which joined spaces count as one."""

from __future__ import annotations

from collections import defaultdict

from rulebook_engine.authoring import Message, Table, differences
from rulebook_engine.sinister.files.keys import clean_keys
from rulebook_engine.sinister.files.positions import write_position
from rulebook_engine.sinister.grid import read_spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.spaces import lowest
from rulebook_engine.sinister.rules.state import State

_ORDERED = ("story", "rituals", "item_pile", "discards", "drawn", "pending")


def read_expectation(pack: Pack, table: Table) -> Table:
    return clean_keys(pack, table) if table else {}


def mismatches(state: State, expectation: Table) -> list[Message]:
    def lowest_name(name: str) -> str:
        return str(lowest(state, read_spot(name)))

    def pawns(players: Table) -> Table:
        return {
            seat: player | {"at": lowest_name(player["at"])} if "at" in player else player
            for seat, player in players.items()
        }

    def heaps(items: Table) -> dict[str, list[list[str]]]:
        grouped = defaultdict(list)
        for name, heap in items.items():
            grouped[lowest_name(name)].append(sorted(heap))
        return grouped

    if not expectation:
        return []
    position = state.before
    # Writing out a long story deck for each move's own `expect` would take quadratic time.
    actual = write_position(position if "story" in expectation else position._replace(story=Position().story))
    actual["players"] = pawns(actual["players"])
    actual["items"] = {name: _together(parts) for name, parts in heaps(actual["items"]).items()}
    expected = expectation | {"players": pawns(expectation.get("players", {})), "items": {}}
    for name, parts in heaps(expectation.get("items", {})).items():
        # A joined space's items may be shared out among its names, or given whole under each.
        whole = all(part == actual["items"].get(name) for part in parts)
        expected["items"][name] = parts[0] if whole else _together(parts)
    return differences(expected, actual, ordered=_ORDERED)


def _together(heaps: list[list[str]]) -> list[str]:
    return sorted(item for heap in heaps for item in heap)
