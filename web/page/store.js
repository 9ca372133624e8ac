// The present state, and all that the engine makes of it.
import { Engine, Fault, Stopped, diagnosticOf } from "./engine.js";
import { inForce, isWithin, jobOf } from "./job.js";
import { OWN_FILE } from "./opening.js";
import { LIST_FIELDS, firstState, heldIn, withChanges } from "./state.js";
import { addStep } from "./steps.js";
import { ownFault, word } from "./words.js";

/** A plan that has run for longer than this is dropped for a newer one. A shorter one is quicker to wait for. */
const PATIENCE_MILLISECONDS = 300;
/** Stopping the worker loses the pictures that it has decoded, so it is given longer if it has large files. */
const PATIENCE_WITH_LARGE_FILES = 3000;
const LARGE_BYTES = 1e6;

export const previewer = new Engine();

export const store = {
  state: firstState("en-GB", undefined),
  /** @type {State | undefined} The last that was saved as a project. */
  saved: undefined,
  /** @type {Diagnostic | undefined} Why some files could not be taken into the state. */
  objection: undefined,

  // The rest is derived from those.
  /** @type {Job} */
  job: { settings: [], files: new Map(), lists: {} },
  /** @type {Form | undefined} */
  form: undefined,
  /** @type {Record<string, Review>} By field, for each list that is in force and can be read. */
  reviews: {},
  /** @type {Record<string, Diagnostic>} For each that cannot be. */
  refusals: {},
  /** @type {Plan | undefined} The last that succeeded. */
  plan: undefined,
  /** @type {"working" | "ready" | "faulty" | "cancelled"} */
  status: "working",
  /** @type {Diagnostic | undefined} */
  fault: undefined,
};

export const listeners = {
  /** @type {(tag: string) => Promise<void>} */
  speech: async () => {},
  /** @type {(form: Form, isNew: boolean) => void} */
  form: () => {},
  glance: async () => {},
  /** @type {(plan: Plan) => Promise<void>} */
  plan: async () => {},
  status: () => {},
};

/** @type {Set<Promise<unknown>>} */
const unfinished = new Set();
let isRunning = false;
/** Whether the screen is behind the state, and whether that has been replaced rather than edited. */
let [isBehind, isReplaced] = [false, false];
/** @type {number | undefined} */
let planningSince;

/**
 * @param {string} field
 * @returns {string | undefined} Its value, if one is in force.
 */
export function valueOf(field) {
  return store.job.settings.find(([name]) => name === field)?.[1];
}

/**
 * @param {string} field
 * @returns {Value | undefined}
 */
export function held(field) {
  return heldIn(store.state, field);
}

/**
 * @param {string} field
 * @returns {Control | undefined}
 */
export function controlOf(field) {
  return store.form?.controls.find(({ name }) => name === field);
}

/**
 * @param {...Change} changes
 * @returns {void}
 */
export function change(...changes) {
  commit(changed(changes));
}

/**
 * @param {Change[]} changes
 * @returns {State}
 */
export function changed(changes) {
  const [tag, paper] = [changes.find(([field]) => field === "lang")?.[1], controlOf("paper")?.usual];
  // A language with no region says nothing of paper, so whoever was on Letter stays on it.
  const keepsPaper = tag && !tag.includes("-") && paper === "letter" && !held("paper");
  return withChanges(store.state, keepsPaper ? [["paper", paper], ...changes] : changes);
}

/**
 * Makes a step of what the user has done.
 * @param {State} state
 * @param {boolean} isNew Whether the whole form is to be taken as another.
 * @returns {void}
 */
export function commit(state, isNew = false) {
  const box = window.event?.type === "input" ? window.event.target : undefined;
  addStep(state, box instanceof HTMLElement ? box.id || box.ariaLabel || "" : "");
  show(state, isNew);
}

/**
 * @param {State} state
 * @param {boolean} isNew
 * @param {Diagnostic} [objection]
 * @returns {void}
 */
export function show(state = store.state, isNew = false, objection = undefined) {
  Object.assign(store, { state, objection });
  [isBehind, isReplaced] = [true, isReplaced || isNew];
  setStatus("working", store.fault);
  const since = planningSince;
  if (since !== undefined) {
    const bytes = [...store.job.files.values()].reduce((total, file) => total + file.length, 0);
    const patience = bytes > LARGE_BYTES ? PATIENCE_WITH_LARGE_FILES : PATIENCE_MILLISECONDS;
    setTimeout(() => planningSince === since && previewer.stop(), since + patience - performance.now());
  }
  if (!isRunning) void underWay(catchUp());
}

/** @returns {void} */
export function cancelPreview() {
  if (planningSince !== undefined) previewer.stop();
}

/**
 * Notes work that will change the state, so that nothing is downloaded before it has. The body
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
  while (isBehind) {
    isBehind = false;
    try {
      const form = await showForm(store.state);
      if (!isBehind) await planAndShow(form).finally(() => (planningSince = undefined));
    } catch (thrown) {
      if (isBehind) continue;
      if (thrown instanceof Stopped) setStatus("cancelled");
      else setStatus("faulty", diagnosticOf(thrown));
    }
  }
  isRunning = false;
}

/**
 * Only the present state's form is shown, so that no box is put back a keystroke.
 * @param {State} state
 * @returns {Promise<Form>}
 */
async function showForm(state) {
  await listeners.speech(state.speech);
  const whole = jobOf(state);
  const form = await previewer.form(whole, state.things[state.start].fixed);
  const job = inForce(whole, form);
  /** @type {Pick<typeof store, "reviews" | "refusals">} */
  const { reviews, refusals } = { reviews: {}, refusals: {} };
  for (const [field] of form.paths.filter(([field, path]) => LIST_FIELDS.includes(field) && job.files.has(path))) {
    try {
      reviews[field] = JSON.parse(await previewer.work(job, "review", field));
    } catch (thrown) {
      // Even a crash is shown at the list, which can then be given up.
      refusals[field] = diagnosticOf(thrown);
    }
  }
  if (isBehind) return form;
  Object.assign(store, { form, job, reviews, refusals });
  listeners.form(form, isReplaced);
  isReplaced = false;
  return form;
}

/**
 * @param {Form} form
 * @returns {Promise<void>}
 */
async function planAndShow(form) {
  const objection = store.objection ?? faultOfAFile(form);
  if (objection) throw new Fault(objection);
  planningSince = performance.now();
  await listeners.glance();
  if (isBehind) return;
  const plan = await previewer.plan(store.job);
  if (isBehind) return;
  if (plan.parts.length === 0 && plan.answer === null) throw new Fault(ownFault("make", "app-only-in-the-command"));
  store.plan = plan;
  await listeners.plan(plan);
  if (!isBehind) setStatus("ready");
}

/**
 * A list may be unreadable, and a link or a project file may name a file that the page has not been given.
 * @param {Form} form
 * @returns {Diagnostic | undefined}
 */
function faultOfAFile(form) {
  const [refused] = Object.entries(store.refusals);
  if (refused) return withWayOut(refused[1], refused[0]);
  const names = [...store.job.files.keys()];
  const [field, name] = form.paths.find(([, path]) => !names.some((name) => isWithin(name, path))) ?? [];
  const id = name === OWN_FILE ? "app-file-not-in-address" : "app-file-needed";
  return field && name ? withWayOut(ownFault(field, id, { name }), field) : undefined;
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
