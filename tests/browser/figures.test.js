// The page's figures, against those of the commands.
import assert from "node:assert/strict";

import { bytesOfCard, clickAt, colourAt, cook, factOfCard, openRow, pageTest, pixelOf, press, rowsOf, titleOfCard } from "./pages.js";
import { fair, meshes, route, town } from "./worlds.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
const switchOf = (page, name) => page.getByRole("switch", { name });

/** @param {string[]} options */
const sizeOf = (...options) => rowsOf("size", "town.cells", ...options)[0].bytes;

/** @param {string[]} options */
const worstOfCheck = (...options) => rowsOf("check", "town.cells", ...options)[0].bytes;

pageTest("the worst position says what is there, with one figure", { level: fair, files: meshes }, async (page) => {
  await openRow(page, "#weights", "Worst with every layer on");
  assert.equal(await bytesOfCard(page), worstOfCheck());
  const assets = rowsOf("size", "town.cells", "--at", "worst").filter((row) => row.type === "asset");
  const details = await page.locator("#details section:first-of-type .detail").allTextContents();
  assert.deepEqual(details, assets.map(({ chain }) => `${chain} (obj)`));

  const position = (await factOfCard(page, "Position")).split(",").map(Number);
  await page.keyboard.press("Escape");
  await page.hover("#map", { position: await pixelOf(page, position) });
  assert.equal(await page.textContent("#pointer"), `Worst position · ${await page.textContent("#weights .note")} resident`);
  await clickAt(page, position);
  assert.equal(await titleOfCard(page), "Worst position");
});

pageTest("any point weighs what size says", { level: fair, files: meshes, options: ["--layer", "Night"] }, async (page) => {
  const seen = new Set();
  for (let x = 1000; x < 57000; x += 6000) {
    await clickAt(page, [x, 14500 - x / 6]);
    const bytes = await bytesOfCard(page);
    assert.equal(bytes, sizeOf("--at", await factOfCard(page, "Position"), "--layer", "Night"));
    seen.add(bytes);
    await page.keyboard.press("Escape");
  }
  assert.ok(seen.size > 3);
});

pageTest("the switches are the layers' states, and the figures follow", { level: fair, files: meshes }, async (page) => {
  const states = () => Promise.all(["Day", "Night", "Festival"].map((name) => switchOf(page, name).getAttribute("aria-checked")));
  await openRow(page, "#weights", "Worst position");
  assert.deepEqual(await states(), ["true", "false", "false"]);
  assert.equal(await bytesOfCard(page), worstOfCheck("--initial-layers"));
  await press(page, "All on");
  await press(page, "Fit");
  const tent = await colourAt(page, [45000, 12000]);
  // The tent is under 200 bytes, and its mesh 9,000.
  assert.equal(await switchOf(page, "Festival").locator(".note").textContent(), "adds 9.0 KiB");
  await switchOf(page, "Night").click();
  assert.deepEqual(await states(), ["true", "false", "false"]);
  assert.match(await switchOf(page, "Festival").textContent(), /off while Night is/);
  assert.equal(await bytesOfCard(page), worstOfCheck("--layer", "Night=unloaded"));
  assert.notDeepEqual(await colourAt(page, [45000, 12000]), tent);
  await switchOf(page, "Night").click();
  await switchOf(page, "Festival").click();
  assert.equal(await bytesOfCard(page), worstOfCheck("--layer", "Festival=unloaded"));
});

const many = Array.from({ length: 9 }, (_, i) => `Act${i}`);
const play = {
  data_layers: many.map((name) => ({ name })),
  actors: many.map((name, i) => ({ name, location: [i * 2000, 0, 0], data_layers: [name], properties: { text: "x".repeat(100 << i) } })),
};

pageTest("a setting that was not searched is marked as a lower bound", { level: play }, async (page) => {
  for (const name of many.slice(0, 4)) await switchOf(page, name).click();
  assert.match(await page.textContent("#weights .note"), /^at least /);
  await openRow(page, "#weights", "Worst position");
  assert.equal(await bytesOfCard(page), worstOfCheck(...many.slice(0, 4).flatMap((name) => ["--layer", name])));
});

pageTest("what is always loaded has its total, and is grouped by cause", { level: fair, files: meshes }, async (page) => {
  await openRow(page, "#weights", "Always loaded");
  assert.equal(await bytesOfCard(page), rowsOf("check", "town.cells").find((row) => row.code === "max-persistent").bytes);
  const groups = await page.locator(".group").evaluateAll((all) => all.map((group) => [...group.querySelectorAll(".name")].map((name) => name.textContent)));
  assert.deepEqual(groups, [["Saved as not spatially loaded", "Sky", "Sun"], ["Tied to an actor that is not spatially loaded", "Dial"]]);
});

