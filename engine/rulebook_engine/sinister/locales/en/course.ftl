question-first-tiles = Which other tiles are turned face up before the first turn? Click them all.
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
question-item-pile = Items in the pile now: { $now }. How many does it hold afterwards?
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
question-turnable = { $who } carries a talisman. Click every tile in the picture that it could rotate.
question-ways = Click every space that { $who } can move to, and every tile that { $who } can explore, with one action.

option-won = The team has won.
option-lost = The team has lost.
option-playing = The game goes on.
option-step = { $number }. { $move }
option-no-step = None of them

given-story = { $who }'s story card: the sorcerer walks { $two } tiles with two players, { $three } with three, { $four } with four.
given-story-one-walk =
    { $two ->
        [one] { $who }'s story card: the sorcerer walks 1 tile.
       *[other] { $who }'s story card: the sorcerer walks { $two } tiles.
    }
given-story-event = { $walk } Its event: { $event }
given-class = { $who } is the { $name }, at level { $level }.
given-ability = { $before } Level { $level }: { $text }
given-channelling = { $who }, the { $name }, is at level { $level }, and channels first in the { $first }, then in the { $second }.
given-ritual = { $who }'s ritual: be in the { $place } with { $items }. It deals { $damage } damage.
given-ritual-with-text = { $who }'s ritual: be in the { $place } with { $items }. { $text } It deals { $damage } damage.

drill-plays = { $who } is about to play: { $moves }.
quick-win = You are Blue. The sorcerer has 1 health. Win the game.
quick-wound = You are Blue. Damage the sorcerer.
quick-last-cards = Story cards left: { $count }. Blue ends the turn.
quick-last-minions = { $count } minions are on the map. Blue draws a story card.
quick-faint = Red has 1 health and carries { $count ->
        [one] a soul shard
       *[other] { $count } soul shards
    }. Blue draws a story card.
drill-plays-in-the-dark = { $who } is about to play: { $moves }. Count a face-down tile as one step of the sorcerer's walk.
drill-tries = { $who } is about to try: { $moves }. A step that the rules forbid is skipped.
drill-then = { $first } → { $rest }
drill-level-one-used = Blue has just used the level I class action. Red stands in the same space.

