refuse-over =
    { $phase ->
        [won] The game is over: everyone has won.
       *[lost] The game is over: everyone has lost.
    }
refuse-order =
    { $awaited ->
        [story] Draw the story card first. Actions come after it.
        [take] First choose the item to take.
        [or] First choose one of the card's options.
        [by-hand] First do what the card says, then say that it is done.
        [keep] First choose the ritual card to keep.
       *[actions] Nothing is waiting to be drawn or chosen. Take an action, or end the turn.
    }
refuse-no-actions =
    { $left ->
        [0] No actions are left this turn: a turn has 4.
        [one] Only 1 action is left, which is not enough.
       *[other] Only { $left } actions are left, which is not enough.
    }
refuse-move-face-down = { CAP($tile) } is face down. It must be explored before anyone can move there.
refuse-no-space = { CAP($tile) } has no space { $space }.
refuse-move-here = You are already in that space.
refuse-move-same-tile = Walls or trees divide this tile. To reach its other spaces, go round or use a portal on a dotted line.
refuse-move-wall = A wall or trees stand between your space and { $space }, so you can't move there.
refuse-far = { CAP($tile) } is not beside your tile. Only up, down, left and right count.
refuse-explored = { CAP($tile) } is already face up.
refuse-explore-wall = A wall or trees stand between your space and { $tile }, so you can't explore it from here.
refuse-pickup = You can't pick up { $item } here. It must lie in your own space.
refuse-pickup-wall = You can't reach { $item }: it is on your tile, but in another space.
refuse-not-carried = You are not carrying { $item }.
refuse-use-shard = A soul shard has no effect to use. Keep it in your backpack: some rituals need it.
refuse-turn-face-down = { CAP($tile) } is face down. Only a face-up tile can be rotated.
refuse-no-line = There is no such dotted line on { $tile }. A portal needs one.
refuse-line-taken = { CAP($line) } already has a portal.
refuse-line-elsewhere = { CAP($line) } doesn't touch your space.
refuse-emergency = The emergency plan takes all 4 actions, and you have { $left } left.
refuse-emergency-aim = The emergency plan can do only what a pendant or a talisman could.
refuse-no-class = You have no class card.
refuse-channel = At level { $level }, your class channels only in the { $place }.
refuse-top-level = You are already at level III, the highest.
refuse-no-ritual = You have no ritual card.
refuse-ritual-place = Your ritual can be completed only in the { $place }.
refuse-ritual-items = Your backpack lacks what the ritual needs: { $items }.
refuse-level = That ability needs level { $needed }, and you are at level { $level }.
refuse-passive = That ability is not an action. It applies by itself once you have its level.
refuse-once = You have already used that class action this turn.
refuse-second-ability = By this table's ruling you get one class action a turn, and you have used it.
refuse-nothing-to-take = The map has no item that this class action could take.
refuse-ability-aim =
    { $item ->
        [talisman] That class action needs a tile and how far to rotate it. It says: { $ability }
        [pendant] That class action needs a dotted line. It says: { $ability }
       *[other] That class action is not aimed at a tile or a line. It says: { $ability }
    }
refuse-take = You can't take { $item } from { $space }. The card says: { $effect }
refuse-option = The card has only { $count } options.
refuse-change = The table can't be changed that way. { $problem }
refuse-keep = “{ $ritual }” is not among the cards that you drew.
