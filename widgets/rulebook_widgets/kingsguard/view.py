"""King's Guard as the panels see it."""

from collections.abc import Sequence
from typing import cast

from markupsafe import Markup

from rulebook_engine.core.events import Mark
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Rules, Table
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.position import Position
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.kingsguard import clicks
from rulebook_widgets.kingsguard.art.window import cell_of
from rulebook_widgets.kingsguard.describe import deployment_name, describe
from rulebook_widgets.kingsguard.editor import BattleEditor
from rulebook_widgets.kingsguard.gallery import gallery
from rulebook_widgets.kingsguard.marks import draw_marks
from rulebook_widgets.kingsguard.own import own_rules
from rulebook_widgets.kingsguard.scene import draw_scene
from rulebook_widgets.kingsguard.status import status
from rulebook_widgets.kingsguard.words import say
from rulebook_widgets.view import Exhibit, Field, Intent, Offer, Selection, View


class KingsGuardView(View[Position]):
    game = GAME
    editor = BattleEditor()

    def scene(
        self,
        rules: Rules[Position],
        position: Position,
        language: str,
        frame: Sequence[str],
        marks: Sequence[Mark],
    ) -> Scene:
        return draw_scene(own_rules(rules), position, language, frame, marks)

    def draw_marks(self, scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
        return draw_marks(scene, marks)

    def status(self, rules: Rules[Position], position: Position, language: str) -> Markup:
        return status(own_rules(rules), position, language)

    def describe(self, rules: Rules[Position], position: Position) -> Sequence[Message]:
        return describe(own_rules(rules), position)

    def offer(self, rules: Rules[Position], position: Position, selection: Selection) -> Offer:
        return clicks.offer(own_rules(rules), position, cast(clicks.Chosen, selection))

    def click(self, rules: Rules[Position], position: Position, selection: Selection, place: str) -> Intent:
        return clicks.click(own_rules(rules), position, cast(clicks.Chosen, selection), cell_of(place))

    def setup_fields(self, rules: Rules[Position], chosen: Table, seed: int) -> Sequence[Field]:
        names = list(own_rules(rules).pack.deployments)
        if not names:
            return []
        current = chosen["deployment"] if chosen.get("deployment") in names else names[0]
        options = [(deployment_name(name), name) for name in names]
        return [Field("deployment", say("field-deployment"), options, current)]

    def gallery(self, rules: Rules[Position], language: str) -> Sequence[Exhibit]:
        return gallery(own_rules(rules))
