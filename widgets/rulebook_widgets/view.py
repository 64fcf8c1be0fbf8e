"""What a game gives the pages: position to picture, and click to move.

`__all__` has every name that a game's display code needs, beyond those of `rulebook_engine.authoring`.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from textwrap import wrap
from typing import Generic, TypeAlias

from rulebook_engine.core.events import Mark, MarkKind, P
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game, Source
from rulebook_engine.core.messages import Message
from rulebook_engine.core.parts import load_part
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.provenance import Standing
from rulebook_engine.core.rules import Move, R, Table
from rulebook_widgets.board.marks import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    arrow,
    badge_shapes,
    draw_marks,
    outline_shapes,
)
from rulebook_widgets.board.scene import Hotspot, Scene, Sprite
from rulebook_widgets.board.shapes import (
    Bounds,
    Circle,
    Duo,
    Group,
    Path,
    Point,
    Shape,
    Text,
    ellipse,
    line,
    number,
    polygon,
    rectangle,
    segments,
)
from rulebook_widgets.box_editor import (
    BoxEditor,
    Sheet,
    form_button,
    form_row,
    number_chips,
    tappable,
    text_field,
)
from rulebook_widgets.editor import Editor, Inquiry, Tool, WhatIf
from rulebook_widgets.real_cards import RealCard, RealCards
from rulebook_widgets.screens.controls import Field, Menu, PictureButton, TextField
from rulebook_widgets.screens.pieces import source_mark
from rulebook_widgets.screens.screen import Part, Section
from rulebook_widgets.screens.tree import NOTHING, Content, Folded, Link, Node, Picture, folded, group, tag

__all__ = [  # noqa: RUF022 (in the order in which a game needs them)
    # The view, and what can be done on its board
    "View", "Offer", "Choice", "Intent", "Selection", "Field", "Step", "Exhibit",
    # The picture
    "Scene", "Sprite", "Hotspot", "Bounds", "Point", "Shape", "Path", "Circle", "Text", "Group",
    "rectangle", "ellipse", "polygon", "line", "number", "segments",
    "Duo", "INK", "PAPER", "GOLD", "RED", "GREEN", "BLUE",
    "draw_marks", "arrow", "badge_shapes", "outline_shapes",
    # What lies beside the board
    "Content", "Node", "tag", "group", "folded", "Folded", "Link", "Picture", "source_mark",
    # The referee's tools
    "Editor", "Tool", "WhatIf", "Inquiry",
    # The forms of the owner's page
    "BoxEditor", "Sheet", "Part", "Section", "Menu", "PictureButton", "TextField",
    "form_button", "form_row", "number_chips", "tappable", "text_field",
    # Playing with real cards
    "RealCards", "RealCard",
]  # fmt: skip

# The sheet on which a game with no picture has its position written, in scene units.
_SHEET_WIDTH, _LINE_HEIGHT, _TEXT_SIZE, _MARGIN = 320, 24, 15, 16
_LETTERS_A_LINE = 36

# A move half made, in the view's own terms; empty when nothing is chosen.
Selection: TypeAlias = tuple[Hashable, ...]


@dataclass(frozen=True)
class Intent:
    """What a click or a button means: moves to try in order, or else a new selection.

    Give the move that the learner meant even if it is forbidden: the tutor answers with the rule.
    """

    moves: tuple[Move, ...] = ()
    selection: Selection = ()
    remark: Message | None = None
    # Where a selection leads, so that an exercise can hide a menu that it has no use for.
    leads_to: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Choice:
    """A button that a view offers, as its label and what it means.

    One whose move is forbidden looks quiet, and tells why when pressed.
    """

    label: Message
    intent: Intent
    primary: bool = False


@dataclass(frozen=True)
class Offer:
    """What can be done now. `frame` enlarges some places while the selection lasts."""

    prompt: Message | None
    choices: Sequence[Choice] = ()
    marks: Sequence[Mark] = ()
    frame: Sequence[str] = ()


@dataclass(frozen=True)
class Exhibit:
    """One tile or card in the gallery, with its text. `id` is the component's, in its `section`."""

    section: str
    heading: Message
    name: Message
    scene: Scene
    source: Source | Standing
    lines: Sequence[Message] = ()
    id: str = ""


