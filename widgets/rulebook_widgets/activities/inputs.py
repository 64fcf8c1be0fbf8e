"""The inputs that a browser sends to an activity."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rulebook_widgets.screens.screen import Wanted


@dataclass(frozen=True)
class Report:
    """What the browser has stored, and what kind of device it is. The answer is the whole screen.

    It comes when a page opens, when another tab stores something, when the activity wants more of what is
    stored, and whenever a message has been lost. `texts` and `keys` are the answer to `wanted`.
    """

    wanted: Wanted
    texts: Mapping[str, str]
    keys: Sequence[str]
    # The characters in all of the site's storage.
    used: int = 0
    bookmark: str | None = None
    # "full" or "blocked", if the browser could not store something.
    storage_problem: str = ""
    minutes_east_of_utc: int = 0
    is_narrow: bool = False
    # The browser clears what a site has stored after a week without a visit, as Safari does.
    may_forget: bool = False
    # What a phone should open, if the screen invites phones and they can get in. It may hold a token.
    address_for_phones: str = field(default="", repr=False)


class File(NamedTuple):
    """A file that the learner chose."""

    name: str
    content: bytes


# Each file's name and content, which is None if the browser didn't read it.
Files: TypeAlias = tuple[tuple[str, bytes | None], ...]


@dataclass(frozen=True)
class Press:
    """A control was used on the screen with this number. `typed` holds the text of each text field."""

    screen: int
    control: str
    value: str | File | Files | None = None
    typed: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Click:
    """A place on the board was clicked, or a piece was dragged there."""

    screen: int
    place: str
    dragged_from: str | None = None


@dataclass(frozen=True)
class Fragment:
    """The page's address has this after its `#`."""

    text: str


Input: TypeAlias = Report | Press | Click | Fragment
