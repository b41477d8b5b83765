/** @param {number} bytes */
export function formatBytes(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), 4);
  return `${(bytes / 1024 ** power).toFixed(1)} ${"KMGT"[power - 1]}iB`;
}

/** @param {number} centimetres */
export const formatDistance = (centimetres) =>
  centimetres >= 1e5 ? `${Number((centimetres / 1e5).toFixed(2))} km` : `${Number((centimetres / 100).toFixed(1))} m`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} bytes */
export const formatChange = (bytes) => (bytes ? `${bytes > 0 ? "+" : "-"}${formatBytes(Math.abs(bytes))}` : "no change");

/** @param {number} seconds */
export const formatTime = (seconds) => `${seconds.toFixed(1)} s`;
