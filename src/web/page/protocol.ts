// The types of what the engine takes and gives. The Rust files in `src/web/` define them.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;
/** The contents of files, by the number that the engine gives each version of a file. */
export type Versions = Map<number, Bytes>;

/** A place in a maze, in rooms from its top left corner. */
export interface Point { row: number; col: number }

export type Input =
  | { kind: "line"; text: string }
  | { kind: "open"; names: string[] }
  | { kind: "key"; name: string }
  | { kind: "press"; at: Point; cost: string | null; erases: boolean }
  | { kind: "drag"; from: Point; to: Point }
  | { kind: "release" | "tick" | "interrupt" };

export type Wait =
  | { kind: "tick" | "command" }
  | { kind: "answer"; question: string; form: "oneOf" | "words" | "rooms"; choices: string[] }
  | { kind: "key"; command: string; cue: string[]; timeout: number | null; canGoBack: boolean | null };

export interface Figure {
  html: string;
  window: { top: number; left: number; rows: number; cols: number } | null;
  isOfSearch: boolean;
}

export interface Controls {
  settings: Record<string, string>;
  demo: { kind: string; bug: string; nextValue: string } | null;
  recording: "queue" | "search" | null;
  steps: { now: number; last: number; hasMore: boolean } | null;
  unsaved: string | null;
}

export interface Update {
  transcript: { isCleared: boolean; entries: string[]; hasError: boolean };
  figure: Figure | null;
  prompt: string;
  wait: Wait;
  controls: Controls;
  saved: { name: string; isByScript: boolean }[];
  newFiles: [string, number][];
  /** Each version that the state names, and whether it needs it. */
  versions: [number, boolean][];
  /** Only the engine reads it. */
  state: object | null;
}

/** An update, with its bytes. */
export interface Reply extends Update {
  dots: Uint8Array;
  newVersions: Versions;
}

interface Named { name: string; about: string }

export interface Menus {
  mazes: Named[];
  lessons: Named[];
  settings: (Named & { values: string[] })[];
  kinds: string[];
  bugs: string[];
}

export interface Completion {
  hint: string;
  canAcceptHint: boolean;
  candidates: { name: string; line: string }[];
}

/** Files as JSON can hold them: a name, and a letter for each byte. */
export type PackedFiles = [string, string][];

/** What a link holds. */
export interface Start { commands: string; files: PackedFiles }

export type Shared = (Start & { subject: string }) | { problem: string };

/** What the page may ask of the worker. */
export interface Calls {
  start(engine: string, versions: Versions, state: object | null): Promise<Reply>;
  send(inputs: Input[], files: Files, milliseconds: number): Reply;
  menus(): Menus;
  complete(line: string): Completion;
  share(): Shared;
}

export interface Request { name: keyof Calls; values: unknown[] }
export type Answer = { result: unknown } | { crash: string };
