"""Usage: with_reportlab.py SETS FILE

Written for speed, as a rival should be: the furniture is one form, and a page is one text object.
"""

import sys

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from sheets import CAPTION, FONTS, FOOTER, shuffled_sets

WIDTH, HEIGHT, TYPE = 180, 252, 19
LEFT, TOP = (A4[0] - 3 * WIDTH) / 2, A4[1] - 14 * mm
CORNERS = [(LEFT + index % 3 * WIDTH, TOP - index // 3 * HEIGHT) for index in range(6)]


def draw_furniture(canvas: Canvas) -> None:
    canvas.beginForm("furniture")
    canvas.setFont("It", 8)
    for left, top in CORNERS:
        canvas.setLineWidth(0.8)
        canvas.roundRect(left + 11, top - HEIGHT + 20, WIDTH - 22, HEIGHT - 31, 5)
        canvas.drawCentredString(left + WIDTH / 2, top - HEIGHT + 11, CAPTION)
    canvas.setLineWidth(0.3)
    for x in (LEFT + column * WIDTH for column in range(4)):
        for y in (TOP - row * HEIGHT for row in range(3)):
            canvas.lines([(x - 6, y, x + 6, y), (x, y - 6, x, y + 6)])
    canvas.setFont("Regular", 7.5)
    canvas.drawString(LEFT, 7 * mm, FOOTER)
    canvas.line(150 * mm, 7 * mm, 200 * mm, 7 * mm)
    canvas.endForm()


def main(sets: int, file: str) -> None:
    # Its default wraps every stream in ASCII, which is slower and a quarter larger.
    rl_config.useA85 = 0
    for style in ("Regular", "Semibold", "It"):
        pdfmetrics.registerFont(TTFont(style, str(FONTS / f"SourceSans3-{style}.ttf")))
    digit = pdfmetrics.stringWidth("0", "Semibold", TYPE)
    canvas = Canvas(file, pagesize=A4, pageCompression=1)
    draw_furniture(canvas)
    for cards in shuffled_sets(sets):
        canvas.doForm("furniture")
        text = canvas.beginText()
        text.setFont("Semibold", TYPE)
        for (left, top), numbers in zip(CORNERS, cards, strict=True):
            for cell, number in enumerate(numbers):
                x = left + 45 + cell % 4 * 36 - digit * len(str(number))
                text.setTextOrigin(x, top - 36 - cell // 4 * 26)
                text.textLine(str(number))
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
