objective-win = ゲームに勝ちましょう。
objective-sorcerer = 魔術師の体力を{ $health }以下にしましょう。
objective-at = { $who }を{ $space }に移動させましょう。
objective-carry = { $who }のバックパックに{ $item }が{ $count }個ある状態にしましょう。
objective-level = { $who }をレベル{ $level }にしましょう。
objective-health = { $who }の体力を{ $health }以上にしておきましょう。
objective-minions =
    { $count ->
        [0] ミニオンをすべて倒しましょう。
       *[other] マップのミニオンを{ $count }体以下にしましょう。
    }
objective-explore = タイル{ $tile }を探索しましょう。
objective-rotate = タイル{ $tile }を時計回りに{ $degrees }°回しましょう。
objective-portal = { $line }にポータルを置きましょう。
objective-drop = { $space }に{ $item }がある状態にしましょう。
objective-story-of = { $who }のターンの始めまで進めましょう。
objective-actions-of = { $who }がアクションを行えるところまで進めましょう。
