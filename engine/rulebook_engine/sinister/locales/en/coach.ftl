advice-story = Every turn starts with a story card.
advice-win = You can win in this turn: { $moves }.
advice-shard = Go for { $item } in { $space }: picking it up deals 1 damage.
advice-gather = Get { $item } from { $space }: your ritual needs it.
advice-stock = Get { $item } from { $space }: it may be of use later.
advice-ritual = You have what “{ $ritual }” needs. Completing it in the { $place } deals { $damage } damage.
advice-ritual-fetch = Fetch { $items }, then complete “{ $ritual }” in the { $place } for { $damage } damage.
advice-channel = Channelling in the { $place } deals 1 damage and takes you to level { $level }.
advice-explore = Explore { $tile }: a new tile may bring a shard, or a place that a card needs.
advice-minion = Defeat the minion on { $tile }. The map has { $count }, and 8 lose the game.
advice-heal = Heal while you can. You have { $health } health, and fainting costs the team a turn.
advice-hand-over = Leave { $item } here: a team-mate's ritual needs it, and picking it up wins the damage back.
advice-take = Of all that you could take, { $item } helps most.
advice-choose = This option does the most good, or the least harm: { $text }
advice-by-hand = Only the table can read this card. Change the board as it says, then play on.
advice-keep = “{ $ritual }” promises the most for the actions it takes: { $damage } damage in the { $place }.
advice-dodge = This makes the next story card less dangerous.
advice-not-yet = Don't end the turn yet. The coach would warn you: “{ $why }”
advice-wait = The best way to { $space } is by the emergency plan, which takes all 4 actions. Wait here for your next turn.
advice-rest = The coach sees nothing more worth doing in this turn.

warn-missed-win = This lets a win slip. You can finish the sorcerer in this turn, starting with: { $move }.
warn-loses = This would bring the eighth minion onto the map, and everyone would lose.
warn-minions =
    This leaves { $count } minions on the map, so the next story card may bring the eighth. { $remedy ->
        [fight] You can still defeat one.
       *[other] Another move makes that less likely.
    }
warn-faint =
    { $player } would faint there{ $cost ->
        [card] , and the team would lose a story card.
       *[nothing] { "." }
    }{ $shards ->
        [0] { "" }
       *[other] { " " }The dropped shards would give the sorcerer { $shards } health.
    }
warn-option =
    That option makes someone faint{ $cost ->
        [card] , which costs the team a story card.
       *[nothing] { "." }
    } { $fewest ->
        [0] Another option avoids it.
       *[other] Another option causes fewer faints.
    }
warn-card-faint =
    The health that this card takes makes someone faint{ $cost ->
        [card] , which costs the team a story card.
       *[nothing] { "." }
    }
warn-faint-ahead = { $player } would end the turn with { $health } health, and { $percent }% of the story cards not yet seen would then cause a faint. Heal, or step out of the sorcerer's path.
warn-herb = You have 5 health already, so the herb would be wasted.
warn-shard = Dropping this shard gives the sorcerer 1 health, and no team-mate's ritual needs it.
warn-unspent = Actions don't carry over, and you can still deal damage: { $move }.
