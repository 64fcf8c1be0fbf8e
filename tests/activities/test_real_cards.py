"""The play page following a player's real cards."""

import tomllib
from random import Random

import pytest

from rulebook_engine import Match, bot, new_game
from rulebook_widgets.activities.game.play import Play
from tests.support.device import Device, page

PLAY = page(Play, "kingsguard")


def begin(device=None, *, is_ready=True):
    tab = (device or Device()).open(PLAY)
    tab.choose("The coach", "Speaks when asked")
    tab.press("I have the cards", "Skip all")
    if is_ready:
        tab.use("move-ready")
    return tab


def draw(tab, *pairs):
    for name, line in pairs:
        tab.press(name, str(line))


def settle(tab):
    """Skip every card that is asked for, and whatever is being played out."""
    while name := next((it for it in ("real-skip", "playback-skip") if it in tab.screen.controls), None):
        tab.use(name)


def make(tab, *moves):
    for move in moves:
        tab.make_moves(move)
        settle(tab)


def match_of(tab):
    return Match.resume(tab.download("Download this game"))


def seen(state):
    hidden = {"chance", "real_cards"}
    return {key: value for key, value in state.items() if key not in hidden} | {"deck": sorted(state["deck"])}


@pytest.mark.parametrize("seed", [3, 8])
def test_told_what_a_seeded_game_drew_and_spun_it_reaches_the_same_positions(seed):
    dealt, player, tab = new_game("kingsguard", seed=seed), bot("greedy"), begin(is_ready=False)
    while dealt.legal() and dealt.state()["turn"] < 8:
        before, move = dealt.state(), player(dealt)
        dealt.play(move)
        if move == "spawn":
            new = [
                (kind, cell) for cell, kind in dealt.state()["cards"].items() if cell not in before["cards"]
            ]
            Random(seed).shuffle(new)
            draw(tab, *((kind.title(), cell.partition(":")[0]) for kind, cell in new))
            settle(tab)
        elif move == "wheel":
            tab.use(f"real-wheel-{dealt.state()['first']}")
        else:
            make(tab, move)
        assert seen(tab.position) == seen(dealt.state())
    assert dealt.state()["turn"] > 3


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_a_usual_turn_takes_no_more_than_twelve_taps(side):
    tab = begin()
    make(tab, "spawn kobold on 4, golem on 5, ogre on 6", "wheel army", "done", "enemy", "advance", "end")
    taps = tab.screen.number
    draw(tab, ("Golem", 3), ("Kobold", 7), ("Kobold", 1))
    tab.use(f"real-wheel-{side}")
    while tab.position["turn"] == 2:
        tab.press(tab.screen.actions[0].label)
    assert tab.screen.number - taps <= 12
    assert "Which is monster 1 of 3?" in tab.caption


def test_it_never_draws_or_spins_and_its_file_holds_no_order_or_seed():
    tab = begin()
    tab.use("coach-suggest")
    assert "coach-accept" not in tab.screen.controls
    for move, then, told in [
        ("spawn", "spawn ogre on 1, ogre on 2, ogre on 3", "draw them"),
        ("wheel", "", "spin it"),
    ]:
        before = tab.position
        tab.make_moves(move)
        assert told in tab.caption
        assert tab.position == before
        make(tab, then)
    file = tomllib.loads(tab.download("Download this game"))
    assert file["format"] == 2
    assert "chance" not in file["position"]
    assert file["position"]["deck"] == sorted(file["position"]["deck"])


def test_a_half_entered_draw_outlasts_a_reload():
    tab = begin()
    draw(tab, ("Dragon", 2))
    tab.press("Golem")
    tab = tab.reload()
    assert "Which line card goes with the Golem?" in tab.caption
    tab.press("5")
    tab = tab.reload()
    draw(tab, ("Ogre", 7))
    settle(tab)
    assert [tab.position["cards"][f"{line}:0"] for line in (2, 5, 7)] == ["dragon", "golem", "ogre"]


def test_a_half_entered_card_outlasts_a_reload():
    tab = begin()
    draw(tab, ("Kobold", 2), ("Kobold", 3), ("Kobold", 4))
    tab.use("life 6")
    tab = tab.reload()
    tab.use("attack 5")
    tab.press("Save")
    assert "card kobold life 6 attack 5" in tab.download("Download this game")


def test_real_line_cards_may_repeat_though_ours_do_not():
    tab = begin()
    draw(tab, ("Dragon", 2), ("Golem", 2), ("Ogre", 2))
    settle(tab)
    assert [tab.position["cards"][f"2:{rank}"] for rank in (0, -1, -2)] == ["dragon", "golem", "ogre"]
    assert "Line 2 came up again" in tab.text
    assert match_of(tab).state() == tab.position
    ours = new_game("kingsguard")
    ours.play("ready")
    assert ours.play("spawn 2 2 5").rule == "spawn.draw"


