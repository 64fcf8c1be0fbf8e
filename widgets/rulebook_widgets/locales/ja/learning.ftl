puzzle-do = やってみる
puzzle-predict = 予想する
puzzle-spot = 間違い探し
stars-of = 星{ $most }個中{ $stars }個
hint = ヒント
show-answer = 答えを見る
show-move = 次の一手を見る
try-again = もう一度答える
once-more = もう一度
next-exercise = 次の問題へ
next-question = 次の問題へ
skip-question = この問題をスキップ
skip-question-short = スキップ
choosing-question = 問題を選んでいます…
question-number = 第{ $number }問

answer-label = { $answer }
answer-is = 答え：{ $answer }
check-answer = これで答える
choose-first = 先に答えを選んでください。
choose-place = 盤面の場所をひとつ選んでください。
choose-places = 当てはまる場所があれば、すべて選んでください。もう一度選ぶと取り消せます。
places-chosen = 選択中：{ $places }
place-list = 場所の一覧
place-not-offered = 破線で囲まれた場所から選んでください。
spot-start = 開始時
spot-how = 頭の中で順に進めて、間違っている手順を選んでください。
spot-how-boards = 手順を選ぶと、そのプレイヤーが処理したあとの盤面が見られます。
right-answer = 正解です：{ $answer }
shown-answer = 答えは{ $answer }です。答えを見たので正解には数えず、このルールはあとでもう一度出題します。
answers-compared = あなたの答えは「{ $given }」でしたが、正解は「{ $answer }」です。
other-reading = 間違いではありません。次の裁定を採る卓ならそれが正解です。ここでは上に示した裁定で答えてください。
several-misreadings = その答えにつながる思い違いは、いくつか考えられます。
as-assumed = そう考えた場合
as-assumed-in = { $number }の場合
in-fact = 実際
board-as-assumed = 盤面は、そう考えて進めた場合の結果です。
both-outcomes = 両方の結果を見る
working-below = 答えまでの道すじは、この下にあります。
working = 答えまでの道すじ
working-refused = できません：{ $step }

task-moves = 手数：{ $moves }（上限{ $budget }手・最短{ $par }手）。
task-moves-at-first = { $moves }どの操作も1手に数えます。
task-stuck = 目標に届かないまま、打てる手がなくなりました。
move-not-needed = ルール上はできますが、この問題はその種類の手を使わずに解いてください。
solved-at-par = 最短手数でクリアです！
solved = { $moves }手でクリアです。最短は{ $par }手です。
take-back = { $moves }手前に戻る

lesson-stars = このレッスンの星：{ $stars }／{ $most }
more-practice = もっと練習（{ $count }問）
lesson-finished = ✓ これでレッスンは完了です。
lesson-passed = ✓ レッスン完了。追加の練習を含めた星：{ $stars }／{ $most }
lesson-done = 全問クリアです。星は{ $most }個中{ $stars }個です。
reset-lesson = このレッスンをリセット
reset-question = このレッスンの星を消しますか？ほかのレッスンの星は残ります。
reset-confirm = 消す
reset-keep = 残す

practice-covers = 次のルールを練習できます：{ $rules }
practice-tally = ここまで{ $asked }問中{ $right }問正解です。
practice-due =
    { $count ->
        [0] いま復習が必要なルールはありません。
       *[other] 復習の時期が来たルールが{ $count }個あります。
    }
diagnosis = いくつかの答えに、同じ思い違いが表れています。
refresher =
    { $count ->
        [1] 次のルールで、2回続けてつまずきました。先へ進む前におさらいしましょう。
       *[other] 次の{ $count }つのルールで、2回続けてつまずきました。先へ進む前におさらいしましょう。
    }
worked-example = 2回続けてつまずいたルールの例題と解き方：

exam-length = 説明書に書かれたルールから{ $count }問を出題します。
exam-progress = { $count }問中{ $number }問目
exam-starts-again = 更新で問題が変わったため、このテストは最初からやり直しになります。これまでの答えは、各ルールの習熟度に反映されています。
exam-goes-back = 更新で一部の問題が変わったため、このテストは第{ $number }問から再開します。これまでの答えはすべて、各ルールの習熟度に反映されています。
exam-outdated-result = 更新で問題が変わったため、前回のテストの問題はもう表示できません。点数はホームに残っています。ここからは新しいテストです。
exam-ready = 遊ぶ準備はできています。
exam-nearly-ready = あと一歩です。
exam-not-ready = ほかの人に説明する前に、もっと練習が必要です。
exam-score = { $asked }問中{ $right }問正解でした。
exam-reread = 読み直したいルール
exam-review = 第{ $number }問を見直す
exam-back = 結果に戻る
exam-last-result = 前回の結果を見る
exam-again = 新しい問題で受ける
exam-go-play = ゲームを遊ぶ
exam-go-practise = これらのルールを練習する
full-exam-open = 説明する人向けの本テスト
full-exam-passed = ほかの人に説明できるほど、ルールが身についています。
quick-exam-open = 5分テスト
quick-exam-length = はじめてのゲームで学んだことから{ $count }問を出題する、5分のテストです。
quick-exam-changed = 更新で一部の問題が変わったため、このテストは変わった最初の問題から再開します。
quick-exam-last-result = 前回の結果を見る
quick-exam-not-ready = 合格には届きませんでした。次の点を復習してから、もう一度どうぞ。
quick-exam-relearn = はじめてのゲームで確かめる
quick-exam-reread = ルールを読む
quick-exam-one-way = 解き方の一例：
quick-exam-moves-left = 残り{ $moves }手
quick-exam-give-up = わかりません
quick-exam-done = できました！
quick-exam-not-done = 今回は解けませんでした。解き方は最後に見られます。
stars-later = 今回はヒントや不正解のぶん星が減りました。{ $hours }時間たってから解き直すと、星3つをねらえます。
learner-at-work = 学習者：{ $name }
exercise-tab = { $number } { $stars }
