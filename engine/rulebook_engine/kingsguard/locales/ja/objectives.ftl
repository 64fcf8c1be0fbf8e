objective-win = ゲームに勝ちましょう。
objective-defeat-kind =
    { $count ->
        [1] { $card }を倒しましょう。
       *[other] { $card }をすべて倒しましょう。
    }
objective-defeat = { $card }を倒しましょう。
objective-damage = { $card }が{ $damage }ダメージ以上を受けて残っている状態にしましょう。
objective-stand = { $card }を{ $cell }に動かしましょう。
objective-keep-all = ユニットを1体も倒されないようにしましょう。
objective-keep = 次のユニットを残しましょう：{ $cards }。
objective-turn = ターン{ $turn }まで進めましょう。
objective-step = 「{ $step }」まで進めましょう。
