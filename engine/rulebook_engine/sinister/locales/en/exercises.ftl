## 01-goal

exercise-final-blow-title = The final blow
exercise-final-blow = The sorcerer has 1 health left, and picking up a soul shard deals him 1 damage. You are Blue: step onto the tile with the shard, pick it up and win.
exercise-final-blow-why = The moment the sorcerer's health reaches 0, the whole team wins. In a real game he starts with 30 health, and you wear him down with shards, channelling and rituals.

exercise-turns-left-title = The story clock
exercise-turns-left = Every turn starts with a story card. Blue is about to draw the one for this turn.
exercise-turns-left-why = Each turn takes one story card, whoever draws it. Blue takes one of the four, and the other three give the team three more turns. The game is lost only when a turn starts with no card to draw.

exercise-eighth-minion-title = A crowded map
exercise-eighth-minion = The sorcerer is down to 2 health and there are story cards to spare. Blue draws one: the sorcerer walks on and leaves a minion where he stops. Count the minions.
exercise-eighth-minion-why = That was the eighth minion on the map, so the team loses at once, however close victory was. Defeat some minions before they pile up.

exercise-last-card-title = The last card
exercise-last-card = The sorcerer has 1 health. Blue draws the very last story card, and then means to pick up the shard in the same space, which would deal him 1 damage.
exercise-last-card-why = An empty deck doesn't end the game by itself. The last card gives a full turn, and Blue uses it to win. Had Blue ended the turn instead, Red would have found no card and the team would have lost.

## 02-setup

exercise-first-tiles-title = Opening the school
exercise-first-tiles = The 25 tiles are laid out, and only the Whispering Hallway is face up so far.
exercise-first-tiles-why = Only the four tiles that share an edge with the Hallway start face up. The four school tiles at its corners wait to be explored, like the swamp.

exercise-first-items-title = The first items
exercise-first-items = The four tiles beside the Hallway have just been turned face up. Look at their item icons.
exercise-first-items-why = Every icon gets one item, even an icon behind a wall: 2 above the Hallway, 1 on each side and 2 below. It is one item per icon, not one per tile.

exercise-shorter-story-title = Trimming the story
exercise-shorter-story = Blue, Red and Green sit down to play, and shuffle the story deck.
exercise-shorter-story-why = Remove 6 cards for two players, 5 for three and 4 for four: cards and players always add up to 8. If you forget this, the game is longer and easier than it should be.

exercise-wrong-tiles-title = Check the map
exercise-wrong-tiles = A friend has set the game up in a hurry. The pieces are where they belong, but two tiles are wrong.
exercise-wrong-tiles-why = All eight tiles round the Hallway must be school tiles, but the one on its right is swamp. And the tile at its top left touches it only at a corner, so it should lie face down.

exercise-wrong-pieces-title = Check the pieces
exercise-wrong-pieces = This time the tiles are right, but the pieces were put out from memory. Nobody has taken a turn yet.
exercise-wrong-pieces-why = The sorcerer starts on the top-left tile, every pawn starts in the Hallway, and all eight minions wait in the supply.

## 03-sorcerer

exercise-helpful-event-title = A lucky card
exercise-helpful-event = Blue's turn is starting, and Blue is hurt. Get a herb into Blue's backpack without spending any action.
exercise-helpful-event-why = A turn opens with the story card: the sorcerer walks, a minion may appear, and then comes the event. The player whose turn it is makes the event's choices. This event reaches anywhere on the map, even behind walls.

exercise-row-end-title = End of the row
exercise-row-end = Blue draws the story card.
exercise-row-end-why = With two players, this card makes the sorcerer walk 4 tiles. He goes as you read a page, ignoring walls: one step to the end of his row, one to the start of the next, and two more to the Hallway.

exercise-last-tile-title = The bottom corner
exercise-last-tile = Green has joined the game. Blue draws the story card.
exercise-last-tile-why = With three players, this card makes the sorcerer walk 4 tiles. His first step takes him to the last tile, so he starts again at the top left and stops on the third tile.

