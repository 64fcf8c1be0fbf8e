part-unloadable = 「{ $declared }」をインポートできません。{ $reason }
part-is-class = 「{ $declared }」はクラスですが、必要なのはインスタンスです。クラスの下に「{ $making }」と書き、その名前を指定してください。
part-wrong-kind = { $kind }のインスタンスを、文字列"module:NAME"で指定してください。「{ $declared }」はこの条件に合いません。
fault-in-code = { $problem }（{ $file }の{ $line }行目）
