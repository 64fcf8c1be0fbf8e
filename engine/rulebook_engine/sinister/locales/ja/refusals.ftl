refuse-over =
    { $phase ->
        [won] ゲームは全員の勝利で終わっています。
       *[lost] ゲームは全員の負けで終わっています。
    }
refuse-order =
    { $awaited ->
        [story] 先にストーリーカードを引いてください。アクションはそのあとです。
        [take] 先に、取るアイテムを選んでください。
        [or] 先に、カードの選択肢を1つ選んでください。
        [by-hand] 先にカードの指示を処理して、終えてください。
        [keep] 先に、残す儀式カードを選んでください。
       *[actions] 今は引くものも選ぶものもありません。アクションをするか、ターンを終えてください。
    }
refuse-no-actions =
    { $left ->
        [0] このターンのアクションは残っていません。1ターンに4回までです。
       *[other] 残りのアクションは{ $left }回なので、足りません。
    }
refuse-move-face-down = { $tile }は裏向きです。探索してからでないと移動できません。
refuse-no-space = { $tile }にスペース{ $space }はありません。
refuse-move-here = すでにそのスペースにいます。
refuse-move-same-tile = このタイルは壁や森で仕切られています。別のスペースへは、回り道をするか、点線にポータルを置きます。
refuse-move-wall = 自分のスペースと{ $space }の間に壁か森があるので、移動できません。
refuse-far = { $tile }は自分のタイルの隣ではありません。隣になるのは上下左右だけです。
refuse-explored = { $tile }はすでに表向きです。
refuse-explore-wall = 自分のスペースと{ $tile }の間に壁か森があるので、ここからは探索できません。
refuse-pickup = ここでは{ $item }を拾えません。拾えるのは自分のスペースにあるものだけです。
refuse-pickup-wall = { $item }は同じタイルにありますが、スペースが違うので拾えません。
refuse-not-carried = { $item }を持っていません。
refuse-use-shard = 魂の欠片は使えません。持っておくもので、儀式の条件になることがあります。
refuse-turn-face-down = { $tile }は裏向きです。回せるのは表向きのタイルだけです。
refuse-no-line = { $tile }にその点線はありません。ポータルは点線にしか置けません。
refuse-line-taken = { $line }には、すでにポータルがあります。
refuse-line-elsewhere = { $line }は、自分のスペースにつながっていません。
refuse-emergency = 緊急プランにはアクションが4回すべて必要ですが、残りは{ $left }回です。
refuse-emergency-aim = 緊急プランでできるのは、ペンダントかタリスマンでできることだけです。
refuse-no-class = クラスカードを持っていません。
refuse-channel = レベル{ $level }のとき、このクラスがチャネルできるのは「{ $place }」だけです。
refuse-top-level = すでに最高のレベルIIIです。
refuse-no-ritual = 儀式カードを持っていません。
refuse-ritual-place = この儀式を完了できるのは「{ $place }」だけです。
refuse-ritual-items = 儀式に必要な{ $items }がバックパックにありません。
refuse-level = その能力にはレベル{ $needed }が必要ですが、今はレベル{ $level }です。
refuse-passive = その能力はアクションではありません。そのレベルに達していれば常に働きます。
refuse-once = その特殊アクションは、このターンにもう使いました。
refuse-second-ability = この卓の裁定では特殊アクションは1ターンに1回だけで、もう使いました。
refuse-nothing-to-take = この特殊アクションで取れるアイテムが、マップにありません。
refuse-ability-aim =
    { $item ->
        [talisman] その特殊アクションでは、タイルと回す角度を指定します。効果：{ $ability }
        [pendant] その特殊アクションでは、点線を指定します。効果：{ $ability }
       *[other] その特殊アクションでは、タイルや点線を指定しません。効果：{ $ability }
    }
refuse-take = { $space }から{ $item }を取ることはできません。カードの効果：{ $effect }
refuse-option = このカードの選択肢は{ $count }つだけです。
refuse-change = そのようには変更できません。{ $problem }
refuse-keep = 「{ $ritual }」は、引いたカードの中にありません。
