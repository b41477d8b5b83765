// The view from above, with X to the right and Y down.
import { update } from "page/data/state.js";
import { extent } from "page/data/world.js";
import { byId } from "page/dom.js";

/** @typedef {import("page/data/page_data.js").Box} Box */

// Centimetres across the view's shorter side.
const narrowest = 500;
const widest = 4 * Math.max(extent[2] - extent[0], extent[3] - extent[1], 50000);

export const canvas = /** @type {HTMLCanvasElement} */ (byId("map"));

/** A point of the world is at `point * scale + offset` on the canvas, in CSS pixels. */
export const camera = { scale: 1, offsetX: 0, offsetY: 0, width: canvas.clientWidth, height: canvas.clientHeight };

/**
 * @param {number} x
 * @param {number} y
 */
export const toWorld = (x, y) => [(x - camera.offsetX) / camera.scale, (y - camera.offsetY) / camera.scale];

/**
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
export const toScreen = (x, y) => [x * camera.scale + camera.offsetX, y * camera.scale + camera.offsetY];

/** @param {Box} box */
export const boxToScreen = (box) => /** @type {Box} */ ([...toScreen(box[0], box[1]), ...toScreen(box[2], box[3])]);

/** The width and height of the part of the canvas that the card leaves free. It starts at the top left. */
function freeSize() {
  Object.assign(camera, { width: canvas.clientWidth, height: canvas.clientHeight });
  const [map, card] = [canvas, byId("details")].map((element) => element.getBoundingClientRect());
  const isBeside = card.left > map.left + 50;
  const width = card.width && isBeside ? card.left - map.left : map.width;
  const height = card.width && !isBeside ? Math.min(card.top - map.top, map.height) : map.height;
  return [Math.max(width, 1), Math.max(height, 1)];
}

/** The middle of the free part, and how much of the world its shorter side spans. */
export function currentView() {
  const [width, height] = freeSize();
  return [...toWorld(width / 2, height / 2), Math.min(width, height) / camera.scale];
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number[]} view As currentView() gives it. */
export function showView([x, y, span]) {
  const [width, height] = freeSize();
  camera.scale = Math.min(width, height) / clamp(span, narrowest, widest);
  camera.offsetX = width / 2 - camera.scale * clamp(x, extent[0] - widest / 2, extent[2] + widest / 2);
  camera.offsetY = height / 2 - camera.scale * clamp(y, extent[1] - widest / 2, extent[3] + widest / 2);
  update({});
}

/**
 * @param {number} right In pixels.
 * @param {number} down
 */
export function pan(right, down) {
  const [x, y, span] = currentView();
  showView([x - right / camera.scale, y - down / camera.scale, span]);
}

/**
 * @param {number} factor
 * @param {number[]} [pixel] The point under it stays where it is.
 */
export function zoom(factor, pixel) {
  const [x, y, span] = currentView();
  const [fixedX, fixedY] = pixel ? toWorld(pixel[0], pixel[1]) : [x, y];
  const share = clamp(span / factor, narrowest, widest) / span;
  showView([fixedX + (x - fixedX) * share, fixedY + (y - fixedY) * share, span * share]);
}

/**
 * Fills the free part with the box.
 * @param {Box} box
 * @param {number} leastSide How much of the world to show around something small.
 */
export function fit(box, leastSide = 5000) {
  const [width, height] = freeSize();
  const perPixel = Math.max(Math.max(box[2] - box[0], leastSide) / width, Math.max(box[3] - box[1], leastSide) / height);
  showView([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2, 1.25 * perPixel * Math.min(width, height)]);
}

/**
 * Pans only if the card has come to cover this pixel.
 * @param {number} x
 * @param {number} y
 */
export function uncover(x, y) {
  const [width, height] = freeSize();
  pan(Math.min(0, width - 40 - x), Math.min(0, height - 40 - y));
}

export function startCamera() {
  let [width, height] = [canvas.clientWidth, canvas.clientHeight];
  new ResizeObserver(() => {
    const [wider, taller] = [canvas.clientWidth - width, canvas.clientHeight - height];
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
    pan(wider / 2, taller / 2);
  }).observe(canvas);
}
