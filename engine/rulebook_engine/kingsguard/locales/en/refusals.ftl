refusal-end-win = The game is over: you have won.
refusal-end-king = The game is over: a monster has reached the King's rank.
refusal-end-resign = The game is over: you have resigned.
refusal-phase-deploy = Not yet: you are still deploying. Arrange the units, then start the battle.
refusal-phase-spawn = Not now: a turn begins with new monsters. Draw them first.
refusal-phase-wheel = Not now: spin the wheel first, to see which side attacks first.
refusal-phase-army = Not now: it is your army's attack. Attack, or end your attack.
refusal-phase-monsters = Not now: it is the monsters' turn to attack.
refusal-phase-advance = Not now: the attacks are over, and the monsters advance before any unit moves.
refusal-phase-slide = Not now: all that is left of this turn is sliding. Slide units, or end the turn.
refusal-monsters-move-first = The monsters always move before the units do.

refusal-king = The King never moves or attacks.
refusal-no-unit = You have no unit to use in { $cell }.
refusal-no-monster = There is no monster in { $cell } to attack.
refusal-deploy-outside = { CAP($cell) } is outside the box. Units are deployed on ranks 1 to { $ranks }.
refusal-deploy-same = A swap needs two different cells.
refusal-spawn-count =
    { $count ->
        [one] 1 monster appears now, so it takes 1 line card, not { $given }.
       *[other] { $count } monsters appear now, so it takes { $count } line cards, not { $given }.
    }
refusal-spawn-repeat = There is only one card for each line, so the lines must differ.

refusal-reach-melee = { CAP($card) } can't reach { $target }: it hits only the next cell above, below, left or right.
refusal-reach-archer = { CAP($card) } has no shot at { $target }: it shoots straight up, down, left or right, { $most } cells at most.
refusal-reach-wizard = { CAP($card) } can't reach { $target }.
refusal-spent = { CAP($card) } has already attacked. Each unit attacks once a turn, alone or in a formation.
refusal-form-once = { CAP($card) } has already attacked. A formation attacks just once for all its members, and never on top of their own attacks.
refusal-separate = { CAP($card) } has already attacked, so this formation can't attack this turn.
refusal-life-only = The { $form } raises its members' life, but has no attack of its own.
refusal-no-shape = { CAP($cells) } hold no formation that can attack. That takes units of one kind, in one of the set shapes.
refusal-not-covered = { CAP($target) } is not on one of this formation's target cells.

refusal-slide-outside = { CAP($cell) } is outside the box, and no unit may leave it.
refusal-slide-far = { CAP($target) } is not one step from { $source }. A slide goes one cell up, down, left or right.
refusal-slide-taken = { CAP($card) } is in the way. A unit slides only into an empty cell.
refusal-shot-blocked = { CAP($card) } has no shot at { $target }: by your table's ruling, a card in between blocks it.
