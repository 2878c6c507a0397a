// The page that runs the shell: its prompt, controls, figure and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { PHONE, linkTo, visit } from "./shell-support.js";

/** Its digits have several readings. */
const UNCLEAR_MAZE = "88888\n83118\n88818\n82118\n88888\n";

test("the first screen has a maze, and each control types its command", () =>
  visit({ offline: true }, async (person) => {
    await person.seesDrawn(/A maze of 7 columns and 5 rows/);
    await person.reads("Press Step");
    await person.presses("Step", "Step", "Back", "Next line", "Into queue", "Previous line", "Run", "Reset");
    await person.reads(/yard:0> step.*yard:1> step.*yard:2> back.*yard:1> next.*> into.*> prev.*> run.*solved in 24 steps.*yard:24> reset/s);
    await person.frame.getByRole("slider").fill("3");
    await person.seesDrawn("Nodes: 2,1 (head); 1,0; 0,2; 0,0; 1,3 (tail, no link)");
    await person.frame.getByRole("slider").fill("5");
    await person.reads("> goto 5");
    assert.doesNotMatch(await person.log.textContent(), /goto 3/);
    await person.frame.getByRole("combobox", { name: "Frontier" }).selectOption("stack");
    await person.sees("stack (1)");
    await person.presses("Play", "Faster", "Faster");
    await person.isAt("yard:25>");
    await person.presses("Examples", /^marsh/);
    await person.isAt("marsh:0>");
    await person.presses("Demo queue");
    await person.frame.getByRole("combobox", { name: "Bug" }).selectOption("stale-tail");
    await person.presses("Enqueue A", "Dequeue", "Enqueue B");
    await person.seesDrawn(/B \(tail, lost/);
    await person.presses("Maze");
    await person.isAt("marsh:0>");
  }));

test("the prompt has history, completion and hints, and Tab can leave it", () =>
  visit({}, async (person) => {
    const { box, page } = person;
    const hasLine = (line) => page.waitForFunction((line) => document.getElementById("command").value === line, line);
    await person.types("step 2");
    await person.types("queue");
    await person.types("");
    await box.fill("st");
    await box.press("ArrowUp");
    await hasLine("step 2");
    await box.fill("load two");
    await page.getByText("-routes").last().waitFor();
    await box.press("Tab");
    await hasLine("load two-routes ");
    await box.fill("set frontier ");
    await box.press("Tab");
    await person.button("dijkstra").waitFor();
    await box.press("Tab");
    assert.equal(await box.evaluate((box) => box === document.activeElement), false);
    await person.log.locator("code", { hasText: "queue" }).click();
    await hasLine("queue");
    await person.types("test");
    await person.reads("a web page cannot run your program");
    await person.types("new 5001x5000");
    await person.reads("over the limit of 25,000,000 rooms");
    await person.types("generate 5001x5001");
    await person.reads("the limit is 25,000,000 rooms");
    await person.isAt("yard:2>");
  }));

test("a drag draws, and the search answers before the release", () =>
  visit({}, async (person) => {
    await person.isAt("yard:0>");
    await person.drags([1, 3], [4, 3], undefined, () => person.sees("unsolvable"));
    await person.reads("yard:0> wall 1,3; wall 2,3; wall 3,3; wall 4,3; run");
    await person.presses("Undo");
    await person.isAt("yard:0>");
    await person.drags([3, 5], [4, 0]);
    await person.seesDrawn(/Exit 4,0/);
    await person.frame.getByRole("combobox", { name: "Drag draws" }).selectOption("5");
    await person.drags([0, 0], [0, 1]);
    await person.reads("cost 0,0 5; cost 0,1 5");
    await person.frame.getByRole("combobox", { name: "Drag draws" }).selectOption("walls");

    await person.types("save kept.search; load cellar");
    await person.isAt("cellar:0>");
    await person.drags([2.4, 1], [2.4, 2], [4, 5]);
    await person.reads("floor 2,1 S; run");
    await person.types("undo; new 200x100");
    await person.figure.locator("canvas").waitFor();
    await person.drags([-0.4, 100], [99.4, 100], [100, 200]);
    await person.reads("unsolvable after 10,000 steps");
    const colours = await person.figure.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 50, 200, 1);
      return [50, 100, 150].map((x) => String(data.subarray(4 * x, 4 * x + 4)));
    });
    assert.deepEqual(colours, ["154,194,240,255", "44,46,54,255", "255,255,255,255"]);
  }));

