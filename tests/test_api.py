"""Every public name has an example that runs, and every wrong argument a message that helps."""

import copy
import doctest
import inspect
from pathlib import Path

import numpy
import pytest
from IPython.lib.pretty import pretty

import rulebook_engine
import rulebook_widgets
from rulebook_engine import InputError, Match, load_scenario, new_game, replay, simulate

PACKAGES = (rulebook_engine, rulebook_widgets)
PUBLIC = {name: getattr(package, name) for package in PACKAGES for name in package.__all__}
DOCUMENTED = PUBLIC | {
    f"{name}.{member}": getattr(kind, member)
    for name, kind in PUBLIC.items()
    if inspect.isclass(kind)
    for member, value in vars(kind).items()
    if not member.startswith("_") and (inspect.isfunction(value) or isinstance(value, property | classmethod))
}
DUEL = {"cards": {"1:1": "fighter", "1:0": "kobold"}}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("four.toml").write_text('format = 2\ngame = "sinister"\nsetup.players = 4')


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_docstring_has_an_example_that_runs(name):
    example = doctest.DocTestParser().get_doctest(DOCUMENTED[name].__doc__, dict(PUBLIC), name, None, None)
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("pack", ["four.toml", Path("four.toml")])
def test_a_pack_may_be_given_by_its_path(pack):
    Path("fresh.toml").write_text('format = 2\ngame = "sinister"')
    assert len(new_game("sinister", pack=pack).state()["players"]) == 4
    assert len(replay(load_scenario("fresh.toml", pack)).state["players"]) == 4
    assert simulate("sinister", "random", 1, pack=pack)[0]["players"] == 4


@pytest.mark.parametrize("game", ["sinister", "kingsguard"])
def test_a_state_is_a_position_and_rulings_are_saved_with_the_match(game):
    dealt = new_game(game, seed=4)
    ruling = dealt.edition.game.rulings[0].id
    state = dealt.state()
    match = new_game(game, position=state, rulings=[ruling.upper()])
    assert match.state() == state == dealt.state()
    assert Match.resume(match.save()).edition.rulings == (ruling,)
    assert match.rules.replacements


def test_a_position_is_read_as_leniently_as_a_file():
    untidy = {"Cards": {"１:１": "Fighter", "1:0": "kobold"}, "deck": ()}
    assert new_game("kingsguard", position=untidy).state() == new_game("kingsguard", position=DUEL).state()


def test_a_number_from_a_data_frame_is_a_number():
    assert new_game("sinister", seed=numpy.int64(7)).state() == new_game("sinister", seed=7).state()


@pytest.mark.parametrize("twin_of", [Match.copy, copy.copy, copy.deepcopy])
def test_a_copy_has_a_history_of_its_own(twin_of):
    match = new_game("kingsguard")
    match.play("ready")
    twin = twin_of(match)
    twin.undo()
    twin.play("resign")
    assert [str(outcome.move) for outcome in match.history] == ["ready"]


def test_a_notebook_shows_a_message_as_its_sentence():
    message = finished().play("ready").message
    assert pretty(message) == message.text()


def test_a_tutor_takes_a_pack_that_is_already_loaded():
    Path("imp.toml").write_text(
        'format = 2\ngame = "kingsguard"\n'
        'components.monsters.ogre = { name = "Little Imp", life = 1, attack = 1, arrows = [[0, 1]] }'
    )
    tutor = rulebook_widgets.Tutor("kingsguard", pack=rulebook_engine.load_pack("imp.toml"))
    assert "Little Imp" in tutor.gallery("Monsters").transcript()


def finished():
    match = new_game("kingsguard")
    match.play("resign")
    return match


