// Puts the engine's figure on screen: its markup, its canvas, and the motion of its nodes.
import { movableParts, slide } from "../../render/html/motion.js";
import { byId, make } from "./dom";
import type { Figure } from "./protocol";

/** The style sheet has a class for each kind of dot. */
const KINDS_OF_DOT = 11;
const MOST_SHARP_DOTS = 200;
const SIZES = [1, 0.9, 0.8, 0.7, 0.6];
/** No figure shrinks for its padding. */
const SPARE_PIXELS = 6;
const TIMING = { duration: 400, easing: "ease-in-out" };

export const stage = byId("figure");
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
let shown: Figure | null = null;
let dots: Uint8Array = new Uint8Array();
let palette: Uint32Array | null = null;

export function currentFigure(): Figure | null {
  return shown;
}

/** The colour of each kind of dot, as a canvas stores it. */
function readPalette(): Uint32Array {
  const bytes = Array.from({ length: KINDS_OF_DOT }, (_, kind) => {
    const sample = stage.appendChild(make("mark", { className: `dot${kind}` }));
    const colour = getComputedStyle(sample).backgroundColor.match(/\d+/g) ?? [];
    sample.remove();
    return [...colour.slice(0, 3).map(Number), 255];
  });
  return new Uint32Array(Uint8Array.from(bytes.flat()).buffer);
}

function paint(): void {
  const canvas = stage.querySelector("canvas");
  if (!canvas) return;
  const [colours, image] = [(palette ??= readPalette()), new ImageData(canvas.width, canvas.height)];
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < dots.length; at++) pixels[at] = colours[dots[at] ?? 0] ?? 0;
  // Small dots with sharp edges would have uneven sizes.
  canvas.style.imageRendering = Math.max(canvas.width, canvas.height) > MOST_SHARP_DOTS ? "auto" : "pixelated";
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  palette = null;
  paint();
});

/** The kind of figure that `--fit` was chosen for. Within one kind it only shrinks, so that steps do not resize the maze again and again. */
let fitted = { kind: "", size: 0 };

function fit(): void {
  const has = (selector: string): boolean => stage.querySelector(selector) !== null;
  // Once `into` has shown the queue's code, its space stays until the user leaves the lines.
  const hasCalls = stage.classList.toggle("has-space-for-calls", has(".under .code") || (has(".running") && stage.matches(".has-space-for-calls")));
  const [shape, lead] = [stage.querySelector(".main .grid")?.getAttribute("style"), stage.querySelector(".lead")?.textContent];
  const kind = [shape, lead, hasCalls, has(".code"), has(".running"), stage.clientWidth, stage.clientHeight].join();
  // An animation has words under its queue. They may be cut off, so that Play does not resize the maze.
  const queue = document.body.dataset.mode === "animate" ? stage.querySelector<HTMLElement>(".waiting") : null;
  const height = (): number => (queue ? queue.offsetTop + queue.offsetHeight : stage.scrollHeight);
  let size = kind === fitted.kind ? fitted.size : 0;
  for (; ; size++) {
    stage.style.setProperty("--fit", String(SIZES[size]));
    if (size === SIZES.length - 1 || height() <= stage.clientHeight + SPARE_PIXELS) break;
  }
  fitted = { kind, size };
  const line = stage.querySelector<HTMLElement>(".side .running");
  const code = line?.closest(".scroll");
  if (line && code) code.scrollTop = line.offsetTop - (code.clientHeight - line.offsetHeight) / 2;
}

new ResizeObserver(fit).observe(stage);

/** A copy of a node that has left, which slides away from the `box` where it was. The figure begins at `origin`. */
function slideAway(node: Element, box: DOMRect, origin: DOMPoint): void {
  const [column, row] = [node.parentElement?.cloneNode(false), node.closest(".nodes")?.cloneNode(false)];
  if (!(column instanceof HTMLElement && row instanceof HTMLElement)) return;
  const place = `left:${box.left - origin.x}px;top:${box.top - origin.y}px`;
  row.style.cssText = `position:absolute;${place};margin:0;--top:0;font-size:${box.height / 2.2}px;pointer-events:none`;
  row.ariaHidden = "true";
  node.removeAttribute("data-node");
  row.appendChild(column).append(node);
  stage.appendChild(row).animate({ transform: "translate(-1.5em, 1.5em)", opacity: 0 }, TIMING).onfinish = () => row.remove();
}

export function showFigure(figure: Figure, newDots: Uint8Array, slides: boolean): void {
  dots = newDots;
  if (figure.html !== shown?.html) {
    const moves = slides && !lessMotion.matches;
    stage.querySelectorAll(":scope > .nodes").forEach((leaving) => leaving.remove());
    const before = movableParts(moves ? stage : null);
    stage.innerHTML = figure.html;
    fit();
    const after = movableParts(moves ? stage : null);
    // Everything is measured before anything moves, so that the browser lays the figure out only once.
    const { left, top } = stage.getBoundingClientRect();
    const origin = new DOMPoint(left - stage.scrollLeft, top - stage.scrollTop);
    slide(before, after);
    const onlyIn = (one: typeof after, other: typeof after): { element: Element; box: DOMRect }[] =>
      [...one].filter(([name, { element }]) => !other.has(name) && element.hasAttribute("data-node")).map(([, part]) => part);
    if (before.size > 0) {
      for (const { element } of onlyIn(after, before)) element.animate({ transform: ["translateX(2em)", "none"], opacity: [0, 1] }, TIMING);
    }
    if (after.size > 0) for (const { element, box } of onlyIn(before, after)) slideAway(element, box, origin);
  }
  shown = figure;
  paint();
}
