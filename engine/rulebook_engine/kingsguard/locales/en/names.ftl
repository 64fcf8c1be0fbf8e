title = King's Guard
seat-player = You

card-fighter = Fighter
card-armor = Armor
card-knight = Knight
card-lancer = Lancer
card-archer = Archer
card-wizard = Wizard
card-king = King
card-kobold = Kobold
card-golem = Golem
card-ogre = Ogre
card-dragon = Dragon
card-demon = Demon
placed-card =
    { $which ->
        [letter] { $name } { $detail }
        [line] the { $name } on line { $line }
        [bottom] the bottom { $name } on line { $line }
        [top] the top { $name } on line { $line }
        [queued] { $name } no. { $detail } from the bottom of line { $line }
       *[only] the { $name }
    }
placed-card-lettered = { $name } { $letters }
marked-cells =
    { $count ->
        [one] the marked cell
       *[other] the marked cells
    }
marked-cells-lettered = cell { $letters }
marked-cells-unmarked =
    { $count ->
        [one] a cell
       *[other] { $count } cells
    }
marked-cells-located = { $places }
own-name = { $name }

form-fighter-pair = Fighter Pair
form-fighter-file = Fighter File
form-fighter-square = Fighter Square
form-fighter-three = Fighter Trio
form-armor-file = Armor File
form-armor-pair = Armor Pair
form-armor-three = Armor Trio
form-knight-left = Left Knight Charge
form-knight-right = Right Knight Charge
form-lancer-file = Lancer File
effect-attack = one attack of { $attack }
effect-life = life { $life } each
effect-both = one attack of { $attack }, and life { $life } each
effect-none = no effect

deployment-balanced = Balanced line
deployment-shield-wall = Shield wall
deployment-spearhead = Spearhead

phase-deploy = Deployment
phase-spawn = Monsters appear
phase-wheel = The wheel
phase-army = Your attack
phase-monsters = The monsters' attack
phase-advance = Monsters advance
phase-slide = Units slide
phase-won = Victory
phase-lost = Defeat

move-swap = Swap { $source } and { $target }
move-ready = Start the battle
move-spawn = Draw monsters
move-spawn-on =
    { $count ->
        [one] Bring a monster on line { $lines }
       *[other] Bring monsters on lines { $lines }
    }
move-wheel = Spin the wheel
move-wheel-army = The army goes first
move-wheel-monsters = The monsters go first
move-attack =
    { $count ->
        [one] Attack { $target } with { $members }
       *[other] Attack { $target } with the formation { $members }
    }
move-done = End your attack
move-enemy = Let the monsters attack
move-advance = Advance the monsters
move-slide = Slide { $source } to { $target }
move-end = End the turn
move-resign = Resign

ruling-archers-blocked = Archers can't shoot past another card.
ruling-no-collapse = A wounded unit whose formation breaks is not defeated until it is hit again.
ruling-farthest-first = Within a line, the monster farthest from the King attacks first.
ruling-crowd-counts-all = When a monster counts the arrows on each unit, it includes those of monsters that have already attacked.
ruling-crowd-arrows-only = A monster that picks its target counts only arrows. It doesn't compare the monsters to its left and right.
placed-formation = the { $form }
placed-formation-lettered = the { $form } ({ $letters })
new-monster = a new { $name }
new-monster-lettered = { $name } { $letters }
way =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
way-to = to { $cell }
move-attack-named =
    { $count ->
        [one] Attack { $target } with { $members }
       *[other] Attack { $target } in formation ({ $members })
    }
move-slide-named = Slide { $card } { $way }
