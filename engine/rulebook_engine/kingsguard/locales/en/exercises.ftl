## 01-goal

exercise-read-the-cards-title = Life and attack
exercise-read-the-cards = Every card shows a life and an attack. A card is defeated when its life is down to 0. The Armor's and the Lancer's numbers are our stand-ins.
exercise-read-the-cards-why = Only life, the number in the heart, counts here. The Golem (4) and the Armor (3) have some left after the blow. The Fighter has just 1 life, and a life of exactly 2 is not enough either.

exercise-read-the-arrows-title = Read the arrows
exercise-read-the-arrows = A monster's card also has arrows. They show the cells that it can attack.
exercise-read-the-arrows-why = The Golem's two arrows point diagonally down. The Armor straight below it blocks its way, yet is safe from it.

exercise-the-last-two-title = The last two
exercise-the-last-two = The deck is empty, and two Kobolds are all that is left. Win the game. To attack, choose a unit and then the monster in front of it.
exercise-the-last-two-why = A Fighter's attack of 2 uses up a Kobold's life. With no monster on the board or in the deck, you win at once.

exercise-a-clear-board-title = A clear board
exercise-a-clear-board = The deck holds three cards. The Fighter attacks the Kobold and defeats it.
exercise-a-clear-board-why = An empty board is only a pause. The three monsters in the deck are still to come, and you must defeat them too.

exercise-deep-in-the-box-title = Deep in the box
exercise-deep-in-the-box = Two of your units have been defeated. The Golem advances down line 4, straight at the King, until the Armor blocks it.
exercise-deep-in-the-box-why = Monsters may come deep into your box. You lose only when one gets to the King's rank, and the Armor still stands in the way.

exercise-beside-the-king-title = Two lines away
exercise-beside-the-king = Three monsters are inside your box. Each now advances down its line until a card blocks it.
exercise-beside-the-king-why = The Ogre heads straight for the King, but the Lancer stops it. The other two are lines away from him, but reaching his rank is enough. Every line has to hold, not just the King's.

## 02-reach

exercise-next-door-title = Next door
exercise-next-door = Monsters have pushed into your box, and four of them are close to the Knight.
exercise-next-door-why = The Knight hits the next cell along its line or rank, so it reaches the Golem at its side as well as the one above it. The Kobolds touch the Knight only at a corner.

exercise-bowshot-title = Within bowshot
exercise-bowshot = The Archer has monsters near and far.
exercise-bowshot-why = The Archer shoots straight along its line or rank, up to 3 cells. That reaches the Kobold 2 cells above it and the Ogre 3 cells to its right. The other Kobold is 4 cells away, and the Golem, though nearest, is on a diagonal.

exercise-over-their-heads-title = A second blow
exercise-over-their-heads = Defeat the Kobold. The Armor's attack is too weak to do it alone, but attacks on the same monster add up.
exercise-over-their-heads-why = The Archer on rank 3 is exactly 3 cells from the Kobold, in the same line. Archers have little life, but they can attack from behind the other units.

exercise-out-of-reach-title = Four attacks
exercise-out-of-reach = A player makes four attacks from this position.
exercise-out-of-reach-why = The Knight is diagonal to the Golem, so it can't hit it. The other three are fine: a Fighter strikes sideways, an Archer shoots along its rank, and a Wizard reaches anywhere.

exercise-a-job-for-each-title = A job for each
exercise-a-job-for-each = Defeat all four Kobolds. Each unit has one attack, and hits on the same monster add up.
exercise-a-job-for-each-why = Start with the units that reach only one monster, and keep the Wizard for last. It reaches any monster, so it defeats the one that nobody else reaches: the top Kobold on line 4, a cell too far for the Archer.

## 03-deployment

exercise-out-of-harms-way-title = Off the front
exercise-out-of-harms-way = Archers and Wizards can fight from behind. With one swap, leave none of them on rank 1. To swap, choose one card and then the other.
exercise-out-of-harms-way-why = Before the battle any two units can change places, however far apart. Monsters appear just above rank 1, so that is the place for the units that hit only the next cell.

exercise-a-forward-post-title = Three changes
exercise-a-forward-post = A player makes three changes to this deployment, and starts the battle.
exercise-a-forward-post-why = Rank 0 is outside the box, so no unit can stand there. Inside the box any swap is allowed, even one between far corners, or one that puts a Wizard on rank 1.

