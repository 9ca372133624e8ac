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

/** An entry of the registry. */
interface Trick {
  name: string;
  label: string;
  about: string | null;
  /** Those that it has and some other trick lacks. */
  fields: string[];
  makes: string[];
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
  /** Whether it would be offered for this trick if nothing else were set. */
  isPossible: boolean;
  offered: boolean;
}

interface Form {
  settings: Setting[];
  make: string | null;
  targets: { make: string; what: string; label: string; format: string | null; isFile: boolean }[];
  controls: Control[];
  paths: Setting[];
  command: string;
  /** The lists that the command can have only once they are saved. */
  corrected: string[];
}

/** A link or a project. */
interface Opened {
  settings: Setting[];
  make: string | null;
  trick: string;
  paths: Setting[];
  files: string[];
}

interface Table {
  title: string;
  header: string[];
  rows: string[][];
  notes: string[];
}

interface Part {
  name: string;
  part: string;
  label: string;
  level: string | null;
  pages: number;
}

interface Plan {
  download: string;
  files: number;
  parts: Part[];
  answer: string | null;
  table: Table | null;
  succeeded: boolean;
  summary: Diagnostic[];
  warnings: Diagnostic[];
}

interface Row {
  key: string;
  /** 0 for a row that the user added. */
  line: number;
  asRead: string;
  text: string;
  isKept: boolean;
  level: string | null;
  /** In points. */
  size: number | null;
  /** Why the reader would pass it over. */
  reason: string | null;
  /** What the sheets of a pupil who is kept are labelled with. */
  label?: string;
}

interface Review {
  rows: Row[];
  savedAs: string;
  columns: { letter: string; heading: string | null; sample: string | null; used: boolean; values?: string[] }[];
  /** By field, the letter of the column of levels or of sizes. */
  pupilColumns: Record<string, string | null>;
  sheets: string[];
  sheet: string | null;
  notes: Diagnostic[];
}

// The page's own.

interface Start {
  /** The trick's, a slash, and its own. */
  name: string;
  trick: Trick;
  title: string;
  about: string;
  /** The user's own fields that it takes unasked. */
  uses: string[];
  settings: Record<string, string>;
  /** All that it can make, if it is not for making anything at all. */
  makes?: string[];
  /** The fields that are not folded away. Any that does not apply is passed over. */
  first: string[];
  picture: Sample;
  suits: (form: Opened) => boolean;
}

interface Extras {
  /** Its fields that the kit's starting points do not fold away, if not all of them. */
  first?: string[];
  /** By name. Each is a function, since its words change with the language. */
  starts?: Record<string, () => Partial<Start>>;
  widgets?: Record<string, (control: Control) => Widget>;
  /** What each value of a field is pictured by. With no value, it is given an empty one. */
  samples?: Record<string, (value: string) => Sample>;
  /** For a field with no control of its own, the field whose control looks after it. */
  owners?: Record<string, string>;
  /** Fields that stay in view when something else has replaced them. */
  alternatives?: string[];
  /** Questions that its widgets answer, or that a page cannot. */
  doneElsewhere?: string[];
  /** The changes that must go with choosing to make something. */
  neededFor?: (make: string) => Change[];
}

/** A list is its file, or what was typed, and what the user has done to it. */
interface List {
  typed: string;
  /** Values of the reading fields. */
  how: Record<string, string>;
  /** By each row's key. */
  ticks: Record<string, boolean>;
  levels: Record<string, string>;
  sizes: Record<string, string>;
  /** By each row's key, and then by what was read from it. */
  texts: Record<string, Record<string, string>>;
}

/** What the user gave for one field. */
interface Value {
  texts: string[];
  /** By path, the ids of the files that those name. */
  files?: Record<string, string>;
  list?: List;
}

/** Something being made. A choice that clashes with a newer one is kept, and is in force again once that goes. */
interface Thing {
  /** Oldest first. Null stands for the user's own value. */
  choices: Record<string, Value | null>;
  /** Until it is edited, the fields of its link or project, whose clashes are to be shown. */
  fixed: string[];
}

interface State {
  /** The language of the page. */
  speech: string;
  /** The thing in hand. */
  start: string;
  own: Record<string, Value>;
  things: Record<string, Thing>;
}

/** All that the engine needs to make something. */
interface Job {
  settings: Setting[];
  files: Map<string, Bytes>;
  lists: Record<string, Omit<List, "typed"> & { added: string }>;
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
