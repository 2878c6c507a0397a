// The page that runs the shell: links, reloads, frames, and work that is stopped or fails.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { PAGE, Person, linkTo, visit } from "./shell-support.js";

const folder = mkdtempSync(join(tmpdir(), "mazesh-"));
after(() => rmSync(folder, { recursive: true }));

test("a link restores the maze, the settings and the step, or the demo queue, or a lesson with its files", () =>
  visit({}, async (person) => {
    await person.types("echo private; set language java; set frontier stack; step 2; back; step 3");
    await person.isAt("yard:4>");
    assert.equal(await person.link(), linkTo("set language java\nset frontier stack\nload yard\ngoto 4"));

    await person.types("wall 0,0; break 4,6; step 2; into 5");
    await person.reads("top now points to 2,1");
    const figure = await person.figure.innerText();
    await visit({ at: await person.link() }, async (other) => {
      await other.sees("top now points to 2,1");
      assert.equal(await other.figure.innerText(), figure);
      await other.seesDrawn(/Walls: 0,0/);
      await other.types("break");
      await other.reads(/> break.*4,6/s);
    });

    await person.types("undo; demo ring; enqueue A B");
    await person.isAt("demo>");
    await visit({ at: await person.link() }, (other) => other.seesDrawn(/slot 1: B/));

    await person.opens({ "own.mzs": "echo One\npause\nload m.txt\npause\n", "m.txt": "o..*", "marks.txt": "secret" });
    await person.presses("Next");
    await person.isAt("m:0>");
    await visit({ at: await person.link() }, async (other) => {
      await other.sees("One");
      await other.presses("Next");
      await other.seesDrawn(/4 columns and 1 row/);
      await other.types("load marks.txt");
      await other.reads("cannot find marks.txt");
    });
  }));

test("a link of version 1 opens", () =>
  visit({ at: `${PAGE.href}#${readFileSync(new URL("../data/version-1.link", import.meta.url), "utf8").trim()}` }, async (person) => {
    await person.isAt("yard:4>");
    await person.sees("stack (");
    await person.seesDrawn(/Walls: 0,0/);
  }));

test("what is too long for a link fits in a copy of the page, which holds nothing else", () =>
  visit({}, async (person) => {
    await person.types(`echo ${"private".toUpperCase()}-NOTE; generate 401x401 seed=1; floor 1,2; floor 2,1; floor 2,2; goto 77`);
    await person.isAt("loops-1:77>");
    await person.presses("Share");
    await person.frame.getByText("too long for a link").waitFor();
    const { bytes } = await person.downloadOf(() => person.presses("Download a copy of this page"));
    assert.ok(!bytes.includes("PRIVATE-NOTE"));
    writeFileSync(join(folder, "copy.html"), bytes);
    await visit({ at: pathToFileURL(join(folder, "copy.html")).href }, async (other) => {
      await other.isAt("loops-1:77>");
      await other.presses("Step");
      await other.isAt("loops-1:78>");
      await other.page.reload();
      await other.isAt("loops-1:78>");
    });
  }));

test("a link starts no download, becomes no markup, and says when it is damaged", () => {
  const markup = "<img src=x onerror=alert(1)>";
  return visit({ at: linkTo(`echo "${markup}"; enqueue "${markup}"; load yard; save "<b>.search"; pause; save later.search`) }, async (person) => {
    await person.button("Next").waitFor();
    await person.page.reload();
    await person.presses("Next");
    await person.reads(markup);
    await person.button("Download later.search").waitFor();
    await person.types("demo");
    await person.sees("<img src=x");
    assert.equal(await person.page.locator("img").count(), 0);
    assert.deepEqual(person.downloads, []);
    await person.downloadOf(() => person.presses("Download later.search"));
    await person.downloadOf(() => person.types("show; save own.search"));

    for (const [fragment, message] of [["c=echo%zz", "written as %25"], ["v1=H4sIAAAA", "copied all of it"], ["v2=x", "newer version"]]) {
      await person.page.goto(`${PAGE.href}#${fragment}`);
      await person.page.getByText(message).last().waitFor();
      await person.isAt("yard:0>");
    }
  });
});

