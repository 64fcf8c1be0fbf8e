host-count = { $players }人
host-part-welcome = はじめに
host-part-setup = { $players }人用のセットアップ
host-part-goal = ゲームの目的
host-part-turn = { $players }人中{ $turn }人目のターン
host-part-onward = このあとは

host-players-title = 何人で遊びますか？
host-players = 箱を開けましょう。みんなで準備して、遊びながら覚えます。
host-school-title = 学校を並べます
host-school =
    ささやく廊下を、中央に表向きで置きます。
    残りの学校タイル{ $tiles }枚を混ぜて、まわりに裏向きで並べます。
host-swamp-title = 沼地で囲みます
host-swamp = 沼地タイル{ $tiles }枚を混ぜて、学校の外側に裏向きで並べます。
host-items-title = ドローパイルを作ります
host-items =
    アイテム{ $items }個を混ぜて、裏向きに積みます。
    ポータルトークンも手近に置きます。
host-reveal-title = タイルを4枚めくります
host-reveal =
    廊下の上下左右の4枚です。向きは選べません。
    そのアイテムアイコンに、ドローパイルから1個ずつ表向きで置きます。
host-sorcerer-title = 魔術師を置きます
host-sorcerer = 出発点は左上のタイルです。
host-health-title = 魔術師の体力は{ $health }です
host-health =
    ポイントボードの{ $health }に、ポイントトラッカーを置きます。
    ミニオン{ $minions }体は、マップの横にまとめてサプライにします。
host-story-title = ストーリーカードを{ $removed }枚抜きます
host-story =
    よく混ぜてから、{ $removed }枚を見ないで箱にしまいます。
    残りは、ポイントボードの横に裏向きで積みます。
host-pawns-title = 色を決めます
host-pawns =
    各自、エイドカードと自分の色の一式を取ります。
    ポーンは{ $players }人とも、廊下に置きます。
host-rituals-title = 儀式カードを配ります
host-rituals =
    よく混ぜて、裏向きのデッキにします。
    1人に1枚ずつ、表向きで配ります。
host-classes-title = クラスカードを配ります
host-classes =
    { $cards }枚を混ぜて、1人に1枚ずつ配ります。
    好きな面を選んで、自分のボードの左に置きます。
    { $spare ->
        [0] {""}
       *[other] 余った{ $spare }枚は箱にしまいます。
    }
host-trackers-title = トラッカーを合わせます
host-trackers =
    体力は、自分のボードの{ $health }です。
    レベルは、クラスカードのIです。
host-backpack-title = バックパックの場所を空けます
host-backpack = 集めたアイテムは、自分のボードの右に置きます。

host-win-title = 勝つときは全員一緒です
host-win =
    魔術師の体力を、{ $health }から0にすれば勝ちです。
    儀式を完了する、魂の欠片を拾う、レベルを上げる。どれもダメージになります。
host-lose-title = 負けるときも全員一緒です
host-lose =
    ターンの最初に引くストーリーカードがなければ、負けです。
    ミニオンが{ $minions }体すべてマップに出ても、負けです。

host-draw-title = ストーリーカードを引きます
host-draw =
    最初のプレイヤーをランダムに決め、その人が1枚引きます。
    { $players }人用のドットの上にある数を見ます。
host-walk-title = その数だけ魔術師が歩きます
host-walk =
    1タイルずつ右へ進みます。右端の次は下の行の左端、右下の次は左上です。
    魔術師が入ったタイルにいる人は、体力を1失います。
host-walk-ruling = 裏向きのタイルも1歩と数えます。
host-minion-title = 止まったタイルは表向きですか？
host-minion =
    表向きでミニオンがいなければ、1体置きます。
    そこにプレイヤーがいれば、それぞれさらに体力を1失い、ミニオンはサプライに戻ります。
host-event-title = イベントを読み上げます
host-event =
    カードの下半分の指示に従います。
    選ぶときはみんなで相談し、カードを引いた人が決めます。
host-move-title = アクションは{ $actions }回まで。まず移動
host-move =
    隣のスペースへ動きます。壁と森は通れず、マップの端は反対側とつながります。
    魔術師やミニオンのタイルに入ると、それぞれ体力を1失います。ミニオンはサプライに戻ります。
host-move-ruling = 入れるのは表向きのタイルだけです。
host-explore-title = 探索もできます
host-explore =
    自分のスペースの隣にある、裏向きのタイルをめくります。向きは選べません。
    アイテムアイコンごとに、ドローパイルから1個を表向きで置きます。
host-pickup-title = アイテムも拾えます
host-pickup =
    自分のスペースから1個取ります。
    魂の欠片なら、魔術師に1ダメージです。落とすと、魔術師の体力が1増えます。
host-use-title = アイテムは、捨てて使います
host-use =
    ブーツ：4回まで移動します。
    ハーブ：体力を3回復します（上限は{ $health }）。
    タリスマン：表向きのタイルを1枚回します。
    ペンダント：自分のスペースの点線にポータルを置き、2つのスペースを1つにします。
host-finish-title = 合計{ $actions }回まで続けましょう
host-finish = 順番も繰り返しも自由です。押すとルールが開きます。
host-next-title = 時計回りで次の人です
host-next =
    ストーリーカードを引き、魔術師を進めます。通り道の人は体力を1失います。
    止まったタイルが表向きでミニオンがいなければ、1体置きます。そこにいる人はさらに体力を1失い、ミニオンは戻ります。
    イベントを読み上げて、指示に従います。
host-ritual-title = 動く前に、儀式カードを見ましょう
host-ritual =
    カードのアイテムを持ってカードの場所にいれば、1アクションで完了できます。
    指示に従い、ダメージを与えます。欠片は手元に残ります。
    そのあと儀式カードを{ $drawn }枚引いて、1枚残し、ほかはデッキの下に戻します。
host-ritual-ruling = 欠片以外の必要なアイテムは捨てます。
host-class-title = クラスカードも見ましょう
host-class =
    自分のレベル以下の特殊アクションは、それぞれ1ターンに1回使えます。「フリー」はアイテム不要ですが、1アクションかかります。
    カードが示す場所でチャネル（1アクション）すると、レベルが上がり、魔術師に1ダメージです。
host-act-title = アクションを{ $actions }回までどうぞ
host-act = 押すとルールが開きます。

host-emergency-title = 困ったときは緊急プラン
host-emergency = { $actions }アクションすべてを使えば、アイテムなしで、ポータルを置くか、タイルを回すかできます。
host-faint-title = 体力が0になると気絶します
host-faint =
    アイテムをすべて、その場に落とします。欠片1個につき、魔術師の体力が1増えます。
    廊下へ戻り、体力を{ $health }にします。廊下のミニオンはサプライに戻します。
    ストーリーカードを上から1枚、見ないで箱にしまいます。
host-onward-title = そのまま続けましょう
host-onward = 毎ターン、ストーリーカードを引いてから、アクションを{ $actions }回まで行います。
