host-count = { $players } players
host-part-welcome = Welcome
host-part-setup = Setup for { $players } players
host-part-goal = The goal
host-part-turn = Player { $turn } of { $players }
host-part-onward = From here on

host-players-title = How many are playing?
host-players = Open the box. We will set up together, and learn as we play.
host-school-title = Lay out the school
host-school =
    Put the Whispering Hallway face up in the middle.
    Lay the other { $tiles } school tiles around it, face down, at random.
host-swamp-title = Add the swamp
host-swamp = Lay the { $tiles } swamp tiles around the school, face down, at random.
host-items-title = Make the item pile
host-items =
    Shuffle all { $items } items into a face-down pile.
    Put the portal tokens nearby.
host-reveal-title = Turn 4 tiles face up
host-reveal =
    Turn up the 4 beside the Hallway. Nobody chooses which way they point.
    Put an item from the pile, face up, on each of their item icons.
host-sorcerer-title = Place the sorcerer
host-sorcerer = He starts on the top-left tile.
host-health-title = Give the sorcerer { $health } health
host-health =
    Put the point tracker on { $health } on the point board.
    Keep the { $minions } minions beside the map, as a supply.
host-story-title = Take out { $removed } story cards
host-story =
    Shuffle the story cards, and put { $removed } back in the box unseen.
    The rest go face down beside the point board.
host-pawns-title = Pick a colour
host-pawns =
    Each take an aid card, and the pieces of one colour.
    All { $players } pawns start in the Hallway.
host-rituals-title = Deal the rituals
host-rituals =
    Shuffle the ritual cards into a face-down deck.
    Deal one to each player, face up.
host-classes-title = Deal the classes
host-classes =
    Shuffle the { $cards } class cards, and deal one to each player.
    Choose either side, and lay it to the left of your board.
    { $spare ->
        [0] {""}
       *[other] Put the other { $spare } back in the box.
    }
host-trackers-title = Set your trackers
host-trackers =
    Health starts at { $health }, on your board.
    Your level starts at I, on your class card.
host-backpack-title = Leave room for a backpack
host-backpack = The items that you collect go to the right of your board.

host-win-title = You win together
host-win =
    Take the sorcerer from { $health } health to 0.
    You damage him by completing rituals, picking up soul shards and going up a level.
host-lose-title = You lose together
host-lose =
    You lose if a turn starts with no story card to draw.
    You also lose if all { $minions } minions are on the map.

host-draw-title = Draw a story card
host-draw =
    Choose a first player at random. They draw the top card.
    Find its number above the dots for { $players } players.
host-walk-title = Walk the sorcerer that many tiles
host-walk =
    He goes left to right, row by row, and from the last tile to the first.
    Everyone on a tile that he enters loses 1 health.
host-walk-ruling = Face-down tiles count too.
host-minion-title = Did he stop on a face-up tile?
host-minion =
    If so, and it has no minion, put one there.
    Any players there each lose 1 more health, and the minion returns to the supply.
host-event-title = Read the event aloud
host-event =
    Do what the lower half of the card says.
    Talk over any choice. Whoever drew the card decides.
host-move-title = Now up to { $actions } actions. Try moving
host-move =
    Go to an adjacent space. Walls and trees block you, and opposite edges of the map are joined.
    Entering a tile with the sorcerer or a minion costs 1 health for each. The minion leaves.
host-move-ruling = Only onto a face-up tile.
host-explore-title = Or explore
host-explore =
    Turn up a face-down tile next to your space. Nobody chooses which way it points.
    Put an item from the pile, face up, on each item icon.
host-pickup-title = Or pick up an item
host-pickup =
    Take one from your own space.
    A soul shard deals the sorcerer 1 damage. Drop it, and he gains 1 health.
host-use-title = Or discard an item to use it
host-use =
    Boots: move up to 4 times.
    Herb: gain 3 health, up to { $health }.
    Talisman: rotate any face-up tile.
    Pendant: put a portal on a dotted line of your space. The two spaces become one.
host-finish-title = Go on, up to { $actions } actions in all
host-finish =
    Take them in any order, and repeat any.
    Open one to see its rule.
host-next-title = Next player, clockwise
host-next =
    Draw a story card, and walk the sorcerer. He hurts everyone on his way.
    If he stops on a face-up tile with no minion, put one there. It hurts any players there, and leaves.
    Read the event aloud, and do it.
host-ritual-title = Before you act, read your ritual
host-ritual =
    Be in its place with its items, and spend an action.
    Do what it says, and deal its damage. You keep your shards.
    Then draw { $drawn } rituals, keep 1, and put the rest under the deck.
host-ritual-ruling = Discard the other items that it needs.
host-class-title = And read your class card
host-class =
    Each action of your level or lower works once a turn. A “free” one needs no item, but still costs an action.
    To go up a level, channel in the place shown for it. That action deals the sorcerer 1 damage.
host-act-title = Take up to { $actions } actions
host-act = Open one to see its rule.

host-emergency-title = Stuck? There is an emergency plan
host-emergency = Spend all { $actions } actions to place a portal or rotate a tile, with no item.
host-faint-title = At 0 health, you faint
host-faint =
    Drop all your items where you are. The sorcerer gains 1 health for each shard.
    Go to the Hallway, with { $health } health. A minion there leaves.
    Put the top story card back in the box, unseen.
host-onward-title = Play on
host-onward = Every turn is a story card, and then up to { $actions } actions.