exercise-the-kings-place-title = The King's place
exercise-the-kings-place = Bring a guard to the King: with one swap, leave three Armors in front of him.
exercise-the-kings-place-why = The 21 units that you arrange don't include the King, so the Armors have to come to him. He stays below the box, where he marks the rank that the monsters must not reach.

exercise-second-thoughts-title = Second thoughts
exercise-second-thoughts = This player finds it hard to settle on a deployment.
exercise-second-thoughts-why = You may swap, and swap back, as often as you like, but only until the battle starts. After that, units move only by sliding into empty cells.

exercise-archers-on-the-wings-title = Cover both wings
exercise-archers-on-the-wings = Only four lines are in play here. In two swaps, put an Archer in line 1 and one in line 4, so that each reaches the cell just above the box from as far back as it can be. Leave no Archer or Wizard on rank 1.
exercise-archers-on-the-wings-why = From rank 3 an Archer just reaches rank 0. A swap moves two cards, so watch which one comes forward: the front Archer must swap with the Armor, not with the Wizard.

## 04-forms

exercise-strength-of-a-pair-title = A pair strikes
exercise-strength-of-a-pair = The two Fighters attack the Ogre as a formation.
exercise-strength-of-a-pair-why = A Fighter Pair attacks once, with an attack of 3: not 2 + 2, and not 3 each. That still beats attacking separately, as only one of them stands next to the Ogre.

exercise-odd-couple-title = Three formations?
exercise-odd-couple = A player attacks three times, each time with two units together.
exercise-odd-couple-why = A formation takes units of one kind. A Fighter and a Knight side by side are just two units, though the Fighter could have defeated that Kobold alone.

exercise-three-abreast-title = One mighty blow
exercise-three-abreast = Defeat the Golem in as few attacks as you can. To attack as a formation, choose its members and then the target.
exercise-three-abreast-why = Three Fighters side by side hit the cell in front of the middle one with an attack of 4, which is all of a Golem's life. The price is that none of them is left to attack the Kobolds.

exercise-build-a-file-title = Raise its life
exercise-build-a-file = Only four lines are in play here. Deploy so that an Armor at the front of line 1 has life 5, and leave the formation in line 4 standing.
exercise-build-a-file-why = An Armor with another directly behind it makes an Armor File, and both have life 5. Armor B belonged to no formation, so moving it cost nothing.

exercise-life-in-a-file-title = While the shape holds
exercise-life-in-a-file = Two Fighters stand one behind the other, which makes a Fighter File. The Ogre hits the front one with an attack of 4.
exercise-life-in-a-file-why = In the formation each Fighter had life 2 in place of the printed 1, which is not enough to save the front one. Its defeat breaks the formation, and the other is back to its printed life at once.

exercise-breaking-ranks-title = Breaking ranks
exercise-breaking-ranks = Fighter A turns aside and defeats the Kobold on its left by itself.
exercise-breaking-ranks-why = Once a member has attacked separately, the pair can't strike this turn. The other Fighter keeps its own attack, but that reaches only the Kobold straight ahead.

## 05-spawning

exercise-three-newcomers-title = Three newcomers
exercise-three-newcomers = A turn begins. The three monsters are paired with the line cards 2, 3 and 5.
exercise-three-newcomers-why = Each monster appears just above the top card of its line. Line 3 has lost its front unit, so that monster starts inside the box. The empty cell in line 5 is behind the Knight and makes no difference.

exercise-more-every-turn-title = They keep coming
exercise-more-every-turn = One monster survived the last turn, and the deck holds nine. The new turn's monsters appear.
exercise-more-every-turn-why = Three more come every turn, however many are left over. Defeat fewer than three a turn, and they pile up.

exercise-same-lines-again-title = The same line again
exercise-same-lines-again = Last turn's line cards were 2, 3 and 5. Now a new turn begins, with one monster left in the deck.
exercise-same-lines-again-why = The line cards go back after every draw, so any line can come up again, even one that still has a monster. A line that has just been hit is no safer than the rest.

exercise-join-the-queue-title = One above another
exercise-join-the-queue = Two lines have a monster already. The new line cards are 1, 2 and 4.
exercise-join-the-queue-assumes-spawn-front = The front of a line is the cell just above its top card, whether that is a unit or a monster.
exercise-join-the-queue-why = A monster can be the top card of its line too, so the new one appears above it. A line can grow upward without limit.

