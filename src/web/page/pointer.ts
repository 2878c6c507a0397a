// The mouse or a finger on the figure: pointing, clicking and dragging. The engine decides what a drag draws.
import { elementOf, make } from "./dom";
import type { Driver } from "./driver";
import { currentFigure, stage } from "./figure";
import type { Controls, Point, Wait } from "./protocol";

/** A press is a click if it moves less than either of these. */
const SHORTEST_DRAG = { pixels: 7, rooms: 0.4 };

const pen = elementOf("#pen", HTMLSelectElement);
const marker = make("div", { className: "room-marker" });
let press: { event: PointerEvent; at: Point; last: Point | null } | null = null;

const floorBox = (): DOMRect | undefined => stage.querySelector(".main rect.floor")?.getBoundingClientRect();
const nameOf = ({ row, col }: Point): string => `${Math.floor(row)},${Math.floor(col)}`;

/** The point of the grid that is nearest to the pointer, and whether the pointer is on the grid. */
function pointOf({ clientX, clientY }: MouseEvent): (Point & { isInside: boolean }) | null {
  const [box, rooms] = [floorBox(), currentFigure()?.window];
  if (!box || !rooms) return null;
  const [down, across] = [(clientY - box.top) / box.height, (clientX - box.left) / box.width];
  const inside = (share: number): number => Math.min(Math.max(share, 0), 1 - 1e-9);
  const isInside = inside(down) === down && inside(across) === across;
  return { row: rooms.top + inside(down) * rooms.rows, col: rooms.left + inside(across) * rooms.cols, isInside };
}

/** The room under the pointer, or the room of the node under it. */
function roomOf(event: MouseEvent): Point | null {
  const node = event.target instanceof Element ? event.target.closest("[data-node]") : null;
  const [, row, col] = /^room-(\d+)-(\d+)/.exec(node?.getAttribute("data-node") ?? "") ?? [];
  if (row && col) return { row: Number(row), col: Number(col) };
  const point = pointOf(event);
  return point?.isInside ? { row: Math.floor(point.row), col: Math.floor(point.col) } : null;
}

function light(room: Point | null): void {
  marker.remove();
  stage.querySelectorAll(".pointed-at").forEach((node) => node.classList.remove("pointed-at"));
  const [box, rooms, grid] = [floorBox(), currentFigure()?.window, stage.querySelector(".main .grid")];
  if (!room || !box || !rooms || !grid) return;
  const id = `room-${room.row}-${room.col}`;
  stage.querySelectorAll(`[data-node="${id}"], [data-node^="${id}-"]`).forEach((node) => node.classList.add("pointed-at"));
  const [down, across] = [room.row - rooms.top, room.col - rooms.left];
  if (down < 0 || across < 0 || down >= rooms.rows || across >= rooms.cols) return;
  const [corner, width, height] = [grid.getBoundingClientRect(), box.width / rooms.cols, box.height / rooms.rows];
  const [left, top] = [box.left - corner.left + across * width, box.top - corner.top + down * height];
  marker.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  marker.dataset.room = nameOf(room);
  grid.append(marker);
}

const isEditing = (wait: Wait): boolean => wait.kind === "key" && wait.command === "edit";
const isAnimating = (wait: Wait): boolean => wait.kind === "key" && wait.command === "animate";

/** Says which gestures the figure takes just now. */
export function updatePointer(wait: Wait, { recording, demo }: Controls): void {
  if (press?.last) return;
  const isOfSearch = (wait.kind === "command" || isAnimating(wait)) && currentFigure()?.isOfSearch === true;
  stage.classList.toggle("takes-strokes", isOfSearch || isEditing(wait));
  const isOfRecording = wait.kind === "command" && recording === "search" && !demo;
  stage.classList.toggle("takes-rooms", isOfSearch || isOfRecording || (wait.kind === "answer" && wait.form === "rooms"));
  stage.classList.toggle("takes-numbers", wait.kind === "answer" && wait.form === "oneOf");
}

/** `addToAnswer` gets a room that is clicked while a question is open. */
export function watchPointer(driver: Driver, addToAnswer: (word: string) => void): void {
  const takes = (what: string): boolean => stage.classList.contains(`takes-${what}`);

  function beginStroke({ event, at }: NonNullable<typeof press>): void {
    // The grid must keep its size under the pointer, whatever is drawn beside it.
    stage.style.setProperty("--locked", `${stage.querySelector(".main .grid")?.getBoundingClientRect().width ?? 0}px`);
    const input = { kind: "press", at, cost: pen.value || null, erases: event.button === 2 } as const;
    driver.add({ input, needsPrompt: !isEditing(driver.wait) });
  }

  function click(room: Point): void {
    if (driver.wait.kind === "answer") addToAnswer(nameOf(room));
    else driver.command(`why ${nameOf(room)}`);
  }

  stage.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    if (press || !point?.isInside || !takes("strokes") || event.button === 1) return;
    const at = { row: point.row, col: point.col };
    press = { event, at, last: event.button === 2 || isEditing(driver.wait) ? at : null };
    stage.setPointerCapture(event.pointerId);
    if (press.last) beginStroke(press);
  });

  stage.addEventListener("pointermove", (event) => {
    light(press?.last ? null : roomOf(event));
    const point = pointOf(event);
    if (press?.event.pointerId !== event.pointerId || !point) return;
    if (!press.last) {
      const pixels = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
      if (pixels < SHORTEST_DRAG.pixels || Math.hypot(point.row - press.at.row, point.col - press.at.col) < SHORTEST_DRAG.rooms) return;
      beginStroke(press);
    }
    const [from, to] = [press.last ?? press.at, { row: point.row, col: point.col }];
    press.last = to;
    driver.send({ kind: "drag", from, to });
  });

  let hasJustPressed = false;
  for (const type of ["pointerup", "pointercancel"] as const) {
    stage.addEventListener(type, (event) => {
      hasJustPressed = press !== null;
      if (press?.event.pointerId !== event.pointerId) return;
      if (press.last) driver.send({ kind: "release" });
      else if (type === "pointerup") click(press.at);
      press = null;
      stage.style.removeProperty("--locked");
    });
  }

  stage.addEventListener("click", (event) => {
    const room = roomOf(event);
    const number = event.target instanceof Element ? event.target.closest("figure")?.querySelector("figcaption") : null;
    if (hasJustPressed) return;
    if (room && takes("rooms")) click(room);
    else if (number && takes("numbers")) driver.send({ kind: "line", text: number.textContent });
  });
  stage.addEventListener("pointerleave", () => light(null));
  stage.addEventListener("contextmenu", (event) => {
    if (takes("strokes") && pointOf(event)?.isInside) event.preventDefault();
  });
}
