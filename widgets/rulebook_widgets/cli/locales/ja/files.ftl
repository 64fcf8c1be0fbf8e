file-problem = { $file }：{ $problem }
check-valid = { $file }：{ $game }の正しいファイルです。
replay-heading = { $file }（{ $game }）
replay-move = { $number }. { $move }
replay-event = { $text } [{ $rule }]
replay-refusal = できません：{ $text } [{ $rule }]
replay-verdict =
    { $mismatches ->
        [0] すべてファイルに書かれたとおりに進みました。
       *[other] ファイルと食い違う点が{ $mismatches }件あります：
    }
export-done = { $pages }ページを書き出しました。入口は { $start } です。
