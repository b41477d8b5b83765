// Follows the asset graph from some actors, or back from an asset.
import { decode, decodeLists } from "page/data/page_data.js";
import { actors, actorsIn, cellsWhere, world } from "page/data/world.js";

const { graph } = world;
const factsOfAssets = new Uint32Array(decode(graph.factsOfAssets));
const streamedBytes = new Float64Array(decode(graph.streamedBytes));
export const nodeBytes = new Float64Array(decode(graph.bytes));
export const needsOf = decodeLists(graph.needs);

/** @param {number} node */
const isAsset = (node) => node < graph.paths.length;

/** @param {number} asset */
export const assetName = (asset) => graph.paths[asset].replace(/^.*\/(?=.)/s, "");

/** @param {number} asset */
export function factsOf(asset) {
  const [className, description, unweighed] = graph.facts[factsOfAssets[asset]];
  return { text: [className, description].filter(Boolean).join(", "), unweighed };
}

/**
 * Visits all that the roots lead to, the nearest first.
 * @param {Iterable<number>} roots
 * @param {(node: number) => Iterable<number>} next
 * @returns {Map<number, number>} The step before each node, or -1 for a root.
 */
function walk(roots, next) {
  const parents = new Map(Array.from(roots, (root) => [root, -1]));
  for (const node of parents.keys()) {
    for (const other of next(node)) if (!parents.has(other)) parents.set(other, node);
  }
  return parents;
}

/**
 * What some actors load.
 * @param {number[]} ids
 * @param {number[]} otherRoots
 */
export function loadOf(ids, otherRoots = []) {
  /** @type {Map<number, number>} */
  const firstOfKind = new Map();
  for (const id of ids) if (!firstOfKind.has(actors.nodes[id])) firstOfKind.set(actors.nodes[id], id);
  const parents = walk([...firstOfKind.keys(), ...otherRoots], needsOf);
  const nodes = [...parents.keys()];
  /** @param {number} node */
  const nameOf = (node) => {
    if (isAsset(node)) return assetName(node);
    if (node < graph.firstLevel) return actors.labels[firstOfKind.get(node) ?? 0];
    return graph.levels[(node - graph.firstLevel) % graph.levels.length];
  };
  return {
    /** The heaviest first. */
    assets: nodes.filter(isAsset).sort((a, b) => nodeBytes[b] - nodeBytes[a] || a - b),
    bytes: nodes.reduce((sum, node) => sum + nodeBytes[node], 0),
    streamedBytes: nodes.reduce((sum, node) => sum + streamedBytes[node], 0),
    /** @param {number} asset */
    chainTo(asset) {
      const steps = [];
      for (let node = asset; node >= 0; node = parents.get(node) ?? -1) steps.push(nameOf(node));
      steps.reverse();
      if (steps.length > 2 && steps[0] === steps[1]) steps.shift();
      if (steps.length > 11) steps.splice(5, steps.length - 10, `(${steps.length - 10} more)`);
      return steps.join(" > ");
    },
  };
}

/**
 * All that is in memory with these cells.
 * @param {number[]} cells
 * @param {boolean} withMap
 */
export function contentOf(cells, withMap) {
  const ids = actorsIn(cells);
  const load = loadOf(ids, withMap ? [graph.mapNode] : []);
  for (const cell of cells) {
    load.bytes += world.cells[cell].bytes;
    load.streamedBytes += world.cells[cell].streamedBytes;
  }
  return { ...load, actors: ids };
}

const alwaysLoadedCells = cellsWhere((cell) => cell.alwaysLoaded);
export const alwaysLoaded = contentOf(alwaysLoadedCells, true);

/**
 * Whether the cell stands for all that is always loaded, the map's own part included.
 * @param {number} cell
 */
export const isPersistent = (cell) => alwaysLoadedCells.length === 1 && alwaysLoadedCells[0] === cell;

/** @type {number[][] | undefined} */
let neededBy;

/**
 * The actors that load an asset, at any depth, and whether the map itself does.
 * @param {number} asset
 */
export function loadersOf(asset) {
  if (!neededBy) {
    neededBy = Array.from(nodeBytes, () => []);
    for (const node of nodeBytes.keys()) for (const other of needsOf(node)) neededBy[other].push(node);
  }
  const found = walk([asset], (node) => neededBy?.[node] ?? []);
  return { ids: [...actors.nodes.keys()].filter((id) => found.has(actors.nodes[id])), byMap: found.has(graph.mapNode) };
}
