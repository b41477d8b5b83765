// What lies under a pixel, or a point of the world.
import { toScreen } from "page/canvas/camera.js";
import { findShownActors } from "page/canvas/draw_actors.js";
import { setting } from "page/data/places.js";
import { derived } from "page/data/state.js";
import { actors, boxOf, cellsWhere, world } from "page/data/world.js";

/** @typedef {import("page/data/page_data.js").Box} Box */

const reach = 6;
// Inside anything larger, such as terrain, a click means the place. Its edge still picks it, and the place lists it.
const largestSolid = 150;

/**
 * The nearest and smallest actor, or -1.
 * @param {number} x
 * @param {number} y
 */
export function actorAt(x, y) {
  const { ids, boxes } = findShownActors();
  let found = -1;
  let best = Infinity;
  for (let i = 0; i < ids.length; i++) {
    const outside = Math.max(boxes[i * 4] - x, boxes[i * 4 + 1] - y, x - boxes[i * 4 + 2], y - boxes[i * 4 + 3]);
    if (outside > reach) continue;
    const [width, height] = [boxes[i * 4 + 2] - boxes[i * 4], boxes[i * 4 + 3] - boxes[i * 4 + 1]];
    const score = Math.max(outside, 0) + Math.max(width, height) / 4;
    if (score >= best || (Math.min(width, height) > largestSolid && outside < -reach)) continue;
    [found, best] = [ids[i], score];
  }
  return found;
}

/**
 * @param {number} x
 * @param {number} y
 */
export function isOnWorstMark(x, y) {
  const [worstX, worstY] = setting().worst.position;
  const [markX, markY] = toScreen(worstX, worstY);
  return Math.hypot(markX - x, markY - y) <= 12;
}

/** @param {Box} box */
const areaOf = (box) => (box[2] - box[0]) * (box[3] - box[1]);

/**
 * The actors whose boxes hold a point of the world, the smallest first.
 * @param {number} x
 * @param {number} y
 */
export function actorsAround(x, y) {
  const { boxes, cells } = actors;
  const holds = (/** @type {number} */ id) =>
    boxes[id * 4] <= x && boxes[id * 4 + 1] <= y && boxes[id * 4 + 2] >= x && boxes[id * 4 + 3] >= y && derived.visible[cells[id]];
  return [...cells.keys()].filter(holds).sort((a, b) => areaOf(boxOf(a)) - areaOf(boxOf(b)));
}

/**
 * The same for cells.
 * @param {number} x
 * @param {number} y
 */
export function cellsAround(x, y) {
  const area = (/** @type {number} */ cell) => areaOf(world.cells[cell].box ?? [0, 0, 0, 0]);
  return cellsWhere(({ box }) => box && box[0] <= x && box[1] <= y && box[2] >= x && box[3] >= y)
    .filter((cell) => derived.visible[cell])
    .sort((a, b) => area(a) - area(b));
}