exercise-in-his-path-title = In the way
exercise-in-his-path = Four are playing, and Blue draws the story card.
exercise-in-his-path-why = The sorcerer walks 3 tiles to the right. He hurts Red just by passing through, and no wall gives shelter, since he fills the whole tile. He stops on Green's tile, one short of Yellow's.

exercise-double-blow-title = Unwelcome company
exercise-double-blow = Blue draws the story card. Follow it to the end.
exercise-double-blow-why = The sorcerer enters Blue's tile, so Blue loses 1 health. He stops there, so a minion appears, and Blue loses 1 more. Blue defeats that minion, and it returns to the supply at once.

exercise-two-stops-title = Two stops
exercise-two-stops = Blue draws the story card. This one has an event.
exercise-two-stops-why = The sorcerer's first walk ends on a face-down tile, so no minion appears. The event takes him on to a face-up one, and places a minion there. The minion that he passed stays.

## 04-moving

exercise-open-ways-title = One step
exercise-open-ways = Look at the edges that Blue's space touches, and at what lies beyond each.
exercise-open-ways-why = Blue can move up or down, and each way leads into just one space. A wall blocks the way left, and a dotted line doesn't open it. The tile to the right is still face down.

exercise-round-the-wall-title = So near
exercise-round-the-wall = Take Blue to the Dusty Library (A), the other space of the same tile.
exercise-round-the-wall-why = You can't walk along a dotted line, so the other half of your own tile can be four moves away. The way round by the left fails, because a wall on the tile left of the Hallway shuts off the way up.

exercise-over-the-edge-title = Two actions left
exercise-over-the-edge = Blue has only 2 actions left. Reach the Eerie Estuary (A).
exercise-over-the-edge-why = The two ends of a row are neighbours, so it is one move from the left end to the right end. Columns join top to bottom in the same way.

exercise-toll-road-title = There and back
exercise-toll-road = Blue moves right, then up, then back down.
exercise-toll-road-why = Blue loses 1 health to the first minion, which returns to the supply. On the next tile Blue loses 1 health to the sorcerer and 1 more to his minion. Coming back is safe, since the first minion is gone.

exercise-wrong-turning-title = The way home
exercise-wrong-turning = Blue spends four actions on getting from the swamp back to the Hallway.
exercise-wrong-turning-why = Crossing the map's edge in step 1 is fine. But after step 2 Blue's space opens only right and down: the way left starts behind the wall. Going down first would have worked.

exercise-clear-the-halls-title = Clear the halls
exercise-clear-the-halls = Defeat both minions this turn, and keep at least 3 health.
exercise-clear-the-halls-why = Each minion costs 1 health, which leaves none to spare for the short way across the sorcerer's tile. A minion fills its whole tile, so stepping into any space of it is enough.

## 05-exploring

exercise-first-look-title = A first look
exercise-first-look = Turn tile A face up.
exercise-first-look-why = Exploring needs an open way, just as moving does. Blue's first space is walled off from that tile, and the Hallway touches it only at a corner, so the place to stand is right below it.

exercise-within-sight-title = Into the mist
exercise-within-sight = Blue stands in the Mystic Meadow. The swamp tiles around it are still face down.
exercise-within-sight-why = The Meadow opens upwards, and to the left across the map's edge. Trees stand between Blue and the tile below.

exercise-under-his-feet-title = Under the sorcerer
exercise-under-his-feet = The sorcerer has stopped on a face-down tile. Blue moves right, and explores his tile from there.
exercise-under-his-feet-why = Blue defeats the minion right of the Hallway. The sorcerer stays where he is, and no minion appears: minions come when he stops, not when his tile is turned face up.

exercise-eager-explorer-title = An eager explorer
exercise-eager-explorer = Blue explores a tile and comes back to the Hallway. Watch the board after each step.
exercise-eager-explorer-why = Exploring only turns the tile face up, and the pawn stays where it is. Stepping onto the explored tile would have been a move of its own, so this round trip would have taken 5 actions.

