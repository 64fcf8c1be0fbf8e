"""The components of a game: tiles, cards and the item pile."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from rulebook_engine.authoring import Source
from rulebook_engine.sinister.grid import Edge, Ends
from rulebook_engine.sinister.pack.effects import Effect

HALLWAY_TILE = "whispering-hallway"


@dataclass(frozen=True)
class Component:
    """What every tile and card of a pack has. `name` is an owner's name for it.

    `stated` lists the keys of a stand-in that the manual does give; `walk.2` is the second entry of `walk`.
    `own` lists those that its owner gave.
    """

    id: str
    name: str
    source: Source
    stated: tuple[str, ...]
    own: tuple[str, ...]


class Space(NamedTuple):
    """A printed space, with its edges as the unturned tile has them. `name` is an owner's for its place."""

    edges: tuple[Edge, ...]
    place: str
    icons: int
    name: str = ""


@dataclass(frozen=True)
class TileFace(Component):
    kind: Literal["school", "swamp"]
    spaces: tuple[Space, ...]
    dotted: tuple[Ends, ...]

    @cached_property
    def places(self) -> tuple[str, ...]:
        return tuple(space.place for space in self.spaces if space.place)


@dataclass(frozen=True)
class Card(Component):
    # What is printed on an owner's card, in their words.
    text: str


@dataclass(frozen=True)
class StoryCard(Card):
    count: int
    # For 2, 3 and 4 players.
    walk: tuple[int, ...]
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class RitualCard(Card):
    count: int
    place: str
    needs: tuple[str, ...]
    effects: tuple[Effect, ...]
    damage: int


@dataclass(frozen=True)
class ClassFace(Card):
    # Faces with the same number are the sides of one card; 0 is a card with no other side.
    card: int
    channel: tuple[str, ...]
    abilities: tuple[Effect, ...]


@dataclass(frozen=True)
class ItemSupply(Component):
    count: int


@dataclass(frozen=True, eq=False)
class Pack:
    """All the components of one game.

    Each section is in the order of its ids, so that the order of a file never affects a deal.
    """

    tiles: Mapping[str, TileFace]
    story: Mapping[str, StoryCard]
    rituals: Mapping[str, RitualCard]
    classes: Mapping[str, ClassFace]
    items: Mapping[str, ItemSupply]

    def ring_tiles(self, kind: str) -> list[str]:
        """The school or swamp tiles that can be dealt around the Hallway."""
        return [face.id for face in self.tiles.values() if face.kind == kind and face.id != HALLWAY_TILE]

    @cached_property
    def item_pile(self) -> tuple[str, ...]:
        return _copies(self.items)

    @cached_property
    def story_deck(self) -> tuple[str, ...]:
        return _copies(self.story)

    @cached_property
    def ritual_deck(self) -> tuple[str, ...]:
        return _copies(self.rituals)

    @cached_property
    def place_names(self) -> Mapping[str, str]:
        """What their owner calls the places, by id."""
        return {it.place: it.name for tile in self.tiles.values() for it in tile.spaces if it.name}

    def sides(self, class_id: str) -> tuple[str, ...]:
        """The faces of the card that bears this class."""
        card = self.classes[class_id].card
        return tuple(face.id for face in self.classes.values() if face.card == card) if card else (class_id,)

    @cached_property
    def class_cards(self) -> tuple[tuple[str, ...], ...]:
        return tuple(dict.fromkeys(map(self.sides, self.classes)))


def _copies(section: Mapping[str, ItemSupply | StoryCard | RitualCard]) -> tuple[str, ...]:
    return tuple(component.id for component in section.values() for _ in range(component.count))
