// What the engine sends. web/engine/src/json.rs makes these.

/** A field's name and one of its values. */
type Setting = [string, string];
/** With no value, the field is left out. */
type Change = [string, string | null];

interface Diagnostic {
  id: string;
  text: string;
  field: string | null;
  hints: { text: string; changes: Change[] }[];
}

interface Choice {
  value: string;
  label: string;
  about?: string | null;
}

interface Control {
  name: string;
  kind: string;
  group: string | null;
  label: string;
  about: string | null;
  choices: Choice[];
  values: string[];
  isSet: boolean;
  usual: string | null;
  applies: boolean;
  offered: boolean;
}

interface Form {
  settings: Setting[];
  make: string | null;
  targets: { make: string; what: string; label: string; format: string | null; isFile: boolean }[];
  controls: Control[];
  paths: Setting[];
  command: string;
}

interface Part {
  name: string;
  label: string;
  level: string | null;
  pages: number;
}

interface Plan {
  download: string;
  files: number;
  parts: Part[];
  answer: string | null;
  succeeded: boolean;
  summary: Diagnostic[];
  warnings: Diagnostic[];
}

/** From `cardgen read --json`. */
interface Reading {
  entries: { line: number; text: string }[];
  passed_over: { line: number; text: string; reason: string }[];
  columns: { letter: string; heading: string | null; sample: string | null; used: boolean }[];
  sheets: string[];
  sheet: string | null;
  notes: string[];
}

/** From `cardgen match check --json`. */
interface PhraseCheck {
  pairs: number;
  works: boolean;
  steps: { pile: number | null; text: string | null; letters: number; works: boolean; counts: number[] }[];
}

/** Settings, and the page of what they make that is to be a thumbnail. */
type Sample = [Record<string, string>, number];

type Bytes = Uint8Array<ArrayBuffer>;

/** Part of the form. `isNew` says that all the settings have been replaced, as by Back. */
interface Widget {
  element: HTMLElement;
  update(control: Control, form: Form, isNew: boolean): void;
  /** Takes files that were dropped on it. */
  take?(files: File[]): Promise<void>;
  /** Makes the changes of a hint, if it must see to them itself. */
  fix?(...changes: Change[]): void;
}

type Reply = { result: unknown } | { refusal: string } | { crash: string } | { pages: [number, number] };

/** The bindings, which the build puts before the worker's script. */
declare const wasm_bindgen: {
  (from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Engine: new () => Record<string, (...values: unknown[]) => unknown>;
};
