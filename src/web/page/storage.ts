// Keeps sessions in the browser. A tab keeps its own, and one with unsaved edits also outlives its tab.
import { fromLetters, toLetters } from "./bytes";
import type { Reply, Versions } from "./protocol";

const PREFIX = "mazesh session 1 ";
const LAST_IN_TAB = `mazesh last ${location.pathname}`;
/** A larger file is kept only if the session is restored from it. */
const LARGEST_SPARE_FILE = 200_000;
/** No browser stores more letters than this. */
const MOST_STORED = 5_200_000;
/** How many earlier sessions without unsaved edits the page remembers. */
const MOST_IN_MEMORY = 3;

export interface Session {
  id: string;
  state: object | null;
  versions: Versions;
  /** The versions without which the state cannot be restored. */
  needed: number[];
  /** The name of the maze, if it has unsaved edits. */
  unsaved: string | null;
  /** When it was last used, in milliseconds since 1970. */
  time: number;
  /** Whether it began with someone else's commands, and whether those are still running. */
  isFromLink: boolean;
  isRunningLink: boolean;
  /** Whether the user has done anything in it. */
  isUsed: boolean;
  history: string[];
  transcript: string[];
}

type Stored = Omit<Session, "versions"> & { versions: [number, string][] };

const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export function newSession(isFromLink = false): Session {
  const empty = { state: null, versions: new Map(), needed: [], unsaved: null, history: [], transcript: [] };
  return { ...empty, id: newId(), time: Date.now(), isFromLink, isRunningLink: false, isUsed: false };
}

export function noteReply(session: Session, { state, versions, newVersions, controls }: Reply): void {
  const named = new Map(versions);
  // A file that is written in a lesson is named only at the next prompt.
  const newest = Math.max(0, ...named.keys());
  const all = [...session.versions, ...newVersions];
  session.versions = new Map(all.filter(([version]) => named.has(version) || version > newest));
  session.needed = versions.filter(([, isNeeded]) => isNeeded).map(([version]) => version);
  session.state = state ?? session.state;
  session.unsaved = controls.unsaved;
  session.time = Date.now();
}

/** A sandboxed frame has no storage, and a full storage takes no more. Then this gives `undefined`. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const hasStorage = attempt(() => sessionStorage) !== undefined;

/** The sessions that this page has had, for when there is no storage. */
const inMemory = new Map<string, Session>();

const sessionKeys = (storage: Storage): string[] => Object.keys(storage).filter((key) => key.startsWith(PREFIX));

/** It throws if the storage is missing or full. */
function write(session: Session, isWanted: (version: number, length: number) => boolean): true {
  const [key, wanted] = [PREFIX + session.id, [...session.versions].filter(([version, { length }]) => isWanted(version, length))];
  if (wanted.reduce((sum, [, { length }]) => sum + length, 0) > MOST_STORED) throw new RangeError("too large");
  const stored: Stored = { ...session, versions: wanted.map(([version, bytes]) => [version, toLetters(bytes)]) };
  const text = JSON.stringify(stored);
  const writeForTab = (): true => (sessionStorage.setItem(key, text), true);
  if (!attempt(writeForTab)) {
    for (const other of sessionKeys(sessionStorage)) if (other !== key) sessionStorage.removeItem(other);
    writeForTab();
  }
  sessionStorage.setItem(LAST_IN_TAB, session.id);
  if (session.unsaved === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  return true;
}

/** False if the browser could not keep it. */
export function store(session: Session): boolean {
  inMemory.delete(session.id);
  const saved = [...inMemory.values()].filter(({ unsaved }) => unsaved === null);
  for (const { id } of saved.slice(0, -MOST_IN_MEMORY)) inMemory.delete(id);
  inMemory.set(session.id, session);
  const isNeeded = (version: number): boolean => session.needed.includes(version);
  const isSmall = (_: number, length: number): boolean => length <= LARGEST_SPARE_FILE;
  const choices = [(version: number, length: number) => isNeeded(version) || isSmall(version, length), isNeeded];
  return choices.some((isWanted) => attempt(() => write(session, isWanted)));
}

/** A copy with its own id, since the session may still be open in another tab. */
export function takeOver(session: Session): Session {
  const copy = { ...session, id: newId() };
  forget(session);
  store(copy);
  return copy;
}

export function find(id: string): Session | undefined {
  return inMemory.get(id) ?? attempt(() => {
    const stored = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? localStorage.getItem(PREFIX + id) ?? "") as Stored;
    return { ...stored, versions: new Map(stored.versions.map(([version, letters]) => [version, fromLetters(letters)])) };
  });
}

export function lastInTab(): Session | undefined {
  return find(attempt(() => sessionStorage.getItem(LAST_IN_TAB)) ?? "");
}

/** The sessions with unsaved edits, the newest first. */
export function withUnsavedEdits(): Session[] {
  const keys = attempt(() => sessionKeys(localStorage)) ?? [];
  const ids = new Set([...inMemory.keys(), ...keys.map((key) => key.slice(PREFIX.length))]);
  return [...ids].sort().reverse().flatMap((id) => find(id) ?? []).filter(({ unsaved }) => unsaved !== null);
}

export function forget({ id }: Session): void {
  inMemory.delete(id);
  attempt(() => [sessionStorage, localStorage].map((storage) => storage.removeItem(PREFIX + id)));
}

/** Ties a session to this entry of the tab's history, and takes any link out of the address. */
export function markAddress({ id }: Session): void {
  attempt(() => history.replaceState(id, "", location.href.split("#")[0]));
}
