// Finds actors by label, class or guid, and cells by name.
import { actorRow, cellRow } from "page/details.js";
import { byId, make, pagedRows } from "page/dom.js";
import { update } from "page/state.js";
import { counted } from "page/units.js";
import { actors, guidOf, world } from "page/world.js";

const input = /** @type {HTMLInputElement} */ (byId("search"));
const results = byId("results");
/** @type {string[] | undefined} */
let foldedLabels;

/** @param {string} text In lower case. */
function findActors(text) {
  foldedLabels ??= actors.labels.map((label) => label.toLowerCase());
  const classes = world.classes.map((name) => name.toLowerCase() === text);
  const guid = /^[0-9a-f]{8,32}$/.test(text) ? text.toUpperCase() : "";
  /** @type {number[]} */
  const exact = [];
  /** @type {number[]} */
  const others = [];
  foldedLabels.forEach((label, id) => {
    if (label === text) exact.push(id);
    else if (label.includes(text) || classes[actors.classes[id]] || (guid && guidOf(id).startsWith(guid))) others.push(id);
  });
  return exact.concat(others);
}

function search() {
  const text = input.value.trim().toLowerCase();
  results.replaceChildren();
  if (!text) return update({ matches: null });
  const found = findActors(text);
  const cells = [...world.cells.keys()].filter((id) => world.cells[id].name.toLowerCase().includes(text));
  results.append(
    make("p", "quiet", `${counted(found.length, "actor")}, ${counted(cells.length, "cell")}`),
    ...pagedRows(found, (id) => actorRow(id, true)),
    ...pagedRows(cells, (id) => cellRow(id, true)),
  );
  const matches = new Uint8Array(actors.count);
  for (const id of found) matches[id] = 1;
  update({ matches: found.length ? matches : null });
}

export function startSearch() {
  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") results.querySelector("button")?.click();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input) return;
    event.preventDefault();
    input.focus();
  });
}
