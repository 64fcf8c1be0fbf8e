"""Each lesson ends with a cell to change, and the change that it suggests shows the lesson's rule."""

import re

import nbformat
import pytest

from rulebook_engine.core.game import OUR_GAMES
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import lessons, notebooks_folder
from rulebook_widgets.site.notebooks import NOTEBOOK_ONLY

# What a cell prints only as it is written, and what it prints only after the suggested change.
CONTRASTS = {
    "sinister/01-goal": ("[end.story]", "[end.win]"),
    "sinister/02-setup": ("24\n", "26\n"),
    "sinister/03-sorcerer": ("d3", "[minion.ambush]"),
    "sinister/04-moving": ("[move.wrap]", "Refused"),
    "sinister/05-exploring": ("(c2.2). [move.adjacent]", "Refused"),
    "sinister/06-carrying": ("[drop.shard]", "Refused"),
    "sinister/07-items": ("(c2.1). [move.adjacent]", "Refused"),
    "sinister/08-classes": ("[channel.damage]", "Refused"),
    "sinister/09-rituals": ("[ritual.draw]", "[end.win]"),
    "sinister/10-emergency": ("[use.pendant]", "Refused"),
    "sinister/11-fainting": ("[faint.story]", None),
    "sinister/12-whole-turn": (None, "Refused"),
    "sinister/13-challenges": ("[end.win]", "[end.story]"),
    "sinister/14-how-to-win": ("(b3.1). [move.adjacent]", "[move.minion]"),
    "kingsguard/01-goal": ("[end.win]", None),
    "kingsguard/02-reach": ("[attack.damage]", "Refused"),
    "kingsguard/03-deployment": ("[form.shape]", "Refused"),
    "kingsguard/04-forms": ("[form.attack]", "[reach.melee]"),
    "kingsguard/05-spawning": ("1:0", "3:3"),
    "kingsguard/06-wheel": ("[end.win]", "Refused"),
    "kingsguard/07-your-attack": ("= 0", "[attack.recover]"),
    "kingsguard/08-monster-attack": ("(5:1) is hit", "(3:1) is hit"),
    "kingsguard/09-advancing": ("Refused", "(4:2) slides left"),
    "kingsguard/10-whole-turn": ("Turn 2", "[end.king]"),
    "kingsguard/11-challenges": ("[end.win]", None),
    "kingsguard/12-how-to-win": ("[reach.archer]", "[end.king]"),
}


def invitation(language, lesson):
    """The assignment that the last words suggest, and the code below them."""
    cells = nbformat.read(notebooks_folder() / language / f"{lesson}.ipynb", 4).cells
    *_, words, code = (cell.source for cell in cells if NOTEBOOK_ONLY in cell.metadata.get("tags", ()))
    return re.findall(r"`(\w+) = (\d+)`", words)[-1], code


def test_every_lesson_has_one():
    assert set(CONTRASTS) == {f"{game}/{each.name}" for game in OUR_GAMES for each in lessons(game, "en")}


@pytest.mark.parametrize("lesson", CONTRASTS)
def test_the_suggested_change_makes_the_difference(lesson, capsys):
    (name, value), code = invitation("en", lesson)
    assert {invitation(language, lesson)[0] for language in LANGUAGES} == {(name, value)}
    play, board = code.rsplit("\n", 1)
    assert board == 'Board(match, language="en")'

    def printed(source):
        exec(source, {})
        return capsys.readouterr().out

    before, after = printed(play), printed(re.sub(rf"(?m)^{name} = \d+$", f"{name} = {value}", play))
    lost, gained = CONTRASTS[lesson]
    assert lost is None or (lost in before and lost not in after)
    assert gained is None or (gained in after and gained not in before)
