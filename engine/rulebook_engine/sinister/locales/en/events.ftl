event-setup-school = Lay the Whispering Hallway face up in the middle. Shuffle the other 8 school tiles and lay them face down around it.
event-setup-swamp = Shuffle the 16 swamp tiles and lay them face down around the school. The map is now 5 by 5.
event-setup-items =
    { $count ->
        [one] Shuffle the 1 item into a face-down pile. Leave room for discards, and keep the portal tokens nearby.
       *[other] Shuffle the { $count } items into a face-down pile. Leave room for discards, and keep the portal tokens nearby.
    }
event-setup-reveal = Turn the four tiles beside the Hallway face up, without choosing which way they point. Each item icon gets an item from the pile.
event-setup-sorcerer = Put the sorcerer on the top-left tile.
event-setup-health = Put the 8 minions beside the map as a supply, and set the sorcerer's health to { $health } on the point board.
event-setup-story = Shuffle the story cards. With { $players } players, put { $removed } of them back in the box unseen.
event-setup-pawns = Each player takes an aid card and picks a colour. All the pawns start in the Hallway.
event-setup-rituals = Shuffle the ritual deck and deal each player one card, face up.
event-setup-classes = Deal each player one of the class cards. Each chooses which side of it to play.
event-setup-trackers = Each player sets their health to 5 and their level to I.
event-setup-ready = Each player leaves room beside their board for a backpack. The first player is chosen at random: { $player } begins.

event-story-drawn =
    { $steps ->
        [one] { $player } draws the story card “{ $card }”. With { $players } players, the sorcerer walks 1 tile.
       *[other] { $player } draws the story card “{ $card }”. With { $players } players, the sorcerer walks { $steps } tiles.
    }
event-last-story-drawn =
    { $steps ->
        [one] { $player } draws the last story card, “{ $card }”, so this is the final turn. With { $players } players, the sorcerer walks 1 tile.
       *[other] { $player } draws the last story card, “{ $card }”, so this is the final turn. With { $players } players, the sorcerer walks { $steps } tiles.
    }
event-walked =
    { $way ->
        [new-row] The row has ended, so { $sorcerer } steps to the left end of the next row
        [start] After the last tile, { $sorcerer } starts again at the top left
        [face-down] { CAP($sorcerer) } steps onto a face-down tile, which counts too
       *[plain] { CAP($sorcerer) } steps one tile to the right
    }{ $left ->
        [0] , and stops.
       *[other] : { $left } more to go.
    }
event-struck =
    { $count ->
        [one] { $players } is on the tile that the sorcerer enters, and loses 1 health.
       *[other] { $players } are on the tile that the sorcerer enters, and each loses 1 health.
    }
event-walk-alone = The sorcerer walked because of a card's text, so he leaves no minion this time.
event-minion-already = A minion is already on { $tile }, so no other appears.
event-minion-face-down = { CAP($tile) } is face down, so no minion appears.
event-minion-placed = { CAP($tile) } is face up, so a minion appears there. That makes { $count } of { $most }.
event-minion-fought =
    { $count ->
        [one] { $players } fights the minion on this tile and loses 1 health. The minion returns to the supply.
       *[other] { $players } fight the minion on this tile, and each loses 1 health. The minion returns to the supply.
    }
event-minion-harmless = The minion returns to the supply without hurting anyone.
event-event = Now the card's event: { $text }
event-no-event = This card's event has no effect.
event-actions = The story card is done. { $player } may now take up to { $actions } actions.
event-turn-passed = { $player } ends the turn. { $next } is next, and starts by drawing a story card.

event-wrapped = The map wraps round at its edges, so { $tile } is a neighbour.
event-moved = { $player } moves to { $space }.
event-boots-step =
    { $left ->
        [0] This move comes from the boots, so it costs no action. It is the last that they give.
        [one] This move comes from the boots, so it costs no action. They give 1 more.
       *[other] This move comes from the boots, so it costs no action. They give { $left } more.
    }
event-sorcerer-met = { $player } has stepped onto the sorcerer's tile, and loses 1 health.
event-minion-spared = { $player } fainted before meeting the minion on { $tile }, so there is no fight.
event-exploring = { $player }'s space opens onto { $tile }, so { $player } can explore it.
event-revealed = { CAP($tile) } is turned face up. Nobody chooses which way it points.
event-icon-covered = { CAP($icon) } gets { $item } from the pile.
event-icon-bare = The pile and the discards are both empty, so { $icon } stays bare.
event-pile-refilled = The item pile is empty, so the discards are shuffled into a new one.
event-sorcerer-uncovered = The sorcerer stays on the explored tile, and no minion is placed.

