// Hides cells, and their actors, by grid, level and layer.
import { cellRow } from "page/details.js";
import { byId, chip, make, pagedRows, section } from "page/dom.js";
import { update } from "page/state.js";
import { world } from "page/world.js";

/** @typedef {import("page/world.js").Cell} Cell */

/**
 * A cell passes a filter if any of its values is on.
 * @type {{heading: string, valuesOf: (cell: Cell) => string[]}[]}
 */
const filters = [
  { heading: "Grids", valuesOf: (cell) => [world.grids[cell.grid]?.name ?? "(persistent)"] },
  { heading: "Levels", valuesOf: (cell) => [cell.box ? `L${cell.level}` : "(not spatial)"] },
  {
    heading: "Data layers",
    valuesOf: ({ layerSet }) =>
      world.layerSets[layerSet].length ? world.layerSets[layerSet].map((layer) => world.layers[layer]) : ["(none)"],
  },
];
const hidden = filters.map(() => new Set());

function applyFilters() {
  const passes = (/** @type {Cell} */ cell) =>
    filters.every(({ valuesOf }, i) => valuesOf(cell).some((value) => !hidden[i].has(value)));
  update({ visible: Uint8Array.from(world.cells, (cell) => Number(passes(cell))) });
}

export function startFilters() {
  filters.forEach(({ heading, valuesOf }, i) => {
    const values = [...new Set(world.cells.flatMap(valuesOf))].sort(new Intl.Collator("en", { numeric: true }).compare);
    const chips = values.map((value) =>
      chip(value, true, (on) => {
        hidden[i][on ? "delete" : "add"](value);
        applyFilters();
      }),
    );
    if (chips.length > 1) byId("filters").append(...section(heading, [make("div", "chips", ...chips)]));
  });
  // These have no box to click on.
  const unplaced = [...world.cells.keys()].filter((id) => !world.cells[id].box);
  byId("filters").append(...section("Cells that are not spatial", pagedRows(unplaced, (id) => cellRow(id, false))));
}
