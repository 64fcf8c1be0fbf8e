"""A valid pack that can't work as meant opens, with a warning that says what to do."""

import pytest

from rulebook_engine.core.scenario import read_pack

TROLL = "[components.monsters.troll]\nlife = 5\nattack = 2\n"
FORM = '[components.forms.mine]\nunit = "wizard"\n'
PAIR = FORM + "shape = [[0, 0], [1, 0]]\n"


def warnings_of(text):
    return read_pack(f'format = 1\ngame = "kingsguard"\n{text}').warnings


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (TROLL + "arrows = [[0, 1]]", "monsters.troll: This new card has no “count”"),
        ("[components.units.monk]\nlife = 1\nattack = 1", "units.monk: This new card has no “count”"),
        (TROLL + "arrows = [[0, -1]]\ncount = 1", "Straight ahead is [0, 1]"),
        (TROLL + "arrows = []\ncount = 1", "Straight ahead is [0, 1]"),
        (PAIR + "targets = [[0, 1]]\nattack = 3", "Straight ahead is [0, -1]"),
        (PAIR, "forms.mine: This formation does nothing"),
        (PAIR + "life = 1", "“wizard” has 1 already"),
        (FORM + "shape = [[0, 0], [1, 0], [2, 0]]\nlife = 2", "needs 3 of “wizard”, and the army has 2"),
        (FORM + "shape = [[0, 0], [0, 3]]\nlife = 2", "doesn't fit in the box of 7 lines and 3 ranks"),
        (FORM + "shape = [[-3, 0], [4, 0]]\nlife = 2", "doesn't fit in the box"),
        ('[components.deployments.mine]\nranks = [["wizard", "wizard", "wizard"]]', "needs 3 of “wizard”"),
    ],
)
def test_one_mistake_gives_one_warning(text, told):
    [warning] = warnings_of(text)
    assert told in str(warning)
    assert warning.text("ja") != str(warning)


@pytest.mark.parametrize(
    "text",
    [
        TROLL + "arrows = [[1, 0]]\ncount = 0",
        "[components.monsters.ogre]\nlife = 6\nattack = 3\narrows = [[0, 1]]",
        FORM + "shape = [[0, 0], [6, 2]]\nlife = 2",
        PAIR + "targets = [[0, 1], [2, 0]]\nattack = 3",
        "[components.units.fighter]\nlife = 1\nattack = 2\ncount = 1",
    ],
)
def test_a_pack_that_works_has_none(text):
    assert warnings_of(text) == ()