def beat_all_that_we_count():
    """We count three kobolds, and each dies to one blow of the unit before it."""
    tab = begin()
    make(tab, "deck kobold 3", *(f"deck {kind} 0" for kind in ("golem", "ogre", "dragon", "demon")))
    make(tab, "card kobold life 1 attack 1 arrows 0:1", "spawn kobold on 1, kobold on 2, kobold on 3")
    make(tab, "wheel army")
    for line in (1, 2, 3):
        make(tab, f"attack {line}:1 {line}:0")
    assert "Is your deck empty?" in tab.text
    return tab


def test_a_win_by_our_count_waits_for_the_players_word():
    tab = beat_all_that_we_count().reload()
    tab.press("It is empty")
    assert not match_of(tab).legal()
    assert "Is your deck empty?" not in tab.reload().text


def test_cards_that_we_did_not_count_keep_the_game_going():
    tab = beat_all_that_we_count()
    tab.choose("Golem", "2")
    tab.press("Back to my game")
    assert tab.position["deck"] == ["golem"] * 2
    assert "kobold" not in tab.position["cards"].values()
    assert match_of(tab).legal()


def test_a_slip_onto_no_more_cards_does_not_win():
    tab = begin()
    before = tab.position
    tab.press("No more cards")
    assert f"We count {len(before['deck'])} more" in tab.caption
    tab.press("I have more")
    assert "Which is monster 1 of 3?" in tab.caption
    assert tab.position == before
    tab.press("No more cards", "It is empty")
    assert tab.position["deck"] == []
    assert not match_of(tab).legal()


def test_it_counts_what_is_to_come_and_undo_takes_back_one_tap():
    tab = begin()
    draw(tab, ("Dragon", 2))
    assert "Dragon ×1" in tab.labels
    tab.press("Dragon", "2")
    tab.press("Undo", "Undo", "Golem")
    tab.click("5:1")
    assert "Dragon on line 2, Golem on line 5" in tab.caption
    draw(tab, ("Golem", 7))
    tab.press("Undo")
    assert (tab.position["phase"], len(tab.position["deck"])) == ("spawn", 18)


def test_it_says_why_each_monster_chose_its_target():
    tab = begin()
    make(tab, "spawn kobold on 2, ogre on 5, golem on 7", "wheel monsters", "enemy")
    # The kobold points at lines 1 to 3, and both other monsters are to its right.
    assert "hits Knight A for 2, leaving 1 life. More monsters stand on that side." in tab.text
    assert "Its arrows point at no other unit." in tab.text


def test_a_stand_in_is_asked_for_once_and_goes_to_the_game_and_the_box():
    tab = begin(device := Device())
    draw(tab, ("Ogre", 3), ("Ogre", 4), ("Ogre", 5))
    assert "What does your card say?" in tab.text
    for control in ("attack 1", "life 2", "real-save"):
        tab.use(control)
    make(tab, "wheel monsters", "enemy")
    assert tab.position["damage"] == {"3:1": 1, "4:1": 1, "5:1": 1}
    assert tab.reload().position["damage"] == {"3:1": 1, "4:1": 1, "5:1": 1}

    tab = device.open(PLAY)
    tab.press("New game", "I have the cards", "Skip all")
    tab.use("move-ready")
    draw(tab, ("Ogre", 3), ("Ogre", 4), ("Ogre", 5))
    assert "Spin your wheel" in tab.caption
    ogre = tab.screen.diagram.rules.pack.monsters["ogre"]
    assert (ogre.life, ogre.attack, ogre.source_of("arrows")) == (2, 1, "own")


def test_a_late_correction_leaves_earlier_turns_as_they_were_played():
    tab = begin()
    make(tab, "spawn ogre on 3, ogre on 4, ogre on 5", "wheel monsters", "enemy", "done", "advance", "end")
    earlier = [outcome.position for outcome in match_of(tab).played]
    assert tab.position["cards"]["3:1"] == "ogre"
    tab.press("My cards differ", "Ogre")
    tab.use("attack 0")
    tab.use("real-save")
    army = {cell: kind for cell, kind in tab.position["cards"].items() if cell[0] in "345"}
    make(tab, "spawn none", "wheel monsters", "enemy")
    assert army.items() <= tab.position["cards"].items()
    assert tab.position["damage"] == {}
    assert [outcome.position for outcome in match_of(tab).played][: len(earlier)] == earlier