exercise-an-empty-line-title = An empty line
exercise-an-empty-line = Your army has lost many units in the middle. The line cards are 3, 4 and 5.
exercise-an-empty-line-assumes-spawn-front = The front of a line is the cell just above its top card, or rank 3 if the line has no card.
exercise-an-empty-line-why = The more front units a line has lost, the nearer the King its monster appears. In the empty line 3 it starts one cell from the King's rank, so you must defeat it this very turn.

## 06-wheel

exercise-first-or-second-title = First or second
exercise-first-or-second = You attacked first last turn. This turn the wheel comes up “second” (後攻).
exercise-first-or-second-why = The wheel tells when your army attacks: “second” means that the monsters attack before you do. Last turn's result has no bearing on it.

exercise-both-sides-attack-title = Losing the spin
exercise-both-sides-attack = The wheel comes up “second”. The Golem has its turn, and its arrows find nobody.
exercise-both-sides-attack-why = Losing the spin doesn't cost you your attack. Both sides attack every turn, and the wheel only says in which order.

exercise-a-new-spin-title = On a roll
exercise-a-new-spin = This player went first in the last turn, and now begins the next.
exercise-a-new-spin-why = The wheel is spun anew every turn, after the monsters appear and before anyone attacks. It came up “first” again, but the player couldn't know that yet.

exercise-two-duels-title = Two duels
exercise-two-duels = The wheel comes up “second”. One Kobold fights the Fighter, and the other the two Lancers, who strike as a formation. Each side attacks in the wheel's order.
exercise-two-duels-why = The two sides don't attack at the same time. The Fighter is defeated before it can attack, so its Kobold survives. The Lancers survive, and their damage doesn't weaken their attack.

exercise-make-it-count-title = Make it count
exercise-make-it-count = The wheel came up “first”. Attack, end your attack and let the monsters have theirs, without losing a unit.
exercise-make-it-count-why = A monster that you defeat first never gets its attack. Only the Kobold on line 2 pointed at the Fighter, and the other one can't defeat the Armor by itself.

## 07-your-attack

exercise-add-it-up-title = Blow after blow
exercise-add-it-up = The Fighter attacks the Ogre, and then the Wizard does.
exercise-add-it-up-why = Each attack comes off the life that the last one left: 5 − 2 is 3, and 3 − 2 is 1.

exercise-just-enough-title = Just enough
exercise-just-enough = Each of your five units attacks the monster right next to it.
exercise-just-enough-why = 2 + 2 brings the left Golem to exactly 0, which defeats it, and the Knight's 2 does the same for the Kobold. The right Golem is left with 1 life, and fights on as if nothing had happened.

exercise-one-strike-for-all-title = A clean sweep?
exercise-one-strike-for-all = A player clears the board in three attacks.
exercise-one-strike-for-all-why = The pair's strike was the attack of both Fighters, so Fighter B had none left for the Kobold. The Wizard was right to finish off the Golem.

exercise-good-as-new-title = Try again tomorrow
exercise-good-as-new = The Fighter hits the Golem, which can't hit back. Nothing else happens. Next turn you go first, and the Fighter hits it again.
exercise-good-as-new-why = The Golem starts the new turn with all 4 life, so the second attack leaves it 2 again. Damage that doesn't defeat a monster within the turn is wasted.

exercise-apart-or-together-title = Apart or together
exercise-apart-or-together = These are the last three monsters. Win this turn.
exercise-apart-or-together-why = You never have to attack as a formation. The left pair would spend both its attacks on one Kobold, so they attack separately. The Ogre's 5 life takes the right pair's attack of 3 and the Wizard's 2.

exercise-dragon-slayers-title = Dragon slayers
exercise-dragon-slayers = Defeat both the Dragon and the Kobold this turn.
exercise-dragon-slayers-why = Count the big monster first. The Dragon's 6 life takes the Knights' attack of 4 and the Fighter's 2. So the Knight must leave the easy Kobold to the Armor and the Archer.

## 08-monster-attack

exercise-who-goes-first-title = Who goes first
exercise-who-goes-first = The monsters are about to attack, one at a time.
exercise-who-goes-first-why = Monsters attack line by line, from the left. The Kobold is the weakest and the farthest from the King, but neither matters.

