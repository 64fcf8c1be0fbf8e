section-tiles = Tiles
section-story = Story cards
section-rituals = Rituals
section-classes = Classes
section-items = Items

field-name = Name
field-text = Text
field-count = How many
field-kind = Kind of tile
field-spaces = Spaces
field-dotted = Dotted lines
field-walk = Walk for 2/3/4 players
field-effects = Effects
field-place = Place
field-needs = Items needed
field-damage = Damage
field-channel = Places to channel in
field-abilities = Abilities
field-card = On the other side

form-choose = Choose…
form-remove = Remove: { $what }
form-text = What the card says (optional)
form-walk = Walk with { $players } players
form-need = Item { $number }
form-add-need = Another item needed
form-effect = Effect { $number }
form-add-effect = Add an effect
form-option = { $of }, option { $number }
form-add-option = { $of }: offer another option
form-or = or…
form-amount =
    { $verb ->
        [walk] Tiles
       *[other] Health
    }
form-ability = Level { $level }
form-channel = Channel here for level { $level }
form-side-none = Nothing
form-side-waiting = Not chosen yet
form-side-of = { $names }

kind-of-heal = Gain health
kind-of-heal-all = All gain health
kind-of-hurt = Lose health
kind-of-hurt-all = All lose health
kind-of-walk = The sorcerer walks
kind-of-minion = Place a minion
kind-of-take-any = Take any item
kind-of-take = Take: { $item }
kind-of-free = Free: { $item }
kind-of-by-hand = Something else, done by hand
kind-of-passive = Always: something else, which the table applies

form-tool-walls = Walls
form-tool-lines = Dotted lines
form-tool-icons = Icons
form-tool-place = Place
form-help-walls = Tap + to build a wall there, and × to take it away. It doesn't matter which way up you hold the tile.
form-help-lines = Tap + where a dotted line crosses a wall.
form-help-one-space = A dotted line joins two spaces, so build a wall first.
form-help-icons = Each tap adds an item icon to that space. After three, a tap clears them.
form-help-place = Tap a space, and type the name on your tile. The cards that use the place follow it.
form-edge-N = top
form-edge-E = right
form-edge-S = bottom
form-edge-W = left
form-edge-wall = Wall along the { $edge } edge
form-corner-wall = Wall between the { $one } and { $other } edges
form-through-NS = A way from top to bottom
form-through-EW = A way from left to right
form-enclose = Add a walled-in space
form-remove-space = Remove space { $number }
form-line = Dotted line between spaces { $one } and { $other }
form-icons = Item icons in space { $number }: { $count }
form-space = Space { $number }
form-place = Or choose another place
form-no-place = No name
form-place-name = Name of space { $number } (then Enter)
form-place-needed = That would leave “{ $name }” on no tile, and these cards use it: { $cards }. First choose it for its new space, or change the cards.
form-place-taken = Another place is already called “{ $name }”. Rename that one first, or choose it in the menu to swap the two.
form-kind-school = School
form-kind-swamp = Swamp

owner-place = No tile has “{ $place }”, which these cards use: { $cards }. Put it on a tile, or give them another place.
owner-sides = A class card has two sides, but all of these are on one card: { $classes }.
owner-too-few-items = This ritual can never be completed, as the box has too few of “{ $item }”: { $count }.
owner-nothing-to-take = The box has no “{ $item }”, so this never takes anything.
owner-walled-in = Nobody can enter “{ $place }”. Open one of its edges, or give it a dotted line.
owner-passive = Its passive ability is shown, but the players have to apply it.
owner-no-icons = No tile has an item icon, so no item ever appears.
owner-no-text = It is carried out by hand, so enter the card's text.
owner-item-needed = “{ $item }” can't be removed while these rituals need it: { $cards }. Change them first.
