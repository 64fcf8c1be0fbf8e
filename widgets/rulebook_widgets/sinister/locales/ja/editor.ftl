begin-fresh = セットアップ直後
begin-bare = ささやく廊下だけ表向き
begin-open = すべてのタイルが表向き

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
edit-no-line = { $space }には点線がないので、ポータルは置けません。

field-story-top = いちばん上のストーリーカード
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

question-story = { $player }がストーリーカード「{ $card }」を引く
question-ritual = { $player }が儀式を完了する
question-channel = { $player }がチャネルする
question-end = { $player }がターンを終え、次のターンが始まる
