ask-story = { $player }'s turn starts with a story card.
ask-action =
    { $actions ->
        [one] { $player } has 1 action. Choose an outlined space to move to or tile to explore, or press a button.
       *[other] { $player } has { $actions } actions. Choose an outlined space to move to or tile to explore, or press a button.
    }
ask-button =
    { $actions ->
        [one] { $player } has 1 action, and no way out of this space. Choose a button.
       *[other] { $player } has { $actions } actions, and no way out of this space. Choose a button.
    }
ask-end = { $player } has nothing more to do. End the turn.
ask-boots =
    { $moves ->
        [one] The boots give { $player } 1 more move. Choose an outlined space.
       *[other] The boots give { $player } { $moves } more moves. Choose an outlined space.
    }
ask-pickup = Which item will you pick up?
ask-drop = Which item will you drop?
ask-use = Which item will you use?
ask-ability = Which class action will you use?
ask-emergency = The emergency plan takes all 4 actions. What will you do with it?
ask-tile = Choose the tile to rotate.
ask-turn = How far will you rotate { $tile }?
ask-line = Choose the dotted line for the portal.
ask-take = { $text } Choose an outlined space.
ask-which-item = Which item will you take?
ask-keep = Which ritual will you keep?
ask-order = You keep { $ritual }. In which order do the other two go under the deck?
under-in-order = { $upper }, then { $lower }
nothing-lies-there = No item lies there.

draw-story = Draw the story card
verb-pickup = Pick up
verb-use = Use an item
verb-drop = Drop
verb-channel = Channel
verb-ritual = Ritual
verb-ability = Class action
verb-emergency = Emergency plan
verb-end = End turn
plan-rotate = Rotate a tile
plan-portal = Place a portal
portal-on = Portal on { $line }
turn-1 = 90° clockwise
turn-2 = 180°
turn-3 = 90° anticlockwise

field-players = Players
player-count = { $count } players
field-difficulty = Difficulty
difficulty-normal = Normal ({ $health } health)
difficulty-advanced = Advanced ({ $health } health)
difficulty-deadly = Deadly ({ $health } health)
field-side = Side of { $player }'s class card
