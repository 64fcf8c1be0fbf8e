summary-progress = 魔術師の体力は{ $health }、ストーリーカードは残り{ $cards }枚です。
summary-story = 「{ $card }」：魔術師は{ $tile }まで{ $steps }歩進みます。
summary-walk = 魔術師は{ $tile }まで{ $steps }歩進みます。
summary-deeds = { $player }の行動：{ $deeds }。
deed-explored = { $tile }を探索
deed-rotated = { $tile }を回す
deed-portal = { $tile }にポータルを置く
deed-got = { $item }を入手
deed-use = { $item }を使う
deed-drop = { $item }を落とす
deed-channelled = チャネルしてレベル{ $level }に
deed-ritual = 「{ $ritual }」を完了
deed-moved = { $space }まで移動
attacker-sorcerer = 魔術師
attacker-minion = ミニオン
attacker-card = カードの効果
attackers = { $others }と{ $last }
summary-hurt =
    { $then ->
        [faints] { $player }は{ $by }により体力を{ $lost }失って気絶し、ささやく廊下で目を覚まします。体力は{ $health }になります。
        [heals] { $player }は{ $by }により体力を{ $lost }失い、{ $gained }回復して、{ $health }になります。
       *[nothing] { $player }は{ $by }により体力を{ $lost }失い、{ $health }になります。
    }
summary-healed = { $player }は体力を{ $gained }回復し、{ $health }になります。
summary-unhurt = { $player }は無傷で、体力は{ $health }のままです。
summary-cards-lost = 気絶により、ストーリーカードを{ $count }枚失います。
summary-sorcerer =
    { $what ->
        [both] 魔術師は{ $damage }ダメージを受け、体力が{ $gained }増えて、{ $health }になります。
        [healed] 魔術師の体力が{ $gained }増えて、{ $health }になります。
       *[hurt] 魔術師に{ $damage }ダメージ。残り体力は{ $health }です。
    }
summary-minions = { $tiles }にミニオンが{ $placed }体現れます（{ $most }体中{ $count }体）。
