"""Copying a battle from a real game: choose a card, click its cells, and ask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.position import SIDES, Position
from rulebook_engine.kingsguard.rules import damage
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.art.window import cell_of
from rulebook_widgets.kingsguard.describe import phase_name
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Editor, Field, Tool, WhatIf

_PHASES = ("deploy", "spawn", "wheel", "army", "monsters", "advance", "slide")
_BATTLE = ("army", "monsters")
_PLACE = "place "


class BattleEditor(Editor[Position, KingsGuardRules]):
    def beginnings(self, rules: KingsGuardRules) -> Sequence[tuple[Message, Table]]:
        empty: Table = {"phase": "army", "cards": {}}
        found = [(say("begin-empty"), empty)]
        for name in rules.pack.deployments:
            cards = rules.write_position(rules.start({"deployment": name}, 0))["cards"]
            found.append(
                (say("begin-army", name=names.deployment(rules.pack, name)), empty | {"cards": cards})
            )
        return found

    def tools(self, rules: KingsGuardRules, position: Position) -> Sequence[Tool]:
        pack = rules.pack
        return [
            *(Tool(_PLACE + kind, say("gallery-monsters"), names.card(pack, kind)) for kind in pack.monsters),
            *(Tool(_PLACE + kind, say("gallery-units"), names.card(pack, kind)) for kind in pack.units),
            *(Tool(name, say("tools-change"), say(f"tool-{name}")) for name in ("remove", "hurt", "spend")),
        ]

    def use(self, rules: KingsGuardRules, written: Table, tool: str, place: str) -> None:
        position, cell = rules.read_position(written, 0), cell_of(place)
        if tool.startswith(_PLACE):
            _place(rules, written, tool.removeprefix(_PLACE), place)
        elif position.is_empty(cell):
            raise InputError(say("edit-no-card", cell=place))
        elif tool == "remove":
            _clear(written, place)
        elif tool == "hurt":
            # One more click than the card can take heals it, so no second tool is needed.
            life = damage.life(State(rules, position), cell)
            if life == 1:
                raise InputError(say("edit-life-one", card=position.card_name(rules.pack, cell)))
            written.setdefault("damage", {})[place] = (position.damage.get(cell, 0) + 1) % life
            if position.phase not in _BATTLE:
                written["phase"] = "army"
        elif cell in position.monsters:
            raise InputError(say("edit-not-a-unit"))
        else:
            written.update(spent=sorted(set(written.get("spent", ())) ^ {place}), phase="army")

    def fields(self, rules: KingsGuardRules, position: Position) -> Sequence[Field]:
        pack = rules.pack
        phases = [(phase_name(phase), phase) for phase in dict.fromkeys((*_PHASES, position.phase))]
        sides = [(say(f"field-first-{side}"), side) for side in SIDES]
        kinds = [(names.card(pack, kind), kind) for kind in pack.monsters]
        top = position.deck[0] if position.deck else ""
        return [
            Field("phase", say("field-phase"), phases, position.phase),
            Field("first", say("field-first"), sides, position.first),
            Field("next", say("field-next"), [(say("field-next-none"), ""), *kinds], top),
        ]

    def change(self, rules: KingsGuardRules, written: Table, field: str, value: Any) -> None:
        if field == "next":
            written["deck"] = [value, *written.get("deck", [])[1:]] if value else []
        elif field == "phase":
            written.update(_in_phase(written, value))
        else:
            written[field] = value

    def questions(self, rules: KingsGuardRules, position: Position) -> Sequence[WhatIf]:
        written = rules.write_position(position)
        if rules.ending(position):
            return []
        battle = _in_phase(written, "monsters")
        questions = [
            # As the first attack of the turn, so that the wounds stay on the board at the end.
            WhatIf(say("ask-enemy"), battle | {"first": "monsters"}, ["enemy"]),
            WhatIf(say("ask-advance"), _in_phase(written, "advance"), ["advance"]),
            WhatIf(say("ask-both"), battle | {"first": "army"}, ["enemy", "advance"]),
        ]
        if position.deck:
            one = _in_phase(written, "spawn") | {"deck": written["deck"][:1]}
            lines = range(1, rules.pack.board.lines + 1)
            questions += [WhatIf(say("ask-spawn", line=line), one, [f"spawn {line}"]) for line in lines]
        return questions


def _place(rules: KingsGuardRules, written: Table, kind: str, place: str) -> None:
    pack, cell = rules.pack, cell_of(place)
    if kind in pack.units and not pack.board.in_box(cell):
        raise InputError(say("edit-outside", ranks=pack.board.ranks))
    if cell[1] == pack.board.king_rank:
        raise InputError(say("edit-defeat-area"))
    # A second click with the same card takes it away again.
    again = written.get("cards", {}).get(place) == kind
    _clear(written, place)
    if not again:
        written.setdefault("cards", {})[place] = kind


def _clear(written: Table, place: str) -> None:
    for key in ("cards", "damage", "letters"):
        written.get(key, {}).pop(place, None)
    written["spent"] = [other for other in written.get("spent", ()) if other != place]


def _in_phase(written: Table, phase: str) -> Table:
    """The position in another phase, without any damage or attacks that can't exist in that phase."""
    return written | {
        "phase": phase,
        "spent": written.get("spent", []) if phase == "army" else [],
        "damage": written.get("damage", {}) if phase in _BATTLE else {},
    }
