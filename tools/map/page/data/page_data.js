// The shape of the data that worldcook puts into the page. A `Packed` is the Base64 of an array of numbers.

/** @typedef {string} Packed */
/** @typedef {{starts: Packed, items: Packed}} PackedLists */
/** @typedef {[number, number]} Point X and Y, in centimetres. */
/** @typedef {[number, number, number, number]} Box The least X and Y, then the greatest. */

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {number} grid -1 for none.
 * @property {number} level
 * @property {number} layerSet
 * @property {Box | null} box What sources are tested against; null if the cell is not spatial.
 * @property {boolean} alwaysLoaded
 * @property {number} firstActor
 * @property {number} actorCount
 * @property {number} bytes
 * @property {number} streamedBytes
 * @property {number} bytesWithAssets
 * @property {string} loading
 */

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {boolean} runtime
 * @property {boolean} startsOn In the game.
 * @property {boolean} opensOn On this page.
 * @property {number[]} needs The layers that must be switched on for it to be in effect, itself included.
 */

/**
 * What loads what. Its nodes are the assets, then the kinds of actor, then each level twice.
 * @typedef {object} GraphData
 * @property {string[]} paths
 * @property {[string, string, boolean][]} facts A class, a description, and whether the weight is unknown.
 * @property {Packed} factsOfAssets
 * @property {string[]} levels
 * @property {number} firstLevel
 * @property {number} mapNode It is always loaded.
 * @property {Packed} bytes
 * @property {Packed} streamedBytes
 * @property {PackedLists} needs
 */

/** @typedef {{first: number, count: number}} SampleRun */

/**
 * The runtime's answers for one world, as tables.
 * @typedef {object} ReachData
 * @property {number[][][]} conditions A layer set may load if all layers of any one of its lists are switched on.
 * @property {Packed} cellSets
 * @property {number[]} unplaced The cells that are not spatial.
 * @property {Packed} entries Pairs of a cell, and a layer set that it depends on besides its own.
 * @property {PackedLists} changes For each sample, the entries that begin or cease there. A row starts with none.
 * @property {Packed} bytes Of a graph without cycles, whose first nodes are the cells and then the map.
 * @property {PackedLists} needs
 */

/**
 * @typedef {object} Worst
 * @property {number[]} on The layers that it was searched with.
 * @property {number[]} position
 * @property {number} bytes
 * @property {boolean} exact
 * @property {number[]} cells
 * @property {number[]} [baseCells] At the same position.
 * @property {number} [baseWorst] The bytes at the base's own worst position.
 */

/** @typedef {{subject: string, actor: number, reasons: string[], advice: string[]}} Finding */
/** @typedef {{code: string, title: string, count: number, newCount: number, findings: Finding[]}} FindingList */
/** @typedef {{name: string, id: number, before: number, after: number, place?: Point}} WeightChange */

/**
 * @typedef {object} Route
 * @property {{time: number, sources: (Point | null)[], changes: [number, number][], bytes: number}[]} frames
 *   A source is null while it does not exist. A change is a cell and an index into the states.
 * @property {{name: string, path: {at: Point, time: number, jump: boolean}[]}[]} sources
 * @property {{time: number, what: string}[]} events
 * @property {{time: number, seconds: number, cell: number}[]} lateCells
 * @property {{time: number, bytes: number}} peak
 */

/**
 * @typedef {object} PageData
 * @property {string} name
 * @property {string} weights What its weights are.
 * @property {boolean} loose Whether cells stream by their content instead of their squares.
 * @property {{name: string, cellSize: number}[]} grids
 * @property {Layer[]} layers
 * @property {number[][]} layerSets
 * @property {Cell[]} cells
 * @property {string[]} classes
 * @property {{reasons: string[], advice: string[], cause: string}[]} explanations
 * @property {{labels: string[], guids: string} & Record<"boxes" | "classes" | "explanations" | "nodes" | "bytes" | "bytesWithAssets", Packed>} actors
 * @property {GraphData} graph
 * @property {{step: number, columns: SampleRun[], rows: SampleRun[], heights: Packed}} samples
 * @property {ReachData} reach
 * @property {Worst[]} worst For some settings of the layers.
 * @property {FindingList[]} findings
 * @property {ReachData} [baseReach]
 * @property {{cells: WeightChange[], assets: WeightChange[], alwaysLoaded: number}} [base]
 * @property {Route} [route]
 */

/** @type {PageData} */
export const world = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {Packed} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

/**
 * @param {PackedLists} lists
 * @returns {(index: number) => Uint32Array}
 */
export function decodeLists(lists) {
  const [starts, items] = [lists.starts, lists.items].map((text) => new Uint32Array(decode(text)));
  return (index) => items.subarray(starts[index], starts[index + 1]);
}
