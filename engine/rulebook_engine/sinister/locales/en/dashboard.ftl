blurb = Two to four students explore a school and its swamp together, gathering soul shards and completing rituals to defeat the sorcerer before the story runs out.
