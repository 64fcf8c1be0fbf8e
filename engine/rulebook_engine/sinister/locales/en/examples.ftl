example-setup-title = Setting up for two
example-setup = This is the table when Blue and Red are ready to play. Twelve steps lead here.
example-setup-end = The table is ready. The first turn starts with a story card.

example-story-turn-title = The sorcerer's turn
example-story-turn = Blue's turn begins. Blue, Red and Green all have 5 health. The sorcerer is at (A), Red at (B), and Blue and Green share the tile at (D).
example-story-turn-move-2 = The players talk it over, and Blue decides: a herb will mend the damage.
example-story-turn-end = The sorcerer only passed through Red's tile, so Red has 4 health. Blue and Green met both the sorcerer and his minion, and have 3 each. No minion stays on the map.

example-move-title = Moving
example-move = From (A), Blue can move left into the school, or up or right into the swamp. Blue wants to reach the Forbidden Cave (C).
example-move-move-1 = What about the space below? It is on the same tile, linked only by a dotted line.
example-move-move-2 = Blue heads right, to the Mystic Meadow (B).
example-move-end = Two actions took Blue to the cave (C). Blue lost 1 health to the minion there, and defeated it.

example-explore-title = Exploring
example-explore = Blue stands at (A). Two tiles beside Blue's are face down: a swamp tile (B) and a school tile (C).
example-explore-move-1 = Can Blue explore the school tile (C)?
example-explore-move-2 = Nothing stands between Blue and the swamp tile (B).
example-explore-end = The tile's one icon now has an item (D). Blue hasn't moved: going there takes another action.

example-pickup-title = Picking up
example-pickup = Two items lie on Blue's tile: a soul shard in Blue's own space (A), and boots beyond the wall.
example-pickup-move-1 = Blue would like the boots.
example-pickup-end = The shard is in Blue's backpack (B), and the sorcerer has taken 1 damage (C).

example-drop-title = Dropping
example-drop = Blue carries a soul shard and a talisman (A), and wants to leave both in this swamp space (B).
example-drop-move-3 = That took 2 actions, one for each item, and the shard gave the sorcerer 1 health (C). Now let's see Red's turn.
example-drop-move-5 = Red is on the same tile. Can Red pick the items up?
example-drop-end = To take what another player has dropped, you must stand in the very same space.

example-talisman-title = The talisman
example-talisman = Blue wants the shard (A). Its space opens downwards, so the way round takes four moves and leaves no action to pick it up.
example-talisman-move-1 = Blue has a talisman, and uses it on the shard's tile (B).
example-talisman-move-2 = Red and the shard have kept their spaces, and the shard's space now faces Blue.
example-talisman-end = One talisman, two moves and a pick-up (C): exactly 4 actions.

example-pendant-title = The pendant
example-pendant = The shard (A) is on Blue's tile, but behind the trees. A dotted line (B) links the two spaces, and Blue has a pendant.
example-pendant-move-2 = The whole tile (C) is now one space, so the shard is within reach.
example-pendant-end = Blue picked up the shard (D) with no move through the portal: 2 actions in all.

example-channel-title = Channelling
example-channel = Blue is the Portal Master, whose level I action takes a pendant from any tile. To rise to level II, the card says, Blue must be in the Eerie Estuary (A).
example-channel-move-1 = Blue is there, and spends an action to channel (B).
example-channel-end = Blue is at level II (C), and the sorcerer has taken 1 damage (D).

example-ritual-title = Completing a ritual
example-ritual = Blue, at 4 health, is in the Cursed Canopy (A). Blue's ritual asks for this place and the Cursed Water (B), and that shard is in the backpack (C).
example-ritual-move-2 = Blue has healed (D) and dealt 2 damage (E). The team helps to choose the next ritual (F).
example-ritual-end = All that took 1 action. Blue has a new ritual, and still has the shard.

example-faint-title = Fainting
example-faint = Blue's turn begins. The sorcerer (A) is two tiles from Red (B), who has 1 health and a soul shard. A minion waits in the Hallway (D).
example-faint-end = Red's shard lies where Red fainted (C). Red is in the Hallway (D) with 5 health (E). The new minion (F) stays, because Red had left before it came.

