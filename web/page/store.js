// What the user has chosen, and what the engine has made of it.
import { Engine, Stopped, diagnosticOf } from "./engine.js";
import { ownFault, word } from "./words.js";

/** A plan that has run for longer than this is dropped for a newer one. A shorter one is quicker to wait for. */
const PATIENCE_MILLISECONDS = 300;
/** Stopping the worker loses the pictures that it has decoded, so it is given longer if it has large files. */
const PATIENCE_WITH_LARGE_FILES = 3000;
const LARGE_BYTES = 1e6;

/** What the address has in place of a file's name, which could be a pupil's. */
export const OWN_FILE = "your-file";

export const previewer = new Engine();

export const store = {
  /** @type {Setting[]} */
  settings: [],
  /** @type {Form | undefined} */
  form: undefined,
  /** @type {Plan | undefined} The last that succeeded. */
  plan: undefined,
  /** @type {"working" | "ready" | "faulty" | "cancelled"} */
  status: "working",
  /** @type {Diagnostic | undefined} */
  fault: undefined,
  /** @type {Map<string, Bytes>} The user's files, which live only here and in the workers. */
  files: new Map(),
  /** @type {Map<string, Diagnostic>} Faults that a field's own control has found. */
  objections: new Map(),
};

/** @typedef {{changes: Change[], settings?: Setting[], isFromAddress?: boolean, start?: import("./starts.js").Start}} Edit */

export const listeners = {
  /** @type {(form: Form, edit: Edit) => void} */
  form: () => {},
  /** @type {(plan: Plan) => Promise<void>} */
  plan: async () => {},
  status: () => {},
};

/** @type {Edit[]} */
const edits = [];
/** @type {Set<Promise<unknown>>} */
const unfinished = new Set();
let isRunning = false;
/** @type {number | undefined} */
let planningSince;

/**
 * @param {string} field
 * @returns {string | undefined}
 */
export function valueOf(field) {
  return store.settings.find(([name]) => name === field)?.[1];
}

/**
 * With no changes, it tries again.
 * @param {...Change} changes
 * @returns {void}
 */
export function change(...changes) {
  submit({ changes });
}

/**
 * @param {Edit} edit
 * @returns {void}
 */
export function submit(edit) {
  edits.push(edit);
  setStatus("working", store.fault);
  const since = planningSince;
  if (since !== undefined) {
    const bytes = [...filesInUse().values()].reduce((total, file) => total + file.length, 0);
    const patience = bytes > LARGE_BYTES ? PATIENCE_WITH_LARGE_FILES : PATIENCE_MILLISECONDS;
    setTimeout(() => planningSince === since && previewer.stop(), since + patience - performance.now());
  }
  if (!isRunning) void underWay(catchUp());
}

/**
 * @param {string} field
 * @returns {boolean} Whether a change to it has yet to reach the settings.
 */
export function isWaitingFor(field) {
  return edits.some(({ changes }) => changes.some(([name]) => name === field));
}

/** @returns {void} */
export function cancelPreview() {
  if (planningSince !== undefined) previewer.stop();
}

/**
 * Notes work that will change the settings, so that nothing is downloaded before it has. The body
 * says whether there is any, for whatever drives the page from outside.
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function underWay(work) {
  const mark = () => document.body.toggleAttribute("data-settled", unfinished.size === 0);
  unfinished.add(work);
  mark();
  return work.finally(() => {
    unfinished.delete(work);
    mark();
  });
}

/** @returns {Promise<boolean>} Whether the preview is then that of the form. */
export async function settled() {
  while (unfinished.size > 0) await Promise.allSettled([...unfinished]);
  return store.status === "ready";
}

/** @returns {Map<string, Bytes>} The files that the settings name. */
export function filesInUse() {
  const paths = store.form?.paths ?? [];
  return new Map([...store.files].filter(([name]) => paths.some(([, path]) => isWithin(name, path))));
}

/**
 * @param {string} path A file, or a folder.
 * @returns {string[]} The names of the files that the page has been given for it.
 */
export function filesAt(path) {
  return [...store.files.keys()].filter((name) => isWithin(name, path));
}

/**
 * @param {string} name
 * @param {string} path
 * @returns {boolean}
 */
function isWithin(name, path) {
  return name === path || name.startsWith(`${path}/`);
}

/**
 * @param {typeof store.status} status
 * @param {Diagnostic | undefined} fault
 * @returns {void}
 */
function setStatus(status, fault = undefined) {
  Object.assign(store, { status, fault });
  listeners.status();
}

/** @returns {Promise<void>} */
async function catchUp() {
  isRunning = true;
  while (edits.length > 0) {
    let isPlanning = false;
    try {
      const [edit] = edits;
      /** @type {Form} */
      const form = await previewer.ask(
        "form",
        JSON.stringify(edit.settings ?? store.settings),
        JSON.stringify(edit.changes),
      );
      // Only now, so that a crash loses nothing.
      edits.shift();
      Object.assign(store, { form, settings: form.settings });
      listeners.form(form, edit);
      isPlanning = edits.length === 0;
      if (isPlanning) await planAndShow(form).finally(() => (planningSince = undefined));
    } catch (thrown) {
      if (isPlanning && edits.length > 0) continue;
      if (thrown instanceof Stopped) setStatus("cancelled");
      else setStatus("faulty", diagnosticOf(thrown));
      break;
    }
  }
  isRunning = false;
}

/**
 * @param {Form} form
 * @returns {Promise<void>}
 */
async function planAndShow(form) {
  const objection = firstObjection(form);
  if (objection) return setStatus("faulty", objection);
  planningSince = performance.now();
  const plan = await previewer.plan(form.settings, filesInUse());
  if (edits.length > 0) return;
  if (plan.parts.length === 0 && plan.answer === null)
    return setStatus("faulty", ownFault("make", "app-only-in-the-command"));
  store.plan = plan;
  await listeners.plan(plan);
  if (edits.length === 0) setStatus("ready");
}

/**
 * A link or a project file may name a file that the page has not been given.
 * @param {Form} form
 * @returns {Diagnostic | undefined}
 */
function firstObjection(form) {
  const missing = form.paths.find(([, path]) => filesAt(path).length === 0);
  const found = [...store.objections].find(([field]) =>
    form.controls.some((control) => control.name === field && control.applies),
  );
  if (found || !missing) return found?.[1];
  const [field, name] = missing;
  return withWayOut(
    ownFault(field, name === OWN_FILE ? "app-file-not-in-address" : "app-file-needed", { name }),
    field,
  );
}

/**
 * @param {Diagnostic} diagnostic About a file.
 * @param {string} field
 * @returns {Diagnostic}
 */
export function withWayOut(diagnostic, field) {
  return {
    ...diagnostic,
    field,
    hints: [...diagnostic.hints, { text: word("app-do-without"), changes: [[field, null]] }],
  };
}
