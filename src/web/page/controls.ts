// The buttons, menus and the slider. Each types a command, or presses a key.
import { all, button, byId, elementOf, enable, make } from "./dom";
import type { Driver } from "./driver";
import { stage } from "./figure";
import { box, setLine, submit } from "./prompt";
import type { Controls, Menus, Wait } from "./protocol";

/** It is for terminals that cannot draw boxes. */
const UNUSED_SETTING = "glyphs";

const slider = elementOf("#slider", HTMLInputElement);
const pace = elementOf("#pace", HTMLInputElement);
const [kind, bug] = [elementOf("#kind", HTMLSelectElement), elementOf("#bug", HTMLSelectElement)];
const [play, stop, choices] = [byId("play"), byId("stop"), byId("choices")];
const answerSoFar = make("output", { ariaLabel: "Your answer" });
let latest: Controls | null = null;

const isPlaying = (wait: Wait): boolean => wait.kind === "key" && wait.command === "animate" && wait.timeout !== null;

export function addToAnswer(word: string): void {
  setLine(`${box.value} ${word}`.trim());
}

export function fillMenus({ mazes, lessons, settings, kinds, bugs }: Menus): void {
  const item = (command: string) => ({ name, about }: Menus["mazes"][number]): HTMLElement => {
    const element = make("button", {}, make("b", {}, name), ` ${about}`);
    element.dataset.command = `${command} ${name}`;
    return element;
  };
  const options = (words: string[]): HTMLElement[] => words.map((word) => make("option", {}, word));
  byId("examples").prepend(...mazes.map(item("load")));
  byId("lessons").prepend(...lessons.map(item("source")));
  kind.append(...options(kinds));
  bug.append(...options(bugs));
  for (const { name, about, values } of settings.filter((setting) => setting.name !== UNUSED_SETTING)) {
    const select = make("select", { ariaLabel: name });
    select.dataset.setting = name;
    byId("settings").append(make("label", {}, name, select, make("small", {}, about.replaceAll("`", ""))));
    for (const each of all(`[data-setting="${name}"]`)) each.append(...options(values));
  }
}

/** Which controls there are. A stroke of the mouse changes none, so that the figure stays where it is. */
function modeOf(wait: Wait, { demo, recording }: Controls): string {
  if (wait.kind === "answer") return "answer";
  if (wait.kind === "key" && wait.command !== "stroke") return wait.command;
  if (demo) return "demo";
  return recording ? `recorded-${recording}` : "search";
}

function showMode(mode: string): void {
  if (document.body.dataset.mode === mode) return;
  const focused = document.activeElement;
  document.body.dataset.mode = mode;
  for (const element of all("[data-modes]")) element.hidden = !element.dataset.modes?.split(" ").includes(mode);
  // Enter and Space must go to a lesson or a game, and not press a menu's button again.
  const takesKeys = !["search", "demo", "recorded-queue", "recorded-search", "animate"].includes(mode);
  if (focused !== box && focused !== document.body && (takesKeys || focused?.closest("[hidden]"))) stage.focus({ preventScroll: true });
}

function showChoices(driver: Driver, { question, form, choices: words }: Wait & { kind: "answer" }): void {
  const hadFocus = choices.contains(document.activeElement);
  const answer = (text: string): void => driver.send({ kind: "line", text });
  const send = Object.assign(button("Answer", () => submit(driver)), { className: "primary" });
  const wholeAnswers = words.map((word) => button(word, () => answer(word)));
  const parts = [answerSoFar, button("Clear", () => setLine("")), send];
  if (form === "oneOf") choices.replaceChildren(make("p", {}, question), ...wholeAnswers);
  else if (form === "rooms") choices.replaceChildren(make("p", {}, "Click a room to add it to your answer."), ...wholeAnswers, ...parts);
  else choices.replaceChildren(...words.map((word) => button(word, () => addToAnswer(word))), ...parts);
  if (hadFocus) stage.focus({ preventScroll: true });
}

function showValues({ settings, demo, recording, steps }: Controls): void {
  for (const select of document.querySelectorAll<HTMLSelectElement>("select[data-setting]")) {
    const value = settings[select.dataset.setting ?? ""] ?? "";
    if (select.value === value) continue;
    if (select.length > 0 && ![...select.options].some((option) => option.value === value)) select.add(new Option(value));
    select.value = value;
  }
  pace.checked = settings.pace === "line";
  if (demo) [kind.value, bug.value, byId("enqueue").textContent] = [demo.kind, demo.bug, `Enqueue ${demo.nextValue}`];
  for (const item of all("#saves .for-maze")) item.hidden = recording !== null;
  byId("maze-tab").textContent = recording ? "Recording" : "Maze";
  byId("maze-tab").ariaPressed = String(!demo);
  byId("queue-tab").ariaPressed = String(demo !== null);
  const [now, last] = [steps?.now ?? 0, steps?.last ?? 0];
  slider.max = String(last);
  if (!slider.matches(":active")) slider.value = String(now);
  byId("place").textContent = `${now.toLocaleString("en")} of ${steps?.hasMore ? "many" : last.toLocaleString("en")}`;
}

