// Drives the page that `worldcook map` writes. tests/browser/run sets WORLDCOOK and CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const hostile = `</script><img src=x onerror="document.title='broken'"><!--`;
const town = {
  partition: { hash: "spatial", grids: [{ name: "Main", cell_size: 10000, loading_range: 6000 }] },
  data_layers: [{ name: "Night" }],
  actors: [
    { name: "Sun", spatially_loaded: false },
    { name: "Dial", location: [20000, 20000, 0], references: ["Sun"] },
    { name: "Well", location: [-2000, -2000, 0] },
    { name: "Sign", label: hostile, class: hostile, location: [2000, -2000, 0] },
    { name: "Mill", location: [40000, 20000, 0], properties: { notes: "x".repeat(5000) } },
    { name: "Owl", location: [20000, 0, 0], data_layers: ["Night"] },
  ],
};
const path = [{ at: [0, 0, 0] }, { at: [40000, 20000, 0], wait: 1 }];
const route = { worldcook_route: 1, sources: [{ name: "Walker", speed: 4000, path }] };

const folder = mkdtempSync(join(tmpdir(), "worldcook-browser-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} args */
const worldcook = (...args) => execFileSync(process.env.WORLDCOOK, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

/**
 * Runs a test on a level's page, and fails it on any console message, error or request.
 * @param {string} name
 * @param {object} level
 * @param {(page: Page) => Promise<void>} body
 * @param {string[]} options For `worldcook map`.
 */
function pageTest(name, level, body, options = []) {
  test(name, async () => {
    writeFileSync(join(folder, "town.level.json"), JSON.stringify({ worldcook: 1, ...level }));
    writeFileSync(join(folder, "walk.json"), JSON.stringify(route));
    worldcook("cook", "town.level.json", "-o", "town.cells");
    worldcook("map", "town.cells", "-o", "town.html", ...options);
    const url = pathToFileURL(join(folder, "town.html")).href;
    const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, offline: true });
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url() === url || request.url().startsWith("data:") || problems.push(request.url()));
    await page.goto(url);
    assert.deepEqual(problems, []);
    await body(page);
    await painted(page);
    assert.deepEqual(problems, []);
    await page.close();
  });
}

/** @param {Page} page */
const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/**
 * Where a point of the world is on the canvas.
 * @param {Page} page
 * @param {[number, number]} point
 */
async function pixelOf(page, point) {
  await painted(page);
  const [x, y] = await page.evaluate(async (at) => (await import("page/camera.js")).toScreen(...at), point);
  return { x, y };
}

/**
 * @param {Page} page
 * @param {[number, number]} point
 */
const clickAt = async (page, point) => page.click("#map", { position: await pixelOf(page, point) });

/**
 * The red, green and blue that the canvas has at a point of the world.
 * @param {Page} page
 * @param {[number, number]} point
 */
async function colourAt(page, point) {
  return page.evaluate(({ x, y }) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(document.getElementById("map"), -Math.floor(x), -Math.floor(y));
    return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, await pixelOf(page, point));
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

pageTest("a click on a cell lists its actors, and one on an actor gives its reasons", town, async (page) => {
  await clickAt(page, [0, 3000]);
  assert.equal(await page.textContent("#details h3"), "Main_L0_X0_Y0");
  assert.deepEqual((await page.locator("#details .name").allTextContents()).sort(), [hostile, "Well"]);
  await clickAt(page, [20000, 20000]);
  assert.equal(await page.textContent("#details h3"), "Dial");
  assert.match(await page.textContent("#details"), /always loaded.*shares a reference with Sun.*Sun is saved as not/);
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#details"));
});

pageTest("search finds actors and cells, and a label stays text", town, async (page) => {
  await page.fill("#search", "l0_x4");
  assert.deepEqual(await page.locator("#results .name").allTextContents(), ["Main_L0_X4_Y2"]);
  await page.fill("#search", "ONERROR");
  await page.keyboard.press("Enter");
  assert.equal(await page.textContent("#details h3"), hostile);
  assert.equal(await page.locator("img").count(), 0);
  assert.match(await page.title(), /^town/);
});

pageTest("dragging pans, and the wheel zooms around the pointer", town, async (page) => {
  const start = await pixelOf(page, [0, 0]);
  const { x: left } = await page.locator("#map").boundingBox();
  await page.mouse.move(left + start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(left + start.x + 100, start.y + 50);
  await page.mouse.up();
  assert.ok(await page.isHidden("#details"));
  const before = await pixelOf(page, [10000, 0]);
  await page.mouse.wheel(0, -300);
  const origin = await pixelOf(page, [0, 0]);
  assert.ok(Math.hypot(origin.x - start.x - 100, origin.y - start.y - 50) < 2);
  assert.ok((await pixelOf(page, [10000, 0])).x > before.x + 50);
});

pageTest("filters hide cells and their actors", town, async (page) => {
  const background = await colourAt(page, [10000, 10000]);
  for (const filter of ["Night", "Main", "L0"]) {
    assert.notDeepEqual(await colourAt(page, [20000, 0]), background, filter);
    await press(page, filter);
    assert.deepEqual(await colourAt(page, [20000, 0]), background, filter);
    await press(page, filter);
  }
});

pageTest("the heat map is hottest at the heaviest cell", town, async (page) => {
  await press(page, "All layers");
  const [[atMill], [atWell]] = [await colourAt(page, [38000, 17000]), await colourAt(page, [0, 3000])];
  assert.ok(atMill > atWell + 100, `${atMill} against ${atWell}`);
});

pageTest("the slider replays the states that the runtime recorded", town, async (page) => {
  const activated = () =>
    page.evaluate(async () => {
      const [{ state }, { world }] = [await import("page/state.js"), await import("page/world.js")];
      return world.cells.filter((_, i) => state.cellStates[i] === 2).map((cell) => cell.name).sort();
    });
  const last = await page.getAttribute("#time", "max");
  for (const [frame, cell] of [[last, "Main_L0_X4_Y2"], ["1", "Main_L0_X0_Y0"]]) {
    await page.fill("#time", frame);
    assert.deepEqual(await activated(), [cell, "Persistent"]);
    assert.match(await page.textContent("#states"), /2 activated/);
  }
  await press(page, "Play");
  await page.waitForFunction(() => document.getElementById("time").valueAsNumber > 5);
  await press(page, "Pause");
}, ["--route", "walk.json"]);

const crowd = Array.from({ length: 6400 }, (_, i) => ({ name: `Tree_${i}`, location: [(i % 80) * 900, Math.floor(i / 80) * 900, 0] }));
pageTest("a crowd can be drawn, picked and searched", { actors: crowd }, async (page) => {
  assert.deepEqual(await colourAt(page, [9000, 18000]), [0x6f, 0xd0, 0x8c]);
  await clickAt(page, [9000, 18000]);
  assert.equal(await page.textContent("#details h3"), "Tree_1610");
  await page.fill("#search", "tree");
  assert.match(await page.textContent("#results"), /6,400 actors.*6,300 more/);
});

pageTest("a world with no actors has a page", {}, async (page) => {
  assert.match(await page.textContent("#totals"), /^0 actors/);
  await page.click("#map");
});
