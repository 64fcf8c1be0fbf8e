"""The choices before a new game."""

import attrs

from rulebook_engine.authoring import Table, structure
from rulebook_engine.sinister import names
from rulebook_engine.sinister.position import SEATS, Position
from rulebook_engine.sinister.rules.setup import DIFFICULTIES, SetupTable, chosen_classes
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Field


def players_field(count: int) -> Field:
    counts = [(say("player-count", count=each), each) for each in range(2, len(SEATS) + 1)]
    return Field("players", say("field-players"), counts, count)


def setup_fields(rules: SinisterRules, chosen: Table, seed: int) -> list[Field]:
    setup = _setup(rules, chosen)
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
    return rules.start(_setup(rules, chosen), seed)


def _setup(rules: SinisterRules, chosen: Table) -> Table:
    """The setup that the chosen values amount to.

    `chosen` may hold a pack's `[setup]`, which has `sides` where the page has a field for each seat.
    """
    setup = structure(
        {key: value for key, value in chosen.items() if not key.startswith("side-")}, SetupTable
    )
    sides = {seat: chosen.get(f"side-{seat}", setup.sides.get(seat)) for seat in SEATS[: setup.players]}
    classes = chosen_classes(rules.pack, attrs.evolve(setup, players=len(SEATS)))
    for seat in classes.keys() & sides.keys():
        card = rules.pack.sides(classes[seat])
        classes[seat] = card[min(side, len(card)) - 1] if (side := sides.pop(seat)) else classes[seat]
    return attrs.asdict(setup) | {
        "sides": {seat: side for seat, side in sides.items() if side},
        "classes": {seat: classes[seat] for seat in SEATS[: setup.players] if seat in classes},
    }
