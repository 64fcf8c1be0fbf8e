defeat-area = 敗北エリア

words-reach =
    { $range ->
        [1] 射程は隣のマス
        [any] 射程は盤上すべて
       *[other] 射程は縦横{ $range }マス
    }
life-full = ライフ{ $full }
life-hurt = ライフ{ $full }のうち残り{ $left }
kind-count = { $name }×{ $count }

words-turn = 第{ $turn }ターン：{ $phase }。
words-first-army = このターンは自軍から攻撃します。
words-first-monsters = このターンはモンスターから攻撃します。
words-deck =
    { $count ->
        [0] 山札はありません。
       *[other] 山札は{ $count }枚です（{ $kinds }）。
    }
words-box = マスは「ライン:段」で表します。枠はライン1〜{ $lines }の1〜{ $ranks }段目で、キングは{ $king }にいます。
words-monster =
    { $count ->
        [0] { $cell }：{ $name }。{ $life }、アタック{ $attack }。盤上を指すアローはありません。
       *[other] { $cell }：{ $name }。{ $life }、アタック{ $attack }。アローの先は{ $cells }です。
    }
words-unit = { $cell }：{ $name }{ $letter }。{ $life }、アタック{ $attack }、{ $reach }。
words-unit-spent = { $cell }：{ $name }{ $letter }。{ $life }、アタック{ $attack }、{ $reach }。攻撃済みです。
words-king = { $cell }：キング。
words-empty-box = { $cell }：枠の中の空きマス。
words-empty-field = { $cell }：枠の外の空きマス。
words-empty-defeat = { $cell }：敗北エリアの空きマス。
words-formation =
    { $count ->
        [0] { $cells }の「{ $form }」：{ $effect }。
       *[other] { $cells }の「{ $form }」：{ $effect }。攻撃先は{ $targets }です。
    }

prompt-deploy = ユニットをドラッグするか、2体を順に選ぶと入れ替わります。
prompt-swap = 入れ替える相手のマスを選んでください。
prompt-spawn = ターンの最初に、モンスターが出現します。
prompt-wheel = ホイールで先攻・後攻を決めます。
prompt-army = 攻撃するユニットを選んでください。
prompt-army-none = 攻撃できるユニットはもういません。
prompt-monsters = モンスターの番です。モンスターを選ぶと、アローの先が分かります。
prompt-advance = モンスターが、下の空きマスへ進みます。
prompt-slide = ユニットを空きマスへドラッグするか、ユニット、行き先の順に選んでください。
prompt-slide-none = スライドできるユニットはいません。
prompt-slide-to = { $card }の行き先を選んでください。
prompt-hemmed-in = { $card }の隣には、枠の中の空きマスがありません。
prompt-king = キングは移動も攻撃もしません。モンスターをこの段に入れないよう守りましょう。
prompt-monster =
    { $count ->
        [0] { $name }：{ $life }、アタック{ $attack }。盤上を指すアローはありません。
       *[other] { $name }：{ $life }、アタック{ $attack }。アローの先は、印のあるマスです。
    }
prompt-idle-unit = { $name }{ $letter }：{ $life }、アタック{ $attack }、{ $reach }。
prompt-unit =
    { $count ->
        [0] { $card }には、単独で攻撃できるモンスターがいません。
       *[other] { $card }が単独（アタック{ $attack }）で攻撃するモンスターを選んでください。
    }
prompt-formation =
    { $count ->
        [0] 「{ $form }」は、いま攻撃できる相手がいません。
       *[other] 「{ $form }」（アタック{ $attack }）で攻撃するモンスターを選んでください。
    }
prompt-members = フォームの残りのメンバーを選んでください。選択中のユニットをもう一度選ぶと外せます。
prompt-life-only = このフォームはライフを上げるだけで、攻撃はできません。選択中のユニットをもう一度選ぶと外せます。
strike-with = { $form } { $letters }：アタック{ $attack }
attack-far = { $card }を攻撃する
remark-empty = そこは空きマスです。先にカードを選んでください。

status-turn = 第{ $turn }ターン
step-spawn = 出現
step-wheel = ホイール
step-both = 両軍の攻撃
step-army = 自軍の攻撃
step-monsters = 敵の攻撃
step-advance = 前進
step-slide = スライド
status-deck =
    { $count ->
        [0] 山札0枚
       *[other] 山札{ $count }枚
    }
status-left = 山札の内訳：{ $kinds }
status-lines = ラインカード{ $lines }枚
status-wheel-unspun = 順番は未定
status-wheel-army = 自軍が先攻
status-wheel-monsters = 自軍が後攻

key-title = 盤面の見方
key-life = ライフです。
key-attack = アタックです。
key-hollow = 白地の数字と輪郭だけのアローは、こちらで補ったものです。色が塗られたものは説明書かあなたのパックの値です。
key-hurt = このターンにダメージを受けています。ライフ4のうち残り1です。
key-ready = いま選べるユニットです。
key-formation = 青緑の留め具と縁取りは、フォームのしるしです。
key-form-life = フォームで上がったライフです。
key-target = フォームの攻撃先と、そのアタックです。そこにいるモンスターには青緑の三角が付きます。
key-spent = 攻撃済みのユニットです。
key-cells = 「2:1」は、ライン2（上の数字）の1段目（左の数字）です。青い線が配置の枠です。盤の上に入りきらないモンスターは、キングに近いものから順に、森の中に左から並びます。
key-stand-in = 説明書の図は失われています。絵柄、枠の大きさ、フォームの形、白地の数字はこちらで補ったもので、お手元のカードとは異なります。
