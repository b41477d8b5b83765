// The data that worldcook put into the page. Every figure and sentence in it was worked out there.

/** @typedef {[number, number, number, number]} Box The least X and Y, then the greatest, in centimetres. */
/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {number} grid -1 for none.
 * @property {number} level
 * @property {number} layerSet
 * @property {Box | null} box What sources are tested against; null if the cell is not spatial.
 * @property {number} firstActor
 * @property {number} actorCount
 * @property {number} bytes
 * @property {number} bytesWithAssets
 * @property {string} loading
 */
/** @typedef {{reasons: string[], advice: string[]}} Explanation */
/**
 * @typedef {object} Heat
 * @property {string} name
 * @property {Box} box
 * @property {number} columns
 * @property {string} bytes Base64 of 32-bit floats, row by row.
 * @property {string} layers Those that were counted, in words.
 * @property {{x: number, y: number, bytes: number}} worst
 */
/**
 * @typedef {object} Frame
 * @property {number} time
 * @property {([number, number] | null)[]} sources Null while one does not exist.
 * @property {[number, number][]} changes Each a cell and an index into the states.
 */
/**
 * @typedef {object} PageData
 * @property {string} name
 * @property {boolean} loose Whether cells stream by their content instead of their squares.
 * @property {{name: string, cellSize: number}[]} grids
 * @property {string[]} layers
 * @property {number[][]} layerSets
 * @property {Cell[]} cells
 * @property {string[]} classes
 * @property {Explanation[]} explanations
 * @property {string} weights What its weights are.
 * @property {{labels: string[], guids: string, boxes: string, classes: string, explanations: string, bytes: string}} actors
 * @property {Heat[]} heats
 * @property {Frame[]} frames
 */

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

/** @type {PageData} */
export const world = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** One array for each fact, so that 100,000 actors are a few allocations. */
export const actors = {
  count: world.actors.labels.length,
  labels: world.actors.labels,
  boxes: new Float64Array(decode(world.actors.boxes)),
  classes: new Uint32Array(decode(world.actors.classes)),
  explanations: new Uint32Array(decode(world.actors.explanations)),
  bytes: new Float32Array(decode(world.actors.bytes)),
  cells: new Uint32Array(world.actors.labels.length),
};
world.cells.forEach((cell, i) => actors.cells.fill(i, cell.firstActor, cell.firstActor + cell.actorCount));

/** @param {number} actor */
export const guidOf = (actor) => world.actors.guids.slice(actor * 32, actor * 32 + 32);

/** @param {number} actor */
export const boxOf = (actor) => /** @type {Box} */ ([...actors.boxes.subarray(actor * 4, actor * 4 + 4)]);

/** @param {Cell} cell */
export const actorsOf = (cell) => Array.from({ length: cell.actorCount }, (_, i) => cell.firstActor + i);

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
