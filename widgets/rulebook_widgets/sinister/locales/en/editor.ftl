begin-fresh = A made-up deal
begin-bare = Only the Hallway face up
begin-open = A made-up map, all face up

tools-pieces = Pieces
tools-tiles = Tiles
tools-items = Items
tools-faces = Lay a tile
tool-pawn = { $player }'s pawn
tool-sorcerer = The sorcerer
tool-minion = Add or remove a minion
tool-portal = Add or remove a portal
tool-flip = Turn a tile over
tool-turn = Rotate a tile clockwise
tool-clear = Clear a tile and lay it face down
tool-sweep = Remove a space's items
tool-face =
    { $spaces ->
        [one] { $name } ({ $kind }, 1 space)
       *[other] { $name } ({ $kind }, { $spaces } spaces)
    }
edit-face-down = { $tile } is face down. Turn it face up first.
edit-untold = That depends on which tile { $tile } is. Give it with “Lay a tile” first.
edit-no-line = No dotted line touches { $space }, so no portal can stand there.

field-active = Whose turn
field-stage = Point in the turn
stage-story = Card not drawn
field-health = { $player }'s health
field-backpack = { $player }'s backpack
field-class = { $player }'s class
field-level = { $player }'s level
field-ritual = { $player }'s ritual
no-card = None
backpack-holds =
    { $count ->
        [0] Empty: add…
        [one] 1 item: edit…
       *[other] { $count } items: edit…
    }
backpack-add = Add: { $item }
backpack-remove = Remove: { $item }

question-ritual = { $player } completes the ritual
question-channel = { $player } channels
question-end = { $player } ends the turn, and the next one starts

question-read-out = { $player } draws this card: what happens?
card-walk = Card's walk
card-event = Its event
card-amount = Amount
read-out-none = None
read-out-hurt = You lose health
read-out-hurt-all = All lose health
read-out-heal = You gain health
read-out-heal-all = All gain health
read-out-walk = Another walk
read-out-minion = A minion appears
read-out-take-any = Take any item
read-out-take-boots = Take boots
read-out-take-herb = Take a herb
read-out-take-talisman = Take a talisman
read-out-take-pendant = Take a pendant
read-out-by-hand = Something else

inquire-story = { $player } draws the next story card. What does it say?
inquire-card = The card
inquire-read-out = I'll read it out
inquire-tile = Which tile is turned up? Rotate it to match yours.
inquire-face = The tile
inquire-turn = Rotated clockwise
inquire-item-in = Item drawn for { $space }
inquire-keep = The ritual is complete. Which new ritual card does { $player } keep?
inquire-draw = What does { $player } draw?
inquire-drawn = Drawn
inquire-lay = That depends on which tile the marked “?” is. Give it with “Lay a tile”, and ask again.
inquire-done = What happens?
told-story-left = Story deck: { $story }.
told-untold = Face up, but you haven't said which tile: { $tiles }.
