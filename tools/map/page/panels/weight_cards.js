// The cards that say why a place is heavy.
import { actorsAround, cellsAround } from "page/canvas/pick.js";
import { alwaysLoaded, contentOf, factsOf, loadOf } from "page/data/graph.js";
import { describeLayers, setting } from "page/data/places.js";
import { counted, formatBytes, formatChange, formatDistance } from "page/data/units.js";
import { actors, world } from "page/data/world.js";
import { make, pagedRows, row, section } from "page/dom.js";
import { actorRow, assetRow, byWeight, cellRow, cellsByWeight } from "page/panels/rows.js";

/** @typedef {import("page/panels/card.js").Card} Card */
/** @typedef {ReturnType<typeof import("page/data/graph.js").loadOf>} Load */

const firstRows = 5;

/** @param {Load} load */
export function weightFacts({ bytes, streamedBytes, assets }) {
  const unweighed = assets.filter((id) => factsOf(id).unweighed).length;
  return {
    Weight: bytes < 1024 ? formatBytes(bytes) : `${formatBytes(bytes)} (${counted(bytes, "byte")})`,
    Streamed: streamedBytes ? `${formatBytes(streamedBytes)} of that` : "",
    "Not weighed": unweighed ? counted(unweighed, "more asset") : "",
  };
}

/** @param {Load} load */
export function assetSections(load) {
  const listed = (/** @type {number[]} */ ids) => pagedRows(ids, (id) => assetRow(id, load.chainTo(id)), firstRows);
  const [unweighed, weighed] = [true, false].map((wanted) => load.assets.filter((id) => factsOf(id).unweighed === wanted));
  return [
    ...section(counted(weighed.length, "asset"), listed(weighed)),
    ...section(`${counted(unweighed.length, "asset")} that could not be weighed`, listed(unweighed)),
  ];
}

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {import("page/data/places.js").Place} place
 * @returns {Card}
 */
function residentCard(title, subtitle, { position, cells, bytes, baseBytes }) {
  const content = contentOf(cells, true);
  const facts = {
    ...weightFacts(content),
    "Since the base": baseBytes === undefined ? "" : formatChange(bytes - baseBytes),
    Position: position.join(","),
    Layers: describeLayers(),
  };
  const heaviest = [...content.actors].sort((a, b) => actors.bytes[b] - actors.bytes[a]);
  const sections = [
    ...assetSections(content),
    ...section(
      `${counted(heaviest.length, "actor")}, without assets`,
      pagedRows(heaviest, (id) => actorRow(id, actors.bytes[id]), firstRows),
    ),
    ...section(`${counted(cells.length, "cell")}, each with its assets`, pagedRows(cellsByWeight(cells), cellRow, firstRows)),
  ];
  return { title, subtitle, facts, sections, members: content.actors, probe: position };
}

export function worstCard() {
  const { worst } = setting();
  const subtitle = worst.exact
    ? "No source keeps more loaded anywhere, with these layers."
    : "The heaviest position that was tried with these layers. `worldcook check` gives the exact one.";
  return residentCard("Worst position", subtitle, worst);
}

/**
 * @param {number} x
 * @param {number} y
 */
export function placeCard(x, y) {
  const place = setting().near(x, y);
  const away = formatDistance(Math.hypot(place.position[0] - x, place.position[1] - y));
  const card = residentCard("Resident here", `What a source keeps loaded at the nearest sample, ${away} away.`, place);
  const under = [
    ...pagedRows(actorsAround(x, y), (id) => actorRow(id), 2),
    ...pagedRows(cellsAround(x, y), cellRow, 2),
  ];
  card.sections.unshift(...section("Under the pointer", under));
  return card;
}

/** @returns {Card} */
export function alwaysLoadedCard() {
  /** @type {Map<string, number[]>} */
  const byCause = new Map();
  for (const id of byWeight(alwaysLoaded.actors)) {
    const { cause } = world.explanations[actors.explanations[id]];
    if (!byCause.has(cause)) byCause.set(cause, []);
    byCause.get(cause)?.push(id);
  }
  const groups = [...byCause]
    .map(([cause, ids]) => ({ cause, ids, bytes: ids.reduce((sum, id) => sum + actors.bytes[id], loadOf(ids).bytes) }))
    .sort((a, b) => b.bytes - a.bytes);
  const reasonOf = (/** @type {number} */ id) => world.explanations[actors.explanations[id]].reasons[0];
  const sections = groups.map(({ cause, ids, bytes }) =>
    make(
      "section",
      "group",
      row({ name: cause, note: formatBytes(bytes), detail: `${counted(ids.length, "actor")}, with their assets` }),
      ...pagedRows(ids, (id) => actorRow(id, undefined, reasonOf(id)), 3),
    ),
  );
  const change = world.base ? formatChange(alwaysLoaded.bytes - world.base.alwaysLoaded) : "";
  return {
    title: "Always loaded",
    subtitle: `${counted(alwaysLoaded.actors.length, "actor")} and the map's own part, wherever a source is.`,
    facts: { ...weightFacts(alwaysLoaded), "Since the base": change },
    sections: [...sections, ...assetSections(alwaysLoaded)],
    members: alwaysLoaded.actors,
  };
}
