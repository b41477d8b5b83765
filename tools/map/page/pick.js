// What lies under a pixel.
import { cellOnScreen } from "page/draw.js";
import { findShownActors } from "page/draw_actors.js";
import { state } from "page/state.js";
import { world } from "page/world.js";

const reach = 5;
// Inside anything larger, a click means the cell; its edge still picks it.
const largestSolid = 20;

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
    const side = Math.max(boxes[i * 4 + 2] - boxes[i * 4], boxes[i * 4 + 3] - boxes[i * 4 + 1]);
    const score = Math.max(outside, 0) + side / 4;
    if (score >= best || (side > largestSolid && Math.abs(outside) > 1)) continue;
    [found, best] = [ids[i], score];
  }
  return found;
}

/**
 * The visible cells there, the smallest first.
 * @param {number} x
 * @param {number} y
 */
export function cellsAt(x, y) {
  /** @type {{cell: number, area: number}[]} */
  const found = [];
  world.cells.forEach(({ box }, cell) => {
    if (!box || !state.showCells || !state.visible[cell]) return;
    const [left, top, right, bottom] = cellOnScreen(box);
    if (x >= left && x <= right && y >= top && y <= bottom) found.push({ cell, area: (right - left) * (bottom - top) });
  });
  return found.sort((a, b) => a.area - b.area).map(({ cell }) => cell);
}
