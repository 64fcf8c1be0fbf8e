gallery-units = Units
gallery-monsters = Monsters
gallery-forms = Form effects
gallery-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
gallery-reach =
    { $range ->
        [1] Hits the next cell
        [any] Hits any monster
       *[other] Hits up to { $range } cells away, in a straight line
    }
gallery-king = 1 card. He never moves, attacks or blocks.
gallery-life = Life { $life }
gallery-attack = Attack { $attack }
gallery-arrows =
    { $count ->
        [one] 1 arrow
       *[other] { $count } arrows
    }
sourced-stated = { $value } (manual)
sourced-inferred = { $value } (inferred)
sourced-stand-in = { $value } (ours)
sourced-own = { $value } (yours)
gallery-shape-stated = Shape: stated
gallery-shape-inferred = Shape: inferred
gallery-shape-stand-in = Shape: our guess
gallery-shape-own = Shape: yours

field-deployment = Deployment to start from
begin-empty = An empty board
begin-army = The whole army: { $name }
tools-change = Change a card
tool-remove = Remove
tool-hurt = Add 1 damage
tool-spend = Has attacked
field-phase = Step of the turn
field-first = The wheel
field-first-army = Your army goes first
field-first-monsters = The monsters go first
field-deck = The monsters' deck
field-deck-untold = Not told
field-deck-empty = Empty
field-deck-last = One card: { $name }
status-deck-untold = You haven't told of the deck, so we take it that more monsters are to come.
words-phase = Now: { $phase }.
event-monsters-done = The monsters have finished.
event-next-turn = A turn begins.
ask-enemy = Whom does each monster hit?
ask-advance = How far do they advance?
ask-both = Attack, then advance
ask-spawn = Where do new monsters appear?
edit-no-card = There is no card at { $cell } to change.
edit-life-one = { CAP($card) } has life 1, so any damage defeats it. Remove the card instead.
edit-not-a-unit = Only your units are marked as having attacked.
edit-outside = Units stand only in the box, on ranks 1 to { $ranks }.
edit-defeat-area = A monster on the King's rank has already won. Put it farther up, and ask how far it advances.

lesson-ask-chance = What should come up in this lesson?
lesson-wheel = The wheel
lesson-choose = Choose…
lesson-chance-done = Go on
