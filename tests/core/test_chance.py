from collections import Counter

from rulebook_engine.core.chance import below, seeded, shuffled


def test_the_generator_is_splitmix64():
    # Its reference stream from state 0 goes on with this number, and the second state fits in 63 bits.
    _, state = below(seeded(0), 2)
    assert below(state, 2**64)[0] == 0x6E789E6AA1B965F4


def test_every_order_of_three_comes_up_about_equally():
    counts = Counter(shuffled(seeded(seed), "abc")[0] for seed in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())