test("a room and its node light each other, a click asks why, and nodes slide unless motion is reduced", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await visit({ at: linkTo("load yard; step 3"), reducedMotion }, async (person) => {
      const { page, figure } = person;
      await person.isAt("yard:3>");
      await page.mouse.move(...(await person.placeOf([0, 2])));
      assert.equal(await figure.locator(".pointed-at").textContent(), "0,2");
      await figure.locator("samp", { hasText: "1,3" }).hover();
      const { x, y, width, height } = await figure.locator(".room-marker").boundingBox();
      const [left, top] = await person.placeOf([1, 3]);
      assert.ok(Math.hypot(x + width / 2 - left, y + height / 2 - top) < 2);
      await page.mouse.click(...(await person.placeOf([0, 2])));
      await person.reads(/why 0,2.*enqueued at step 2/s);
      await page.evaluate(() => {
        const { animate } = Element.prototype;
        window.moved = [];
        Element.prototype.animate = function (...values) {
          window.moved.push(this.textContent);
          return animate.apply(this, values);
        };
      });
      await person.presses("Step");
      await person.isAt("yard:4>");
      const moved = await page.evaluate(() => window.moved);
      assert.deepEqual(["2,1", "1,0", "3,1"].map((room) => moved.includes(room)), Array(3).fill(reducedMotion !== "reduce"));
    });
  }
});

test("the maze keeps its size through steps, questions and Play", () =>
  visit({ at: linkTo("load large; step 900"), viewport: { width: 1024, height: 768 } }, async (person) => {
    const width = () => person.figure.evaluate((figure) => figure.querySelector(".grid").getBoundingClientRect().width);
    await person.isAt("large:900>");
    const first = await width();
    for (const [command, sign] of [["step 5", "step 905"], ["why 1,1", "as the entrance"]]) {
      await person.types(command);
      await person.reads(sign);
      assert.equal(await width(), first, command);
    }
    await person.presses("Play");
    await person.button("Pause").waitFor();
    assert.equal(await width(), first);
  }));

test("lessons and games take keys", () =>
  visit({}, async (person) => {
    const keys = async (...names) => {
      for (const name of names) await person.page.keyboard.press(name);
    };
    await person.presses("Lessons", /^tour/);
    await person.sees("Each square is a room");
    await keys("Enter", "Space", "ArrowLeft");
    await person.frame.getByText("2 of 13").waitFor();
    await person.sees("Each step dequeues one room");
    await keys("q");
    await person.reads("to continue the lesson at 2 of 13");
    await person.types("load cellar; play");
    await person.sees("moves 0");
    await keys(..."dsddwadsssd");
    await person.sees("You won");
    await keys("q");
    await person.types("undo; new 5x3; edit");
    await person.button("Exit here").waitFor();
    await keys("ArrowRight", "Space");
    await person.frame.locator("#cue").getByText("at 0,1").waitFor();
    await keys("Escape");
    await person.seesDrawn(/Walls: 0,1/);
  }));

test("a finger can draw, play and answer a quiz", () =>
  visit(PHONE, async (person) => {
    await person.isAt("yard:0>");
    const touches = await person.page.context().newCDPSession(person.page);
    for (const [type, room] of [["touchStart", [0, 5]], ["touchMove", [0, 6]], ["touchEnd"]]) {
      const [x, y] = room ? await person.placeOf(room) : [];
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints: room ? [{ x, y }] : [] });
    }
    await person.reads("wall 0,5; wall 0,6; run");
    await person.types("undo; quiz 1 seed=1");
    await person.button("Answer").waitFor();
    await person.page.touchscreen.tap(...(await person.placeOf([4, 6])));
    await person.button("Answer").tap();
    await person.reads(/answer> 4,6.*Wrong. The answer is/s);
    await person.types("demo; quiz 1 seed=1");
    await person.presses("A", "none", "Answer");
    await person.reads(/answer> A none.*score/s);
    await person.presses("Games", /^cellar/, "Right", "Down", "Undo");
    await person.sees("moves 1");
  }));

