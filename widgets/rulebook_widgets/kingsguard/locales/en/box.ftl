section-units = Units
section-monsters = Monsters
section-forms = Formations
section-deployments = Deployments
section-board = Board

field-name = Name
field-life = Life
field-attack = Attack
field-range = Reach
field-count = How many cards
field-arrows = Arrows
field-unit = Unit
field-shape = Shape
field-targets = Target cells
field-placed = Units, rank by rank
field-lines = Lines
field-ranks = Ranks
field-king = The King's line
field-spawn = New monsters each turn

form-any-range = Any
form-none = None
form-gap = Empty
form-attack-given = Its attack
form-life-given = Each member's life
form-tool-shape = Units
form-tool-targets = Target cells
form-help-arrows = Tap the cells that its arrows point at. Your army is below.
form-help-shape = Tap a cell to add or remove a unit. The monsters come from above.
form-help-targets = Tap the cells that the formation attacks. The monsters come from above.
form-help-deployment = Choose a unit, then tap its cells. Units that you leave out fill the gaps from the front.
form-across =
    { $way ->
        [left] { $count } left
       *[right] { $count } right
    }
form-down =
    { $way ->
        [up] { $count } up
       *[down] { $count } down
    }
form-offset = { $parts }
form-middle = middle
form-arrow = Arrow: { $where }
form-member = Unit: { $where }
form-target = Target: { $where }
form-cell = { $cell }: { $name }

owner-unit-gone = It uses a unit that the box no longer has. Choose another, or bring that unit back.
owner-idle-form = This formation does nothing. Give it targets and an attack, or a life.
owner-arrows = No arrow points toward the army or to the side.
owner-targets = Every target is behind the formation.
owner-shape-too-large = The shape doesn't fit in the army's box, so it can never be made.
