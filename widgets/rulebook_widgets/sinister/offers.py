"""What can be done now: the prompt, the buttons, and the places that can be clicked."""

from collections.abc import Iterable
from string import ascii_uppercase

from rulebook_engine.authoring import Mark, Message, Move, Pointer, numbered, of_kind, pointers, reworded
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Line, Spot
from rulebook_engine.sinister.pack.effects import BY_HAND
from rulebook_engine.sinister.pack.items import USABLE, is_shard
from rulebook_engine.sinister.position import RITUALS_DRAWN, Position
from rulebook_engine.sinister.rules.aiming import QUARTER_TURNS, AimedMove, Rotation
from rulebook_engine.sinister.rules.carrying import Drop, PickUp
from rulebook_engine.sinister.rules.channelling import Channel
from rulebook_engine.sinister.rules.choices import Choose, Take, is_awaited
from rulebook_engine.sinister.rules.classes import Ability, abilities, free_item
from rulebook_engine.sinister.rules.emergency import PLANS, Emergency
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.rituals import Keep, Ritual
from rulebook_engine.sinister.rules.spaces import lowest, spots
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.rules.using import Use
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.art.window import around
from rulebook_widgets.sinister.clicks import by_hand, line_near
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Choice, Intent, Offer, Selection

_MOST_TAKES_LISTED = 4


