"""NumPy's values, and other kinds of number and text, do what Python's own do and are saved as those."""

from enum import Enum, IntEnum
from types import MappingProxyType

import numpy as np
import pytest

from rulebook_engine import InputError, bot, new_game, simulate

Count = IntEnum("Count", "ONE TWO THREE")
Name = Enum("Name", {"IMP": "Imp"}, type=str)


def imp(life, name, arrows):
    return {"monsters": {"imp": {"name": name, "life": life, "attack": 1, "arrows": arrows}}}


@pytest.mark.parametrize(
    "components",
    [
        imp(np.int64(3), np.str_("Imp"), [[np.int8(0), np.uint64(1)]]),
        imp(np.array(3), "Imp", np.array([[0, 1]])),
        imp(Count.THREE, Name.IMP, [np.arange(2)]),
        MappingProxyType(imp(3, "Imp", [(0, 1)])),
    ],
)
def test_components_are_saved_as_plain_values(components):
    plain = new_game("kingsguard", components=imp(3, "Imp", [[0, 1]]))
    match = new_game("kingsguard", components=components)
    assert match.save() == plain.save()
    assert repr(match.edition.components) == repr(plain.edition.components)


def test_every_argument_takes_them():
    rulings = ["boots-last-the-turn"]
    plain = new_game("sinister", seed=7, players=3, rulings=rulings)
    match = new_game(np.str_("sinister"), seed=np.uint32(7), players=Count.THREE, rulings=np.array(rulings))
    for each, number in ((plain, int), (match, np.int16)):
        player = bot("random", seed=number(2))
        for _ in range(5):
            each.play(np.str_(player(each)))
        each.seek(number(3))
    assert (match.save(), repr(match.position)) == (plain.save(), repr(plain.position))
    rows = simulate("sinister", "random", np.int64(1), np.int64(4), players=np.int64(3), jobs=np.int8(1))
    assert repr(rows) == repr(simulate("sinister", "random", 1, 4, players=3))


def test_a_position_takes_them():
    def as_numpy(value):
        if isinstance(value, dict):
            return {np.str_(key): as_numpy(entry) for key, entry in value.items()}
        return list(map(as_numpy, value)) if isinstance(value, list) else np.array(value)[()]

    for game in ("sinister", "kingsguard"):
        state = new_game(game, seed=1).state()
        components = new_game(game).edition.components
        match = new_game(game, position=as_numpy(state), components=as_numpy(components))
        assert match.save() == new_game(game, position=state, components=components).save()


@pytest.mark.parametrize("seed", [np.True_, np.float64(1.5), np.arange(2)])
def test_what_is_no_whole_number_is_still_refused(seed):
    with pytest.raises(InputError, match=r"seed: .* is not a whole number"):
        new_game("sinister", seed=seed)
