// The actors and cells.
import { decode, world } from "page/data/page_data.js";

/** @typedef {import("page/data/page_data.js").Box} Box */
/** @typedef {import("page/data/page_data.js").Cell} Cell */

export { world };

/** One array for each fact, so that 100,000 actors are a few allocations. */
export const actors = {
  count: world.actors.labels.length,
  labels: world.actors.labels,
  boxes: new Float64Array(decode(world.actors.boxes)),
  classes: new Uint32Array(decode(world.actors.classes)),
  explanations: new Uint32Array(decode(world.actors.explanations)),
  nodes: new Uint32Array(decode(world.actors.nodes)),
  bytes: new Float64Array(decode(world.actors.bytes)),
  bytesWithAssets: new Float64Array(decode(world.actors.bytesWithAssets)),
  cells: new Uint32Array(world.actors.labels.length),
};
world.cells.forEach((cell, i) => actors.cells.fill(i, cell.firstActor, cell.firstActor + cell.actorCount));

/** @param {number} actor */
export const guidOf = (actor) => world.actors.guids.slice(actor * 32, actor * 32 + 32);

/** @param {number} actor */
export const boxOf = (actor) => /** @type {Box} */ ([...actors.boxes.subarray(actor * 4, actor * 4 + 4)]);

/** @param {Cell} cell */
const actorsOf = (cell) => Array.from({ length: cell.actorCount }, (_, i) => cell.firstActor + i);

/**
 * The box around nearly all of these actors' centres: a few strays should not decide the view.
 * @param {number[]} ids
 * @returns {Box}
 */
export function bulkOf(ids) {
  const [xs, ys] = [0, 1].map((axis) =>
    Float64Array.from(ids, (id) => (actors.boxes[id * 4 + axis] + actors.boxes[id * 4 + axis + 2]) / 2).sort(),
  );
  const low = Math.floor(ids.length / 1000);
  const high = ids.length - 1 - low;
  return ids.length ? [xs[low], ys[low], xs[high], ys[high]] : [0, 0, 0, 0];
}

/** @param {number} actor */
export function centreOf(actor) {
  const [left, top, right, bottom] = boxOf(actor);
  return [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
}

/** @param {number[]} cells */
export const actorsIn = (cells) => cells.flatMap((cell) => actorsOf(world.cells[cell]));

/** @param {(cell: Cell) => unknown} passes */
export const cellsWhere = (passes) => [...world.cells.keys()].filter((id) => passes(world.cells[id]));

/** The box around everything, strays included. */
export const extent = /** @type {Box} */ ([Infinity, Infinity, -Infinity, -Infinity]);
for (const boxes of [actors.count ? actors.boxes : [0, 0, 0, 0], world.cells.flatMap((cell) => cell.box ?? [])]) {
  for (let i = 0; i < boxes.length; i++) extent[i % 4] = (i % 4 < 2 ? Math.min : Math.max)(extent[i % 4], boxes[i]);
}
