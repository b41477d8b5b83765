// The line of a list that stands for each sort of thing, and opens it.
import { actorColours, palette } from "page/canvas/colours.js";
import { alwaysLoaded, assetName, factsOf, isPersistent, nodeBytes } from "page/data/graph.js";
import { counted, formatBytes } from "page/data/units.js";
import { actors, centreOf, world } from "page/data/world.js";
import { row } from "page/dom.js";
import { open } from "page/navigation.js";

/**
 * @param {import("page/data/state.js").Selection["type"]} type
 * @param {number} id
 */
export const opener = (type, id = 0) => () => open({ type, id });

/**
 * @param {number} id
 * @param {number} bytes
 * @param {string} [detail]
 */
export const actorRow = (id, bytes = actors.bytesWithAssets[id], detail = undefined) =>
  row({
    name: actors.labels[id],
    note: formatBytes(bytes),
    detail: detail ?? `${world.cells[actors.cells[id]].name} · ${centreOf(id).join(", ")}`,
    colour: palette[actorColours[id]],
    action: opener("actor", id),
  });

/** @param {number} id */
export function cellRow(id) {
  const { name, actorCount, bytesWithAssets } = world.cells[id];
  const note = formatBytes(isPersistent(id) ? alwaysLoaded.bytes : bytesWithAssets);
  return row({ name, note, detail: counted(actorCount, "actor"), action: opener("cell", id) });
}

/**
 * @param {number} id
 * @param {string} detail
 */
export function assetRow(id, detail = world.graph.paths[id]) {
  const { text, unweighed } = factsOf(id);
  const note = unweighed ? "unknown" : formatBytes(nodeBytes[id]);
  return row({ name: assetName(id), note, detail: text ? `${detail} (${text})` : detail, action: opener("asset", id) });
}

/** @param {number} id */
export const layerRow = (id) => row({ name: world.layers[id].name, note: "data layer", action: opener("layer", id) });

/**
 * The heaviest first.
 * @param {number[]} ids
 */
export const byWeight = (ids) => [...ids].sort((a, b) => actors.bytesWithAssets[b] - actors.bytesWithAssets[a]);

/**
 * The heaviest first.
 * @param {number[]} cells
 */
export const cellsByWeight = (cells) =>
  [...cells].sort((a, b) => world.cells[b].bytesWithAssets - world.cells[a].bytesWithAssets);
