faq-hand-over = Can I hand over an item?
faq-hand-over-answer = To pass on an item, drop it for 1 action. The other player picks it up in that space on their own turn, for 1 action more.
faq-hand-over-reason = The manual lists every action, and none of them gives an item to another player.
faq-hand-over-board = Blue wants Red to have a herb. Both stand in the Hallway.

faq-diagonal = Can I move diagonally?
faq-diagonal-answer = A pawn moves only along a row or a column, so a tile that touches yours at a corner is at least two moves away.
faq-diagonal-reason = The manual says “adjacent” without defining it, and its examples only move along rows and columns.
faq-diagonal-board = Blue is in the Hallway and wants to reach the tile up and to the right.

faq-share-a-space = Can two players stand in the same space?
faq-share-a-space-answer = Any number of pawns may stand in one space, and they never block one another.
faq-share-a-space-reason = The manual sets no limit, and all pawns start together in the Hallway.
faq-share-a-space-board = Red stands in the space to the right of Blue.

faq-onto-face-down = Can I move onto a face-down tile?
faq-onto-face-down-answer = A pawn can't enter a face-down tile. Explore the tile first, for 1 action, and then move.
faq-onto-face-down-reason = A move goes to a space, and a face-down tile shows no spaces.
faq-onto-face-down-board = The tile to the right of Blue is still face down.

faq-attack-the-sorcerer = Can I attack the sorcerer?
faq-attack-the-sorcerer-answer = Players have no attack: you damage the sorcerer by picking up shards, channelling and completing rituals. Moving onto his tile costs you 1 health, and 1 more if a minion is there.
faq-attack-the-sorcerer-reason = The manual lists every action, and none of them is an attack.
faq-attack-the-sorcerer-board = The sorcerer has 30 health and stands to the right of Blue.

faq-stay-with-him = Does it hurt to stay on the sorcerer's tile?
faq-stay-with-him-answer = The sorcerer hurts you when you move onto his tile or he walks onto yours. Staying on his tile, acting there and leaving it do no harm.
faq-stay-with-him-reason = The manual names those two moments and no other.
faq-stay-with-him-board = Blue has 5 health and is already on the sorcerer's tile.

faq-save-actions = Can I save actions for my next turn?
faq-save-actions-answer = Actions that you don't use are lost when your turn ends. Every turn starts with 4.
faq-save-actions-reason = The manual gives up to 4 actions a turn, and no way to keep any.
faq-save-actions-board = Blue ends the turn with all 4 actions unused.

faq-heal-a-friend = Can I use my herb on another player?
faq-heal-a-friend-answer = A herb heals only the player who uses it. To help another player, drop it for them to pick up.
faq-heal-a-friend-reason = The manual says that you gain 3 health, and mentions nobody else.
faq-heal-a-friend-board = Red has 1 health. Blue has 4 health and a herb, in the same space.

faq-shard-again = Can I pick up the same shard again for more damage?
faq-shard-again-answer = Dropping a shard and picking it up again gains nothing: the drop gives the sorcerer 1 health, and picking it up deals him 1 damage.
faq-shard-again-reason = The manual doesn't forbid it, and its rules for dropping and picking up cancel out.
faq-shard-again-board = The sorcerer has 20 health, and Blue carries a soul shard.

faq-minions-move = Do minions move or attack?
faq-minions-move-answer = A minion never walks, and has no turn. It hurts only a player who moves onto its tile, or who is there when it is placed.
faq-minions-move-reason = The manual gives minions no move and no turn.
faq-minions-move-board = A minion stands on the tile to the right of both players.

faq-explore-and-step = Does exploring move my pawn too?
faq-explore-and-step-answer = Exploring leaves your pawn where it is. Moving onto the new tile is another action.
faq-explore-and-step-reason = The manual describes exploring and moving as separate actions.
faq-explore-and-step-board = Blue explores the tile to the right.

faq-borrowed-shard = Can my ritual use an item that another player carries?
faq-borrowed-shard-answer = You complete only your own ritual, and only with items in your own backpack.
faq-borrowed-shard-reason = The manual speaks only of your own card and of what you carry.
faq-borrowed-shard-board = Blue's ritual needs the Cursed Water, which Red carries. Both stand in the ritual's place.
