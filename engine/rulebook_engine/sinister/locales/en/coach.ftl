advice-story = Every turn starts with a story card.
advice-win = You can win in this turn: { $moves }.
advice-shard = Go for { $item } in { $space }: picking it up deals 1 damage.
advice-gather = Get { $item } from { $space }: your ritual needs it.
advice-stock = Get { $item } from { $space }: it will be of use later.
advice-ritual = You have what “{ $ritual }” needs. Completing it in the { $place } deals { $damage } damage.
advice-ritual-fetch = Fetch { $items }, then complete “{ $ritual }” in the { $place } for { $damage } damage.
advice-channel = Channelling in the { $place } deals 1 damage and takes you to level { $level }.
advice-explore = Explore { $tile }: shards and the places that cards need lie on face-down tiles.
advice-minion = Defeat the minion on { $tile }. The map has { $count }, and 8 lose the game.
advice-heal = Heal while you can. You have { $health } health, and fainting costs the team a turn.
advice-hand-over = Leave { $item } here: a team-mate's ritual needs it, and picking it up wins the damage back.
advice-take = Of all that you could take, { $item } helps most.
advice-choose = This option does the most good, or the least harm: { $text }
advice-by-hand = Only the table can read this card. Change the board as it says, then play on.
advice-keep = “{ $ritual }” promises the most for the actions it takes: { $damage } damage in the { $place }.
advice-dodge = This makes the next story card less dangerous.
advice-wait = The way to { $space } needs the emergency plan, which takes all 4 actions. Wait here for your next turn.
advice-rest = Nothing useful is left to do in this turn.

warn-missed-win = This lets a win slip. You can finish the sorcerer in this turn, starting with: { $move }.
warn-loses = This would bring the eighth minion onto the map, and everyone would lose.
warn-minions = This leaves { $count } minions on the map, so the next story card may bring the eighth. You can still defeat one.
warn-faint =
    { $shards ->
        [0] { $player } would faint there, and the team would lose a story card.
       *[other] { $player } would faint there. The team would lose a story card, and the dropped shards would give the sorcerer { $shards } health.
    }
warn-option = That option makes someone faint, which costs the team a story card. Another option avoids it.
warn-card-faint = The health that this card takes makes someone faint, which costs the team a story card.
warn-faint-ahead = { $player } would end the turn in the sorcerer's path with { $health } health. Of the story cards not yet seen, { $percent }% would cause a faint. Heal or step aside.
warn-herb = You have 5 health already, so the herb would be wasted.
warn-shard = Dropping this shard gives the sorcerer 1 health, and no team-mate's ritual needs it.
warn-unspent = Actions don't carry over, and you can still deal damage: { $move }.
