// Opens things, and keeps the browser's history in step: each card is an entry.
import { readAddress, writeAddress } from "page/address.js";
import { fit, showView } from "page/canvas/camera.js";
import { loadersOf } from "page/data/graph.js";
import { setting } from "page/data/places.js";
import { onChange, update } from "page/data/state.js";
import { actorsIn, boxOf, bulkOf, cellsWhere, world } from "page/data/world.js";
import { byId, listPlace, restoreListPlace } from "page/dom.js";

/** @typedef {import("page/data/state.js").Selection} Selection */

const card = byId("details");
let saving = 0;
/** How many entries of this page lie before the current one. */
let depth = 0;

export const canGoBack = () => depth > 0;

function save() {
  clearTimeout(saving);
  history.replaceState({ depth, place: listPlace(card) }, "", writeAddress());
}

// Browsers limit how often an address may change.
function saveSoon() {
  clearTimeout(saving);
  saving = setTimeout(save, 120);
}

export function fitWorld() {
  const spatial = cellsWhere((cell) => cell.box);
  fit(bulkOf(actorsIn(spatial.length ? spatial : [...world.cells.keys()])));
}

/** @param {Selection} selection */
export function goTo({ type, id, at }) {
  const around = (/** @type {number[]} */ [x, y]) => fit([x, y, x, y], 6 * (world.grids[0]?.cellSize ?? 5000));
  const among = (/** @type {number[]} */ ids) => ids.length && fit(bulkOf(ids), 20000);
  if (type === "actor") fit(boxOf(id), 20000);
  if (type === "cell") fit(world.cells[id].box ?? bulkOf(actorsIn([id])), 20000);
  if (type === "asset") among(loadersOf(id).ids);
  if (type === "layer") among(actorsIn(cellsWhere((cell) => world.layerSets[cell.layerSet].includes(id))));
  if (type === "worst") around(setting().worst.position);
  if (at) around(at);
}

/**
 * @param {Selection | null} selection
 * @param {boolean} goThere Whether the view moves to it.
 */
export function open(selection, goThere = true) {
  save();
  history.pushState({ depth: ++depth }, "");
  update({ selection });
  if (selection && goThere) goTo(selection);
  save();
}

function followAddress() {
  const { values, view } = readAddress();
  const entry = history.state ?? {};
  depth = entry.depth ?? 0;
  update(values);
  if (entry.place) restoreListPlace(card, entry.place);
  if (view) return showView(view);
  fitWorld();
  if (values.selection) goTo(values.selection);
}

export function startNavigation() {
  followAddress();
  addEventListener("popstate", followAddress);
  onChange(saveSoon);
  card.addEventListener("scroll", saveSoon);
}
