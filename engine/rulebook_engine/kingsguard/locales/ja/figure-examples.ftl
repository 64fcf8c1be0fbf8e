example-form-fighter-pair-title = ファイター横2体
example-form-fighter-pair = ファイター2体が横に並んでいます。フォームで、正面2マスのどちらかをアタック3で攻撃できます。

example-form-fighter-file-title = ファイター縦2体
example-form-fighter-file = ファイター2体が縦に並んでいるので、どちらもライフ2です。
example-form-fighter-file-end = ライフ2では、コボルドのアタック2に耐えられません。残ったファイターは単独なので、ライフ1に戻ります。

example-form-fighter-square-title = ファイター方陣
example-form-fighter-square = この形は推測で、ファイター4体を四角に並べます。全員ライフ2になり、フォームのアタックは3です。

example-form-fighter-three-title = ファイター横3体
example-form-fighter-three = この形は推測で、ファイター3体を横に並べます。正面の1マスをアタック4で攻撃できます。

example-form-armor-file-title = アーマー縦2体
example-form-armor-file = この形は推測で、アーマー2体を縦に並べます。どちらもライフ5になります。
example-form-armor-file-end = 前のアーマーは生き残りました。単独ならライフは3（代用の値）なので、倒されていました。

example-form-armor-pair-title = アーマー横2体
example-form-armor-pair = この形は推測で、アーマー2体を横に並べます。印のマスをアタック2で攻撃できます。

example-form-armor-three-title = アーマー横3体
example-form-armor-three = この形は推測で、アーマー3体を横に並べます。印のマスをアタック3で攻撃できます。

example-form-knight-left-title = ナイト左突撃
example-form-knight-left = この形は推測で、ナイト2体を左上がりの斜めに並べます。印のマスをアタック4で攻撃できます。

example-form-knight-right-title = ナイト右突撃
example-form-knight-right = この形は推測で、ナイト2体を右上がりの斜めに並べます。印のマスをアタック4で攻撃できます。

example-form-lancer-file-title = ランサー縦2体
example-form-lancer-file = この形は推測で、ランサー2体を縦に並べます。どちらもライフ5になり、印のマスをアタック3で攻撃できます。

example-reach-close-title = 近接ユニットの射程
example-reach-close = ファイター、アーマー、ナイト、ランサーの射程は、上下左右の4マスです。
example-reach-close-move-1 = 斜めのコボルドには届くでしょうか。

example-reach-archer-title = アーチャーの射程
example-reach-archer = アーチャーの射程は、縦横に3マスまでです。独自の裁定では、間にカードがあっても届きます。
example-reach-archer-move-1 = 斜めのコボルドには届くでしょうか。

example-reach-wizard-title = ウィザードの射程
example-reach-wizard = ウィザードは、盤面のどのモンスターにも届きます。

example-line-cards-title = ラインカード
example-line-cards = ラインカードには、ラインの番号が書かれています。独自の裁定では、左から順に1〜7の7枚です。
example-line-cards-five = 5のカードなら、モンスターはここに出現します。

example-wheel-box-title = ホイールボックス
example-wheel-box = ホイールボックスには「先攻」と「後攻」の辺があり、自軍がモンスターより先に攻撃するか、後で攻撃するかを決めます。
example-wheel-box-move-1 = 今回は「先攻」が出ました。

example-deploy-box-title = 青い枠
example-deploy-box = 自軍は青い枠の中に配置します。独自の裁定では、枠は7ライン×3段で、その後ろにキングがいます。
example-deploy-box-move-1 = 枠の中なら、どこに置いてもかまいません。並べ方でフォームエフェクトが変わります。
