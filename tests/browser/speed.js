// Prints the table on the page in docs/speed.md. Run `src/web/build` first. CHROMIUM names the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PAGE = new URL("../../target/web/mazesh.html", import.meta.url);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const median = (values) => quantile(values, 0.5);
const row = (name, value, unit) => console.log(`| ${name} | ${`${value.toFixed(value < 100 ? 1 : 0)} ${unit}`.trim()} |`);

async function repeat(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  return values;
}

/** A new page with an empty cache. `window.changes` has the time of each change of its figure, after layout. */
async function open() {
  const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 } })).newPage();
  await page.addInitScript(() => {
    window.changes = [];
    new MutationObserver((records) => {
      if (!records.some(({ target, addedNodes }) => target.id === "figure" && [...addedNodes].some((node) => node.matches?.(".body")))) return;
      document.body.getBoundingClientRect();
      window.changes.push(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(PAGE.href);
  await page.waitForSelector("#figure .grid");
  return page;
}

/** The time from Enter until the prompt has changed and the page is laid out. */
const timeOf = (page, command) => page.evaluate(async (command) => {
  await new Promise((resolve) => setTimeout(resolve, 100));
  const [box, prompt, start] = [document.getElementById("command"), document.getElementById("prompt"), performance.now()];
  const before = prompt.textContent;
  box.value = command;
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  await new Promise((resolve) => new MutationObserver(() => {
    if (prompt.textContent !== before && document.getElementById("command").placeholder) resolve();
  }).observe(prompt, { childList: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}, command);

console.log("| what | figure |\n|---|--:|");
row("the file", statSync(PAGE).size / 1e6, "MB");
row("from opening the file to the first maze", median(await repeat(7, async () => {
  const page = await open();
  const time = await page.evaluate(() => window.changes.at(-1));
  await page.context().close();
  return time;
})), "ms");

const page = await open();
row("`step` in `yard`", median(await repeat(21, () => timeOf(page, "step"))), "ms");
for (const [name, maze] of [["open 40²", "new 40x40; goto 800"], ["open 500²", "new 500x500; goto 125000"]]) {
  await timeOf(page, maze);
  row(`\`step\` half way through ${name}`, median(await repeat(21, () => timeOf(page, "step"))), "ms");
}

for (const [name, maze] of [["open 500²", "new 500x500"], ["corridors 501²", "generate 501x501 seed=1"]]) {
  await timeOf(page, maze);
  await page.evaluate(() => (window.changes = []));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForFunction(() => window.changes.length > 9 && document.getElementById("play").textContent === "Play", null, { timeout: 120_000, polling: 500 });
  const gaps = await page.evaluate(() => window.changes.slice(1).map((time, at) => time - window.changes[at]));
  row(`Play, ${name}: frames a second`, 1000 * gaps.length / gaps.reduce((sum, gap) => sum + gap), "");
  row(`Play, ${name}: 99 in 100 frames come within`, quantile(gaps, 0.99), "ms");
}

await timeOf(page, "new 1001x1001");
const inPage = median(await repeat(11, async () => {
  const time = await timeOf(page, "run");
  await timeOf(page, "reset");
  return time;
}));
await page.close();

// Both searches run alone in one blank page, and take turns.
const bundle = (contents) => execFileSync(inProject("src/web/node_modules/.bin/esbuild"), ["--bundle"], { input: contents, cwd: inProject("tests/browser"), encoding: "utf8" });
const blank = await browser.newPage();
await blank.addScriptTag({ content: bundle(`window.PF = require("pathfinding"); window.mazesh = require("../../target/web/engine.js");`) });
await blank.evaluate(async (base64) => {
  await window.mazesh.default({ module_or_path: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });
}, readFileSync(inProject("target/web/engine_bg.wasm"), "base64"));
const rounds = await repeat(11, () => blank.evaluate(() => {
  const timed = (work) => {
    const start = performance.now();
    return [work(), performance.now() - start];
  };
  const [grid, toMakeGrid] = timed(() => new window.PF.Grid(1001, 1001));
  const [path, theirs] = timed(() => new window.PF.BreadthFirstFinder().findPath(0, 0, 1000, 1000, grid));
  const engine = new window.mazesh.Engine(0);
  const [answer, ours] = timed(() => engine.run_as_json("new 1001x1001; run", false));
  engine.free();
  return { ours, theirs, toMakeGrid, lengths: [path.length - 1, JSON.parse(answer).objects[1].path_length] };
}));
for (const { lengths } of rounds) assert.deepEqual(lengths, [2000, 2000]);
const [ours, theirs, toMakeGrid] = ["ours", "theirs", "toMakeGrid"].map((name) => median(rounds.map((round) => round[name])));
row("open 1001², PathFinding.js: making its grid", toMakeGrid, "ms");
row("open 1001², PathFinding.js: `findPath`", theirs, "ms");
row("open 1001², our engine: making the maze, and `run`", ours, "ms");
row("`findPath` / ours", theirs / ours, "times");
row("open 1001², the page: from `run` to its picture", inPage, "ms");
await browser.close();
