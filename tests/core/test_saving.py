"""Whatever can be saved can be opened."""

from itertools import product

import pytest
import tomli_w

from rulebook_engine import InputError, Match, Refusal, new_game
from rulebook_engine.core import saving
from rulebook_engine.core.game import MOST_COMPONENTS, find_game
from rulebook_engine.core.scenario import read_pack, read_scenario

MONSTER = {"life": 1, "attack": 1, "arrows": [[0, 1]]}


def file(game, **keys):
    return tomli_w.dumps({"format": 2, "game": game} | keys)


def reopened(match):
    return Match.resume(read_scenario(match.save().encode()))


def assert_opens_whole(match):
    again = reopened(match)
    assert (again.position, again.cursor, len(again.history)) == (
        match.position,
        match.cursor,
        len(match.history),
    )


def test_500_monsters_in_a_pack_and_400_more_in_a_scenario():
    first, second = (
        {"monsters": {f"{side}{n}": MONSTER | {"count": 1} for n in range(count)}}
        for side, count in (("a", 500), ("b", 400))
    )
    pack = read_pack(file("kingsguard", components=first))
    assert_opens_whole(new_game("kingsguard", pack=pack))
    assert_opens_whole(Match.resume(read_scenario(file("kingsguard", components=second), pack)))


@pytest.mark.parametrize(
    ("game", "section", "card"),
    [
        ("kingsguard", "monsters", MONSTER),
        ("sinister", "rituals", {"place": "mystic-meadow", "needs": ["herb"], "damage": 1}),
        ("sinister", "story", {"walk": [1, 1, 1]}),
    ],
)
@pytest.mark.slow
def test_a_section_is_limited_with_the_stand_ins_counted(game, section, card):
    room = MOST_COMPONENTS - len(find_game(game).standard.components[section])
    cards = {f"card{n}": card for n in range(room)}
    assert_opens_whole(new_game(game, pack=read_pack(file(game, components={section: cards}))))
    with pytest.raises(InputError, match=f"components.{section}: .* 2,001, but the limit is 2,000"):
        read_pack(file(game, components={section: cards | {"more": card}}))


def many_arrows(count):
    arrows = str([[lines, ranks] for lines, ranks in product(range(-20, -10), range(11, 16))]).replace(
        " ", ""
    )
    cards = "".join(f"m{n}={{life=1,attack=1,count=0,arrows={arrows}}}\n" for n in range(count))
    return f"{file('kingsguard')}[components.monsters]\n{cards}"


@pytest.mark.slow
def test_a_compact_pack_whose_saved_game_is_over_a_megabyte():
    match = new_game("kingsguard", pack=read_pack(many_arrows(550)))
    assert len(match.save()) > 1024 * 1024
    assert_opens_whole(match)


@pytest.mark.parametrize("read", [read_pack, read_scenario])
def test_components_that_could_not_be_saved_are_refused_before_play(read, monkeypatch):
    monkeypatch.setattr(saving, "_ROOM_FOR_THE_REST", 50_000)
    assert len(many_arrows(30)) < 50_000
    with pytest.raises(InputError, match="could not be saved"):
        read(many_arrows(30))


def test_a_move_that_names_the_longest_id():
    shard = "shard:" + "竜" * 194
    position = {"players": {"blue": {"backpack": [shard]}, "red": {}}}
    match = Match.resume(read_scenario(file("sinister", position=position)))
    assert not isinstance(match.play(f"drop {shard}"), Refusal)
    assert_opens_whole(match)


@pytest.mark.parametrize("name", ["e\u200b\u0301", "Ϊ\u0301", 'a"b\\c.d'])
def test_an_odd_id_is_the_same_id_when_read_again(name):
    needs = {"place": "mystic-meadow", "needs": [f"shard:{name}"], "damage": 1}
    components = {"items": {f"shard:{name}": {}}, "rituals": {name: needs}}
    pack = read_pack(file("sinister", components=components))
    assert pack.warnings == ()
    assert_opens_whole(new_game("sinister", pack=pack))


def test_an_attack_by_the_largest_formation():
    cells = list(product(range(3, 13), range(1, 6)))
    form = {"unit": "fighter", "shape": [[x - 3, y - 1] for x, y in cells], "targets": [[0, -1]], "attack": 1}
    components = {"board": {"box": {"lines": 12, "ranks": 6}}, "forms": {"horde": form}}
    cards = {f"{x}:{y}": "fighter" for x, y in cells} | {"3:0": "golem"}
    match = Match.resume(read_scenario(file("kingsguard", components=components, position={"cards": cards})))
    attack = max(match.legal(), key=len)
    assert attack.count("+") == 49
    match.play(attack)
    assert_opens_whole(match)


def swapped(times):
    match = new_game("kingsguard")
    for number in range(times):
        match.play(f"swap 1:1 {2 + number % 6}:2")
    return match


@pytest.mark.parametrize(
    ("limit", "value"), [("MOST_MOVES", 10), ("_ROOM_FOR_MOVES", 10 * len('    "swap 1:1 2:2",\n'))]
)
@pytest.mark.parametrize(("cursor", "kept"), [(25, (10, 10)), (18, (10, 10)), (4, (4, 10)), (0, (0, 10))])
def test_a_game_too_long_for_a_file_keeps_its_position_and_the_nearest_moves(
    monkeypatch, limit, value, cursor, kept
):
    monkeypatch.setattr(saving, limit, value)
    match = swapped(25)
    match.seek(cursor)
    again = reopened(match)
    assert (again.position, (again.cursor, len(again.history))) == (match.position, kept)


@pytest.mark.slow
def test_the_limits_of_saving_lie_within_those_of_reading():
    match = swapped(1)
    move = match.history[0].move
    table = saving.saved_game(match.edition, match.start, [], [move] * (saving.MOST_MOVES + 1))
    assert len(read_scenario(tomli_w.dumps(table).encode()).undone) == saving.MOST_MOVES
