"""All that is seen of King's Guard."""

from rulebook_widgets.kingsguard.view import KingsGuardView

VIEW = KingsGuardView()
