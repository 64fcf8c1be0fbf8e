event-army =
    { $count ->
        [one] Your army is 1 unit, and the King behind it.
       *[other] Your army is { $count } units, and the King behind them.
    }
event-deck =
    { $count ->
        [one] The deck is 1 monster card, face down.
       *[other] The { $count } monster cards are shuffled into a face-down deck.
    }
event-deploy = The units stand in the box. Rearrange them as you like before the battle.
event-swap = { CAP($one) } and { $other } change places.
event-ready =
    { $count ->
        [0] The army is deployed, with no formation.
        [one] The army is deployed, with 1 formation.
       *[other] The army is deployed, with { $count } formations.
    }
event-form-made = A new formation, the { $form } ({ $cards }): { $effect }.
event-form-broken = { CAP($form) } breaks up.
event-turn = Turn { $turn } begins.

paired-with-line = { $name } with line { $line }
event-draw =
    { $count ->
        [one] 1 monster is drawn and paired with a line card: { $pairs }.
       *[other] { $count } monsters are drawn, and each is paired with a line card: { $pairs }.
    }
event-deck-empty = The deck is empty, so no monster appears.
event-appear = { CAP($name) } appears at the front of line { $line }, just above { $card }.
event-appear-open = Line { $line } is empty, so { $name } appears on rank { $rank }.

event-wheel-army = The wheel shows “first”: your army attacks before the monsters.
event-wheel-monsters = The wheel shows “second”: the monsters attack before your army.
event-next-army = The monsters have finished. Now your army attacks.
event-next-monsters = Now the monsters attack.
event-next-advance = Both sides have attacked. Next the monsters advance.

event-reach-melee = { CAP($card) } attacks { $target }, right beside it, for { $strength } damage.
event-reach-archer = { CAP($card) } shoots straight at { $target } for { $strength } damage.
event-reach-wizard = { CAP($card) }, who reaches any monster, attacks { $target } for { $strength } damage.
event-form-attack = { CAP($form) } attacks { $target } once, for all its members, for { $strength } damage.
event-separate = One of its members has attacked without it, so { $form } can't attack this turn.
event-hit = { CAP($card) } is hit: life { $life } − attack { $strength } = { $left }.
event-removed = { CAP($card) } is defeated.
event-done =
    { $count ->
        [0] Your attack is over: no unit has an attack left to make.
        [one] Your attack is over. 1 unit that could still attack passes.
       *[other] Your attack is over. { $count } units that could still attack pass.
    }
event-recover =
    { $count ->
        [one] { CAP($cards) } has survived, and recovers its full life.
       *[other] The survivors recover their full life: { $cards }.
    }

event-no-monsters = No monster is on the board to attack.
event-order-first = Monsters attack from line 1 rightward, so { $card } goes first.
event-order = { CAP($card) } is next: it is the leftmost that has not had its turn.
event-order-nearest = It is the turn of { $card }: of those waiting on the leftmost line, it is nearest the King.
event-order-farthest = It is the turn of { $card }: of those waiting on the leftmost line, it is farthest from the King.
event-arrows =
    { $count ->
        [0] The arrows of { $card } point at no unit, so it does nothing.
        [one] The arrows of { $card } point at just one unit, so it attacks { $cards }.
       *[other] The arrows of { $card } point at { $count } units, and it must pick one: { $cards }.
    }
count-on-card = { $count } at { $card }
event-crowd = It counts the monsters that point at each unit, itself and those yet to attack: { $counts }.
event-crowd-all = It counts all the monsters that point at each unit, itself included: { $counts }.
event-sides =
    { $fuller ->
        [left] That leaves a tie, so it counts the other monsters: { $left } to its left and { $right } to its right. So it attacks toward the left.
        [right] That leaves a tie, so it counts the other monsters: { $left } to its left and { $right } to its right. So it attacks toward the right.
       *[neither] That leaves a tie, so it counts the other monsters: { $left } to its left and { $right } to its right. Neither side has more.
    }
life-of-card = { $card } has { $life } life
event-sure =
    { $count ->
        [0] Can it be sure to defeat one of them? { CAP($lives) }, so its attack of { $strength } is not enough.
       *[other] Can it be sure to defeat one of them? { CAP($lives) }, so its attack of { $strength } would defeat { $cards }.
    }
event-choice-enemy-crowd = It picks { $card }, because the most monsters point at that unit.
event-choice-side = It picks { $card }: of the tied units, that one is farthest toward the side with more monsters.
event-choice-enemy-sure = It picks { $card }, which it is sure to defeat.
event-choice-tie = That leaves a tie, so it picks the unit farthest left, and then the one nearest the top: { $card }.
event-form-life = { CAP($card) } stands in the { $form }, so its life is { $life } instead of { $printed }.
event-life-lost = Its formation is broken, so the life of { $card } drops from { $old } to { $new }.
event-collapse = { CAP($card) } has already taken { $damage } damage. Without its formation that leaves it no life, so it is defeated at once.

event-advance =
    { $count ->
        [one] { CAP($monster) } advances 1 cell, until { $card } blocks it.
       *[other] { CAP($monster) } advances { $count } cells, until { $card } blocks it.
    }
event-advance-open =
    { $count ->
        [one] { CAP($monster) } advances 1 cell, with nothing in its way.
       *[other] { CAP($monster) } advances { $count } cells, with nothing in its way.
    }
event-advance-none = No monster has an empty cell below it, so none advances.
event-slide = { CAP($card) } slides { $way }.

event-win = No monster is left on the board or in the deck. The King is safe: you win!
event-breach = { CAP($card) } has reached the King's rank. You lose.
event-resign = You resign, and the game is lost.
event-swap-empty =
    { $count ->
        [0] Both cells are empty, so nothing changes.
       *[other] { CAP($card) } moves to the empty cell.
    }
