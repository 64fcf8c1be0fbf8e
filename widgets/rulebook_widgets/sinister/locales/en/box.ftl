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
form-help-place = Tap a space, then choose its name.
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
form-place = Place in space { $number }
form-no-place = No name
form-new-place = Or type a new one, and press Enter
form-kind-school = School
form-kind-swamp = Swamp
