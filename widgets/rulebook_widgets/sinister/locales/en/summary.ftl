summary-progress =
    The sorcerer has { $health } health, with { $cards ->
        [one] 1 story card
       *[other] { $cards } story cards
    } left.
summary-story =
    “{ $card }”: the sorcerer walks { $steps ->
        [one] 1 tile
       *[other] { $steps } tiles
    } to { $tile }.
summary-walk =
    The sorcerer walks { $steps ->
        [one] 1 tile
       *[other] { $steps } tiles
    } to { $tile }.
summary-deeds = { $player } { $deeds }.
deed-explored = explores { $tile }
deed-rotated = rotates { $tile }
deed-portal = places a portal on { $tile }
deed-got = gets { $item }
deed-use = uses { $item }
deed-drop = drops { $item }
deed-channelled = channels to level { $level }
deed-ritual = completes “{ $ritual }”
deed-moved = gets as far as { $space }
attacker-sorcerer = the sorcerer
attacker-minion = a minion
attacker-card = a card's text
attackers = { $others } and { $last }
summary-hurt =
    { $then ->
        [faints] { $player } loses { $lost } health to { $by }, faints, wakes in the Hallway, and ends on { $health } health.
        [heals] { $player } loses { $lost } health to { $by }, gains { $gained }, and ends on { $health } health.
       *[nothing] { $player } loses { $lost } health to { $by }, and ends on { $health }.
    }
summary-healed = { $player } gains { $gained } health, and ends on { $health }.
summary-unhurt = { $player } is not hurt, and stays on { $health } health.
summary-cards-lost =
    { $count ->
        [one] The faint costs the team a story card.
       *[other] The faints cost the team { $count } story cards.
    }
summary-sorcerer =
    { $what ->
        [both] The sorcerer takes { $damage } damage, gains { $gained } health, and ends on { $health }.
        [healed] The sorcerer gains { $gained } health, and ends on { $health }.
       *[hurt] The sorcerer takes { $damage } damage, and has { $health } health left.
    }
summary-minions =
    { $placed ->
        [one] A minion appears on { $tiles }: { $count } of { $most }.
       *[other] Minions appear on { $tiles }: { $count } of { $most }.
    }
