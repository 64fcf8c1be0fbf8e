"""Copying a real game into the referee."""

from collections.abc import Sequence
from typing import Any

from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES, HALLWAY
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.editor import menus, pointing, read_out
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Editor, Field, Tool, WhatIf

_SEED = 1


class SinisterEditor(Editor[Position, SinisterRules]):
    def beginnings(self, rules: SinisterRules) -> Sequence[tuple[Message, Table]]:
        fresh = rules.write_position(rules.start({}, _SEED))

        def laid(face: str) -> Table:
            tiles = {name: tile | {"face": face} for name, tile in fresh["tiles"].items()}
            tiles[CELL_NAMES[HALLWAY]]["face"] = "up"
            # No cards are dealt: a passive ability that the real game lacks would change the answer.
            players = {
                seat: player | {"class": "", "ritual": ""} for seat, player in fresh["players"].items()
            }
            pile = rules.pack.item_pile
            return fresh | {"tiles": tiles, "players": players, "items": {}, "item_pile": pile}

        return [
            (say("begin-fresh"), fresh),
            (say("begin-bare"), laid("down")),
            (say("begin-open"), laid("up")),
        ]

    def tools(self, rules: SinisterRules, position: Position) -> Sequence[Tool]:
        return pointing.tools(rules.pack, position)

    def use(self, rules: SinisterRules, written: Table, tool: str, place: str) -> None:
        pointing.use(rules.pack, written, tool, place)

    def fields(self, rules: SinisterRules, position: Position) -> Sequence[Field]:
        return menus.fields(rules.pack, position)

    def change(self, rules: SinisterRules, written: Table, field: str, value: Any) -> None:
        menus.change(rules.pack, written, field, value)

    def card_fields(self, rules: SinisterRules, chosen: Table) -> Sequence[Field]:
        return read_out.fields(chosen)

    def card_question(self, rules: SinisterRules, position: Position, card: Table) -> WhatIf | None:
        if rules.ending(position) or not position.story:
            return None
        return read_out.question(rules.write_position(position), position, card)

    def put_card_away(self, rules: SinisterRules, written: Table) -> None:
        read_out.put_away(rules.pack, written)

    def questions(self, rules: SinisterRules, position: Position) -> Sequence[WhatIf]:
        if rules.ending(position):
            return []
        written, player = rules.write_position(position), names.seat(position.player.seat)
        acting, drawing = (written | menus.in_phase(phase) for phase in ("actions", "story"))
        asked = []
        if position.story:
            card = names.story(rules.pack, next(iter(position.story)))
            asked.append(WhatIf(say("question-story", player=player, card=card), drawing, ["story"]))
        if position.player.ritual:
            asked.append(WhatIf(say("question-ritual", player=player), acting, ["ritual"]))
        if position.player.class_:
            asked.append(WhatIf(say("question-channel", player=player), acting, ["channel"]))
        following = ["end", "story"] if position.story else ["end"]
        return [*asked, WhatIf(say("question-end", player=player), acting, following)]
