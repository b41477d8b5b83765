import { canvas, startCamera, toWorld, uncover, zoom } from "page/canvas/camera.js";
import { startDrawing } from "page/canvas/draw.js";
import { startGestures } from "page/canvas/gestures.js";
import { startHeat } from "page/canvas/heat.js";
import { actorAt, isOnWorstMark } from "page/canvas/pick.js";
import { setting } from "page/data/places.js";
import { isSampled } from "page/data/samples.js";
import { formatBytes, formatChange } from "page/data/units.js";
import { actors } from "page/data/world.js";
import { byId } from "page/dom.js";
import { fitWorld, open, startNavigation } from "page/navigation.js";
import { startCard } from "page/panels/card.js";
import { startFilters } from "page/panels/filters.js";
import { startSearch } from "page/panels/search.js";
import { startSidebar } from "page/panels/sidebar.js";
import { startTimeline } from "page/panels/timeline.js";

/**
 * @param {number} x
 * @param {number} y
 */
function click(x, y) {
  const actor = actorAt(x, y);
  if (isOnWorstMark(x, y)) open({ type: "worst", id: 0 }, false);
  else if (actor >= 0) open({ type: "actor", id: actor }, false);
  else open({ type: "place", id: 0, at: toWorld(x, y).map(Math.round) }, false);
  uncover(x, y);
}

/**
 * @param {number} x
 * @param {number} y
 */
function describeResident(x, y) {
  if (!isSampled(x, y)) return [];
  const { bytes, baseBytes } = setting().near(x, y);
  return [`about ${formatBytes(bytes)} resident`, baseBytes === undefined ? "" : formatChange(bytes - baseBytes)];
}

/** @param {PointerEvent} event */
function hover({ buttons, offsetX, offsetY }) {
  if (buttons) return;
  const [x, y] = toWorld(offsetX, offsetY);
  const actor = actorAt(offsetX, offsetY);
  const onMark = isOnWorstMark(offsetX, offsetY);
  const parts = onMark
    ? ["Worst position", `${formatBytes(setting().worst.bytes)} resident`]
    : [actors.labels[actor], `X ${Math.round(x)}  Y ${Math.round(y)}`, ...describeResident(x, y)];
  byId("pointer").textContent = parts.filter(Boolean).join(" · ");
  canvas.style.cursor = actor >= 0 || onMark ? "pointer" : "";
}

// Listeners run in this order, and each needs what the earlier ones derive.
startTimeline();
startFilters();
startSidebar();
startHeat();
startSearch();
startCard();
startDrawing();
startNavigation();

startCamera();
startGestures(click);
canvas.addEventListener("pointermove", hover);
canvas.addEventListener("pointerleave", () => byId("pointer").replaceChildren());
byId("zoom-in").addEventListener("click", () => zoom(1.6));
byId("zoom-out").addEventListener("click", () => zoom(1 / 1.6));
byId("zoom-fit").addEventListener("click", fitWorld);
