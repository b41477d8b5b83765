// What is drawn over the world: the route's sources, the worst position and the card's position.
import { toScreen } from "page/canvas/camera.js";
import { sourceColours } from "page/canvas/colours.js";
import { setting } from "page/data/places.js";
import { derived, isReplaying, state } from "page/data/state.js";
import { world } from "page/data/world.js";

/** @typedef {import("page/data/page_data.js").Point} Point */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function drawName(context, text, x, y) {
  context.save();
  Object.assign(context, { strokeStyle: "#0c1119", lineWidth: 4, globalAlpha: 1, font: "600 12px system-ui, sans-serif" });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{at: Point, jump: boolean}[]} path
 */
function drawPath(context, path) {
  context.beginPath();
  for (const { at, jump } of path) context[jump ? "moveTo" : "lineTo"](...toScreen(...at));
  context.stroke();
  // A teleport is no travel: only its two ends are marked.
  path.forEach(({ jump }, i) => {
    for (const { at } of jump && i > 0 ? path.slice(i - 1, i + 1) : []) {
      const [x, y] = toScreen(...at);
      context.strokeRect(x - 4, y - 4, 8, 8);
    }
  });
}

/** @param {CanvasRenderingContext2D} context */
export function drawRoute(context) {
  if (!world.route || !isReplaying()) return;
  const { time, sources: positions } = world.route.frames[state.frame];
  /** @type {Map<string, number>} */
  const namesAt = new Map();
  world.route.sources.forEach(({ name, path }, source) => {
    const position = positions[source];
    if (!position) return;
    const colour = sourceColours[source % sourceColours.length];
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 1.5, globalAlpha: 0.2 });
    drawPath(context, path);
    context.globalAlpha = 0.75;
    drawPath(context, [...path.filter((point) => point.time <= time), { at: position, jump: false }]);
    const [x, y] = toScreen(...position);
    for (const [radius, alpha] of [[12, 0.22], [5.5, 1]]) {
      context.globalAlpha = alpha;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
    const line = namesAt.get(position.join()) ?? 0;
    namesAt.set(position.join(), line + 1);
    drawName(context, name, x + 14, y - 10 - 14 * line);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} position
 * @param {string} colour
 */
function drawCrosshair(context, position, colour) {
  const [x, y] = toScreen(position[0], position[1]);
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 });
  context.beginPath();
  context.arc(x, y, 8, 0, 2 * Math.PI);
  for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    context.moveTo(x + 4 * dx, y + 4 * dy);
    context.lineTo(x + 14 * dx, y + 14 * dy);
  }
  context.stroke();
}

/** @param {CanvasRenderingContext2D} context */
export function drawPositions(context) {
  drawCrosshair(context, setting().worst.position, "#fff");
  if (derived.probe) drawCrosshair(context, derived.probe, "#ffe066");
}
