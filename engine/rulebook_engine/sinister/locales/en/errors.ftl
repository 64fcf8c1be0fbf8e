bad-tile = “{ $given }” is not a tile. Tiles go from a1 to e5, as in b3.
bad-space = “{ $given }” is not a space. Write a tile from a1 to e5 and the space's number, as in b3.1.
bad-line = “{ $given }” is not a dotted line. Write a tile from a1 to e5 and the two spaces, as in b3.1-2.
bad-effect = “{ $given }” has too many or too few words. Effects look like “heal 2”, “hurt 1 all”, “walk 3”, “minion” and “take any”.
bad-class-effect = “{ $given }” can stand only on a class card.
bad-options = “{ $given }” is not a choice. Put “or” between 2 to { $most } effects, as in “heal 1 or take any”.
bad-passive-option = “{ $given }” offers a passive ability, which always applies and so can't be chosen.
bad-long-text = A card's text can have at most { $most } characters.
bad-deck-size = A deck can have at most { $most } cards with all their copies, and this one has { $given }.
bad-not-there = What is to be removed isn't there.
bad-shard-effect = “{ $given }” names a soul shard, which no effect may.
bad-empty-name = A name can't be empty.
bad-long-name = A name can have at most { $most } characters.
bad-edges = “{ $given }” is not a set of edges. Use the letters N, E, S and W.
bad-edge-twice = The edge { $given } is given twice on this tile. An edge belongs to one space at most.
bad-line-ends = A dotted line must join two different spaces.
bad-line-twice = The same dotted line is given twice.
bad-twice = { $given } is given twice.

bad-classes-count = There are { $given } classes for { $players } players. Give fewer, or set “players”.
bad-classes-seat = With { $players } players nobody sits at “{ $seat }”. Choose another seat, or set “players”.
bad-classes-card = This class is on the card that { $seat } holds as “{ $held }”, and there is only one of each card.
bad-classes-side = A class is one side of its card already, so leave this seat out of “sides”.
bad-pack-hallway = The pack has no tile “{ $tile }” for the centre of the map.
bad-pack-short =
    { $part ->
        [school] The pack can't deal this game. It has too few school tiles besides the Hallway: { $given }, where the game needs { $needed }.
        [swamp] The pack can't deal this game. It has too few swamp tiles: { $given }, where the game needs { $needed }.
        [story] The pack can't deal this game. It has too few story cards: { $given }, where the game needs { $needed }.
        [rituals] The pack can't deal this game. It has too few ritual cards: { $given }, where the game needs { $needed }.
       *[classes] The pack can't deal this game. It has too few class cards: { $given }, where the game needs { $needed }.
    }
bad-pack-sides = A class card has two sides, but all of these share one card number: { $classes }.
bad-pack-place = The pack can't deal a game, because “{ $card }” needs a place that no tile has. { $problem }

bad-few-players = A game needs 2 to 4 players, from blue, red, green and yellow.
bad-face-down =
    { $thing ->
        [pawn] A pawn can't be on { $tile }, which is face down.
        [item] An item can't be on { $tile }, which is face down.
        [minion] A minion can't be on { $tile }, which is face down.
       *[portal] A portal can't be on { $tile }, which is face down.
    }
bad-no-space =
    { $count ->
        [one] There is no space { $space }: that tile has 1 space.
       *[other] There is no space { $space }: that tile has { $count } spaces.
    }
bad-no-line = There is no dotted line { $line } for a portal to lie on.
bad-hallway-down = The centre tile is the Hallway, which is always face up.
bad-item-count = A game can have at most { $most } items in all.
bad-ritual-count = The ritual deck and the drawn cards can number at most { $most } together.
bad-health-total = The sorcerer's health and the shards that players carry can add up to at most { $most }.
bad-shard-discarded = A soul shard is never discarded.
bad-minion-count = There are only { $most } minions.
bad-unmarked-win = The sorcerer has no health, so the game is over and the phase must be “won”.
bad-unmarked-minions = All 8 minions are on the map, so the game is over and the phase must be “lost”.
bad-unmarked-story = A turn can't start with no story card: that game is over, and its phase is “lost”.
bad-false-win = The game can't be won while the sorcerer has { $health } health.
bad-false-loss = The game can't be lost with story cards left and fewer than 8 minions on the map.
bad-story-phase = Before the story card is drawn, a player has 4 actions, no boots moves and no class action used.
bad-choice = The phase is “choice” exactly when one thing awaits an answer: ritual cards in “drawn”, or an effect in “pending”.
bad-drawn = At most 3 ritual cards are drawn, and the active player holds no ritual meanwhile.
bad-cause = “pending” and “cause” go together, and a ritual can be the cause only while the active player holds one.
bad-pending = The first pending effect must be one that waits: a choice with “or”, “by-hand”, or a take with an item on the map to take.
