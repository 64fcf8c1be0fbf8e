"""Copying a table of Sinister Institute into the referee."""

from copy import deepcopy

import pytest

from rulebook_engine import InputError
from rulebook_engine.sinister import GAME
from rulebook_widgets.sinister.view import VIEW

RULES, EDITOR = GAME.standard.rules, VIEW.editor
BARE, FRESH, OPEN = (written for _, written in EDITOR.beginnings(RULES))


def edited(written, *edits):
    """Each edit is a tool and a place, or "set", a field and a value."""
    for edit in edits:
        written = deepcopy(written)
        if edit[0] == "set":
            EDITOR.change(RULES, written, *edit[1:])
        else:
            EDITOR.use(RULES, written, *edit)
        written = RULES.write_position(RULES.read_position(written, 0))
    return written


def test_the_manuals_faint_can_be_copied_and_asked_about():
    written = edited(
        BARE,
        ("tile laboratory", "d2"),
        ("pawn red", "d2.2"),
        ("sorcerer", "b2"),
        ("minion", "c3.1"),
        ("set", "red health", 1),
        ("set", "red backpack", "+shard:cursed-water"),
        ("set", "story-left", 5),
        ("set", "stage", 2),
    )
    position = RULES.read_position(written | {"story": ["footsteps"] * 5, "phase": "story", "actions": 4}, 0)
    after = RULES.write_position(RULES.apply(position, RULES.read_move("story")).position)
    assert (after["sorcerer_health"], after["minions"], len(after["story"])) == (31, ["d2"], 3)
    assert after["items"] == {"d2.2": ["shard:cursed-water"]}
    assert "shard:cursed-water" not in after["item_pile"]


def test_laying_a_tile_keeps_the_box_whole_and_the_pieces_on_the_board():
    written = edited(
        BARE,
        ("tile library", "b2"),
        ("pawn blue", "b2.2"),
        ("item herb", "b2.2"),
        ("portal", "b2.1"),
        ("tile cloister", "b2.1"),
    )
    assert len({tile["tile"] for tile in written["tiles"].values()}) == 25
    assert (written["players"]["blue"]["at"], written["items"], written["portals"]) == (
        "b2.1",
        {"b2.1": ["herb"]},
        [],
    )


def test_clicks_fill_a_spaces_dotted_lines_and_then_empty_them():
    edits = [("tile boardwalk", "a1"), *[("portal", "a1.1")] * 3]
    portals = [edited(BARE, *edits[:count])["portals"] for count in (2, 3, 4)]
    assert portals == [["a1.1-2"], ["a1.1-2", "a1.1-3"], []]


def test_clearing_a_tile_takes_everything_off_it():
    covered = edited(
        OPEN, ("pawn red", "a1.1"), ("minion", "a1.1"), ("item boots", "a1.1"), ("clear", "a1.1")
    )
    assert covered["tiles"]["a1"]["face"] == "down"
    assert (covered["players"]["red"]["at"], covered["minions"], covered["items"]) == ("c3.1", [], {})


@pytest.mark.parametrize(
    ("tool", "place", "reason"),
    [
        ("portal", "a1", "which tile a1 is"),
        ("turn", "a1", "which tile a1 is"),
        ("flip", "c3.1", "Hallway"),
        ("portal", "c3.1", "No dotted line"),
        ("sweep", "c3.1", "No item"),
    ],
)
def test_an_impossible_edit_is_explained(tool, place, reason):
    with pytest.raises(InputError, match=reason):
        edited(BARE, (tool, place))


def test_each_menu_shows_what_was_chosen_in_it():
    for field in EDITOR.fields(RULES, RULES.read_position(FRESH, 0)):
        for _, value in (field.options[0], field.options[-1]):
            position = RULES.read_position(edited(FRESH, ("set", field.id, value)), 0)
            shown = next(each for each in EDITOR.fields(RULES, position) if each.id == field.id)
            assert shown.value == ("" if field.id.endswith("backpack") else value)
            assert all(RULES.read_position(asked.position, 0) for asked in EDITOR.questions(RULES, position))