misconception-he-stays-in-his-row = You may have assumed that the sorcerer comes round again in the same row, as a pawn does.
misconception-he-stays-in-his-row-fact = In fact he walks as you read a page: after the end of a row comes the start of the next row.
misconception-hurts-where-he-stops = You may have assumed that the sorcerer only hurts players where he stops.
misconception-hurts-where-he-stops-fact = In fact everyone on every tile that he enters loses 1 health, even if he walks on.
misconception-minions-on-face-down = You may have assumed that the sorcerer leaves a minion on a face-down tile too.
misconception-minions-on-face-down-fact = In fact a minion appears only if he stops on a face-up tile.
misconception-ambush-is-harmless = You may have assumed that a player loses just 1 health when the sorcerer stops on their tile.
misconception-ambush-is-harmless-fact = In fact they lose 2 health: 1 to the sorcerer, and 1 to the minion that he leaves there.
misconception-ambusher-stays = You may have assumed that a minion stays after appearing on a player's tile.
misconception-ambusher-stays-fact = In fact it deals its damage and goes straight back to the supply.
misconception-no-wrap = You may have assumed that the map ends at its edges.
misconception-no-wrap-fact = In fact the two ends of every row and column are neighbours, for moving and for exploring.
misconception-dotted-lines-are-open = You may have assumed that a pawn can walk along a dotted line.
misconception-dotted-lines-are-open-fact = In fact a dotted line only shows where a portal may go. Until then the wall or trees block the way.
misconception-tile-to-tile = You may have assumed that a move can reach any part of a neighbouring tile.
misconception-tile-to-tile-fact = In fact you move from space to space. By our ruling, both spaces must open onto the edge between the tiles.
misconception-safe-to-visit-him = You may have assumed that the sorcerer only hurts you when he is the one who moves.
misconception-safe-to-visit-him-fact = In fact moving onto his tile costs you 1 health as well.
misconception-minions-fall-for-free = You may have assumed that defeating a minion costs nothing.
misconception-minions-fall-for-free-fact = In fact you lose 1 health when you move onto its tile, and then it returns to the supply.
misconception-minions-stay = You may have assumed that a minion stays on its tile after you walk in.
misconception-minions-stay-fact = In fact you defeat it: it hurts you once and returns to the supply.
misconception-exploring-through-walls = You may have assumed that you can explore any tile next to your tile.
misconception-exploring-through-walls-fact = In fact your own space must open onto it. Walls and trees block exploring too.
misconception-exploring-moves-you = You may have assumed that exploring takes your pawn onto the new tile.
misconception-exploring-moves-you-fact = In fact you only turn the tile face up. Going there is a move of its own.
misconception-uncovering-brings-minion = You may have assumed that exploring the sorcerer's tile makes a minion appear.
misconception-uncovering-brings-minion-fact = In fact he just stays there, and no minion is placed.
misconception-whole-tile-in-reach = You may have assumed that you can pick up anything on your tile.
misconception-whole-tile-in-reach-fact = In fact the item must lie in your own space, on your side of any wall or trees.
misconception-shards-wait-for-rituals = You may have assumed that a shard does nothing until a ritual needs it.
misconception-shards-wait-for-rituals-fact = In fact picking one up deals the sorcerer 1 damage at once.
misconception-dropped-shards-still-count = You may have assumed that dropping a shard leaves the sorcerer's health alone.
misconception-dropped-shards-still-count-fact = In fact the sorcerer gains 1 health for each shard that you drop.
misconception-dropping-is-free = You may have assumed that dropping an item takes no action.
misconception-dropping-is-free-fact = In fact each item that you drop costs 1 action.
misconception-items-take-no-action = You may have assumed that using an item takes no action.
misconception-items-take-no-action-fact = In fact it costs 1 action as well as the item.
misconception-healing-passes-five = You may have assumed that healing can take you above 5 health.
misconception-healing-passes-five-fact = In fact 5 is the limit, and the rest of the healing is lost.
misconception-talisman-turns-own-tile = You may have assumed that a talisman can only rotate the tile that you stand on.
misconception-talisman-turns-own-tile-fact = In fact it rotates any face-up tile, however far away.
misconception-portal-costs-a-move = You may have assumed that a portal is a door that takes a move to pass.
misconception-portal-costs-a-move-fact = In fact it makes the two spaces one: you are in both already.
misconception-channel-in-any-order = You may have assumed that you can visit your two channelling places in either order.
misconception-channel-in-any-order-fact = In fact only the first place takes you to level II, and only the second to level III.
misconception-only-the-current-level = You may have assumed that a new level replaces the class action of the old one.
misconception-only-the-current-level-fact = In fact you keep the actions of all lower levels.
misconception-class-actions-repeat = You may have assumed that a class action can be repeated like any other action.
misconception-class-actions-repeat-fact = In fact each class action works only once a turn.
misconception-free-takes-no-action = You may have assumed that a “free” class action costs no action.
misconception-free-takes-no-action-fact = In fact “free” only spares you the item. It still costs 1 action.
misconception-team-shares-items = You may have assumed that a teammate's shard counts for your ritual.
misconception-team-shares-items-fact = In fact what the card needs must be in your own backpack.
misconception-rituals-spend-shards = You may have assumed that a ritual uses up its shard.
misconception-rituals-spend-shards-fact = In fact shards stay in your backpack after a ritual.
misconception-fainting-keeps-items = You may have assumed that a player who faints keeps their items.
misconception-fainting-keeps-items-fact = In fact a player who faints drops every item in that space, and each shard gives the sorcerer 1 health.
misconception-fainting-costs-no-card = You may have assumed that fainting leaves the story deck alone.
misconception-fainting-costs-no-card-fact = In fact it removes the top story card, so the team has one turn less.
misconception-last-card-loses = You may have assumed that drawing the last story card loses the game.
misconception-last-card-loses-fact = In fact that card still gives a full turn. You lose when a turn starts with no card to draw.

assumes-sorcerer-walk = The sorcerer counts a face-down tile as a step of his walk.
assumes-story-event = When an event makes the sorcerer walk, he leaves a minion only if the event says so.
assumes-use-boots = The moves that boots give cost no actions, but the sorcerer and minions hurt you as usual.
assumes-class-once = A player may use two different class actions in one turn.
assumes-ritual-spend = A ritual discards the items that it needs, unless they are shards.
assumes-faint-when = A player who faints in their own turn keeps the actions that they have left.
