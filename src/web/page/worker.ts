// Runs the engine, away from the thread that draws the page.
import { Engine, initSync } from "engine";

import { fromLetters, gunzip } from "./bytes";
import type { Answer, Bytes, Calls, Completion,  Menus, Reply, Request, Shared, Update } from "./protocol";

/** Long work sends an update this often, in milliseconds. Between two updates it can be stopped. */
const SLICE = 60;
const TICK = JSON.stringify({ kind: "tick" });

let engine: Engine;
let panic = "";
Object.assign(globalThis, { reportPanic: (message: string) => (panic = message) });

function reply(): Reply {
  const update = JSON.parse(engine.update()) as Update;
  const newVersions = new Map(update.newFiles.map(([name, version]) => [version, engine.file(name) as Bytes]));
  return { ...update, dots: engine.dots(), newVersions };
}

const calls: Calls = {
  async start(packed, versions, state) {
    initSync({ module: await (await gunzip(fromLetters(atob(packed)))).arrayBuffer() });
    engine = new Engine(Math.random() * 2 ** 31);
    for (const [version, bytes] of versions) engine.put_version(version, bytes);
    if (state) engine.restore(JSON.stringify(state));
    return reply();
  },
  send(inputs, files, milliseconds) {
    const end = performance.now() + SLICE;
    for (const [name, bytes] of files) engine.put_file(name, bytes);
    let wantsTick = false;
    for (const input of inputs) wantsTick = engine.send(JSON.stringify(input), milliseconds);
    while (wantsTick && performance.now() < end) wantsTick = engine.send(TICK, milliseconds);
    return reply();
  },
  menus: () => JSON.parse(Engine.menus()) as Menus,
  complete: (line) => JSON.parse(engine.complete(line)) as Completion,
  share: () => JSON.parse(engine.share()) as Shared,
};

async function answer({ name, values }: Request): Promise<Answer> {
  try {
    return { result: await (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { crash: panic || String(error) };
  }
}

// The answers go out in the order of the requests.
let last = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Request>) => {
  last = last.then(async () => postMessage(await answer(data)));
});
