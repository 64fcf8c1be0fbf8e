altered-actions = 残りアクションを{ $value }回にする
altered-boots = ブーツの残り移動を{ $value }回にする
altered-sorcerer = 魔術師を{ $value }へ動かす
altered-sorcerer_health = 魔術師の体力を{ $value }にする
altered-tile = { $whose }を「{ $value }」にする
altered-turn = { $whose }を回す
altered-face =
    { $value ->
        [up] { $whose }を表向きにする
       *[down] { $whose }を裏向きにする
    }
altered-at = { $whose }を{ $value }へ動かす
altered-health = { $whose }の体力を{ $value }にする
altered-level = { $whose }のレベルを{ $value }にする
altered-class = { $whose }のクラスを「{ $value }」にする
altered-ritual = { $whose }の儀式を「{ $value }」にする
altered-minions =
    { $verb ->
        [add] { $value }にミニオンを置く
       *[remove] { $value }のミニオンを取り除く
    }
altered-portals =
    { $verb ->
        [add] { $value }にポータルを置く
       *[remove] { $value }のポータルを取り除く
    }
altered-story =
    { $verb ->
        [add] ストーリーデッキの下にカードを1枚入れる
       *[remove] ストーリーデッキからカードを1枚除く
    }
altered-rituals =
    { $verb ->
        [add] 儀式デッキの下にカードを1枚入れる
       *[remove] 儀式デッキからカードを1枚除く
    }
altered-item_pile =
    { $verb ->
        [add] { $value }をドローパイルの下に入れる
       *[remove] { $value }をドローパイルから取る
    }
altered-discards =
    { $verb ->
        [add] { $value }を捨てる
       *[remove] { $value }を捨て山から取る
    }
altered-items =
    { $verb ->
        [add] { $value }を{ $whose }に置く
       *[remove] { $value }を{ $whose }から取る
    }
altered-backpack =
    { $verb ->
        [add] { $whose }が{ $value }を得る
       *[remove] { $whose }が{ $value }を手放す
    }
