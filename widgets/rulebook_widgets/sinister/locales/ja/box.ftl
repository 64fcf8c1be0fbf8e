section-tiles = タイル
section-story = ストーリー
section-rituals = 儀式
section-classes = クラス
section-items = アイテム

field-name = 名前
field-text = 文章
field-count = 数
field-kind = タイルの種類
field-spaces = スペース
field-dotted = 点線
field-walk = 歩数（2人/3人/4人）
field-effects = 効果
field-place = 場所
field-needs = 必要なアイテム
field-damage = ダメージ
field-channel = チャネルする場所
field-abilities = 能力
field-card = 裏面

form-choose = 選ぶ…
form-remove = 削除：{ $what }
form-text = カードの文章（省略できます）
form-walk = { $players }人のときの歩数
form-need = アイテム{ $number }
form-add-need = 必要なアイテムを追加
form-effect = 効果{ $number }
form-add-effect = 効果を追加
form-option = { $of }・選択肢{ $number }
form-add-option = { $of }：選択肢を追加
form-or = または
form-amount =
    { $verb ->
        [walk] 歩数
       *[other] 体力
    }
form-ability = レベル{ $level }
form-channel = レベル{ $level }へチャネルする場所
form-side-none = なし
form-side-waiting = あとで別のクラスから選ぶ
form-side-of = { $names }

kind-of-heal = 体力を回復
kind-of-heal-all = 全員が回復
kind-of-hurt = 体力を失う
kind-of-hurt-all = 全員が体力を失う
kind-of-walk = 魔術師が歩く
kind-of-minion = ミニオンを置く
kind-of-take-any = 好きなアイテムを取る
kind-of-take = { $item }を取る
kind-of-free = フリーの{ $item }
kind-of-by-hand = その他（手動で処理）
kind-of-passive = 常時：その他（手動で適用）

form-tool-walls = 壁
form-tool-lines = 点線
form-tool-icons = アイコン
form-tool-place = 場所
form-help-walls = ＋を押すと壁ができ、×を押すとなくなります。タイルの向きはどちらでもかまいません。
form-help-lines = 点線が壁をまたぐところの＋を押してください。
form-help-one-space = 点線は2つのスペースを結びます。先に壁を作ってください。
form-help-icons = 押すたびに、そのスペースのアイテムアイコンが1個増えます。3個の次は0個に戻ります。
form-help-place = スペースを押して、実物の名前を入力してください。その場所を使うカードにも反映されます。
form-edge-N = 上
form-edge-E = 右
form-edge-S = 下
form-edge-W = 左
form-edge-wall = { $edge }の辺の壁
form-corner-wall = { $one }の辺と{ $other }の辺を分ける壁
form-through-NS = 上下をつなぐ通路
form-through-EW = 左右をつなぐ通路
form-enclose = 壁に囲まれたスペースを追加
form-remove-space = スペース{ $number }を削除
form-line = スペース{ $one }と{ $other }を結ぶ点線
form-icons = スペース{ $number }のアイテムアイコン：{ $count }個
form-space = スペース{ $number }
form-place = または、ほかの場所を選ぶ
form-no-place = 名前なし
form-place-name = スペース{ $number }の名前（Enterで確定）
form-place-needed = 「{ $name }」がどのタイルにもなくなりますが、{ $cards }がこの場所を使っています。先に移動先のスペースでこの場所を選ぶか、カードを変更してください。
form-place-taken = 「{ $name }」という場所はすでにあります。先にそちらの名前を変えるか、メニューで選んで入れ替えてください。
form-kind-school = 学校
form-kind-swamp = 沼地

owner-place = 「{ $place }」がどのタイルにもありません。この場所を使うカード：{ $cards }。タイルに付けるか、カードの場所を変えてください。
owner-sides = クラスカードは両面までですが、{ $classes }がすべて同じカードになっています。
owner-too-few-items = 「{ $item }」が箱に{ $count }個しかないので、この儀式は完了できません。
owner-nothing-to-take = 箱に「{ $item }」がないので、この効果では何も取れません。
owner-walled-in = 誰も「{ $place }」に入れません。辺を開けるか、点線を付けてください。
owner-passive = この継続的な能力は表示されるだけなので、プレイヤーが自分で適用します。
owner-no-icons = どのタイルにもアイテムアイコンがないので、アイテムが出てきません。
owner-no-text = 手動で処理する効果なので、カードの文章を入力してください。
owner-item-needed = 「{ $item }」は次の儀式に必要なので、取り除けません：{ $cards }。先に儀式を変更してください。
