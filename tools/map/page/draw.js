// Paints the canvas, at most once for each frame of the screen.
import { boxToScreen, camera, canvas, toScreen } from "page/camera.js";
import { cellStates } from "page/colours.js";
import { drawActors } from "page/draw_actors.js";
import { drawHeat, drawWorst } from "page/heat.js";
import { onChange, state } from "page/state.js";
import { formatDistance } from "page/units.js";
import { boxOf, world } from "page/world.js";

/** @typedef {import("page/world.js").Box} Box */

const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const mostBytes = world.cells.reduce((most, cell) => (cell.box ? Math.max(most, cell.bytesWithAssets) : most), 1);

/**
 * A cell's box on the screen. One that streams by its content may be a point, so it gets a margin.
 * @param {Box} box
 */
export const cellOnScreen = (box) => grow(boxToScreen(box), world.loose ? 4 : 0);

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
  world.cells.forEach((cell, i) => {
    if (!state.showCells || !cell.box || !state.visible[i]) return;
    const shape = rectangle(cellOnScreen(cell.box));
    if (shape[2] < 0 || shape[3] < 0) return;
    const cellState = state.frame < 0 ? 0 : state.cellStates[i];
    context.fillStyle = context.strokeStyle = state.frame < 0 ? "#5f93d6" : cellStates[cellState].colour;
    // Higher levels lie over the lower ones, so they are fainter.
    const fill = cellState ? 0.16 : 0.07 + 0.2 * Math.sqrt(cell.bytesWithAssets / mostBytes);
    context.globalAlpha = fill / (1 + cell.level) ** 1.5;
    if (state.heat < 0 && cell.level < 3) context.fillRect(...shape);
    context.globalAlpha = (cellState ? 0.8 : 0.55) * (cell.level === 0 && state.heat < 0 ? 1 : 0.55);
    if (shape[2] > 5 || cellState) context.strokeRect(...shape);
  });
}

function drawRoute() {
  if (state.frame < 0) return;
  Object.assign(context, { strokeStyle: "#fff", fillStyle: "#fff", lineWidth: 1.5, lineJoin: "round" });
  world.frames[state.frame].sources.forEach((position, source) => {
    if (!position) return;
    for (const [end, alpha] of [[world.frames.length, 0.2], [state.frame + 1, 0.75]]) {
      context.globalAlpha = alpha;
      context.beginPath();
      for (const { sources } of world.frames.slice(0, end)) {
        const point = sources[source];
        if (point) context.lineTo(...toScreen(...point));
      }
      context.stroke();
    }
    const [x, y] = toScreen(...position);
    for (const [radius, alpha] of [[12, 0.22], [5.5, 1]]) {
      context.globalAlpha = alpha;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  });
}

function drawSelection() {
  const { cell, actor } = state.selection;
  const box = world.cells[cell]?.box;
  Object.assign(context, { strokeStyle: "#fff", lineWidth: actor < 0 ? 2 : 1 });
  if (box) context.strokeRect(...rectangle(cellOnScreen(box)));
  Object.assign(context, { strokeStyle: "#ffe066", lineWidth: 2 });
  if (actor >= 0) context.strokeRect(...rectangle(grow(boxToScreen(boxOf(actor)), 5)));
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
  for (const paint of [drawHeat, drawCells, drawActors, drawRoute, drawWorst, drawSelection, drawScale]) {
    context.save();
    paint(context);
    context.restore();
  }
}

export function startDrawing() {
  let request = 0;
  onChange(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(draw);
  });
}
