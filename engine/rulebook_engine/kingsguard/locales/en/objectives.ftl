objective-win = Win the game.
objective-defeat-kind =
    { $count ->
        [one] Defeat the { $card }.
       *[other] Defeat every { $card }.
    }
objective-defeat = Defeat { $card }.
objective-damage = Leave { $card } with at least { $damage } damage.
objective-stand = Get your { $card } to { $cell }.
objective-keep-all = Lose no unit.
objective-keep = Keep these units: { $cards }.
objective-turn = Play on to turn { $turn }.
objective-step = Play on to the step “{ $step }”.
