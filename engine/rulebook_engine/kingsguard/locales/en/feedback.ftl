working-move = “{ $move }”. { $step }
working-monsters = Monsters still on the board: { $left }. New ones: { $drawn }. That makes { $sum }.
working-not-won = You haven't won, since monsters are left: { $board } on the board and { $deck } in the deck.
working-not-lost = You haven't lost, since no monster has reached the King's rank.
working-survives = { CAP($card) } has life { $life }, which is more than { $strength }, so it survives.
working-falls = { CAP($card) } has life { $life }, so an attack of { $strength } leaves it none.
working-aims =
    { $count ->
        [0] The arrows of { $card } point at no unit.
       *[other] The arrows of { $card } point at { $cards }, and at no other unit.
    }
working-reach-melee = { CAP($card) } is right beside { $target }, along a line or rank.
working-reach-archer = { CAP($card) } has a straight shot at { $target }, at a distance of { $distance }.
working-reach-wizard = { CAP($card) } reaches any monster, wherever it stands.
working-still-open = “{ $move }” is still possible.
working-out-of-reach = No unit or formation that may still attack reaches { $target }.
working-path =
    { $count ->
        [one] { CAP($cell) } is 1 slide away.
       *[other] { CAP($cell) } is { $count } slides away: { $way }.
    }
working-no-path = No chain of empty cells leads to { $cell }.
working-can-slide = { CAP($card) } can slide { $way }.
working-hemmed-in = { CAP($card) } has no empty cell of the box beside it.

slip-army-strikes-first = You may have assumed that your army strikes first, or at the same time, whatever the wheel says.
slip-army-strikes-first-fact = In fact “second” means that all the monsters attack before any unit does.
slip-slide-before-advance = You may have assumed that your units slide before the monsters advance.
slip-slide-before-advance-fact = In fact the monsters always move first.
slip-always-on-rank-0 = You may have assumed that monsters always appear just outside the box.
slip-always-on-rank-0-fact = In fact each appears at the front of its line, wherever that now is.
