summary-progress = Turn { $turn }. Monsters left: { $monsters }. Units left: { $units }.
summary-appear = New monsters: { $cards }.
summary-defeated = Your army defeats: { $cards }.
summary-hit =
    { $life ->
        [0] { CAP($monster) } defeats { $unit }.
       *[other] { CAP($monster) } hits { $unit } for { $attack }, leaving { $life } life.
    }
summary-collapse = { CAP($unit) } loses its formation's life, and is defeated.
summary-weakened = { CAP($unit) } loses its formation, and has { $life } life left.
summary-no-hit = No monster hits a unit.
summary-idle = Hitting nobody: { $cards }.
summary-recovered = The survivors recover their full life.
summary-way =
    { $cells ->
        [one] { $card } by 1 cell
       *[other] { $card } by { $cells } cells
    }
summary-advance =
    { $count ->
        [0] No monster advances.
       *[other] Monsters advance: { $moves }.
    }
summary-regrouped =
    { $count ->
        [0] Your army regroups.
       *[other] Your army regroups, and makes: { $forms }.
    }
summary-broken = Broken up: { $forms }.
summary-wounded = Your army wounds: { $cards }.
