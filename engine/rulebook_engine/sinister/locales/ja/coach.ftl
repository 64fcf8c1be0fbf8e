advice-story = ターンはいつも、ストーリーカードから始まります。
advice-win = このターンで勝てます：{ $moves }。
advice-shard = { $space }の{ $item }をねらいましょう。拾えば1ダメージです。
advice-gather = { $space }の{ $item }を手に入れましょう。儀式に必要です。
advice-stock = { $space }の{ $item }を手に入れましょう。あとで役に立ちそうです。
advice-ritual = 「{ $ritual }」に必要なものはそろっています。「{ $place }」で完了すれば{ $damage }ダメージです。
advice-ritual-fetch = { $items }を取ってから「{ $place }」で「{ $ritual }」を完了すれば、{ $damage }ダメージです。
advice-channel = 「{ $place }」でチャネルすれば、1ダメージを与えてレベル{ $level }になれます。
advice-explore = { $tile }を探索しましょう。魂の欠片や、カードに必要な場所が見つかるかもしれません。
advice-minion = { $tile }のミニオンを倒しましょう。いま{ $count }体いて、8体になると負けです。
advice-heal = いまのうちに回復しましょう。体力は{ $health }で、気絶するとチームが1ターン損をします。
advice-hand-over = { $item }をここに置きましょう。仲間の儀式に必要で、拾ってもらえばダメージも取り返せます。
advice-take = 取れるものの中では、{ $item }がいちばん役に立ちます。
advice-choose = いちばん得になる（損が少ない）選択肢はこれです：{ $text }
advice-by-hand = このカードの内容は、コーチには読めません。指示どおりに盤面を変えてから続けてください。
advice-keep = 手間のわりに見返りが大きいのは「{ $ritual }」です。「{ $place }」で{ $damage }ダメージを与えられます。
advice-dodge = こうしておけば、次のストーリーカードの危険が減ります。
advice-not-yet = まだターンを終えないでください。ここで終えた場合の注意：{ $why }
advice-wait = { $space }へは緊急プランで行くのがいちばんですが、アクションを4回すべて使います。ここで次のターンを待ちましょう。
advice-rest = このターンに打つ価値のある手は、もう見当たりません。

warn-missed-win = 勝ちを逃してしまいます。「{ $move }」から始めれば、このターンで魔術師を倒せます。
warn-loses = 8体目のミニオンが出て、全員の負けになってしまいます。
warn-minions =
    ミニオンが{ $count }体残るので、次のストーリーカードで8体になるおそれがあります。{ $remedy ->
        [fight] いまなら1体倒せます。
       *[other] ほかの手なら、そのおそれが減ります。
    }
warn-faint =
    { $player }はそこで{ $cost ->
        [card] 気絶し、ストーリーカードを1枚失います。
       *[nothing] 気絶します。
    }{ $shards ->
        [0] { "" }
       *[other] 落とした欠片で、魔術師の体力が{ $shards }増えます。
    }
warn-option =
    その選択肢では誰かが{ $cost ->
        [card] 気絶し、ストーリーカードを1枚失います。
       *[nothing] 気絶します。
    }{ $fewest ->
        [0] ほかの選択肢なら避けられます。
       *[other] ほかの選択肢なら、気絶する人が減ります。
    }
warn-card-faint =
    このカードで体力を失うと誰かが{ $cost ->
        [card] 気絶し、ストーリーカードを1枚失います。
       *[nothing] 気絶します。
    }
warn-faint-ahead = { $player }は体力{ $health }のままターンを終えることになり、まだ出ていないストーリーカードの{ $percent }%で気絶します。回復するか、魔術師の通り道をよけましょう。
warn-herb = 体力はすでに5なので、ハーブが無駄になります。
warn-shard = この欠片を落とすと魔術師の体力が1増えます。仲間の儀式にも必要ありません。
warn-unspent = アクションは持ち越せません。「{ $move }」で、まだダメージを与えられます。
