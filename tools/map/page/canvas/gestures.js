// The pointers and keys that move the view.
import { canvas, pan, zoom } from "page/canvas/camera.js";

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: () => pan(80, 0),
  ArrowRight: () => pan(-80, 0),
  ArrowUp: () => pan(0, 80),
  ArrowDown: () => pan(0, -80),
  "+": () => zoom(1.5),
  "=": () => zoom(1.5),
  "-": () => zoom(1 / 1.5),
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const action = keys[event.key];
  if (!action || event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** @type {Map<number, number[]>} Where each pressed pointer is. */
const pointers = new Map();

/** The middle of the first two pointers, and the distance between them. */
function grip() {
  const [first, second = first] = pointers.values();
  return [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2, Math.hypot(first[0] - second[0], first[1] - second[1])];
}

/** @param {(x: number, y: number) => void} click Called for a press that was no drag and no pinch. */
export function startGestures(click) {
  let travelled = 0;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [oldX, oldY, oldSpread] = grip();
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    const [x, y, spread] = grip();
    travelled += Math.hypot(x - oldX, y - oldY);
    pan(x - oldX, y - oldY);
    if (oldSpread && spread) zoom(spread / oldSpread, [x, y]);
  });
  // On a narrow screen the card opens under the finger, and would take a click that came after it.
  canvas.addEventListener("click", (event) => travelled < 6 && click(event.offsetX, event.offsetY));
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), [event.offsetX, event.offsetY]);
  }, { passive: false });
  document.addEventListener("keydown", pressKey);
}
