// What the user has chosen to see.
import { world } from "page/world.js";

/** @typedef {{cell: number, actor: number}} Selection Either may be -1. */

export const state = {
  showCells: true,
  showActors: true,
  showLabels: true,
  /** An index into the world's heat maps, or -1. */
  heat: -1,
  /** For each cell, whether it passes the filters. */
  visible: new Uint8Array(world.cells.length).fill(1),
  /** @type {Selection} */
  selection: { cell: -1, actor: -1 },
  /** @type {Uint8Array | null} For each actor, whether the search finds it. */
  matches: null,
  /** The frame of the route, or -1 while the route is hidden. */
  frame: -1,
  /** For each cell, its state in that frame. */
  cellStates: new Uint8Array(world.cells.length),
};

const changes = new EventTarget();

/** @param {Partial<typeof state>} values */
export function update(values) {
  Object.assign(state, values);
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener */
export const onChange = (listener) => changes.addEventListener("change", listener);
