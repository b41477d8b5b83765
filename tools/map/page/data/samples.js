// The raster of positions for which worldcook asked the runtime what a source reaches.
import { decode, world } from "page/data/page_data.js";

const { step, columns, rows } = world.samples;
const heights = new Float64Array(decode(world.samples.heights));
export const [xs, ys] = [columns, rows].map((runs) =>
  runs.flatMap(({ first, count }) => Array.from({ length: count }, (_, i) => first + i * step)),
);

/** @param {number} sample */
export const positionOf = (sample) => [xs[sample % xs.length], ys[Math.floor(sample / xs.length)], heights[sample] ?? 0];

/**
 * @param {number[]} values
 * @param {number} value
 */
const nearest = (values, value) =>
  values.reduce((best, other, i) => (Math.abs(other - value) < Math.abs(values[best] - value) ? i : best), 0);

/**
 * @param {number} x
 * @param {number} y
 */
export const nearestSample = (x, y) => nearest(ys, y) * xs.length + nearest(xs, x);

/**
 * Whether the raster has a sample about here.
 * @param {number} x
 * @param {number} y
 */
export const isSampled = (x, y) => Math.abs(xs[nearest(xs, x)] - x) <= step && Math.abs(ys[nearest(ys, y)] - y) <= step;
