"""Answering whatever the referee asks."""

from rulebook_widgets.screens.controls import Menu


def tell_all(tab, random):
    """Fill in each menu that is unanswered at random, and go on, if the referee is asking."""
    while unanswered := [
        it for it in tab.screen.controls.values() if isinstance(it, Menu) and it.value is None
    ]:
        if unanswered[0].id == "start":
            break
        tab.use(unanswered[0].id, random.choice(list(unanswered[0].named_options())[1:]))
    if "inquire-done" in tab.screen.controls:
        tab.use("inquire-done")
