"""The host's script: laying out the cards, the goal, and a first turn in the order that the wheel gives."""

from functools import partial

from rulebook_engine.authoring import HostCue, HostScript, Illustration
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import SIDES

_from_example = partial(Illustration.of, GAME)


def _cues(first: str) -> list[HostCue]:
    pack = GAME.standard.rules.pack
    units = {name: kind.count for name, kind in pack.units.items()}
    monsters = sum(kind.count for kind in pack.monsters.values())
    setup, goal, turn = (
        partial(HostCue.of, GAME, say(f"host-part-{part}")) for part in ("setup", "goal", "turn")
    )
    army = [
        turn("attack", "attack.damage attack.once", _from_example("example-2", "attack.damage")),
        turn("reach", "reach.melee reach.archer reach.wizard", _from_example("reach", "reach.melee")),
        turn("together", "form.attack form.separate", _from_example("form-once", "form.attack")),
    ]
    arrows, crowd = (_from_example("enemy-attack", rule) for rule in ("enemy.arrows", "enemy.crowd"))
    enemy = [
        turn("monsters", "enemy.order enemy.arrows enemy.damage", arrows),
        turn("target", "enemy.crowd enemy.sure", crowd),
    ]
    return [
        setup("sort", "card.monster", monsters=monsters),
        setup("units", "card.unit", _from_example("card"), **units),
        setup("deploy", "deploy.box", _from_example("deployment"), units=sum(units.values())),
        setup("forms", "form.shape form.life", _from_example("deployment", "form.shape")),
        goal("goal", "end.win end.king", _from_example("defeat", "end.king", -1), monsters=monsters),
        turn("draw", "spawn.draw card.monster", _from_example("monster-card")),
        turn("place", "spawn.front", _from_example("spawn", "spawn.front", -1)),
        turn("wheel", "wheel.first", asks=True),
        *(army + enemy if first == "army" else enemy + army),
        turn("advance", "attack.recover advance.gap", _from_example("advance", "advance.gap", 1)),
        turn("slide", "slide.step slide.box", _from_example("slide", "slide.step", 1)),
        HostCue.of(GAME, say("host-part-onward"), "onward", "turn.order"),
    ]


SCRIPT = HostScript({side: say(f"host-first-{side}") for side in SIDES}, _cues)
