"""The `[components]` table, checked and turned into a `Pack`."""

from typing import TypeVar

import attrs

from rulebook_engine.authoring import (
    LONGEST_WORD,
    Components,
    InputError,
    Table,
    inside,
    one_of,
    quote,
    structure,
)
from rulebook_engine.kingsguard.pack import (
    Battlefield,
    Component,
    Deployment,
    Form,
    MonsterKind,
    Pack,
    UnitKind,
    check_form,
)
from rulebook_engine.kingsguard.phrasebook import say

C = TypeVar("C", bound=Component)

_KINDS: dict[str, type[Component]] = {
    "board": Battlefield,
    "units": UnitKind,
    "monsters": MonsterKind,
    "forms": Form,
    "deployments": Deployment,
}


def read_components(components: Components, standard: Components) -> Pack:
    """Validate the components. A card that gives no count has that of its namesake in `standard`."""
    pack = Pack(
        _only_board(_section(components, standard, "board", Battlefield)),
        _section(components, standard, "units", UnitKind),
        _section(components, standard, "monsters", MonsterKind),
        _section(components, standard, "forms", Form),
        _section(components, standard, "deployments", Deployment),
        next(iter(components["board"])),
    )
    for name, monster in pack.monsters.items():
        if name in pack.units:
            raise InputError(say("problem-both-sides", name=quote(name)), "monsters", name)
        if (0, 0) in monster.offsets:
            raise InputError(say("problem-own-cell"), "monsters", name, "arrows")
    for name, form in pack.forms.items():
        with inside("forms", name):
            one_of(form.unit, pack.units, "unit")
            check_form(form)
    for name, deployment in pack.deployments.items():
        # Ours must bear with a pack that lacks some of the units they name.
        if deployment.source != "stand-in" or name not in standard["deployments"]:
            with inside("deployments", name, "ranks"):
                _check_deployment(deployment, pack)
    return pack


def clean_component(section: str, name: str, table: Table, standard: Components) -> Table:
    component = _read(section, name, table, standard, _KINDS[section])
    clean = {key: value for key, value in attrs.asdict(component).items() if value is not None}
    for key in clean.keys() & {"arrows", "shape", "targets"}:
        clean[key] = sorted(map(list, clean[key]))
    if isinstance(component, Deployment):
        clean["ranks"] = list(map(list, component.ranks))
    return clean


def _section(components: Components, standard: Components, section: str, kind: type[C]) -> dict[str, C]:
    read = {}
    for name, table in components[section].items():
        with inside(section, name):
            read[name] = _read(section, name, table, standard, kind)
    return read


def _read(section: str, name: str, table: Table, standard: Components, kind: type[C]) -> C:
    if not structure(name, str):
        raise InputError(say("problem-no-name"))
    namesake = standard[section].get(name, {})
    component = structure(({"count": namesake["count"]} if "count" in namesake else {}) | table, kind)
    if len(component.name) > LONGEST_WORD:
        raise InputError(say("problem-long-name", most=LONGEST_WORD), "name")
    for key in component.sources:
        one_of(key.partition(".")[0], attrs.fields_dict(kind).keys() - {"source", "sources"}, "sources")
    return component


def _only_board(boards: dict[str, Battlefield]) -> Battlefield:
    if len(boards) != 1:
        raise InputError(say("problem-one-board"), "board")
    ((name, board),) = boards.items()
    for key, value in (("king", board.king), ("spawn", board.spawn)):
        if value > board.lines:
            raise InputError(say("problem-past-lines", given=value, lines=board.lines), "board", name, key)
    return board


def _check_deployment(deployment: Deployment, pack: Pack) -> None:
    for (line, rank), kind in deployment.kinds.items():
        one_of(kind, pack.units, rank, line)
        if not pack.board.in_box((line, rank)):
            raise InputError(
                say("problem-unit-outside", lines=pack.board.lines, ranks=pack.board.ranks), rank, line
            )
