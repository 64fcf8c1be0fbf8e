"""The rules, a module for each section of the manual, in the manual's order:

    setup
    turn         what a turn is made of, and what an action costs
    story        the story card, with `sorcerer` for his walk and `cards` for the event
    moving, exploring, carrying, using, channelling, rituals, classes, emergency
    choices      answering a card that asks
    fainting, ending

`state` is what they all work on, `spaces` says how the map hangs together, and `hidden` what can't be seen.
"""
