## Your own box

box-toggle = パックと裁定
pack-load = パックを読み込む
pack-download = パックを書き出す
pack-earlier = 前のパックに戻す
pack-remove = 代用品に戻す
rulings-intro = 説明書に決まりがない点は、卓ごとに別の解釈を選べます。下の切り替えは、次のルールについての別解釈です：
ruling-ours = いいえ（標準の裁定）
ruling-other = はい（この解釈で遊ぶ）

## Play

setup-title = 新しいゲーム
setup-prompt = 準備ができました。すぐに始めても、下の設定を変えてから始めてもかまいません。ゲームは1手ごとにこのブラウザへ保存されます。
setup-start = ゲームを始める
setup-shuffle = 配り直す
setup-return = 遊んでいたゲームに戻る
seat-played-by = { $seat }の担当
solo-played-by = プレイするのは
seat-person = 人
bot-planner = 強いボット
bot-greedy = せっかちなボット
bot-random = でたらめなボット
bot-play = { $seat }をボットに任せる
saved-games = 保存したゲーム
saved-choose = 選んでください…
game-new = 新しいゲーム
game-upload = ゲームのファイルを開く
game-download = このゲームを書き出す
game-delete = このゲームを削除
game-delete-really = はい、完全に削除します
game-keep = 残しておく
redo = 1手進める
log-title = ゲームの記録（新しい手が上）
log-slider = ゲームの好きな時点へ移動
log-empty = 打った手が、根拠のルールとともにここに記録されます。
log-move = { $number }. { $move }
log-start = 開始

## The coach

coach-level = コーチ
coach-level-guide = 初めてのルールを説明する
coach-level-warn = 悪手だけ注意する
coach-level-quiet = 聞かれたときだけ答える
coach-careful = 注意！
coach-think-again = 考え直す
coach-anyway = それでも実行する
coach-suggest = おすすめの手
coach-advice = コーチのおすすめは「{ $move }」です。
coach-accept = その手にする
coach-decline = 自分で選ぶ
guide-new-rule = 新しいルール「{ $title }」
review-open = ゲームを振り返る
review-title = 勝負の分かれ目
review-plot = 1手ごとの形勢をコーチがおおまかに採点したものです。目安であり、勝率ではありません。
review-go = { $number }手目
review-won = 勝ち
review-lost = 負け

## The referee

referee-prompt = 盤面をタップして使います：{ $tool }
referee-group = 道具の種類
referee-answer = 答え
referee-rulings = 根拠となる裁定：
referee-steps = 手順
referee-play-on = 続きを試す
referee-try-short = 手を試す
referee-details-short = 詳細設定
referee-start-short = 元の局面
referee-from-here-short = ここを編集
referee-impossible = その局面はありえないため、変更しませんでした。{ $problem }
referee-try = 手を試す
referee-back = 局面の編集に戻る
referee-from-here = ここから編集する
referee-details = 詳細設定
referee-start = 元にする局面
referee-download = 書き出す
referee-upload = ファイルを開く
referee-cards-of-file = この局面は、自分のパックではなく、ファイルに書かれたカードと裁定で進めます。
referee-box-lacks = 盤面にあるものが自分のパックに含まれていないため、この局面は作成したときのカードと裁定のままです。
referee-use-box = 自分のパックに切り替える

## Saved games and their rulings

game-kept = それまでのゲームは「保存したゲーム」に残してあります。
game-deleted-elsewhere = このゲームは別のタブで削除されました。この画面には残っているので、次の手を指すともう一度保存されます。
rulings-in-force =
    { $count ->
        [0] 裁定：すべて標準
       *[other] 裁定：{ $count }件を切り替え
    }
rulings-stay = ゲームは、始めたときの裁定のまま進みます。あとから切り替えた裁定は、新しいゲームとレフェリーに適用されます。

## Bots' turns

bot-move = ボットに1ターン進めさせる
playback-skip = スキップ

## The list of saved games

saved-entry =
    { $game }
    { $time } 開始
saved-game =
    { $result ->
        [won] { $moves }手で勝利
        [drawn] { $moves }手で引き分け
        [lost] { $moves }手で敗北
       *[unfinished] { $moves }手まで進行中
    }
    { $players }。{ $progress }
saved-seat = { $seat }（{ $who }）
saved-unreadable = 読み込めないゲーム
saved-newer = 新しいほうへ
saved-older = 古いほうへ
storage-nearly-full = 保存領域が残りわずかです。この下で空きを作れます。
storage-filling = 保存したゲームで、ブラウザの保存領域が少なくなっています。空きを作らないと、新しいゲームを保存できなくなります。
storage-filling-elsewhere = ブラウザの保存領域が少なくなっています。ほかのゲームを遊ぶページで古いゲームを削除しないと、新しいゲームを保存できなくなります。
old-games-download = 古いゲームを書き出す…
old-games-check = 古い順に{ $count }件のゲームをファイルに書き出しました。削除する前に、ファイルが保存されたことを確かめてください。「ゲームのファイルを開く」で開けます。
old-games-keep = ブラウザにも残す
old-games-clear = 確認したので{ $count }件を削除する
old-games-cleared = { $count }件のゲームを削除しました。
archive-choose = ファイルには{ $count }件のゲームがあります。開くものを選んでください。
archive-other-file = このファイルには、保存したゲームが入っていません。

## The review

review-verdict =
    { $mistakes ->
        [0] あなたの手に、はっきりした悪手は見つかりませんでした。
       *[other] あなたの悪手が{ $mistakes }手見つかりました。
    }
review-mistake =
    { $who ->
        [bot] { $number }手目：ボットの悪手
       *[person] { $number }手目：悪手
    }
review-good-move =
    { $who ->
        [bot] { $number }手目：ボットの好手
       *[person] { $number }手目：好手
    }
review-bad-luck = { $number }手目：不運
review-good-luck = { $number }手目：幸運
review-setback = { $number }手目：痛手
review-no-choice = ここには選択の余地がなく、このくらいの痛手は十分ありえました。原因はこれより前にあります。
review-made = 選んだ手は「{ $move }」でした。
review-made-by = { $seat }が選んだ手は「{ $move }」でした。
review-better = より良い手は「{ $move }」です。
review-try = 良い手を試す
review-back = 振り返りに戻る
review-win-slipped =
    { $who ->
        [bot] 勝負を決めたのは{ $number }手目です。ボットが確実な勝ちを逃しました。
       *[person] 勝負を決めたのは{ $number }手目です。確実な勝ちを逃しました。
    }
review-loss-foreseen =
    { $who ->
        [bot] 勝負を決めたのは{ $number }手目です。ボットのこの手が負けを招きました。
       *[person] 勝負を決めたのは{ $number }手目です。この手が負けを招きました。
    }
review-turned = 最大の分かれ目は{ $number }手目でした。
review-undecided = 1手で勝負が決まった場面はありませんでした。
review-only-bots = ここまでの手は、すべてボットが選びました。
review-too-soon = 振り返る手がまだありません。
review-warning = コーチの注意：{ $warning }
review-had-better = ほかに、明らかに良い手がありました。
review-other-mistakes = あなたのほかの悪手（{ $count }手）
