// The cards of an actor, a cell, an asset and a layer.
import { assetName, contentOf, factsOf, isPersistent, loadersOf, loadOf, nodeBytes } from "page/data/graph.js";
import { addedBy, setting, switchedOffFor } from "page/data/places.js";
import { update } from "page/data/state.js";
import { counted, formatBytes, formatDistance } from "page/data/units.js";
import { actors, actorsIn, boxOf, cellsWhere, centreOf, guidOf, world } from "page/data/world.js";
import { button, make, pagedRows, paragraphs, row, section } from "page/dom.js";
import { open } from "page/navigation.js";
import { whatHides } from "page/panels/filters.js";
import { actorRow, assetRow, byWeight, cellRow, cellsByWeight } from "page/panels/rows.js";
import { alwaysLoadedCard, assetSections, weightFacts } from "page/panels/weight_cards.js";

/** @typedef {import("page/panels/card.js").Card} Card */

/**
 * @param {number} cell
 * @param {string} overlay
 */
function hiddenNotice(cell, overlay) {
  const { causes, remedy } = whatHides(cell, overlay);
  if (causes.length === 0) return [];
  return [make("section", "notice", make("p", "", `Hidden, since ${causes.join(", and ")}.`), button("Show it", () => update(remedy)))];
}

/**
 * @param {number} id
 * @returns {Card}
 */
export function actorCard(id) {
  const cell = actors.cells[id];
  const [left, top, right, bottom] = boxOf(id);
  const at = centreOf(id);
  const { reasons, advice } = world.explanations[actors.explanations[id]];
  const facts = {
    Centre: at.join(", "),
    Size: `${formatDistance(right - left)} × ${formatDistance(bottom - top)}`,
    "With assets": formatBytes(actors.bytesWithAssets[id]),
    Guid: guidOf(id),
  };
  const resident = row({
    name: "Resident here",
    note: `about ${formatBytes(setting().near(at[0], at[1]).bytes)}`,
    action: () => open({ type: "place", id: 0, at }, false),
  });
  const sections = [
    ...hiddenNotice(cell, "actors"),
    ...section("Cell", [cellRow(cell), make("p", "quiet", `It ${world.cells[cell].loading}.`), resident]),
    ...section("Why", paragraphs(reasons)),
    ...section("To change that", paragraphs(advice)),
    ...assetSections(loadOf([id])),
  ];
  return { title: actors.labels[id], subtitle: world.classes[actors.classes[id]], facts, sections };
}

/**
 * @param {number} id
 * @returns {Card}
 */
export function cellCard(id) {
  const cell = world.cells[id];
  if (isPersistent(id)) return alwaysLoadedCard();
  const content = contentOf([id], cell.alwaysLoaded);
  const facts = {
    ...weightFacts(content),
    "Without assets": formatBytes(cell.bytes),
    Grid: cell.box ? `${world.grids[cell.grid].name}, level ${cell.level}` : "",
    Layers: world.layerSets[cell.layerSet].map((layer) => world.layers[layer].name).join(", "),
  };
  const sections = [
    ...hiddenNotice(id, "cells"),
    ...section(counted(cell.actorCount, "actor"), pagedRows(byWeight(content.actors), (actor) => actorRow(actor), 10)),
    ...assetSections(content),
  ];
  return { title: cell.name, subtitle: `This cell ${cell.loading}.`, facts, sections, members: content.actors };
}

/**
 * @param {number} id
 * @returns {Card}
 */
export function assetCard(id) {
  const load = loadOf([], [id]);
  const { ids, byMap } = loadersOf(id);
  const { text, unweighed } = factsOf(id);
  const facts = {
    Path: world.graph.paths[id],
    Itself: unweighed ? "unknown" : formatBytes(nodeBytes[id]),
    "With all it loads": load.assets.length > 1 ? formatBytes(load.bytes) : "",
    "Loaded by": [counted(ids.length, "actor"), ...(byMap ? ["the map itself"] : [])].join(", and "),
  };
  const others = load.assets.filter((asset) => asset !== id);
  const sections = [
    ...section("Loaded by", pagedRows(ids, (actor) => actorRow(actor, undefined, loadOf([actor]).chainTo(id)), 10)),
    ...section("It loads", pagedRows(others, (asset) => assetRow(asset, load.chainTo(asset)), 10)),
  ];
  return { title: assetName(id), subtitle: text, facts, sections, members: ids };
}

/**
 * @param {number} id
 * @returns {Card}
 */
export function layerCard(id) {
  const { name, runtime, startsOn } = world.layers[id];
  if (!runtime) return { title: name, subtitle: "An editor layer, which has no cells.", sections: [] };
  const cells = cellsWhere((cell) => world.layerSets[cell.layerSet].includes(id));
  const members = actorsIn(cells);
  const facts = {
    "In the game": startsOn ? "starts on" : "starts off",
    "On this page": switchedOffFor(id).length ? "off" : "on",
    "Adds to the world": formatBytes(addedBy(id)),
  };
  const sections = [
    ...section(counted(members.length, "actor"), pagedRows(byWeight(members), (actor) => actorRow(actor), 10)),
    ...section(counted(cells.length, "cell"), pagedRows(cellsByWeight(cells), cellRow, 10)),
  ];
  return { title: name, subtitle: "A data layer", facts, sections, members };
}
