"""Copying a real game into the referee."""

from collections.abc import Sequence
from typing import Any

from rulebook_engine import Match
from rulebook_engine.authoring import Components, Message, Move, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES, HALLWAY
from rulebook_engine.sinister.position import MINION_SUPPLY, SEATS, Position
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.editor import menus, pointing, read_out, untold
from rulebook_widgets.sinister.editor.inquiries import Inquiries
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Editor, Field, Inquiry, Tool, WhatIf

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
            undealt = {"items": {}, "item_pile": pile, "rituals": rules.pack.ritual_deck, "active": SEATS[0]}
            return fresh | undealt | {"tiles": tiles, "players": players}

        return [
            (say("begin-bare"), laid("down")),
            (say("begin-fresh"), fresh),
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

    def placeholders(self, written: Table) -> Components:
        is_needed = any(untold.is_untold(tile["tile"]) for tile in written["tiles"].values())
        return untold.TILES if is_needed else {}

    def inquiry(self, match: Match[Position], move: Move | None, told: Table) -> Inquiry | None:
        return Inquiries(match, told).before(move)

    def reopen(self, rules: SinisterRules, written: Table) -> None:
        written |= menus.in_phase("actions")
        written["sorcerer_health"] = written["sorcerer_health"] or 1
        del written["minions"][MINION_SUPPLY - 1 :]

    def questions(self, rules: SinisterRules, position: Position) -> Sequence[WhatIf]:
        if rules.ending(position):
            return []
        written, player = rules.write_position(position), names.seat(position.player.seat)
        acting, asked = written | menus.in_phase("actions"), []
        if position.player.ritual:
            asked.append(WhatIf(say("question-ritual", player=player), acting, ["ritual"]))
        if position.player.class_:
            asked.append(WhatIf(say("question-channel", player=player), acting, ["channel"]))
        following = ["end", "story"] if position.story else ["end"]
        return [*asked, WhatIf(say("question-end", player=player), acting, following)]
