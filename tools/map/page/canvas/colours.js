import { actors, world } from "page/data/world.js";

const classPalette = ["#6fd08c", "#f2b866", "#6cb6ff", "#f08fb0", "#b9a0ff", "#5fd8d2", "#f58a68", "#d9dd72"];
const heatStops = [[22, 24, 66], [74, 30, 116], [150, 44, 112], [219, 84, 72], [250, 168, 52]];

export const otherColour = "#9aa7ba";
export const palette = [...classPalette, otherColour];

/** In the order of StreamingState. */
export const cellStates = [
  { name: "unloaded", colour: "#66799a" },
  { name: "loaded", colour: "#f2b866" },
  { name: "activated", colour: "#56d993" },
];

export const classCounts = new Uint32Array(world.classes.length);
for (const actorClass of actors.classes) classCounts[actorClass]++;

/** The classes that have a colour of their own, the commonest first. */
export const colouredClasses = [...classCounts.keys()]
  .sort((a, b) => classCounts[b] - classCounts[a])
  .slice(0, classPalette.length);

const paletteOfClass = new Uint8Array(world.classes.length).fill(classPalette.length);
colouredClasses.forEach((actorClass, i) => (paletteOfClass[actorClass] = i));

/** For each actor, an index into the palette. */
export const actorColours = Uint8Array.from(actors.classes, (actorClass) => paletteOfClass[actorClass]);

export const heatGradient = `linear-gradient(to right, ${heatStops.map((stop) => `rgb(${stop})`)})`;

/**
 * @param {number} share From 0 to 1.
 * @returns {number[]} Red, green and blue.
 */
export function heatColour(share) {
  const at = share * (heatStops.length - 1);
  const stop = Math.min(Math.floor(at), heatStops.length - 2);
  return heatStops[stop].map((from, i) => from + (heatStops[stop + 1][i] - from) * (at - stop));
}

const [lossColour, gainColour] = [[64, 156, 255], [255, 96, 72]];
export const changeGradient = `linear-gradient(to right, rgb(${lossColour}), #0c1119, rgb(${gainColour}))`;

/**
 * @param {number} share From -1 to 1. Any change at all shows.
 * @returns {number[]} Red, green, blue and alpha.
 */
export const changeColour = (share) => [...(share < 0 ? lossColour : gainColour), share && 30 + 140 * Math.abs(share)];

export const sourceColours = ["#ffffff", "#7fe3ff", "#ffb3e6", "#c8f59a"];