exercise-fresh-pile-title = Running low
exercise-fresh-pile = Blue explores the tile above, which turns out to have 2 item icons. There are 4 items among the discards.
exercise-fresh-pile-why = The first icon takes the pile's last item. The 4 discards are then shuffled into a new pile, and the second icon takes one of them, leaving 3.

exercise-lookout-title = The best lookout
exercise-lookout = Explore the three tiles A, B and C in this one turn.
exercise-lookout-why = Exploring three times leaves one action for moving, so you need a space that opens onto all three tiles. From the top row, the tile “above” is the one at the bottom of the column.

## 06-carrying

exercise-nearest-shard-title = Two shards
exercise-nearest-shard = Deal the sorcerer 1 damage this turn.
exercise-nearest-shard-why = You can only pick up what lies in your own space. The shard on Blue's own tile is behind a wall, so the one that looks farther away is really the nearer.

exercise-give-and-take-title = Give and take
exercise-give-and-take = Blue picks up both shards and the herb, and then drops the Cold Ember shard, carried since an earlier turn.
exercise-give-and-take-why = Each shard that Blue picks up deals the sorcerer 1 damage, and the one that Blue drops gives him 1 health back. The herb changes nothing: 20 − 2 + 1 = 19.

exercise-count-the-cost-title = A delivery
exercise-count-the-cost = Blue moves right to join Red, and drops the boots and the talisman there.
exercise-count-the-cost-why = Dropping takes 1 action for each item, so a move and two drops take 3 of the 4. Red will need 1 action for each item too, to pick them up.

exercise-long-arm-title = A full backpack
exercise-long-arm = Blue, who already carries three items, goes collecting in the library.
exercise-long-arm-why = The boots lie on the same tile but in another space, out of reach. The rest is fine: an action may be repeated, and a backpack has no limit.

exercise-hand-over-title = Hand it over
exercise-hand-over = Red wants Blue's talisman. Leave it where Red can pick it up without moving.
exercise-hand-over-why = There is no action for giving: one player drops the item, and the other picks it up. It must lie in Red's own space, and the short way, straight up, ends on the wrong side of the wall.

exercise-endless-damage-title = Too good a trick
exercise-endless-damage = Blue claims to have a way to hurt the sorcerer twice with one shard. Keep an eye on his health after each step.
exercise-endless-damage-why = Dropping the shard should have given the sorcerer 1 health back. Blue may pick it up again, which deals 1 damage again, but gains nothing overall: a shard counts only while somebody holds it.

## 07-items

exercise-herb-first-title = A dose of herb
exercise-herb-first = Blue moves right onto the minion's tile, and then uses the herb.
exercise-herb-first-why = The minion leaves Blue with 3 health. The herb would give 3 more, but health stops at 5. Using the herb first would have wasted more of it, and left Blue with 4.

exercise-rummaging-title = Rummaging around
exercise-rummaging = Blue has 1 health and a herb, and plans this turn.
exercise-rummaging-why = A shard is the one item that can't be used. It deals its damage when you pick it up, and after that you carry it for rituals.

exercise-long-way-title = The long way
exercise-long-way = Pick up the shard this turn. Blue carries a pair of boots.
exercise-long-way-why = The shard is five moves away. Boots give four of them for 1 action, which leaves enough for the fifth move and for picking it up.

exercise-island-shard-title = Ringed by trees
exercise-island-shard = No path leads to this shard. Get it with Blue's 3 remaining actions and the pendant.
exercise-island-shard-why = A portal goes on a dotted line of your own space, and makes the two spaces one. You don't move through it: the shard is simply in your space now.

exercise-one-big-space-title = After the portal
exercise-one-big-space = Blue came up from the Hallway and has placed a portal on this tile.
exercise-one-big-space-why = The whole tile is now one space, so every exit of either half is one move away. Only the face-down tile on the right is still closed.

exercise-turn-the-room-title = Facing the wrong way
exercise-turn-the-room = The shard's space opens only onto a face-down tile. Pick the shard up this turn, with the help of Blue's talisman.
exercise-turn-the-room-why = A talisman rotates any face-up tile, near or far, and items stay in their spaces. Rotating by 180° opens the shard's space downwards. Opening it to the left is no use: Blue would reach the tile above the Hallway on the wrong side of its wall.

