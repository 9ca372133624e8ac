"""What both peers draw: sets of binary 1-63 poker cards, shuffled but for the key."""

import random
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "fonts"
CAPTION = "Is your number here?"
FOOTER = "Think of a number from 1 to 63  ·  A4  ·  print at actual size"


def shuffled_sets(count: int) -> list[list[list[int]]]:
    generator = random.Random(1)

    def card(key: int) -> list[int]:
        others = [number for number in range(key + 1, 64) if number & key]
        generator.shuffle(others)
        return [key, *others]

    return [[card(1 << bit) for bit in range(6)] for _ in range(count)]
