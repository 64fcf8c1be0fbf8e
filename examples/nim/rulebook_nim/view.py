"""The board: a row of counters for each heap. The place "2:3" is the third counter of heap 2."""

from collections.abc import Sequence

from rulebook_engine.authoring import Mark, Message
from rulebook_nim import GAME
from rulebook_nim.rules import NimRules, Position, Take, say
from rulebook_widgets.view import (
    BLUE,
    INK,
    PAPER,
    Bounds,
    Circle,
    Content,
    Hotspot,
    Intent,
    Offer,
    Path,
    Scene,
    Selection,
    Sprite,
    Text,
    View,
    rectangle,
)

CELL, LONGEST_HEAP = 40, 9


class NimView(View[Position, NimRules]):
    def scene(
        self, rules: NimRules, position: Position, language: str, frame: Sequence[str], marks: Sequence[Mark]
    ) -> Scene:
        width, height = CELL * (LONGEST_HEAP + 1.25), CELL * (len(position.heaps) + 0.5)
        ground, counters, spots = [Sprite((Path(rectangle(0, 0, width, height, 8), PAPER),))], [], []
        for heap, size in enumerate(position.heaps, 1):
            y = CELL * (heap - 0.25)
            ground.append(Sprite((Text(0, 0, str(heap), 18, INK, bold=True),), CELL / 2, y))
            for nth in range(1, LONGEST_HEAP + 1):
                x = CELL * (nth + 0.5)
                ground.append(Sprite((Circle(0, 0, 2, "#c9c2b2"),), x, y))
                if nth <= size:
                    counters.append(Sprite((Circle(0, 0, 14, BLUE, INK, 1.5),), x, y))
                # A place without a label can't be clicked, but can still be marked.
                label = say("do-take", count=size - nth + 1, heap=heap) if nth <= size else None
                spots.append(Hotspot(f"{heap}:{nth}", Bounds.around([(x, y)], 18).corners, (x, y), label))
        return Scene(width, height, tuple(ground), tuple(counters), tuple(spots))

    def offer(self, rules: NimRules, position: Position, selection: Selection) -> Offer:
        heaps = enumerate(position.heaps, 1)
        counters = tuple(f"{heap}:{nth + 1}" for heap, size in heaps for nth in range(size))
        return Offer(say("prompt"), marks=[Mark("open", counters)])

    def click(self, rules: NimRules, position: Position, selection: Selection, place: str) -> Intent:
        heap, nth = map(int, place.split(":"))
        return Intent((Take(heap, max(0, position.heaps[heap - 1] - nth + 1)),))

    def describe(self, rules: NimRules, position: Position) -> Sequence[Message]:
        return [say("heaps", sizes=position.heaps)]

    def glance(self, rules: NimRules, position: Position, language: str) -> Content:
        return "" if rules.ending(position) else say(f"turn-{position.turn}")


VIEW = NimView(GAME)
