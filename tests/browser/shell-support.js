// A person at the page that runs the shell. Run `src/web/build` first. CHROMIUM names the browser.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";

import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/mazesh.html", import.meta.url);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(() => browser.close());

export class Person {
  /** `frame` is the page, or the frame in it that has mazesh. */
  constructor(page, frame = page) {
    Object.assign(this, { page, frame, downloads: [] });
    this.box = frame.getByRole("textbox", { name: "Command" });
    this.log = frame.getByRole("log");
    this.figure = frame.getByRole("group", { name: "Figure" });
    page.on("download", (download) => this.downloads.push(download));
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: typeof name === "string" });
  }

  async presses(...names) {
    for (const name of names) await this.button(name).click();
  }

  async types(line) {
    await this.box.fill(line);
    await this.box.press("Enter");
  }

  reads(text) {
    return this.log.filter({ hasText: text }).waitFor({ state: "attached" });
  }

  sees(text) {
    return this.figure.filter({ hasText: text }).waitFor();
  }

  /** Waits for the description of a grid or a queue. */
  seesDrawn(name) {
    return this.figure.getByRole("img", { name }).waitFor();
  }

  isAt(prompt) {
    return this.frame.locator("#prompt").getByText(prompt, { exact: true }).waitFor();
  }

  opens(files) {
    const chosen = Object.entries(files).map(([name, contents]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) }));
    return this.frame.locator("input[type=file]").setInputFiles(chosen);
  }

  /** The name and the contents of the download that `act` starts. */
  async downloadOf(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async link() {
    await this.presses("Share");
    const link = await this.frame.getByRole("textbox", { name: "Link" }).inputValue();
    await this.presses("Close");
    return link;
  }

  /** The place on screen of a point in a maze of that many rows and columns. */
  async placeOf([row, col], [rows, cols] = [5, 7]) {
    const { x, y, width, height } = await this.figure.locator("rect.floor").first().boundingBox();
    return [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows];
  }

  async drags(from, to, size, beforeRelease = () => {}) {
    const [start, end] = [await this.placeOf(from, size), await this.placeOf(to, size)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await beforeRelease();
    await this.page.mouse.up();
  }
}

/** Opens the page for `use`. It fails if the page has an error, or asks for any file but itself. */
export async function visit({ at = PAGE.href, ...options }, use) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 660 }, reducedMotion: "reduce", ...options });
  const faults = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Download is disallowed/.test(message.text()) || faults.push(message.text()));
  context.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("blob:") || faults.push(request.url()));
  const person = new Person(await context.newPage());
  try {
    await person.page.goto(at);
    await use(person);
  } catch (error) {
    const transcript = await person.log.textContent({ timeout: 100 }).catch(() => "");
    throw new Error(`${error.message}\n${faults} The transcript is: ${transcript}`, { cause: error });
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

export const linkTo = (commands) => `${PAGE.href}#c=${encodeURIComponent(commands)}`;
