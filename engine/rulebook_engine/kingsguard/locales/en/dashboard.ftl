blurb = A game for one. Arrange your army in formations and hold the line against eighteen monsters. The manual gives no title, so this is a working one.
