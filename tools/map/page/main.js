import { camera, canvas, fit, startCamera, toWorld, zoom } from "page/camera.js";
import { classCounts, colouredClasses, otherColour, palette } from "page/colours.js";
import { clearSelection, selectActor, selectCell } from "page/details.js";
import { byId, chip, row } from "page/dom.js";
import { startDrawing } from "page/draw.js";
import { startFilters } from "page/filters.js";
import { residentAt, startHeat } from "page/heat.js";
import { actorAt, cellsAt } from "page/pick.js";
import { startSearch } from "page/search.js";
import { update } from "page/state.js";
import { showRoute, startTimeline } from "page/timeline.js";
import { counted, formatBytes } from "page/units.js";
import { actors, actorsOf, bulkOf, world } from "page/world.js";

function fillSidebar() {
  document.title = `${world.name} · worldcook map`;
  byId("world").textContent = world.name;
  const bytes = world.cells.reduce((sum, cell) => sum + cell.bytes, 0);
  const totals = [counted(actors.count, "actor"), counted(world.cells.length, "cell"), formatBytes(bytes)];
  byId("totals").textContent = totals.join(" · ");
  byId("overlays").append(
    chip("Cells", true, (on) => update({ showCells: on })),
    chip("Actors", true, (on) => update({ showActors: on })),
    chip("Labels", true, (on) => update({ showLabels: on })),
    ...(world.frames.length ? [chip("Route", true, showRoute)] : []),
  );
  let others = actors.count;
  colouredClasses.forEach((id, i) => {
    others -= classCounts[id];
    byId("legend").append(row({ name: world.classes[id], note: classCounts[id].toLocaleString("en"), colour: palette[i] }));
  });
  if (others) byId("legend").append(row({ name: "Others", note: others.toLocaleString("en"), colour: otherColour }));
}

/**
 * @param {number} x
 * @param {number} y
 */
function click(x, y) {
  const actor = actorAt(x, y);
  if (actor >= 0) return selectActor(actor);
  const [cell, ...others] = cellsAt(x, y);
  if (cell === undefined) clearSelection();
  else selectCell(cell, others);
}

/** @param {PointerEvent} event */
function hover(event) {
  if (event.buttons) return;
  const [x, y] = toWorld(event.offsetX, event.offsetY);
  const actor = actorAt(event.offsetX, event.offsetY);
  const bytes = residentAt(x, y);
  const resident = bytes === undefined ? "" : `${formatBytes(bytes)} resident`;
  const parts = [actors.labels[actor], `X ${Math.round(x)}  Y ${Math.round(y)}`, resident];
  byId("pointer").textContent = parts.filter(Boolean).join(" · ");
  canvas.style.cursor = actor < 0 ? "" : "pointer";
}

function fitWorld() {
  const spatial = world.cells.filter((cell) => cell.box);
  fit(bulkOf((spatial.length ? spatial : world.cells).flatMap(actorsOf)));
}

fillSidebar();
startDrawing();
startHeat();
startFilters();
startSearch();
startTimeline();
camera.height = canvas.clientHeight;
startCamera(click);
fitWorld();
canvas.addEventListener("pointermove", hover);
canvas.addEventListener("pointerleave", () => byId("pointer").replaceChildren());
byId("zoom-in").addEventListener("click", () => zoom(1.6));
byId("zoom-out").addEventListener("click", () => zoom(1 / 1.6));
byId("zoom-fit").addEventListener("click", fitWorld);
document.addEventListener("keydown", (event) => event.key === "Escape" && clearSelection());
