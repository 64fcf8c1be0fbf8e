defeat-area = Defeat area

words-reach =
    { $range ->
        [1] reaches the next cell
        [any] reaches any monster
       *[other] reaches { $range } cells in a straight line
    }
life-full = life { $full }
life-hurt = life { $left } of { $full }
kind-count = { $name } ×{ $count }

words-turn = Turn { $turn }: { $phase }.
words-first-army = Your army attacks first this turn.
words-first-monsters = The monsters attack first this turn.
words-deck =
    { $count ->
        [0] The deck is empty.
        [one] The deck holds 1 monster: { $kinds }.
       *[other] The deck holds { $count } monsters: { $kinds }.
    }
words-box = A cell is line:rank. The box is lines 1 to { $lines } and ranks 1 to { $ranks }, and the King stands at { $king }.
words-monster =
    { $count ->
        [0] { $cell }: { $name }, { $life }, attack { $attack }, with no arrow onto the board.
       *[other] { $cell }: { $name }, { $life }, attack { $attack }, with arrows at { $cells }.
    }
words-unit = { $cell }: { $name } { $letter }, { $life }, attack { $attack }, { $reach }.
words-unit-spent = { $cell }: { $name } { $letter }, { $life }, attack { $attack }, { $reach }. It has attacked.
words-king = { $cell }: the King.
words-empty-box = { $cell }: empty, in the box.
words-empty-field = { $cell }: empty, outside the box.
words-empty-defeat = { $cell }: empty, in the defeat area.
words-formation =
    { $count ->
        [0] { $form } at { $cells }: { $effect }.
       *[other] { $form } at { $cells }: { $effect }. It targets { $targets }.
    }

prompt-deploy = Drag a unit onto another to swap them, or choose one and then the other.
prompt-swap = Choose the cell to swap it with.
prompt-spawn = A turn begins with new monsters.
prompt-wheel = The wheel decides who attacks first.
prompt-army = Choose a unit to attack with.
prompt-army-none = No unit has an attack left to make.
prompt-monsters = It is the monsters' turn. Choose one to see where it points.
prompt-advance = The monsters now move into the empty cells below them.
prompt-slide = Drag a unit to an empty cell, or choose it and then the cell.
prompt-slide-none = No unit has room to slide.
prompt-slide-to = Choose where { $card } goes.
prompt-hemmed-in = { CAP($card) } has no empty cell of the box beside it.
prompt-king = The King never moves or attacks. Keep the monsters off his rank.
prompt-monster =
    { $count ->
        [0] { $name }: { $life }, attack { $attack }. None of its arrows points onto the board.
       *[other] { $name }: { $life }, attack { $attack }. The marks show where its arrows point.
    }
prompt-idle-unit = { $name } { $letter }: { $life }, attack { $attack }, { $reach }.
prompt-unit =
    { $count ->
        [0] { CAP($card) } has no monster within its own reach.
       *[other] Choose a monster for { $card } to attack alone, with { $attack }.
    }
prompt-formation =
    { $count ->
        [0] The { $form } has no attack to make now.
       *[other] Choose a monster for the { $form } to attack, with { $attack }.
    }
prompt-members = Choose the rest of the formation, or choose a unit again to leave it out.
prompt-life-only = This formation gives life, but has no attack. Choose one of its units again to leave it out.
strike-with = { $form } { $letters }: attack { $attack }
attack-far = Attack { $card }
remark-empty = That cell is empty. Choose a card first.

status-turn = Turn { $turn }
step-spawn = Appear
step-wheel = Wheel
step-both = Both sides attack
step-army = You hit
step-monsters = They hit
step-advance = Advance
step-slide = Slide
status-deck =
    { $count ->
        [0] Deck empty
       *[other] { $count } in the deck
    }
status-left = Still to come: { $kinds }
status-lines =
    { $lines ->
        [one] 1 line card
       *[other] { $lines } line cards
    }
status-wheel-unspun = Wheel not spun
status-wheel-army = You go first
status-wheel-monsters = You go second

key-title = Reading the board
key-life = Life.
key-attack = Attack.
key-hollow = A number on white, or an arrow in outline, is ours. A filled one is the manual's, or from your pack.
key-hurt = Wounded this turn: 1 life left of 4.
key-ready = You can choose this unit now.
key-formation = Teal links and a teal rim join a formation.
key-form-life = Life raised by a formation.
key-target = A formation's target cell, and its attack. Teal points mark a monster on one.
key-spent = This unit has attacked.
key-cells = 2:1 means line 2 (along the top), rank 1 (down the side). The blue edge is the box. Monsters that don't fit above the top rank wait in the trees, the one nearest the King on the left.
key-stand-in = The manual's pictures are lost. The artwork, the box's size, the formations' shapes and every number on white are ours, so your own cards will differ.
