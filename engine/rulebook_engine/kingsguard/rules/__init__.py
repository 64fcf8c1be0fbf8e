"""The rules, a module for each section of the manual, in the manual's order:

    reach        the cards
    setup, deploy, forms
    spawn, wheel, army, enemy, with `damage` for both sides
    advance, slide, turn
    ending

`state` is what they all work on, `hidden` says what can't be seen, and `corrections` follows real cards.
"""
