// The page's side of a worker.
import { blobAddress } from "./dom.js";
import { unpacked } from "./packed.js";
import { ownFault, speech } from "./words.js";

/** The engine said no, or fell over. */
export class Fault extends Error {
  /** @param {Diagnostic} diagnostic */
  constructor(diagnostic) {
    super(diagnostic.text);
    this.diagnostic = diagnostic;
  }
}

/** The work was stopped, by the user or by newer work. */
export class Stopped extends Error {}

/**
 * @param {unknown} thrown
 * @returns {Diagnostic}
 */
export function diagnosticOf(thrown) {
  return thrown instanceof Fault ? thrown.diagnostic : ownFault(null, "app-crashed", { why: String(thrown) });
}

/** @type {{module: WebAssembly.Module, script: string}} */
let program;
/** @type {[string, ArrayBuffer][]} */
let typefaces = [];

/**
 * The page is set in the typeface of the cards, which it borrows from the engine.
 * @param {Document} page
 * @returns {void}
 */
export function lendTypefaces({ fonts, defaultView }) {
  typefaces.forEach(
    ([weight, bytes]) => defaultView && fonts.add(new defaultView.FontFace("Cards", bytes, { weight })),
  );
}

/** @returns {Promise<void>} */
export async function loadEngine() {
  const [engine, worker] = ["wasm", "worker"].map((id) => document.getElementById(id));
  const [wasm, script] = await Promise.all([unpacked(engine).arrayBuffer(), unpacked(worker).text()]);
  const compiled = WebAssembly.compile(wasm);
  /** @type {number[][]} */
  const places = JSON.parse(engine?.dataset.typefaces ?? "");
  typefaces = places.map(([weight, start, length]) => [String(weight), wasm.slice(start, start + length)]);
  lendTypefaces(document);
  program = { module: await compiled, script: blobAddress(script, "text/javascript") };
}

/** Its worker starts when it is first called, and again after it is stopped or has crashed. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (result: never) => void, reject: (why: Error) => void}[]} */
  #waiting = [];
  /** @type {Map<string, Bytes>} */
  #files = new Map();
  #language = "";
  /** @type {(done: number, all: number) => void} */
  onpages = () => {};

  /**
   * @template Result
   * @param {string} method
   * @param {...unknown} values
   * @returns {Promise<Result>}
   */
  call(method, ...values) {
    if (!this.#worker) {
      this.#worker = new Worker(program.script);
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = (event) => this.#hear({ crash: event.message });
      this.#worker.postMessage(program.module);
    }
    if (this.#language !== speech.language) {
      this.#language = speech.language;
      this.#tell("speak", [speech.language]);
    }
    this.#worker.postMessage([method, ...values]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * The same, for a call whose answer is JSON.
   * @template Result
   * @param {string} method
   * @param {...unknown} values
   * @returns {Promise<Result>}
   */
  async ask(method, ...values) {
    return JSON.parse(await this.call(method, ...values));
  }

  /**
   * Calls a method with a job's settings. It sends only the files that the worker does not have.
   * @template Result
   * @param {Job} job
   * @param {string} method
   * @param {...unknown} values
   * @returns {Promise<Result>}
   */
  work({ settings, files, lists }, method, ...values) {
    for (const name of new Set([...this.#files.keys(), ...files.keys()])) {
      if (this.#files.get(name) !== files.get(name)) this.#tell("keep", name, files.get(name));
    }
    this.#files = new Map(files);
    this.#tell("correct", JSON.stringify(lists));
    return this.call(method, JSON.stringify(settings), ...values);
  }

  /**
   * @param {Job} job
   * @param {string[]} fixed The fields that stay in force even if they clash.
   * @returns {Promise<Form>}
   */
  async form(job, fixed) {
    // It reads no file, so those that the worker has can stay.
    return JSON.parse(await this.work({ ...job, files: this.#files }, "form", JSON.stringify(fixed)));
  }

  /**
   * @param {Job | Setting[]} job
   * @returns {Promise<Plan>}
   */
  async plan(job) {
    return JSON.parse(
      await this.work(Array.isArray(job) ? { settings: job, files: new Map(), lists: {} } : job, "plan"),
    );
  }

  /**
   * Plans, and then calls a method before anything else can replace the plan.
   * @template Result
   * @param {Job | Setting[]} job
   * @param {[string, ...unknown[]]} then
   * @returns {Promise<[Plan, Result]>}
   */
  make(job, then) {
    return Promise.all([this.plan(job), /** @type {Promise<Result>} */ (this.call(...then))]);
  }

  /** @param {Error} why */
  stop(why = new Stopped()) {
    this.#worker?.terminate();
    [this.#worker, this.#files, this.#language] = [undefined, new Map(), ""];
    this.#waiting.splice(0).forEach(({ reject }) => reject(why));
  }

  /**
   * If it fails, so does the call that follows it.
   * @param {string} method
   * @param {...unknown} values
   */
  #tell(method, ...values) {
    this.call(method, ...values).catch(() => {});
  }

  /** @param {Reply} reply */
  #hear(reply) {
    if ("pages" in reply) this.onpages(...reply.pages);
    // After a trap its memory cannot be trusted.
    else if ("crash" in reply) this.stop(new Error(reply.crash));
    else if ("refusal" in reply) this.#waiting.shift()?.reject(new Fault(JSON.parse(reply.refusal)));
    else this.#waiting.shift()?.resolve(/** @type {never} */ (reply.result));
  }
}

/** For small jobs that should not hold up the preview: thumbnails, phrases and links. */
export const helper = new Engine();
