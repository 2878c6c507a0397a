// Which session the page has: a link's, the one before a reload, or a new one. None destroys another.
import { unpack } from "./bytes";
import { button, byId, make } from "./dom";
import type { Driver } from "./driver";
import { fromFragment, isLink } from "./link";
import * as storage from "./storage";
import * as transcript from "./transcript";

/** The session is stored when it has not changed for this many milliseconds, and when the page is left. */
const QUIET_TIME = 300;
const MOST_OFFERED = 3;

const notices = byId("notices");
let timer = 0;
let isKept = true;

function keep({ session }: Driver): void {
  clearTimeout(timer);
  if (!session.state) return;
  session.transcript = transcript.lastLines();
  const wasKept = isKept;
  isKept = storage.store(session);
  if (wasKept && !isKept && storage.hasStorage) {
    transcript.addNote("The browser has no space to keep this session. Before you reload or leave, use Save.");
  }
}

export function keepSoon(driver: Driver): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => keep(driver), QUIET_TIME);
}

export function addNotice(sentence: string, ...buttons: HTMLElement[]): HTMLElement {
  return notices.appendChild(make("div", { role: "status" }, sentence, ...buttons));
}

function offer(driver: Driver, session: storage.Session): void {
  const { unsaved } = session;
  const dismiss = button(unsaved === null ? "Close" : "Discard it", () => {
    notice.remove();
    if (unsaved !== null) storage.forget(session);
  });
  const time = new Date(session.time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
  const sentence = unsaved === null ? "Your earlier session is kept." : `Your maze “${unsaved.slice(0, 40)}” has unsaved edits, from ${time}.`;
  const notice = addNotice(sentence, button("Return to it", () => switchTo(driver, storage.takeOver(session))), dismiss);
}

/** `previous` is the session that this tab had before the page was loaded. */
function switchTo(driver: Driver, session: storage.Session, previous = driver.session): void {
  keep(driver);
  storage.markAddress(session);
  transcript.startWith(session.transcript);
  driver.open(session);
  notices.replaceChildren();
  const others = [...(previous.isUsed ? [previous] : []), ...storage.withUnsavedEdits()];
  const distinct = new Map(others.filter(({ id }) => id !== session.id).map((other) => [other.id, other]));
  for (const other of [...distinct.values()].slice(0, MOST_OFFERED)) offer(driver, other);
}

export function startAnew(driver: Driver): void {
  switchTo(driver, storage.newSession());
  driver.command("load yard", "page");
}

/** Acts on the address, when the page opens and whenever the address changes. */
async function follow(driver: Driver, isOpening: boolean): Promise<void> {
  const inAddress = location.hash.slice(1);
  const ofThisEntry = typeof history.state === "string" ? storage.find(history.state) : undefined;
  const inPage = isOpening && !ofThisEntry ? byId("start").textContent : "";
  const fragment = isLink(inAddress) ? inAddress : inPage;
  const start = fragment ? await fromFragment(fragment) : null;
  const earlier = ofThisEntry ?? (isOpening ? storage.lastInTab() : undefined);
  if (start && typeof start !== "string") {
    switchTo(driver, storage.newSession(true), isOpening ? earlier : undefined);
    driver.add({ input: { kind: "line", text: start.commands }, files: unpack(start.files), from: "link" });
    return;
  }
  if (earlier && earlier.id !== driver.session.id) switchTo(driver, earlier);
  else if (isOpening) startAnew(driver);
  if (start) addNotice(start);
}

export function watchSessions(driver: Driver): void {
  addEventListener("popstate", () => void follow(driver, false));
  addEventListener("pagehide", () => keep(driver));
  addEventListener("beforeunload", (event) => {
    keep(driver);
    if (!isKept && driver.session.unsaved !== null) event.preventDefault();
  });
  void follow(driver, true);
}
