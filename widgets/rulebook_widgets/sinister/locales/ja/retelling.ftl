retold-walk =
    { $sorcerer }が{ $tiles }歩{ $left ->
        [0] 進んで止まります。
       *[other] 進みます（あと{ $left }歩）。
    }
retold-walk-new-row = 行の端からは次の行の左端へ進みます。
retold-walk-start = 最後のタイルの次は左上に戻ります。
retold-walk-face-down = 裏向きのタイルも1歩です。
