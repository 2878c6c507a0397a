// Prints the page, with everything that `build` has made inside it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const read = (path: string): string => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const script = read("target/web/main.js");
const parts: Record<string, string> = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: read("src/render/html/page.css") + read("src/web/page/shell.css"),
  worker: read("target/web/worker.js"),
  engine: gzipSync(readFileSync("target/web/engine_bg.wasm"), { level: 9 }).toString("base64"),
  licences: escaped(`${read("LICENSE")}\n${read("NOTICES.txt")}`),
};
process.stdout.write(read("src/web/page/index.html").replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole));