WRONG = {
    "new_game(None)": "game: This should be a name in quotes, but it is None.",
    "new_game('chess')": "Try one of: kingsguard",
    "new_game('sinister', seed='x')": "seed: “x” is not a whole number.",
    "new_game('sinister', pack=3)": "pack: This should be the path of a pack file",
    "new_game('sinister', pack='lost.toml')": "lost.toml: There is no such file.",
    "new_game('kingsguard', pack='four.toml')": "pack: This file is for another game",
    "new_game('sinister', rulings='x')": "rulings: “x” should be a list",
    "new_game('sinister', rulings=['zzz'])": "rulings: “zzz” is not known here.",
    "new_game('sinister', ruling=[])": "Did you mean “rulings”?",
    "new_game('sinister', player=3)": "Did you mean “players”?",
    "new_game('kingsguard', position='1:1')": "position: “1:1” should be a table",
    "new_game('kingsguard', position={'card': {}})": "position: “card” is not known here. Did you mean",
    "new_game('kingsguard', position={'cards': {(1, 1): 'fighter'}})": "(1, 1) should be text in quotes.",
    "new_game('kingsguard', position={'cards': {'1:1': None}})": "position.cards.1:1: None should be text",
    "new_game('sinister', position={'players': {'blue': {}, 'red': {'health': 9}}})": "position.players.red",
    "new_game('sinister', position={}, players=3)": "Leave out either it or: players.",
    "new_game('kingsguard', components={'monster': {}})": "components: “monster” is not known here.",
    "new_game('kingsguard', components={'monsters': {'imp': 3}})": "components.monsters.imp: “3” should be a",
    "Match('sinister', None)": "new_game() is the usual way",
    "Match.resume('game.toml')": "the text that save() gave, or what load_scenario() gave",
    "Match.resume(new_game('sinister'))": "but it is <Match>.",
    "Match.resume('format = ')": "line 1",
    "new_game('sinister').play(3)": "move: This should be one move, spelled as in legal(), but it is 3.",
    "new_game('kingsguard').play(('swap', 1))": "This should be one move",
    "new_game('sinister').play(finished().played[0].move)": "This should be one move",
    "new_game('sinister').seek('last')": "moves: “last” is not a whole number.",
    "load_pack(None)": "path: This should be the path of a file",
    "load_scenario(3)": "path: This should be the path of a file",
    "replay('four.toml')": "scenario: This should be what load_scenario() gave",
    "replay(load_scenario('four.toml'), 'mine')": "rules: This should be a match's rules",
    "bot('planer')": "Did you mean “planner”?",
    "bot(new_game('sinister'))": "name: This should be a name in quotes",
    "bot('random', seed=None)": "seed: “None” is not a whole number.",
    "bot('random')(new_game('sinister').legal())": "a match, as new_game() gives, but it is ['story']",
    "bot('random')(finished())": "The game is over",
    "simulate(new_game('sinister'))": "game: This should be a name in quotes, but it is <Match>.",
    "simulate('sinister', bot='gredy')": "bot: “gredy” is not known here. Did you mean “greedy”?",
    "simulate('sinister', 50)": "bot: This should be a bot's name, or a function",
    "simulate('sinister', games=-1)": "games: -1 is out of range",
    "simulate('sinister', n_games=5)": "Did you mean “games”?",
    "simulate('sinister', bot('random'), jobs=2)": "jobs: A bot of your own runs in this process only",
    "simulate('kingsguard', players=2)": "“players” is not known here.",
    "simulate('kingsguard', without=['formation'])": "Did you mean “formations”?",
    "Board('kingsguard')": "match: This should be a match, as new_game() gives",
    "Board(finished(), 'jp')": "language: “jp” is not known here. Did you mean “ja”?",
    "Tutor(finished())": "game: This should be a name in quotes, but it is <Match>.",
    "Tutor('sinister', 3)": "language: This should be a name in quotes, but it is 3.",
    "Tutor('sinister', pack=3)": "pack: This should be the path of a pack file",
    "Tutor('kingsguard', pack='four.toml').box()": "pack: This file is for another game",
    "Tutor('sinister').example(['move'])": "ids: This should be a name in quotes, but it is ['move'].",
    "Tutor('sinister').exercises(4)": "lesson: This should be a name in quotes, but it is 4.",
    "Tutor('sinister').practice('x')": "seed: “x” is not a whole number.",
    "Tutor('sinister').exam([1])": "seed: ",
    "Tutor('kingsguard').sandbox({'cards': {}})": "start: This should be an example's id, or a match",
    "Tutor('kingsguard').gallery(['units'])": "sections: This should be a name in quotes",
    "Tutor('kingsguard').gallery('unit')": "Did you mean “units”?",
    "dashboard('jp')": "language: “jp” is not known here.",
}


@pytest.mark.parametrize("call", WRONG)
def test_a_wrong_argument_is_named_in_both_languages(call):
    with pytest.raises(InputError) as raised:
        eval(call, PUBLIC | {"finished": finished})
    assert WRONG[call] in str(raised.value)
    assert raised.value.message.text("ja") != str(raised.value)
