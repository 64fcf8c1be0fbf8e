host-all-rules = ルール一覧
host-picture = 代用品による例です。お手元の製品とは異なることがあります。
host-ruling = 独自の裁定：
host-phones = スマートフォンで早見表を見たり、ルールを質問したりできます
host-clicker = リモコンでは、「前へ」で答えが切り替わります。
