// Bytes as text, and compression.
import type { Bytes, Files, PackedFiles } from "./protocol";

/** A letter for each byte. */
export function toLetters(bytes: Bytes): string {
  const PIECE = 1 << 13;
  let letters = "";
  for (let at = 0; at < bytes.length; at += PIECE) letters += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return letters;
}

export function fromLetters(letters: string): Bytes {
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

export function unpack(files: PackedFiles): Files {
  return new Map(files.map(([name, letters]) => [name, fromLetters(letters)]));
}

export async function gzip(text: string): Promise<Bytes> {
  return new Uint8Array(await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
}

/** It throws a `RangeError` as soon as there are more than `most` bytes. */
export async function gunzip(bytes: Bytes, most = Infinity): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: Bytes[] = [];
  for (let length = 0; length <= most; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(pieces);
    pieces.push(value);
    length += value.length;
  }
  await reader.cancel();
  throw new RangeError("too long");
}
