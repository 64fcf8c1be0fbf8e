retold-sum = ライフ{ $life } − アタック{ $strength } ＝ { $left }。
retold-defeated = 倒されました。
retold-likewise = ほかのモンスターも、それぞれのラインの最前線に出現します。
retold-all-idle = どのモンスターのアローの先にもユニットがいないので、攻撃はありません。
