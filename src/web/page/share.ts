// The Share dialog: a link, or a copy of the page that starts as the link would.
import { byId, elementOf, isInFrame } from "./dom";
import type { Driver } from "./driver";
import { download } from "./files";
import { toFragment } from "./link";

/** Mail programs and course systems cut or refuse a longer link. */
const LONGEST_LINK = 8000;

/** The page before any script has changed it. So a copy holds nothing of this session but what is shared. */
const original = document.documentElement.cloneNode(true) as HTMLElement;
const link = elementOf("#link", HTMLInputElement);
const note = byId("share-note");
let fragment = "";

async function openDialog(driver: Driver): Promise<void> {
  const shared = await driver.engine?.call("share").catch(() => undefined);
  if (!shared) return;
  const isEmpty = "problem" in shared;
  fragment = isEmpty ? "" : await toFragment(shared);
  const address = `${location.href.split("#")[0] ?? ""}#${fragment}`;
  const [isTooLong, hasAddress] = [address.length > LONGEST_LINK, /^(https?|file):$/.test(location.protocol)];
  const problem = isTooLong
    ? `This is too long for a link: ${address.length.toLocaleString("en")} characters, and the limit is ${LONGEST_LINK.toLocaleString("en")}.`
    : !hasAddress ? "This page has no address for a link."
    : location.protocol === "file:" ? "This page is a file, so the link works only on this computer." : "";
  byId("share-subject").textContent = isEmpty ? shared.problem : `You are sharing ${shared.subject}.`;
  byId("link-row").hidden = isEmpty || isTooLong || !hasAddress;
  link.value = byId("link-row").hidden ? "" : address;
  note.textContent = `${problem} A copy of this page is one file that opens at the same place, with no network.`.trim();
  elementOf("#share-dialog", HTMLDialogElement).showModal();
}

async function copyLink(): Promise<void> {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    note.textContent = "The link is copied.";
  } catch {
    note.textContent = "The browser did not allow that. The link is selected, so you can copy it yourself.";
  }
}

function downloadCopy(): void {
  // A fragment has no `<`, so it cannot end its element.
  original.querySelector("#start")?.replaceChildren(fragment);
  download("mazesh-copy.html", `<!DOCTYPE html>\n${original.outerHTML}\n`);
  if (isInFrame) note.textContent = "If no download starts, open this page in a tab of its own.";
}

export function watchShare(driver: Driver): void {
  byId("share").addEventListener("click", () => void openDialog(driver));
  byId("copy-link").addEventListener("click", () => void copyLink());
  byId("copy-page").addEventListener("click", downloadCopy);
}