exercise-the-weak-link-title = Three to pick from
exercise-the-weak-link = A lone Kobold attacks, with a unit at the end of each arrow.
exercise-the-weak-link-why = The Kobold hits one unit only. No other monster draws it to either side, so it picks a unit that it is sure to defeat. Its attack of 2 defeats the Fighter, but not the Armor or the Knight.

exercise-the-wrong-victim-title = Playing both sides
exercise-the-wrong-victim = In a solitaire game you move the monsters yourself. Follow this player's battle on the board, step by step.
exercise-the-wrong-victim-why = The player had the Golem hit the Fighter straight below it. Its arrows point diagonally, so it should have defeated the Archer.

exercise-ganging-up-title = Not alone
exercise-ganging-up = The Kobold attacks first, and the Golem after it.
exercise-ganging-up-why = Both monsters point at the Armor, and only one at each other unit. That count comes first, so the Kobold attacks the Armor even though it could defeat the Fighter. The Golem then defeats the Armor.
exercise-the-fuller-side-title = Left or right
exercise-the-fuller-side = The Kobold attacks first. The two Golems are far away, and point at none of its three targets.
exercise-the-fuller-side-why = Each of the three units has one arrow on it, so the Kobold counts the sides: no monster to its left, and two to its right. It strikes the unit farthest to the right.
exercise-tip-the-balance-title = Tip the balance
exercise-tip-the-balance = You go first, and your Wizard can defeat one Kobold. Get through both sides' attacks without losing a unit.
exercise-tip-the-balance-why = With one Kobold on each side, the Golem would pick the unit that it is sure to defeat: the Fighter. Once you defeat the left Kobold, the right side has more monsters. The Golem then attacks the Armor File, whose life of 5 is enough.

exercise-break-the-gang-title = Which Kobold?
exercise-break-the-gang = You go first, and can defeat only one Kobold. Get through both sides' attacks without losing a unit.
exercise-break-the-gang-why = Damage adds up on your units too. An Armor survives one Kobold's attack of 2, but not two such attacks. So defeat one of the two Kobolds that point at the same Armor, and leave the lone one.

exercise-a-broken-shield-title = The Lancers' stand
exercise-a-broken-shield = All three monsters attack. The two Lancers stand one behind the other, which makes a Lancer File.
exercise-a-broken-shield-why = The first Golem's attack of 3 and the Ogre's 4 defeat the front Lancer. That breaks the formation at once, so the other Lancer is back to life 2, and the second Golem defeats it too.

## 09-advancing

exercise-into-the-gap-title = Into the gap
exercise-into-the-gap = Your units in the three empty cells were defeated this turn. Now the monsters advance.
exercise-into-the-gap-why = A monster advances through all the empty cells below it. Two units were defeated in the Golem's line, so it goes two cells. One Kobold goes one cell, and the other stays.

exercise-the-queue-follows-title = One after another
exercise-the-queue-follows = A Kobold stands just above the Ogre, and the monsters advance.
exercise-the-queue-follows-why = The Ogre advances first, until the Fighter blocks it. The Kobold follows until the Ogre blocks it. No monster overtakes another.

exercise-room-to-move-title = Room to move
exercise-room-to-move = Only four lines are in play here. The monsters have advanced, and now you may slide.
exercise-room-to-move-why = As in a sliding puzzle, only the four units next to the empty cell can start. Knight A has open ground ahead, but that is outside the box.

exercise-too-eager-title = Mind the gap
exercise-too-eager = The monsters have attacked, and have defeated the unit below the Golem. The player finishes the turn.
exercise-too-eager-why = The monsters always move first, so you can't plug a gap before they use it. The Golem advances into the gap, and only then may the units slide.

exercise-a-step-too-far-title = Pushing forward
exercise-a-step-too-far = Only four lines are in play here. A player slides four times in one turn.
exercise-a-step-too-far-why = Any number of slides is fine, and each may use the cell that the last one left. But step 3 leaves the box: you can't go out to meet the monsters.

exercise-relieve-the-wizard-title = Relieve the Wizard
exercise-relieve-the-wizard = Only four lines are in play here. Slide until every cell of rank 1 holds a Fighter, Armor, Knight or Lancer.
exercise-relieve-the-wizard-why = Units can't swap once the battle is on, so move the gap instead. The Wizard steps back, the Armor steps across, and the Lancer fills the Armor's place.

