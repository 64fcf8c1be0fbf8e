simulate-other-game = { $file }は別のゲーム（{ $game }）のパックです。
simulate-options = この指定では{ $game }を実行できません：{ $problem }
simulate-heading = { $game }：ボット{ $bot }による{ $games }ゲーム（シード{ $seed }）
simulate-wins = 勝利：{ $wins }回、勝率{ $rate }（95%区間：{ $low }〜{ $high }）
simulate-draws = 引き分け：{ $draws }回、{ $rate }
simulate-endings = 終わり方：
simulate-ending = { $how } [{ $id }]：{ $count }回
simulate-stalled = 打ち切り（敗北扱い）
simulate-turns = 1ゲームのターン数：中央値{ $median }（{ $least }〜{ $most }）
simulate-moves = 1ゲームの手数：中央値{ $median }（{ $least }〜{ $most }）
simulate-unseen =
    { $count ->
        [0] すべてのルールが登場しました。
       *[other] 一度も登場しなかったルール：{ $rules }
    }
simulate-cost = ステップ数：{ $steps }（CPU時間{ $seconds }秒）
simulate-csv-and-json = CSVとJSONの両方は表示できません。--csv に書き出し先のファイルを指定してください。
simulate-csv-unwritten = CSVを{ $file }に書き込めません：{ $reason }
