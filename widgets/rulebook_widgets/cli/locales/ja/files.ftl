file-warning = 警告：{ $warning }
pack-not-last = このコマンドで使えるパックは1つだけなので、最後の --pack だけが使われます。
places-unseen = 盤面にない場所です：{ $places }。つづりを確認してください。
lesson-unknown = この名前のレッスンはゲームになく、同じフォルダーにもこの名前のノートブックがありません。{ $problem }
words-missing = 次の文章がないため、仮の文を表示します：{ $parts }。[words.ja] か [words.en] の下に書いてください。
check-valid =
    { $warnings ->
        [0] { $file }：{ $game }の正しいファイルです。
       *[other] { $file }：{ $game }の正しいファイルですが、警告が{ $warnings }件あります。
    }
replay-heading = { $file }（{ $game }）
replay-move = { $number }. { $move }
replay-event = { $text } [{ $rule }]
replay-refusal = できません：{ $text } [{ $rule }]
replay-verdict =
    { $mismatches ->
        [0] すべてファイルに書かれたとおりに進みました。
       *[other] ファイルと食い違う点が{ $mismatches }件あります：
    }
export-pack-alone = --pack は --live と一緒に指定してください。通常の書き出しには、パックを使うページがありません。
export-live-done = { $pages }ページを書き出しました（入口は { $start }）。フォルダをウェブのホストに置き、そのアドレスを共有してください。手元で試すには、そのフォルダで「python -m http.server」を実行します。
export-done = { $pages }ページを書き出しました。入口は { $start } です。
