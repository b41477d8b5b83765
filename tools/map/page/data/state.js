// What the user has chosen to see. address.js keeps it in the page's address.
import { world } from "page/data/world.js";

/**
 * @typedef {object} Selection
 * @property {"actor" | "cell" | "asset" | "layer" | "findings" | "place" | "worst" | "always" | "changes" | "route"} type
 * @property {number} id Of an actor, cell, asset, layer or list of findings.
 * @property {number[]} [at] Of a place.
 */

export const opening = {
  /** @type {string[]} The overlays and filters that are turned off, such as `labels` or `grid:Main`. */
  hidden: [],
  /** @type {"" | "weight" | "change"} */
  heat: world.base ? "change" : "",
  /** For each layer, whether it is switched on. */
  layers: world.layers.map((layer) => layer.opensOn),
  /** @type {Selection | null} */
  selection: null,
  query: "",
  frame: 0,
};

/** Values are replaced, and never changed in place. */
export const state = { ...opening };

/** What follows from the state, in the form that drawing needs. */
export const derived = {
  /** For each cell, whether it passes the filters and layers. */
  visible: new Uint8Array(world.cells.length).fill(1),
  /** @type {Uint8Array | null} For each actor, whether the search finds it. */
  matches: null,
  /** @type {Uint8Array | null} For each actor, whether it belongs to what the card shows. */
  members: null,
  /** @type {number[] | null} The position that the card weighs. */
  probe: null,
  /** For each cell, its state in the route's frame. */
  cellStates: new Uint8Array(world.cells.length),
};

/** @param {string} name */
export const isShown = (name) => !state.hidden.includes(name);
export const isReplaying = () => Boolean(world.route) && isShown("route");

/** @typedef {keyof typeof state} Key */
/** @type {{keys: Key[] | undefined, listener: () => void}[]} */
const listeners = [];

/** @param {Partial<typeof state>} values */
export function update(values) {
  Object.assign(state, values);
  for (const { keys, listener } of listeners) if (!keys || keys.some((key) => key in values)) listener();
}

/**
 * @param {() => void} listener
 * @param {Key[]} [keys] Without them it hears of everything, the camera included.
 */
export const onChange = (listener, keys) => listeners.push({ keys, listener });
