// The pages that mazesh writes, in a real browser. MAZESH names the binary, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const LESSONS = ["queue", "bugs", "ring", "tour", "stack", "marking", "costs", "astar", "keys"];
const PHONE = { viewport: { width: 360, height: 700 } };
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const folder = mkdtempSync(join(tmpdir(), "mazesh-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const mazesh = (...words) => execFileSync(process.env.MAZESH, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
for (const lesson of LESSONS) mazesh("--html", `${lesson}.html`, `${lesson}.mzs`);
writeFileSync(join(folder, "class.csv"), "Ann\nBo\nCy\n");
mazesh("-c", `load yard; save yard.html; generate 9x7 ends=random steps=12..15 seed=1
  save worksheet exam.html names=class.csv; save worksheet key.html key names=class.csv
  demo ring; save worksheet pointers.html names=class.csv`);

/** Opens a page for `use`. It fails if the page has an error, or asks for any other file. */
async function visit(name, options, use) {
  const context = await browser.newContext(options);
  const [page, faults] = [await context.newPage(), []];
  const url = pathToFileURL(join(folder, name.split("#")[0])).href;
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().split("#")[0] === url || faults.push(request.url()));
  await page.goto(url + (name.match(/#.*/) ?? ""));
  await use(page);
  await context.close();
  assert.deepEqual(faults, []);
}

const isAt = (page, place) => page.getByRole("status").getByText(place, { exact: true }).waitFor({ timeout: 10_000 });
const visibleScreens = (page) => page.locator(".screen:visible").count();
const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("buttons, keys, a clicker, the slider and links go both ways", () =>
  visit("tour.html#5", PROJECTOR, async (page) => {
    await isAt(page, "5 of 13");
    assert.equal(await visibleScreens(page), 1);
    assert.match(await page.locator("main").innerText(), /0,2 is already in the queue/);
    const keys = [["ArrowRight", 6], ["PageDown", 7], ["Space", 8], ["ArrowDown", 9], ["Escape", 9], ["ArrowLeft", 8],
      ["PageUp", 7], ["ArrowUp", 6], ["End", 13], ["ArrowRight", 13], ["Home", 1], ["PageUp", 1]];
    for (const [key, screen] of keys) {
      await page.keyboard.press(key);
      await isAt(page, `${screen} of 13`);
    }
    await page.getByRole("button", { name: "Next" }).click();
    await page.keyboard.press("Space");
    await isAt(page, "3 of 13");
    await page.getByRole("button", { name: "Back" }).click();
    await isAt(page, "2 of 13");
    await page.getByRole("slider").fill("10");
    await page.getByRole("slider").press("ArrowLeft");
    await isAt(page, "9 of 13");
    assert.match(page.url(), /#9$/);
    await page.evaluate(() => (location.hash = "#999"));
    await isAt(page, "13 of 13");
  }));

test("a pointer is seen to move, unless the reader has asked for less motion", async () => {
  for (const [reducedMotion, moving] of [["no-preference", ["tail"]], ["reduce", []]]) {
    await visit("queue.html#7", { ...PROJECTOR, reducedMotion }, async (page) => {
      await isAt(page, "7 of 21");
      const animated = await page.evaluate(() => {
        document.getElementById("next").click();
        return document.getAnimations().map((animation) => animation.effect.target.textContent);
      });
      assert.deepEqual(animated, moving);
    });
  }
});

/** The words of the visible screen, and the class on top in the middle of each room. */
const appearance = (page, selector) =>
  page.locator(selector).evaluate((screen) => {
    const floor = screen.querySelector(".grid rect.floor");
    const [{ x, y, width, height }, box] = [floor.getBoundingClientRect(), floor.getBBox()];
    const [columns, rows, rooms] = [box.width / 10, box.height / 10, []];
    for (let room = 0; room < columns * rows; room += Math.ceil((columns * rows) / 400)) {
      const point = [x + (((room % columns) + 0.5) * width) / columns, y + ((Math.floor(room / columns) + 0.5) * height) / rows];
      const top = document.elementsFromPoint(...point).find((shape) => shape.matches("rect, path") && !shape.closest(".tag"));
      rooms.push(top.getAttribute("class"));
    }
    return { rooms, words: screen.querySelector(".beside > div + div").innerText };
  });

test("a step that is made from changes looks like the same step drawn whole", async () => {
  const searches = {
    "load yard": [24, 3, 0, 11],
    "load cellar": [23, 14],
    "set frontier astar; load marsh": [21, 7],
    "set bug stuck-tail; load field": [2],
    "generate 45x45 style=scatter seed=2": [1_000_000, 1005, 40],
    "set frontier stack; generate 45x45 seed=2": [1_000_000, 100],
  };
  for (const [start, steps] of Object.entries(searches)) {
    mazesh("-c", `${start}; save whole.html`);
    await visit("whole.html", { ...PROJECTOR, reducedMotion: "reduce" }, async (page) => {
      await page.getByRole("slider").waitFor();
      const last = Number(await page.getByRole("slider").getAttribute("max"));
      for (const step of steps.map((wanted) => Math.min(wanted, last))) {
        await page.getByRole("slider").fill(String(step));
        await isAt(page, `${step} of ${last}`);
        mazesh("-c", `${start}; save one.html steps=${step}..${step}`);
        await visit("one.html", { ...PROJECTOR, javaScriptEnabled: false }, async (one) =>
          assert.deepEqual(await appearance(page, ".live"), await appearance(one, ".screen"), `${start}: ${step}`));
      }
    });
  }
});

test("a search plays to its end, and can be paused", () =>
  visit("yard.html#22", PHONE, async (page) => {
    await page.getByRole("button", { name: "Play" }).click();
    await isAt(page, "24 of 24");
    assert.match(await page.locator("main").innerText(), /solved in 24 steps/);
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByRole("button", { name: "Play" }).waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /solved/);
  }));

test("without scripts, and on paper, all the screens stand in order", async () => {
  for (const [name, count] of [["tour.html", 13], ["yard.html", 25]]) {
    await visit(name, { javaScriptEnabled: false }, async (page) => {
      assert.equal(await visibleScreens(page), count);
      assert.equal(await page.getByRole("button").count(), 0);
    });
    await visit(name, {}, async (page) => {
      await page.getByRole("slider").waitFor();
      await page.emulateMedia({ media: "print" });
      assert.equal(await visibleScreens(page), count);
    });
  }
});

test("a page works in a frame that may only run scripts", async () => {
  const page = await browser.newPage();
  await page.setContent(`<iframe sandbox="allow-scripts" width="800" height="600"></iframe>`);
  await page.locator("iframe").evaluate((frame, text) => (frame.srcdoc = text), readFileSync(join(folder, "yard.html"), "utf8"));
  await page.frameLocator("iframe").getByRole("button", { name: "Next" }).click();
  await isAt(page.frameLocator("iframe"), "1 of 24");
  await page.close();
});

test("each student's sheet is printed on one page", async () => {
  for (const name of ["exam.html", "key.html", "pointers.html"]) {
    for (const format of ["A4", "Letter"]) {
      await visit(name, {}, async (page) => {
        const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
        assert.equal(pages.length, 3, `${name} on ${format}`);
      });
    }
  }
});

test("every screen fits a phone and passes axe, in light and in dark", async () => {
  for (const name of [...LESSONS, "yard", "exam", "pointers"]) {
    for (const colorScheme of ["light", "dark"]) {
      await visit(`${name}.html`, { ...PHONE, colorScheme }, async (page) => {
        if (!["exam", "pointers"].includes(name)) await page.getByRole("slider").waitFor();
        await page.evaluate(axe.source);
        await page.evaluate(() => document.body.classList.remove("scripted"));
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
        assert.deepEqual(violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id}: ${nodes[0].html}`), []);
        assert.equal(await isTooWide(page), false, name);
      });
    }
  }
});

test("every screen of a lesson fits a projector", async () => {
  for (const lesson of LESSONS) {
    await visit(`${lesson}.html`, PROJECTOR, async (page) => {
      const tooTall = await page.evaluate(() => [...document.querySelectorAll(".screen")].flatMap((screen) => {
        const last = [...screen.children].findLast((part) => !part.matches(".commands"));
        const isCut = last.getBoundingClientRect().bottom > document.querySelector("nav").getBoundingClientRect().top;
        document.getElementById("next").click();
        return isCut ? [screen.id] : [];
      }));
      assert.deepEqual(tooTall, [], lesson);
    });
  }
});

test("users' text stays text", async () => {
  const text = "</script><img src=x onerror=console.log(1)>&amp;007";
  const name = text.replaceAll(/[/.]/g, "");
  writeFileSync(join(folder, name), "o.*");
  writeFileSync(join(folder, "names.txt"), text);
  mazesh("--html", "own.html", "-c", `echo "${text}"; enqueue "${text}" "<b>"; pause; load "${name}"
    save search.html; save worksheet sheet.html names=names.txt`);
  for (const [file, shown] of [["own.html", text], ["search.html", name], ["sheet.html", text]]) {
    await visit(file, PHONE, async (page) => {
      assert.ok((await page.locator("main").innerText()).includes(shown), file);
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await isTooWide(page), false, file);
    });
  }
});
