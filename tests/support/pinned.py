"""Seeded play of our games, written out in full, so that a change of any result shows.

`pinned.txt` keeps a digest of each transcript. A message is written as its key and subjects, so rewording
one changes nothing here.

    python -m tests.support.pinned                 records the digests again, after a deliberate change
    python -m tests.support.pinned FOLDER [SCALE]  writes the transcripts, SCALE times as long, to compare
"""

import json
import sys
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from random import Random

from rulebook_engine import InputError, Refusal, replay
from rulebook_engine.bots.simulation import Simulation
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.game import find_game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import draw_drill, topics
from rulebook_engine.teaching.puzzles.exercises import all_exercises

DIGESTS = Path(__file__).parent.parent / "core/pinned.txt"
SETUPS = {"sinister": [{"players": 2}, {"players": 3}, {"players": 4}], "kingsguard": [{}]}
# Well-formed moves that no position lists.
NEVER_LISTED = {
    "sinister": "move a1.9, move c3.1, explore c3, use shard:a, pickup shard:a, drop shard:a, "
    "ability 1 c3 1, ability 2, ability 3 c3.1-2, use pendant c3.1-2, use talisman a1 2, "
    "emergency portal a1.1-2, emergency rotate e5 3, take c3.1 herb, take c3.2 shard:a",
    "kingsguard": "swap 1:1 1:1, swap 4:4 1:1, swap 1:0 2:2, spawn 1 1 2, spawn 3, spawn 2 5 7, wheel army, "
    "wheel monsters, attack 4:4 4:0, attack 1:1+1:2 1:0, attack 1:1+4:4 1:0, attack 2:2 2:3, slide 4:4 4:3, "
    "slide 1:1 1:0, slide 1:1 3:3",
}


def spelled(subject):
    if isinstance(subject, Message):
        subjects = ", ".join(f"{name}={spelled(part)}" for name, part in sorted(subject.subjects.items()))
        return f"{subject.key}({subjects})"
    if isinstance(subject, frozenset):
        return spelled(sorted(subject))
    return str(subject) if isinstance(subject, str | int) else f"[{', '.join(map(spelled, subject))}]"


def board(rules, position):
    return json.dumps(rules.write_position(position), sort_keys=True)


def cited(said):
    return f"{said.rule}{'?' * said.inferred} {spelled(said.message)} {spelled(said.marks)}"


def told(rules, events):
    return [f"{cited(event)} {digest([board(rules, event.position)])}" for event in events]


def tried(rules, position, text):
    """Every objection to a move, or else each of its events and the position that it leaves."""
    yield f"> {text}"
    try:
        move = rules.read_move(text)
    except InputError:
        return
    yield spelled(rules.name_move(move))
    if isinstance(result := rules.apply(position, move), Refusal):
        yield from map(cited, rules.objections(position, move))
    else:
        yield from told(rules, result.events)
        yield board(rules, result.position)


def by_verb(texts):
    verbs = {}
    for text in dict.fromkeys(texts):
        verbs.setdefault(text.split()[0], []).append(text)
    return list(verbs.values())


@cache
def scenarios(game):
    examples = [find_example(game, name).scenario for name in example_ids(game)]
    return examples + [exercise.puzzle.scenario for exercise in all_exercises(game)]


@cache
def strays(game):
    """Moves to try where they don't belong."""
    written = [file.rules.write_move(step.move) for file in scenarios(game) for step in file.moves]
    return by_verb([*written, *NEVER_LISTED[game.id].split(", ")])


def walk(game, rules, position, random, steps):
    """Random play in which each verb is as likely as any other, with a stray move tried at each step."""
    for _ in range(steps):
        legal = [rules.write_move(move) for move in rules.legal(position)]
        yield f"{rules.ending(position)}: {', '.join(legal)}"
        yield from tried(rules, position, random.choice(random.choice(strays(game))))
        if not legal:
            return
        text = random.choice(random.choice(by_verb(text for text in legal if text != "resign")))
        yield from tried(rules, position, text)
        position = rules.advance(position, rules.read_move(text))


def fresh_games(game, scale):
    rules = game.standard.rules
    for seed in range(3 * scale):
        opening, setups = [], SETUPS[game.id]
        start = rules.start(setups[seed % len(setups)], seed, opening)
        yield from told(rules, opening)
        yield from walk(game, rules, start, Random(seed), 150)


def from_the_files(game, variant, scale):
    """The moves of examples and exercises, then a random walk, with one rule replaced or none."""
    random = Random(1)
    files = scenarios(game)
    if variant and scale == 1:
        files = [file for file in files if variant.rule in rules_cited(file)][:6]
    for file in files:
        rules, position = variant.of(file.rules) if variant else file.rules, file.start
        for _ in range(scale // 10):
            yield from walk(game, rules, position, random, 10)
        for step in file.moves:
            yield from tried(rules, position, rules.write_move(step.move))
            if not rules.objections(position, step.move):
                position = rules.advance(position, step.move)
        yield from walk(game, rules, position, random, 3)


def rules_cited(file):
    results = [result for _, result in replay(file).results]
    said = [[result] if isinstance(result, Refusal) else result.events for result in results]
    return {each.rule for some in said for each in some}


def bot_games(game, bot, scale):
    rules, strategy = game.standard.rules, find_strategy(game)
    for number in range(scale):
        setups = SETUPS[game.id]
        position, moves, ending = Simulation(game.standard, bot, 1, setups[number % len(setups)]).play(number)
        for count, move in enumerate(moves):
            yield rules.write_move(move)
            if count % 10 == 0:
                advice = strategy.advise(rules, position)
                yield f"{rules.write_move(advice.move)} {strategy.outlook(rules, position):.6f}"
                for remark in filter(None, (advice.why, strategy.warn(rules, position, move))):
                    yield spelled([remark.message, remark.rules, remark.marks])
            position = rules.advance(position, move)
        yield ending


def drills(game, scale):
    course = find_course(game)
    for topic in topics(course):
        for seed in range(scale):
            drill = draw_drill(course, topic, Random(seed))
            yield board(drill.scenario.rules, drill.scenario.start)
            yield spelled([drill.intro or "", drill.prompt, drill.answer, drill.choices])
            yield spelled([(mistake.id, answer) for mistake, answer in drill.tempting.items()])
            yield spelled([given.message for given in drill.givens])


def transcripts():
    """By name, a function from a scale to lines."""
    found = {}
    for game in map(find_game, SETUPS):
        variants = [*game.rulings, *find_course(game).misconceptions, *find_strategy(game).handicaps]
        parts = {"fresh": partial(fresh_games, game), "files": partial(from_the_files, game, None)}
        parts |= {variant.id: partial(from_the_files, game, variant) for variant in variants}
        parts |= {bot: partial(bot_games, game, bot) for bot in ("random", "greedy", "planner")}
        parts["drills"] = partial(drills, game)
        found |= {f"{game.id}-{name}": lines for name, lines in parts.items()}
    return found


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def main(folder="", scale="1"):
    if not folder:
        DIGESTS.write_text("".join(f"{name} {digest(lines(1))}\n" for name, lines in transcripts().items()))
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, lines in transcripts().items():
        Path(folder, f"{name}.txt").write_text("\n".join(lines(int(scale))), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
