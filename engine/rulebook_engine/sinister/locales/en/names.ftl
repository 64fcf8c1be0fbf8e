named-space = the { $place }
named-tile = the { $place } tile
marked-tile = the marked tile
marked-tile-lettered = tile { $letters }
marked-tile-unmarked = a tile
marked-tile-located = { $places }
marked-space = the marked space
marked-space-lettered = space { $letters }
marked-space-unmarked = a space
marked-space-located = { $places }
marked-line = the marked dotted line
marked-line-lettered = dotted line { $letters }
marked-line-unmarked = a dotted line
marked-line-located = the dotted line { $places }
beside-tile =
    { $edge ->
        [n] the tile above
        [e] the tile on the right
        [s] the tile below
       *[w] the tile on the left
    }
beside-tile-lettered = tile { $letters }
beside-space =
    { $edge ->
        [n] the space above
        [e] the space on the right
        [s] the space below
       *[w] the space on the left
    }
beside-space-lettered = space { $letters }

place-whispering-hallway = Whispering Hallway
place-mystic-meadow = Mystic Meadow
place-forbidden-cave = Forbidden Cave
place-eerie-estuary = Eerie Estuary
place-cursed-canopy = Cursed Canopy
place-dusty-library = Dusty Library
place-bubbling-laboratory = Bubbling Laboratory
place-moonlit-observatory = Moonlit Observatory
place-overgrown-greenhouse = Overgrown Greenhouse
place-echoing-dining-hall = Echoing Dining Hall
place-sunken-shrine = Sunken Shrine
place-weeping-willow = Weeping Willow
place-standing-stones = Standing Stones

tile-whispering-hallway = Whispering Hallway
tile-library = Library
tile-laboratory = Laboratory
tile-observatory = Observatory
tile-greenhouse = Greenhouse
tile-dining-hall = Dining Hall
tile-dormitory = Dormitory
tile-staircase = Staircase
tile-cloister = Cloister
tile-meadow = Mystic Meadow
tile-cave = Forbidden Cave
tile-estuary = Eerie Estuary
tile-canopy = Cursed Canopy
tile-shrine = Shrine
tile-willow = Willow
tile-stones = Stones
tile-bramble-patch = Bramble Patch
tile-reed-bed = Reed Bed
tile-boardwalk = Boardwalk
tile-islet = Islet
tile-fallen-oak = Fallen Oak
tile-mire = Mire
tile-fern-hollow = Fern Hollow
tile-frog-pond = Frog Pond
tile-crossing = Crossing

shard-cursed-water = Cursed Water
shard-black-feather = Black Feather
shard-cold-ember = Cold Ember
shard-pale-root = Pale Root
shard-grave-dust = Grave Dust
shard-broken-mirror = Broken Mirror
shard-silent-bell = Silent Bell
shard-moth-wing = Moth Wing
shard-thorn-crown = Thorn Crown
shard-last-breath = Last Breath

story-as-read-out = Your card
story-practice-1 = Practice Card 1
story-practice-2 = Practice Card 2
story-practice-3 = Practice Card 3
story-practice-4 = Practice Card 4
story-whispers = Whispers
story-footsteps = Footsteps
story-cold-wind = Cold Wind
story-lost-property = Lost Property
story-midnight-bell = Midnight Bell
story-thick-fog = Thick Fog
story-warm-soup = Warm Soup
story-sudden-chase = Sudden Chase
story-crows-gather = Crows Gather
story-old-locker = Old Locker
story-will-o-wisp = Will-o'-the-Wisp
story-creaking-door = Creaking Door
story-rising-water = Rising Water
story-quiet-hour = Quiet Hour
story-green-flames = Green Flames
story-herb-basket = Herb Basket
story-long-shadow = Long Shadow
story-silver-glint = Silver Glint
story-frogs-fall-silent = Frogs Fall Silent
story-blown-candles = Blown Candles
story-distant-laughter = Distant Laughter
story-secret-note = Secret Note
story-thunderclap = Thunderclap
story-shared-blanket = Shared Blanket
story-scratching-walls = Scratching Walls
story-red-moon = Red Moon
story-empty-portrait = Empty Portrait
story-false-dawn = False Dawn
story-lantern-light = Lantern Light
story-open-trunk = Open Trunk
story-toll = The Toll

ritual-cleansing = Cleansing
ritual-raven-call = Raven Call
ritual-rekindling = Rekindling
ritual-replanting = Replanting
ritual-laying-to-rest = Laying to Rest
ritual-true-reflection = True Reflection
ritual-last-toll = Last Toll
ritual-night-flight = Night Flight
ritual-uncrowning = Uncrowning
ritual-lullaby = Lullaby
ritual-bitter-brew = Bitter Brew
ritual-star-chart = Star Chart
ritual-sealed-book = Sealed Book
ritual-midnight-feast = Midnight Feast
ritual-circle-dance = Circle Dance
ritual-stone-ward = Stone Ward
ritual-offering = Offering
ritual-binding = Binding
ritual-willow-charm = Willow Charm
ritual-banishing-word = Banishing Word

class-portal-master = Portal Master
class-tile-turner = Tile Turner
class-herbalist = Herbalist
class-warden = Warden
class-pathfinder = Pathfinder
class-shadow-dancer = Shadow Dancer
class-scholar = Scholar
class-alchemist = Alchemist
scene-sorcerer = the sorcerer
scene-sorcerers-tile = the sorcerer's tile
scene-tile = the tile
scene-far-end = the tile at the far end
scene-icon = an item icon
scene-spot = on the spot
scene-spaces = the two spaces
scene-map = the map
scene-toward = { $place }
beside-tile-unmarked = { beside-tile }
beside-space-unmarked = { beside-space }
