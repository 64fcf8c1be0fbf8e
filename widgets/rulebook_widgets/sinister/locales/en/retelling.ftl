retold-walk =
    { CAP($sorcerer) } walks { $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    }{ $left ->
        [0] , and stops.
       *[other] , with { $left } to go.
    }
retold-walk-new-row = From a row's end he goes to the left end of the next row.
retold-walk-start = After the last tile he starts again at the top left.
retold-walk-face-down = Face-down tiles count too.