const copy = { name: "Copy", class: "TallTree", location: [14000, 3000, 0], assets: ["oak.obj"] };
const stray = { name: "Stray", location: [9e7, 0, 0] };

pageTest("the findings of check are listed, and lead to their places", { level: { ...fair, actors: [...fair.actors, copy, stray] }, files: meshes }, async (page) => {
  const codes = new Set(rowsOf("check", "town.cells").filter((row) => row.key).map((row) => row.code));
  assert.equal(await page.locator("#findings .row").count(), codes.size);
  await openRow(page, "#findings", "Actors far from all the rest");
  await openRow(page, "#details", "Stray");
  const { x, y } = await pixelOf(page, [9e7, 0]);
  assert.ok(x > 0 && x < 800 && y > 0 && y < 800);
});

const changed = { ...fair, actors: [...fair.actors.filter(({ name }) => name !== "Stall"), copy, { name: "Tent2", location: [70000, 3000, 0], assets: ["tent.obj"] }] };

pageTest("a base shows where weight was gained and lost", { level: changed, files: meshes, options: ["--base", "old.cells"], before: () => cook("old", fair, meshes) }, async (page) => {
  const [gained, lost] = [await colourAt(page, [66000, 7000]), await colourAt(page, [3000, 27000])];
  assert.ok(gained[0] > gained[2] + 50 && lost[2] > lost[0] + 15, `${gained} and ${lost}`);
  assert.match(await page.textContent("#findings"), /Copies that stand on another actor1, 1 new/);
  await openRow(page, "#weights", "Since the base");
  assert.match(await page.textContent("#details"), /gone/);
  await openRow(page, "#details", "Largest loss");
  const at = ["--at", await factOfCard(page, "Position"), "--initial-layers"];
  assert.equal(await factOfCard(page, "Since the base"), `${sizeOf(...at) - rowsOf("size", "old.cells", ...at)[0].bytes} B`);
});

const replay = (walk) => ({ level: town, files: { "walk.json": walk }, options: ["--route", "walk.json"] });

pageTest("the slider replays the states that the runtime recorded", replay(route), async (page) => {
  const activated = () =>
    page.evaluate(async () => {
      const [{ derived }, { world }] = [await import("page/data/state.js"), await import("page/data/world.js")];
      return world.cells.filter((_, i) => derived.cellStates[i] === 2).map((cell) => cell.name).sort();
    });
  const last = await page.getAttribute("#time", "max");
  for (const [frame, cell, at] of [[last, "Main_L0_X4_Y2", "40000,20000,0"], ["1", "Main_L0_X0_Y0", "0,0,0"]]) {
    await page.fill("#time", frame);
    assert.deepEqual(await activated(), [cell, "Persistent"]);
    assert.match(await page.textContent("#states"), /2 activated/);
    const bytes = sizeOf("--at", at);
    assert.equal(await page.textContent("#resident"), bytes < 1024 ? `${bytes} B resident` : `${(bytes / 1024).toFixed(1)} KiB resident`);
  }
  await press(page, "Play");
  await page.waitForFunction(() => document.getElementById("time").valueAsNumber > 5);
  await press(page, "Pause");
});

const jump = {
  worldcook_route: 1,
  sources: [{ name: "Jumper", path: [{ at: [0, 0, 0] }, { at: [40000, 20000, 0], time: 2, teleport: true, wait: 2 }] }],
  events: [{ time: 1, layer: "Night", state: "unloaded" }],
};

pageTest("the timeline has events and late cells, and a teleport is no line", replay(jump), async (page) => {
  const [{ late_cells: late }] = rowsOf("stream", "town.cells", "--route", "walk.json");
  assert.equal(late, 1);
  assert.match(await page.textContent("#summary"), /1 late cell$/);
  await page.click(".mark.event");
  assert.deepEqual([await page.textContent("#clock"), await page.textContent("#event")], ["1.0 s", "Night unloaded"]);
  await page.click("#summary");
  await openRow(page, "#details", "Main_L0_X4_Y2");
  assert.equal(await page.textContent("#clock"), "2.0 s");
  await press(page, "Close");
  await press(page, "Fit");
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await page.fill("#time", await page.getAttribute("#time", "max"));
  assert.deepEqual(await colourAt(page, [20000, 10000]), await colourAt(page, [12000, 12000]));
  assert.ok(await page.evaluate(() => window.written.has("Jumper")));
});
