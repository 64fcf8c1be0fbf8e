box-left =
    { $left ->
        [0] 代用品はもう残っていません。
       *[other] { $all }点のうち{ $left }点が、まだ代用や推定を含んでいます。
    }
box-go-edit = 実物に合わせて編集する
box-count-own = 自分のもの { $count }
box-count-partly-own = 一部だけ変更 { $count }
box-count-stated = 説明書どおり { $count }
box-count-inferred = 推定 { $count }
box-count-stand-in = 代用 { $count }
box-state-own = 自分のもの
box-state-partly-own = 一部だけ変更
box-state-stated = 説明書どおり
box-state-inferred = 推定
box-state-stand-in = 代用
box-state-unfinished = 作りかけ

box-tab = { $title }：未確認{ $left }点
box-open = { $name }（{ $state }）
box-add = 追加する
box-new-name = 名称未設定
box-removed = パックから外したもの：
box-bring-back = { $name }を戻す
box-warnings = 意図どおりに働かないかもしれない点が{ $count }件あります
box-files = ファイルで保管・共有する
box-rulings = 裁定

box-back = { $title }の一覧に戻る
box-number = { $label }：{ $value }
box-other-number = { $label }：もっと大きい数
box-confirm = 実物と同じ
box-confirmed = ✓ 実物と同じ
box-next = 次へ
box-finish = 一覧に戻る
box-copy = 複製する
box-copy-name = { $name }（複製）
box-remove = パックから外す
box-reset = 元の内容に戻す
box-changed-elsewhere = 別のタブでさらに変更されているため、そのままにします。

box-fault = これはまだゲームでは使われません。{ $problem }
box-cannot-deal = このパックのままではゲームを準備できません。{ $problem }直るまでは、その前の内容で遊びます。
box-unfinished = 作りかけのものが{ $count }点あり、その変更はまだゲームで使われません。

box-earlier = 前のパック
box-earlier-number = 前のパック{ $number }
box-earlier-differs = 前のパックが今のものと違う点：{ $names }
box-earlier-same = 前のパックの中身は、今のものと同じです。
box-delete = 削除する
box-delete-really = 前のパックを完全に削除する
box-delete-not = 残す

box-differs = ここでは標準のパックを使っています。自分のパックと違うもの：{ $names }
box-differs-others = ほか{ $count }点

box-changed =
    { $count ->
        [0] 変わったものはありません。
       *[other] { $count }点が変わりました：
    }
box-rulings-on = 次の解釈を使うようになりました：
box-rulings-off = 次の解釈は使わなくなりました：
box-changed-more = ほか{ $count }点
box-value-changed = { $label } { $old }→{ $new }
box-component-changed = { $name }：{ $keys }
box-component-added = { $name }：追加
box-component-removed = { $name }：削除
box-component-confirmed = { $name }：実物と同じだと確認済み
box-component-unconfirmed = { $name }：未確認に戻りました
box-warning-of = { $name }：{ $problem }
