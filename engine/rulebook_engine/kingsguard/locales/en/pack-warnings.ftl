warning-no-count = This new card has no “count”, so it is never dealt. Give it one, or count = 0 if it is only for positions that name it.
warning-arrows = No arrow points toward the army or to the side. Straight ahead is [0, 1].
warning-targets = Every target is behind the formation. Straight ahead is [0, -1].
warning-too-few-units = This needs { $needed } of “{ $unit }”, and the army has { $count }. Use fewer, or raise that unit's count.
warning-shape-too-large = The shape doesn't fit in the box of { $lines } lines and { $ranks } ranks, so it can never be made. Each cell is [lines across, ranks back].
warning-idle-form = This formation does nothing. Give it “targets” and “attack”, or “life”.
warning-form-life = The formation's life has no effect, since “{ $unit }” has { $life } already and the highest applies. Give the whole life, not what is added.
