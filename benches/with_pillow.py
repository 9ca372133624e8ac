"""Usage: with_pillow.py FOLDER SIDE

Thumbnails a folder of photographs, which is only the first step of making a deck of them.
"""

import sys
from pathlib import Path

from PIL import Image


def main(folder: Path, side: int) -> None:
    for file in sorted(folder.iterdir()):
        with Image.open(file) as photo:
            photo.thumbnail((side, side))
            photo.save(file.name, quality=90)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
