check-game-sound =
    { $warnings ->
        [0] { $game }：{ $pages }ページを調べました。不具合はありません。
       *[other] { $game }：{ $pages }ページを調べました。不具合はありませんが、警告が{ $warnings }件あります。
    }
check-game-faulty = { $game }：不具合が{ $faults }件あります。ほかの不具合が隠れていることもあるので、直したらもう一度調べてください。
check-games-installed = ゲームを調べるには、インストール済みのものを指定してください：{ $games }
check-stuck = 選べる手がないのに、ending()はゲームが続いていると答えます。局面：{ $position }
check-legal-refused = legal()が挙げる「{ $move }」を、objections()が拒否します。局面：{ $position }
check-unlisted-allowed = legal()にない「{ $verb }」の手をobjections()が認めるため、学習者がその手を選べてしまいます。
check-misspelled = 「{ $move }」と書き出した手が、別の手として読み込まれます。
check-not-saved = 保存したゲームを開くと、別の局面になります。手の結果は、ダイスも含めて局面だけで決まるようにしてください。
check-rule-unlisted = ルール「{ $rule }」が引用されていますが、一覧にありません。
check-bot-illegal = ボット{ $bot }が、選べない手「{ $move }」を選びました。
check-no-text = カタログに次のメッセージがないため、代わりにIDが表示されます：{ $keys }
check-answer-not-offered = 正解の「{ $answer }」が選択肢にありません。
check-same-drill = 「{ $drill }」の練習問題が毎回同じです。引数のrandomで変化をつけてください。
check-not-a-notebook = { $file }をノートブックとして読み込めません。
check-dead-link = { $address }へのリンクが切れています。
check-no-notebooks = { $folder }にノートブックがありません。
check-moves = movesには、Moveのサブクラスのタプルを指定してください。要素が1つでも「moves = (Take,)」のようにカンマが必要です。
check-not-a-dataclass = クラス{ $move }の上に「@dataclass(frozen=True)」と書いてください。
check-unhashable = 局面の「{ $field }」にlist、set、dictのいずれかが入っています。タプルにしてください。
check-not-a-tuple = { $what }はタプルのはずですが、{ $given }になっています。要素が1つでも「(a,)」のようにカンマが必要です。
check-unknown-place = 「{ $kind }」のマークが、盤面のHotspot（「{ $place }」など）をどれも指していないため、表示されません。
check-never-ends = ランダムな対局が{ $moves }手以内に一度も終わりませんでした。ending()が読むフィールドにplay()で代入しているか確かめてください。

export-game-left-out = ゲーム「{ $game }」を除外して、書き出しをやり直します。{ $failure }

record-changed = 記録しました：{ $file }
record-unchanged = 変更なし：{ $file }
record-failed = セルの実行に失敗したため、{ $file }は変更していません。{ $problem }
record-nothing = { $name }は、ノートブックでも、ノートブックのあるフォルダやインストール済みのゲームでもありません。
