"""How often a pasted paragraph of a manual leads first to its own figure.

`python -m benchmarks.passages FOLDER` reads your copies of the manuals, `GAME.ja.txt`, which we can't ship.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rulebook_engine import ask
from rulebook_engine.core.files import decode
from tests.support.manual_copies import garbled

# Each example's first and last line, in a copy with no menus that keeps its blank lines.
# "+" marks one whose first line is a heading.
LINES = {
    "sinister": """setup +11-47  story-turn +111-126  move +144-148  explore +158-161  pickup +169-173
        drop +179-183  talisman +201-204  pendant +206-211  channel +221-226  ritual +244-251
        faint +279-287""",
    "kingsguard": """card +33-41  form-once 142-149  deployment 154-156  spawn +161-182  spawn-line-2 184-188
        example-1 +219-225  example-2 +227-232  example-3a +234-240  example-3b 242-245  example-3c 247-251
        enemy-attack +258-310  advance +314-323  slide +327-337  defeat 352-355""",
}


def pastes(lines: list[str], span: str) -> Iterator[tuple[str, str]]:
    first, last = map(int, span.split("-"))
    whole = "\n".join(lines[first - 1 : last])
    body = whole.partition("\n")[2] if span.startswith("+") else whole
    for spoil in (str, garbled):
        yield "whole", spoil(whole)
        yield "without its heading", spoil(body)
        yield "half", spoil(body[: len(body) // 2])
        yield "half", spoil(body[len(body) // 2 :])


def main(folder: Path) -> None:
    right, tried = Counter[str](), Counter[str]()
    for game, spans in LINES.items():
        lines = decode((folder / f"{game}.ja.txt").read_bytes()).text.split("\n")
        for figure, span in zip(spans.split()[::2], spans.split()[1::2], strict=True):
            for kind, text in pastes(lines, span):
                tried[kind] += 1
                right[kind] += [answer.figure for answer in ask(game, text)[:1]] == [figure]
    for kind, count in tried.items():
        print(f"{kind}: {right[kind]} of {count}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
