section-units = ユニット
section-monsters = モンスター
section-forms = フォーム
section-deployments = 配置
section-board = 盤面

field-name = 名前
field-life = ライフ
field-attack = アタック
field-range = 射程
field-count = 枚数
field-arrows = アロー
field-unit = ユニット
field-shape = 形
field-targets = 攻撃先のマス
field-placed = 各段のユニット
field-lines = ラインの数
field-ranks = 段の数
field-king = キングのライン
field-spawn = 毎ターン現れるモンスターの数

form-any-range = 全域
form-none = なし
form-gap = 空き
form-attack-given = フォームのアタック
form-life-given = 各ユニットのライフ
form-tool-shape = ユニット
form-tool-targets = 攻撃先のマス
form-help-arrows = アローが指すマスを押してください。下が自軍の側です。
form-help-shape = マスを押すと、ユニットを置いたり外したりできます。モンスターは上から来ます。
form-help-targets = フォームの攻撃先のマスを押してください。モンスターは上から来ます。
form-help-deployment = ユニットを選んでから、置くマスを押します。置かなかったユニットは、前から順に空きへ入ります。
form-across =
    { $way ->
        [left] 左に{ $count }
       *[right] 右に{ $count }
    }
form-down =
    { $way ->
        [up] 上に{ $count }
       *[down] 下に{ $count }
    }
form-offset = { $parts }
form-middle = 中央
form-arrow = アロー：{ $where }
form-member = ユニット：{ $where }
form-target = 攻撃先のマス：{ $where }
form-cell = { $cell }：{ $name }

owner-unit-gone = 箱にないユニットを使っています。別のユニットを選ぶか、そのユニットを戻してください。
owner-idle-form = このフォームには効果がありません。攻撃先とアタック、またはライフを設定してください。
owner-arrows = 自軍の方向や横を指すアローがありません。
owner-targets = 攻撃先がすべてフォームの後ろにあります。
owner-shape-too-large = この形は自軍の枠に収まらないので、作れません。
