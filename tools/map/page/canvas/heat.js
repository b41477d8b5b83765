// The heat maps: resident bytes, and their change since the base.
import { boxToScreen } from "page/canvas/camera.js";
import { changeColour, changeGradient, heatColour, heatGradient } from "page/canvas/colours.js";
import { alwaysLoaded } from "page/data/graph.js";
import { setting, worstOfAllLayers } from "page/data/places.js";
import { xs, ys } from "page/data/samples.js";
import { onChange, state, update } from "page/data/state.js";
import { formatBytes, formatChange } from "page/data/units.js";
import { world } from "page/data/world.js";
import { byId } from "page/dom.js";
import { chip } from "page/panels/filters.js";

const image = Object.assign(document.createElement("canvas"), { width: xs.length, height: ys.length });

/**
 * @param {(sample: number) => number[]} colourOf Red, green, blue and alpha.
 * @param {string} gradient
 * @param {string[]} ends
 */
function paint(colourOf, gradient, [low, high]) {
  const pixels = new ImageData(xs.length, ys.length);
  for (let sample = 0; sample < xs.length * ys.length; sample++) pixels.data.set(colourOf(sample), sample * 4);
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  byId("heat-ramp").style.background = gradient;
  byId("heat-low").textContent = low;
  byId("heat-high").textContent = high;
}

function paintWeight() {
  // One scale for every setting of the layers, so that they can be compared.
  const [low, high] = [alwaysLoaded.bytes, worstOfAllLayers.bytes];
  const heat = setting().now.heat();
  const colourOf = (/** @type {number} */ sample) => {
    const share = Math.min(1, (heat[sample] - low) / (high - low || 1));
    return [...heatColour(share), 175 * Math.min(1, 5 * share)];
  };
  paint(colourOf, heatGradient, [low, high].map(formatBytes));
}

function paintChange() {
  const gains = setting().gains();
  const most = gains.reduce((largest, gain) => Math.max(largest, Math.abs(gain)), 0);
  paint((sample) => changeColour(gains[sample] / (most || 1)), changeGradient, [-most, most].map(formatChange));
}

/** @param {CanvasRenderingContext2D} context */
export function drawHeat(context) {
  if (!state.heat) return;
  const { step, columns, rows } = world.samples;
  for (const across of columns) {
    for (const down of rows) {
      const [x, y] = [across.first - step / 2, down.first - step / 2];
      const [left, top, right, bottom] = boxToScreen([x, y, x + across.count * step, y + down.count * step]);
      const [column, line] = [xs.indexOf(across.first), ys.indexOf(down.first)];
      context.drawImage(image, column, line, across.count, down.count, left, top, right - left, bottom - top);
    }
  }
}

export function startHeat() {
  const choice = (/** @type {string} */ name, /** @type {typeof state.heat} */ heat) =>
    chip(name, () => state.heat === heat, (on) => update({ heat: on ? heat : "" }));
  byId("heat-choice").append(choice("Heat map", "weight"), ...(world.base ? [choice("Gained and lost", "change")] : []));
  onChange(() => {
    byId("heat-key").hidden = !state.heat;
    if (state.heat === "weight") paintWeight();
    if (state.heat === "change") paintChange();
  }, ["heat", "layers"]);
}
