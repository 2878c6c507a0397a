// The released calls, through the page's engine. MAZESH_RELEASED names their folder.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Engine } from "./engine.js";

const folder = process.env.MAZESH_RELEASED;
const calls = readFileSync(join(folder, "calls.jsonl"), "utf8").trim().split("\n").map((line) => JSON.parse(line));

/** `actual` with only the fields that `expected` has, since a release may add fields. Any error counts as `true`. */
function limitedTo(expected, actual) {
  if (Array.isArray(expected)) return actual.map((item, at) => limitedTo(expected[at], item));
  if (expected?.constructor !== Object) return actual;
  return Object.fromEntries(Object.keys(expected).map((name) =>
    [name, name === "error" ? name in actual : limitedTo(expected[name], actual[name])]));
}

test("every call that needs no command line gives the same answer and the same files", (context) => {
  const scripts = calls.filter(({ args }) => args.length === 0 || args.includes("-c"));
  assert.ok(scripts.length >= 100);
  for (const { args, stdin, answer } of scripts) {
    const [engine, commands] = [new Engine(0), args.at(-1) ?? stdin];
    for (const name of readdirSync(join(folder, "saved"))) engine.put_file(name, readFileSync(join(folder, "saved", name)));
    const files = () => Object.fromEntries(Object.keys(answer.files).map((name) => [name, new TextDecoder().decode(engine.file(name))]));
    const actual = { ...JSON.parse(engine.run_as_json(commands, args.includes("--keep-going"))), files: files() };
    assert.deepEqual(limitedTo(answer, actual), answer, commands);
    engine.free();
  }
  context.diagnostic(`${scripts.length} of the ${calls.length} released calls need no command line`);
});
