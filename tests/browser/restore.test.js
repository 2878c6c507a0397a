// The page's engine, without a browser: a restored session must go on exactly as the first one does.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine } from "./engine.js";

/** What the worker and the page's storage do together. */
class Session {
  constructor(earlier) {
    this.engine = new Engine(earlier ? 2 : 1);
    this.versions = new Map(earlier?.versions);
    for (const [version, bytes] of this.versions) this.engine.put_version(version, bytes);
    if (earlier) this.engine.restore(JSON.stringify(earlier.state));
    this.take();
  }

  take() {
    this.update = JSON.parse(this.engine.update());
    this.state = this.update.state ?? this.state;
    for (const [name, version] of this.update.newFiles) this.versions.set(version, this.engine.file(name));
    return this.update.transcript.entries.join("");
  }

  /** A string is a line. */
  send(input, milliseconds = 0) {
    let wantsTick = this.engine.send(JSON.stringify(typeof input === "string" ? { kind: "line", text: input } : input), milliseconds);
    while (wantsTick) wantsTick = this.engine.send('{"kind":"tick"}', 0);
    return this.take();
  }

  /** Leaves any mode, and gives the answers to those commands. */
  answers(commands) {
    return commands.map((command) => {
      while (this.update.wait.kind !== "command") this.send({ kind: "interrupt" });
      return [command, this.send(command), this.update.figure?.html];
    });
  }
}

const key = (name) => ({ kind: "key", name });
const stroke = (from, to) => [{ kind: "press", at: from, cost: null, erases: false }, { kind: "drag", from, to }, { kind: "release" }];
const QUESTIONS = ["break", "show", "queue all", "why 0,0", "set", "demo"];

function assertRestored(inputs, questions) {
  const first = new Session();
  inputs.forEach((input) => first.send(input));
  // A restored session must itself be restorable.
  const second = new Session(new Session(first));
  const shown = ({ update: { wait, prompt, controls } }) => ({ wait, prompt, demo: controls.demo, settings: controls.settings });
  assert.deepEqual(shown(second), shown(first), JSON.stringify(inputs));
  assert.deepEqual(second.answers(questions), first.answers(questions), JSON.stringify(inputs));
  [first, second].forEach(({ engine }) => engine.free());
}

test("a session is restored where its script would go wrong", () => {
  const cases = [
    ["load yard; save maze m.txt; load m.txt; wall 0,0; save maze m.txt force; undo"],
    ["load yard; wall 1,2; save maze yard; undo"],
    ["load yard; save maze m.txt; load m.txt; step 3; save explored m.txt force"],
    ["load yard; save maze k.txt; edit", key("ArrowRight"), key(" ")],
    ["new 2000x3", ...stroke({ row: 1.5, col: 0.5 }, { row: 1.5, col: 1500 }), "undo"],
  ];
  for (const inputs of cases) assertRestored(inputs, QUESTIONS);
});

test("an animation is restored with its line, and near its last step", () => {
  const first = new Session();
  ["new 30x20; wall 2,2; animate", { kind: "tick" }].forEach((input) => first.send(input));
  assert.match(new Session(first).send("why 2,2"), /is a wall/);
  for (const time of [300, 600]) first.send({ kind: "tick" }, time);
  assert.equal(new Session(first).update.controls.steps.now, 2);
});

test("random sessions are restored with their strokes, undo steps, games and lessons", () => {
  let seed = 1;
  const below = (bound) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 8) % bound;
  const oneOf = (choices) => choices[below(choices.length)];
  const [room, point] = [() => `${below(4)},${below(5)}`, () => ({ row: below(40) / 10, col: below(50) / 10 })];
  const command = () => oneOf([`load ${oneOf(["yard", "cellar", "marsh"])}`, "generate 7x5", "step 3", "back", "goto 7", "next 4", "into", "run", "reset",
    `wall ${room()}`, `set exit ${room()}`, "undo", "undo", `break ${room()}`, "set frontier astar", "set bug no-link", "set pace line",
    "demo ring", "enqueue A", "dequeue", "show", `why ${room()}`, "play", "hunt", "edit", "quiz 2", "source tour", "source queue", "resume", "save a.search force"]);
  for (let round = 0; round < 300; round++) {
    const [session, inputs] = [new Session(), []];
    const send = (...more) => more.forEach((input) => (inputs.push(input), session.send(input)));
    send("load yard");
    for (let left = 3 + below(18); left > 0; left--) {
      const { wait, figure } = session.update;
      if (wait.kind === "command" && figure.isOfSearch && below(5) === 0) send(...stroke(point(), point()));
      else if (wait.kind === "command") send(command());
      else if (below(5) === 0) send({ kind: "interrupt" });
      else send(wait.kind === "answer" ? oneOf(wait.choices) : key(oneOf(["Enter", "ArrowRight", "ArrowDown", "ArrowLeft", " ", "u"])));
    }
    session.engine.free();
    assertRestored(inputs, ["show", "undo", "undo", "resume", ...QUESTIONS]);
  }
});

test("a link to the demo queue leaves out earlier queues", () => {
  const session = new Session();
  session.send("enqueue secret; set language c; demo ring; enqueue old; reset; enqueue A");
  assert.equal(JSON.parse(session.engine.share()).commands, "set language c\ndemo ring\nenqueue A");
});

test("a stroke and a question leave the same rooms of a large maze in sight", () => {
  const session = new Session();
  session.send("new 201x201; show at 100,100");
  const { window } = session.update.figure;
  [...stroke({ row: 99.5, col: 99.5 }, { row: 99.5, col: 102.5 }), "why 100,100"].forEach((input) => session.send(input));
  assert.deepEqual([window.top, session.update.figure.window], [92, window]);
});
