example-card-title = Reading a unit card
example-card = This is Fighter A. Let's read its card part by part.
example-card-life = The heart is its life: 1. One point of damage defeats it.
example-card-face = The face shows its kind: a Fighter.
example-card-letter = The letter tells this card apart from the others of its kind. The five Fighters are A to E.
example-card-icon = The real card also has an icon for what is special about the unit. That picture is lost; a Fighter fights at close range.
example-card-attack = The last number is its attack: 2. That is how much life it takes off a monster.

example-monster-card-title = Reading a monster card
example-monster-card = A monster's card has four parts.
example-monster-card-face = The face shows its kind: a Kobold.
example-monster-card-attack = Its attack is 2.
example-monster-card-arrows = The arrows show where it can attack: the cell below it, and the cells to the left and right of that one.
example-monster-card-life = The heart is its life. The manual shows only that an attack of 2 defeats a Kobold, so we give it life 2.

example-form-once-title = A formation attacks once
example-form-once = Two Fighters stand side by side, facing a Kobold and a Golem. As a formation they can attack either one, for 3 damage.
example-form-once-move-2 = Can the right-hand Fighter still hit the Golem in front of it?
example-form-once-move-3 = And can the pair strike a second time?
example-form-once-end = That one attack used up both Fighters. The Golem is untouched.

example-deployment-title = A full deployment
example-deployment = Here is one way to deploy the army. The manual's own picture is lost, so this layout is ours, and so are the formations' shapes.
example-deployment-box = All 21 units stand in the box, with the King behind them. Now let's find every formation.
example-deployment-fighter-pair = Two Fighters side by side attack either cell in front of them, for 3 damage.
example-deployment-fighter-file = Two Fighters, one behind the other, make a Fighter File. Line 1 holds two of these, so its three Fighters have life 2. The top one is in the pair as well.
example-deployment-knight-right = These two Knights on a diagonal attack straight up or up to the right, for 4 damage.
example-deployment-knight-left = Knights on the other diagonal attack straight up or up to the left. Its target cells matter once monsters get inside the box.
example-deployment-lancer-file = These three Lancers make two Lancer Files, so each has life 5. A Lancer File attacks up to two cells in front of it, for 3 damage.
example-deployment-armor-pair = The three Armors in front make two Armor Pairs. Each pair attacks for 2 damage.
example-deployment-armor-three = Or all three attack together, for 3 damage.
example-deployment-armor-file = The Armors of line 6 make two Armor Files, so each has life 5.
example-deployment-move-1 = Archers and Wizards have no formations, and the Fighter in the bottom right corner stands alone. The army is ready.

example-spawn-title = Monsters appear
example-spawn = A turn begins with three monsters from the deck, and three line cards that say where they come.
example-spawn-move-1 = Could two of them come on line 2 at once?
example-spawn-end = The line cards go back, so any line can come up again next turn.

example-spawn-line-2-title = When the front has moved
example-spawn-line-2 = Line 2 has lost its front unit, and the last monster of the deck is about to appear there.
example-spawn-line-2-front = The top card of line 2 is now the Armor on rank 2. By our ruling, the front is the cell just above it.
example-spawn-line-2-end = The Kobold starts inside the box. The more units a line loses, the nearer the King its new monsters appear.

example-example-1-title = Example 1: a Fighter and a Golem
example-example-1 = A Fighter with attack 2 faces a Golem with life 4.
example-example-1-end = The Golem starts the next turn with life 4 again. Damage that doesn't finish a monster is wasted.

example-example-2-title = Example 2: two Fighters and a Golem
example-example-2 = Fighters A and B both stand beside a Golem with life 4, and your army attacks first.
example-example-2-end = Damage adds up within a turn: 4, then 2, then 0.

example-example-3a-title = Example 3a: ① defeats the Kobold
example-example-3a = Fighters ①, ② and ③ face Kobold A and Golem B. First choice: ① attacks A.
example-example-3a-move-2 = A is gone. Who can attack B now? Try ①.
example-example-3a-move-3 = Try ③, which stands diagonally from B.
example-example-3a-move-4 = That leaves ② as the only one who can attack B alone.
example-example-3a-end = B survives with 2 life. ② and ③ could have attacked as a formation instead, but their attack of 3 would still leave B with 1.

