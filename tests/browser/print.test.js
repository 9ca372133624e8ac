// The pages, printed from the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { cardgen, folder, open } from "./support.js";

async function print(page, paper = { preferCSSPageSize: true }) {
  const path = join(folder, "printed.pdf");
  await page.pdf({ path, printBackground: false, ...paper });
  return path;
}

function pagesOf(pdf) {
  const [, count, paper] = execFileSync("pdfinfo", [pdf], { encoding: "utf8" }).match(/Pages:\s+(\d+)\n[^]*Page size:.*?(?:\((\w+)\))?\n/);
  return { count: Number(count), paper };
}

/** One page, as a byte for each pixel. */
function greys(pdf, dpi, ...choice) {
  const file = execFileSync("pdftoppm", ["-gray", "-r", String(dpi), ...choice, pdf]);
  const [header, width] = file.toString("latin1", 0, 20).match(/^P5\s(\d+) \d+\s255\s/);
  return { width: Number(width), pixels: file.subarray(header.length) };
}

/** Each web page of a pack, with its PDF. */
function pack(options) {
  const made = cardgen("pack", ...options.split(" "), "--format", "pdf,html");
  return made.filter((name) => name.endsWith(".html")).map((html) => [html, join(folder, html.replace(/html$/, "pdf"))]);
}

const WIDE_FONTS = "* { font: 20px / 2 monospace !important; }";
const SMALL_CLASS = "classroom --max 7 --sets 2";

for (const [options, parts] of [
  [SMALL_CLASS, /./],
  [`${SMALL_CLASS} --duplex long-edge`, /worksheets/],
  [`${SMALL_CLASS} --paper letter`, /worksheets/],
  [`${SMALL_CLASS} --paper letter --duplex long-edge`, /worksheets|^cards|ticket\.|grid/],
  ["match --pairs 3 --paper letter", /cards|mat\./],
]) {
  test(`pack ${options} prints the PDFs' pages, whatever the reader's fonts`, async () => {
    const pairs = pack(options).filter(([html]) => parts.test(html.split("/").at(-1)));
    assert.ok(pairs.length > 0);
    for (const [html, pdf] of pairs) {
      const { page } = await open(html);
      await page.addStyleTag({ content: WIDE_FONTS });
      assert.deepEqual(pagesOf(await print(page)), pagesOf(pdf), html);
      await page.close();
    }
  });
}

test("without JavaScript, each pupil has a leaf with the PDF's footer, even on other paper", async () => {
  const [html, pdf] = pack(`${SMALL_CLASS} --duplex long-edge`).find(([name]) => name.endsWith("worksheets.html"));
  const { page } = await open(html, { javaScriptEnabled: false });
  /** The first and last rows that have ink, on each side of each leaf. */
  const extents = (file) =>
    ["1", "2", "3", "4"].flatMap((number) => {
      const { width, pixels } = greys(file, 50, "-f", number, "-l", number);
      const isInk = (value) => value < 230;
      return [pixels.findIndex(isInk), pixels.findLastIndex(isInk)].map((at) => Math.floor(at / width));
    });
  const [ours, theirs] = [extents(pdf), extents(await print(page))];
  assert.ok(ours[1] > 550 && ours[2] < 0, "the PDF has a footer, and a blank side");
  assert.ok(theirs.every((row, index) => Math.abs(row - ours[index]) <= 2), `${theirs} is not ${ours}`);
  assert.deepEqual(pagesOf(await print(page, { format: "Letter" })), { count: 4, paper: "letter" });
});

test("cards print at true size, a sheet to a page, with backgrounds off", async () => {
  const { page } = await open(cardgen("html", "cards", "--card-size", "poker", "--copies", "2")[0]);
  const printed = await print(page);
  assert.match(execFileSync("pdfinfo", [printed], { encoding: "utf8" }), /Pages:\s+2\n[^]*\(A4\)/);

  const inkOf = (pdf) => {
    const { width, pixels } = greys(pdf, 100, "-l", "1");
    const dark = [...pixels.entries()].filter(([, value]) => value < 100).map(([at]) => at);
    const columns = dark.map((at) => at % width).sort((a, b) => a - b);
    return [columns[0], columns.at(-1), Math.floor(dark[0] / width), Math.floor(dark.at(-1) / width)];
  };
  const ours = inkOf(join(folder, cardgen("pdf", "--card-size", "poker", "--copies", "2")[0]));
  inkOf(printed).forEach((edge, side) => assert.ok(Math.abs(edge - ours[side]) <= 2, `${edge} is not ${ours[side]}`));
});
