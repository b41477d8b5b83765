// The view from above, with X to the right and Y down, and the pointer and keys that move it.
import { byId } from "page/dom.js";
import { update } from "page/state.js";

/** @typedef {import("page/world.js").Box} Box */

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

/**
 * @param {number} x
 * @param {number} y
 */
function pan(x, y) {
  camera.offsetX += x;
  camera.offsetY += y;
  update({});
}

/**
 * Keeps the point under this pixel where it is.
 * @param {number} factor
 */
export function zoom(factor, x = camera.width / 2, y = camera.height / 2) {
  const [worldX, worldY] = toWorld(x, y);
  camera.scale = Math.min(Math.max(camera.scale * factor, 1e-13), 10);
  const [movedX, movedY] = toScreen(worldX, worldY);
  pan(x - movedX, y - movedY);
}

/**
 * Fills the part of the canvas that the details leave free with the box.
 * @param {Box} box
 * @param {number} leastSide How much of the world to show around something small.
 */
export function fit(box, leastSide = 5000) {
  const covered = byId("details").offsetWidth;
  const width = camera.width - (covered * 2 < camera.width ? covered : 0);
  const sides = [box[2] - box[0], box[3] - box[1]].map((side) => Math.max(side, leastSide));
  camera.scale = 0.8 * Math.min(width / sides[0], camera.height / sides[1]);
  const [x, y] = toScreen((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
  pan(width / 2 - x, camera.height / 2 - y);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowLeft: () => pan(80, 0),
    ArrowRight: () => pan(-80, 0),
    ArrowUp: () => pan(0, 80),
    ArrowDown: () => pan(0, -80),
    "+": () => zoom(1.5),
    "=": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
  };
  actions[event.key]?.();
}

/** @param {(x: number, y: number) => void} click Called for a press that was not a drag. */
export function startCamera(click) {
  /** @type {{x: number, y: number, travelled: number} | null} */
  let drag = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    drag = { x: event.clientX, y: event.clientY, travelled: 0 };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    drag = { x: event.clientX, y: event.clientY, travelled: drag.travelled + Math.hypot(x, y) };
    pan(x, y);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (drag && drag.travelled < 4) click(event.offsetX, event.offsetY);
  });
  canvas.addEventListener("lostpointercapture", () => (drag = null));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.offsetX, event.offsetY);
  }, { passive: false });
  canvas.addEventListener("keydown", pressKey);
  new ResizeObserver(() => {
    const [x, y] = [canvas.clientWidth - camera.width, canvas.clientHeight - camera.height];
    Object.assign(camera, { width: canvas.clientWidth, height: canvas.clientHeight });
    pan(x / 2, y / 2);
  }).observe(canvas);
}
