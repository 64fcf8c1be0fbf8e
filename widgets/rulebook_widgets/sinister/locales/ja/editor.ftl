begin-fresh = 仮のセットアップ
begin-bare = ささやく廊下だけ表向き
begin-open = 仮のマップ（すべて表向き）

tools-pieces = コマ
tools-tiles = タイル
tools-items = アイテム
tools-faces = 差し替え
tool-pawn = { $player }のポーン
tool-sorcerer = 魔術師
tool-minion = ミニオンの出し入れ
tool-portal = ポータルの出し入れ
tool-flip = タイルをめくる
tool-turn = タイルを時計回りに回す
tool-clear = タイルを片づけて裏向きにする
tool-sweep = スペースのアイテムを取り除く
tool-face = { $name }（{ $kind }・{ $spaces }スペース）
edit-face-down = { $tile }は裏向きです。先にめくってください。
edit-untold = { $tile }がどのタイルかで、答えが変わります。先に「差し替え」で指定してください。
edit-no-line = { $space }には点線がないので、ポータルは置けません。

field-active = だれのターンか
field-stage = ターンの進み具合
stage-story = ストーリーカードを引く前
field-health = { $player }の体力
field-backpack = { $player }のバックパック
field-class = { $player }のクラス
field-level = { $player }のレベル
field-ritual = { $player }の儀式
no-card = なし
backpack-holds =
    { $count ->
        [0] 空（入れる…）
       *[other] { $count }個（出し入れする…）
    }
backpack-add = 入れる：{ $item }
backpack-remove = 出す：{ $item }

question-ritual = { $player }が儀式を完了する
question-channel = { $player }がチャネルする
question-end = { $player }がターンを終え、次のターンが始まる

question-read-out = { $player }がこのカードを引くとどうなる？
card-walk = カードの歩数
card-event = イベント
card-amount = その数
read-out-none = なし
read-out-hurt = 体力を失う
read-out-hurt-all = 全員が体力を失う
read-out-heal = 体力を回復
read-out-heal-all = 全員が回復
read-out-walk = 魔術師がさらに移動
read-out-minion = ミニオンが現れる
read-out-take-any = 好きなアイテムを取る
read-out-take-boots = ブーツを取る
read-out-take-herb = ハーブを取る
read-out-take-talisman = タリスマンを取る
read-out-take-pendant = ペンダントを取る
read-out-by-hand = その他

inquire-story = { $player }が次のストーリーカードを引きます。どんなカードですか？
inquire-card = カード
inquire-read-out = 内容を入力する
inquire-tile = めくったのはどのタイルですか？向きも実物に合わせてください。
inquire-face = タイル
inquire-turn = 向き（時計回り）
inquire-item-in = { $space }に置いたアイテム
inquire-keep = 儀式が完了しました。{ $player }が手元に残す新しい儀式カードはどれですか？
inquire-draw = { $player }は何を引きましたか？
inquire-drawn = 引いたもの
inquire-lay = 印のついた「?」がどのタイルかで、答えが変わります。「差し替え」で指定してから、もう一度たずねてください。
inquire-done = どうなる？
told-story-left = ストーリーデッキは{ $story }枚です。
told-untold = 表向きで、どのタイルか未指定：{ $tiles }。
