"""Every tile and card of a pack, to check against a real box."""

from collections.abc import Iterator, Sequence

from rulebook_engine.authoring import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Card, Component, Pack, TileFace
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_widgets.sinister.art import cards, signs, terrain
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.sinister.status.cards import provenance
from rulebook_widgets.view import Exhibit, Group, Path, Scene, Sprite, rectangle

_SIZE = 112


def gallery(pack: Pack, language: str) -> list[Exhibit]:
    return [*_tiles(pack, language), *_items(pack), *_story(pack), *_rituals(pack), *_classes(pack)]


def _exhibit(
    section: str, component: Component, name: Message, scene: Scene, lines: Sequence[Message]
) -> Exhibit:
    known = provenance(component)
    printed = names.printed(component) if isinstance(component, Card) else []
    notes = [*lines, *printed, *([known] if known else []), say("gallery-id", id=component.id)]
    return Exhibit(section, say(f"gallery-{section}"), name, scene, component.source, notes, component.id)


def tile_scene(tile: TileFace, language: str, size: int = _SIZE) -> Scene:
    mat = Sprite((Path(rectangle(0, 0, size, size, 8), "#261e33"),))
    layers = (terrain.tile_face(signs.face(tile, 0)), *signs.name_plates(tile, 0, language))
    return Scene(size, size, (mat, *(Sprite(layer, size / 2, size / 2) for layer in layers)))


def _tiles(pack: Pack, language: str) -> Iterator[Exhibit]:
    for tile in sorted(pack.tiles.values(), key=lambda tile: tile.kind):
        scene = tile_scene(tile, language)
        yield _exhibit("tiles", tile, names.tile(pack, tile.id), scene, list(_tile_lines(pack, tile)))


def _tile_lines(pack: Pack, tile: TileFace) -> Iterator[Message]:
    for number, space in enumerate(tile.spaces, 1):
        yield say(
            "gallery-space",
            number=number,
            place=names.place(space.place, pack) if space.place else say(f"kind-{tile.kind}"),
            open=len(space.edges),
            edges=[say(f"edge-{edge}") for edge in space.edges],
            icons=space.icons,
        )
    for one, other in tile.dotted:
        yield say("told-dotted", one=str(one), other=str(other))


def _items(pack: Pack) -> Iterator[Exhibit]:
    for supply in sorted(pack.items.values(), key=lambda supply: is_shard(supply.id)):
        scene = Scene(
            _SIZE, 72, (Sprite((Group(signs.item_sign(pack, supply.id), scale=2.4),), _SIZE / 2, 36),)
        )
        lines = [say("gallery-count", count=supply.count)]
        yield _exhibit("items", supply, names.item_label(pack, supply.id), scene, lines)


def _copies(count: int) -> list[Message]:
    return [] if count == 1 else [say("gallery-count", count=count)]


def _story(pack: Pack) -> Iterator[Exhibit]:
    for card in pack.story.values():
        scene = cards.story_card(card.walk, [signs.effect_sign(effect) for effect in card.effects])
        two, three, four = card.walk
        lines = [say("gallery-walk", two=two, three=three, four=four), names.card_text(card.effects)]
        lines += _copies(card.count)
        yield _exhibit("story", card, names.story(pack, card.id), scene, lines)


def _rituals(pack: Pack) -> Iterator[Exhibit]:
    for card in pack.rituals.values():
        needs = [signs.item_sign(pack, item) for item in card.needs]
        scene = cards.ritual_card(signs.place_sign(pack, card.place), needs, card.damage)
        lines = [
            say("gallery-needs", place=names.place(card.place, pack), items=names.items(pack, card.needs)),
            *map(names.effect, card.effects),
            say("card-damage", damage=card.damage),
            *_copies(card.count),
        ]
        yield _exhibit("rituals", card, names.ritual(pack, card.id), scene, lines)


def _classes(pack: Pack) -> Iterator[Exhibit]:
    for sides in pack.class_cards:
        for card in map(pack.classes.__getitem__, sides):
            places = [signs.place_sign(pack, place) for place in card.channel]
            scene = cards.class_card(places, [signs.effect_sign(ability) for ability in card.abilities])
            lines = [
                say("ability-entry", level=names.level(level), text=names.effect(ability))
                for level, ability in enumerate(card.abilities, 1)
            ]
            first, second = (names.place(place, pack) for place in card.channel)
            lines.append(say("gallery-channel", first=first, second=second))
            lines += [
                say("gallery-reverse", name=names.class_(pack, side)) for side in sides if side != card.id
            ]
            yield _exhibit("classes", card, names.class_(pack, card.id), scene, lines)
