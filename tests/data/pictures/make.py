"""Makes CMYK pictures of four stripes, and prints what LittleCMS makes of them. It needs Pillow."""

import io
import itertools
import struct
from pathlib import Path

from PIL import Image, ImageCms

HERE = Path(__file__).resolve().parent
STRIPES = [(255, 0, 0, 0), (0, 200, 230, 0), (0, 0, 0, 255), (90, 40, 160, 50)]


def lab(cyan, magenta, yellow, black):
    """A made-up press, with inks as impure as real ones."""
    light = 10 + 90 * (1 - 0.45 * cyan) * (1 - 0.5 * magenta) * (1 - 0.1 * yellow) * (
        1 - 0.9 * black
    )
    a, b = -30 * cyan + 65 * magenta - 5 * yellow, -42 * cyan - 5 * magenta + 70 * yellow
    return [round(652.8 * light), *(round(256 * (128 + (1 - black) * axis)) for axis in (a, b))]


def press():
    grid = [n for inks in itertools.product([0, 0.5, 1], repeat=4) for n in lab(*inks)]
    words = [0, 39000, 65535] * 4 + grid + [0, 65535] * 3
    table = b"mft2" + struct.pack(">I4B9I2H", 0, 4, 3, 3, 0, *([65536, 0, 0, 0] * 3)[:9], 3, 2)
    table += struct.pack(f">{len(words)}H", *words) + bytes(2)
    header = struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab "
    header += struct.pack(">6H", 2020, 1, 1, 0, 0, 0) + b"acsp" + bytes(28)
    header += struct.pack(">3I", 63190, 65536, 54061) + bytes(48)
    return header + struct.pack(">I4s2I", 1, b"A2B0", 144, len(table)) + table


def jpeg(**options):
    stripes = Image.new("CMYK", (4, 1))
    stripes.putdata(STRIPES)
    file = io.BytesIO()
    stripes.resize((64, 64), Image.Resampling.NEAREST).save(file, "JPEG", quality=100, **options)
    return file.getvalue()


plain = jpeg(icc_profile=press())
# Photoshop stores inks as YCCK, which one byte of its marker announces.
flag = plain.index(b"Adobe") + 11
files = {"cmyk.jpg": plain, "ycck.jpg": plain[:flag] + b"\2" + plain[flag + 1 :]}
for name, data in files.items():
    (HERE / name).write_bytes(data)
    shown = ImageCms.profileToProfile(
        Image.open(HERE / name),
        io.BytesIO(press()),
        ImageCms.createProfile("sRGB"),
        outputMode="RGB",
    )
    print(name, [shown.getpixel((x, 32)) for x in range(8, 64, 16)])
(HERE / "cmyk-no-profile.jpg").write_bytes(jpeg())
Image.new("RGB", (64, 48), (200, 0, 0)).save(HERE / "red.avif")
