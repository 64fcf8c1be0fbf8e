warning-no-count = この新しいカードには「count」がないので、配られません。枚数を書いてください。局面で指定するだけのカードなら count = 0 とします。
warning-arrows = 自軍の方向や横を指すアローがありません。正面は[0, 1]です。
warning-targets = 攻撃先がすべてフォームの後ろにあります。正面は[0, -1]です。
warning-too-few-units = 「{ $unit }」が{ $needed }枚必要ですが、自軍には{ $count }枚しかありません。使う枚数を減らすか、そのユニットのcountを増やしてください。
warning-shape-too-large = この形は枠（{ $lines }ライン、{ $ranks }段）に収まらないので、作れません。各マスは[横へのライン数, 後ろへの段数]で書きます。
warning-idle-form = このフォームには効果がありません。「targets」と「attack」、または「life」を書いてください。
warning-form-life = 「{ $unit }」のライフはもともと{ $life }で、高いほうが適用されるため、このフォームのライフには効果がありません。増える分ではなく、ライフ全体の値を書いてください。
