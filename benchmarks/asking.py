"""How well `ask` answers a file of questions, and how long it takes.

    python -m benchmarks.asking FILE [--misses]

The file is UTF-8. Blank lines and those that start with `#` are skipped. Every other line is one of:

    GAME|QUESTION|RULES                 a question, and the ids of the rules that answer it
    GAME|QUESTION|RULES|near            a near miss of a FAQ: any short answer to it is wrong
    GAME|QUESTION|RULES|near FAQS       the same, but the short answers with these ids do answer it
    GAME|QUESTION|                      an off-topic question, for which no rule should be offered

Ids are separated by spaces. A near miss may have no RULES. Near misses count in their own figure only.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, milliseconds, percentile_95, print_table
from rulebook_engine.asking.questions import faqs
from rulebook_engine.asking.search import Found, prepare, search
from rulebook_engine.core.game import OUR_GAMES, find_game

QUESTIONS = Path(__file__).parent / "questions"
_ALLOWED_MILLISECONDS = 50
# Ten letters at sixty words a minute.
_TYPING_MILLISECONDS = 2000


class Asked(NamedTuple):
    game: str
    question: str
    rules: list[str]
    is_near_miss: bool
    faqs: list[str]

    def first(self) -> Found | None:
        return next(iter(search(find_game(self.game), self.question)), None)

    def goes_wrong(self) -> bool:
        first = self.first()
        if self.is_near_miss:
            return bool(first and first.faq and first.faq.id not in self.faqs)
        return first.rule not in self.rules if first else bool(self.rules)


def questions(file: Path) -> list[Asked]:
    asked = []
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                asked.append(_asked(line))
            except ValueError as error:
                raise SystemExit(f"{file}, line {number}: {error}") from None
    return asked


def _asked(line: str) -> Asked:
    fields = [field.strip() for field in line.split("|")]
    if len(fields) not in (3, 4):
        raise ValueError("expected GAME|QUESTION|RULES, and perhaps |near")
    game, rules, near = find_game(fields[0]), fields[2].split(), "".join(fields[3:]).split()
    unknown = {*rules} - {*game.notes} | {*near[:1]} - {"near"} | {*near[1:]} - {*faqs(game)}
    if unknown:
        raise ValueError(f"unknown: {', '.join(sorted(unknown))}")
    return Asked(game.id, fields[1], rules, bool(near), near[1:])


def quality(asked: Sequence[Asked]) -> Iterator[Figure]:
    """The figures for how well `ask` answers: one for each kind of question in the file."""
    if plain := [each for each in asked if each.rules and not each.is_near_miss]:
        right = len(plain) - sum(map(Asked.goes_wrong, plain))
        yield Figure("the right rule first", right, len(plain), "questions", 0.9, at_least=True)
    near = [each for each in asked if each.is_near_miss]
    off_topic = [each for each in asked if not each.rules and not each.is_near_miss]
    for what, kind, target in (
        ("near misses given another question's short answer", near, 0.05),
        ("off-topic questions offered a rule", off_topic, 0.25),
    ):
        if kind:
            yield Figure(what, sum(map(Asked.goes_wrong, kind)), len(kind), "questions", target)


def answers(rounds: int) -> Iterator[Figure]:
    asked = questions(QUESTIONS / "unseen.txt")
    preparing = max(milliseconds(partial(prepare, find_game(game))) for game in OUR_GAMES)
    yield Figure("building an index, against typing a question", preparing, _TYPING_MILLISECONDS, "ms", 1)
    times = [milliseconds(partial(Asked.first, each)) for each in asked * rounds]
    yield Figure("the first question after that", times[0], _ALLOWED_MILLISECONDS, "ms", 1)
    yield Figure("any question: 95th percentile", percentile_95(times), _ALLOWED_MILLISECONDS, "ms", 1)
    yield from quality(asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions that go wrong")
    arguments = parser.parse_args()
    asked = questions(arguments.file)
    for each in filter(Asked.goes_wrong, asked if arguments.misses else ()):
        first = each.first()
        given = f"{first.rule} {first.faq.id if first.faq else ''}" if first else "nothing"
        print(f"{each.question} | {' '.join(each.rules)} | got {given}")
    print_table(quality(asked))


if __name__ == "__main__":
    main()
