named-space = { $place }
named-tile = { $place }のタイル
marked-tile = 印のタイル
marked-tile-lettered = タイル{ $letters }
marked-tile-unmarked = あるタイル
marked-tile-located = { $places }
marked-space = 印のスペース
marked-space-lettered = スペース{ $letters }
marked-space-unmarked = あるスペース
marked-space-located = { $places }
marked-line = 印の点線
marked-line-lettered = 点線{ $letters }
marked-line-unmarked = ある点線
marked-line-located = 点線{ $places }
beside-tile =
    { $edge ->
        [n] 上のタイル
        [e] 右のタイル
        [s] 下のタイル
       *[w] 左のタイル
    }
beside-tile-lettered = タイル{ $letters }
beside-space =
    { $edge ->
        [n] 上のスペース
        [e] 右のスペース
        [s] 下のスペース
       *[w] 左のスペース
    }
beside-space-lettered = スペース{ $letters }

place-whispering-hallway = ささやく廊下
place-mystic-meadow = ミスティックメドウ
place-forbidden-cave = 禁断の洞窟
place-eerie-estuary = 不気味な河口
place-cursed-canopy = 呪われた天蓋
place-dusty-library = ほこりの図書室
place-bubbling-laboratory = 泡立つ実験室
place-moonlit-observatory = 月夜の天文台
place-overgrown-greenhouse = 草深い温室
place-echoing-dining-hall = こだまの食堂
place-sunken-shrine = 沈んだほこら
place-weeping-willow = 嘆きの柳
place-standing-stones = 環状列石

tile-whispering-hallway = ささやく廊下
tile-library = 図書室
tile-laboratory = 実験室
tile-observatory = 天文台
tile-greenhouse = 温室
tile-dining-hall = 食堂
tile-dormitory = 寮
tile-staircase = 階段
tile-cloister = 回廊
tile-meadow = ミスティックメドウ
tile-cave = 禁断の洞窟
tile-estuary = 不気味な河口
tile-canopy = 呪われた天蓋
tile-shrine = ほこら
tile-willow = 柳
tile-stones = 列石
tile-bramble-patch = いばらの茂み
tile-reed-bed = アシの原
tile-boardwalk = 木道
tile-islet = 小島
tile-fallen-oak = 倒れたカシ
tile-mire = ぬかるみ
tile-fern-hollow = シダのくぼ地
tile-frog-pond = カエルの池
tile-crossing = 辻

shard-cursed-water = 呪われた水
shard-black-feather = 黒い羽根
shard-cold-ember = 冷たい残り火
shard-pale-root = 青白い根
shard-grave-dust = 墓場の塵
shard-broken-mirror = 割れた鏡
shard-silent-bell = 鳴らない鈴
shard-moth-wing = 蛾の羽
shard-thorn-crown = いばらの冠
shard-last-breath = 最後の吐息

story-as-read-out = 手元のカード
story-practice-1 = 練習用カード1
story-practice-2 = 練習用カード2
story-practice-3 = 練習用カード3
story-practice-4 = 練習用カード4
story-whispers = ささやき声
story-footsteps = 足音
story-cold-wind = 冷たい風
story-lost-property = 落とし物
story-midnight-bell = 真夜中の鐘
story-thick-fog = 濃い霧
story-warm-soup = 温かいスープ
story-sudden-chase = 突然の追跡
story-crows-gather = 集まるカラス
story-old-locker = 古いロッカー
story-will-o-wisp = 鬼火
story-creaking-door = きしむ扉
story-rising-water = 増える水かさ
story-quiet-hour = 静かなひととき
story-green-flames = 緑の炎
story-herb-basket = 薬草かご
story-long-shadow = 長い影
story-silver-glint = 銀のきらめき
story-frogs-fall-silent = 鳴きやむカエル
story-blown-candles = 消えたろうそく
story-distant-laughter = 遠くの笑い声
story-secret-note = 秘密のメモ
story-thunderclap = 雷鳴
story-shared-blanket = 分け合う毛布
story-scratching-walls = 壁をひっかく音
story-red-moon = 赤い月
story-empty-portrait = 空っぽの肖像画
story-false-dawn = 偽りの夜明け
story-lantern-light = ランタンの灯
story-open-trunk = 開いたトランク
story-toll = 通行料

ritual-cleansing = 清めの儀
ritual-raven-call = カラス呼び
ritual-rekindling = 火おこしの儀
ritual-replanting = 根づきの儀
ritual-laying-to-rest = 鎮魂の儀
ritual-true-reflection = まことの鏡像
ritual-last-toll = 最後の鈴の音
ritual-night-flight = 夜の飛翔
ritual-uncrowning = 冠はがし
ritual-lullaby = 子守歌
ritual-bitter-brew = 苦い煎じ薬
ritual-star-chart = 星図
ritual-sealed-book = 封じの書
ritual-midnight-feast = 真夜中の宴
ritual-circle-dance = 輪の踊り
ritual-stone-ward = 石の結界
ritual-offering = ささげもの
ritual-binding = 縛りの儀
ritual-willow-charm = 柳のまじない
ritual-banishing-word = 追放の言葉

class-portal-master = ポータルマスター
class-tile-turner = からくり師
class-herbalist = 薬草師
class-warden = 守り手
class-pathfinder = 道案内
class-shadow-dancer = 影の踊り手
class-scholar = 学者
class-alchemist = 錬金術師
scene-sorcerer = 魔術師
scene-sorcerers-tile = 魔術師のいるタイル
scene-tile = タイル
scene-far-end = 反対の端のタイル
scene-icon = アイテムアイコン
scene-spot = その場
scene-spaces = 2つのスペース
scene-map = マップ
scene-toward = { $place }
beside-tile-unmarked = { beside-tile }
beside-space-unmarked = { beside-space }