event-picked-up = { $player } picks up { $item }.
event-picked-up-joined = The portal makes this one space, so { $player } picks up { $item } without moving.
event-dropped = { $player } drops { $item } { $space }.
event-used = { $player } discards { $item } for its effect.
event-emergency =
    { $plan ->
        [rotate] Emergency plan! { $player } spends all 4 actions to rotate a tile without a talisman.
       *[portal] Emergency plan! { $player } spends all 4 actions to place a portal without a pendant.
    }
event-boots-on = { $player } may now make up to { $moves } moves without spending more actions.
event-boots-forfeited =
    { $lost ->
        [one] Taking another action gives up the boots' last move.
       *[other] Taking another action gives up the boots' remaining { $lost } moves.
    }
event-healed = { $player } gains { $gained } health and now has { $health }.
event-healed-to-full = { $player } would gain { $amount } health, but 5 is the most, so gains only { $gained }.
event-healed-nothing = { $player } already has 5 health, the most, and gains none.
event-turned = { CAP($tile) } rotates { $degrees }° clockwise. Everything on it stays in its own space.
event-portal = A portal joins { $spaces }. They are one space from now on.

event-take-offered = { $player } chooses which item to take from the map.
event-nothing-to-take = There is no such item on the map, so nothing is taken.
event-taken = { $player } takes { $item } from { $space }.
event-card-text = The card reads: { $text }
event-hurt =
    { $count ->
        [one] { $players } loses { $amount } health.
       *[other] { $players } each lose { $amount } health.
    }
event-or-offered = The card offers a choice. Everyone may talk it over, and { $player } decides.
event-chosen = { $player } chooses: { $text }
event-by-hand-offered = The tutor can't apply this card, so play waits while you do what it says.
event-changed = By hand: { $steps }.
event-done-by-hand = You have done what the card says, and play goes on.
event-channelled = { $player } channels the energy of this place and rises to level { $level }.
event-ability = { $player } uses the level { $level } class action: { $text }
event-free = “Free” means that it works without { $item }. It still costs 1 action.
event-passive = { $player }'s class ability applies by itself: { $text }
event-ritual = { $player } is in the { $place } and carries what “{ $ritual }” needs: { $items }.
event-ritual-spent = The ritual uses up { $item }, which goes to the discards.
event-ritual-not-spent = { $player } keeps { $items } after the ritual.
event-rituals-drawn =
    { $count ->
        [0] The ritual deck is empty, so { $player } goes on without a ritual.
        [one] { $player } draws the only ritual card left.
       *[other] { $player } draws { $count } ritual cards and must keep one.
    }
event-ritual-kept =
    { $others ->
        [0] { $player } keeps “{ $ritual }”.
        [one] { $player } keeps “{ $ritual }”. The other card goes under the deck.
       *[other] { $player } keeps “{ $ritual }”. The other { $others } cards go under the deck.
    }

event-wound-pickup-shard = Picking up a soul shard deals the sorcerer { $damage } damage. He has { $health } health left.
event-wound-channel-damage = Channelling deals the sorcerer { $damage } damage. He has { $health } health left.
event-wound-ritual-resolve = The ritual card is set aside and deals the sorcerer { $damage } damage. He has { $health } health left.
event-sorcerer-healed =
    { $amount ->
        [one] The dropped shard gives the sorcerer 1 health. He now has { $health }.
       *[other] The dropped shards give the sorcerer { $amount } health. He now has { $health }.
    }

event-fainted = { $player } has no health left, and faints at once.
event-faint-empty = { $player }'s backpack is empty, so there is nothing to drop.
event-faint-dropped = { $player } drops everything on the spot: { $items }.
event-faint-returned = { $player } wakes up in the Hallway.
event-faint-sorcerer = The sorcerer is in the Hallway, but waking up there doesn't hurt { $player }.
event-faint-minion = The minion in the Hallway returns to the supply and does no harm.
event-faint-recovered = { $player } is back at { $health } health.
event-faint-story =
    { $left ->
        [0] The top story card leaves the game unseen, which costs the team a turn. None is left, so this is the last turn.
        [one] The top story card leaves the game unseen, which costs the team a turn. 1 card is left.
       *[other] The top story card leaves the game unseen, which costs the team a turn. { $left } cards are left.
    }
event-faint-no-story = There is no story card left to lose. This is the last turn.
event-faint-boots =
    { $lost ->
        [one] Fainting gives up the boots' last move.
       *[other] Fainting gives up the boots' remaining { $lost } moves.
    }
event-faint-goes-on =
    { $left ->
        [one] The turn goes on: { $player } still has 1 action.
       *[other] The turn goes on: { $player } still has { $left } actions.
    }
event-faint-ends-actions = By this table's ruling, { $player } loses the actions that were left.

event-end-win = The sorcerer's health is 0. Everyone wins!
event-end-story = A turn begins and there is no story card to draw. Time is up: everyone loses.
event-end-minions = All 8 minions are on the map. Everyone loses.
event-end-before-ambush = All 8 minions are on the map, and that counts before anyone can fight the last one. Everyone loses.
