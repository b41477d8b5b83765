// The cards that list findings, changes since the base, and what happened along the route.
import { setting } from "page/data/places.js";
import { positionOf } from "page/data/samples.js";
import { counted, formatBytes, formatChange, formatTime } from "page/data/units.js";
import { actors, world } from "page/data/world.js";
import { make, pagedRows, row, section } from "page/dom.js";
import { open } from "page/navigation.js";
import { opener } from "page/panels/rows.js";
import { showTime } from "page/panels/timeline.js";

/** @typedef {import("page/panels/card.js").Card} Card */
/** @typedef {import("page/data/page_data.js").Finding} Finding */
/** @typedef {import("page/data/page_data.js").WeightChange} WeightChange */

/**
 * A finding that is about no actor in particular still names its subject.
 * @param {Finding} finding
 */
function linkOf({ subject, actor }) {
  if (actor >= 0) return opener("actor", actor);
  /** @type {["asset" | "cell" | "layer" | "actor", () => number][]} */
  const searches = [
    ["asset", () => world.graph.paths.indexOf(subject)],
    ["cell", () => world.cells.findIndex(({ name }) => name === subject)],
    ["layer", () => world.layers.findIndex(({ name }) => subject.split(/, ?/).includes(name))],
    ["actor", () => actors.labels.findIndex((label) => label === subject || label.endsWith(`/${subject}`))],
  ];
  for (const [type, search] of searches) {
    const id = search();
    if (id >= 0) return opener(type, id);
  }
  return undefined;
}

/**
 * @param {number} id
 * @returns {Card}
 */
export function findingsCard(id) {
  const { code, title, count, newCount, findings } = world.findings[id];
  const toRow = (/** @type {number} */ i) => {
    const { subject, reasons, advice } = findings[i];
    return row({ name: subject, note: i < newCount ? "new" : "", detail: [...reasons, ...advice].join(" "), action: linkOf(findings[i]) });
  };
  const sections = pagedRows([...findings.keys()], toRow, 30);
  if (count > findings.length) sections.push(make("p", "quiet", `\`worldcook check\` lists all ${count.toLocaleString("en")}.`));
  const members = findings.map(({ actor }) => actor).filter((actor) => actor >= 0);
  return { title, subtitle: `${counted(count, "finding")} of code ${code}`, sections, members: members.length ? members : undefined };
}

/** @param {number[]} at */
const placeOpener = (at) => () => open({ type: "place", id: 0, at: at.slice(0, 2).map(Math.round) });

/**
 * @param {"cell" | "asset"} type
 * @param {WeightChange[]} changes
 */
function changeSection(type, changes) {
  const toRow = (/** @type {WeightChange} */ { name, id, before, after, place }) =>
    row({
      name,
      note: formatChange(after - before),
      detail: id < 0 ? "gone" : before ? `${formatBytes(before)} to ${formatBytes(after)}` : "new",
      action: id >= 0 ? opener(type, id) : place && placeOpener(place),
    });
  return section(counted(changes.length, type), pagedRows(changes, toRow, 8));
}

/** @returns {Card} */
export function changesCard() {
  const gains = setting().gains();
  const extremes = /** @type {const} */ ([["Largest gain", 1], ["Largest loss", -1]]).flatMap(([name, sign]) => {
    const sample = gains.reduce((best, gain, i) => (sign * gain > sign * gains[best] ? i : best), 0);
    const note = formatChange(gains[sample]);
    return sign * gains[sample] > 0 ? [row({ name, note, action: placeOpener(positionOf(sample)) })] : [];
  });
  const sections = [
    ...section("Resident bytes, among the samples", extremes),
    ...changeSection("asset", world.base?.assets ?? []),
    ...changeSection("cell", world.base?.cells ?? []),
  ];
  return { title: "Since the base", subtitle: sections.length ? "Where weight was gained and lost." : "No weight changed.", sections };
}

/** @returns {Card} */
export function routeCard() {
  const { events = [], lateCells = [], peak = { time: 0, bytes: 0 } } = world.route ?? {};
  const lateRows = pagedRows(lateCells, ({ time, seconds, cell }) =>
    row({
      name: world.cells[cell].name,
      note: formatTime(time),
      detail: `${seconds.toFixed(2)} s late, ${formatBytes(world.cells[cell].bytesWithAssets)}`,
      action: () => {
        showTime(time);
        opener("cell", cell)();
      },
    }),
  );
  const eventRows = pagedRows(events, ({ time, what }) => row({ name: what, note: formatTime(time), action: () => showTime(time) }));
  return {
    title: "The route",
    subtitle: "As the runtime played it, on a simulated disk.",
    facts: { "Peak resident": `${formatBytes(peak.bytes)} at ${formatTime(peak.time)}` },
    sections: [...section(counted(lateCells.length, "late cell"), lateRows), ...section("Events", eventRows)],
  };
}
