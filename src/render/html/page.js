import { movableParts, slide } from "./motion.js";
// Shows one screen of a page at a time. Without this script, all the screens stand in order.

/** @typedef {(number: number) => Element} Source Makes a screen visible, and returns it. */
/**
 * @typedef {object} Changes What changes.rs writes.
 * @property {[number, number[], number[]][]} steps For each: its template, the numbers that replace
 *   the zeros in it, and pairs of a room and its new face.
 * @property {string[]} faces
 * @property {string[]} templates
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [parent]
 * @returns {T}
 */
function elementOf(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {Source} */
function showSection(number) {
  document.querySelector(".current")?.classList.remove("current");
  const section = elementOf(`[id="${number}"]`, HTMLElement);
  section.classList.add("current");
  return section;
}

/**
 * @param {HTMLElement} data
 * @param {number} first The number of the first step.
 * @returns {Promise<Source>}
 */
async function readSteps(data, first) {
  const bytes = Uint8Array.from(atob(data.textContent ?? ""), (byte) => byte.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {Changes} */
  const { steps, faces, templates } = await new Response(json).json();

  const screen = document.createElement("section");
  screen.className = "screen current live";
  screen.innerHTML = data.dataset.grid ?? "";
  const grid = elementOf(".grid", HTMLElement, screen);
  const layer = elementOf(".changes", SVGElement, grid);
  const columns = Number(data.dataset.columns);
  elementOf("main", HTMLElement).append(screen);

  /** @type {Map<number, {face: number, element: Element}>} The rooms that are drawn over the first grid. */
  const drawn = new Map();
  return (number) => {
    /** @type {Map<number, number>} */
    const wanted = new Map();
    for (const [, , changes] of steps.slice(0, number - first + 1)) {
      for (let at = 0; at < changes.length; at += 2) wanted.set(changes[at], changes[at + 1]);
    }
    for (const [room, { face, element }] of drawn) {
      if (wanted.get(room) === face) continue;
      element.remove();
      drawn.delete(room);
    }
    for (const [room, face] of wanted) {
      if (drawn.has(room)) continue;
      const [x, y] = [room % columns, Math.floor(room / columns)];
      layer.insertAdjacentHTML("beforeend", `<g transform="translate(${x * 10} ${y * 10})">${faces[face]}</g>`);
      drawn.set(room, { face, element: layer.lastElementChild ?? layer });
    }
    const [template, numbers] = steps[number - first];
    const values = numbers.values();
    screen.innerHTML = templates[template].replaceAll("0", () => String(values.next().value));
    elementOf(".grid", HTMLElement, screen).replaceWith(grid);
    return screen;
  };
}

/**
 * How many screens a key moves. The keys that usually scroll do so first, if the screen is taller than the window.
 * @param {KeyboardEvent} event
 * @returns {number}
 */
function moveOf({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return 0;
  const isPressed = target.matches("button") && (key === " " || key === "Enter");
  const scrollsSideways = target.matches(".scroll") && target.scrollWidth > target.clientWidth;
  if (isPressed || (key.startsWith("Arrow") && (scrollsSideways || target.matches("input")))) return 0;
  if (target.matches("input") && key.startsWith("Page")) return key === "PageDown" ? 1 : -1;
  // A few hidden pixels are not worth a press of a clicker.
  const onward = scrollY + innerHeight > document.documentElement.scrollHeight - 40 ? 1 : 0;
  const backward = scrollY < 40 ? -1 : 0;
  /** @type {Record<string, number>} */
  const moves = {
    ArrowRight: 1, Enter: 1, ArrowDown: onward, PageDown: onward, " ": shiftKey ? backward : onward,
    ArrowLeft: -1, ArrowUp: backward, PageUp: backward, Home: -Infinity, End: Infinity,
  };
  return moves[key] ?? 0;
}

/** @returns {Promise<void>} */
async function start() {
  const slider = elementOf("#slider", HTMLInputElement);
  const [first, last] = [Number(slider.min), Number(slider.max)];
  const [back, next] = [elementOf("#back", HTMLButtonElement), elementOf("#next", HTMLButtonElement)];
  const play = document.getElementById("play");
  const data = document.getElementById("changes");
  const source = data ? await readSteps(data, first) : showSection;
  const main = elementOf("main", HTMLElement);
  let [shown, timer] = [first, 0];

  /**
   * @param {number} wanted
   * @param {boolean} slides
   */
  function show(wanted, slides) {
    const before = movableParts(slides ? document.querySelector(".current") : null);
    shown = Math.min(last, Math.max(first, wanted));
    slide(before, movableParts(source(shown)));
    slider.value = String(shown);
    elementOf("#place", HTMLElement).textContent = `${shown} of ${last}`;
    back.setAttribute("aria-disabled", String(shown === first));
    next.setAttribute("aria-disabled", String(shown === last));
  }

  /** Stops playing, and makes the address a link to this screen. */
  function settle() {
    clearInterval(timer);
    timer = 0;
    if (play) play.textContent = "Play";
    main.setAttribute("aria-live", "polite");
    try {
      history.replaceState(null, "", `#${shown}`);
    } catch {
      // A sandboxed frame may not change its address. The page works without that.
    }
  }

  /** @param {number} wanted */
  function go(wanted) {
    if (!data) scrollTo(0, 0);
    show(wanted, Math.abs(wanted - shown) === 1);
    settle();
  }

  /** A short search is slow enough to read, and a long one takes about twenty seconds. */
  function playOrPause() {
    if (timer) return settle();
    if (shown === last) show(first, false);
    const stepTime = Math.min(800, 20000 / (last - first));
    const [startTime, startStep] = [performance.now(), shown];
    main.removeAttribute("aria-live");
    if (play) play.textContent = "Pause";
    timer = setInterval(() => {
      show(startStep + Math.round((performance.now() - startTime) / stepTime), stepTime > 500);
      if (shown === last) settle();
    }, Math.max(stepTime, 40));
  }

  /** @returns {number} */
  const linked = () => (/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : shown);
  back.addEventListener("click", () => go(shown - 1));
  next.addEventListener("click", () => go(shown + 1));
  play?.addEventListener("click", playOrPause);
  slider.addEventListener("input", () => go(Number(slider.value)));
  addEventListener("hashchange", () => go(linked()));
  addEventListener("keydown", (event) => {
    const move = moveOf(event);
    if (move === 0) return;
    event.preventDefault();
    go(shown + move);
  });
  document.body.classList.add("scripted");
  elementOf("nav", HTMLElement).hidden = false;
  show(linked(), false);
  scrollTo(0, 0);
  main.setAttribute("aria-live", "polite");
}

void start();
