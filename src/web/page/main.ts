// Joins the parts of the page. None of them knows anything about mazes.
import { addToAnswer, fillMenus, showBusy, updateControls, watchControls } from "./controls";
import { button, byId, elementOf, isInFrame } from "./dom";
import { Driver, type Job } from "./driver";
import { showFigure, stage } from "./figure";
import { offerSaved, watchFiles } from "./files";
import { updatePointer, watchPointer } from "./pointer";
import { box, updatePrompt, watchPrompt } from "./prompt";
import type { Reply } from "./protocol";
import { addNotice, keepSoon, startAnew, watchSessions } from "./sessions";
import { watchShare } from "./share";
import { newSession } from "./storage";
import { addAnswers, addError, addNote, keepPending, showPending } from "./transcript";

/** Nodes do not slide in an animation with fewer milliseconds between its steps. */
const FASTEST_SLIDING = 200;

let lastJob: Job | null = null;
let hasMenus = false;

/** A game or the editor writes nothing in the transcript, so a screen reader is told its figure. */
function announce({ wait }: Reply): void {
  const isSilent = wait.kind === "key" && ["play", "hunt", "edit"].includes(wait.command);
  const parts = isSilent ? [...stage.querySelectorAll("p:not(.legend), svg"), ...byId("cue").querySelectorAll("p:not(:last-child)")] : [];
  const words = (isGrid: boolean): string[] =>
    parts.filter((part) => part.matches("svg") === isGrid).map((part) => part.ariaLabel ?? part.textContent);
  byId("announcement").textContent = [...words(false), ...words(true)].join(" ");
}

function onReply(reply: Reply, job: Job | null): void {
  const { figure, wait, transcript } = reply;
  const isFast = wait.kind === "tick" || (wait.kind === "key" && (wait.timeout ?? Infinity) < FASTEST_SLIDING);
  updateControls(driver, wait, reply.controls);
  updatePrompt(reply);
  addAnswers(transcript, job?.from === "slider" && lastJob?.from === "slider");
  if (figure) showFigure(figure, reply.dots, !isFast && job?.from !== "slider");
  updatePointer(wait, reply.controls);
  announce(reply);
  offerSaved(driver, reply);
  if (job?.from === "page") addNote(elementOf("#welcome", HTMLTemplateElement).content.cloneNode(true));
  if (job?.input.kind === "open" && transcript.hasError) offerToCheck(job.input.names);
  if (job && job.input.kind !== "tick") {
    lastJob = job;
    driver.session.isUsed ||= job.from !== "page" && job.from !== "link";
  }
  if (!hasMenus) {
    hasMenus = true;
    void driver.engine?.call("menus").then(fillMenus);
  }
  keepSoon(driver);
}

function offerToCheck([name, ...others]: string[]): void {
  if (!name?.endsWith(".txt") || others.length > 0 || name.includes('"')) return;
  addNote(button("This is my program's output: check it", () => driver.command(`check "${name}"`)));
}

const driver: Driver = new Driver(newSession(), {
  onReply,
  onSlowWork(job) {
    showBusy(true, driver.wait);
    if (job?.input.kind === "line") showPending(byId("prompt").textContent + job.input.text);
  },
  onIdle: () => showBusy(false, driver.wait),
  onEnded: keepPending,
  onRestored(crash) {
    if (crash === null) addNote("stopped; the session is as it was before that work");
    else addError(`mazesh has failed (${crash}). It has started again, and the session is as it was before that command`);
  },
  onFailure(crash) {
    if (driver.session.state) {
      startAnew(driver);
      addNotice(crash === null ? "You stopped the restoring of your session." : `Your session could not be restored (${crash}).`);
    } else {
      addNotice(`mazesh cannot start (${crash ?? "stopped"}). It needs a browser from 2024 or later, with WebAssembly turned on.`);
    }
  },
});

watchControls(driver);
watchPrompt(driver);
watchPointer(driver, addToAnswer);
watchFiles(driver);
watchShare(driver);
watchSessions(driver);
// On a phone the keyboard would cover the maze, and in a frame the outer page would scroll.
if (!isInFrame && matchMedia("(pointer: fine)").matches) box.focus();