## 10-whole-turn

exercise-after-the-attacks-title = After the attacks
exercise-after-the-attacks = The monsters went first this turn, and you have just ended your own attack.
exercise-after-the-attacks-why = Whichever side attacked first, the rest is the same: the monsters advance, your units slide, and the next turn brings new monsters.

exercise-once-a-turn-title = Force of habit
exercise-once-a-turn = The monsters have appeared, and a player plays the rest of the turn.
exercise-once-a-turn-why = Each side attacks once a turn. These monsters had their attack before yours, even though it hit nobody, so they get no reply.

exercise-the-armor-holds-title = Two bad spins
exercise-the-armor-holds = The Kobold hits the Armor, and you do nothing all turn. Next turn no monster appears, the monsters go first again, and the Kobold hits it once more. Stop right after that blow.
exercise-the-armor-holds-why = Your units recover between turns just as monsters do. The Armor is back at 3 before the second blow, so one Kobold alone will never get past it.

exercise-a-turn-to-check-title = A costly turn
exercise-a-turn-to-check = This turn goes badly for the player. Follow it on the board, step by step.
exercise-a-turn-to-check-why = Both Fighters were rightly defeated, and the Golem did recover. But that left two empty cells in line 3, and the Kobold should have advanced through both.

exercise-second-helping-title = Play it through
exercise-second-helping = You went first and chose not to attack. Play the monsters' attack and their advance.
exercise-second-helping-why = Both monsters point at the Fighter, but the Golem is farther left, so it attacks first and defeats it. That leaves the Demon only Archer B. The Demon defeats it, and advances into its cell.

exercise-see-it-through-title = See it through
exercise-see-it-through = Only four lines are in play here, and you go first. Defeat the Kobold, play on, and end the turn with a unit in every cell of rank 1.
exercise-see-it-through-why = You attack, the monsters attack and advance, and then you slide to fill the gap. The unit that the Golem defeated stood in another line than its own, so no monster could advance into that cell first.

## 11-challenges

exercise-brace-for-it-title = Brace for it
exercise-brace-for-it = Only four lines are in play here. Slide so that a Lancer just below the Demon could survive a blow of 3, our stand-in for the Demon's attack.
exercise-brace-for-it-why = Only a Lancer File gives it life 5, so the other Lancer must get directly behind it. Work backward: Fighter B has to leave that cell, and the Wizard has to make room for Fighter B.

exercise-dominoes-title = Two files
exercise-dominoes = All four monsters attack. Your Armors make an Armor File, and your Fighters a Fighter File.
exercise-dominoes-why = The Golem deals 3 damage to the rear Armor, and the Ogre and a Kobold defeat the front one. The rear Armor's life is then 3 again, so its damage defeats it with no further attack. The rear Fighter loses its formation too, but is unhurt and stays.

exercise-be-the-referee-title = Be the referee
exercise-be-the-referee = The wheel came up “first”. Follow the whole turn on the board, step by step.
exercise-be-the-referee-why = The player had the Kobold attack the Archer. But the Golem, wounded or not, also pointed at the Armor, so the Kobold had to attack the Armor. The Archer should have survived.

exercise-hold-the-line-title = Hold the line
exercise-hold-the-line = You go first, and can defeat one Golem but not both. Play on until the monsters have advanced, without losing the game.
exercise-hold-the-line-why = Each Golem points at the unit that blocks the other. If you defeat the one in line 3, the other defeats the Armor, and the Kobold reaches the King's rank. If you defeat the one in line 2, you lose only an Archer, in a line with no monster left in it.

exercise-hold-your-fire-title = Not one loss
exercise-hold-your-fire = You go first. Get through both sides' attacks without losing a unit.
exercise-hold-your-fire-why = Defeat the Kobold on the right, or it will defeat the Lancer. But don't attack with the Knight. While the middle Kobold is there, the left Kobold joins it in attacking the Armor File, which survives both. Without it, the left Kobold would pick a unit that it is sure to defeat.

exercise-win-this-turn-title = Win this turn
exercise-win-this-turn = The deck is empty. Defeat all four monsters this turn.
exercise-win-this-turn-why = Only the Lancers and the Wizard reach the Ogre, so the Knights must defeat the Kobold below it. An attack by all three Fighters would leave the other Kobold standing. So two attack as a pair, helped by the Archer, and the third attacks alone.
