tracker-rituals = 儀式デッキ
tracker-health = { $seat }の体力
tracker-level = { $seat }のレベル
tracker-ritual = { $seat }の儀式
tracker-backpack = { $seat }のバックパック
