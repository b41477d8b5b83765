// The card for the selected cell or actor.
import { fit } from "page/camera.js";
import { actorColours, palette } from "page/colours.js";
import { byId, make, pagedRows, row, section } from "page/dom.js";
import { update } from "page/state.js";
import { counted, formatBytes, formatDistance } from "page/units.js";
import { actors, actorsOf, boxOf, bulkOf, guidOf, world } from "page/world.js";

const card = byId("details");

export function clearSelection() {
  card.hidden = true;
  update({ selection: { cell: -1, actor: -1 } });
}

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {Record<string, string>} facts The empty ones are left out.
 * @param {HTMLElement[]} sections
 */
function fillCard(title, subtitle, facts, sections) {
  const close = make("button", "close", "✕");
  close.ariaLabel = "Close";
  close.addEventListener("click", clearSelection);
  const list = Object.entries(facts).flatMap(([key, value]) => (value ? [make("dt", "", key), make("dd", "", value)] : []));
  card.replaceChildren(close, make("h3", "", title), make("p", "quiet", subtitle), make("dl", "", ...list), ...sections);
  card.hidden = false;
  card.scrollTop = 0;
}

/**
 * @param {number} id
 * @param {boolean} goThere Whether choosing it also moves the view.
 */
export function actorRow(id, goThere) {
  const action = () => {
    selectActor(id);
    if (goThere) fit(boxOf(id), 20000);
  };
  return row({ name: actors.labels[id], note: formatBytes(actors.bytes[id]), colour: palette[actorColours[id]], action });
}

/**
 * @param {number} id
 * @param {boolean} goThere
 */
export function cellRow(id, goThere) {
  const cell = world.cells[id];
  const action = () => {
    selectCell(id);
    if (goThere) fit(cell.box ?? bulkOf(actorsOf(cell)), 20000);
  };
  return row({ name: cell.name, note: counted(cell.actorCount, "actor"), action });
}

/**
 * @param {number} id
 * @param {number[]} others Further cells at the place that was clicked.
 */
export function selectCell(id, others = []) {
  const cell = world.cells[id];
  const facts = {
    Grid: cell.box ? `${world.grids[cell.grid].name}, level ${cell.level}` : "",
    Layers: world.layerSets[cell.layerSet].map((layer) => world.layers[layer]).join(", "),
    "Without assets": formatBytes(cell.bytes),
    "With assets": formatBytes(cell.bytesWithAssets),
  };
  const members = actorsOf(cell).sort((a, b) => actors.bytes[b] - actors.bytes[a]);
  fillCard(cell.name, `This cell ${cell.loading}.`, facts, [
    ...section("Also here", pagedRows(others, (other) => cellRow(other, false))),
    ...section(counted(cell.actorCount, "actor"), pagedRows(members, (actor) => actorRow(actor, false))),
  ]);
  update({ selection: { cell: id, actor: -1 } });
}

/** @param {number} id */
export function selectActor(id) {
  const cell = actors.cells[id];
  const [left, top, right, bottom] = boxOf(id);
  const { reasons, advice } = world.explanations[actors.explanations[id]];
  const facts = {
    Centre: `${Math.round((left + right) / 2)}, ${Math.round((top + bottom) / 2)}`,
    Size: `${formatDistance(right - left)} × ${formatDistance(bottom - top)}`,
    "With assets": formatBytes(actors.bytes[id]),
    Guid: guidOf(id),
  };
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => make("p", "", text));
  fillCard(actors.labels[id], world.classes[actors.classes[id]], facts, [
    ...section("Cell", [cellRow(cell, false), make("p", "quiet", `It ${world.cells[cell].loading}.`)]),
    ...section("Why", paragraphs(reasons)),
    ...section("To change that", paragraphs(advice)),
  ]);
  update({ selection: { cell, actor: id } });
}
