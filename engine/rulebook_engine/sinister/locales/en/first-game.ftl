tutorial-first-game-title = Your first game
tutorial-first-game-goal = You are Blue and Red, students who win together by bringing the sorcerer's health to 0. We join late: he is down to 4 from 30.
tutorial-first-game-story = Every turn starts with a story card, which moves the sorcerer. Draw one for Blue. (Most cards and tiles here are stand-ins: yours will differ.)
tutorial-first-game-walk = The sorcerer walks left to right, row by row, through walls. Stopping on a face-up tile with no minion, he adds one.
tutorial-first-game-move = Now Blue has 4 actions. One moves you to a neighbouring space, unless a wall or dotted line is between. Tap the lit space.
tutorial-first-game-explore = You can't enter a face-down tile. Explore it first, for one action: tap the lit tile.
tutorial-first-game-approach = A soul shard! Exploring brings out items, but doesn't move you. Can you get Blue to the shard?
tutorial-first-game-pickup = One action picks up one item in your space. Picking up a shard deals the sorcerer 1 damage. Take it!
tutorial-first-game-end = A hit! He is down to 3. No actions are left: end the turn.
tutorial-first-game-second-turn = It's Red's turn. How does every turn start?
tutorial-first-game-strike = Ouch! Everyone on a tile that the sorcerer enters loses 1 health, even if he only passes through.
tutorial-first-game-minion = With 8 minions on the map, you lose. Move anywhere onto a minion's tile to defeat it, losing 1 health. Go, Red!
tutorial-first-game-channel = Defeated! Red's class card names this place. Channel here: the sorcerer takes 1 damage, and Red gains a level, unlocking an ability.
tutorial-first-game-wall = A tile can hold several spaces. Blue can attack with a ritual in the marked one, the Cursed Canopy. But trees block the way.
tutorial-first-game-use = Red, carrying a shard and a talisman, can help. A talisman rotates any face-up tile, once. Follow the lights to rotate the Canopy.
tutorial-first-game-third-turn = The way is open! You needn't spend all 4 actions. Two taps: end Red's turn, then start Blue's.
tutorial-first-game-faint = Oh no! The sorcerer hit both, and Red fainted at 0 health, dropping everything there. Red's dropped shard gives the sorcerer 1 health back.
tutorial-first-game-recover = Nobody is out: Red is back in the central Hallway with 5 health. But fainting costs a story card, and those are your clock.
tutorial-first-game-ritual = Blue's ritual card asks for the Canopy and the shard that Blue already carries. It deals 2 damage and heals Blue.
tutorial-first-game-last-turn = Your turn to win! Deal 3 damage. Blue's class card names the Estuary, where Blue stands. The Canopy is just above.
tutorial-first-game-last-turn-hint = Channelling deals 1 at the Estuary. The ritual deals 2 at the Canopy.
tutorial-first-game-won = The sorcerer is beaten: everyone wins. Three short notes remain.
tutorial-first-game-summary =
    A real game
    Two to four players start in the Hallway with 5 health. The sorcerer has 30.
    You win when he reaches 0. Shards, channelling and rituals damage him.
    You lose when a turn starts with no story card left, or when 8 minions are on the map.
    On your turn, draw a story card: he walks and may leave a minion, and any event happens. Then take up to 4 actions, in any order.
tutorial-first-game-actions =
    More things to do with an action
    Use a herb: gain 3 health, up to 5.
    Use boots: make up to 4 moves.
    Use a pendant: join your space to another across a dotted line.
    Drop an item for a friend. A dropped shard gives the sorcerer 1 health.
    Use an action on your class card, up to your level, each once a turn.
    Stuck? Spend all 4 actions for a talisman's or pendant's effect, with no item.
tutorial-first-game-traps =
    Easy to miss
    The map wraps: move or explore across one edge to the opposite one.
    Moving onto the sorcerer's tile costs 1 health. After the last tile, he walks on from the first.
    If his minion would land on your tile, you lose 1 more health and it leaves.
    After a ritual you keep your shards. Draw 3 ritual cards: keep 1, and put 2 under the deck.
    Your class card shows two places: channel at the first, then at the second.
    Lessons mark our rulings where the manual is silent.
