example-overview-title = 戦場の全体像
example-overview = 自軍のユニット21体は、青い枠の中に並びます。モンスターは上から攻めてきます。
example-overview-king = 自軍の後ろにいるのがキングです。守るべき存在で、自分では戦いません（独自の裁定）。
example-overview-monsters = モンスターは全部で18体。毎ターン3体ずつ現れ、自分のラインをまっすぐ進んできます。
example-overview-cell = 縦の並びを「ライン」、横の並びを「段」と呼びます。番号は盤の上と左にあります。このアーチャーはライン3の2段目にいます。
example-overview-lose = モンスターがキングと同じ段に来たら敗北です。どのラインでも同じです（独自の裁定）。
example-overview-win = そうなる前に18体すべてを倒せば勝利です。

example-find-forms-title = フォームを作る
example-find-forms = この配置にはフォームが1つもありません。こちらで再現した形では、ランサーやナイトは横に並べてもフォームにならず、アーチャーにはフォームがありません。
example-find-forms-move-1 = 1回入れ替えるだけで、フォームが2つできます。

example-form-separate-title = メンバーが単独で攻撃する
example-form-separate = 1段目のファイター2体はフォームを組んでいます。今度は、左の1体だけでコボルドを攻撃します。
example-form-separate-move-2 = このあと、フォームのアタック3でゴーレムを攻撃できるでしょうか。
example-form-separate-move-3 = 右のファイターはまだ攻撃していないので、自分のアタック2でなら攻撃できます。
example-form-separate-end = 独自の裁定では、失うのはフォームの攻撃だけです。ライン1の2体は縦に並んでいるので、ライフは2のままです。

example-spawn-fronts-title = でこぼこの最前線
example-spawn-fronts = ゲームの中盤です。ライン1にはゴーレムが残り、ライン2は空で、ライン7のユニットは1体だけです。
example-spawn-fronts-move-1 = ラインカードは1、2、7でした。それぞれどこに出現するでしょうか。
example-spawn-fronts-end = ライン2のゴーレムは、キングの段まであと1マスです。このターンの攻撃で倒せなければ敗北します。

example-enemy-crowd-title = 多いほうを優先
example-enemy-crowd = 左のコボルドは、アーチャーを一撃で倒せますが、アーマーは倒しきれません。どちらを狙うでしょうか。
example-enemy-crowd-end = コボルドはアーチャーを確実に倒せましたが、2体のアローが向いているアーマーを優先しました。アーマーは2体がかりで倒されています。

example-enemy-sides-title = モンスターが多い側へ
example-enemy-sides = ライン3のコボルドは、左のアーチャーにも右のアーマーにも攻撃できます。ほかのモンスターのアローは、どちらにも向いていません。どちらを狙うでしょうか。
example-enemy-sides-end = モンスターは左に1体、右に2体いたので、右を攻撃しました。アーチャーなら確実に倒せましたが、モンスターが多い側のほうが優先です。

example-enemy-sure-title = 確実に倒せるユニット
example-enemy-sure = コボルドのアローの先に3体います。ほかにモンスターはいません。どれを狙うでしょうか。
example-enemy-sure-end = ほかにモンスターがいないので、コボルドは確実に倒せるユニットを探しました。該当するユニットが2体いたため、独自の裁定で左のほうを選んでいます。

example-skirmish-title = 小さな戦い
example-skirmish = 全軍で、6枚だけの山札を迎え撃ちます。

example-resign-title = 手詰まり
example-resign = 山札は尽き、ファイター1体が最後のゴーレムを食い止めています。
example-resign-move-4 = ゴーレムの攻撃は当たらず、ライフは毎ターン元に戻ります。ファイターがどけば突破されます。
example-resign-end = 説明書にはこの場合の終わり方がないため、投了できることにしました。
