// Hides overlays, and cells with their actors by grid and level.
import { setting, switchedOffFor, withLayersOn } from "page/data/places.js";
import { derived, isReplaying, isShown, onChange, state, update } from "page/data/state.js";
import { world } from "page/data/world.js";
import { button, byId, make, section } from "page/dom.js";

/** @typedef {import("page/data/page_data.js").Cell} Cell */

/** @type {{heading: string, noun: string, valueOf: (cell: Cell) => string}[]} */
const filters = [
  { heading: "Grids", noun: "grid", valueOf: (cell) => world.grids[cell.grid]?.name ?? "(persistent)" },
  { heading: "Grid levels", noun: "level", valueOf: (cell) => (cell.box ? `L${cell.level}` : "(not spatial)") },
];

/** @param {Cell} cell */
const keysOf = (cell) => filters.map(({ noun, valueOf }) => `${noun}:${valueOf(cell)}`);

/**
 * A button that is on or off.
 * @param {string} name
 * @param {() => boolean} isOn
 * @param {(on: boolean) => void} action
 */
export function chip(name, isOn, action) {
  const element = button(name, () => action(!isOn()));
  onChange(() => (element.ariaPressed = String(isOn())), ["hidden", "heat", "layers"]);
  return element;
}

/**
 * @param {string} name
 * @param {string} key
 */
const filterChip = (name, key) =>
  chip(name, () => isShown(key), (on) => update({ hidden: on ? state.hidden.filter((other) => other !== key) : [...state.hidden, key] }));

/**
 * The route has switched its layers for itself.
 * @param {number} cell
 */
const layersAllow = (cell) => setting().now.mayLoad(cell) || (isReplaying() && derived.cellStates[cell] !== 0);

/**
 * Why a cell or its actors are not drawn, and the change that would show them.
 * @param {number} cell
 * @param {string} overlay
 */
export function whatHides(cell, overlay) {
  const keys = [overlay, ...keysOf(world.cells[cell])].filter((key) => !isShown(key));
  const layers = layersAllow(cell) ? [] : world.layerSets[world.cells[cell].layerSet];
  const causes = [
    ...keys.map((key) => (key === overlay ? `${key} are turned off` : `the ${key.replace(":", " ")} is turned off`)),
    ...[...new Set(layers.flatMap(switchedOffFor))].map((layer) => `the layer ${world.layers[layer].name} is off`),
  ];
  return { causes, remedy: { hidden: state.hidden.filter((key) => !keys.includes(key)), layers: withLayersOn(layers) } };
}

export function startFilters() {
  const overlays = ["Cells", "Actors", "Labels", ...(world.route ? ["Route"] : [])];
  byId("overlays").append(...overlays.map((name) => filterChip(name, name.toLowerCase())));
  for (const { heading, noun, valueOf } of filters) {
    const values = [...new Set(world.cells.map(valueOf))].sort(new Intl.Collator("en", { numeric: true }).compare);
    const chips = values.map((value) => filterChip(value, `${noun}:${value}`));
    if (chips.length > 1) byId("filters").append(...section(heading, [make("div", "chips", ...chips)]));
  }
  /** @type {boolean[]} */
  let passes = [];
  onChange(() => (passes = world.cells.map((cell) => keysOf(cell).every(isShown))), ["hidden"]);
  onChange(() => passes.forEach((passed, cell) => (derived.visible[cell] = Number(passed && layersAllow(cell)))), ["hidden", "layers", "frame"]);
}
