objective-win = Win the game.
objective-sorcerer = Bring the sorcerer down to { $health } health or less.
objective-at = Get { $who } to { $space }.
objective-carry = Have this in { $who }'s backpack: { $item } × { $count }.
objective-level = Raise { $who } to level { $level }.
objective-health = Leave { $who } with at least { $health } health.
objective-minions =
    { $count ->
        [0] Defeat every minion.
        [one] Leave at most 1 minion on the map.
       *[other] Leave at most { $count } minions on the map.
    }
objective-explore = Explore tile { $tile }.
objective-rotate = Rotate tile { $tile } by { $degrees }° clockwise.
objective-portal = Put a portal on { $line }.
objective-drop = Leave { $item } in { $space }.
objective-story-of = Play on to the start of { $who }'s turn.
objective-actions-of = Play on until { $who } can take actions.
