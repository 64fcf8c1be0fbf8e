# What the table changes by hand. A deck's cards are not named, since they lie face down.
altered-actions = the actions left become { $value }
altered-boots = the free moves left become { $value }
altered-sorcerer = the sorcerer goes to { $value }
altered-sorcerer_health = the sorcerer's health becomes { $value }
altered-tile = { $whose } becomes { $value }
altered-turn = { $whose } is turned
altered-face =
    { $value ->
        [up] { $whose } is turned face up
       *[down] { $whose } is turned face down
    }
altered-at = { $whose } goes to { $value }
altered-health = { $whose }'s health becomes { $value }
altered-level = { $whose }'s level becomes { $value }
altered-class = { $whose }'s class becomes { $value }
altered-ritual = { $whose }'s ritual becomes { $value }
altered-minions =
    { $verb ->
        [add] a minion is placed on { $value }
       *[remove] the minion leaves { $value }
    }
altered-portals =
    { $verb ->
        [add] a portal is placed on { $value }
       *[remove] the portal leaves { $value }
    }
altered-story =
    { $verb ->
        [add] a card goes under the story deck
       *[remove] a card leaves the story deck
    }
altered-rituals =
    { $verb ->
        [add] a card goes under the ritual deck
       *[remove] a card leaves the ritual deck
    }
altered-item_pile =
    { $verb ->
        [add] { $value } goes under the item pile
       *[remove] { $value } leaves the item pile
    }
altered-discards =
    { $verb ->
        [add] { $value } is discarded
       *[remove] { $value } leaves the discards
    }
altered-items =
    { $verb ->
        [add] { $value } is put on { $whose }
       *[remove] { $value } leaves { $whose }
    }
altered-backpack =
    { $verb ->
        [add] { $whose } gets { $value }
       *[remove] { $whose } gives up { $value }
    }
