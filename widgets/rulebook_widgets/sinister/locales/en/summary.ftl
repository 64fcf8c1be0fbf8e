summary-progress =
    The sorcerer has { $health } health, with { $cards ->
        [one] 1 story card
       *[other] { $cards } story cards
    } left.
summary-story =
    “{ $card }”: the sorcerer walks { $steps ->
        [one] 1 tile
       *[other] { $steps } tiles
    } to { $tile }{ $minion ->
        [placed] , and leaves a minion there.
        [already] { "." } It has a minion already, so he leaves none.
        [face-down] { "." } It is face down, so he leaves no minion.
       *[untold] { "." }
    }
summary-walk =
    A card's text takes the sorcerer { $steps ->
        [one] 1 tile
       *[other] { $steps } tiles
    } further, to { $tile }{ $minion ->
        [placed] , and puts a minion there.
        [already] { "." } It has a minion already, so it gets no other.
        [face-down] { "." } It is face down, so it gets no minion.
       *[untold] { "." }
    }
summary-card-minion = A card's text puts a minion on { $tile }.
summary-ambush =
    { $count ->
        [one] { $players } defeats that minion at once.
       *[other] { $players } defeat that minion at once.
    }
summary-deeds = { $player } { $deeds }.
deed-explored = explores { $tile }
deed-rotated = rotates { $tile }
deed-portal = places a portal on { $tile }
deed-picked-up = picks up { $item }
deed-took = takes { $item } by a card's text
deed-use = uses { $item }
deed-drop = drops { $item }
deed-ability = uses a class action
deed-emergency = uses the emergency plan
deed-fought = defeats a minion
deed-channelled = channels to level { $level }
deed-ritual = completes “{ $ritual }”
deed-moved = gets as far as { $space }
cause-sorcerer = the sorcerer
cause-minion =
    { $count ->
        [one] a minion
       *[other] { $count } minions
    }
cause-card = a card's text
cause-herb = a herb
cause-shards =
    { $count ->
        [one] a shard picked up
       *[other] { $count } shards picked up
    }
cause-channelling = channelling
cause-ritual = a ritual
cause-dropped =
    { $count ->
        [one] a dropped shard
       *[other] { $count } dropped shards
    }
summary-and = { $others } and { $last }
summary-loses = loses { $amount } health to { $by }
summary-gains = gains { $amount } health from { $by }
summary-health = { $player } { $how }, and ends on { $health }.
summary-faint =
    { $count ->
        [0] { $player } { $how }, faints, and wakes in the Hallway on { $full } health.
       *[other] { $player } { $how }, faints, drops everything ({ $items }), and wakes in the Hallway on { $full } health.
    }
summary-hallway-minion = Waking there removes the Hallway's minion.
summary-unhurt = { $player } is not hurt, and stays on { $health } health.
summary-cards-lost =
    { $count ->
        [one] The faint costs the team a story card.
       *[other] The faints cost the team { $count } story cards.
    }
summary-sorcerer = The sorcerer { $how }, and ends on { $health }.
summary-minions = Minions on the map: { $count } of { $most }.
summary-card-no-minion =
    { $minion ->
        [already] The card's text adds no minion: the sorcerer's tile has one already.
       *[face-down] The card's text adds no minion: the sorcerer's tile is face down.
    }
