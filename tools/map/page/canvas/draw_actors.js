// Actors as dots and boxes, with labels where there is room.
import { camera } from "page/canvas/camera.js";
import { actorColours, palette } from "page/canvas/colours.js";
import { derived, isReplaying, isShown, state } from "page/data/state.js";
import { actors, world } from "page/data/world.js";

// Past this many, small actors are written straight into pixels, which is many times quicker than drawing shapes.
const mostShapes = 2500;
const throng = 30000;
const mostLabelled = 600;
const dimmed = 0.4;

const ids = new Uint32Array(actors.count);
const screenBoxes = new Float32Array(actors.count * 4);
const pixelColours = palette.map((colour) =>
  [1, 3, 5].reduce((pixel, at, channel) => pixel | (parseInt(colour.slice(at, at + 2), 16) << (8 * channel)), 0),
);
const pixelCanvas = document.createElement("canvas");
let pixels = new ImageData(1, 1);
/** @type {Uint8Array | null} The actors that stand out in this picture. */
let chosen = null;
let replaying = false;

/** The actors that are on the screen, with their boxes there. The next call overwrites the result. */
export function findShownActors() {
  const { scale, offsetX, offsetY, width, height } = camera;
  const { boxes, cells } = actors;
  const { visible } = derived;
  const end = isShown("actors") ? actors.count : 0;
  let count = 0;
  for (let id = 0; id < end; id++) {
    const left = boxes[id * 4] * scale + offsetX;
    const top = boxes[id * 4 + 1] * scale + offsetY;
    const right = boxes[id * 4 + 2] * scale + offsetX;
    const bottom = boxes[id * 4 + 3] * scale + offsetY;
    if (right < 0 || bottom < 0 || left > width || top > height || !visible[cells[id]]) continue;
    screenBoxes[count * 4] = Math.max(left, -width);
    screenBoxes[count * 4 + 1] = Math.max(top, -height);
    screenBoxes[count * 4 + 2] = Math.min(right, 2 * width);
    screenBoxes[count * 4 + 3] = Math.min(bottom, 2 * height);
    ids[count++] = id;
  }
  return { ids: ids.subarray(0, count), boxes: screenBoxes };
}

/** @param {number} id */
function isBright(id) {
  if (chosen) return chosen[id] === 1;
  return !replaying || derived.cellStates[actors.cells[id]] !== 0;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} i A position among the shown actors.
 */
function drawShape(context, i) {
  const [left, top, right, bottom] = screenBoxes.subarray(i * 4, i * 4 + 4);
  const side = Math.max(right - left, bottom - top);
  const strength = isBright(ids[i]) ? 1 : dimmed;
  context.fillStyle = context.strokeStyle = palette[actorColours[ids[i]]];
  if (side < 6) {
    context.globalAlpha = strength;
    context.beginPath();
    context.arc((left + right) / 2, (top + bottom) / 2, 2.4, 0, 2 * Math.PI);
    context.fill();
    return;
  }
  // Terrain and volumes would hide what stands in them, so larger is fainter.
  const weight = strength * Math.min(1, Math.max(0.15, 1 - side / 50, 10 / Math.min(right - left, bottom - top)));
  context.globalAlpha = 0.35 * weight;
  if (Math.min(right - left, bottom - top) < 60) context.fillRect(left, top, right - left, bottom - top);
  context.globalAlpha = 0.9 * weight;
  context.strokeRect(left, top, right - left, bottom - top);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} count
 */
function drawCrowd(context, count) {
  const { width, height } = camera;
  if (pixels.width !== width || pixels.height !== height) {
    pixels = new ImageData(width, height);
    Object.assign(pixelCanvas, { width, height });
  }
  const words = new Uint32Array(pixels.data.buffer).fill(0);
  let shapes = 0;
  for (let i = 0; i < count; i++) {
    const left = screenBoxes[i * 4], top = screenBoxes[i * 4 + 1];
    const right = screenBoxes[i * 4 + 2], bottom = screenBoxes[i * 4 + 3];
    if (Math.max(right - left, bottom - top) > (count > throng ? 64 : 24) && shapes++ < mostShapes) {
      drawShape(context, i);
      continue;
    }
    const x = (left + right) >> 1, y = (top + bottom) >> 1;
    if (x < 1 || y < 1 || x >= width || y >= height) continue;
    const at = y * width + x;
    const bright = isBright(ids[i]);
    const under = words[at] >>> 24;
    if (!bright && under !== 0) continue;
    // In a throng each actor adds a little to one pixel, so that density and the cells beneath show.
    const small = !bright || (count > throng && !chosen);
    const alpha = !bright ? 255 * dimmed : small ? Math.min(255, under + 150) : 255;
    const pixel = pixelColours[actorColours[ids[i]]] | (alpha << 24);
    words[at] = pixel;
    if (!small) words[at - 1] = words[at - width] = words[at - width - 1] = pixel;
  }
  pixelCanvas.getContext("2d")?.putImageData(pixels, 0, 0);
  context.globalAlpha = 1;
  context.drawImage(pixelCanvas, 0, 0);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} count
 */
function drawLabels(context, count) {
  const selected = state.selection?.type === "actor" ? state.selection.id : -1;
  const order = [...ids.subarray(0, count).keys()].filter((i) => isBright(ids[i]) && ids[i] !== selected);
  if (order.length > mostLabelled) return;
  // The rarer classes are the landmarks.
  order.sort((a, b) => actorColours[ids[b]] - actorColours[ids[a]]);
  /** @type {number[][]} */
  const taken = [];
  Object.assign(context, { globalAlpha: 0.9, fillStyle: "#cdd6e4", strokeStyle: "#0c1119", lineWidth: 3 });
  for (const i of order) {
    const [left, top, right, bottom] = screenBoxes.subarray(i * 4, i * 4 + 4);
    const unplaced = !world.cells[actors.cells[ids[i]]].box && !chosen;
    if (unplaced || Math.min(right - left, bottom - top) > 120) continue;
    const [x, y] = [(left + right) / 2 + 7, (top + bottom) / 2 + 4];
    const label = actors.labels[ids[i]].replace(/^.*\/(?=.)/, "").slice(0, 32);
    const end = x + context.measureText(label).width;
    if (taken.some((other) => x < other[2] + 24 && end > other[0] - 24 && Math.abs(y - other[1]) < 24)) continue;
    taken.push([x, y, end]);
    context.strokeText(label, x, y);
    context.fillText(label, x, y);
  }
}

/** @param {CanvasRenderingContext2D} context */
export function drawActors(context) {
  [chosen, replaying] = [derived.members ?? derived.matches, isReplaying()];
  const count = findShownActors().ids.length;
  if (count > mostShapes) return drawCrowd(context, count);
  for (let i = 0; i < count; i++) drawShape(context, i);
  if (isShown("labels")) drawLabels(context, count);
}
