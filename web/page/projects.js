// Projects, which are the same here as in the command.
import { saveFile } from "./dom.js";
import { bytesOf } from "./file-control.js";
import { keepBytes } from "./job.js";
import { withOpened } from "./opening.js";
import { withProgress } from "./progress.js";
import { commit, settled, store, underWay, valueOf } from "./store.js";
import { word } from "./words.js";

/**
 * @param {File} file
 * @returns {Promise<void>}
 */
export function openProject(file) {
  const open = async (/** @type {import("./engine.js").Engine} */ engine) => {
    const [bytes] = await bytesOf(null, [file]);
    /** @type {Opened} */
    const opened = await engine.ask("open", file.name, bytes);
    /** @type {Bytes[]} */
    const files = await Promise.all(opened.files.map((name) => engine.call("take", name)));
    const ids = Object.fromEntries(opened.files.map((name, index) => [name, keepBytes(files[index])]));
    commit(withOpened(store.state, opened, ids, []), true);
    store.saved = store.state;
  };
  return underWay(withProgress(open));
}

/** @returns {Promise<string>} What to tell the user. */
export async function saveProject() {
  const stem = ((await settled()) && store.plan?.download.replace(/\.\w+$/, "")) || "cardgen";
  const [{ state, job, form }, hasNames] = [store, valueOf("roster") !== undefined];
  const name = form?.paths.length ? `${stem}-project.zip` : `${stem}.toml`;
  saveFile(name, await withProgress((engine) => engine.work(job, "project")));
  store.saved = state;
  return word(hasNames ? "app-saved-with-names" : "app-downloaded", { name });
}
