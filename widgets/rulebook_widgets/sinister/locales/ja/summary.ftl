summary-progress = 魔術師の体力は{ $health }、ストーリーカードは残り{ $cards }枚です。
summary-story =
    「{ $card }」：魔術師は{ $tile }まで{ $steps }歩{ $minion ->
        [placed] 進み、そこにミニオンを置きます。
        [already] 進みます。すでにミニオンがいるので、新しくは置きません。
        [face-down] 進みます。裏向きなので、ミニオンは置きません。
       *[untold] 進みます。
    }
summary-walk =
    カードの効果で、魔術師はさらに{ $tile }まで{ $steps }歩{ $minion ->
        [placed] 進み、そこにミニオンが現れます。
        [already] 進みます。すでにミニオンがいるので、新しくは現れません。
        [face-down] 進みます。裏向きなので、ミニオンは現れません。
       *[untold] 進みます。
    }
summary-card-minion = カードの効果で、{ $tile }にミニオンが現れます。
summary-ambush =
    { $count ->
        [1] そのミニオンは、{ $players }がすぐに倒します。
       *[other] そのミニオンは、{ $players }が力を合わせてすぐに倒します。
    }
summary-deeds = { $player }の行動：{ $deeds }。
deed-explored = { $tile }を探索
deed-rotated = { $tile }を回す
deed-portal = { $tile }にポータルを置く
deed-picked-up = { $item }を拾う
deed-took = カードの効果で{ $item }を入手
deed-use = { $item }を使う
deed-drop = { $item }を落とす
deed-ability = 特殊アクションを使う
deed-emergency = 緊急プランを使う
deed-fought = ミニオンを倒す
deed-channelled = チャネルしてレベル{ $level }に
deed-ritual = 「{ $ritual }」を完了
deed-moved = { $space }まで移動
cause-sorcerer = 魔術師
cause-minion = ミニオン{ $count }体
cause-card = カードの効果
cause-herb = ハーブ
cause-shards = 拾われた欠片{ $count }個
cause-channelling = チャネル
cause-ritual = 儀式
cause-dropped = 落とされた欠片{ $count }個
summary-and = { $others }と{ $last }
summary-loses = { $by }により体力を{ $amount }失い
summary-gains = { $by }で体力を{ $amount }回復し
summary-health = { $player }は{ $how }、残りは{ $health }になります。
summary-faint =
    { $count ->
        [0] { $player }は{ $how }、気絶します。ささやく廊下で、体力{ $full }で目を覚まします。
       *[other] { $player }は{ $how }、気絶して持ち物（{ $items }）をすべて落とします。ささやく廊下で、体力{ $full }で目を覚まします。
    }
summary-hallway-minion = 廊下にいたミニオンは、サプライに戻ります。
summary-unhurt = { $player }は無傷で、体力は{ $health }のままです。
summary-cards-lost = 気絶により、ストーリーカードを{ $count }枚失います。
summary-sorcerer = 魔術師は{ $how }、残りは{ $health }になります。
summary-minions = マップ上のミニオンは{ $count }体です（{ $most }体で負け）。
summary-card-no-minion =
    { $minion ->
        [already] 魔術師のタイルにはすでにミニオンがいるので、カードの効果では増えません。
       *[face-down] 魔術師のタイルは裏向きなので、カードの効果でもミニオンは現れません。
    }
