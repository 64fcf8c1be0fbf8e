"""All that is seen of Sinister Academy."""

from rulebook_widgets.sinister.view import SinisterView

VIEW = SinisterView()
