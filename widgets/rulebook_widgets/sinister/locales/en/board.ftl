edge-0 = up
edge-1 = right
edge-2 = down
edge-3 = left
kind-school = school
kind-swamp = swamp
the-sorcerer = the sorcerer
a-minion = a minion

told-space =
    { $space } ({ $place }) { $open ->
        [0] is closed on every side.
        [4] is open on every side.
       *[other] opens { $edges }.
    }{ $count ->
        [0] {""}
       *[other] {" "}Here: { $things }.
    }
told-covered =
    { $sorcerer ->
        [0] { $tile } is a face-down { $kind } tile.
       *[other] { $tile } is a face-down { $kind } tile, with the sorcerer on it.
    }
told-face-down = Face down: { $tiles }.
told-dotted = A dotted line runs between { $one } and { $other }.
told-portal = A portal joins { $one } and { $other }.
told-setup = The game is being set up.
told-won = The players have won.
told-lost = The players have lost.
told-story-due = It is { $player }'s turn, and the story card is still to be drawn.
told-actions =
    { $actions ->
        [one] It is { $player }'s turn, with 1 action left.
       *[other] It is { $player }'s turn, with { $actions } actions left.
    }
told-boots =
    { $moves ->
        [one] The boots give 1 more move.
       *[other] The boots give { $moves } more moves.
    }
told-used = Class actions used this turn: { $levels }.
told-story-card = This turn's story card is { $card }. { $text }
told-pending = A choice is waiting. { $text }
told-drawn = Drawn, to choose from: { $ritual }
told-sorcerer = The sorcerer is on { $tile }, with { $health } health.
told-minions =
    { $count ->
        [0] None of the { $most } minions is on the map.
       *[other] Minions on the map, { $count } of { $most }: { $tiles }.
    }
told-decks = Story deck: { $story }. Ritual deck: { $rituals }. Item pile: { $items }. Discards: { $discards }.
told-player =
    { $count ->
        [0] { $player } is in { $space }, with { $health } health and an empty backpack.
       *[other] { $player } is in { $space }, with { $health } health, and carries { $items }.
    }
told-class = { $player } is the { $name }, at level { $level }. Places to channel in, in order: { $places }. I: { $first } II: { $second } III: { $third }
told-holds-ritual = { $player }'s ritual: { $ritual }
told-ritual = { $name }, in the { $place } with { $items }, for { $damage } damage. { $text }

status-sorcerer = Sorcerer's health
status-story = Story deck
status-minions = Minions
status-health = { $health } health
status-actions =
    { $actions ->
        [one] 1 action left
       *[other] { $actions } actions left
    }
status-boots =
    { $moves ->
        [one] 1 free move
       *[other] { $moves } free moves
    }
status-backpack = Backpack
status-backpack-empty = Backpack: empty
status-on-the-map = Items on the map
status-lying = { $item }: { $spaces }
status-decks = Ritual deck { $rituals } · Item pile { $items } · Discards { $discards }

card-story = This turn's story card
card-ritual = Ritual
card-class = Class
card-class-level = Class, level { $level }
card-story-walk = With { $players } players, the sorcerer walks { $steps }.
card-damage = { $damage } damage
card-channel = Channel: { $place }
card-ability-used = { $text } (Used this turn.)
ability-entry = { $level }: { $text }
partly-stated = The manual gives this much of it: { $parts }. The rest is our invention, and your box will differ.
partly-own = You gave this much of it: { $parts }. The rest is as the tutor has it.
part-text = its wording
part-card = its other side
part-name = its name
part-kind = its kind
part-spaces = its spaces
part-spaces-entry =
    { $count ->
        [one] one of its spaces
       *[other] { $count } of its spaces
    }
part-dotted = its dotted lines
part-dotted-entry = one of its dotted lines
part-walk = the walks
part-walk-entry =
    { $count ->
        [one] one of the walks
       *[other] { $count } of the walks
    }
part-effects = its text
part-effects-entry = some of its text
part-place = the place
part-needs = what it needs
part-needs-entry =
    { $count ->
        [one] one thing that it needs
       *[other] { $count } of the things that it needs
    }
part-damage = the damage
part-channel = the places to channel in
part-channel-entry = one place to channel in
part-abilities = the abilities
part-abilities-entry =
    { $count ->
        [one] one ability
       *[other] { $count } of the abilities
    }
part-count = how many there are

gallery-tiles = Map tiles
gallery-items = Items
gallery-story = Story cards
gallery-rituals = Ritual cards
gallery-classes = Class cards
gallery-id = In files: { $id }
gallery-space =
    Space { $number } ({ $place }) { $open ->
        [0] is closed on every side
        [4] is open on every side
       *[other] opens { $edges }
    }{ $icons ->
        [0] .
        [one] ; 1 item icon.
       *[other] ; { $icons } item icons.
    }
gallery-count = { $count } in the pile.
gallery-walk = The sorcerer walks { $two } tiles with 2 players, { $three } with 3 and { $four } with 4.
gallery-needs = Be in the { $place } with { $items }.
gallery-channel = Channel in the { $first }, then in the { $second }.
gallery-reverse = On the other side: { $name }.
