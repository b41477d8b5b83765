// The world's figures, findings, layers and classes.
import { classCounts, colouredClasses, otherColour, palette } from "page/canvas/colours.js";
import { alwaysLoaded } from "page/data/graph.js";
import { addedBy, allLayersOn, describeLayers, initialLayers, setting, switchedOffFor, worstOfAllLayers } from "page/data/places.js";
import { onChange, state, update } from "page/data/state.js";
import { counted, formatBytes, formatChange } from "page/data/units.js";
import { actors, cellsWhere, world } from "page/data/world.js";
import { byId, pagedRows, row } from "page/dom.js";
import { goTo, open } from "page/navigation.js";
import { chip } from "page/panels/filters.js";
import { cellRow, opener } from "page/panels/rows.js";

/**
 * @param {string} name
 * @param {ReturnType<typeof setting>["worst"]} worst
 * @param {string} layers
 * @param {() => void} action
 */
function worstRow(name, { bytes, exact, baseWorst }, layers, action) {
  const change = baseWorst === undefined ? "" : `${formatChange(bytes - baseWorst)} since the base`;
  const note = `${exact ? "" : "at least "}${formatBytes(bytes)}`;
  return row({ name, note, detail: [layers, change].filter(Boolean).join("; "), action });
}

function showWeights() {
  const { now, worst } = setting();
  const cells = cellsWhere((cell) => cell).filter(now.mayLoad);
  const actorCount = cells.reduce((sum, cell) => sum + world.cells[cell].actorCount, 0);
  byId("totals").textContent = [counted(actorCount, "actor"), counted(cells.length, "cell"), formatBytes(now.wholeWorld())].join(" · ");

  const layers = describeLayers();
  const rows = [worstRow("Worst position", worst, layers && `with ${layers}`, opener("worst"))];
  if (cells.length < world.cells.length) {
    const turnAllOn = () => {
      open({ type: "worst", id: 0 }, false);
      update({ layers: allLayersOn });
      goTo({ type: "worst", id: 0 });
    };
    rows.push(worstRow("Worst with every layer on", worstOfAllLayers, "as the check counts it", turnAllOn));
  }
  const detail = world.base && `${formatChange(alwaysLoaded.bytes - world.base.alwaysLoaded)} since the base`;
  rows.push(row({ name: "Always loaded", note: formatBytes(alwaysLoaded.bytes), detail, action: opener("always") }));
  if (world.base) {
    const changed = `${counted(world.base.cells.length, "cell")}, ${counted(world.base.assets.length, "asset")}`;
    rows.push(row({ name: "Since the base", note: changed, action: opener("changes") }));
  }
  byId("weights").replaceChildren(...rows);
}

/** @type {(() => void)[]} */
const switchRefreshers = [];

/** @param {number} layer */
function layerSwitch(layer) {
  const { name, needs, startsOn } = world.layers[layer];
  const action = () => update({ layers: state.layers.map((on, i) => (i === layer ? !on : on)) });
  const element = row({ name, detail: " ", action });
  Object.assign(element, { role: "switch", ariaLabel: name });
  element.style.paddingLeft = `${12 * Math.min(needs.length - 1, 4)}px`;
  const [, note, detail] = element.children;
  const refresh = () => {
    const heldOffBy = state.layers[layer] ? switchedOffFor(layer).map((other) => world.layers[other].name) : [];
    element.ariaChecked = String(state.layers[layer] && heldOffBy.length === 0);
    element.classList.toggle("held", heldOffBy.length > 0);
    note.textContent = `adds ${formatBytes(addedBy(layer))}`;
    detail.textContent = heldOffBy.length ? `off while ${heldOffBy.join(", ")} is` : startsOn ? "" : "starts off";
  };
  switchRefreshers.push(refresh);
  refresh();
  return element;
}

function fillLayers() {
  const layers = [...world.layers.keys()].filter((layer) => world.layers[layer].runtime);
  // Children stand under their parents.
  const pathOf = (/** @type {number} */ layer) => world.layers[layer].needs.map((id) => String(id).padStart(6, "0")).join();
  layers.sort((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1));
  const preset = (/** @type {string} */ name, /** @type {boolean[]} */ switches) =>
    chip(name, () => switches.every((on, i) => on === state.layers[i]), () => update({ layers: switches }));
  byId("layers").hidden = layers.length === 0;
  byId("layer-presets").append(preset("As the game starts", initialLayers), preset("All on", allLayersOn));
  byId("layers").append(...pagedRows(layers, layerSwitch, 12));
  onChange(() => switchRefreshers.forEach((refresh) => refresh()), ["layers"]);
}

function fillLegend() {
  let others = actors.count;
  colouredClasses.forEach((id, i) => {
    others -= classCounts[id];
    const action = () => update({ query: world.classes[id] });
    byId("legend").append(row({ name: world.classes[id], note: classCounts[id].toLocaleString("en"), colour: palette[i], action }));
  });
  if (others) byId("legend").append(row({ name: "Others", note: others.toLocaleString("en"), colour: otherColour }));
}

export function startSidebar() {
  document.title = `${world.name} · worldcook map`;
  byId("world").textContent = world.name;
  byId("meaning").textContent = world.weights;
  onChange(showWeights, ["layers"]);
  fillLayers();

  byId("findings").hidden = world.findings.length === 0;
  world.findings.forEach(({ title, count, newCount }, id) => {
    const note = count.toLocaleString("en") + (newCount ? `, ${newCount.toLocaleString("en")} new` : "");
    byId("findings").append(row({ name: title, note, action: opener("findings", id) }));
  });

  // These have no box to click on.
  const unplaced = cellsWhere((cell) => !cell.box && !cell.alwaysLoaded);
  byId("unplaced").hidden = unplaced.length === 0;
  byId("unplaced").append(...pagedRows(unplaced, cellRow, 5));
  fillLegend();
}
