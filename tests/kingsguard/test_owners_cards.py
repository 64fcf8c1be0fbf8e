"""What only an owner's cards have: a name of their own, and any range."""

import pytest

from rulebook_engine import InputError
from rulebook_widgets.view import find_view
from tests.support.kingsguard_positions import open_moves, play, table


def slinger(reach):
    return {"units": {"slinger": {"life": 1, "attack": 1, "range": reach}}}


@pytest.mark.parametrize(("reach", "hit"), [(2, 2), (5, 5), ("４", 4), (999, 6)])
def test_a_unit_shoots_as_far_as_its_range(reach, hit):
    file = " ".join(f"1:{-rank}=wall" for rank in range(6))
    match = table(f"1:1=slinger 2:0=wall {file}", components=slinger(reach))
    assert open_moves(match, "attack") == {f"1:1 1:{-rank}" for rank in range(hit)}
    refusal = match.play("attack 1:1 2:0")
    assert refusal.rule == "reach.archer" and f"{int(reach)} cells at most" in refusal.message.text()


def test_the_ruling_on_blocked_shots_goes_by_the_range_too():
    cards = "1:1=slinger 1:-3=wall 1:-4=wall"
    match = table(cards, components=slinger(6), rulings=["archers-blocked"])
    assert open_moves(match, "attack") == {"1:1 1:-3"}


def test_a_range_is_a_number_or_any():
    with pytest.raises(InputError, match="any"):
        table(components=slinger("anny"))


def test_own_names_are_used_in_events_and_on_the_page():
    pair = {"unit": "fighter", "shape": [[0, 0], [1, 0]], "targets": [[0, -1]], "attack": 9}
    own = {
        "units": {"fighter": {"life": 1, "attack": 2, "name": "剣士"}},
        "monsters": {"wall": {"life": 2, "attack": 0, "arrows": [], "name": "Old Wall"}},
        "forms": {"fighter-pair": pair | {"name": "Twin Blades"}},
        "deployments": {"balanced": {"ranks": [["fighter"]], "name": "Alone"}},
        "board": {"box": {"name": "Mat"}},
    }
    match = table("1:1=fighter 2:1=fighter 1:0=wall", components=own, deck=["wall"])
    view = find_view(match.edition.game)
    said = " ".join(map(str, view.describe(match.rules, match.position)))
    assert all(name in said for name in ("剣士", "Old Wall", "Twin Blades")) and "Fighter" not in said
    assert "Alone" in [str(label) for label, _ in view.setup_fields(match.rules, {}, 0)[0].options]
    play(match, "attack 1:1+2:1 1:0")
    told = " ".join(event.message.text("ja") for event in match.played[-1].events)
    assert "Twin Blades" in told and "Old Wall" in told
