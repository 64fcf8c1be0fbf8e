"""Copying a battle from a real game: choose a card, click its cells, and ask."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulebook_engine import InputError, Match
from rulebook_engine.authoring import Message, Move, Table
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.pack import MOST_MONSTERS
from rulebook_engine.kingsguard.position import SIDES, Position
from rulebook_engine.kingsguard.rules import damage
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.art.window import cell_of
from rulebook_widgets.kingsguard.describe import phase_name
from rulebook_widgets.kingsguard.editor import lesson_chance
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Editor, Field, Inquiry, Step, Tool, WhatIf

_PHASES = ("deploy", "spawn", "wheel", "army", "monsters", "advance", "slide")
_BATTLE = ("army", "monsters")
_PLACE = "place "
# The answers about the deck, besides its one last card. An id has no capitals, so none is taken for these.
_UNTOLD, _EMPTY, _COUNTED = "Untold", "Empty", "Counted"
# A deck that was not told holds so many more of each kind that it runs out only when the player says so.
_SPARE = 30
# In place of the events that would claim the turn's number, or what a wheel said that nobody was asked about.
_UNCLAIMED = {"event-turn": say("event-next-turn"), "event-next-army": say("event-monsters-done")}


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
        deck = _deck_told(position)
        decks = [(say("field-deck-untold"), _UNTOLD), (say("field-deck-empty"), _EMPTY)]
        decks += [(say("field-deck-last", name=names.card(pack, kind)), kind) for kind in pack.monsters]
        decks += [(say("status-deck", count=len(position.deck)), _COUNTED)] * (deck == _COUNTED)
        return [
            Field("phase", say("field-phase"), phases, position.phase),
            Field("first", say("field-first"), sides, position.first),
            Field("deck", say("field-deck"), decks, deck),
        ]

    def change(self, rules: KingsGuardRules, written: Table, field: str, value: Any) -> None:
        if field == "deck":
            if value != _COUNTED:
                deck = [] if value in (_UNTOLD, _EMPTY) else [value]
                written.update(deck=deck, real_cards=value == _EMPTY, turn=1)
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
        if _deck_told(position) != _EMPTY:
            questions.append(WhatIf(say("ask-spawn"), _in_phase(written, "spawn"), []))
        return questions

    def prepare(self, rules: KingsGuardRules, written: Table, *, for_lesson: bool) -> None:
        if not for_lesson and _deck_told(rules.read_position(written, 0)) == _UNTOLD:
            plenty = [kind for kind, it in rules.pack.monsters.items() for _ in range(it.count + _SPARE)]
            written["deck"] = plenty[:MOST_MONSTERS]
        written["real_cards"] = not for_lesson

    def inquiry(self, match: Match[Position], move: Move | None, told: Table) -> Inquiry | None:
        return lesson_chance.inquiry(match, move, told)

    def put_card_away(self, rules: KingsGuardRules, written: Table) -> None:
        if written.get("real_cards") and _is_plenty(rules, written["deck"]):
            self.change(rules, written, "deck", _UNTOLD)

    def as_told(self, steps: list[Step[Position]]) -> list[Step[Position]]:
        return [replace(step, caption=_UNCLAIMED.get(step.caption.key, step.caption)) for step in steps]

    def reopen(self, rules: KingsGuardRules, written: Table) -> None:
        for place in list(written["cards"]):
            if cell_of(place)[1] == rules.pack.board.king_rank:
                _clear(written, place)
        written["phase"] = "army"


def is_deck_told(rules: KingsGuardRules, position: Position) -> bool:
    """Whether the referee knows what is left in the deck."""
    return not (position.real_cards and _is_plenty(rules, position.deck)) and _deck_told(position) != _UNTOLD


def _is_plenty(rules: KingsGuardRules, deck: Sequence[str]) -> bool:
    """Whether a deck is more than the box holds, as is the one that stands for a deck that was not told."""
    return len(deck) > sum(monster.count for monster in rules.pack.monsters.values())


def _deck_told(position: Position) -> str:
    """What is known of the deck. A copied battle has none, where a played one has run out of it."""
    if position.deck:
        return _COUNTED if position.deck[1:] else position.deck[0]
    return _EMPTY if position.real_cards or position.turn > 1 else _UNTOLD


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
