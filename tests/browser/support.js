// Makes pages and opens them in Chromium. CARDGEN names the binary; CHROMIUM may name the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 } };
const SMALL_PHONE = { viewport: { width: 360, height: 740 } };

export const folder = mkdtempSync(join(tmpdir(), "cardgen-"));
const onPath = process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "Chromium is not on PATH, and CHROMIUM is not set");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

/** Runs the command, and returns the names of its files. */
export function cardgen(...args) {
  const options = { cwd: folder, encoding: "utf8", stdio: "pipe" };
  return execFileSync(process.env.CARDGEN, [...args, "--quiet"], options).trim().split("\n");
}

/**
 * `check` fails on any fault so far, and on any fault of accessibility in the present state. It
 * leaves the page's drawings blank.
 */
export async function open(file, options = {}) {
  const page = await browser.newPage({ ...SMALL_PHONE, reducedMotion: "reduce", ...options });
  const address = pathToFileURL(join(folder, file)).href;
  const faults = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (sent) => sent.url().startsWith(address) || sent.url().startsWith("data:") || faults.push(sent.url()));
  await page.goto(address);
  const check = async () => {
    // axe is slow to walk the outlines of letters, which are never shown or spoken where they stand.
    await page.evaluate(() => document.querySelectorAll(".pages, defs").forEach((outlines) => outlines.remove()));
    const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
    assert.deepEqual([...faults, ...violations.map((found) => `${found.id}: ${found.nodes[0].html.slice(0, 120)}`)], []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), "scrolls sideways");
  };
  return { page, check };
}

/** By the keyboard, as a second tap so soon after another would count as a double tap. */
export const press = (page, name) => page.locator("#game, #controls").getByRole("button", { name, exact: true }).press("Enter");
