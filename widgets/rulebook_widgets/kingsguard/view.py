"""The `View` of King's Guard."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from rulebook_engine.authoring import Mark, Message, Move, Table
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.state import State, rules_at
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard import clicks, dealing, drawing, gallery, offers
from rulebook_widgets.kingsguard.art.window import cell_of
from rulebook_widgets.kingsguard.box_editor import KingsGuardBoxEditor
from rulebook_widgets.kingsguard.describe import describe, phase_name
from rulebook_widgets.kingsguard.editor import BattleEditor, is_deck_told
from rulebook_widgets.kingsguard.marks import draw_marks
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.kingsguard.real_cards import KingsGuardRealCards
from rulebook_widgets.kingsguard.retelling import retell
from rulebook_widgets.kingsguard.scene import draw_scene
from rulebook_widgets.kingsguard.status import at_hand, glance, status, uncounted_glance, uncounted_status
from rulebook_widgets.kingsguard.summary import progress, summary
from rulebook_widgets.view import Exhibit, Field, Intent, Node, Offer, Scene, Selection, Sprite, Step, View


class KingsGuardView(View[Position, KingsGuardRules]):
    editor = BattleEditor()
    box_editor = KingsGuardBoxEditor()
    real_cards = KingsGuardRealCards()
    lasting_marks = ()

    def scene(
        self,
        rules: KingsGuardRules,
        position: Position,
        language: str,
        frame: Sequence[str],
        marks: Sequence[Mark],
    ) -> Scene:
        return draw_scene(rules_at(rules, position), position, language, frame, marks)

    def draw_marks(self, scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
        return draw_marks(scene, marks)

    def glance(self, rules: KingsGuardRules, position: Position, language: str) -> Node:
        return glance(rules, position)

    def status(self, rules: KingsGuardRules, position: Position, language: str) -> Node:
        return status(rules_at(rules, position), position)

    def at_hand(self, rules: KingsGuardRules, position: Position, taught: Sequence[str]) -> Node:
        return at_hand(position, taught)

    def progress(self, rules: KingsGuardRules, position: Position) -> Message:
        return progress(position)

    def retell(self, steps: Sequence[Step[Position]]) -> Sequence[Step[Position]]:
        return retell(steps)

    def summary(
        self, rules: KingsGuardRules, before: Position, steps: Sequence[Step[Position]], *, in_full: bool
    ) -> Sequence[Message]:
        return summary(rules_at(rules, steps[-1].position), before, steps, in_full=in_full)

    def plays_out(self, move: Move) -> bool:
        return isinstance(move, Enemy)

    def describe(self, rules: KingsGuardRules, position: Position) -> Sequence[Message]:
        return describe(rules_at(rules, position), position)

    def offer(self, rules: KingsGuardRules, position: Position, selection: Selection) -> Offer:
        if drawing.is_asking(position, selection):
            return drawing.offer(State(rules, position), selection)
        return offers.offer(rules_at(rules, position), position, cast(clicks.Chosen, selection))

    def click(self, rules: KingsGuardRules, position: Position, selection: Selection, place: str) -> Intent:
        if drawing.is_drawing(selection):
            return drawing.on_line(State(rules, position), selection, cell_of(place)[0])
        return clicks.click(State(rules, position), cast(clicks.Chosen, selection), cell_of(place))

    def setup_fields(self, rules: KingsGuardRules, chosen: Table, seed: int) -> Sequence[Field]:
        return dealing.setup_fields(rules, chosen)

    def box_contents(self, rules: KingsGuardRules, language: str) -> Sequence[Exhibit]:
        return [*gallery.gallery(rules), *gallery.layouts(rules)]

    def figure_exhibits(self, rules: KingsGuardRules, figure: str) -> Sequence[Exhibit]:
        return [*gallery.reaches(rules, figure), *gallery.props(rules, figure)]

    def gallery(self, rules: KingsGuardRules, language: str) -> Sequence[Exhibit]:
        return gallery.gallery(rules)

    def for_referee(self) -> View[Position, KingsGuardRules]:
        return _RefereesBattle(self.game)


class _RefereesBattle(KingsGuardView):
    """The view in the referee, which doesn't know the turn, and may not know the deck."""

    def glance(self, rules: KingsGuardRules, position: Position, language: str) -> Node:
        return uncounted_glance(position)

    def status(self, rules: KingsGuardRules, position: Position, language: str) -> Node:
        return (
            super().status(rules, position, language) if is_deck_told(rules, position) else uncounted_status()
        )

    def describe(self, rules: KingsGuardRules, position: Position) -> Sequence[Message]:
        instead = {"words-turn": say("words-phase", phase=phase_name(position.phase))}
        if not is_deck_told(rules, position):
            instead["words-deck"] = say("status-deck-untold")
        return [instead.get(each.key, each) for each in super().describe(rules, position)]

    def offer(self, rules: KingsGuardRules, position: Position, selection: Selection) -> Offer:
        offer = super().offer(rules, position, selection)
        if is_deck_told(rules, position):
            return offer
        choices = [
            replace(it, label=cast(Message, it.label.subjects["name"]))
            if it.label.key == "real-monster"
            else it
            for it in offer.choices
        ]
        return replace(offer, choices=choices)


VIEW = KingsGuardView(GAME)
