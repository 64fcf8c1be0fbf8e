edge-0 = 上
edge-1 = 右
edge-2 = 下
edge-3 = 左
kind-school = 学校
kind-swamp = 沼地
the-sorcerer = 魔術師
a-minion = ミニオン

told-space =
    { $space }（{ $place }）は{ $open ->
        [0] どの辺にも通じていません。
        [4] 四方に通じています。
       *[other] { $edges }に通じています。
    }{ $count ->
        [0] {""}
       *[other] ここには{ $things }。
    }
told-covered =
    { $sorcerer ->
        [0] { $tile }は裏向きの{ $kind }タイルです。
       *[other] { $tile }は裏向きの{ $kind }タイルで、魔術師がいます。
    }
told-face-down = 裏向きのタイル：{ $tiles }。
told-dotted = { $one }と{ $other }のあいだに点線があります。
told-portal = { $one }と{ $other }はポータルでつながっています。
told-setup = セットアップの途中です。
told-won = プレイヤーの勝ちです。
told-lost = プレイヤーの負けです。
told-story-due = { $player }のターンです。ストーリーカードはまだ引いていません。
told-actions = { $player }のターンで、残りは{ $actions }アクションです。
told-boots = ブーツであと{ $moves }回移動できます。
told-used = このターンに使った特殊アクション：{ $levels }。
told-story-card = このターンのストーリーカードは「{ $card }」です。{ $text }
told-pending = 選択を待っています。{ $text }
told-drawn = 引いた儀式カード：{ $ritual }
told-sorcerer = 魔術師は{ $tile }にいて、体力は{ $health }です。
told-minions =
    { $count ->
        [0] { $most }体のミニオンは、どれもマップに出ていません。
       *[other] マップ上のミニオンは{ $most }体中{ $count }体です：{ $tiles }。
    }
told-decks = ストーリーデッキは{ $story }枚、儀式デッキは{ $rituals }枚、アイテムのドローパイルは{ $items }個、捨て山は{ $discards }個です。
told-player =
    { $count ->
        [0] { $player }は{ $space }にいて、体力は{ $health }、バックパックは空です。
       *[other] { $player }は{ $space }にいて、体力は{ $health }、{ $items }を持っています。
    }
told-class = { $player }はレベル{ $level }の{ $name }です。チャネルする場所は順に{ $places }です。I：{ $first }II：{ $second }III：{ $third }
told-holds-ritual = { $player }の儀式：{ $ritual }
told-ritual = 「{ $name }」。{ $items }を持って{ $place }で完了すると{ $damage }ダメージです。{ $text }

status-sorcerer = 魔術師の体力
status-story = ストーリー残り
status-minions = ミニオン
status-health = 体力{ $health }
status-actions = 残り{ $actions }アクション
status-boots = 移動あと{ $moves }回
status-backpack = バックパック
status-backpack-empty = バックパック：空
status-on-the-map = マップ上のアイテム
status-lying = { $item }：{ $spaces }
status-decks = 儀式デッキ{ $rituals }枚・ドローパイル{ $items }個・捨て山{ $discards }個

card-story = このターンのストーリーカード
card-ritual = 儀式
card-class = クラス
card-class-level = クラス・レベル{ $level }
card-story-walk = { $players }人プレイでは、魔術師が{ $steps }歩進みます。
card-damage = { $damage }ダメージ
card-channel = チャネル：{ $place }
card-ability-used = { $text }（このターンは使用済み）
ability-entry = { $level }：{ $text }
partly-stated = 説明書からわかるのは、{ $parts }です。残りはこちらで作った代用品なので、お手元の箱とは異なります。
partly-own = 自分で入力したのは、{ $parts }です。残りは元のままです。
part-text = 文章
part-card = 裏面
part-name = 名前
part-kind = 種類
part-spaces = スペース
part-spaces-entry = スペースのうち{ $count }つ
part-dotted = 点線
part-dotted-entry = 点線の1本
part-walk = 歩数
part-walk-entry = 歩数のうち{ $count }つ
part-effects = 効果
part-effects-entry = 効果の一部
part-place = 場所
part-needs = 必要なアイテム
part-needs-entry = 必要なアイテムのうち{ $count }つ
part-damage = ダメージ
part-channel = チャネルする場所
part-channel-entry = チャネルする場所の1つ
part-abilities = 能力
part-abilities-entry = 能力のうち{ $count }つ
part-count = 個数

gallery-tiles = マップタイル
gallery-items = アイテム
gallery-story = ストーリーカード
gallery-rituals = 儀式カード
gallery-classes = クラスカード
gallery-id = ファイルでの名前：{ $id }
gallery-space =
    スペース{ $number }（{ $place }）は{ $open ->
        [0] どの辺にも通じていません。
        [4] 四方に通じています。
       *[other] { $edges }に通じています。
    }{ $icons ->
        [0] {""}
       *[other] アイテムアイコンは{ $icons }個です。
    }
gallery-count = ドローパイルに{ $count }個あります。
gallery-walk = 歩数は、2人なら{ $two }、3人なら{ $three }、4人なら{ $four }です。
gallery-needs = { $items }を持って{ $place }で完了します。
gallery-channel = まず{ $first }で、次に{ $second }でチャネルします。
gallery-reverse = 裏面は{ $name }です。
