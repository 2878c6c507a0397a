// Slides pointers and nodes from one screen to the next.

/**
 * The pointers and the nodes of a screen, by names that stay the same on the next screen.
 * @param {Element | null} screen
 * @returns {Map<string, {element: Element, box: DOMRect}>}
 */
export function movableParts(screen) {
  const parts = screen?.querySelectorAll(".pointer, .linked > :not(.null) > samp, .values samp") ?? [];
  const names = [...parts].map((part) => `${part.tagName} ${part.getAttribute("data-node")} ${part.textContent}`);
  // A screen with two queues has two heads, and neither can be followed to the next screen.
  return new Map([...parts].flatMap((element, at) =>
    names.indexOf(names[at]) === names.lastIndexOf(names[at])
      ? [[names[at], { element, box: element.getBoundingClientRect() }]]
      : []));
}

/**
 * Slides each part from where it was.
 * @param {ReturnType<typeof movableParts>} before
 * @param {ReturnType<typeof movableParts>} after
 */
export function slide(before, after) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [name, { element, box }] of after) {
    const old = before.get(name)?.box ?? box;
    const [x, y] = [old.x - box.x, old.y - box.y];
    if (Math.hypot(x, y) < 2) continue;
    element.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: 450, easing: "ease-in-out" });
  }
}
