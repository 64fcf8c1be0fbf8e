exercise-nearest-first-title = コボルド2体かオーガか
exercise-nearest-first = 自軍が先攻です。敗北せずに、モンスターの前進まで進めてください。
exercise-nearest-first-why = ウィザードはコボルドを2体とも倒せますが、その間にオーガがアーチャーを倒し、キングの段に入ります。オーガを倒すには、アーチャーとウィザード2体が必要です。コボルドは後回しにできます。

exercise-dragon-before-kobold-title = まずドラゴンを数える
exercise-dragon-before-kobold = このターンで、ドラゴンと、下にいるほうのコボルドを倒してください。
exercise-dragon-before-kobold-why = ライフ6のドラゴンを倒すには、ナイトとウィザード2体が必要です。ウィザードをコボルドに使うと足りません。先に大物の分を数え、コボルドはファイターに任せます。

exercise-wizard-to-the-back-title = ウィザードは後ろへ
exercise-wizard-to-the-back = ここでは3ラインだけを使います。ユニットを入れ替えて、ウィザードを3段目に置き、1段目をすべて、カードのライフが2以上のユニットにしてください。
exercise-wizard-to-the-back-why = ウィザードの攻撃はどこからでも届くので、前に立つ意味がありません。ナイトと入れ替えれば、2マスが一度に片づきます。アーチャーは2段目からでも撃てます。

exercise-call-up-the-reserve-title = 控えを前に出す
exercise-call-up-the-reserve = ここでは4ラインだけを使います。このままでは、ウィザードのすぐ上にモンスターが出現するかもしれません。1段目を、アーマー、ナイト、ランサーで埋めてください。
exercise-call-up-the-reserve-why = ウィザードなら1回のスライドで穴を埋められますが、真っ先に攻撃されてしまいます。代わりにアーマーが横へ動き、その後ろのナイトが前に出ます。2段目に丈夫なユニットを置くのは、このためです。
