blurb = For two to four. Explore a school together, and complete rituals to defeat the sorcerer.
