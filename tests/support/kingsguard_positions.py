"""A short way to lay out a position and play on it."""

from rulebook_engine import Match, Refusal
from rulebook_engine.core.scenario import scenario_from

# The tests' own numbers, so that balancing the pack can't change what they mean.
UNITS = {
    "fighter": {"life": 1, "attack": 2},
    "armor": {"life": 3, "attack": 1},
    "knight": {"life": 3, "attack": 2},
    "lancer": {"life": 2, "attack": 1},
    "archer": {"life": 1, "attack": 1, "range": 3},
    "wizard": {"life": 1, "attack": 1, "range": "any"},
}
MONSTERS = {
    "golem": {"life": 4, "attack": 3, "arrows": [[-1, 1], [1, 1]]},
    "wall": {"life": 99, "attack": 0, "arrows": []},
    "imp": {"life": 1, "attack": 1, "arrows": [[0, 1]]},
}


def cells(text):
    """`"1:1=fighter 2:0=golem"` as a table."""
    return dict(entry.split("=") for entry in text.split())


def table(cards="", *, components=None, rulings=(), seed=0, **position):
    own = {"units": dict(UNITS), "monsters": dict(MONSTERS)}
    for section, entries in (components or {}).items():
        own[section] = own.get(section, {}) | entries
    file = {"format": 2, "game": "kingsguard", "seed": seed, "components": own, "rulings": list(rulings)}
    return Match.resume(scenario_from(file | {"position": {"cards": cells(cards)} | position}))


def play(match, *moves):
    """The written position after moves that must be allowed."""
    for move in moves:
        assert not isinstance(result := match.play(move), Refusal), result
    return match.state()


def objections(match, move):
    return [refusal.rule for refusal in match.rules.objections(match.position, match.rules.read_move(move))]


def open_moves(match, verb):
    return {move.removeprefix(f"{verb} ") for move in match.legal() if move.startswith(verb)}


def events(match, rule):
    """The last move's events that cite the rule."""
    return [event for event in match.played[-1].events if event.rule == rule]


def marked(event, kind):
    """The places of an event's marks of one kind, each with its text."""
    return {place: mark.text for mark in event.marks if mark.kind == kind for place in mark.places}