test("the page's policy forbids every request", async () => {
  const policy = /Content-Security-Policy" content="([^"]*)/.exec(readFileSync(PAGE, "utf8"))[1];
  assert.match(policy, /^default-src 'none'/);
  assert.doesNotMatch(policy, /\*|http|'self'|'unsafe-eval'|script-src[^;]*unsafe-inline/);
});

test("a reload brings back edits, undo, history, files, a game, a question and a lesson", () =>
  visit({}, async (person) => {
    const reload = () => person.page.reload();
    await person.opens({ "m.txt": "o..\n...\n..*\n" });
    await person.isAt("m:0>");
    await person.types("wall 2,0");
    await person.seesDrawn(/Walls: 2,0/);
    await reload();
    await person.presses("Undo");
    await person.types("enqueue X; wall 1,1; step 2");
    await person.isAt("m:2>");
    await person.opens({ "m.txt": "o*" });
    await person.button("no").waitFor();
    await reload();
    await person.presses("no");
    await person.seesDrawn(/3 columns.*Walls: 1,1\./);
    await person.box.press("ArrowUp");
    assert.equal(await person.box.inputValue(), "enqueue X; wall 1,1; step 2");
    await person.types("demo");
    await person.seesDrawn(/Nodes: X/);

    await person.types("hunt");
    await person.presses("Reveal");
    await person.sees("whole board");
    const board = await person.figure.getByRole("img").getAttribute("aria-label");
    await reload();
    await person.seesDrawn(board);

    await person.presses("Lessons", /^tour/, "yes", "Next", "Next");
    await person.frame.getByText("3 of 13", { exact: true }).waitFor();
    await reload();
    await person.presses("Back");
    await person.frame.getByText("2 of 13", { exact: true }).waitFor();
    await person.types("load island; step");
    await person.isAt("island:1>");
    await reload();
    await person.isAt("island:1>");
    await person.types("resume");
    await person.sees("Each step dequeues one room");
    assert.deepEqual(person.downloads, []);
  }));

test("unsaved edits outlive a link, and a closed tab", () =>
  visit({}, async (person) => {
    await person.types("wall 0,0");
    await person.seesDrawn(/Walls: 0,0/);
    await person.page.goto(linkTo("load island"));
    await person.isAt("island:0>");
    await person.presses("Return to it");
    await person.seesDrawn(/Walls: 0,0/);
    const later = new Person(await person.page.context().newPage());
    await person.page.close();
    await later.page.goto(PAGE.href);
    await later.presses("Return to it");
    await later.seesDrawn(/Walls: 0,0/);
  }));

test("two tabs with the same maze keep both their edits", () =>
  visit({}, async (first) => {
    const newTab = async () => {
      const person = new Person(await first.page.context().newPage());
      await person.page.goto(PAGE.href);
      return person;
    };
    await first.types("wall 0,0");
    await first.page.waitForFunction(() => localStorage.length > 0);
    const second = await newTab();
    await second.presses("Return to it");
    for (const [person, room] of [[first, "0,1"], [second, "0,2"]]) {
      await person.types(`wall ${room}`);
      await person.seesDrawn(new RegExp(`Walls: 0,0, ${room}`));
      await person.page.goto("about:blank");
    }
    await (await newTab()).button("Return to it").nth(1).waitFor();
  }));

test("it works on a plain server, in a frame that only allows scripts", async () => {
  const outer = `<link rel=icon href=data:,><iframe sandbox=allow-scripts width=1200 height=600 src="/mazesh#c=load%20open"></iframe>`;
  const server = createServer(({ url }, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(url === "/" ? outer : readFileSync(PAGE)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close());
  await visit({ at: `http://127.0.0.1:${server.address().port}/` }, async ({ page }) => {
    const person = new Person(page, page.frameLocator("iframe"));
    await person.isAt("open:0>");
    await person.types("step 2; save maze m.txt");
    await person.frame.getByText("No download?").click();
    assert.match(await person.frame.getByRole("textbox", { name: "Contents" }).inputValue(), /o\.{7}/);
    assert.match(await person.link(), /\/mazesh#c=load%20open%0Agoto%202$/);
  });
});

test("Stop pauses a run, and ends other long work with nothing lost", () =>
  visit({}, async (person) => {
    await person.types("new 5000x5000; set frontier dijkstra; run");
    await person.reads("the search is reset");
    await person.presses("Stop");
    await person.reads(/paused at step|as it was before that work/);
    await person.types("set frontier queue; load yard; wall 0,0; step 3");
    await person.isAt("yard:3>");
    await person.types("generate 4999x4999 steps=1..2");
    await person.presses("Stop");
    await person.reads(/steps=1..2.*as it was before that work/s);
    await person.presses("Step");
    await person.isAt("yard:4>");
    await person.seesDrawn(/Walls: 0,0/);
  }));

test("a crash of the engine is reported, and loses nothing", () =>
  visit({}, async (person) => {
    await person.types("wall 0,0; step 3");
    await person.isAt("yard:3>");
    await person.page.workers()[0].evaluate(() => {
      TextDecoder.prototype.decode = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await person.presses("Run");
    await person.reads(/mazesh has failed \(RuntimeError: unreachable\)/);
    await person.presses("Step");
    await person.isAt("yard:4>");
    await person.seesDrawn(/Walls: 0,0/);
  }));
