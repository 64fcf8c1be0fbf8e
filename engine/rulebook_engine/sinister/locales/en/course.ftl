question-first-tiles = Click every tile that is turned face up before the first turn.
question-first-items = How many items are drawn from the pile and put on the map?
question-cards-removed = With { $players } players, how many story cards go back in the box unseen?
question-misplaced = Click every tile that is of the wrong kind, lies the wrong way up, or holds a piece that shouldn't be there.
question-sorcerer-health = The sorcerer has { $now } health. How much does he have afterwards?
question-actions = { $who } has { $now } actions. How many are left afterwards?
question-carried =
    { $now ->
        [0] { $who }'s backpack is empty. How many items does it hold afterwards?
        [one] { $who } carries 1 item. How many afterwards, shards included?
       *[other] { $who } carries { $now } items. How many afterwards, shards included?
    }
question-item-pile = The item pile holds { $now }. How many items does it hold afterwards?
question-ritual-deck = The ritual deck holds { $now } cards. How many does it hold afterwards?
question-first-refused = { $who } plans these steps, in this order. Which is the first that the rules forbid?
question-first-allowed = { $who } tries these steps, in this order. Which is the first that the rules allow?
question-health = { $who } has { $now } health. How much afterwards?
question-turns =
    { $now ->
        [one] The story deck holds 1 card now. How many more turns can the team play after this one, at most?
       *[other] The story deck holds { $now } cards now. How many more turns can the team play after this one, at most?
    }
question-outcome = How does the game stand afterwards?
question-stop = There are { $players } players. Click the tile where the sorcerer stops.
question-pawn = Click the tile where { $who } stands afterwards.
question-hurt = Click every player who loses health.
question-minions = Click every tile in the picture that has a minion on it afterwards. There may be none.
question-steps = Click every space that { $who } can reach with one move. There may be none.
question-explorable = Click every tile that { $who } can explore without moving.
question-turnable = { $who } carries a talisman. Click every tile in the picture that it could turn.
question-ways = Click every space that { $who } can move to, and every tile that { $who } can explore, with one action.

option-won = The team has won.
option-lost = The team has lost.
option-playing = The game goes on.
option-step = { $number }. { $move }
option-no-step = None of them

given-story = { $who }'s story card: the sorcerer walks { $two } with two players, { $three } with three, { $four } with four. Event: { $event }
given-class = { $who } is the { $name }, at level { $level }. Channels first in the { $first }, then in the { $second }. Level I: { $one } Level II: { $two } Level III: { $three }
given-ritual = { $who }'s ritual: be in the { $place } with { $items }. It deals { $damage } damage.
given-ritual-with-text = { $who }'s ritual: be in the { $place } with { $items }. { $text } It deals { $damage } damage.

drill-plays = { $who } is about to play: { $moves }.
drill-plays-in-the-dark = { $who } is about to play: { $moves }. Count a face-down tile as one step of the sorcerer's walk.
drill-tries = { $who } is about to try: { $moves }. A step that the rules forbid is skipped.
drill-then = { $first } → { $rest }
drill-stops = Blue draws the story card, and the sorcerer's walk ends on { $tile }.
drill-card-drawn = Blue has already drawn and resolved this turn's story card.
drill-level-one-used = Blue has just used the level I class action. Red stands in the same space.