## 08-classes

exercise-first-channel-title = Going up a level
exercise-first-channel = Blue, the Portal Master, stands in the Forbidden Cave. Reach level II this turn.
exercise-first-channel-why = The two places on a class card come in order. The Forbidden Cave is the second, so Blue must channel in the Eerie Estuary first. Channelling also deals the sorcerer 1 damage.

exercise-two-levels-title = A quick learner
exercise-two-levels = Blue tries to channel twice in the Eerie Estuary, then moves up into the Forbidden Cave and tries once more. A try that the rules forbid is skipped.
exercise-two-levels-why = Channelling in the Estuary works once, and takes Blue to level II. Then only the Cave will do, for level III. Each channelling deals 1 damage, and both may happen in one turn.

exercise-above-your-level-title = Old and new powers
exercise-above-your-level = Blue, the Portal Master, has channelled once and is at level II.
exercise-above-your-level-why = Going up a level takes nothing away, so the level I action is fine. But the level III action stays locked until Blue has channelled a second time.

exercise-price-of-free-title = A free pendant
exercise-price-of-free = Blue places a portal with the level II class action, picks up the shard, and moves down.
exercise-price-of-free-why = “Free” means that no pendant is needed. The class action still costs 1 action, like the other two steps.

exercise-second-helping-title = The busy Alchemist
exercise-second-helping = Blue, the Alchemist, starts on 1 health with an empty backpack, and goes hunting minions.
exercise-second-helping-why = The free herb needs no item, so step 1 is fine. But each class action works only once a turn, so Blue can't use it again until the next turn.

exercise-always-on-title = The Warden's round
exercise-always-on = Blue, the Warden, moves right and then up, and uses no class action.
exercise-always-on-why = A passive ability is always on: it takes no action and has no limit per turn. So neither minion hurts Blue, and only the sorcerer does.

exercise-two-portals-title = Two dotted lines
exercise-two-portals = Blue is a level II Portal Master with an empty backpack. Pick up the shard this turn.
exercise-two-portals-assumes-use-pendant = Once a portal joins two spaces, the next portal may go on a dotted line of either.
exercise-two-portals-why = It takes two portals, and the free one works only once a turn. But at level II Blue still has the level I class action, which takes a pendant from anywhere on the map. That pendant places the other portal.

## 09-rituals

exercise-first-ritual-title = Your first ritual
exercise-first-ritual = Complete Blue's ritual this turn.
exercise-first-ritual-why = A ritual needs the right item in your backpack, your pawn in the right place, and 1 action. Here the shard dealt 1 damage and the ritual 2 more. The Black Feather would not have worked: the card names its shard.

exercise-after-the-ritual-title = After the ritual
exercise-after-the-ritual = Blue picks up the shard and the herb in the Cursed Canopy, and completes the ritual.
exercise-after-the-ritual-why = A ritual doesn't use up its shard. Blue keeps the Cursed Water, so the damage that it dealt when picked up still stands.

exercise-next-ritual-title = Choosing the next
exercise-next-ritual = Blue completes the ritual and chooses a new one.
exercise-next-ritual-why = Blue draws 3, keeps 1 and puts the other 2 under the deck, so it shrinks by just 1. The completed card is set aside and doesn't go back.

exercise-joint-effort-title = A joint effort
exercise-joint-effort = Red has brought the Cursed Water to the Cursed Canopy, and Blue, whose ritual needs it, comes to meet Red there.
exercise-joint-effort-why = The shard must be in Blue's own backpack; standing next to it isn't enough. Red has to drop it, and then Blue has to pick it up.

exercise-right-space-title = Almost there
exercise-right-space = Blue moves right, tries to pick up the Black Feather, places a portal there, and tries the ritual. A try that the rules forbid is skipped.
exercise-right-space-assumes-use-pendant = A space that a portal joins to a named place counts as that place.
exercise-right-space-why = A place is one space, not its whole tile. Blue arrives on the wrong side of the trees, out of reach of the shard. The portal then makes that space part of the Cursed Canopy, and the ritual deals 2 damage.

