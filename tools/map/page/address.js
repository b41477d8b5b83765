// The state and the view as the text after `#`. Things go by name, so an address still holds for the next cook's page.
import { currentView } from "page/canvas/camera.js";
import { opening, state } from "page/data/state.js";
import { actors, guidOf, world } from "page/data/world.js";

/** @typedef {import("page/data/state.js").Selection} Selection */

/** @type {Record<string, {count: number, nameOf: (id: number) => string} | undefined>} */
const named = {
  actor: { count: actors.count, nameOf: guidOf },
  cell: { count: world.cells.length, nameOf: (id) => world.cells[id].name },
  asset: { count: world.graph.paths.length, nameOf: (id) => world.graph.paths[id] },
  layer: { count: world.layers.length, nameOf: (id) => world.layers[id].name },
  findings: { count: world.findings.length, nameOf: (id) => world.findings[id].code },
};
const single = ["worst", "always", ...(world.base ? ["changes"] : []), ...(world.route ? ["route"] : [])];

/**
 * @param {string | null} text
 * @param {number} count
 */
function readNumbers(text, count) {
  const numbers = text?.split(",").map(Number);
  return numbers?.length === count && numbers.every(Number.isFinite) ? numbers : undefined;
}

/**
 * @param {URLSearchParams} fields
 * @returns {Selection | null}
 */
function readSelection(fields) {
  const at = readNumbers(fields.get("place"), 2);
  if (at) return { type: "place", id: 0, at };
  const type = /** @type {Selection["type"]} */ ([...Object.keys(named), ...single].find((key) => fields.has(key)));
  const things = named[type];
  if (!things) return type ? { type, id: 0 } : null;
  const name = fields.get(type);
  for (let id = 0; id < things.count; id++) if (things.nameOf(id) === name) return { type, id };
  return null;
}

/** What it does not understand stays as on opening. */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [on, off] = ["on", "off"].map((key) => new Set(fields.getAll(key)));
  const time = Number(fields.get("time"));
  const heats = /** @type {(typeof state.heat)[]} */ (["", "weight", ...(world.base ? ["change"] : [])]);
  /** @type {typeof state} */
  const values = {
    hidden: fields.getAll("hide"),
    heat: heats.find((heat) => heat === fields.get("heat")) ?? opening.heat,
    layers: world.layers.map(({ name, runtime, opensOn }) => runtime && !off.has(name) && (opensOn || on.has(name))),
    selection: readSelection(fields),
    query: fields.get("search") ?? "",
    frame: Math.max(0, world.route?.frames.findIndex((frame) => frame.time > time - 0.001) ?? 0),
  };
  return { values, view: readNumbers(fields.get("view"), 3) };
}

export function writeAddress() {
  const fields = new URLSearchParams({ view: currentView().map(Math.round).join() });
  const { selection } = state;
  if (selection) fields.set(selection.type, named[selection.type]?.nameOf(selection.id) ?? selection.at?.join() ?? "");
  world.layers.forEach(({ name, opensOn }, i) => state.layers[i] !== opensOn && fields.append(opensOn ? "off" : "on", name));
  for (const name of state.hidden) fields.append("hide", name);
  if (state.heat !== opening.heat) fields.set("heat", state.heat);
  if (state.query) fields.set("search", state.query);
  if (state.frame) fields.set("time", world.route?.frames[state.frame].time.toFixed(3) ?? "");
  return `#${fields.toString().replaceAll("%2C", ",")}`;
}
