// WebKitGTK, which Puppeteer cannot drive, through as much of WebDriver as the tests need.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { deadEnd, listening, program } from "../app/browser.js";
import { folder } from "../app/command.js";
import { until } from "../app/tab.js";

const spare = createServer();
const port = await listening(spare);
await new Promise((done) => spare.close(done));
const env = { ...process.env, HOME: folder, LANG: "C.UTF-8", LANGUAGE: "en_GB", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
const driver = spawn(program("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });

async function send(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
  return value;
}

await until(() => send("/status").catch(() => false), "WebKit's driver");
const nowhere = `127.0.0.1:${await deadEnd()}`;
const proxy = { proxyType: "manual", httpProxy: nowhere, sslProxy: nowhere, noProxy: ["127.0.0.1"] };
const session = `/session/${(await send("/session", { capabilities: { alwaysMatch: { proxy } } })).sessionId}`;
await send(`${session}/window/rect`, { width: 1280, height: 900 });

export async function closeWebKit() {
  await send(session, undefined, "DELETE").finally(() => driver.kill());
}

export function inPage(work, ...args) {
  return send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
}

export async function ready() {
  const status = () => document.querySelector("body[data-settled] .stage")?.dataset.status;
  assert.equal(await until(() => inPage(status), "the preview"), "ready");
}

/** Runs in the page. The driver has no folder for downloads, so each is kept where it would leave the page. */
function keepDownloads() {
  const [create, blobs] = [URL.createObjectURL, new Map()];
  URL.createObjectURL = (blob) => [create(blob)].find((address) => blobs.set(address, blob));
  HTMLAnchorElement.prototype.click = function () {
    window.download = { name: this.download, blob: blobs.get(this.href) };
  };
}

export async function open(address) {
  await send(`${session}/url`, { url: "about:blank" });
  await send(`${session}/url`, { url: address });
  await ready();
  await inPage(keepDownloads);
}

/** The first such element that holds `text`, in view. */
async function find(selector, text = "") {
  const reveal = (selector, text) => {
    const element = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
    element?.closest("details")?.setAttribute("open", "");
    element?.scrollIntoView({ block: "center" });
    return element;
  };
  return `${session}/element/${Object.values(await until(() => inPage(reveal, selector, text), selector))[0]}`;
}

export async function click(selector, text) {
  await send(`${await find(selector, text)}/click`, {});
  await ready();
}

/** A file's box takes its path. */
export async function type(selector, text) {
  await send(`${await find(selector)}/value`, { text });
  await ready();
}

/** The file that pressing a button gives. */
export async function saved(button) {
  await inPage(() => (window.download = undefined));
  await click(button);
  const name = await until(() => inPage(() => window.download?.name), "a download");
  const read = async () => new Uint8Array(await window.download.blob.arrayBuffer()).toBase64();
  return { name, bytes: Buffer.from(await inPage(read), "base64") };
}

export async function screenshot() {
  return Buffer.from(await send(`${session}/screenshot`), "base64");
}
