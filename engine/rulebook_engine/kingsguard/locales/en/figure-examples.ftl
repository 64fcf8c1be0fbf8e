example-form-fighter-pair-title = Fighter Pair
example-form-fighter-pair = Two Fighters stand side by side. Together they attack either cell in front of them, for 3 damage.

example-form-fighter-file-title = Fighter File
example-form-fighter-file = Two Fighters stand one behind the other, so each has life 2.
example-form-fighter-file-end = Life 2 is not enough against a Kobold's attack of 2. The Fighter that is left stands alone, with life 1.

example-form-fighter-square-title = Fighter Square
example-form-fighter-square = In our guess at this shape, four Fighters make a square. Each has life 2, and together they attack for 3 damage.

example-form-fighter-three-title = Fighter Trio
example-form-fighter-three = In our guess at this shape, three Fighters stand side by side. Together they attack one cell, for 4 damage.

example-form-armor-file-title = Armor File
example-form-armor-file = In our guess at this shape, two Armors stand one behind the other. Each has life 5.
example-form-armor-file-end = The front Armor survives. Alone, with our stand-in life of 3, it would have been defeated.

example-form-armor-pair-title = Armor Pair
example-form-armor-pair = In our guess at this shape, two Armors stand side by side. Together they attack a marked cell, for 2 damage.

example-form-armor-three-title = Armor Trio
example-form-armor-three = In our guess at this shape, three Armors stand side by side. Together they attack a marked cell, for 3 damage.

example-form-knight-left-title = Left Knight Charge
example-form-knight-left = In our guess at this shape, two Knights stand on a diagonal that points to the left. They attack a marked cell, for 4 damage.

example-form-knight-right-title = Right Knight Charge
example-form-knight-right = In our guess at this shape, two Knights stand on a diagonal that points to the right. They attack a marked cell, for 4 damage.

example-form-lancer-file-title = Lancer File
example-form-lancer-file = In our guess at this shape, two Lancers stand one behind the other. Each has life 5, and they attack a marked cell for 3 damage.

example-reach-close-title = The reach of close fighters
example-reach-close = A Fighter, Armor, Knight or Lancer reaches the four cells beside it.
example-reach-close-move-1 = Can it hit the Kobold on the diagonal?

example-reach-archer-title = An Archer's reach
example-reach-archer = An Archer reaches up to three cells along its line or rank. By our ruling, cards in between don't matter.
example-reach-archer-move-1 = Can it hit the Kobold on the diagonal?

example-reach-wizard-title = A Wizard's reach
example-reach-wizard = A Wizard reaches any monster on the board.

example-line-cards-title = Line cards
example-line-cards = Each line card has the number of a line. By our ruling there are seven, counted from the left.
example-line-cards-five = The card 5 brings its monster here.

example-wheel-box-title = The wheel
example-wheel-box = The wheel has sides for “first” (先攻) and “second” (後攻). They say whether your army attacks before or after the monsters.
example-wheel-box-move-1 = This time it shows “first”.

example-deploy-box-title = The blue box
example-deploy-box = The army stands inside the blue box. By our ruling it is 7 lines by 3 ranks, with the King behind it.
example-deploy-box-move-1 = Any unit may stand anywhere in it. Where it stands decides its form effects.
