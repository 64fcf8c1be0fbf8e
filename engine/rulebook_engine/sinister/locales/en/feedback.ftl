working-walk =
    { $count ->
        [one] The sorcerer steps onto { $tile }.
       *[other] { $count } steps take the sorcerer to { $tile }.
    }
working-move = “{ $move }”. { $step }
working-allowed = “{ $move }” is allowed.
working-total = { $step } ({ $total })
total-health = { $who }: { $count } health
total-actions = actions left: { $count }
total-carried = items carried: { $count }
total-item-pile = in the pile: { $count }
total-ritual-deck = in the deck: { $count }
working-turns = Cards left in the story deck: { $count }. Each gives a full turn, even the last.
working-pawn-stays = Exploring only turns the tile face up. The pawn stays where it is.
working-minions-stay = Where nobody defeats a minion, it stays: { $tiles }.
working-joined = A portal makes these one space, with the exits of each: { $spaces }.
working-can-move = { CAP($place) } is one move away: it and your space both open onto the edge between their tiles.
working-can-explore = { CAP($place) } can be explored: it is face down, and your space opens onto it.
working-turnable = A talisman rotates any face-up tile, near or far. Those are { $tiles }.
working-first-tiles = The four tiles that share an edge with the Hallway are turned face up. All others stay face down.
working-icons-on = { $count } on { $tile }
working-icons = Each item icon gets one item: { $counts }.
working-wrong-kind =
    { $kind ->
        [school] { CAP($tile) } is in the ring round the Hallway, so it should be a school tile.
        [swamp] { CAP($tile) } is in the outer ring, so it should be a swamp tile.
       *[other] { CAP($tile) } is the centre, so it should be the Hallway.
    }
working-wrong-side =
    { $side ->
        [up] { CAP($tile) } should lie face up, like the Hallway and all four tiles beside it.
       *[down] { CAP($tile) } shares no edge with the Hallway, so it should lie face down.
    }
working-wrong-sorcerer = The sorcerer is on { $tile }, but starts on the top-left tile.
working-wrong-minion = A minion is on { $tile }, but they all start in the supply.
working-wrong-pawn = { $who } is on { $tile }, but every pawn starts in the Hallway.

slip-other-walk = You may have used the sorcerer's walk for { $other } players.
slip-other-walk-fact = In fact { $players } are playing, so the card's number for this game is { $steps }.
slip-counts-his-own-tile = You may have counted the tile that the sorcerer starts on as a step.
slip-counts-his-own-tile-fact = In fact his first step takes him to the next tile.
slip-other-removal = You may have used the number for { $other } players.
slip-other-removal-fact = In fact the number depends on the players: the more there are, the fewer cards are removed.
slip-one-item-a-tile = You may have assumed that each tile gets one item.
slip-one-item-a-tile-fact = In fact each icon gets one, and a tile can have two.
slip-whole-school = You may have assumed that the whole school starts face up.
slip-whole-school-fact = In fact the four school tiles at the corners stay face down.
slip-this-turn-counted = You may have counted the deck as it is now.
slip-this-turn-counted-fact = In fact this turn takes a card from it first.
slip-others-discarded = You may have assumed that the ritual cards you don't keep are discarded.
slip-others-discarded-fact = In fact they go under the deck.
pawns = { $seats }