export function updateControls(driver: Driver, wait: Wait, controls: Controls): void {
  latest = controls;
  showValues(controls);
  if (wait.kind === "tick") return;
  const [mode, keys] = [modeOf(wait, controls), wait.kind === "key" && wait.command !== "stroke" ? wait : null];
  document.body.classList.toggle("is-in-lesson", keys !== null && keys.canGoBack !== null);
  showMode(mode);
  if (wait.kind === "answer") showChoices(driver, wait);
  byId("cue").replaceChildren(...(keys?.cue ?? []).map((innerHTML) => make("p", { innerHTML })));
  enable(byId("turn-back"), keys?.canGoBack === true);
  play.textContent = isPlaying(wait) ? "Pause" : "Play";
}

/** Stop works during long work, and in a lesson, a game or a question. */
export function showBusy(isBusy: boolean, wait: Wait): void {
  const isInStroke = wait.kind === "key" && wait.command === "stroke";
  enable(stop, isBusy || (wait.kind !== "command" && !isInStroke));
  document.body.style.cursor = isBusy ? "progress" : "";
}

function showMore(isShown: boolean): void {
  byId("more").ariaExpanded = String(document.body.classList.toggle("shows-more", isShown));
}

export function watchControls(driver: Driver): void {
  const onClick = (id: string, act: () => void): void => byId(id).addEventListener("click", act);
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    // A command in a sentence goes into the box, and waits for Enter.
    if (target instanceof Element && target.matches(":is(#log, #figure) code") && !getSelection()?.toString()) {
      setLine(target.textContent);
      box.focus();
    }
    if (!pressed) return;
    const { command, key } = pressed.dataset;
    pressed.closest<HTMLElement>("[popover]")?.hidePopover();
    if (command) driver.command(command);
    // Enter then runs the next line, as it does in the box.
    if (pace.checked && pressed.matches('[data-modes="demo"] .primary')) byId("next-in-demo").focus();
    if (key) driver.send({ kind: "key", name: key });
    if (pressed.matches(".closes")) pressed.closest("dialog")?.close();
    if (pressed.matches(".opens-settings")) elementOf("#settings-dialog", HTMLDialogElement).showModal();
    const { left, bottom } = pressed.getBoundingClientRect();
    if (pressed.popoverTargetElement instanceof HTMLElement) pressed.popoverTargetElement.style.cssText = `--left:${left}px;--top:${bottom}px`;
  });
  addEventListener("keydown", (event) => {
    const [items, move] = [all(":popover-open button"), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (!move || items.length === 0) return;
    event.preventDefault();
    items.at((items.findIndex((item) => item.matches(":focus")) + move) % items.length)?.focus();
  });
  addEventListener("change", ({ target }) => {
    if (target === kind) driver.command(`demo ${kind.value}`);
    else if (target === bug) driver.command(bug.value === "none" ? `demo ${kind.value}` : `demo bug=${bug.value}`);
    else if (target === pace) driver.command(`set pace ${pace.checked ? "line" : "whole"}`);
    else if (target instanceof HTMLSelectElement && target.dataset.setting) driver.command(`set ${target.dataset.setting} ${target.value}`);
  });
  // On a phone, the buttons for lines must come into sight when they are needed.
  pace.addEventListener("change", () => showMore(pace.checked));
  slider.addEventListener("input", () => driver.command(`goto ${slider.value}`, "slider"));
  box.addEventListener("input", () => (answerSoFar.value = box.value));
  onClick("maze-tab", () => driver.command((latest?.recording ?? latest?.steps ?? latest?.unsaved) ? "show" : "load yard"));
  onClick("enqueue", () => driver.command(`enqueue ${latest?.demo?.nextValue ?? "A"}`));
  onClick("play", () => (isPlaying(driver.wait) ? driver.send({ kind: "interrupt" }) : driver.command("animate")));
  onClick("stop", () => driver.stop());
  onClick("more", () => showMore(byId("more").ariaExpanded !== "true"));
}
