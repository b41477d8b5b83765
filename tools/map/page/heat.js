// The heat maps of resident bytes, and their controls.
import { boxToScreen, fit, toScreen } from "page/camera.js";
import { heatColour, heatGradient } from "page/colours.js";
import { byId, chip, row } from "page/dom.js";
import { state, update } from "page/state.js";
import { formatBytes } from "page/units.js";
import { decode, world } from "page/world.js";

const samples = world.heats.map((heat) => new Float32Array(decode(heat.bytes)));
// One scale for all, so that they can be compared.
const low = Math.min(...samples.map((values) => values.reduce((a, b) => Math.min(a, b))));
const high = Math.max(...samples.map((values, i) => values.reduce((a, b) => Math.max(a, b), world.heats[i].worst.bytes)));

const images = world.heats.map((heat, i) => {
  const pixels = new ImageData(heat.columns, samples[i].length / heat.columns);
  samples[i].forEach((bytes, at) => {
    const share = (bytes - low) / (high - low || 1);
    pixels.data.set([...heatColour(share), 175 * Math.min(1, 5 * share)], at * 4);
  });
  const image = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  return image;
});

/**
 * The resident bytes at the nearest sample, if there is one.
 * @param {number} x
 * @param {number} y
 * @returns {number | undefined}
 */
export function residentAt(x, y) {
  const shown = Math.max(state.heat, 0);
  if (shown >= world.heats.length) return undefined;
  const { box, columns } = world.heats[shown];
  const [column, line] = [x - box[0], y - box[1]].map((offset) => Math.floor((offset * columns) / (box[2] - box[0])));
  return column >= 0 && column < columns ? samples[shown][line * columns + column] : undefined;
}

/** @param {CanvasRenderingContext2D} context */
export function drawHeat(context) {
  if (state.heat < 0) return;
  const [left, top, right, bottom] = boxToScreen(world.heats[state.heat].box);
  context.drawImage(images[state.heat], left, top, right - left, bottom - top);
}

/** @param {CanvasRenderingContext2D} context */
export function drawWorst(context) {
  if (state.heat < 0) return;
  const [x, y] = toScreen(world.heats[state.heat].worst.x, world.heats[state.heat].worst.y);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 2 });
  context.beginPath();
  context.arc(x, y, 8, 0, 2 * Math.PI);
  for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    context.moveTo(x + 4 * dx, y + 4 * dy);
    context.lineTo(x + 14 * dx, y + 14 * dy);
  }
  context.stroke();
}

/** @param {number} shown */
function showHeat(shown) {
  update({ heat: shown });
  [...byId("heat-choice").children].forEach((button, i) => (button.ariaPressed = String(i === shown)));
  byId("heat-key").hidden = shown < 0;
  const { x, y, bytes } = world.heats[Math.max(shown, 0)].worst;
  const goThere = () => {
    showHeat(Math.max(shown, 0));
    fit([x, y, x, y], 8 * world.grids[0].cellSize);
  };
  const { layers } = world.heats[Math.max(shown, 0)];
  byId("heat-meaning").textContent = world.weights + (layers && ` Measured ${layers}.`);
  byId("worst").replaceChildren(row({ name: "Worst position", note: formatBytes(bytes), action: goThere }));
}

export function startHeat() {
  byId("heat").hidden = world.heats.length === 0;
  if (world.heats.length === 0) return;
  byId("heat-choice").append(...world.heats.map((heat, i) => chip(heat.name, false, (on) => showHeat(on ? i : -1))));
  byId("heat-ramp").style.background = heatGradient;
  byId("heat-low").textContent = formatBytes(low);
  byId("heat-high").textContent = formatBytes(high);
  showHeat(-1);
}
