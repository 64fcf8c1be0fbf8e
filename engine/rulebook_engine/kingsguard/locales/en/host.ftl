host-first-army = 先攻: your army first
host-first-monsters = 後攻: monsters first
host-part-setup = Setup
host-part-goal = The goal
host-part-turn = The first turn
host-part-onward = From here on

host-sort-title = Sort the cards
host-sort =
    One person plays. Make three piles: units, line cards and the { $monsters } monsters.
    Keep the wheel at hand.
host-units-title = Meet your army
host-units =
    You have { $fighter } Fighters, { $armor } Armors, { $knight } Knights, { $lancer } Lancers, { $archer } Archers, { $wizard } Wizards and the King.
    The heart is a unit's life. The number on the right is its attack.
host-deploy-title = Lay out your { $units } units
host-deploy = Arrange them as you like. The area that they start in is the box.
host-deploy-ruling = The box is 7 lines wide and 3 ranks deep. The King is not one of the { $units }, and goes below it.
host-forms-title = Keep units of a kind together
host-forms = Fighters, Armors, Knights and Lancers make formations, for more attack or life.
host-forms-ruling = We reconstructed the shapes, which are on the player aid. If your manual has its pictures, follow those.
host-goal-title = Guard the King
host-goal =
    You win by defeating all { $monsters } monsters.
    You lose if one comes down as far as the King.
host-goal-ruling = His whole rank counts, on any line.
host-draw-title = Draw 3 monsters
host-draw =
    Shuffle them face down first.
    Shuffle the line cards, and deal one to each monster.
    Turn the monsters up. Each shows its attack, arrows and life.
host-place-title = Put each on its line
host-place =
    It appears at the front of the line that its line card names.
    Put the line cards back.
host-place-ruling = The front is just above the line's top card.
host-wheel-title = Spin the wheel. What does it say?
host-wheel = Spin it face down, pick a side at random, and turn it up.
host-attack-title = Your army attacks
host-attack =
    Take a unit's attack off a monster's life.
    Damage adds up this turn. At 0 life, the monster is defeated.
host-attack-ruling = Each unit may attack once a turn.
host-reach-title = Who can reach it?
host-reach =
    Fighters, Armors, Knights and Lancers hit the next cell, but not diagonally.
    Archers shoot up to 3 away, but not diagonally.
    Wizards hit any monster.
host-reach-ruling = Archers count cells, and shoot over cards.
host-together-title = Or attack as a formation
host-together =
    It makes one attack for all its members. The player aid gives the numbers.
    Once a member has attacked alone, it can't this turn.
host-monsters-title = The monsters attack
host-monsters =
    They go one by one, from line 1 rightward.
    Each hits one unit that its arrows point at.
    Take its attack off the unit's life. At 0, the unit is defeated.
host-target-title = Does it point at several units?
host-target =
    It attacks where there are more monsters.
    After that, it prefers a unit that it is sure to defeat.
host-target-ruling = Count the monsters yet to attack that point at each unit. The rules below settle a tie.
host-advance-title = The monsters advance
host-advance =
    Each moves down into the cells that your units have left empty.
    Survivors on both sides have their full life next turn.
host-advance-ruling = It goes on until a card blocks it.
host-slide-title = Slide your units
host-slide = Slide as often as you like, but stay inside the box.
host-slide-ruling = A slide is one step into an empty cell, never diagonal.
host-onward-title = Play on
host-onward = Every turn, monsters appear, you spin the wheel, both sides attack, the monsters advance, and you slide.
