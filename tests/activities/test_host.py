"""The host's script. The expected figures are the manuals'."""

from dataclasses import replace

import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_widgets.activities.host import Host
from rulebook_widgets.activities.inputs import Report
from rulebook_widgets.pages import has_part_for
from rulebook_widgets.screens.text import visible_lines
from tests.support.device import Device, page


def shown(tab):
    return " ".join(visible_lines(tab.screen, tab.activity.language))


def read_on(tab):
    """The text from this cue to the last."""
    texts = [shown(tab)]
    while tab.screen.controls["next"].look == "primary":
        tab.use("next")
        texts.append(shown(tab))
    return "\n".join(texts)


@pytest.mark.parametrize(("players", "removed", "spare"), [(2, 6, 2), (3, 5, 1), (4, 4, 0)])
def test_the_setup_and_the_round_follow_the_number_of_players(players, removed, spare):
    tab = Device().open(page(Host, "sinister"))
    tab.press(f"{players} players")
    text = read_on(tab)
    assert f"put {removed} back in the box unseen" in text
    assert (f"Put the other {spare} back" in text) == bool(spare)
    assert text.count("Setup for") == 12
    assert text.count("Next player") == players - 1
    for figure in ("8 school tiles", "16 swamp tiles", "32 items", "30 health", "8 minions", "4 class cards"):
        assert figure in text


@pytest.mark.parametrize(("result", "army_is_first"), [("army", True), ("monsters", False)])
def test_the_solitaire_turn_follows_the_real_wheel(result, army_is_first):
    tab = Device().open(page(Host, "kingsguard"))
    assert set(tab.screen.controls) == {"back", "next"}
    for _ in range(7):
        tab.use("next")
    tab.use(f"host-first-{result}")
    text = read_on(tab)
    assert (text.index("Your army attacks") < text.index("The monsters attack")) == army_is_first


def test_a_reload_or_the_other_language_keeps_the_cue_and_the_count():
    tab = Device().open(page(Host, "sinister"))
    tab.press("3 players", *["Next"] * 8, "Back")
    tab.reload()
    assert "Take out 5 story cards" in shown(tab)
    tab.reload(language="ja")
    assert "ストーリーカードを5枚抜きます" in shown(tab)


@pytest.mark.parametrize("game", OUR_GAMES)
def test_every_picture_says_that_it_shows_stand_ins_and_every_rule_can_be_opened(game):
    tab = Device().open(page(Host, game))
    while tab.screen.controls["next"].look == "primary":
        assert ("<svg" in tab.html) == ("our stand-ins" in shown(tab))
        tab.use("next")
    assert tab.html.partition("rt-cue-index")[2].count("<details") == len(find_game(game).notes)


def test_the_code_is_drawn_for_a_reported_address_which_no_text_holds():
    tab = Device().open(page(Host, "sinister"))
    assert "<svg" not in tab.html
    address = "http://192.0.2.7:8866/aid.ipynb?token=sesame"
    tab.send(Report(tab.activity.storage.wanted, {}, [], address_for_phones=address))
    assert "<svg" in tab.html
    assert "sesame" not in f"{tab.html}{tab.activity.transcript()}{tab.session}{tab.activity.browser}"


def test_every_action_is_told_without_opening_a_rule():
    text = read_on(Device().open(page(Host, "sinister"))).lower()
    for told in (
        "boots: ",
        "herb: ",
        "talisman: ",
        "pendant: ",
        "spend all 4 actions",
        "drop it",
        "channel in",
    ):
        assert told in text


@pytest.mark.parametrize("game", OUR_GAMES)
def test_a_game_without_a_script_has_no_such_page(game):
    assert has_part_for(find_game(game), "ten-minutes")
    assert not has_part_for(replace(find_game(game), host_script=None), "ten-minutes")
