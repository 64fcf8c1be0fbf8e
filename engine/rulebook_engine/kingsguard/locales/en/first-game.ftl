tutorial-first-game-title = Your first game
tutorial-first-game-goal = Guard your King! Defeat every monster to win. If one gets down to the King's row, you lose. We join the battle near its end.
tutorial-first-game-spawn = Each turn starts with three new monsters. Draw the last three. (Most numbers and formation shapes here are stand-ins: yours may differ.)
tutorial-first-game-wheel = A line card drawn for each monster picks its line, or column. Now the wheel decides which side attacks first this turn. Spin it!
tutorial-first-game-alone = You go first! Stars show attack, and hearts life. Most units hit a monster right beside them, never diagonally. Tap the lit Fighter, then the Kobold.
tutorial-first-game-together = Attack 2 against life 2: defeated! This Golem has life 4, but damage adds up within a turn. Tap the Knight, then the Golem.
tutorial-first-game-wizard = The Golem has 2 life left. A Wizard hits any monster, however far. Can your purple Wizard finish the job?
tutorial-first-game-formation = Side-by-side Fighters make a formation: 3 damage to one monster ahead. Tap the lit Fighter, then the button that appears, then the Golem.
tutorial-first-game-spent = So close: 1 life left! Each unit attacks once a turn, and nobody else can reach. End your attack.
tutorial-first-game-foresee = Now the monsters attack. Each hits one unit that its arrows point at. The grey Golem's arrows are yellow: tap the unit in danger.
tutorial-first-game-foresee-hint = A Golem's arrows point diagonally down, never straight ahead.
tutorial-first-game-strike = Right: the Golem hits diagonally. Its attack is 3, and that Fighter's life is only 1. Brace yourself!
tutorial-first-game-fall = You have lost a Fighter. Before you can fill the gap, monsters advance down their lines through every empty cell, until a card blocks them.
tutorial-first-game-advance = In comes the Ogre. Worse, survivors on both sides recover all their life: the Golem is back at 4.
tutorial-first-game-slide = Only one Lancer stops the Ogre breaking through! Now units may slide into empty cells. Slide the other Lancer in behind it.
tutorial-first-game-flank = Teal marks a formation: each Lancer has life 5. Slide one cell at a time, as often as you like. Bring a Knight (horse) beside the Ogre.
tutorial-first-game-second-turn = Two taps: end the turn, then spin the wheel. No monsters are left to draw.
tutorial-first-game-brace = The monsters go first this time. The Ogre has attack 4. Will your Lancers hold?
tutorial-first-game-held = They held! Alone, that Lancer's life of 2 would have been too little. The Lancers' formation can attack too, for 3.
tutorial-first-game-last-turn = Your turn to win! Defeat the Golem and the Ogre. For a formation, tap one member, the button, then the monster.
tutorial-first-game-last-turn-hint = The Ogre's 5 takes both Lancers and a Knight. Save the others for the Golem.
tutorial-first-game-won = Every monster is defeated, and the King is safe. Two short notes remain.
tutorial-first-game-summary =
    A real game
    You play alone, against 18 monsters. First arrange your 21 units as you like in the box (the blue frame), in front of the King.
    You win by defeating every monster, those in the deck too.
    You lose when a monster comes level with the King, on any line.
    Each turn: draw three monsters, spin the wheel, both sides attack, the monsters advance, and then you slide.
tutorial-first-game-traps =
    Easy to miss
    Damage never carries over to the next turn.
    An Archer hits up to 3 cells away, in a straight line.
    A formation's attack uses up all its units. Once one has attacked alone, the formation can't attack that turn.
    A formation's extra life lasts only while its shape does.
    Monsters attack from the left. Our ruling: each hits the target that most monsters yet to attack point at. Ties go to the side with more monsters, then to one it can defeat.
    Units never slide diagonally, or out of the box.
    Lessons mark our rulings where the manual is silent.
