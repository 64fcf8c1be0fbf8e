"""A small table for rule tests, with components of its own so that balancing the pack can't affect them."""

from rulebook_engine import InputError, Match, Refusal
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.scenario import read_scenario
from rulebook_engine.sinister import GAME

COMPONENTS = read_toml(b"""
[tiles]
open = { kind = "swamp", spaces = [{ edges = "NESW" }] }
split = { kind = "swamp", spaces = [{ edges = "NW" }, { edges = "ES", place = "grove" }], dotted = [[1, 2]] }
closet = { kind = "school", spaces = [{ edges = "N" }] }
rich = { kind = "swamp", spaces = [{ edges = "NW", icons = 1 }, { edges = "ES", icons = 2 }] }
grove = { kind = "swamp", spaces = [{ edges = "NESW", place = "grove" }] }
well = { kind = "swamp", spaces = [{ edges = "NESW", place = "well" }] }

[tiles.maze]
kind = "swamp"
spaces = [{ edges = "W" }, {}, { edges = "E" }]
dotted = [[1, 2], [2, 3], [1, 3]]

[story]
one = { walk = [1, 1, 1] }
two = { walk = [2, 2, 2] }
varied = { walk = [7, 6, 5] }
lap = { walk = [25, 25, 25] }
gift = { walk = [1, 1, 1], effects = ["take any", "heal 1"] }
again = { walk = [1, 1, 1], effects = ["walk 1"] }
summons = { walk = [1, 1, 1], effects = ["walk 1", "minion", "heal 2"] }

[rituals]
simple = { place = "grove", needs = ["shard:a"], effects = ["heal 2"], damage = 2 }
costly = { place = "grove", needs = ["pendant", "shard:a", "herb", "pendant"], damage = 4 }
asking = { place = "grove", needs = ["shard:a"], effects = ["take herb", "heal 1"], damage = 3 }
risky = { place = "grove", needs = ["shard:a"], effects = ["walk 1", "minion"], damage = 3 }

[classes]
maker = { channel = ["grove", "well"], abilities = ["take pendant", "free pendant", "free talisman"] }
runner = { channel = ["grove", "well"], abilities = ["free boots", "free herb", "heal 1"] }
idler = { channel = ["grove", "well"], abilities = ["passive unheard-of", "walk 2", "minion"] }

[classes.ghost]
channel = ["grove", "well"]
abilities = ["passive hides-from-sorcerer", "passive wards-off-minions", "passive empowers-rituals"]
""")
EDITION = GAME.standard.changed(COMPONENTS)
SEVEN_MINIONS = ["a5", "b5", "c5", "d5", "e5", "a4", "b4"]


class Table:
    """`tiles` maps a cell to "ID", "ID TURN" or "ID TURN down". A minion's tile is open unless given."""

    def __init__(self, tiles=(), blue=(), red=(), green=None, rulings=(), components=(), **keys):
        laid = dict.fromkeys(keys.get("minions", ()), "open") | dict(tiles)
        players = {"blue": dict(blue), "red": dict(red)} | ({} if green is None else {"green": green})
        position = {
            "tiles": {
                cell: dict(zip(("tile", "turn", "face"), text.split(), strict=False))
                for cell, text in laid.items()
            },
            "players": players,
            "story": ["one"] * 4,
        }
        edition = EDITION.changed(dict(components), rulings=rulings)
        self.match = Match(edition, edition.rules.read_position(position | keys, 0))
        self.rules = edition.rules
        self.events = []

    @property
    def position(self):
        return self.match.position

    @property
    def cited(self):
        """The rules of the events of the last `play`."""
        return [event.rule for event in self.events]

    def __getitem__(self, key):
        state = self.match.state()
        return (state | state["players"])[key]

    def play(self, *moves):
        self.events = []
        for move in moves:
            outcome = self.match.play(move)
            assert not isinstance(outcome, Refusal), f"{move}: {outcome}"
            self.events += outcome.events
        assert all(event.message.text(language) for event in self.events for language in LANGUAGES)
        return self

    def refusing(self, move):
        """The ids of the rules that forbid the move, the cited one first."""
        refusals = self.rules.objections(self.position, self.rules.read_move(move))
        assert all(refusal.message.text(language) for refusal in refusals for language in LANGUAGES)
        return list(dict.fromkeys(refusal.rule for refusal in refusals))

    def legal(self, start=""):
        return sorted(move for move in self.match.legal() if move.startswith(start))


def scenario(text):
    return read_scenario(f'format = 1\ngame = "sinister"\n{text}'.encode(), EDITION)


def problem(text):
    """What is said to be wrong with a scenario file; None if it is readable."""
    try:
        scenario(text)
    except InputError as error:
        assert error.message.text("ja")
        return str(error)
    return None
