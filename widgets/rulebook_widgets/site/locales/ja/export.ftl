export-needs-engine = ここには自分で操作できる盤面が入ります。ルールエンジンが必要なため、この版では動きません。「rulebook-tutor serve」で完全版を起動してください。
export-limits = この版はサーバーなしで動きます。レッスンを読み、例を1ステップずつ追い、ルールを調べられます。練習問題、通しのゲーム、レフェリーにはルールエンジンが必要です。「rulebook-tutor serve」で起動してください。
export-not-empty = { $folder } にはすでに別のファイルがあります。新しいフォルダか空のフォルダを指定してください。
export-unwritable = { $folder } に書き込めません：{ $reason }
export-cell-failed = この部分を表示できませんでした。
export-cell-error = { $notebook } の { $cell } 番目のセル：{ $error }
export-not-a-notebook = { $notebook } はノートブックとして読み込めないため、ページを作りませんでした。
