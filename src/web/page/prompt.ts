// The box for commands: history, completion and hints. While the shell waits for single keys, they go to it.
import { button, byId, elementOf, make } from "./dom";
import type { Driver } from "./driver";
import type { Completion, Update } from "./protocol";

const MOST_REMEMBERED = 200;
const MOST_CANDIDATES = 80;
const NO_COMPLETION: Completion = { hint: "", canAcceptHint: false, candidates: [] };
/** A lesson takes only these keys, so any other key begins a command. */
const LESSON_KEYS = /^(Arrow.*|Page.*|Enter| |q)$/;
const OTHER_KEYS = /^(Arrow.*|Enter|Escape|.)$/;

export const box = elementOf("#command", HTMLInputElement);
const [label, hint, candidates] = [byId("prompt"), byId("hint"), byId("candidates")];

export function setLine(text: string): void {
  box.value = text;
  box.dispatchEvent(new Event("input"));
}

export function updatePrompt({ prompt, wait }: Update): void {
  if (wait.kind !== "tick") label.innerHTML = prompt;
  box.placeholder = wait.kind === "command" ? "type a command" : "";
}

export function submit(driver: Driver): void {
  const [text, { history }] = [box.value, driver.session];
  if (driver.wait.kind !== "answer" && text.trim() && text !== history.at(-1)) history.push(text);
  history.splice(0, history.length - MOST_REMEMBERED);
  driver.send({ kind: "line", text });
  setLine("");
}

function commonStart([first = "", ...others]: string[]): string {
  let start = first;
  while (!others.every((other) => other.startsWith(start))) start = start.slice(0, -1);
  return start;
}

export function watchPrompt(driver: Driver): void {
  let acceptable = "";
  /** Whether Tab has done all that it can, so that the next Tab leaves the box. */
  let isCompleted = false;
  /** While the arrows go through the history: what had been typed, and the entry in the box. */
  let recall: { typed: string; at: number } | null = null;

  async function completionOf(line: string): Promise<Completion> {
    if (driver.wait.kind === "answer" || !driver.engine) return NO_COMPLETION;
    const completion = await driver.engine.call("complete", line).catch(() => NO_COMPLETION);
    return box.value === line ? completion : NO_COMPLETION;
  }

  async function showHint(line: string): Promise<void> {
    const completion = line ? await completionOf(line) : NO_COMPLETION;
    if (box.value !== line) return;
    acceptable = completion.canAcceptHint ? completion.hint : "";
    hint.replaceChildren(make("span", {}, line), completion.hint);
  }

  async function complete(): Promise<void> {
    const found = (await completionOf(box.value)).candidates;
    const start = commonStart(found.map(({ line }) => line));
    if (found.length === 1 || start.length > box.value.length) {
      setLine(start);
      return;
    }
    isCompleted = true;
    const choose = (line: string): void => {
      setLine(line);
      box.focus();
    };
    candidates.replaceChildren(...found.slice(0, MOST_CANDIDATES).map(({ name, line }) => button(name, () => choose(line))));
  }

  /** Goes to the next entry in that direction that begins with what had been typed. */
  function recallLine(direction: -1 | 1): void {
    const { history } = driver.session;
    const { typed, at } = recall ?? { typed: box.value, at: history.length };
    let next = at + direction;
    while (history[next]?.startsWith(typed) === false) next += direction;
    if (next < 0 || next > history.length) return;
    setLine(history[next] ?? typed);
    recall = { typed, at: next };
  }

  /** Whether the key was used. */
  function editKey({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean {
    if (key === "Enter") submit(driver);
    else if (key === "ArrowUp" || key === "ArrowDown") recallLine(key === "ArrowUp" ? -1 : 1);
    else if (key === "Tab" && !shiftKey && box.value && !isCompleted) void complete();
    else if (key === "ArrowRight" && acceptable && box.selectionStart === box.value.length) setLine(box.value + acceptable);
    else if (key === "c" && ctrlKey && box.selectionStart === box.selectionEnd && !getSelection()?.toString()) {
      setLine("");
      driver.stop();
    } else return false;
    return true;
  }

  /** Whether the key is for a lesson, a game, the editor or an animation, and not for the control that has the focus. */
  function isForShell({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const { wait } = driver;
    if (wait.kind !== "key" || ctrlKey || altKey || metaKey || !(target instanceof Element)) return false;
    if (target === box ? box.value !== "" : target.matches(/^(Enter| )$/.test(key) ? "button, input, select" : "input, select")) return false;
    return (wait.command === "pause" ? LESSON_KEYS : OTHER_KEYS).test(key);
  }

  box.addEventListener("input", () => {
    [acceptable, isCompleted, recall] = ["", false, null];
    hint.replaceChildren();
    candidates.replaceChildren();
    void showHint(box.value);
  });

  addEventListener("keydown", (event) => {
    const { key, target, isComposing, ctrlKey, metaKey } = event;
    if (isComposing || document.querySelector("dialog[open], :popover-open")) return;
    if (isForShell(event)) driver.send({ kind: "key", name: key });
    else if (key === "Escape" && driver.wait.kind !== "key") driver.stop();
    else if (target !== box) {
      const isTyping = /^\S$/.test(key) && !ctrlKey && !metaKey;
      if (isTyping && target instanceof Element && !target.matches("select, textarea")) box.focus();
      return;
    } else if (!editKey(event)) return;
    event.preventDefault();
  });
}
