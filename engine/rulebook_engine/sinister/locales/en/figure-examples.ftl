example-player-area-title = What each player has
example-player-area = Blue is ready to play, with a pawn in the Hallway (8). The numbers are the manual's setup steps.
example-player-area-cards = Blue has one ritual card, face up (9), and has chosen a side of one class card.
example-player-area-trackers = Blue starts with 5 health, at level I (11). The backpack is empty (12).

example-portal-title = The portal token
example-portal = A portal token goes on a dotted line that touches your space. Blue has a pendant to pay for one.
