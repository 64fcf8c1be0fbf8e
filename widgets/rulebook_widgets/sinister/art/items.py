"""Item tokens. Each soul shard has a colour and a rune of its own, as rituals ask for them by name."""

from functools import lru_cache

from rulebook_widgets.view import INK, PAPER, Circle, Path, Shape, Text

_TOKEN = Circle(0, 0, 10, "#fff6dc", INK, 1.3)
ANY_TOKEN: tuple[Shape, ...] = (_TOKEN, Text(0, 0, "?", 14, INK, bold=True))

_PICTURES: dict[str, tuple[Shape, ...]] = {
    "boots": (
        Path("M-4.5 -6L1.5 -6L1.5 0Q7 1 6.5 5.5L-4.5 5.5Z", "#a35d26", "#46240c"),
        Path("M-5 -5.5L2 -5.5M-4.5 5.5L6.5 5.5", None, "#46240c", 2),
    ),
    "herb": (
        Path(
            "M0 1Q-5 -4 0 -8Q5 -4 0 1ZM0 5Q-7 5 -7.5 -2Q-1 -2 0 5ZM0 5Q7 5 7.5 -2Q1 -2 0 5Z",
            "#3fae4e",
            "#17532a",
        ),
        Path("M0 -3L0 7.5", None, "#17532a", 1.2),
    ),
    "talisman": (
        Path("M5.5 2.5Q3 7 -2 5.7Q-7.5 3 -5.5 -2.5Q-2.5 -7.5 3 -5", None, "#c25a00", 2.2),
        Path("M6.5 -1.5L1 -2.5L5 -7Z", "#c25a00"),
        Circle(0, 0, 2.2, "#f2b01e", INK, 0.8),
    ),
    "pendant": (
        Path("M-5.5 -6Q-4 -1 0 -1Q4 -1 5.5 -6", None, "#8a6410", 1.4),
        Path("M0 -2L4.5 2.8L0 8L-4.5 2.8Z", "#2bb7dc", "#123e73"),
    ),
}
_CRYSTAL = "M0 -12.5L9 -5L7.5 6.5L0 12.5L-7.5 6.5L-9 -5Z"
_SHARDS = {
    "cursed-water": ("#6fd0ff", "M0 -5Q7 4 0 5Q-7 4 0 -5Z"),
    "black-feather": ("#b9a0f5", "M-4 6L4 -5Q-5 -4 -2 3Q4 2 4 -5"),
    "cold-ember": ("#ff9466", "M-4 4L0 -5L4 4Z"),
    "pale-root": ("#f5f0e0", "M0 -6L0 6M-4 4L0 -1L4 4"),
    "grave-dust": ("#b8bdc9", "M0 -6L0 6M-4 -2L4 -2"),
    "broken-mirror": ("#66e6cf", "M2 -6L-3 0L3 0L-2 6"),
    "silent-bell": ("#ffe066", "M-5 3L5 3Q3 1 3 -2Q0 -8 -3 -2Q-3 1 -5 3M0 3L0 5.5"),
    "moth-wing": ("#e0b57a", "M-5 -4L5 4L5 -4L-5 4Z"),
    "thorn-crown": ("#ff9ec7", "M-4 4L-5 -3L-2 0L0 -5L2 0L5 -3L4 4Z"),
    "last-breath": ("#9be58f", "M-4 -2Q-2 -5 0 -2Q2 1 4 -2M-4 3Q-2 0 0 3Q2 6 4 3"),
}


def token(kind: str) -> tuple[Shape, ...]:
    """The token of boots, a herb, a talisman or a pendant."""
    return (_TOKEN, *_PICTURES[kind])


@lru_cache(maxsize=64)
def shard(name: str, number: int) -> tuple[Shape, ...]:
    """A shard's token. One without a design of its own uses the design with this number."""
    colour, rune = _SHARDS.get(name) or list(_SHARDS.values())[number % len(_SHARDS)]
    return (Path(_CRYSTAL, None, PAPER, 4), Path(_CRYSTAL, colour, INK, 1.5), Path(rune, None, INK, 1.4))


def counted(shapes: tuple[Shape, ...], count: int) -> tuple[Shape, ...]:
    """A stack of like tokens."""
    if count == 1:
        return shapes
    return (*shapes, Circle(8, 7, 6, INK, PAPER), Text(8, 7, str(count), 9, PAPER, bold=True, room=10))