exercise-two-rituals-title = Two in a row
exercise-two-rituals = Complete two rituals this turn. When you draw, read all three cards before you choose.
exercise-two-rituals-why = The new ritual is yours at once, so choose it by what you carry and what is near. Blue had a herb, and the Bubbling Laboratory was next door.

## 10-emergency

exercise-no-pendant-title = Empty-handed
exercise-no-pendant = Blue's backpack is empty. Even so, make the shard's space part of Blue's own this turn.
exercise-no-pendant-why = The emergency plan places a portal without a pendant. It takes all 4 actions, so the shard has to wait for Blue's next turn.

exercise-far-reaching-title = A far-reaching plan
exercise-far-reaching = Blue has 4 actions and no items.
exercise-far-reaching-why = The emergency plan may rotate any face-up tile, as a talisman does, so step 1 is fine. But it takes all 4 actions, which leaves none for moving.

exercise-one-thing-first-title = Getting into position
exercise-one-thing-first = Blue has no pendant, but has a plan for reaching the shard among the trees.
exercise-one-thing-first-why = The emergency plan costs 4 actions, not “whatever is left”, and Blue has spent 2. Get into position on one turn, and use the plan on the next.

exercise-for-a-friend-title = For a friend
exercise-for-a-friend = The sorcerer has 1 health, one story card is left, and nobody has an item. Play Blue's actions and then Red's turn, and win.
exercise-for-a-friend-why = Whoever uses the emergency plan can do nothing else that turn, so it works best for a teammate. Blue spends a turn on rotating the shard's space toward Red, who walks in and wins.

## 11-fainting

exercise-where-you-wake-title = One fight too many
exercise-where-you-wake = Blue has 1 health, and spends the turn's last action on moving down to the minion's tile.
exercise-where-you-wake-why = Blue defeats the minion, but loses the last health and faints at once. Nobody is ever out of the game: a player who faints wakes in the Whispering Hallway.

exercise-spilled-shards-title = A heavy backpack
exercise-spilled-shards = Red has 1 health, and carries two shards and a herb. Blue draws the story card.
exercise-spilled-shards-why = Red faints in Blue's turn, with no chance to use the herb. All three items drop where Red stood, and each of the two shards gives the sorcerer 1 health.

exercise-lost-time-title = What it costs
exercise-lost-time = Red has 1 health and Green has 2. Blue draws the story card.
exercise-lost-time-why = The sorcerer stops on their tile. He makes Red faint, and the minion that he leaves makes Green faint. One card is drawn and each faint removes another, which leaves 4. Every faint costs the team a whole turn.

exercise-rude-awakening-title = A rude awakening
exercise-rude-awakening = The sorcerer and a minion are in the Hallway. Blue spends the turn's last action on moving up to the other minion.
exercise-rude-awakening-why = Blue faints and wakes in the Hallway with all 5 health. Waking there is not a move: the sorcerer is ignored, and the minion leaves without doing harm.

exercise-free-ride-title = Carried home
exercise-free-ride = Blue has 2 health and 3 actions. Watch the board and Blue's backpack after each step.
exercise-free-ride-why = Blue faints and wakes in the Hallway, but the shard doesn't come along. It should lie where Blue fainted, and the sorcerer should have his 1 health back.

exercise-desperate-shortcut-title = A desperate shortcut
exercise-desperate-shortcut = This is the last turn. The sorcerer has 1 health, and so has Blue, who carries a shard. Fainting is the quick way to the Hallway. Win.
exercise-desperate-shortcut-why = Fainting drops Blue's shard, so the sorcerer has 2 health again. One new shard is then not enough, and Blue has actions for just one move: go where two shards lie together.

## 12-whole-turn

exercise-changing-turns-title = Changing turns
exercise-changing-turns = Blue finishes a turn. Then it is the turn of Red, who has 1 health and a herb, and sees the sorcerer coming.
exercise-changing-turns-why = The story card always comes first, so Red can't use the herb before the sorcerer walks. Blue may stop early: you may use fewer than 4 actions.

