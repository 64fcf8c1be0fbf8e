"""The choices before a new game."""

import attrs

from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import structure
from rulebook_engine.sinister import names
from rulebook_engine.sinister.position import SEATS, Position
from rulebook_engine.sinister.rules.setup import DIFFICULTIES, SetupTable
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.words import say
from rulebook_widgets.view import Field


def players_field(count: int) -> Field:
    counts = [(say("player-count", count=each), each) for each in range(2, len(SEATS) + 1)]
    return Field("players", say("field-players"), counts, count)


def setup_fields(rules: SinisterRules, chosen: Table, seed: int) -> list[Field]:
    setup = _setup(chosen)
    levels = [(say(f"difficulty-{name}", health=health), name) for name, health in DIFFICULTIES.items()]
    fields = [
        players_field(setup["players"]),
        Field("difficulty", say("field-difficulty"), levels, setup["difficulty"]),
    ]
    for player in rules.start(setup, seed).players:
        sides = rules.pack.sides(player.class_)
        options = [(names.class_(rules.pack, side), number) for number, side in enumerate(sides, 1)]
        label = say("field-side", player=names.seat(player.seat))
        fields.append(Field(f"side-{player.seat}", label, options, sides.index(player.class_) + 1))
    return fields


def deal(rules: SinisterRules, chosen: Table, seed: int) -> Position:
    return rules.start(_setup(chosen), seed)


def _setup(chosen: Table) -> Table:
    """`chosen` may hold a pack's `[setup]`, which has `sides` where the page has a field for each seat."""
    setup = structure(
        {key: value for key, value in chosen.items() if not key.startswith("side-")}, SetupTable
    )
    sides = {seat: chosen.get(f"side-{seat}", setup.sides.get(seat)) for seat in SEATS[: setup.players]}
    return attrs.asdict(setup) | {"sides": {seat: side for seat, side in sides.items() if side}}
