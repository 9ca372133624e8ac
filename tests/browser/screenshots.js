// Follows the guides' first steps in the app, as `cargo web` last built it, and takes their pictures again.
import { join } from "node:path";
import { ROOT } from "./app/browser.js";
import { at, closeBrowser, open, until } from "./app/tab.js";

const tab = await open({ after() {} });
await tab.page.setViewport({ width: 1366, height: 820 });

async function take(name) {
  await until(async () => !(await tab.has(".thumbnail:not([src])")));
  await tab.inPage(() => (document.activeElement.blur(), document.querySelector(".choices").scrollTo(0, 0)));
  await tab.page.mouse.move(0, 0);
  await tab.page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
}

await take("app");
await tab.click(".starts button", "A lesson");
await tab.type("#roster", "Amara Osei\nBen Carter\nChloe Zhang\nDev Patel");
await take("app-lesson");
await tab.click(".starts button", "A magician");
await tab.click(at("look", "[value=victorian]"));
await take("app-magician");
await closeBrowser();
