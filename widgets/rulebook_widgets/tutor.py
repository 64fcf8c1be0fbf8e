"""What notebooks call. Panels are imported on use, so that a page loads only its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulebook_engine import Match
from rulebook_engine.core.errors import one_of
from rulebook_engine.core.examples import find_example, manual_examples
from rulebook_engine.core.game import find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import structure

if TYPE_CHECKING:
    from rulebook_widgets.panels.panel import Panel
    from rulebook_widgets.panels.view import View


class Tutor:
    """One game in one language. Each method gives a widget for a cell to show."""

    def __init__(self, game: str, language: str = "en") -> None:
        self._game = find_game(structure(game, str))
        self._language = one_of(structure(language, str), LANGUAGES)

    @property
    def _view(self) -> View[Any]:
        from rulebook_widgets.panels.view import find_view

        return find_view(self._game)

    def example(self, *ids: str) -> Panel:
        """Worked examples to step through, on one board; with no ids, all of the manual's."""
        from rulebook_widgets.panels.examples import ExamplePanel

        examples = [find_example(self._game, name) for name in ids] or manual_examples(self._game)
        return ExamplePanel(self._view, examples, self._language)

    def sandbox(self, start: str | Match[Any]) -> Panel:
        """A board to play on freely, from the opening position of an example or from your own match."""
        from rulebook_widgets.panels.examples import SandboxPanel
        from rulebook_widgets.panels.view import find_view

        if isinstance(start, Match):
            return SandboxPanel(
                find_view(start.edition.game), start, (), f"match-{id(start)}", self._language
            )
        scenario = find_example(self._game, start).scenario
        match = Match(scenario.edition, scenario.start)
        return SandboxPanel(self._view, match, scenario.show.frame, start, self._language)
