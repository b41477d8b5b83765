// Replays the cell states that the runtime recorded along a route, over a chart of the resident bytes.
import { cellStates } from "page/canvas/colours.js";
import { derived, isReplaying, onChange, state, update } from "page/data/state.js";
import { counted, formatBytes, formatTime } from "page/data/units.js";
import { world } from "page/data/world.js";
import { button, byId, row } from "page/dom.js";
import { opener } from "page/panels/rows.js";

const { frames = [], events = [], lateCells = [], peak = { time: 0, bytes: 0 } } = world.route ?? {};
const last = frames.length - 1;
const slider = /** @type {HTMLInputElement} */ (byId("time"));
const playButton = byId("play");
const longestReplaySeconds = 20;
let playback = 0;
/** The frame that derived.cellStates is for. */
let applied = -1;

/** @param {number} time */
function frameAt(time) {
  const frame = frames.findIndex((other) => other.time >= time);
  return frame < 0 ? last : frame;
}

function showFrame() {
  byId("timeline").hidden = !isReplaying();
  const states = derived.cellStates;
  if (state.frame < applied) {
    states.fill(0);
    applied = -1;
  }
  for (; applied < state.frame; applied++) {
    for (const [cell, cellState] of frames[applied + 1].changes) states[cell] = cellState;
  }
  const counts = cellStates.map(() => 0);
  for (const cellState of states) counts[cellState]++;
  const shown = [...cellStates.entries()].slice(1);
  byId("states").replaceChildren(...shown.map(([i, { name, colour }]) => row({ name: `${counts[i]} ${name}`, colour })));
  const { time, bytes } = frames[state.frame];
  byId("clock").textContent = formatTime(time);
  byId("resident").textContent = `${formatBytes(bytes)} resident`;
  byId("event").textContent = events.filter((event) => event.time <= time).at(-1)?.what ?? "";
  byId("cursor").style.left = `${(100 * state.frame) / last}%`;
  slider.value = String(state.frame);
}

function pause() {
  cancelAnimationFrame(playback);
  playback = 0;
  playButton.textContent = "Play";
}

/** @param {number} time */
export function showTime(time) {
  pause();
  update({ frame: frameAt(time) });
}

function play() {
  const speed = Math.max(1, frames[last].time / longestReplaySeconds);
  const [startTime, started] = [frames[state.frame === last ? 0 : state.frame].time, performance.now()];
  const advance = () => {
    update({ frame: frameAt(startTime + ((performance.now() - started) / 1000) * speed) });
    if (state.frame === last) return pause();
    playback = requestAnimationFrame(advance);
  };
  playButton.textContent = "Pause";
  advance();
}

/**
 * One mark for each frame that has any of these.
 * @param {string} className
 * @param {{time: number, what: string}[]} moments
 */
function addMarks(className, moments) {
  for (const [frame, { time, what }] of new Map(moments.map((moment) => [frameAt(moment.time), moment]))) {
    const mark = button("", () => showTime(time));
    const title = `${formatTime(time)}: ${what}`;
    Object.assign(mark, { className: `mark ${className}`, title, ariaLabel: title, tabIndex: -1 });
    mark.style.left = `${(100 * frame) / last}%`;
    byId("chart").append(mark);
  }
}

function drawChart() {
  const heights = frames.map(({ bytes }, i) => `${i / last},${1 - bytes / (peak.bytes || 1)}`);
  byId("area").setAttribute("points", `0,1 ${heights.join(" ")} 1,1`);
  addMarks("event", events);
  addMarks("late", lateCells.map(({ time, cell }) => ({ time, what: `${world.cells[cell].name} is late` })));
  byId("summary").textContent = `Peak ${formatBytes(peak.bytes)} · ${counted(lateCells.length, "late cell")}`;
}

export function startTimeline() {
  if (!world.route) return;
  drawChart();
  slider.max = String(last);
  slider.addEventListener("input", () => showTime(frames[slider.valueAsNumber].time));
  playButton.addEventListener("click", () => (playback ? pause() : play()));
  byId("summary").addEventListener("click", opener("route"));
  onChange(showFrame, ["frame", "hidden"]);
  onChange(pause, ["hidden"]);
}
