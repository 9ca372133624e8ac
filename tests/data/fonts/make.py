"""Makes fonts of plain bars, so that a test can measure what was drawn. It needs fontTools."""

from pathlib import Path

from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent


def bars(name, glyphs, characters, cff=False):
    """Each glyph is an advance and a box, or None for a blank."""
    glyphs = {".notdef": (500, None), "space": (250, None), **glyphs}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(c): glyph for c, glyph in {" ": "space", **characters}.items()})
    drawn = {}
    for glyph, (advance, box) in glyphs.items():
        pen = T2CharStringPen(advance, None) if cff else TTGlyphPen(None)
        if box:
            left, bottom, right, top = box
            pen.moveTo((left, bottom))
            pen.lineTo((left, top))
            if cff:
                pen.curveTo((left, top + 80), (right, top + 80), (right, top))
            else:
                pen.lineTo((right, top))
            pen.lineTo((right, bottom))
            pen.closePath()
        drawn[glyph] = pen.getCharString() if cff else pen.glyph()
    if cff:
        builder.setupCFF(name, {}, drawn, {})
    else:
        builder.setupGlyf(drawn)
    metrics = {glyph: (advance, box[0] if box else 0) for glyph, (advance, box) in glyphs.items()}
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder


def variable(file, cff):
    """Its bar is a fifth of its weight wide, and its default weight is 100."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    for weight in (100, 900):
        glyphs = {"bar": (100 + weight // 5, (50, 0, 50 + weight // 5, 700))}
        font = bars("Bars-Thin", glyphs, {"I": "bar", "丨": "bar"}, cff).font
        space.addSourceDescriptor(font=font, location={"Weight": weight})
    varLib.build(space)[0].save(HERE / file)


def right_to_left():
    """As in real fonts: lam and alef are one glyph, and three letters share a stroke under dots."""
    letters = "اسلمنיםדוהלש"
    glyphs = {f"g{n}": (500, (50, 0, 450, 200 + 40 * n)) for n in range(len(letters))}
    characters = {letter: f"g{n}" for n, letter in enumerate(letters)}
    for n, letter in enumerate("بتي"):
        glyphs |= {
            f"whole{n}": (400, (0, 0, 400, 90)),
            f"dots{n}": (0, (90, 200, 150 + 50 * n, 260)),
        }
        characters[letter] = f"whole{n}"
    for n, mark in enumerate("\u05b6\u05b8\u05b9\u05c1"):
        glyphs[f"mark{n}"] = (0, (100, -150, 200 + 50 * n, -90))
        characters[mark] = f"mark{n}"
    glyphs |= {"stroke": (400, (0, 0, 400, 100)), "lamalef": (600, (50, 0, 550, 750))}
    builder = bars("Backwards", glyphs, characters)
    parted = "".join(f"sub whole{n} by stroke dots{n};" for n in range(3))
    builder.addOpenTypeFeatures(
        "languagesystem DFLT dflt; languagesystem arab dflt;"
        f"feature ccmp {{ {parted} }} ccmp; feature rlig {{ sub g2 g0 by lamalef; }} rlig;"
    )
    builder.save(HERE / "right-to-left.ttf")


def partly_colour():
    """Its letters have outlines, and its cat is only a coloured layer."""
    glyphs = {"bar": (500, (50, 0, 450, 700)), "cat": (500, None)}
    builder = bars("PartlyColour", glyphs, {"I": "bar", "J": "bar", "🐈": "cat"})
    builder.setupCOLR({"cat": [("bar", 0)]})
    builder.setupCPAL([[(1, 0, 0, 1)]])
    builder.save(HERE / "partly-colour.ttf")


variable("variable.ttf", cff=False)
variable("variable-cff2.otf", cff=True)
right_to_left()
partly_colour()
for flavour in ["woff", "woff2"]:
    web_font = TTFont(HERE / "right-to-left.ttf", recalcTimestamp=False)
    web_font.flavor = flavour
    web_font.save(HERE / f"right-to-left.{flavour}")
