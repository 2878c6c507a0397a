// Files that come in by Open, a drop or a paste, and files that go out as downloads.
import { all, button, byId, elementOf, isInFrame, make } from "./dom";
import type { Driver } from "./driver";
import { box } from "./prompt";
import type { Bytes, Files, Reply } from "./protocol";
import { addError, addNote } from "./transcript";

const MOST_MEGABYTES = 64;
/** A longer text makes a text box slow. */
const LONGEST_SHOWN = 100_000;

const dialog = elementOf("#paste-dialog", HTMLDialogElement);
const pasted = elementOf("#pasted", HTMLTextAreaElement);
/** The whole of a pasted text that is too long for the box. */
let longText: string | null = null;

export function download(name: string, contents: Bytes | string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A frame may forbid downloads, and does not say so. So there a text can also be copied. */
function wayOutOfFrame(bytes: Bytes): HTMLElement {
  const value = bytes.length <= LONGEST_SHOWN && !bytes.includes(0) ? new TextDecoder().decode(bytes) : null;
  const advice = value === null ? "Open this page in a tab of its own." : "Copy this text into a file.";
  const text = value === null ? [] : [make("textarea", { value, readOnly: true, rows: 5, wrap: "off", ariaLabel: "Contents of the file" })];
  return make("details", {}, make("summary", {}, "No download?"), `The page around this frame may forbid downloads. ${advice}`, ...text);
}

/** Downloads what `save` has written. If someone else's commands wrote it, the user must ask for it. */
export function offerSaved({ session }: Driver, { saved, newFiles, newVersions }: Reply): void {
  for (const [name, version] of newFiles) {
    const [file, bytes] = [saved.findLast((one) => one.name === name), newVersions.get(version)];
    if (!file || !bytes) continue;
    const isFromLink = session.isRunningLink || (session.isFromLink && file.isByScript);
    if (isFromLink) addNote("A link's commands made this file, so it was not downloaded.", button(`Download ${name}`, () => download(name, bytes)));
    else download(name, bytes);
    if (isInFrame) addNote(wayOutOfFrame(bytes));
  }
}

function isTooLarge(name: string, size: number): boolean {
  if (size > MOST_MEGABYTES * 1e6) addError(`${name} is over this page's limit of ${MOST_MEGABYTES} MB`);
  return size > MOST_MEGABYTES * 1e6;
}

async function open(driver: Driver, chosen: File[]): Promise<void> {
  const files: Files = new Map();
  for (const file of chosen.filter(({ name, size }) => !isTooLarge(name, size))) {
    try {
      files.set(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      addError(`cannot read ${file.name}. If it is a folder, open the files in it`);
    }
  }
  if (files.size > 0) driver.add({ input: { kind: "open", names: [...files.keys()] }, needsPrompt: true, files });
}

/** A grid can be a maze or a program's output, so the user says which. */
function askAbout(text: string): void {
  longText = text.length > LONGEST_SHOWN ? text : null;
  [pasted.value, pasted.readOnly] = [longText ? `${text.slice(0, LONGEST_SHOWN / 10)}\n…` : text, longText !== null];
  if (!dialog.open) dialog.showModal();
  pasted.setSelectionRange(0, 0);
  pasted.scrollTop = 0;
}

export function watchFiles(driver: Driver): void {
  const chooser = elementOf("#files", HTMLInputElement);
  byId("open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    void open(driver, [...(chooser.files ?? [])]);
    chooser.value = "";
  });

  byId("paste").addEventListener("click", () => {
    // The last text stays, so that a mistake in it can be corrected.
    askAbout(longText ? "" : pasted.value);
    pasted.select();
  });
  for (const choice of all("[data-use]")) {
    choice.addEventListener("click", () => {
      const { use = "", file = "" } = choice.dataset;
      const bytes = new TextEncoder().encode(longText ?? pasted.value);
      if (bytes.length === 0) return;
      dialog.close();
      if (isTooLarge("the text", bytes.length)) return;
      driver.add({ input: { kind: "line", text: `${use} ${file}` }, needsPrompt: true, files: new Map([[file, bytes]]) });
    });
  }

  /** Whether the page has used the `data`. A spreadsheet gives both text and a picture of it, and the text is better. */
  function take(data: DataTransfer | null, target: EventTarget | null): boolean {
    const [text, files] = [data?.getData("text/plain") ?? "", [...(data?.files ?? [])]];
    const hasLines = /[\r\n]/.test(text.trim());
    if (files.length > 0 && !(hasLines && files.every(({ type }) => type.startsWith("image/")))) {
      dialog.close();
      void open(driver, files);
    } else if (target === pasted ? text.length > LONGEST_SHOWN : hasLines || (text !== "" && target !== box)) askAbout(text);
    else return false;
    return true;
  }

  addEventListener("paste", (event) => {
    if (take(event.clipboardData, event.target)) event.preventDefault();
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("is-dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("is-dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("is-dropping");
    if (take(event.dataTransfer, event.target)) event.preventDefault();
  });
}
