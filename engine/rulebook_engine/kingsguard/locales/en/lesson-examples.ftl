example-overview-title = The battlefield
example-overview = Your army of 21 units stands in the blue box. Monsters come at it from the top.
example-overview-king = The King waits behind the army. He is what you defend, and by our ruling he never fights.
example-overview-monsters = There are 18 monsters, and three appear each turn. Each pushes straight down its own line.
example-overview-cell = Each column is a line, numbered along the top. Each row is a rank, numbered down the side. This Archer is on line 3, rank 2.
example-overview-lose = If a monster gets down to the King's rank, you lose. By our ruling, any line counts.
example-overview-win = Defeat all 18 before that happens, and you win.

example-find-forms-title = Making formations
example-find-forms = This army has no formation. With our shapes, Lancers or Knights side by side make none, and Archers never do.
example-find-forms-move-1 = One swap can make two formations.

example-form-separate-title = A member attacks alone
example-form-separate = The two front Fighters are a pair. This time, the left one attacks the Kobold by itself.
example-form-separate-move-2 = Can the pair still attack the Golem for 3 damage?
example-form-separate-move-3 = The right-hand Fighter hasn't attacked yet, so it may attack alone, with its own attack of 2.
example-form-separate-end = By our ruling, only the pair's attack was lost. The two Fighters of line 1 still make a Fighter File, and keep life 2.

example-spawn-fronts-title = An uneven front
example-spawn-fronts = Later in a game: a Golem waits on line 1, line 2 is empty, and line 7 has one unit left.
example-spawn-fronts-move-1 = The line cards are 1, 2 and 7. Where will each monster appear?
example-spawn-fronts-end = The Golem on line 2 is one step from the King's rank. It must be defeated in this turn's attack, or the game is lost.

example-enemy-crowd-title = Ganging up comes first
example-enemy-crowd = The left Kobold could defeat the Archer with one blow, but can only wound the Armor. Which will it attack?
example-enemy-crowd-end = The Kobold left the Archer alone, because two monsters pointed at the Armor. Together they defeated it.

example-enemy-sides-title = The side with more monsters
example-enemy-sides = The Kobold on line 3 can hit the Archer on its left or the Armor on its right. No other monster points at either. Which will it attack?
example-enemy-sides-end = One monster stood to its left and two to its right, so it attacked to the right. That came first, even though it was sure to defeat the Archer.

example-enemy-sure-title = A unit that it can defeat
example-enemy-sure = One Kobold points at three units, and no other monster is on the board. Which will it attack?
example-enemy-sure-end = With no other monsters to count, the Kobold looked for a unit that it was sure to defeat. There were two, and by our ruling it picked the one on the left.

example-skirmish-title = A skirmish
example-skirmish = The whole army faces a deck of just six monsters.

example-resign-title = A standoff
example-resign = The deck is empty, and one Fighter holds off the last Golem.
example-resign-move-4 = The Golem can't hit the Fighter, and recovers every turn. If the Fighter steps aside, the Golem walks through.
example-resign-end = The manual gives such a game no end, so we let you resign.
