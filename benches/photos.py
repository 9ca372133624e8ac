"""Stand-ins for a phone's photographs: 12 megapixels in about 3 MB, with detail at each scale."""

import random
from pathlib import Path

from PIL import Image

SIZE = (4032, 3024)
ORIENTATION = 0x0112
ON_ITS_SIDE = 6


def photo(seed: int) -> Image.Image:
    dice = random.Random(seed)
    picture = Image.new("RGB", (1, 1))
    for coarseness, strength in [(504, 1.0), (72, 0.3), (12, 0.15), (3, 0.08), (1, 0.04)]:
        width, height = (side // coarseness for side in SIZE)
        noise = Image.frombytes("RGB", (width, height), dice.randbytes(3 * width * height))
        picture = Image.blend(picture.resize(noise.size, Image.Resampling.BICUBIC), noise, strength)
    return picture


def write_photos(folder: Path, count: int) -> None:
    """Every third is on its side, as a phone held upright saves it."""
    folder.mkdir()
    for number in range(count):
        exif = Image.Exif()
        exif[ORIENTATION] = ON_ITS_SIDE if number % 3 == 0 else 1
        photo(number).save(folder / f"IMG_{2041 + number}.jpg", quality=92, exif=exif)
