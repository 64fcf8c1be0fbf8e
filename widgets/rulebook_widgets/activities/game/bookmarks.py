"""What a tab keeps of the play page over a reload."""

import attrs

from rulebook_engine.core.schema import Scalar, Verbatim
from rulebook_widgets.activities.stored_values import StoredTable


@attrs.frozen
class CardDraft:
    """What has been entered in the form for a real card."""

    card: Verbatim
    face: StoredTable
    is_first_met: bool
    name: Verbatim


@attrs.frozen
class PlayBookmark:
    """The key of the open game, whether a new one is being set up, and the seed of that one's deal.

    With real cards, `taps` are what has been entered of a draw, and `card` of a card's form.
    `unconfirmed` says that a win waits for the player's word that their deck is empty.
    """

    game: Verbatim | None
    new: bool
    seed: int
    taps: tuple[Scalar, ...] = ()
    card: CardDraft | None = None
    unconfirmed: bool = False
