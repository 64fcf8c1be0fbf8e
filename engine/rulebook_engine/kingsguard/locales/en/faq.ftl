faq-slide-diagonally = Can I move a unit diagonally?
faq-slide-diagonally-answer = A unit slides along its rank or its line, into an empty cell. A diagonal step takes two slides.
faq-slide-diagonally-reason = The manual says only “slide”, and its pictures are lost. We read it as in a sliding puzzle.
faq-slide-diagonally-board = This Fighter wants to go up and to the right.

faq-swap-units = Can two units swap places?
faq-swap-units-answer = Two units swap places directly only while you deploy. After that they must slide round each other through empty cells, so nothing moves in a full box.
faq-swap-units-reason = The manual allows no move but a slide.
faq-swap-units-board = The Armor should stand in front of the Archer.

faq-slide-back = Can a unit retreat?
faq-slide-back-answer = A unit may slide back into an empty cell of the box, even from beside a monster. A monster in that line follows at its next advance.
faq-slide-back-reason = The manual forbids only leaving the box.
faq-slide-back-board = A Golem stands right above this Fighter.

faq-attack-diagonally = Can a unit attack diagonally?
faq-attack-diagonally-answer = Of your units, only a Wizard can attack diagonally on its own. A formation hits its target cells, which may lie diagonally from a member.
faq-attack-diagonally-reason = The manual gives every other unit a reach along its line and rank.
faq-attack-diagonally-board = One Kobold is right above the Fighter, and another is at its corner.

faq-spill-over = Does extra damage carry over to another monster?
faq-spill-over-answer = Each of your attacks hits one monster, and any damage beyond that monster's life is lost.
faq-spill-over-reason = The manual takes each attack off one monster's life, and says nothing of what is left over.
faq-spill-over-board = Two Fighters attack as a formation for 3. The Kobold has only 2 life.

faq-hit-back = Is there a counterattack?
faq-hit-back-answer = Being attacked gives neither side an extra attack. A monster attacks only in the monsters' attack, and a unit only in yours.
faq-hit-back-reason = The manual gives each side one time to attack in a turn, and mentions no reply.
faq-hit-back-board = A Fighter attacks a Golem, which will survive.

faq-fallen-units = Do defeated units come back?
faq-fallen-units-answer = A defeated unit is gone for the rest of the game. Only survivors recover, and you never get new units.
faq-fallen-units-reason = The manual brings no unit into the box after deployment.
faq-fallen-units-board = The Kobold is about to attack the Fighter.

faq-king-fights = Can the King move or attack?
faq-king-fights-answer = The King never moves or attacks, and monsters don't attack him. He only marks the rank where you lose.
faq-king-fights-reason = The manual gives the King no reach, and tells of no move or attack that involves him.
faq-king-fights-board = A Kobold stands right above the King.

faq-sidestep = Can a monster change lines to get round a unit?
faq-sidestep-answer = A monster only goes forward along its own line, and waits while a card blocks it.
faq-sidestep-reason = The manual has monsters go forward, and no other way.
faq-sidestep-board = An Armor blocks the Golem's line. The lines on both sides are empty.
