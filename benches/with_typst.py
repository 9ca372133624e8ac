"""Usage: with_typst.py SETS FILE"""

import json
import sys
from pathlib import Path

import typst
from sheets import CAPTION, FONTS, FOOTER, shuffled_sets


def main(sets: int, file: str) -> None:
    job = {"caption": CAPTION, "footer": FOOTER, "sets": shuffled_sets(sets)}
    typst.compile(
        str(Path(__file__).with_name("sheets.typ")),
        output=file,
        font_paths=[str(FONTS)],
        ignore_system_fonts=True,
        sys_inputs={"job": json.dumps(job)},
    )


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
