faq-slide-diagonally = ユニットを斜めに動かせますか？
faq-slide-diagonally-answer = ユニットは縦か横の空いているマスへスライドします。斜めのマスへ行くには、2回のスライドが必要です。
faq-slide-diagonally-reason = 説明書には「スライド」としかなく、図は失われています。スライドパズルと同じ動きと考えました。
faq-slide-diagonally-board = このファイターを右上へ動かしたいとします。

faq-swap-units = 2体のユニットを入れ替えられますか？
faq-swap-units-answer = ユニット同士を直接入れ替えられるのは、最初に並べるときだけです。その後は、空いているマスを通ってスライドします。枠に空きがなければ動かせません。
faq-swap-units-reason = 説明書が認めている移動は、スライドだけです。
faq-swap-units-board = アーマーをアーチャーの前に出したいとします。

faq-slide-back = ユニットは後ろに下がれますか？
faq-slide-back-answer = ユニットは、モンスターの隣からでも、枠の中の空いているマスへ下がれます。同じラインのモンスターは、次の前進で詰めてきます。
faq-slide-back-reason = 説明書が禁止しているのは、枠から出ることだけです。
faq-slide-back-board = ファイターのすぐ上にゴーレムがいます。

faq-attack-diagonally = ユニットは斜めに攻撃できますか？
faq-attack-diagonally-answer = 自軍のユニットのうち、1体で斜めに攻撃できるのはウィザードだけです。フォームには専用の攻撃先のマスがあり、メンバーの斜めに当たることもあります。
faq-attack-diagonally-reason = 説明書は、ほかのユニットの射程を縦と横に限っています。
faq-attack-diagonally-board = ファイターの真上と斜め上に、コボルドがいます。

faq-spill-over = 余ったダメージは別のモンスターに入りますか？
faq-spill-over-answer = 自軍の1回の攻撃が当たるのはモンスター1体だけで、そのライフを超えた分のダメージは無駄になります。
faq-spill-over-reason = 説明書は1回の攻撃を1体のライフから引くだけで、余った分には触れていません。
faq-spill-over-board = ファイター2体がフォームで、アタック3の攻撃をします。コボルドのライフは2です。

faq-hit-back = 反撃はありますか？
faq-hit-back-answer = 攻撃されても、どちらの側にも反撃はありません。モンスターが攻撃するのはモンスターの攻撃のときだけ、ユニットは自軍の攻撃のときだけです。
faq-hit-back-reason = 説明書は1ターンに双方が1回ずつ攻撃すると定めていて、反撃には触れていません。
faq-hit-back-board = ファイターがゴーレムを攻撃します。ゴーレムは生き残ります。

faq-fallen-units = 倒されたユニットは戻ってきますか？
faq-fallen-units-answer = 倒されたユニットは、そのゲームには戻りません。回復するのは生き残ったユニットだけで、補充もありません。
faq-fallen-units-reason = 説明書には、最初の配置の後でユニットを加える手順がありません。
faq-fallen-units-board = コボルドがファイターを攻撃しようとしています。

faq-king-fights = キングは動いたり攻撃したりできますか？
faq-king-fights-answer = キングは移動も攻撃もせず、モンスターに攻撃されることもありません。キングは、負けになる段の目印です。
faq-king-fights-reason = 説明書はキングに射程を与えておらず、キングの移動や、キングへの攻撃にも触れていません。
faq-king-fights-board = キングのすぐ上にコボルドがいます。

faq-sidestep = モンスターは横のラインへ回り込めますか？
faq-sidestep-answer = モンスターは自分のラインを前進するだけで、カードにふさがれている間は止まったままです。
faq-sidestep-reason = 説明書にあるモンスターの移動は、前進だけです。
faq-sidestep-board = アーマーがゴーレムのラインをふさいでいます。両隣のラインは空いています。
