retold-sum = Life { $life } − attack { $strength } = { $left }.
retold-defeated = Defeated!
retold-likewise = Each of the others comes to the front of its own line.
retold-all-idle = No monster's arrows point at a unit, so none attacks.
