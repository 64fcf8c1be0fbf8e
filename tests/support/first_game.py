"""What to press and tap to play a first game without a mistake."""

from itertools import pairwise

from rulebook_widgets import Tutor
from rulebook_widgets.activities.inputs import Press


def scripted_inputs(game):
    """Each has a `control`, or is `at` shares of the board. One that `moves` changes the position."""
    panel = Tutor(game).tutorial("first-game")
    panel.close()
    inputs = []
    for (screen, given), (following, _) in pairwise(panel.activity.script()):
        before, after = screen.diagram, following.diagram
        moves = bool(before and after and before.position != after.position)
        if isinstance(given, Press):
            inputs.append({"control": given.control, "moves": moves})
        else:
            scene = before.scene("en")
            x, y = scene.places[given.place].centre
            inputs.append({"at": [x / scene.width, y / scene.height], "moves": moves})
    return inputs
