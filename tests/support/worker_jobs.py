"""What the tests ask of another process, which must be able to import it."""

from rulebook_engine import new_game


def play_on(match, player, moves):
    """The match and the bot after some more moves, and whether a fresh position hashes as the one sent."""
    again = new_game(match.edition.game.id, position=match.state(), pack=match.edition)
    hashes_alike = again.position in {match.position}
    for _ in range(moves):
        if match.legal():
            match.play(player(match))
    return match, player, hashes_alike


def play(match, move):
    return match.play(move)
