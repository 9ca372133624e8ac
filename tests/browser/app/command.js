// The command, which CARDGEN names, and a folder of a user's files that it shares with the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ROOT } from "./browser.js";

export const folder = mkdtempSync(join(tmpdir(), "cardgen-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Puts a file in the folder, and gives its path. */
export function userFile(name, contents) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

/** The same, for one of the repository's files. */
export function copyOf(source, name) {
  cpSync(join(ROOT, source), join(folder, name));
  return join(folder, name);
}

/** Runs a line as a shell would, and gives what it prints. */
export function run(line) {
  const env = { ...process.env, CARDGEN: resolve(process.env.CARDGEN), CARDGEN_LANG: undefined };
  const script = `cardgen() { "$CARDGEN" "$@"; }; ${line}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

function filesIn(path) {
  return new Map(readdirSync(path).map((name) => [name, readFileSync(join(path, name))]));
}

/** By name, the files that a line makes. */
export function madeBy(line) {
  const made = mkdtempSync(join(folder, "made-"));
  run(`${line} --out-dir '${made}'`);
  return filesIn(made);
}

/** By name, the files in a download. */
export function unpack({ name, bytes }) {
  if (!name.endsWith(".zip")) return new Map([[name, bytes]]);
  const unpacked = mkdtempSync(join(folder, "unpacked-"));
  execFileSync("python3", ["-m", "zipfile", "--extract", userFile("download.zip", bytes), unpacked]);
  return filesIn(unpacked);
}

/** Checks that a download holds just the files that a line makes, and gives them. */
export function assertMadeBy(download, line) {
  const [ours, theirs] = [unpack(download), madeBy(line)];
  assert.deepEqual([...ours.keys()], [...theirs.keys()]);
  ours.forEach((bytes, name) => assert.ok(bytes.equals(theirs.get(name)), `${name} differs from the command's`));
  return ours;
}

export function textOfPdf(bytes) {
  return execFileSync("pdftotext", ["-", "-"], { input: bytes, encoding: "utf8" });
}
