// What follows `#` in a link. `c=` has commands as they are typed, and `v1=` has commands and files.
import { fromLetters, gunzip, gzip, toLetters } from "./bytes";
import type { Start } from "./protocol";

/** More than the largest maze takes as a saved search. */
const MOST_BYTES = 128_000_000;
const DAMAGED = "This link is damaged. Check that you have copied all of it.";

export async function toFragment({ commands, files }: Start): Promise<string> {
  // A mail program takes a bracket or a full stop at the end of a link for its own punctuation.
  const plain = `c=${encodeURIComponent(commands).replace(/[!'()*]|\.$/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
  const base64 = btoa(toLetters(await gzip(JSON.stringify({ commands, files }))));
  const packed = `v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return files.length === 0 && plain.length < 2 * packed.length ? plain : packed;
}

export function isLink(fragment: string): boolean {
  return /^(c|v\d+)=/.test(fragment);
}

function isStart(value: unknown): value is Start {
  const { commands, files } = Object(value) as Record<string, unknown>;
  const isFile = (file: unknown): boolean => Array.isArray(file) && file.length === 2 && file.every((part) => typeof part === "string");
  return typeof commands === "string" && Array.isArray(files) && files.every(isFile);
}

/** What the link holds, or else a sentence that says why it cannot be opened. */
export async function fromFragment(fragment: string): Promise<Start | string> {
  const [key, value] = [fragment.split("=", 1)[0], fragment.slice(fragment.indexOf("=") + 1)];
  try {
    if (key === "c") return { commands: decodeURIComponent(value), files: [] };
    if (key !== "v1") return "This link was made by a newer version of mazesh.";
    const json = await gunzip(fromLetters(atob(value.replaceAll("-", "+").replaceAll("_", "/"))), MOST_BYTES);
    const start: unknown = JSON.parse(await json.text());
    return isStart(start) ? start : DAMAGED;
  } catch (error) {
    if (error instanceof URIError) return `${DAMAGED} In a link, a percent sign is written as %25.`;
    return error instanceof RangeError ? `This link holds more than the limit of ${MOST_BYTES / 1e6} MB.` : DAMAGED;
  }
}
