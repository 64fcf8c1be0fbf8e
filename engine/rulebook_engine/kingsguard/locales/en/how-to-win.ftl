exercise-nearest-first-title = Two Kobolds, one Ogre
exercise-nearest-first = You attack first. Play on until the monsters have advanced, and don't lose the game.
exercise-nearest-first-why = The Wizards could defeat both Kobolds, but then the Ogre would defeat the Archer and reach the King's rank. It takes the Archer and both Wizards to stop it. The Kobolds can wait.

exercise-dragon-before-kobold-title = Count the Dragon first
exercise-dragon-before-kobold = Defeat the Dragon and the bottom Kobold in this turn.
exercise-dragon-before-kobold-why = The Dragon's life of 6 takes the Knight and both Wizards. If a Wizard attacks a Kobold instead, the Dragon survives. So set aside the units for the big monster first, and leave the Kobold to the Fighter.

exercise-wizard-to-the-back-title = Wizard to the back
exercise-wizard-to-the-back = This army has only three lines. Swap units until the Wizard is on rank 3, and every unit on rank 1 has a printed life of 2 or more.
exercise-wizard-to-the-back-why = The Wizard reaches every monster from anywhere, so it gains nothing by standing in front. Swapping it with the Knight meets both goals at once, and the Archer still shoots from rank 2.

exercise-call-up-the-reserve-title = Call up the reserve
exercise-call-up-the-reserve = This army has only four lines, and a monster could appear right above the Wizard. Fill rank 1 with Armors, Knights and Lancers.
exercise-call-up-the-reserve-why = The Wizard could fill the gap in one slide, but would then take the first blow. An Armor steps across instead, and the Knight behind it takes its place. That is what a sturdy unit on rank 2 is for.
