// Finds actors by label, class or guid, and cells, layers and assets by name.
import { canvas } from "page/canvas/camera.js";
import { derived, onChange, state, update } from "page/data/state.js";
import { counted } from "page/data/units.js";
import { actors, guidOf, world } from "page/data/world.js";
import { byId, make, pagedRows } from "page/dom.js";
import { actorRow, assetRow, cellRow, layerRow } from "page/panels/rows.js";

const input = /** @type {HTMLInputElement} */ (byId("search"));
const results = byId("results");

/**
 * @typedef {object} Sort
 * @property {string} noun
 * @property {string[]} names
 * @property {(id: number) => HTMLElement} toRow
 * @property {string[]} [folded]
 */

/** @type {Sort[]} The fewer a world has of a sort, the earlier it is listed. */
const sorts = [
  { noun: "layer", names: world.layers.map(({ name }) => name), toRow: layerRow },
  { noun: "cell", names: world.cells.map(({ name }) => name), toRow: cellRow },
  { noun: "actor", names: actors.labels, toRow: actorRow },
  { noun: "asset", names: world.graph.paths, toRow: assetRow },
];

const [exact, exactEnd, partial, byOtherFact, none] = [0, 1, 2, 3, 4];

/**
 * @param {string} name
 * @param {string} text
 */
function rankOfName(name, text) {
  if (!name.includes(text)) return none;
  return name === text ? exact : name.endsWith(`/${text}`) ? exactEnd : partial;
}

/** @param {string} text In lower case. */
function makeActorRanker(text) {
  const classes = world.classes.map((name) => name.toLowerCase().includes(text));
  const digits = text.replace(/[-{}]/g, "").toUpperCase();
  const isGuid = /^[0-9A-F]{8,32}$/.test(digits);
  return (/** @type {number} */ id) => {
    if (isGuid && guidOf(id).startsWith(digits)) return digits.length === 32 ? exact : partial;
    return classes[actors.classes[id]] ? byOtherFact : none;
  };
}

function search() {
  if (input.value !== state.query) input.value = state.query;
  const text = state.query.trim().toLowerCase();
  results.replaceChildren();
  derived.matches = null;
  if (!text) return;
  const rankActor = makeActorRanker(text);
  const matches = new Uint8Array(actors.count);
  /** @type {{sort: Sort, id: number}[][]} */
  const byRank = [[], [], [], []];
  const counts = sorts.map((sort) => {
    let count = 0;
    sort.folded ??= sort.names.map((name) => name.toLowerCase());
    sort.folded.forEach((name, id) => {
      const isActor = sort.names === actors.labels;
      const rank = Math.min(rankOfName(name, text), isActor ? rankActor(id) : none);
      if (rank === none) return;
      byRank[rank].push({ sort, id });
      if (isActor) matches[id] = 1;
      count++;
    });
    return count ? counted(count, sort.noun) : "";
  });
  results.append(
    make("p", "quiet", counts.filter(Boolean).join(", ") || "Nothing has that name."),
    ...pagedRows(byRank.flat(), ({ sort, id }) => sort.toRow(id)),
  );
  if (matches.includes(1)) derived.matches = matches;
}

export function startSearch() {
  onChange(search, ["query"]);
  input.addEventListener("input", () => update({ query: input.value }));
  input.addEventListener("keydown", (event) => {
    const first = results.querySelector("button");
    if (event.key === "Enter") first?.click();
    if (event.key === "Escape" || (event.key === "Enter" && first)) canvas.focus();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
