// Project files, which are the same here as in the command.
import { saveFile } from "./dom.js";
import { helper } from "./engine.js";
import { bytesOf } from "./file-control.js";
import { lists } from "./lists.js";
import { settled, store, submit, underWay } from "./store.js";

/**
 * @param {File} file
 * @returns {Promise<void>}
 */
export function openProject(file) {
  const open = async () => {
    const [bytes] = await bytesOf(null, [file]);
    /** @type {Setting[]} */
    const settings = await helper.ask("open", file.name, bytes);
    // Its files are asked for, even if others of the same names have been given.
    store.files.clear();
    lists.clear();
    submit({ settings, changes: [] });
  };
  return underWay(open());
}

/** @returns {Promise<void>} */
export async function saveProject() {
  await settled();
  const name = (store.status === "ready" && store.plan?.download.replace(/\.\w+$/, "")) || "cardgen";
  saveFile(`${name}.toml`, await helper.call("project", JSON.stringify(store.settings)));
}