example-explore-sorcerer-title = Exploring under the sorcerer
example-explore-sorcerer = The sorcerer stopped on a face-down tile, so he left no minion. Does one appear when Blue explores the tile?
example-explore-sorcerer-end = No minion came, and Blue, who hasn't moved, is unhurt. Going in for the herb would cost 1 health while the sorcerer is there.

example-boots-title = The boots
example-boots = The shard is three moves away, with a minion in between. Blue has boots.
example-boots-move-5 = Blue has arrived with one move to spare.
example-boots-end = Three moves and a pick-up cost only 2 actions. The minion hurt just as it would without boots.

example-herb-title = The herb
example-herb = Blue has 1 health, one blow from fainting, and two herbs.
example-herb-move-2 = Blue has 4 health now. What would a second herb give?
example-herb-end = The second herb gave only 1. A herb is worth most at 1 or 2 health.

example-emergency-title = The emergency plan
example-emergency = The shard lies in a space with no way in but a dotted line. Blue's backpack is empty, and all 4 actions are unspent.
example-emergency-move-1 = A pendant would do it.
example-emergency-move-3 = The shard is within reach now. Can Blue pick it up?
example-emergency-end = The portal stays, so Blue can pick up the shard next turn.

example-class-actions-title = Class actions
example-class-actions = Blue is the Portal Master at level II, and so may use the actions of levels I and II.
example-class-actions-move-3 = Another pendant lies on the map. Can Blue do that again?
example-class-actions-move-4 = And the level III action?
example-class-actions-move-5 = The level II action is a different one, so Blue may still use it.
example-class-actions-end = Each class action cost 1 action, even the “free” one. Blue still has the pendant.

example-passive-title = A passive ability
example-passive = Blue is the Warden, a stand-in class whose level I ability is passive: minions don't hurt Blue.
example-passive-move-1 = Must Blue spend an action to switch it on?
example-passive-move-3 = Will it work a second time in one turn?
example-passive-end = Two moves, two minions, and no health lost. A passive ability costs no action, and has no limit per turn.

example-win-title = Winning
example-win = The sorcerer has 3 health left. Blue stands in the Cursed Canopy, beside the very shard that Blue's ritual needs.
example-win-end = The game ends that moment. Blue doesn't even draw a new ritual.

example-lose-story-title = Losing: out of time
example-lose-story = One story card is left, and the sorcerer still has 4 health.
example-lose-story-move-2 = The deck is empty, but the game isn't over: Blue gets a full turn.
example-lose-story-end = The story deck is the game's clock: one card, one turn.

example-story-choice-title = An event with a choice
example-story-choice = Blue's turn is starting. Blue has 4 health, and Red only 1. This example has a story card of its own.
example-story-choice-move-2 = Blue would like to step out of the sorcerer's way first.
example-story-choice-move-3 = They talk it over. Losing 1 health would make Red faint, so Blue lets the sorcerer walk.
example-story-choice-end = Everyone has a say, but the player whose turn it is decides. Only the chosen option happens.

example-lose-minions-title = Losing: eight minions
example-lose-minions = Seven minions are on the map, and nobody has gone to fight them. Blue's turn begins.
example-lose-minions-end = Stepping onto a minion's tile defeats it, and costs you 1 health. Don't let them pile up.

example-whole-turn-title = A whole turn
example-whole-turn = Blue's turn has two parts: first the story card, then up to 4 actions.
example-whole-turn-move-2 = Action 1. Blue accepts some damage to defeat the minion and get near the swamp.
example-whole-turn-move-3 = Action 2: what lies beyond?
example-whole-turn-move-4 = It is the Cursed Canopy, with the shard that Blue's ritual needs! Action 3: Blue moves there.
example-whole-turn-move-6 = Blue has the place and the shard. Can the ritual follow?

example-last-move-title = The last move
example-last-move = The sorcerer has 2 health left. Blue stands in the place that Blue's ritual names, with the talisman that it needs.