test("a recording opens at its line, has its own buttons, and outlives a reload", () =>
  visit({}, async (person) => {
    await person.opens({ "bug.recording": readFileSync(new URL("../data/version-1.recording", import.meta.url), "utf8") });
    await person.isAt("MyQueue:3>");
    assert.match(await person.figure.locator(".running").textContent(), /else rear\.next = n;/);
    await person.presses("Next line");
    await person.reads("Line 18 moves rear to 2.");
    await person.presses("Back");
    await person.isAt("MyQueue:2>");
    await person.page.reload();
    await person.isAt("MyQueue:2>");
    assert.match(await person.figure.locator(".nodes").getAttribute("aria-label"), /1 \(rear, removed/);
  }));

test("a recording of a search has the slider, and a click on a room asks why", () =>
  visit({}, async (person) => {
    await person.opens({ "bug.recording": readFileSync(new URL("../data/version-1-search.recording", import.meta.url), "utf8") });
    await person.isAt("search.py:1>");
    assert.match(await person.figure.locator(".running").textContent(), /self\.tail\.next = node/);
    assert.equal(await person.page.locator("#slider").getAttribute("max"), "1");
    await person.figure.locator(".grid").first().click();
    await person.reads("is never enqueued");
    await person.presses("Reset", "Next line");
    await person.isAt("search.py:0>");
    await person.presses("Compare");
    await person.sees("a right search");
    await person.page.reload();
    await person.isAt("search.py:0>");
  }));

test("files are opened, dropped and pasted, questions have choices, and `save` downloads", () =>
  visit({}, async (person) => {
    const give = (type, text, name) => person.box.evaluate((box, [type, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      box.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    }, [type, text, name]);

    await person.opens({ "my maze.txt": UNCLEAR_MAZE });
    await person.reads("Which is your maze");
    await person.presses("1");
    await person.isAt("my maze:0>");
    await give("drop", "o.\n.*\n", "dropped.txt");
    await person.isAt("dropped:0>");
    await give("paste", "path: (0,0) -> (1,1)\nlength 1\n");
    await person.presses(/My program's output/);
    await person.reads(/check output.txt.*wrong/s);
    await give("paste", "o..\n..*\n");
    await person.presses(/A maze/);
    await person.isAt("maze:0>");
    await person.opens({ "a.txt": "o...*", "lesson.mzs": "load mazes/a.txt\nstep 2\n" });
    await person.isAt("a:2>");

    const search = await person.downloadOf(() => person.presses("Save", /^search/));
    assert.equal(search.name, "my.search");
    const picture = await person.downloadOf(() => person.types("save p.png"));
    assert.equal(picture.bytes.subarray(1, 4).toString(), "PNG");
    await person.opens({ "photo.jpg": Buffer.from([0xff, 0xd8, 0xff, 0]) });
    await person.reads("JPEG");
    await person.types("load yard");
    await person.opens({ "again.search": search.bytes });
    await person.reads("load again.search");
    await person.isAt("a:2>");
  }));

test("every kind of screen fits a phone and a projector, and passes axe, in light and in dark", async () => {
  const screens = [["step 3", "step 3:"], ["into 17", "No line has run"], ["help", "seven main"], ["compare frontier stack", "most waiting"],
    ["generate 99x61 seed=1; run", "solved"], ["demo ring; enqueue A B", "added"], ["quiz", "Question 1"]];
  for (const options of [{ ...PHONE, colorScheme: "dark" }, { viewport: { width: 1920, height: 1080 } }]) {
    await visit({ ...options, reducedMotion: "reduce" }, async (person) => {
      const check = async (name) => {
        const { violations } = await person.page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
        assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
        const overflow = await person.page.evaluate(() => [document.documentElement, document.getElementById("figure")]
          .map((part) => part.scrollWidth - part.clientWidth).concat(document.documentElement.scrollHeight - innerHeight));
        assert.deepEqual(overflow, [0, 0, 0], name);
      };
      await person.page.evaluate(axe.source);
      for (const [command, answer] of screens) {
        await person.types(command);
        await person.reads(new RegExp(`> ${command}.*${answer}`, "s"));
        await check(command);
      }
      for (const [buttons, sign] of [[["Games", /^hunt/], "Reveal"], [["Lessons", /^queue/], "Next"], [["Share"], "Copy link"], [["Close", "Paste…"], "Cancel"]]) {
        await person.presses(...buttons);
        await person.button(sign).waitFor();
        await check(sign);
      }
    });
  }
});
