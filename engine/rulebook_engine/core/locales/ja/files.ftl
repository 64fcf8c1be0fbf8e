file-missing = ファイルが見つかりません。
file-empty = ファイルが空です。
file-is-folder = これはファイルではなくフォルダーです。
file-forbidden = ファイルを読む権限がありません。
file-unopened = ファイルを開けません：{ $reason }
file-too-large = ファイルが上限の{ $most } MBを超えています。
file-too-large-to-save = このコンポーネントと局面では、ゲームを上限の{ $most } MB以内で保存できません。
file-encoding = UTF-8、UTF-16、UTF-32、Shift_JISのどのテキストとしても読めません。UTF-8で保存し直してください。
file-shift-jis = Unicodeのファイルではないため、Shift_JISとして読みました。名前が文字化けしていたら、UTF-8で保存し直してください。
file-too-deep = 入れ子が上限の{ $most }段を超えています。
file-number-too-long = 桁数が多すぎる数があります。
number-too-long = { $given }は桁数が多すぎます。
components-too-many = パックのものと合わせて{ $given }個ありますが、上限は{ $most }個です。

json-damaged = ファイルが途中で切れているか、壊れているようです。

toml-quote = 引用符 { $character } の相手がこの行にありません。"緑の草原" のように、文字列の両端に半角の引用符を入力してください。
toml-bracket = { $character } はここでは使えません。見出しやリストは半角の [ と ] で、文字列は半角の " で囲んでください。
toml-invisible = 目に見えない文字（{ $code }）があります。削除するか、この行を入力し直してください。
toml-character = { $character } はここでは使えません。削除するか、文字列の一部なら、その文字列を半角の " で囲んでください。
toml-unquoted = 文字列には引用符が必要です。"{ $text }" と入力してください。
toml-value = 値がないか、書き方が違います。数、引用符で囲んだ文字列、true、false、[ と ] で囲んだリストのどれかを入力してください。
toml-twice = このキーまたは見出しは、前にも書かれています。どちらか一方にしてください。
toml-backslash = 二重引用符の中のバックスラッシュ（円記号）は、\\ のように2つ重ねてください。
toml-list = ここか、前の行の終わりに、カンマまたは閉じかっこ ] が足りません。
toml-inline-table = カンマまたは閉じかっこ { "}" } が足りません。{ "{" } から { "}" } までは1行に書いてください。
toml-heading = 見出しは [components.monsters.dragon] のように書いてください。空白や記号を含む部分は引用符で囲みます。
toml-key = life = 8 のように、キー、=、値の順に書いてください。空白や記号を含むキーは引用符で囲み、メモは # で始めます。{ "}" } の直前にカンマは置けません。
toml-line-end = 値や見出しの後ろに余分なものがあります。キーは1行に1つずつ書き、文字列は引用符で囲み、メモは # で始めてください。数の先頭に0は付けられません。

warnings-more = この{ $count }件のほかにも警告があります。
pack-other-game = パックは{ $pack }用、このファイルは{ $game }用なので、パックは使われません。
pack-not-for-saved-game = このファイルは保存したゲームのようにコンポーネントをすべて含んでいるので、パックは使われません。
pack-key-unused = パックに書いても効果がありません。削除してください。
pack-near-id = これは「{ $nearest }」とは別のものとして追加されます。置き換えるつもりなら、IDを「{ $nearest }」にしてください。
seed-unused = この局面には偶然で決まるものが残っていないので、効果がありません。
words-need-language = 文章は言語ごとに書きます。[words.ja] か [words.en] の下に置いてください。

pack-file-title = { $game }：自分のパック
pack-file-intro = 代用品と違うところだけを書いてあります。表1つが、カードやタイル1つ全体を置き換えます。
pack-file-removed = 手元の箱に入っていない代用品です。
pack-file-unfinished = 以下は作りかけで、まだゲームでは使われません。このファイルをパックのページで読み込むと、続きを入力できます。
pack-file-section = ── { $name } ──
pack-file-new = { $name }（追加）
pack-file-was = { $label }（元は { $old }）
pack-file-confirmed = 元のままの値も、実物と同じだと確認済み