class Offers:
    """The prompt, buttons and marks for a position. The selections are those of `clicks`."""

    def __init__(self, rules: SinisterRules, position: Position) -> None:
        self.rules, self.position, self.pack = rules, position, rules.pack
        self.state = State(rules, position)
        self.legal = rules.legal(position)
        self.player = position.player
        self.name = names.seat(self.player.seat)

    def offer(self, selection: Selection) -> Offer:
        if is_awaited(self.position, BY_HAND):
            return by_hand.offer(self.pack, self.position, selection)
        match selection:
            case ("menu", str(verb)):
                return Offer(say(f"ask-{verb}"), self._menu(verb))
            case ("aim", AimedMove() as start, "pendant"):
                return self._lines(start)
            case ("aim", AimedMove() as start, _):
                turns = (move.aim for move in self._aims(start) if isinstance(move.aim, Rotation))
                return Offer(say("ask-tile"), marks=_open(CELL_NAMES[turn.cell] for turn in turns))
            case ("turn", AimedMove() as start, int(cell)):
                return self._turns(start, cell)
            case ("take", Spot() as spot):
                moves = [move for move in of_kind(Take, self.legal) if move.spot == lowest(self.state, spot)]
                return Offer(say("ask-which-item"), self._named(moves), [Mark("chosen", (str(spot),))])
            case ("keep", str(card)):
                return self._orders(card)
        return self._unselected()

    def _unselected(self) -> Offer:
        if self.position.phase == "story":
            return Offer(
                say("ask-story", player=self.name), [_button(say("draw-story"), Story(), primary=True)]
            )
        if self.position.drawn:
            return Offer(say("ask-keep"), [self._keep(card) for card in dict.fromkeys(self.position.drawn)])
        if is_awaited(self.position, "or"):
            return Offer(say("ask-option", player=self.name), self._options())
        if self.position.pending:
            return self._takes()
        return self._actions()

    def _takes(self) -> Offer:
        """The items that an effect may take. Where there are several, a space with no name gets a letter."""
        prompt = say("ask-take", text=names.effect(self.position.pending[0]))
        moves, marks = self.legal if len(self.legal) <= _MOST_TAKES_LISTED else [], _open(self._spaces(Take))
        labels = [move.narrated(self.state) for move in moves]
        nameless = dict.fromkeys(it.places for it in pointers(labels) if it.is_nameless and len(moves) > 1)
        # Not numbers, which the summary of the last move may have put on this board.
        letters = dict(zip(nameless, ascii_uppercase, strict=False))

        def lettered(named: Pointer) -> Message:
            return named.lettered(letters[named.places]) if named.places in letters else named

        choices = [
            _button(reworded(label, lettered), move) for label, move in zip(labels, moves, strict=True)
        ]
        return Offer(
            prompt, choices, [*marks, *(Mark("label", at, letter) for at, letter in letters.items())]
        )

    def _actions(self) -> Offer:
        spent = self.legal == [End()]
        places = [*self._spaces(MoveTo), *(CELL_NAMES[move.cell] for move in of_kind(Explore, self.legal))]
        if self.position.boots:
            prompt = say("ask-boots", player=self.name, moves=self.position.boots)
        else:
            key = "ask-end" if spent else "ask-action" if places else "ask-button"
            prompt = say(key, player=self.name, actions=self.position.actions)
        choices = [
            *map(self._opener, ("pickup", "use", "drop")),
            _button(say("verb-channel"), Channel()),
            _button(say("verb-ritual"), Ritual()),
            *map(self._opener, ("ability", "emergency")),
            _button(say("verb-end"), End(), primary=spent),
        ]
        return Offer(prompt, choices, _open(places))

    def _options(self) -> list[Choice]:
        return [
            self._aimed(
                say("option-entry", number=number, text=names.effect(each)), Choose(number), free_item(each)
            )
            for number, each in enumerate(self.position.pending[0].options, 1)
        ]

    def _opener(self, verb: str) -> Choice:
        """A button that opens a menu. With nothing allowed in it, it tries the first entry, to hear why."""
        label, entries = say(f"verb-{verb}"), self._menu(verb)
        if not (allowed := [move for move in self.legal if move.verb == verb]):
            return Choice(label, entries[0].intent)
        if verb == "pickup" and len(entries) == 1:
            return entries[0]
        return Choice(label, Intent(selection=("menu", verb), leads_to=tuple(allowed)))

    def _menu(self, verb: str) -> list[Choice]:
        """The entries of a menu.

        Where there is nothing to choose, it has a move that the rules will refuse.
        """
        carried = list(dict.fromkeys(self.player.backpack))
        if verb == "pickup":
            return self._named(map(PickUp, self._items_in_sight()))
        if verb == "drop":
            return self._named(map(Drop, carried or USABLE[:1]))
        if verb == "use":
            offered = sorted(carried, key=is_shard) or USABLE[:1]
            return [self._aimed(names.item_label(self.pack, item), Use(item), item) for item in offered]
        if verb == "emergency":
            return [self._aimed(say(f"plan-{plan}"), Emergency(plan), item) for plan, item in PLANS.items()]
        if not self.player.class_:
            return self._named([Ability(1)])
        return [
            self._aimed(
                say("ability-entry", level=names.level(level), text=names.effect(ability)),
                Ability(level),
                free_item(ability),
            )
            for level, ability in enumerate(abilities(self.state), 1)
        ]

    def _items_in_sight(self) -> list[str]:
        """The items within reach, and those behind a wall of the same tile, which tempt a learner."""
        reached = [move.item for move in of_kind(PickUp, self.legal)]
        near = [item for spot, item in self.position.items if spot.cell == self.player.at.cell]
        # Whoever presses the button too early is most likely after a shard.
        anywhere = sorted((item for _, item in self.position.items), key=is_shard, reverse=True)
        return list(dict.fromkeys(reached + near)) or [*anywhere, *USABLE][:1]

    def _aimed(self, label: Message, start: AimedMove, item: str) -> Choice:
        if item not in PLANS.values():
            return _button(label, start)
        if allowed := self._aims(start):
            return Choice(label, Intent(selection=("aim", start, item), leads_to=tuple(allowed)))
        at = self.player.at
        aim = Rotation(at.cell, 1) if item == "talisman" else line_near(self.state, at.cell, at)
        return _button(label, start.aimed_at(aim))

    def _lines(self, start: AimedMove) -> Offer:
        moves = self._aims(start)
        lines = [names.marked(move.aim) for move in moves if isinstance(move.aim, Line)]
        labels, numbers = numbered(*(say("portal-on", line=line) for line in lines))
        choices = list(map(_button, labels, moves))
        # On the whole map, a dotted line is too small for a finger.
        frame = around(self.player.at.cell)
        return Offer(say("ask-line"), choices, [*_open(str(move.aim) for move in moves), *numbers], frame)

    def _turns(self, start: AimedMove, cell: Cell) -> Offer:
        choices = [
            _button(say(f"turn-{quarters}"), start.aimed_at(Rotation(cell, quarters)))
            for quarters in QUARTER_TURNS
        ]
        return Offer(
            say("ask-turn", tile=self.state.place_name(cell)), choices, [Mark("chosen", (CELL_NAMES[cell],))]
        )

    def _keep(self, card: str) -> Choice:
        label = names.ritual(self.pack, card)
        if len(self.position.drawn) == RITUALS_DRAWN:
            return Choice(label, Intent(selection=("keep", card)))
        return _button(label, Keep(card))

    def _orders(self, card: str) -> Offer:
        others = list(self.position.drawn)
        others.remove(card)
        first, second = (names.ritual(self.pack, other) for other in others)
        choices = [
            _button(say("under-in-order", upper=first, lower=second), Keep(card)),
            _button(say("under-in-order", upper=second, lower=first), Keep(card, reverse=True)),
        ]
        return Offer(say("ask-order", ritual=names.ritual(self.pack, card)), choices)

    def _aims(self, start: AimedMove) -> list[AimedMove]:
        """The move, aimed in each way that is legal."""
        return [move for move in of_kind(type(start), self.legal) if start.is_same_action(move)]

    def _spaces(self, kind: type[MoveTo | Take]) -> list[str]:
        return [
            str(spot)
            for move in self.legal
            if isinstance(move, kind)
            for spot in spots(self.state, move.spot)
        ]

    def _named(self, moves: Iterable[Move]) -> list[Choice]:
        return [_button(move.narrated(self.state), move) for move in moves]


def _button(label: Message, move: Move, *, primary: bool = False) -> Choice:
    return Choice(label, Intent((move,)), primary)


def _open(places: Iterable[str]) -> list[Mark]:
    return [Mark("open", (place,)) for place in dict.fromkeys(places)]
