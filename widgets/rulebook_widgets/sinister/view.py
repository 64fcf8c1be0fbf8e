"""The `View` of Sinister Institute."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook_engine.authoring import Mark, Message, Move, Table
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister import clicks, dealing, describe, gallery, scene, status
from rulebook_widgets.sinister import marks as map_marks
from rulebook_widgets.sinister.art import window
from rulebook_widgets.sinister.box_editor import SinisterBoxEditor
from rulebook_widgets.sinister.editor import SinisterEditor, untold
from rulebook_widgets.sinister.offers import Offers
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.sinister.retelling import retell
from rulebook_widgets.sinister.summary import progress, summary
from rulebook_widgets.view import (
    INK,
    PAPER,
    Exhibit,
    Field,
    Intent,
    Node,
    Offer,
    Scene,
    Selection,
    Sprite,
    Step,
    Text,
    View,
)


class SinisterView(View[Position, SinisterRules]):
    editor = SinisterEditor()
    box_editor = SinisterBoxEditor()
    lasting_marks = ()

    def scene(
        self,
        rules: SinisterRules,
        position: Position,
        language: str,
        frame: Sequence[str],
        marks: Sequence[Mark],
    ) -> Scene:
        return scene.draw_scene(rules.pack, position, language, frame, marks)

    def draw_marks(self, scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
        return map_marks.draw_map_marks(scene, marks)

    def glance(self, rules: SinisterRules, position: Position, language: str) -> Node:
        return status.glance(position)

    def status(self, rules: SinisterRules, position: Position, language: str) -> Node:
        return status.status(rules.pack, position)

    def at_hand(self, rules: SinisterRules, position: Position, taught: Sequence[str]) -> Node:
        return status.at_hand(rules.pack, position, taught)

    def progress(self, rules: SinisterRules, position: Position) -> Message:
        return progress(position)

    def retell(self, steps: Sequence[Step[Position]]) -> Sequence[Step[Position]]:
        return retell(steps)

    def summary(
        self, rules: SinisterRules, before: Position, steps: Sequence[Step[Position]], *, in_full: bool
    ) -> Sequence[Message]:
        return summary(rules.pack, before, steps, in_full=in_full)

    def plays_out(self, move: Move) -> bool:
        return isinstance(move, Story)

    def describe(self, rules: SinisterRules, position: Position) -> Sequence[Message]:
        return describe.describe(rules.pack, position)

    def offer(self, rules: SinisterRules, position: Position, selection: Selection) -> Offer:
        return Offers(rules, position).offer(selection)

    def click(self, rules: SinisterRules, position: Position, selection: Selection, place: str) -> Intent:
        return clicks.click(rules, position, selection, place)

    def close_up(self, rules: SinisterRules, position: Position) -> Sequence[str]:
        # A card that waits may touch any tile, so it needs the whole map.
        return () if position.pending else window.around(position.player.at.cell)

    def setup_fields(self, rules: SinisterRules, chosen: Table, seed: int) -> Sequence[Field]:
        return dealing.setup_fields(rules, chosen, seed)

    def deal(self, rules: SinisterRules, chosen: Table, seed: int) -> Position:
        return dealing.deal(rules, chosen, seed)

    def gallery(self, rules: SinisterRules, language: str) -> Sequence[Exhibit]:
        return gallery.gallery(rules.pack, language)

    def box_contents(self, rules: SinisterRules, language: str) -> Sequence[Exhibit]:
        """The gallery without the ids, which are for those who write files."""
        return [
            replace(each, lines=[line for line in each.lines if line.key != "gallery-id"])
            for each in self.gallery(rules, language)
        ]

    def for_referee(self) -> View[Position, SinisterRules]:
        return _RefereesMap(self.game)


class _RefereesMap(SinisterView):
    """The view in the referee, which was told nothing of the piles, and may not know a tile's face."""

    def scene(
        self,
        rules: SinisterRules,
        position: Position,
        language: str,
        frame: Sequence[str],
        marks: Sequence[Mark],
    ) -> Scene:
        drawn = super().scene(rules, position, language, frame, marks)
        unknown = {CELL_NAMES[cell] for cell in untold.cells(position)}
        sign = (Text(-27, 26, "?", 38, INK, bold=True, halo=PAPER),)
        signs = (Sprite(sign, *spot.centre) for name, spot in drawn.places.items() if name in unknown)
        return replace(drawn, pieces=(*signs, *drawn.pieces))

    def status(self, rules: SinisterRules, position: Position, language: str) -> Node:
        return super().status(
            rules, position._replace(drawn=(), rituals=(), item_pile=(), discards=()), language
        )

    def describe(self, rules: SinisterRules, position: Position) -> Sequence[Message]:
        sentences = [
            say("told-story-left", story=len(position.story)) if each.key == "told-decks" else each
            for each in super().describe(rules, position._replace(drawn=()))
        ]
        unknown = [CELL_NAMES[cell] for cell in untold.cells(position)]
        return [*sentences, say("told-untold", tiles=unknown)] if unknown else sentences


VIEW = SinisterView(GAME)
