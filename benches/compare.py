"""Times cardgen beside reportlab, Typst, pdftoppm and Pillow, and prints a Markdown table.

docs/performance.md says how to build cardgen for it, and what else it needs.
"""

import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from photos import write_photos

HERE = Path(__file__).resolve().parent
CARDGEN = str(HERE.parent / "target" / "dist" / "cardgen")
SHEETS = "pdf --order shuffled --card-size poker"


@dataclass
class Figure:
    times: list[float]
    peak_bytes: int
    files: list[Path]

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    @property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.files)


def weigh(command: list[str], scratch: Path) -> Figure:
    """One run for its memory and its files, which also warms the caches. It is not timed."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    # A child of Python inherits its peak memory, so a small program has to start it.
    weighed = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *command], cwd=folder, check=True, capture_output=True
    )
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return Figure([], 1024 * int(weighed.stderr.split()[-1]), files)


def race(commands: list[list[str]], runs: int, scratch: Path) -> list[Figure]:
    """Whole processes in empty folders. They take turns, so that a slow spell slows them all."""
    figures = [weigh(command, scratch) for command in commands]
    for _ in range(runs):
        for command, figure in zip(commands, figures, strict=True):
            with tempfile.TemporaryDirectory(dir=scratch) as empty:
                start = time.perf_counter()
                subprocess.run(command, cwd=empty, check=True, stdout=subprocess.DEVNULL)
                figure.times.append(time.perf_counter() - start)
    return figures


def measure(command: list[str], runs: int, scratch: Path) -> Figure:
    return race([command], runs, scratch)[0]


def ours(line: str) -> list[str]:
    return [CARDGEN, *shlex.split(line), "--quiet"]


def check_contents(pdf: Path, sets: int) -> None:
    """Every tool must have drawn six cards of 32 entries on each of so many pages."""
    page = subprocess.check_output(["pdftotext", "-bbox", str(pdf), "-"], text=True)
    words = re.findall(r'yMin="([\d.]+)"[^>]*>([^<]+)</word>', page)
    # The six cards end 550 pt down the page. Below them are the footer and our reminder.
    on_cards = [text for top, text in words if float(top) < 545]
    found = (page.count("<page "), on_cards.count("here?"), sum(map(str.isdigit, on_cards)))
    if found != (sets, 6 * sets, 6 * 32 * sets):
        sys.exit(f"{pdf.name} has {found} pages, cards and entries for {sets} sets")


def report(job: str, tool: str, figure: Figure, baseline: Figure) -> None:
    cells = [
        job,
        tool,
        f"{1000 * figure.seconds:,.1f} ms",
        f"{figure.seconds / baseline.seconds:.1f}",
        f"{figure.peak_bytes / 1e6:,.0f} MB",
        f"{figure.size / 1e3:,.0f} kB",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def compare_sheets(job: str, sets: int, runs: int, scratch: Path) -> Figure:
    commands = {"cardgen": ours(f"{SHEETS} --sets {sets}")}
    for peer in ("reportlab", "Typst"):
        script = str(HERE / f"with_{peer.lower()}.py")
        commands[peer] = [sys.executable, script, str(sets), f"{peer}.pdf"]
    figures = race(list(commands.values()), runs, scratch)
    for tool, figure in zip(commands, figures, strict=True):
        check_contents(figure.files[0], sets)
        report(job, tool, figure, figures[0])
    return figures[0]


def compare_photos(count: int, scratch: Path) -> None:
    """Pillow only makes thumbnails, of the size that our cards print."""
    job, folder = f"Deck of {count} photographs", scratch / "photos"
    write_photos(folder, count)
    deck = ours(f"pdf --pictures {shlex.quote(str(folder))}")
    cards = weigh(deck, scratch).files[0]
    listed = subprocess.check_output(["pdfimages", "-list", str(cards)], text=True)
    rows = [line.split() for line in listed.splitlines()[2:]]
    side = max(int(pixels) for row in rows for pixels in row[3:5])
    script = str(HERE / "with_pillow.py")
    mine, theirs = race([deck, [sys.executable, script, str(folder), str(side)]], 9, scratch)
    found = (len({row[10] for row in rows}), len(theirs.files))
    if found != (count, count):
        sys.exit(f"{job}: the tools wrote {found} pictures")
    report(job, "cardgen", mine, mine)
    report(job, "Pillow", theirs, mine)


def main(scratch: Path) -> None:
    print("| Job | Tool | Time | Ratio | Peak memory | Output |\n|---|---|--:|--:|--:|--:|")
    compare_sheets("One sheet", 1, 31, scratch)
    thousand = compare_sheets("1,000 sheets", 1000, 5, scratch)
    many = measure(ours(f"{SHEETS} --sets 10000"), 3, scratch)
    check_contents(many.files[0], 10000)
    report("10,000 sheets", "cardgen", many, thousand)

    thirty = measure(ours("pack classroom --sets 30"), 9, scratch)
    report("Classroom pack for 30", "cardgen", thirty, thirty)
    year_group = measure(ours("pack classroom --sets 300"), 5, scratch)
    report("Classroom pack for 300", "cardgen", year_group, thirty)

    for job, deck in [
        ("300 dpi PNG, main sheet", "--scheme base4 --colour"),
        ("300 dpi PNGs, 12 card sides", "--layout single --back marked --bleed 3mm"),
    ]:
        pdf = measure(ours(f"pdf {deck}"), 1, scratch).files[0]
        mine = measure(ours(f"png {deck}"), 9, scratch)
        theirs = measure(["pdftoppm", "-r", "300", "-png", str(pdf), "page"], 5, scratch)
        if len(mine.files) != len(theirs.files):
            sys.exit(f"{job}: the tools wrote different numbers of pictures")
        report(job, "cardgen", mine, mine)
        report(job, "pdftoppm", theirs, mine)

    compare_photos(15, scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
