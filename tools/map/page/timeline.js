// Replays the cell states that the runtime recorded along a route.
import { cellStates } from "page/colours.js";
import { byId, row } from "page/dom.js";
import { state, update } from "page/state.js";
import { world } from "page/world.js";

const slider = /** @type {HTMLInputElement} */ (byId("time"));
const playButton = byId("play");
const longestReplaySeconds = 20;
let playback = 0;

/** @param {number} frame */
function showFrame(frame) {
  const states = state.cellStates;
  const forward = state.frame >= 0 && frame >= state.frame;
  if (!forward) states.fill(0);
  for (const { changes } of world.frames.slice(forward ? state.frame + 1 : 0, frame + 1)) {
    for (const [cell, cellState] of changes) states[cell] = cellState;
  }
  const counts = cellStates.map(() => 0);
  for (const cellState of states) counts[cellState]++;
  const shown = [...cellStates.entries()].slice(1);
  byId("states").replaceChildren(...shown.map(([i, { name, colour }]) => row({ name: `${counts[i]} ${name}`, colour })));
  byId("clock").textContent = `${world.frames[frame].time.toFixed(1)} s`;
  slider.value = String(frame);
  update({ frame });
}

function pause() {
  cancelAnimationFrame(playback);
  playback = 0;
  playButton.textContent = "Play";
}

function play() {
  const last = world.frames.length - 1;
  const speed = Math.max(1, world.frames[last].time / longestReplaySeconds);
  let frame = state.frame === last ? 0 : Math.max(state.frame, 0);
  const [startTime, started] = [world.frames[frame].time, performance.now()];
  const advance = () => {
    const time = startTime + ((performance.now() - started) / 1000) * speed;
    while (frame < last && world.frames[frame + 1].time <= time) frame++;
    showFrame(frame);
    if (frame === last) return pause();
    playback = requestAnimationFrame(advance);
  };
  playButton.textContent = "Pause";
  advance();
}

/** @param {boolean} shown */
export function showRoute(shown) {
  byId("timeline").hidden = !shown;
  pause();
  if (shown) showFrame(slider.valueAsNumber);
  else update({ frame: -1 });
}

export function startTimeline() {
  if (world.frames.length === 0) return;
  slider.max = String(world.frames.length - 1);
  slider.addEventListener("input", () => {
    pause();
    showFrame(slider.valueAsNumber);
  });
  playButton.addEventListener("click", () => (playback ? pause() : play()));
  showRoute(true);
}
