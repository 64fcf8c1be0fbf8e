tracker-rituals = Ritual deck
tracker-health = { $seat }'s health
tracker-level = { $seat }'s level
tracker-ritual = { $seat }'s ritual
tracker-backpack = { $seat }'s backpack