class View(Generic[P, R]):
    """A game's display code.

    By default it describes the position and has a button for each move; a game overrides what it does better.
    """

    # Without one, a position can't be set up by hand.
    editor: Editor[P, R] | None = None
    # Without one, an owner's components can only be loaded from a file.
    box_editor: BoxEditor | None = None
    # Without them, the play page only deals its own games.
    real_cards: RealCards[P, R] | None = None
    # The kinds of mark that stay on the play page's board until the next move, besides `travel` and `gone`.
    lasting_marks: Sequence[MarkKind] = ("focus", "good", "bad", "note")

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    def describe(self, rules: R, position: P) -> Sequence[Message]:
        """The position in sentences, enough to play by. By default each of its keys, hidden or not."""
        return [plain(f"{key}: {_listed(value)}") for key, value in rules.write_position(position).items()]

    def scene(
        self, rules: R, position: P, language: str, frame: Sequence[str], marks: Sequence[Mark]
    ) -> Scene:
        """The board, cropped to hold the places of `frame`, or whole if there are none.

        It must not show what players can't see. `marks` are drawn over it afterwards.
        """
        sentences = (sentence.text(language) for sentence in self.describe(rules, position))
        return _sheet([line for sentence in sentences for line in wrap(sentence, _LETTERS_A_LINE)])

    def glance(self, rules: R, position: P, language: str) -> Content:
        """The few numbers that stay in view with the board, in one line."""
        return NOTHING

    def status(self, rules: R, position: P, language: str) -> Content:
        """What lies beside the board: decks, cards in hand. It is a tree of content, or finished `Markup`."""
        return NOTHING

    def at_hand(self, rules: R, position: P, taught: Sequence[str]) -> Content:
        """What a tutorial's step needs of `status`, in a line or two. `taught` has the step's rule ids."""
        return NOTHING

    def progress(self, rules: R, position: P) -> Message | None:
        """How far a game has come, as a short label for the list of saved games."""
        return None

    def retell(self, steps: Sequence[Step[P]]) -> Sequence[Step[P]]:
        """An example's steps as a learner goes through them. A game may join some, and skip others."""
        return steps

    def summary(self, rules: R, before: P, steps: Sequence[Step[P]], *, in_full: bool) -> Sequence[Message]:
        """What mattered in a run of steps.

        `in_full` is for the referee, who also says what didn't happen, and names no further places.
        """
        return ()

    def plays_out(self, move: Move) -> bool:
        """Whether the game itself acts in this move, so that it is shown a step at a time."""
        return False

    def offer(self, rules: R, position: P, selection: Selection) -> Offer:
        return Offer(None, [Choice(rules.name_move(move), Intent((move,))) for move in rules.legal(position)])

    def click(self, rules: R, position: P, selection: Selection, place: str) -> Intent:
        """What a click on a hotspot means. A drag is two clicks, or one if it begins on what is selected."""
        return Intent()

    def setup_fields(self, rules: R, chosen: Table, seed: int) -> Sequence[Field]:
        """The choices before a new game, given the values chosen so far by field id."""
        return ()

    def gallery(self, rules: R, language: str) -> Sequence[Exhibit]:
        """Every component of the pack."""
        return ()

    def box_contents(self, rules: R, language: str) -> Sequence[Exhibit]:
        """The gallery, with whatever else can be edited but is no tile or card."""
        return self.gallery(rules, language)

    def figure_exhibits(self, rules: R, figure: str) -> Sequence[Exhibit]:
        """Pictures for that figure of the manual which depend on the pack, but are no component's own."""
        return ()

    def deal(self, rules: R, chosen: Table, seed: int) -> P:
        """A new game from the values of `setup_fields`."""
        position: P = rules.start(chosen, seed)
        return position

    def close_up(self, rules: R, position: P) -> Sequence[str]:
        """A frame around where the action is, if the whole board is too fine for a finger."""
        return ()

    def for_referee(self) -> View[P, R]:
        """The view for a position that was copied from a real game. It shows only what was told."""
        return self

    def draw_marks(self, scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
        return draw_marks(scene, marks)

    def picture(
        self,
        rules: R,
        position: P,
        language: str,
        frame: Sequence[str] = (),
        marks: Sequence[Mark] = (),
    ) -> Scene:
        scene = self.scene(rules, position, language, frame, marks)
        return replace(scene, marks=self.draw_marks(scene, marks))


@cache
def find_view(game: Game[P]) -> View[P]:
    return load_part("view", game.view, View) if game.view else View(game)


def _listed(value: object) -> str:
    return ", ".join(map(str, value)) or "-" if isinstance(value, list) else str(value)


def _sheet(lines: Sequence[str]) -> Scene:
    height, room = len(lines) * _LINE_HEIGHT + 2 * _MARGIN, _SHEET_WIDTH - 2 * _MARGIN
    paper = Sprite((Path(rectangle(0, 0, _SHEET_WIDTH, height, 8), PAPER),))
    written = (
        Sprite(
            (Text(0, 0, line, _TEXT_SIZE, INK, "start", room=room),),
            _MARGIN,
            _MARGIN + (row + 0.5) * _LINE_HEIGHT,
        )
        for row, line in enumerate(lines)
    )
    return Scene(_SHEET_WIDTH, height, (paper,), tuple(written))
