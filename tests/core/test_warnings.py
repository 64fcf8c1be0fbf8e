"""Nothing in a file is accepted and then ignored: it takes effect, or its author is warned."""

import pytest

from rulebook_engine import InputError, InputWarning, load_pack, load_scenario, new_game
from rulebook_engine.core.scenario import read_pack, read_scenario
from tests.support.games import each_of_ours

GUARD = 'format = 2\ngame = "kingsguard"\n'
INSTITUTE = 'format = 2\ngame = "sinister"\n'
MONSTER = "life = 1\nattack = 1\narrows = [[0, 1]]\ncount = 1\n"


def told(read):
    assert all(warning.text("ja") != str(warning) for warning in read.warnings)
    return [str(warning) for warning in read.warnings]


@each_of_ours
def test_our_own_pack_and_saved_games_have_no_warnings(game):
    assert told(read_pack(game.pack.read_bytes())) == []
    assert told(read_scenario(new_game(game.id).save(), game.standard)) == []


def test_a_packs_setup_deals_its_games_unless_another_is_chosen():
    pack = read_pack(GUARD + '[setup]\ndeployment = "Spearhead"')
    spearhead, balanced = (
        new_game("kingsguard", deployment=name).position for name in ("spearhead", "balanced")
    )
    assert spearhead != balanced
    assert told(pack) == []
    assert new_game("kingsguard", pack=pack).position == read_scenario(GUARD, pack).start == spearhead
    assert new_game("kingsguard", pack=pack, deployment="balanced").position == balanced
    assert read_scenario(GUARD + 'rulings = ["no-collapse"]', pack).start == spearhead


def test_a_choice_drops_only_the_part_of_a_packs_setup_that_clashes_with_it():
    pack = read_pack(INSTITUTE + '[setup]\nsides = { green = 2 }\nplayers = 3\ndifficulty = "deadly"')
    assert list(new_game("sinister", pack=pack).state()["players"]) == ["blue", "red", "green"]
    state = new_game("sinister", pack=pack, players=2).state()
    assert (len(state["players"]), state["sorcerer_health"]) == (2, 39)
    with pytest.raises(InputError, match="players: 9 is out of range"):
        new_game("sinister", pack=pack, players=9)


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("seed", "seed = 3"),
        ("expect", "[expect]\nturn = 1"),
        ("show", "[show]\norder = 1"),
        ("exercise", '[exercise]\nkind = "do"'),
        ("bots", '[bots]\narmy = "planner"'),
    ],
)
def test_a_scenarios_key_in_a_pack_is_pointed_out(key, text):
    assert told(read_pack(GUARD + text)) == [f"{key}: This has no effect in a pack. Delete it."]


def test_a_seed_is_pointed_out_only_where_it_decides_nothing():
    assert told(read_scenario(GUARD + "seed = 3\n[position]")) == []
    [warning] = told(read_scenario(GUARD + "seed = 3\n[position]\nchance = 5"))
    assert warning.startswith("seed: This has no effect")


def test_a_tour_that_cites_no_rule_is_pointed_out():
    [warning] = told(read_scenario(GUARD + '[[show.tour]]\nid = "a"\nrule = "attack.onse"'))
    assert warning.startswith("show.tour[1].rule:")
    assert "Did you mean “attack.once”" in warning


@pytest.mark.parametrize("read", [read_pack, read_scenario])
@pytest.mark.parametrize(("name", "count"), [("dragn", 1), ("dragons", 1), ("dragon-2", 0), ("troll", 0)])
def test_an_id_that_narrowly_misses_the_card_to_replace_is_pointed_out(read, name, count):
    warnings = told(read(f"{GUARD}[components.monsters.{name}]\n{MONSTER}"))
    assert ["spell the id “dragon”" in warning for warning in warnings] == [True] * count


def test_a_scenario_does_not_repeat_the_warnings_of_its_pack():
    pack = read_pack(f"{GUARD}[components.monsters.dragn]\n{MONSTER}")
    [warning] = told(read_scenario(f"{GUARD}[components.monsters.golm]\n{MONSTER}", pack))
    assert "golm" in warning


def test_many_warnings_are_cut_short():
    uncounted = "".join(f"m{n} = {{ life = 1, attack = 0, arrows = [] }}\n" for n in range(300))
    *some, last = told(read_pack(f"{GUARD}[components.monsters]\n{uncounted}"))
    assert (len(some), last) == (20, "There are more warnings than these 20.")


@pytest.mark.parametrize("load", [load_pack, load_scenario])
def test_python_hears_warnings_and_errors_with_the_name_of_the_file(load, tmp_path):
    (path := tmp_path / "箱.toml").write_text(f"{GUARD}[components.monsters.dragn]\n{MONSTER}")
    with pytest.warns(InputWarning, match="箱.toml: components.monsters.dragn") as heard:
        load(path)
    assert [warning.filename for warning in heard] == [__file__]
    path.write_text(GUARD + 'rulings = ["\\u001b[2J"]')
    with pytest.raises(InputError, match=r"箱.toml: rulings: “\\x1b\[2j”") as raised:
        load(path)
    assert raised.value.where == ("rulings",)


def test_python_hears_of_a_pack_for_the_other_game(tmp_path):
    (path := tmp_path / "game.toml").write_text(INSTITUTE)
    with pytest.warns(
        InputWarning, match="The pack is for King's Guard and this file for Sinister Institute"
    ):
        load_scenario(path, read_pack(GUARD))


def test_control_characters_in_a_name_do_not_reach_a_python_prompt():
    story = '[components.story.a]\nname = "A\\u001b[2J\\u009b\\u202e"\nwalk = [1, 1, 1]\n'
    position = '[position]\nphase = "story"\nstory = ["a"]\nplayers = { blue = {}, red = {} }'
    scenario = read_scenario(f'{INSTITUTE}moves = ["story"]\n{story}{position}')
    assert "A\\x1b[2J\\x9b\\u202e" in repr(scenario.rules.apply(scenario.start, scenario.moves[0].move))
