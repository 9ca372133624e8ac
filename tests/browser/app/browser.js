// Starts the browser that BROWSER names, cut off from every network but a static host of our own.
// CHROMIUM and FIREFOX may say where the programs are.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PAGE = join(ROOT, "target/web/index.html");
export const isFirefox = process.env.BROWSER === "firefox";

export function program(setting, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] ?? paths.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH, and ${setting} is not set`);
  return found;
}

export async function listening(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/**
 * Serves the built files from a folder, as GitHub Pages would, and notes all that it is asked for.
 * A test may change its `files`, or `stop` it.
 */
export async function startHost() {
  const built = join(PAGE, "..");
  const [requests, files] = [[], new Map(readdirSync(built).map((name) => [name, readFileSync(join(built, name))]))];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const name = url.replace("/cardgen/", "").split("?")[0] || "index.html";
    if (!files.has(name)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/json").end(files.get(name));
  });
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${await listening(server)}/cardgen/`, requests, files, stop };
}

/** A proxy that hangs up, for whatever is meant for another host. Gives its port. */
export function deadEnd() {
  return listening(createServer().on("connection", (socket) => socket.destroy()));
}

/** `more` is for Chromium: further arguments, and whether it is headless. */
export async function launch(downloads, more = {}) {
  const proxy = await deadEnd();
  if (isFirefox) {
    const extraPrefsFirefox = {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.open_pdf_attachments_inline": false,
      "browser.download.force_save_internally_handled_attachments": true,
      "intl.accept_languages": "en-GB",
      "network.dns.disabled": true,
      "network.proxy.type": 1,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxy,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxy,
    };
    const executablePath = program("FIREFOX", "firefox-esr", "firefox");
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = [
    "--accept-lang=en-GB",
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    `--proxy-server=127.0.0.1:${proxy}`,
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...(more.args ?? []),
  ];
  const downloadBehavior = { policy: "allow", downloadPath: downloads };
  return puppeteer.launch({ ...more, executablePath: program("CHROMIUM", "chromium"), args, downloadBehavior });
}
