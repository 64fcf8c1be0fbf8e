figure-title = 図{ $number }：{ $title }
figure-forced = 本文から確定
figure-forced-meaning = 図は失われていますが、大事な点はすべて本文から決まります。
figure-guess = 推測
figure-guess-meaning = 図は失われており、本文だけでは1つに決まりません。これはこちらで考えた図です。
figure-step = 図{ $number }を順に見る
figure-try = 図{ $number }を試す
figure-list = 図の一覧
figure-to-steps = 解説に戻る

## A reader's own copy, which manual-copy.js keeps

copy-offer = 説明書の本文をお持ちなら、図を入れて読めます
copy-change = 本文を差し替える・消す
copy-advice = 本文をすべて貼り付けるか、テキストファイルや保存したウェブページを開いてください。このブラウザに保存するだけで、どこにも送信しません。
copy-use = この本文を使う
copy-open = ファイルを開く
copy-forget = 本文を消す
copy-bring-back = 元に戻す
copy-kept = 本文を下に表示し、このブラウザに保存しました。
copy-forgotten = 本文を消しました。
copy-empty = 中身が空です。何も変更していません。
copy-too-large = 説明書にしては長すぎます。何も変更していません。
copy-not-text = このファイルはテキストとして読めません。テキストファイルとして保存し直すか、本文を貼り付けてください。何も変更していません。
copy-not-the-manual = { $game }の説明書ではないようです。見出しやキーワードが見つかりません。何も変更していません。
copy-full = ブラウザの保存領域がいっぱいのため、この本文はページを離れるまでしか表示されません。保存済みのものは無事です。プレイのページで古いゲームを消すと空きができます。
copy-blocked = このブラウザでは保存ができないため、この本文はページを離れるまでしか表示されません。
copy-newer = このブラウザの本文は、新しい版の Rulebook Tutor が保存したものです。そのまま残してあります。別の本文を使うには、先に消してください。
copy-damaged = このブラウザに保存された本文は壊れています。そのまま残してあります。別の本文を使うには、先に消してください。
copy-unplaced = この図に対応する箇所は、本文に見つかりませんでした。
copy-has-no-places = { $game }の説明書ではないようです。見出しやキーワードが見つからないため、図は本文のあとに並べます。
