"""Any tile that a file can describe is drawn so that a player reads it as the rules do."""

import itertools
import math
from random import Random

import pytest

from rulebook_engine.sinister import GAME
from rulebook_widgets.board.scene import Hotspot
from rulebook_widgets.board.shapes import Group, bounds
from rulebook_widgets.sinister.art.arrangement import Face, Room, arrangement
from rulebook_widgets.sinister.art.floorplan import floorplan
from rulebook_widgets.sinister.art.floors import Plate
from rulebook_widgets.sinister.art.geometry import DIRECTIONS, distance_to, turned
from rulebook_widgets.sinister.art.signs import face as face_of
from rulebook_widgets.sinister.art.terrain import name_plate, tile_face

MOST_SPACES = 9


def every_tile():
    """Each way to give the edges to spaces or to none, with any number of spaces that have no edge."""
    shares = set()
    for owners in itertools.product(range(5), repeat=4):
        spaces = ("".join(e for e, owner in zip("NESW", owners, strict=True) if owner == n) for n in range(4))
        shares.add(tuple(sorted(filter(None, spaces))))
    for share in sorted(shares):
        yield from (share + ("",) * inner for inner in range(not share, MOST_SPACES - len(share) + 1))


TILES = list(every_tile())


def owner(plan, point):
    holding = (
        space for space in reversed(plan.stacking) if Hotspot("", plan.outlines[space], point).holds(*point)
    )
    return next(holding)


def is_walled(plan, point):
    return any(distance_to(point, wall) < 4 for wall in plan.barriers)


@pytest.mark.parametrize("turn", range(4))
def test_an_open_edge_leads_into_its_space_and_a_closed_one_has_a_wall(turn):
    for edges in TILES:
        plan = floorplan(edges, turn)
        for letter, direction in DIRECTIONS.items():
            doorway = turned((direction[0] * 49, direction[1] * 49), turn)
            opening = [space for space, own in enumerate(edges) if letter in own]
            assert is_walled(plan, doorway) == (not opening), (edges, letter)
            assert not opening or [owner(plan, doorway)] == opening, (edges, letter)


def test_a_wall_stands_wherever_two_spaces_meet():
    # Uneven offsets keep the samples off the diagonals, where a point belongs to neither space.
    samples = [(x + 0.3, y + 0.55) for x, y in itertools.product(range(-48, 45, 12), repeat=2)]
    for edges in TILES[::3]:
        plan = floorplan(edges, 0)
        for x, y in samples:
            over_the_bridge = plan.bridge and math.hypot(x, y) < 30
            if not over_the_bridge and owner(plan, (x, y)) != owner(plan, (x + 3, y + 2)):
                assert is_walled(plan, (x, y)), (edges, x, y)


def test_pieces_stand_in_their_own_space_and_the_art_stays_on_its_tile():
    random = Random(1)
    for edges in [*random.sample(TILES, 40), ("NS", "EW"), ("NESW", ""), ("NESW", *[""] * 8)]:
        rooms = tuple(Room(own, random.choice(["", "den"]), random.randrange(3)) for own in edges)
        pairs = list(itertools.combinations(range(1, len(edges) + 1), 2))
        dotted = tuple(sorted(random.sample(pairs, min(len(pairs), 3))))
        face = Face(random.choice(["school", "swamp"]), rooms, dotted, random.randrange(4))
        arranged = arrangement(face)
        for space, floor in enumerate(arranged.floors):
            assert {owner(arranged.plan, floor.stand(number)) for number in range(6)} == {space}, face
        assert set(arranged.links) == set(dotted)
        assert max(map(abs, bounds(Group(tile_face(face))))) < 64, face


@pytest.mark.parametrize("turn", range(4))
def test_on_the_stand_in_tiles_no_pawn_or_item_covers_a_name_or_another_piece(turn):
    for tile in GAME.standard.rules.pack.tiles.values():
        for space, floor in zip(tile.spaces, arrangement(face_of(tile, turn)).floors, strict=True):
            stands = [floor.stand(number) for number in range(1 + space.icons)]
            # A token is 20 across, and a pawn about as wide.
            assert all(math.dist(*pair) >= 18 for pair in itertools.combinations(stands, 2)), tile.id
            if plate := floor.plate:
                (x, y), across, down = plate.centre, plate.width / 2, 5 * plate.lines
                assert all(abs(at[0] - x) > across + 6 or abs(at[1] - y) > down + 6 for at in stands), tile.id


@pytest.mark.parametrize(
    "lines", [("Overgrown", "Greenhouse"), ("呪われた", "天蓋"), ("ミスティック", "メドウ"), ("環状列石",)]
)
def test_a_narrow_name_breaks_between_its_words(lines):
    name = (" " if lines[0].isascii() else "").join(lines)
    assert tuple(text.text for text in name_plate(name, Plate((0, 0), 44, 2))[1:]) == lines