misconception-he-stays-in-his-row = You counted as if the sorcerer came round again in the same row, as a pawn does.
misconception-he-stays-in-his-row-fact = In fact he walks as you read: after the end of a row comes the start of the next.
misconception-hurts-where-he-stops = You counted as if the sorcerer only hurt players where he stops.
misconception-hurts-where-he-stops-fact = In fact everyone on every tile that he enters loses 1 health, even if he walks on.
misconception-minions-on-face-down = You counted as if he left a minion on a face-down tile too.
misconception-minions-on-face-down-fact = In fact a minion appears only if he stops on a face-up tile.
misconception-ambush-is-harmless = You counted as if his stopping on a player cost just 1 health.
misconception-ambush-is-harmless-fact = In fact it costs 2: one for the sorcerer, and one for the minion that he leaves there.
misconception-ambusher-stays = You counted as if a minion stayed after appearing on a player's tile.
misconception-ambusher-stays-fact = In fact it deals its damage and goes straight back to the supply.
misconception-no-wrap = You counted as if the map ended at its edges.
misconception-no-wrap-fact = In fact the two ends of every row and column are neighbours, for moving and for exploring.
misconception-dotted-lines-are-open = You counted as if a pawn could walk along a dotted line.
misconception-dotted-lines-are-open-fact = In fact a dotted line only shows where a portal may go. Until then the wall or trees block the way.
misconception-tile-to-tile = You counted as if a move could reach any part of a neighbouring tile.
misconception-tile-to-tile-fact = In fact you move from space to space, and both spaces must open onto the edge between the tiles.
misconception-safe-to-visit-him = You counted as if the sorcerer only hurt you when he is the one who moves.
misconception-safe-to-visit-him-fact = In fact moving onto his tile costs you 1 health as well.
misconception-minions-fall-for-free = You counted as if defeating a minion cost nothing.
misconception-minions-fall-for-free-fact = In fact moving onto its tile costs you 1 health before it leaves.
misconception-minions-stay = You counted as if a minion stayed on its tile after you walked in.
misconception-minions-stay-fact = In fact you defeat it: it hurts you once and returns to the supply.
misconception-exploring-through-walls = You counted as if you could explore any tile next to your tile.
misconception-exploring-through-walls-fact = In fact your own space must open onto it. Walls and trees block exploring too.
misconception-exploring-moves-you = You counted as if exploring took your pawn onto the new tile.
misconception-exploring-moves-you-fact = In fact you only turn the tile over. Going there is a move of its own.
misconception-uncovering-brings-minion = You counted as if exploring the sorcerer's tile made a minion appear.
misconception-uncovering-brings-minion-fact = In fact he just stays there, and no minion is placed.
misconception-whole-tile-in-reach = You counted as if you could pick up anything on your tile.
misconception-whole-tile-in-reach-fact = In fact the item must lie in your own space, on your side of any wall or trees.
misconception-shards-wait-for-rituals = You counted as if a shard did nothing until it served in a ritual.
misconception-shards-wait-for-rituals-fact = In fact picking one up deals the sorcerer 1 damage at once.
misconception-dropped-shards-still-count = You counted as if dropping a shard left the sorcerer's health alone.
misconception-dropped-shards-still-count-fact = In fact he gains 1 health for each shard that you drop.
misconception-dropping-is-free = You counted as if dropping an item took no action.
misconception-dropping-is-free-fact = In fact each item that you drop costs 1 action.
misconception-items-take-no-action = You counted as if using an item took no action.
misconception-items-take-no-action-fact = In fact it costs 1 action as well as the item.
misconception-healing-passes-five = You counted as if healing could take you above 5 health.
misconception-healing-passes-five-fact = In fact 5 is the limit, and the rest of the healing is lost.
misconception-talisman-turns-own-tile = You counted as if a talisman could only turn the tile that you stand on.
misconception-talisman-turns-own-tile-fact = In fact it turns any face-up tile, however far away.
misconception-portal-costs-a-move = You counted as if a portal were a door that takes a move to pass.
misconception-portal-costs-a-move-fact = In fact it makes the two spaces one: you are in both already.
misconception-channel-in-any-order = You counted as if you could visit your two channelling places in either order.
misconception-channel-in-any-order-fact = In fact only the first place takes you to level II, and only the second to level III.
misconception-only-the-current-level = You counted as if a new level replaced the class action of the old one.
misconception-only-the-current-level-fact = In fact you keep the actions of all lower levels.
misconception-class-actions-repeat = You counted as if a class action could be repeated like any other action.
misconception-class-actions-repeat-fact = In fact each class action works only once a turn.
misconception-free-takes-no-action = You counted as if a “free” class action cost no action.
misconception-free-takes-no-action-fact = In fact “free” only spares you the item. It still costs 1 action.
misconception-team-shares-items = You counted as if a teammate's shard served for your ritual.
misconception-team-shares-items-fact = In fact what the card needs must be in your own backpack.
misconception-rituals-spend-shards = You counted as if a ritual used up its shard.
misconception-rituals-spend-shards-fact = In fact shards stay in your backpack after a ritual.
misconception-fainting-keeps-items = You counted as if a fainting player kept their backpack.
misconception-fainting-keeps-items-fact = In fact everything drops where they fall, and each shard gives the sorcerer 1 health.
misconception-fainting-costs-no-card = You counted as if fainting left the story deck alone.
misconception-fainting-costs-no-card-fact = In fact it removes the top story card, so the team has one turn less.
misconception-last-card-loses = You counted as if drawing the last story card lost the game.
misconception-last-card-loses-fact = In fact that card still gives a full turn. You lose when a turn starts with no card to draw.