example-example-3b-title = Example 3b: ① and ② defeat the Golem
example-example-3b = Fighters ①, ② and ③ face Kobold A and Golem B. Second choice: ① attacks B.
example-example-3b-end = The Golem is gone, but Kobold A is left to strike back.

example-example-3c-title = Example 3c: the formation leads
example-example-3c = Fighters ①, ② and ③ face Kobold A and Golem B. Third choice: ② and ③ attack B as a formation.
example-example-3c-move-2 = The pair's attack is 3, not 2 + 2, so B has 1 left. ① finishes it.
example-example-3c-end = The Golem is gone. The formation let ③ join in, though it couldn't reach B alone.

example-enemy-attack-title = The monsters choose their targets
example-enemy-attack = The monsters attack first: Kobolds A, C and D and Golem B, against Fighters ① to ④ and a fifth that we added, ⑤.
example-enemy-attack-kobold-c = The other monsters all stand to C's right, so C attacks that way: Fighter ③.
example-enemy-attack-golem-b = The manual gives two reasons why B attacks ④. Two monsters, B and D, point at ④, and B is sure to defeat it. So ④ meets both priorities.
example-enemy-attack-end = All four have attacked: C, A, B and then D.

example-advance-title = Monsters advance
example-advance = The battle has emptied one cell of line 1 and two cells of line 2. Line 3 has held.
example-advance-move-1 = Can the Lancer step across and close the gap first?
example-advance-end = Each monster went down its own line until a card blocked it. Only now may your units move.

example-slide-title = Sliding
example-slide = The monsters have advanced, and the box has one empty cell, at the top of line 2.
example-slide-open = At first only the two units beside the empty cell can move.
example-slide-move-2 = Each slide leaves a new empty cell, and you may slide as often as you like.
example-slide-move-4 = Can the front Knight step out to meet the monsters?
example-slide-end = Three slides moved the gap to the back, and put both Knights beside the Golem.

example-defeat-title = Defeat
example-defeat = The last unit of line 2 has been defeated, and the monsters are about to advance. The defeat area, which the manual frames in blue, is red here.
example-defeat-area = The manual's picture of the defeat area is lost. By our ruling, it is the whole of the King's rank.
example-defeat-end = One open line is enough to lose. Keep at least one unit in every line.

example-reach-title = Three kinds of reach
example-reach = A Fighter, two Archers and a Wizard each look for a monster to hit.
example-reach-melee = A Fighter reaches the four cells beside it. So do Armors, Knights and Lancers.
example-reach-move-1 = The Kobold on line 1 is close, but on a diagonal.
example-reach-move-3 = The Archer on line 2 is three cells from the Golem, with the Fighter in between.
example-reach-move-4 = The other Archer is four cells from its Kobold.
example-reach-move-5 = Distance means nothing to a Wizard.

example-wheel-title = The wheel decides
example-wheel = This Fighter and this Kobold can each defeat the other with one blow. The wheel decides who strikes first.
example-wheel-move-2 = Can the Fighter get its blow in anyway?
example-wheel-end = Your army attacks next, but without the Fighter: a defeated unit doesn't strike back.

example-form-life-title = When a shape breaks
example-form-life = Two Armors hold line 2 against three monsters.
example-form-life-file = They stand one behind the other, as an Armor File, so each has life 5. Alone, each would have 3 (our stand-in number).
example-form-life-end = The front Armor had taken 3 damage, which it could survive only in the formation. By our ruling, it is defeated as soon as its partner is.

example-win-title = Victory
example-win = The deck is empty, and this Golem is the last monster.
example-win-end = You win at once. The rest of the turn isn't played.

example-whole-turn-title = A whole turn
example-whole-turn = A small army plays one turn, from the new monsters to the last slide.
example-whole-turn-move-1 = First, monsters appear.
example-whole-turn-move-2 = Second, the wheel.
example-whole-turn-move-3 = Third, both sides attack, and this time your army leads.
example-whole-turn-move-8 = Fourth, the monsters advance.
example-whole-turn-move-9 = Last, your units slide. The Archer fills the gap, so that the next monster of line 2 starts outside the box.
example-whole-turn-end = Every turn goes the same way, until all the monsters are gone or one gets through.

example-last-move-title = The last move
example-last-move = The deck is empty, and one Kobold with life 2 is left. The Fighter below it has attack 2.
