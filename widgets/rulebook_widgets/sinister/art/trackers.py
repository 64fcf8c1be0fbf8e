"""What lies off the map, drawn in a strip below it when an example puts a letter on it.

The places are `sorcerer.health`, `rituals.deck`, and a seat's `health`, `level`, `ritual` and `backpack`,
as in `blue.level`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulebook_engine.authoring import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position
from rulebook_widgets.sinister.art import figures, signs, symbols
from rulebook_widgets.sinister.art.cards import COLOURS, Sign
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import PAPER, Bounds, Group, Hotspot, Path, Scene, Shape, Sprite, Text, rectangle

_LEAST_WIDTH, _HEIGHT, _GAP = 104, 46, 3
# At a plate's left, for its letter.
_LETTER_ROOM = 24
_SIGN_PITCH = 25


def with_trackers(
    scene: Scene, pack: Pack, position: Position, language: str, places: Sequence[str]
) -> Scene:
    """The scene with a plate below it for each of these places that is off the map."""
    off_the_map = [place for place in dict.fromkeys(places) if not place[1:2].isdigit()]
    known = dict(_trackers(pack, position)) if off_the_map else {}
    if not (shown := [place for place in off_the_map if place in known]):
        return scene
    across = min(len(shown), max(1, int(scene.width // _LEAST_WIDTH)))
    pitch = (scene.width + _GAP) / across
    width, height = pitch - _GAP, scene.height
    ground, pieces, spots = list(scene.ground), list(scene.pieces), list(scene.spots)
    for number, place in enumerate(shown):
        row, column = divmod(number, across)
        left, top = column * pitch, scene.height + _GAP + row * (_HEIGHT + _GAP)
        height = top + _HEIGHT
        title, held = known[place]
        room = width - _LETTER_ROOM - 4
        heading = Text(_LETTER_ROOM + room / 2, 10, title.text(language), 11, PAPER, room=room)
        ground.append(Sprite((Path(rectangle(0, 0, width, _HEIGHT, 8), "#3b3150"), heading), left, top))
        pieces.append(Sprite(_row(held, room), left + _LETTER_ROOM + room / 2, top + 31))
        outline = Bounds(left + 2, top + 2, left + width - 2, height - 2).corners
        # A letter seeks the point 14 above and to the left of a place's centre.
        spots.append(Hotspot(place, tuple(outline), (left + 27, top + 37)))
    return replace(scene, height=height, ground=tuple(ground), pieces=tuple(pieces), spots=tuple(spots))


def _trackers(pack: Pack, position: Position) -> Iterator[tuple[str, tuple[Message, list[Sign]]]]:
    sorcerer = (Group(figures.sorcerer(), scale=0.6),)
    yield "sorcerer.health", (say("status-sorcerer"), [sorcerer, _number(position.sorcerer_health)])
    deck = [symbols.deck(COLOURS["ritual"]), _number(len(position.rituals))]
    yield "rituals.deck", (say("tracker-rituals"), deck)
    for player in position.players:
        ritual: list[Sign] = []
        if card := pack.rituals.get(player.ritual or ""):
            needs = (signs.item_sign(pack, item) for item in card.needs)
            ritual = [signs.place_sign(pack, card.place), *needs, symbols.damage(card.damage)]
        held = {
            "health": [symbols.heart(), _number(player.health)],
            "level": [_number(names.level(player.level))],
            "ritual": ritual,
            "backpack": [signs.item_sign(pack, item) for item in player.backpack],
        }
        for part, shown in held.items():
            yield f"{player.seat}.{part}", (say(f"tracker-{part}", seat=names.seat(player.seat)), shown)


def _number(value: int | str) -> Sign:
    return (Text(0, 0, str(value), 18, PAPER, bold=True),)


def _row(held: Sequence[Sign], room: float) -> tuple[Shape, ...]:
    row = tuple(Group(sign, _SIGN_PITCH * (at - (len(held) - 1) / 2)) for at, sign in enumerate(held))
    return (Group(row, scale=min(0.95, room / (_SIGN_PITCH * len(row)))),) if row else _number("–")
