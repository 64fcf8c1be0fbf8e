working-walk = 魔術師は{ $count }歩で{ $tile }に着きます。
working-move = 「{ $move }」{ $step }
working-allowed = 「{ $move }」はできます。
working-total = { $step }（{ $total }）
total-health = { $who }の体力：{ $count }
total-actions = 残りアクション：{ $count }回
total-carried = 持っているアイテム：{ $count }個
total-item-pile = ドローパイル：{ $count }個
total-ritual-deck = 儀式デッキ：{ $count }枚
working-turns = ストーリーデッキの残りは{ $count }枚です。最後の1枚も含め、1枚につき1ターン遊べます。
working-pawn-stays = 探索はタイルをめくるだけで、ポーンは動きません。
working-minions-stay = だれにも倒されなかったミニオンは残ります（{ $tiles }）。
working-joined = { $spaces }はポータルで1つのスペースになっていて、どの出口も使えます。
working-can-move = { $place }へは1回で移動できます。自分のスペースとの境の辺に、両方が開いています。
working-can-explore = { $place }は探索できます。裏向きで、自分のスペースが面しています。
working-turnable = タリスマンは、表向きのタイルなら遠くても回せます。表向きなのは{ $tiles }です。
working-first-tiles = ささやく廊下の上下左右の4枚をめくります。ほかは裏向きのままです。
working-icons-on = { $tile }に{ $count }個
working-icons = アイテムアイコン1つにつき1個置きます。{ $counts }です。
working-wrong-kind =
    { $kind ->
        [school] { $tile }は廊下のまわりなので、学校タイルのはずです。
        [swamp] { $tile }は外周なので、沼地タイルのはずです。
       *[other] { $tile }は中央なので、ささやく廊下のはずです。
    }
working-wrong-side =
    { $side ->
        [up] 廊下とその上下左右は表向きなので、{ $tile }も表向きのはずです。
       *[down] { $tile }は廊下の上下左右ではないので、裏向きのはずです。
    }
working-wrong-sorcerer = 魔術師が{ $tile }にいますが、開始位置は左上のタイルです。
working-wrong-minion = { $tile }にミニオンがいますが、最初はすべてサプライにあります。
working-wrong-pawn = { $who }が{ $tile }にいますが、ポーンは全員ささやく廊下から始めます。

slip-other-walk = { $other }人用の歩数を使ったのかもしれません。
slip-other-walk-fact = 実際は{ $players }人プレイなので、このカードでは{ $steps }歩です。
slip-counts-his-own-tile = 出発するタイルを1歩目と数えたのかもしれません。
slip-counts-his-own-tile-fact = 実際は、次のタイルに入るのが1歩目です。
slip-other-removal = { $other }人用の枚数を答えたのかもしれません。
slip-other-removal-fact = 実際は、人数が多いほど抜く枚数は少なくなります。
slip-one-item-a-tile = タイル1枚につきアイテム1個、と考えたのかもしれません。
slip-one-item-a-tile-fact = 実際はアイコン1つにつき1個で、アイコンが2つあるタイルもあります。
slip-whole-school = 学校タイルはすべて表向きにする、と考えたのかもしれません。
slip-whole-school-fact = 実際は、角の4枚は裏向きのままです。
slip-this-turn-counted = 今のデッキの枚数をそのまま答えたのかもしれません。
slip-this-turn-counted-fact = 実際は、まずこのターンのぶんを1枚引きます。
slip-others-discarded = 選ばなかった儀式カードは捨てる、と考えたのかもしれません。
slip-others-discarded-fact = 実際は、デッキの下に戻します。
pawns = { $seats }
