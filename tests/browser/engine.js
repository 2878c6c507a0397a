// The page's engine, for tests that need no browser. Run `src/web/build` first.
import { readFileSync } from "node:fs";

const built = (name) => readFileSync(new URL(`../../target/web/${name}`, import.meta.url));
const binding = await import(`data:text/javascript;base64,${built("engine.js").toString("base64")}`);
binding.initSync({ module: built("engine_bg.wasm") });
globalThis.reportPanic = console.error;

export const { Engine } = binding;
