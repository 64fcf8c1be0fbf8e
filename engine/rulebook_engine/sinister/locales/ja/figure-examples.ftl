example-player-area-title = 各プレイヤーの持ち物
example-player-area = 青の準備ができました。ポーンは廊下にあります(8)。数字は、説明書のセットアップの手順です。
example-player-area-cards = 青は儀式カード1枚を表向きに置き(9)、クラスカード1枚の面を選びました。
example-player-area-trackers = 最初は体力5、レベルIです(11)。バックパックは空です(12)。

example-portal-title = ポータルトークン
example-portal = ポータルトークンは、自分のスペースにつながる点線に置きます。青はそのためのペンダントを持っています。
