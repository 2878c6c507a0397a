// The log of commands and answers. The engine has escaped the text in its entries.
import { byId, make } from "./dom";
import type { Update } from "./protocol";

const MOST_ENTRIES = 400;
/** What is kept over a reload. */
const MOST_LINES_KEPT = 60;
const LONGEST_LINE_KEPT = 500;

const log = byId("log");
/** The first entry of the last command. */
let lastCommand: Element | null = null;

/** A command that the engine is still working on. Its answer will replace it. */
let pending: HTMLElement | null = null;

export function showPending(line: string): void {
  if (pending) return;
  pending = log.appendChild(make("div", {}, make("p", { className: "typed" }, line.slice(0, LONGEST_LINE_KEPT))));
  log.scrollTop = log.scrollHeight;
}

export function keepPending(): void {
  pending = null;
}

/** The last command is scrolled into sight, with as much of its answer as fits. */
function reveal(): void {
  while (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
  const top = lastCommand instanceof HTMLElement && lastCommand.isConnected ? lastCommand.offsetTop : log.scrollHeight;
  const isOneAnswer = !lastCommand?.nextElementSibling?.nextElementSibling;
  const hasColumns = log.lastElementChild?.querySelector(".group :is(.fixed, table)") != null;
  const lines = (log.lastElementChild?.clientHeight ?? 0) / parseFloat(getComputedStyle(log).lineHeight);
  document.body.classList.toggle("has-long-answer", isOneAnswer && hasColumns && lines > 10);
  log.scrollTop = isOneAnswer ? top : log.scrollHeight;
}

export function addAnswers({ isCleared, entries }: Update["transcript"], replacesLastCommand: boolean): void {
  pending?.remove();
  pending = null;
  if (isCleared) log.replaceChildren();
  if (entries.length === 0) return;
  if (replacesLastCommand && lastCommand) {
    while (lastCommand.nextSibling) lastCommand.nextSibling.remove();
    lastCommand.remove();
  }
  for (const innerHTML of entries) {
    const entry = log.appendChild(make("div", { innerHTML }));
    if (entry.firstElementChild?.matches(".typed")) lastCommand = entry;
  }
  reveal();
}

/** An entry of the page's own. */
export function addNote(...contents: (Node | string)[]): void {
  log.append(make("div", {}, ...contents.map((part) => (typeof part === "string" ? make("p", {}, part) : part))));
  log.scrollTop = log.scrollHeight;
}

export function addError(message: string): void {
  addNote(make("p", {}, make("span", { className: "bad" }, "error: "), message));
}

export function lastLines(): string[] {
  const lines = [...log.querySelectorAll("div:not(.welcome) > p")].slice(-MOST_LINES_KEPT);
  return lines.map((line) => line.textContent.slice(0, LONGEST_LINE_KEPT));
}

export function startWith(lines: string[]): void {
  log.replaceChildren();
  if (lines.length > 0) addNote(...lines.map((line) => make("p", { className: "earlier" }, line)));
}