def test_a_skipped_card_stays_skipped_for_that_game_in_every_tab():
    tab = begin()
    draw(tab, ("Ogre", 3), ("Ogre", 4), ("Golem", 5))
    tab.press("Skip")
    assert tab.reload().text.startswith("Ogre")
    tab.press("Skip")
    assert "Spin your wheel" in tab.reload().caption
    assert "Spin your wheel" in tab.device.open(PLAY).caption
    tab.press("New game", "I have the cards")
    assert tab.text.startswith("Armor")


def test_a_formation_is_asked_for_when_it_first_stands_but_not_between_swaps():
    tab = begin(is_ready=False)
    tab.make_moves("swap 4:3 5:3")
    tab.make_moves("swap 3:3 4:3")
    tab.make_moves("swap 3:3 4:2")
    tab.make_moves("swap 4:3 4:2")
    assert "real-save" not in tab.screen.controls
    tab.use("move-ready")
    assert "guess this formation's shape" in tab.text
    assert tab.text.startswith("Left Knight Charge")


def test_a_formation_is_corrected_in_the_middle_of_a_game_and_in_the_box():
    tab = begin()
    make(tab, "spawn ogre on 4, golem on 3, golem on 7", "wheel army")
    tab.press("My cards differ", "Lancer File")
    tab.use("cell 0:1")
    assert not tab.problems
    tab.use("real-save")
    assert tab.problems.startswith("A shape is two or more cells")
    for control in ("cell 0:1", "tool targets", "cell -1:-1", "life None", "real-save"):
        tab.use(control)
    make(tab, "attack 4:1+4:2 3:0")
    assert tab.reload().position["damage"] == {"3:0": 3}
    tab.press("New game")
    form = tab.screen.diagram.rules.pack.forms["lancer-file"]
    assert (form.target_offsets, form.life) == (((-1, -1), (0, -2), (0, -1)), None)


def test_a_wounded_card_is_not_corrected_and_the_box_stays_as_it_was():
    tab = begin()
    make(tab, "spawn golem on 1, ogre on 4, ogre on 5", "wheel army", "attack 1:1 1:0")
    tab.press("My cards differ", "Golem")
    tab.use("life 1")
    tab.use("real-save")
    assert "has taken damage" in tab.problems
    assert not [key for key in tab.device.storage if key.startswith("box:")]


def test_a_deck_that_differs_from_ours_is_no_dead_end():
    tab = begin()
    draw(tab, ("Demon", 1), ("Demon", 2), ("Demon", 3))
    settle(tab)
    assert [tab.position["cards"][f"{line}:0"] for line in (1, 2, 3)] == ["demon"] * 3
    make(tab, "wheel army", "done", "enemy", "advance", "end")

    draw(tab, ("Demon", 7))
    tab.press("My cards differ", "Another monster", "Save")
    assert "name" in tab.problems
    tab.type("Name", "Troll, on 2")
    tab.use("life 6")
    tab.press("Save")
    draw(tab, ("Troll, on 2", 6))
    tab.press("No more cards", "It is empty")
    assert (tab.position["cards"]["6:0"], tab.position["deck"]) == ("troll-on-2", [])

    tab.press("I drew more monsters")
    draw(tab, ("Demon", 5))
    tab.press("No more cards", "My cards differ")
    tab.choose("Golem", "2")
    tab.press("Back to my game")
    assert (tab.position["cards"]["5:0"], tab.position["deck"]) == ("demon", ["golem"] * 2)
    make(tab, "wheel army")
    tab.press("Suggest a move", "Play it", "Look back")
    assert tab.reload().position == match_of(tab).state()
    assert "Troll, on 2" in tab.text
    assert "troll-on-2" not in tab.text
    tab.press("New game")
    assert tab.screen.diagram.rules.pack.monsters["troll-on-2"].life == 6


def test_the_last_army_comes_back_until_another_deployment_is_chosen():
    tab = begin(is_ready=False)
    make(tab, "swap 1:1 7:3", "ready")
    army = tab.position["cards"]
    assert army["1:1"] == "archer"
    tab.reload().press("New game", "I have the cards", "Skip all")
    assert (tab.position["phase"], tab.position["cards"]) == ("deploy", army)
    tab.press("New game")
    tab.choose("Deployment", "Spearhead")
    tab.press("I have the cards", "Skip all")
    assert tab.position["cards"]["1:1"] == "lancer"


def test_the_screen_stays_awake_only_while_real_cards_are_in_play():
    tab = begin()
    assert "rt-awake" in tab.html
    make(tab, "resign")
    assert "rt-awake" not in tab.html
    tab.press("New game", "Start the game")
    assert "rt-awake" not in tab.html


def test_a_game_that_declares_no_real_cards_offers_none():
    assert "I have the cards" not in Device().open(page(Play, "sinister")).labels
