host-all-rules = ルール一覧
host-picture = 代用品による例です。お手元の製品とは異なります。
host-ruling = 独自の裁定：
host-phones = 読み取ると、早見表を見たり質問したりできます
host-phones-locked = このサーバーにはトークンが必要です。スマートフォンは、起動時に表示されたリンクから入れます。
