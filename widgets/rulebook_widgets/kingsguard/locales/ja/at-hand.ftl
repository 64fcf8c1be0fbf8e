at-hand-life = ライフ
at-hand-attack = アタック
at-hand-hollow = 白地の数字は代用
at-hand-spent = 攻撃済み
at-hand-formation = フォームのしるし
at-hand-hurt = 残りのライフ
