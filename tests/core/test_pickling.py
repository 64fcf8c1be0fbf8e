"""Every public value survives `pickle` and `copy`, and a trip to another process."""

import copy
import multiprocessing
import pickle
from functools import partial

import pytest

from rulebook_engine import InputError, Match, ask, bot, load_pack, load_scenario, new_game, replay, simulate
from rulebook_engine.core.errors import NewerFormatError, UnknownNameError
from rulebook_engine.core.game import Game, find_game
from rulebook_engine.core.messages import Phrasebook
from rulebook_widgets import Tutor
from tests.support import worker_jobs
from tests.support.added_games import declare, importable
from tests.support.servers import PATIENCE_SECONDS, ROOT

OWN = {
    "kingsguard": {"monsters": {"imp": {"name": "Imp", "life": 1, "attack": 1, "arrows": [[0, 1]]}}},
    "sinister": {"story": {"calm": {"walk": [1, 1, 1], "effects": ["heal 5"]}}},
}
WAYS = {
    "pickle": lambda value: pickle.loads(pickle.dumps(value)),
    "oldest pickle": lambda value: pickle.loads(pickle.dumps(value, 0)),
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
}
each_way = pytest.mark.parametrize("twin", WAYS.values(), ids=WAYS)
each_game = pytest.mark.parametrize("game", OWN)


def own_match(game):
    """With the user's own card, every other ruling, and a move to redo."""
    rulings = [ruling.id for ruling in find_game(game).rulings]
    match = new_game(game, seed=3, components=OWN[game], rulings=rulings)
    worker_jobs.play_on(match, bot("greedy"), 12)
    match.undo()
    return match


@each_way
@each_game
def test_a_match_and_all_that_it_gives_come_back_equal(game, twin, tmp_path):
    match = own_match(game)
    assert twin(match).save() == match.save()
    (file := tmp_path / "game.toml").write_text(match.save(), encoding="utf-8")
    scenario, outcome = load_scenario(file), match.played[-1]
    events = [event for each in match.played for event in each.events]
    refusal = match.play("ready" if game == "kingsguard" else "choose 1")
    values = [match.position, outcome, outcome.move, *events, refusal, refusal.message, scenario]
    values += [replay(scenario), match.edition, match.edition.game, *ask(game, "How do I win?")]
    assert [twin(value) for value in values] == values
    for value in (match.position, outcome, refusal, *events):
        assert twin(value) in {value}
    assert repr(twin(Tutor(game, "ja", pack=match.edition))) == f"Tutor({game!r}, language='ja')"


@each_way
@pytest.mark.parametrize(
    ("kind", "fail"),
    [
        (InputError, partial(new_game, "sinister", players=9)),
        (InputError, partial(load_pack, "lost.toml")),
        (UnknownNameError, partial(new_game, "sinster")),
        (NewerFormatError, partial(Match.resume, 'format = 99\ngame = "sinister"')),
    ],
)
def test_an_error_keeps_its_kind_its_place_and_both_languages(twin, kind, fail):
    with pytest.raises(kind) as raised:
        fail()
    raised.value.add_note("noted")
    error = twin(raised.value)
    assert (type(error), str(error), error.__notes__) == (kind, str(raised.value), ["noted"])
    assert error.message.text("ja") == raised.value.message.text("ja") != str(error)


def test_errors_and_messages_show_their_sentence():
    assert repr(WAYS["pickle"](InputError("Too many", "heaps", 2))) == "InputError('heaps[2]: Too many')"
    assert repr([InputError("Too many").message]) == "[<Message 'Too many'>]"


@pytest.mark.parametrize("name", ["random", "greedy", "planner"])
@each_game
def test_a_bots_twin_goes_on_as_it_would_have(game, name):
    match, player, _ = worker_jobs.play_on(new_game(game, seed=2), bot(name, seed=5), 2)
    players = [*(twin(player) for twin in WAYS.values()), player]
    assert len({worker_jobs.play_on(match.copy(), each, 4)[0].position for each in players}) == 1


def test_a_match_without_some_rules_stays_without_them():
    def player(match):
        sent = WAYS["pickle"](match)
        assert sent.rules is match.rules is not match.edition.rules
        return "resign"

    assert simulate("kingsguard", player, games=1, without=["formations"])[0]["ending"] == "end.resign"


def test_a_game_that_no_module_declares_comes_back_too(tmp_path):
    game = Game("mine", find_game("kingsguard").rules, say=Phrasebook(tmp_path), pack_warnings=len)
    assert WAYS["pickle"]((game, game.say("title"))) == (game, game.say("title"))


@pytest.fixture
def added_game(tmp_path):
    declare(tmp_path, nim="rulebook_nim:GAME")
    with importable(tmp_path), importable(ROOT / "examples/nim"):
        yield find_game("nim")


@pytest.mark.slow
def test_a_pool_of_fresh_processes_plays_on_and_reports_errors(added_game):
    nim = added_game.standard.changed({}, rulings=[ruling.id for ruling in added_game.rulings])
    matches = [*map(own_match, OWN), Match(nim, nim.rules.start({}, 0))]
    with multiprocessing.get_context("spawn").Pool(1) as pool:

        def elsewhere(job, *arguments, **keywords):
            return pool.apply_async(job, arguments, keywords).get(PATIENCE_SECONDS)

        for match in matches:
            move = match.legal()[0]
            outcome = elsewhere(worker_jobs.play, match, move)
            assert outcome == match.play(move)
            assert outcome.text("ja") == match.played[-1].text("ja")
            theirs, _, hashes_alike = elsewhere(worker_jobs.play_on, match, player := bot("random", 4), 6)
            for _ in range(6):
                if match.legal():
                    match.play(player(match))
            assert hashes_alike
            assert (theirs.history, theirs.edition) == (match.history, match.edition)
            assert theirs.position in {match.position}
        assert elsewhere(worker_jobs.play, new_game("sinister"), "end") == new_game("sinister").play("end")
        with pytest.raises(InputError, match="players: 9 is out of range"):
            elsewhere(new_game, "sinister", players=9)
