"""A screen as a tree, its controls, and its renderings as HTML, transcript and preview.

A screen's stage is its *setting* (heading, glance and board) and its *dialogue* (caption, tray, and a *dock*
of actions and tools). In one column, the board's size never depends on the caption, and the dock sticks to
the window's foot. In two columns the buttons come before the caption, but answers follow their question.
"""
