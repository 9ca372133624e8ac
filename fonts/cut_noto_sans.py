"""Usage: cut_noto_sans.py FOLDER

Makes the two NotoSansRare fonts, from the unpacked npm package @expo-google-fonts/noto-sans 0.4.2.
It needs fontTools.
"""

import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER LETTER", "COMBINING")
# The blocks that living languages are spelt with.
BLOCKS = [
    (0, 0x52F),
    (0x1D7B, 0x1D7F),
    (0x1DC4, 0x1DC9),
    (0x1E00, 0x1EFF),
    (0x2C60, 0x2C7F),
    (0xA789, 0xA7B9),
]
# Noto Sans is drawn larger than Source Sans. In an em of this size their letters are as tall.
UNITS_PER_EM = 1088


def is_wanted(code: int, in_source_sans: set[int]) -> bool:
    """What is lacking, and all marks and plain letters, as a letter and its marks share a font."""
    character = chr(code)
    if not any(first <= code <= last for first, last in BLOCKS):
        return False
    is_plain = character.isalpha() and not unicodedata.decomposition(character)
    return unicodedata.name(character, "").startswith(SCRIPTS) and (
        code not in in_source_sans or is_plain or unicodedata.combining(character) > 0
    )


def main(package: Path) -> None:
    in_source_sans = set(TTFont(HERE / "SourceSans3-Regular.ttf").getBestCmap())
    for weight, style in [(400, "Regular"), (600, "SemiBold")]:
        font = TTFont(
            package / f"{weight}{style}/NotoSans_{weight}{style}.ttf", recalcTimestamp=False
        )
        options = subset.Options(
            hinting=False,
            layout_features=["ccmp", "mark", "mkmk"],
            name_IDs=[0, 1, 2, 5, 6, 13, 14],
        )
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=[c for c in font.getBestCmap() if is_wanted(c, in_source_sans)])
        cutter.subset(font)
        font["head"].unitsPerEm = UNITS_PER_EM
        font["name"].setName("Noto Sans Rare", 1, 3, 1, 0x409)
        font["name"].setName(f"NotoSansRare-{style}", 6, 3, 1, 0x409)
        font.save(HERE / f"NotoSansRare-{style}.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
