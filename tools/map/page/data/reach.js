// Looks up resident cells in the tables that worldcook made, and adds up their weight.
import { decode, decodeLists } from "page/data/page_data.js";
import { xs, ys } from "page/data/samples.js";

/** @typedef {import("page/data/page_data.js").ReachData} ReachData */

/**
 * The weight of what a changing set of roots loads, each node once.
 * @param {Float64Array} bytes
 * @param {(node: number) => Uint32Array} needsOf
 */
function makeTally(bytes, needsOf) {
  const uses = new Int32Array(bytes.length);
  const tally = {
    total: 0,
    /**
     * @param {number} root
     * @param {number} change 1 or -1.
     */
    use(root, change) {
      const open = [root];
      for (let node = open.pop(); node !== undefined; node = open.pop()) {
        uses[node] += change;
        if (uses[node] !== Math.max(change, 0)) continue;
        tally.total += change * bytes[node];
        for (const other of needsOf(node)) open.push(other);
      }
    },
  };
  return tally;
}

/** @param {ReachData} data */
export function makeReach(data) {
  const [cellSets, entries] = [data.cellSets, data.entries].map((text) => new Uint32Array(decode(text)));
  const changesAt = decodeLists(data.changes);
  const tally = makeTally(new Float64Array(decode(data.bytes)), decodeLists(data.needs));
  tally.use(cellSets.length, 1);
  /** @type {number[]} */
  let weighed = [];

  /** @param {number[]} cells */
  function weigh(cells) {
    // In this order, what stays costs next to nothing.
    for (const cell of cells) tally.use(cell, 1);
    for (const cell of weighed) tally.use(cell, -1);
    weighed = cells;
    return tally.total;
  }

  /** @param {boolean[]} switches For each layer. */
  function withLayers(switches) {
    const sets = data.conditions.map((ways) => ways.some((layers) => layers.every((layer) => switches[layer])));
    const mayLoad = (/** @type {number} */ cell) => sets[cellSets[cell]];
    const counts = (/** @type {number} */ entry) => mayLoad(entries[entry * 2]) && sets[entries[entry * 2 + 1]];
    const unplaced = data.unplaced.filter(mayLoad);
    /** @type {Float64Array | undefined} */
    let heat;

    /** @param {number} sample */
    function cellsAt(sample) {
      /** @type {Set<number>} */
      const holding = new Set();
      for (let i = sample - (sample % xs.length); i <= sample; i++) {
        for (const entry of changesAt(i)) if (!holding.delete(entry)) holding.add(entry);
      }
      const reached = [...holding].filter(counts).map((entry) => entries[entry * 2]);
      return [...new Set(unplaced.concat(reached))].sort((a, b) => a - b);
    }

    function weighSamples() {
      const values = new Float64Array(xs.length * ys.length);
      /** @type {Set<number>} */
      const holding = new Set();
      weigh(unplaced);
      for (let sample = 0; sample <= values.length; sample++) {
        const leaving = sample % xs.length === 0 ? [...holding] : [];
        if (leaving.length) holding.clear();
        for (const entry of sample < values.length ? changesAt(sample) : []) {
          if (holding.delete(entry)) {
            leaving.push(entry);
          } else if (counts(entry)) {
            holding.add(entry);
            tally.use(entries[entry * 2], 1);
          }
        }
        for (const entry of leaving) tally.use(entries[entry * 2], -1);
        if (sample < values.length) values[sample] = tally.total;
      }
      return values;
    }

    return {
      /** Equal for switches that let the same cells load. */
      effect: sets.map(Number).join(""),
      mayLoad,
      cellsAt,
      /** The resident bytes at each sample. */
      heat: () => (heat ??= weighSamples()),
      wholeWorld: () => weigh([...cellSets.keys()].filter(mayLoad)),
    };
  }

  return { weigh, withLayers };
}