exercise-full-turn-title = A full turn
exercise-full-turn = Here is a whole turn of Blue's, from the story card to the end.
exercise-full-turn-why = Drawing the story card isn't an action, but picking up the herb and using it are one action each. With the two moves that makes 4, so picking up the boots would be a fifth.

exercise-long-day-title = Giving chase
exercise-long-day = Blue draws the story card, uses a herb, moves right, and then down.
exercise-long-day-why = The sorcerer passes through Blue's tile, which leaves Blue with 2 health, and places a minion on the next. The herb brings Blue to 5. Moving right, Blue loses 1 health to the sorcerer and 1 to that minion, and then 1 more to the minion below.

exercise-not-over-yet-title = The whole card
exercise-not-over-yet = Blue draws the story card. Resolve all of it.
exercise-not-over-yet-why = The sorcerer stops on a tile that has a minion already and gets no second. Then the event brings him to Red and places a minion. As usual, Red loses 1 health to the sorcerer and 1 to the minion.

exercise-out-of-his-way-title = Grab and run
exercise-out-of-his-way = Blue has 1 health. Get the shard, end the turn and draw Red's story card. Blue must still hold the shard afterwards.
exercise-out-of-his-way-why = Where you end your turn matters as much as what you do in it. The tiles just ahead of the sorcerer are the dangerous ones, so keep enough actions to leave his row.

exercise-seven-minions-title = Hold the line
exercise-seven-minions = Blue has 2 actions left. Use them, end the turn and draw Red's story card without losing the game. Blue must keep at least 2 health.
exercise-seven-minions-why = Seven minions are out, and the next card would place the eighth. Defeating any one buys time, but the one on the sorcerer's tile would cost 2 health.

## 13-challenges

exercise-every-point-title = Every point counts
exercise-every-point = This is the last turn, and the sorcerer has 4 health. Win.
exercise-every-point-why = Shards, channelling and rituals are the three ways to hurt the sorcerer, and this takes all three: 1 + 1 + 2 damage. The Cursed Canopy is both the ritual's place and the Warden's second place for channelling.

exercise-new-powers-title = An empty backpack
exercise-new-powers = The sorcerer has 2 health, and Blue's backpack is empty. Win this turn.
exercise-new-powers-why = Channelling deals 1 damage and gives Blue the free pendant, which can be used at once. Its portal brings the shard within reach, and picking that up deals the last damage.

exercise-twice-bitten-title = A very bad night
exercise-twice-bitten = Red has 1 health and a shard. Green has 2 health and two shards. Blue draws the story card.
exercise-twice-bitten-assumes-faint-when = A faint only pauses the sorcerer's walk: afterwards he takes the steps that he has left.
exercise-twice-bitten-why = Red faints as the sorcerer passes, and drops one shard. The sorcerer walks on into the Hallway, where Red and Green each lose 1 health to him and 1 to his minion. Red has just woken with 5 health, but Green faints and drops two more shards.

exercise-revolving-door-title = A dead end
exercise-revolving-door = The sorcerer has 3 health, and Blue has a talisman. Win this turn.
exercise-revolving-door-why = Picking up and the ritual take 2 actions and the talisman 1, so there is time for just one move. Rotate your own tile: your pawn stays in its space, which then opens onto the Cursed Canopy.

exercise-relay-title = The relay
exercise-relay = The sorcerer has 2 health and one story card is left. Blue holds the shard that Red's ritual needs. Play Blue's actions and then Red's turn, and win.
exercise-relay-why = Dropping the shard puts the sorcerer back to 3 health, but only until Red picks it up. So handing a shard over costs only actions. The ritual deals the last 2 damage.

exercise-round-the-world-title = The last dash
exercise-round-the-world = The sorcerer has 2 health. Blue has 1 health and 3 actions, and carries the shard, boots and a herb. Win this turn.
exercise-round-the-world-why = Both ways cost health, and fainting would drop the shard, so the herb comes first. That leaves the boots' four moves and the ritual, and only the way across the map's edge is that short.
