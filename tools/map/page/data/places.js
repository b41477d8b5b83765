// What is resident at a place, with the layers as they are switched.
import { makeReach } from "page/data/reach.js";
import { nearestSample, positionOf } from "page/data/samples.js";
import { state } from "page/data/state.js";
import { world } from "page/data/world.js";

/**
 * @typedef {object} Place
 * @property {number[]} position
 * @property {number[]} cells
 * @property {number} bytes
 * @property {number | undefined} baseBytes
 */

export const reach = makeReach(world.reach);
const baseReach = world.baseReach && makeReach(world.baseReach);

/** @param {number[]} on */
function switchesOf(on) {
  const switches = world.layers.map(() => false);
  for (const layer of on) switches[layer] = true;
  return switches;
}

const searched = new Map(world.worst.map((worst) => [reach.withLayers(switchesOf(worst.on)).effect, worst]));

/** @param {boolean[]} switches */
function makeSetting(switches) {
  const now = reach.withLayers(switches);
  const base = baseReach?.withLayers(switches);

  /**
   * @param {number} sample
   * @returns {Place}
   */
  function placeOfSample(sample) {
    const cells = now.cellsAt(sample);
    const baseBytes = base && baseReach?.weigh(base.cellsAt(sample));
    return { position: positionOf(sample), cells, bytes: reach.weigh(cells), baseBytes };
  }

  /** @returns {Place & {exact: boolean, baseWorst?: number}} For a setting that was not searched, the heaviest sample. */
  function findWorst() {
    const known = searched.get(now.effect);
    if (known) return { ...known, baseBytes: known.baseCells && baseReach?.weigh(known.baseCells) };
    const heat = now.heat();
    return { ...placeOfSample(heat.reduce((best, bytes, i) => (bytes > heat[best] ? i : best), 0)), exact: false };
  }

  return {
    switches,
    now,
    worst: findWorst(),
    /** At each sample, the bytes gained since the base. */
    gains() {
      const before = base?.heat() ?? [];
      return now.heat().map((bytes, i) => bytes - before[i]);
    },
    near: (/** @type {number} */ x, /** @type {number} */ y) => placeOfSample(nearestSample(x, y)),
  };
}

/** @type {ReturnType<typeof makeSetting> | undefined} */
let latest;

/** All that depends on the switches. */
export const setting = () => (latest?.switches === state.layers ? latest : (latest = makeSetting(state.layers)));

export const allLayersOn = world.layers.map((layer) => layer.runtime);
export const initialLayers = world.layers.map((layer) => layer.startsOn);
/** What `check` holds to its budget. */
export const worstOfAllLayers = makeSetting(allLayersOn).worst;

/**
 * The switches, with what it takes to put these layers in effect.
 * @param {number[]} layers
 */
export function withLayersOn(layers) {
  const switches = [...state.layers];
  for (const layer of layers) for (const needed of world.layers[layer].needs) switches[needed] = true;
  return switches;
}

/**
 * What a layer adds to the whole world, with the others as they are.
 * @param {number} layer
 */
export function addedBy(layer) {
  const switches = withLayersOn([layer]);
  const withIt = reach.withLayers(switches).wholeWorld();
  switches[layer] = false;
  return withIt - reach.withLayers(switches).wholeWorld();
}

/**
 * The layers whose switches keep this one off.
 * @param {number} layer
 */
export const switchedOffFor = (layer) => world.layers[layer].needs.filter((needed) => !state.layers[needed]);

export function describeLayers() {
  const runtime = [...world.layers.keys()].filter((layer) => world.layers[layer].runtime);
  const on = runtime.filter((layer) => switchedOffFor(layer).length === 0);
  if (runtime.length === 0) return "";
  if (on.length === runtime.length) return "every layer on";
  return on.length ? `${on.map((layer) => world.layers[layer].name).join(", ")} on` : "every layer off";
}
