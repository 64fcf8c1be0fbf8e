"""The little picture of each named place, the same on its tile and on the cards that ask for it."""

from rulebook_widgets.view import INK, Circle, Path, Shape, ellipse

_STONE, _WOOD, _WATER, _FLAME = "#8f8aa3", "#8a5a2b", "#3d9bd1", "#ffd23c"

_SIGNPOST = (Path("M0 -13L0 8", None, INK, 2.5), Path("M-9 -12L7 -12L12 -7L7 -2L-9 -2Z", "#e0b57a", INK))
_LANDMARKS: dict[str, tuple[Shape, ...]] = {
    "whispering-hallway": (
        Path("M-12 8L-12 -4Q-10 -12 0 -16Q10 -12 12 -4L12 8Z", _STONE, INK),
        Path("M-7 8L-7 -3Q-6 -8 0 -11Q6 -8 7 -3L7 8Z", "#2c1f52", INK),
        Path("M-4 3Q-2 0 0 3Q2 6 4 3M-4 -2Q-2 -5 0 -2Q2 1 4 -2", None, "#d9f6ff", 1.3),
    ),
    "dusty-library": (
        Path("M-13 8L-13 -11L-6 -11L-6 8Z", "#b5383d", INK),
        Path("M-6 8L-6 -14L1 -14L1 8Z", "#2f6fb5", INK),
        Path("M7 8L1 -9L7 -11L13 6Z", "#3f9152", INK),
        Path("M-11 -6L-8 -6M-4 -9L-1 -9M-4 3L-1 3M-11 3L-8 3M5 -5L7 -6", None, _FLAME, 1.4),
    ),
    "bubbling-laboratory": (
        Path("M-4 -11L4 -11L3 -4L10 6Q10 8 8 8L-8 8Q-10 8 -10 6L-3 -4Z", "#eaf7ff", INK),
        Path("M-5.5 0L5.5 0L9 7L-9 7Z", "#48c94f"),
        Circle(7, -13, 2.4, "#8ef08a", INK, 0.8),
        Circle(-1, -15, 1.8, "#8ef08a", INK, 0.8),
    ),
    "moonlit-observatory": (
        Path("M0 -3L-6 8M0 -3L6 8", None, INK, 2),
        Path("M-11 -1L7 -14L11 -8L-9 2Z", "#d9a441", INK),
        Path("M-7 -16Q-15 -14 -13 -8Q-10 -4 -6 -7Q-12 -10 -7 -16Z", "#fff6c2", INK, 0.8),
    ),
    "overgrown-greenhouse": (
        Path("M-12 8L-12 -4L0 -14L12 -4L12 8Z", "#d2f3ec", INK),
        Path("M-12 -4L12 -4M-4 -10L-4 8M4 -10L4 8", None, "#4b7d78"),
        Path("M0 8Q-12 6 -9 -2Q-2 0 0 6Q0 -6 8 -8Q11 3 0 8Z", "#3fae4e", "#17532a"),
    ),
    "echoing-dining-hall": (
        Path("M-14 -1L14 -1L14 3L10 3L10 8L7 8L7 3L-7 3L-7 8L-10 8L-10 3L-14 3Z", _WOOD, INK),
        Path("M-11 -1Q-11 -10 -4 -10Q3 -10 3 -1Z", "#e6e6ef", INK),
        Path("M7 -1L7 -9L10 -9L10 -1Z", "#fff6dc", INK),
        Path("M8.5 -16Q12 -10 8.5 -10Q5 -10 8.5 -16Z", _FLAME, "#c25a00", 0.8),
    ),
    "mystic-meadow": (
        Path("M-8 8L-8 -2M1 8L1 -8M9 8L9 0", None, "#17532a", 1.6),
        Path("M-8 -3L-7.9 -3M1 -10L1.1 -10M9 -1L9.1 -1", None, INK, 10),
        Path("M-8 -3L-7.9 -3M1 -10L1.1 -10M9 -1L9.1 -1", None, "#ff8fd0", 8),
        Path("M-8 -3L-7.9 -3M1 -10L1.1 -10M9 -1L9.1 -1", None, "#fff3a8", 3),
    ),
    "forbidden-cave": (
        Path("M-15 8L-11 -6L-3 -14L7 -12L13 -3L15 8Z", "#837c78", INK),
        Path("M-7 8Q-8 -6 0 -6Q8 -6 7 8Z", "#14101c"),
        Path("M-3.5 0L-2 1M3.5 0L2 1", None, _FLAME, 1.6),
    ),
    "eerie-estuary": (
        Path("M-3 -13L4 -13Q1 -6 8 -2Q15 2 15 8L-15 8Q-15 1 -7 -2Q-1 -6 -3 -13Z", _WATER, "#123e73"),
        Path("M-9 4Q-6 1 -3 4Q0 7 3 4Q6 1 9 4", None, "#e3f7ff", 1.3),
        Path("M-11 -2L-12 -10M11 -2L12 -9", None, "#17532a", 1.2),
        Path("M-12 -10L-12.4 -14M12 -9L12.4 -13", None, "#5e3a17", 3),
    ),
    "cursed-canopy": (
        Path("M-5 8Q-1 4 -2 -3L2 -3Q1 4 5 8Z", "#3b2416", INK),
        Path("M-10 0Q-18 -6 -9 -10Q-6 -18 2 -15Q10 -17 11 -9Q18 -4 10 0Z", "#7a2f9e", INK),
        Path("M-6 -8L-3 -6M6 -8L3 -6", None, _FLAME, 1.8),
    ),
    "sunken-shrine": (
        Path(ellipse(0, 5, 15, 4), _WATER, "#123e73"),
        Path("M-8 5L-7 -8M7 5L6 -9M-10 -4L10 -5", None, INK, 4.4),
        Path("M-8 5L-7 -8M7 5L6 -9M-10 -4L10 -5", None, "#d9583f", 2.6),
        Path("M-14 -12Q0 -10 13 -15L11 -10Q0 -7 -12 -8Z", "#d9583f", INK),
    ),
    "weeping-willow": (
        Path("M0 8L0 -6", None, "#4a2c17", 3.5),
        Path("M-14 5Q-15 -15 0 -15Q15 -15 14 5L10 0L7 5L3 -4L-3 -4L-7 5L-10 0Z", "#e0ec7a", INK),
        Path("M-3 -12Q-9 -9 -9 -2M3 -12Q9 -9 9 -2M0 -12L0 -6", None, "#6f8f2a"),
    ),
    "standing-stones": (
        Path("M-11 8L-10 -8L-4 -8L-4 8ZM4 8L4 -8L10 -8L11 8Z", "#b4b1bd", INK),
        Path("M-13 -8L-12 -14L13 -13L13 -8Z", "#cfccd6", INK),
    ),
}


def landmark(place: str) -> tuple[Shape, ...]:
    """The drawing that stands for a named place. A place from a user's pack gets a signpost."""
    return _LANDMARKS.get(place, _SIGNPOST)
