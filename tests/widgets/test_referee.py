"""The referee, and an owner's pack and rulings."""

import pytest
from ipywidgets import HTML

from rulebook_engine import InputError
from rulebook_engine.core.game import find_game, game_ids
from rulebook_widgets import Tutor
from tests.widgets.driving import choose, hand_over, press, shown, text_of

PACK = """format = 1
game = "kingsguard"
[components.monsters."<img/src=x>"]
life = 9
attack = 1
arrows = [[0, 1]]
count = 2
"""


def battle():
    panel = Tutor("kingsguard").referee()
    for tool, cells in (("Kobold", ["2:0"]), ("Fighter", ["3:1"])):
        press(panel, tool)
        for cell in cells:
            panel.table.board.on_place(cell)
    return panel


def test_a_copied_battle_tells_whom_the_monster_hits():
    panel = battle()
    panel.questions.actions[0].run()
    assert "Step 1 of" in text_of(panel)
    assert panel.answering.match.state()["cards"] == {"2:0": "kobold"}
    press(panel, "Carry on")
    press(panel, "Back to setting up")
    assert panel.draft.state()["cards"] == {"2:0": "kobold", "3:1": "fighter"}


def test_an_impossible_position_is_explained_and_not_accepted():
    panel = battle()
    before = panel.draft.state()
    panel.table.board.on_place("5:0")  # A fighter outside the box.
    assert "nothing was changed" in text_of(panel)
    assert panel.draft.state() == before


def test_a_position_travels_as_a_file_and_undo_takes_a_load_back():
    other = Tutor("kingsguard", "ja").referee()
    other.load(battle().draft.save().encode("utf-16"))
    assert other.draft.state()["cards"] == {"2:0": "kobold", "3:1": "fighter"}
    other.undo()
    assert other.draft.state()["cards"] == {}


@pytest.mark.parametrize("game", game_ids())
def test_every_question_about_every_beginning_is_answered_with_a_rule(game):
    panel = Tutor(game).referee()
    rules, editor = panel.draft.rules, panel.view.editor
    questions = [
        question
        for _, written in editor.beginnings(rules)
        for question in editor.questions(rules, rules.read_position(written, 0))
    ]
    assert questions
    for question in questions:
        panel.ask(question)
        assert "reference.ipynb#" in panel.answering.said


def test_a_loaded_pack_is_drawn_as_text_and_reaches_the_other_pages():
    box = Tutor("kingsguard").box()
    box.own_box.load(PACK.encode("cp932"))
    html = "".join(each.value for each in shown(box, HTML))
    assert "&lt;img/src=x&gt;" in html
    assert "<img" not in html
    play = Tutor("kingsguard").play()
    hand_over(play.own_box.storage, box.own_box.storage.texts)
    play.start()
    assert play.playing.match.state()["deck"].count("<img/src=x>") == 2


def test_a_bad_pack_leaves_the_loaded_one():
    box = Tutor("kingsguard").box().own_box
    box.load(PACK.encode())
    before = box.edition, dict(box.storage.texts)
    with pytest.raises(InputError, match="life"):
        box.load(PACK.replace("life", "lfie").encode())
    assert (box.edition, box.storage.texts) == before


def test_a_pack_comes_from_python_or_from_the_server(tmp_path, monkeypatch):
    (pack := tmp_path / "箱.toml").write_text(PACK)
    assert "<img/src=x> (own)" in Tutor("kingsguard", pack=pack).gallery("monsters").transcript()
    with pytest.raises(InputError, match="another game"):
        Tutor("sinister", pack=pack).gallery()
    monkeypatch.setenv("RULEBOOK_TUTOR_PACKS", str(pack))
    assert "(own)" in Tutor("kingsguard").gallery().transcript()
    assert "(own)" not in Tutor("sinister").gallery().transcript()


@pytest.mark.parametrize("game", game_ids())
def test_a_switched_ruling_is_recorded_in_the_saved_game(game):
    rulings = find_game(game).rulings
    assert len(rulings) >= 3
    panel = Tutor(game).play()
    press(panel, "Pack and rulings")
    choose(panel, find_game(game).say(f"ruling-{rulings[1].id}").text(), "Yes")
    press(panel, "Start the game")
    assert f'rulings = [\n    "{rulings[1].id}",\n]' in panel.saved_text()
