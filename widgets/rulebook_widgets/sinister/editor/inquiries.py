"""What the referee asks before a move draws or reveals anything: the card, the tile, the items."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook_engine import Match
from rulebook_engine.authoring import Components, Message, Move, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.files.changes import Change
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Line, mark
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.aiming import AimedMove
from rulebook_engine.sinister.rules.channelling import Channel
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.rituals import Keep, Ritual
from rulebook_engine.sinister.rules.story import Story
from rulebook_widgets.sinister.editor import menus, pointing, read_out, untold
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Field, Inquiry, WhatIf


class Inquiries:
    """The question that a move raises in a match, given the values `told` so far by field id."""

    def __init__(self, match: Match[Position], told: Table) -> None:
        self.rules, self.position, self.told = match.rules, match.position, told
        self.pack: Pack = match.rules.pack
        self.start = match.rules.write_position(match.start)
        self.player = names.seat(self.position.player.seat)

    def before(self, move: Move | None) -> Inquiry | None:
        if self.position.drawn:
            return self._kept_ritual()
        if move is None:
            return None
        if needed := [cell for cell in self._faces_needed(move) if cell in untold.cells(self.position)]:
            return Inquiry(say("inquire-lay"), marks=[mark("focus", needed[0])])
        if self.rules.objections(self.position, move):
            return None
        match move:
            case Story():
                return self._story_card(move)
            case Explore():
                return self._tile(move, move.cell)
            case Change():
                return self._by_hand(move)
        return None

    def _faces_needed(self, move: Move) -> list[Cell]:
        """The tiles whose walls, places or dotted lines decide the move."""
        here = self.position.player.at.cell
        match move:
            case MoveTo():
                return [here, move.spot.cell]
            case Explore() | Channel() | Ritual():
                return [here]
            case AimedMove(aim=Line() as line):
                return [line.cell]
        return []

    def _story_card(self, move: Move) -> Inquiry:
        cards = [(names.story(self.pack, it), it) for it in self.pack.story if not read_out.is_read_out(it)]
        which = self._field("card", say("inquire-card"), [(say("inquire-read-out"), ""), *cards], "")
        prompt = say("inquire-story", player=self.player)
        if which.value:
            self._stack("story", self.position.story, [which.value])
            return self._inquiry(prompt, [which], move)
        walk, *event = read_out.fields(self.told)
        fields = [which, self._field(walk.id, walk.label, walk.options), *event]
        # Named by its place in the deck, so that it never rewrites a card that was drawn earlier.
        card = read_out.card_id(len(self.start["story"]) - len(self.position.story))
        self._stack("story", self.position.story, [card])
        table = read_out.card({field.id: field.value for field in fields})
        return self._inquiry(prompt, fields, move, {"story": {card: table}})

    def _tile(self, move: Move, cell: Cell) -> Inquiry:
        pack, name = self.pack, CELL_NAMES[cell]
        kind = pack.tiles[self.position.tiles[cell].id].kind
        shown = {tile.id for tile in self.position.tiles if tile.face_up}
        ring = [it for it in pack.ring_tiles(kind) if not untold.is_untold(it)]
        faces = [it for it in ring if it not in shown] or ring
        options = [(pointing.face_label(pack, pack.tiles[it]), it) for it in faces]
        fields, preview = [self._field("face", say("inquire-face"), options)], None
        if face := fields[0].value:
            turns = [(f"{quarters * 90}°", quarters) for quarters in range(4)]
            fields.append(self._field("turn", say("inquire-turn"), turns, 0))
            laid = {"tile": face, "turn": fields[1].value}
            pointing.take_from_the_map(pack, self.start, name, face)
            self.start["tiles"][name] = laid | {"face": "down"}
            preview = self.rules.write_position(self.position)
            preview["tiles"][name] = laid | {"face": "up"}
            spaces = pack.tiles[face].spaces if isinstance(move, Explore) else ()
            icons = [number for number, space in enumerate(spaces, 1) for _ in range(space.icons)]
            items = [
                self._field(f"item {index}", say("inquire-item-in", space=f"{name}.{number}"), self._items())
                for index, number in enumerate(icons)
            ]
            self._stack("item_pile", self.position.item_pile, [item.value for item in items])
            fields += items
        inquiry = self._inquiry(say("inquire-tile"), fields, move)
        return replace(inquiry, shown=preview, marks=[mark("focus", cell)])

    def _kept_ritual(self) -> Inquiry:
        """The cards that go under the deck decide nothing, so only the one that is kept is asked for."""
        field = self._field("ritual", say("field-ritual", player=self.player), self._rituals())
        if self.start["drawn"] == list(self.position.drawn):
            self.start["drawn"][0] = field.value
        else:
            self._stack("rituals", [*self.position.drawn, *self.position.rituals], [field.value])
        return self._inquiry(say("inquire-keep", player=self.player), [field], Keep(field.value))

    def _by_hand(self, change: Change) -> Inquiry | None:
        for step in change.steps:
            match step:
                case ("set", ("tiles", name, "face"), "up"):
                    if not self.position.tiles[cell := CELL_NAMES.index(name)].face_up:
                        return self._tile(change, cell)
                case ("remove", ("item_pile" | "rituals" as pile,), top):
                    options = self._items() if pile == "item_pile" else self._rituals()
                    field = self._field("drawn", say("inquire-drawn"), options)
                    self._stack(pile, getattr(self.position, pile), [field.value])
                    # The last step of a swap of rituals puts the old card back, which may be a copy.
                    drawn = [it._replace(value=field.value) if it.value == top else it for it in change.steps]
                    told = Change((*drawn[:2], *change.steps[2:]))
                    return self._inquiry(say("inquire-draw", player=self.player), [field], told)
        return None

    def _items(self) -> menus.Options:
        return [(names.item_label(self.pack, item), item) for item in menus.item_ids(self.pack)]

    def _rituals(self) -> menus.Options:
        return [(names.ritual(self.pack, card), card) for card in self.pack.rituals]

    def _field(
        self,
        name: str,
        label: Message | str,
        options: Sequence[tuple[Message | str, object]],
        usual: object = None,
    ) -> Field:
        """A menu with what was told in it. Without a `usual` value it starts unanswered."""
        told = self.told.get(name)
        value = told if any(told == each for _, each in options) else usual
        return Field(name, label, [*[(say("form-choose"), None)] * (value is None), *options], value)

    def _stack(self, pile: str, left: Sequence[str], cards: Sequence[str]) -> None:
        """Change a pile of the start, so that these cards come next now that `left` is left of it."""
        whole: list[str] = self.start[pile]
        gone = next(n for n in range(len(whole) + 1) if list(left[: len(whole) - n]) == whole[n:])
        rest = whole[gone:]
        for card in cards:
            if rest:
                rest.remove(card if card in rest else rest[0])
        self.start[pile] = [*whole[:gone], *cards, *rest]

    def _inquiry(
        self, prompt: Message, fields: Sequence[Field], move: Move, cards: Components | None = None
    ) -> Inquiry:
        if any(field.value is None for field in fields):
            return Inquiry(prompt, fields)
        return Inquiry(prompt, fields, WhatIf(say("inquire-done"), self.start, [str(move)], cards or {}))
