// Paints the canvas, at most once for each frame of the screen.
import { boxToScreen, camera, canvas } from "page/canvas/camera.js";
import { cellStates } from "page/canvas/colours.js";
import { drawActors } from "page/canvas/draw_actors.js";
import { drawName, drawPositions, drawRoute } from "page/canvas/draw_marks.js";
import { drawHeat } from "page/canvas/heat.js";
import { derived, isReplaying, isShown, onChange, state } from "page/data/state.js";
import { formatDistance } from "page/data/units.js";
import { actors, boxOf, world } from "page/data/world.js";

/** @typedef {import("page/data/page_data.js").Box} Box */

const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const mostBytes = world.cells.reduce((most, cell) => (cell.box ? Math.max(most, cell.bytesWithAssets) : most), 1);

/**
 * A cell's box on the screen. One that streams by its content may be a point, so it gets a margin.
 * @param {Box} box
 */
const cellOnScreen = (box) => grow(boxToScreen(box), world.loose ? 4 : 0);

/**
 * @param {Box} box
 * @param {number} by
 * @returns {Box}
 */
const grow = (box, by) => [box[0] - by, box[1] - by, box[2] + by, box[3] + by];

/**
 * The arguments for drawing a box with sharp lines, cut to just beyond the canvas.
 * @param {Box} box
 * @returns {Box}
 */
function rectangle(box) {
  const [left, top] = [Math.round(Math.max(box[0], -9)), Math.round(Math.max(box[1], -9))];
  const [right, bottom] = [Math.round(Math.min(box[2], camera.width + 9)), Math.round(Math.min(box[3], camera.height + 9))];
  return [left + 0.5, top + 0.5, right - left, bottom - top];
}

function drawCells() {
  if (!isShown("cells")) return;
  const replaying = isReplaying();
  world.cells.forEach((cell, i) => {
    if (!cell.box || !derived.visible[i]) return;
    const shape = rectangle(cellOnScreen(cell.box));
    if (shape[2] < 0 || shape[3] < 0) return;
    const cellState = replaying ? derived.cellStates[i] : 0;
    context.fillStyle = context.strokeStyle = replaying ? cellStates[cellState].colour : "#5f93d6";
    // Higher levels lie over the lower ones, so they are fainter.
    const fill = cellState ? 0.16 : 0.07 + 0.2 * Math.sqrt(cell.bytesWithAssets / mostBytes);
    context.globalAlpha = fill / (1 + cell.level) ** 1.5;
    if (!state.heat && cell.level < 3) context.fillRect(...shape);
    context.globalAlpha = (cellState ? 0.8 : 0.55) * (cell.level === 0 && !state.heat ? 1 : 0.55);
    if (shape[2] > 5 || cellState) context.strokeRect(...shape);
  });
}

function drawSelection() {
  if (!state.selection) return;
  const { type, id } = state.selection;
  const box = type === "actor" || type === "cell" ? world.cells[type === "cell" ? id : actors.cells[id]].box : null;
  Object.assign(context, { strokeStyle: "#fff", lineWidth: type === "cell" ? 2 : 1 });
  if (box) context.strokeRect(...rectangle(cellOnScreen(box)));
  if (type !== "actor") return;
  // It has a dot and a name even where a filter hides it.
  const [left, top, right, bottom] = grow(boxToScreen(boxOf(id)), 5);
  Object.assign(context, { strokeStyle: "#ffe066", fillStyle: "#ffe066", lineWidth: 2 });
  context.strokeRect(...rectangle([left, top, right, bottom]));
  context.fillRect((left + right) / 2 - 2, (top + bottom) / 2 - 2, 4, 4);
  drawName(context, actors.labels[id].slice(-48), left, top - 7);
}

function drawScale() {
  const decade = 10 ** Math.floor(Math.log10(140 / camera.scale));
  const length = decade * ([5, 2].find((times) => times * decade * camera.scale <= 140) ?? 1);
  context.fillStyle = "#93a1b7";
  context.fillRect(14, camera.height - 16, length * camera.scale, 2);
  context.fillText(formatDistance(length), 14, camera.height - 22);
}

function draw() {
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
  if (width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(context, { fillStyle: "#0c1119", font: "11px system-ui, sans-serif", lineJoin: "round" });
  context.fillRect(0, 0, camera.width, camera.height);
  for (const paint of [drawHeat, drawCells, drawActors, drawRoute, drawPositions, drawSelection, drawScale]) {
    context.save();
    paint(context);
    context.restore();
  }
}

export function startDrawing() {
  let request = 0;
  onChange(() => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      draw();
    });
  });
}
