// Looking around: picking, searching, gestures, keys and the address.
import assert from "node:assert/strict";

import { clickAt, colourAt, openRow, pageTest, painted, pixelOf, press, rowsOf, titleOfCard } from "./pages.js";
import { fair, hostile, meshes, town } from "./worlds.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const viewOf = (page) => page.evaluate(async () => (await import("page/canvas/camera.js")).currentView().map(Math.round));

pageTest("a cell lists its actors, and a click on an actor gives its reasons", { level: town }, async (page) => {
  await clickAt(page, [0, 3000]);
  await openRow(page, "#details", "Main_L0_X0_Y0");
  assert.deepEqual((await page.locator("#details .name").allTextContents()).sort(), [hostile, "Well"]);
  await press(page, "Fit");
  await clickAt(page, [20000, 20000]);
  assert.equal(await titleOfCard(page), "Dial");
  assert.match(await page.textContent("#details"), /always loaded.*shares a reference with Sun.*Sun is saved as not/);
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#details"));
});

pageTest("search finds actors and cells, and a label stays text", { level: town }, async (page) => {
  await page.fill("#search", "l0_x4");
  assert.deepEqual(await page.locator("#results .name").allTextContents(), ["Main_L0_X4_Y2"]);
  await page.fill("#search", "ONERROR");
  await page.keyboard.press("Enter");
  assert.equal(await titleOfCard(page), hostile);
  assert.equal(await page.locator("img").count(), 0);
  assert.match(await page.title(), /^town/);
});

pageTest("dragging pans, and the wheel zooms around the pointer", { level: town }, async (page) => {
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

pageTest("filters hide cells and their actors", { level: town }, async (page) => {
  const background = await colourAt(page, [10000, 10000]);
  for (const filter of ["Main", "L0"]) {
    assert.notDeepEqual(await colourAt(page, [20000, 0]), background, filter);
    await press(page, filter);
    assert.deepEqual(await colourAt(page, [20000, 0]), background, filter);
    await press(page, filter);
  }
});

pageTest("the heat map is hottest at the heaviest cell", { level: town }, async (page) => {
  await press(page, "Heat map");
  const [[atMill], [atWell]] = [await colourAt(page, [38000, 17000]), await colourAt(page, [0, 3000])];
  assert.ok(atMill > atWell + 100, `${atMill} against ${atWell}`);
});

const crowd = Array.from({ length: 6400 }, (_, i) => ({ name: `Tree_${i}`, location: [(i % 80) * 900, Math.floor(i / 80) * 900, 0] }));
pageTest("a crowd can be drawn, picked and searched", { level: { actors: crowd } }, async (page) => {
  assert.deepEqual(await colourAt(page, [9000, 18000]), [0x6f, 0xd0, 0x8c]);
  await clickAt(page, [9000, 18000]);
  assert.equal(await titleOfCard(page), "Tree_1610");
  await page.fill("#search", "tree");
  assert.match(await page.textContent("#results"), /6,400 actors.*6,300 more/);
});

pageTest("a world with no actors has a page", { level: {} }, async (page) => {
  assert.match(await page.textContent("#totals"), /^0 actors/);
  await page.click("#map");
});

const lookalikes = {
  ...fair,
  actors: [
    ...fair.actors,
    { name: "HLOD_Main_L0_X0_Y0", location: [90000, 0, 0] },
    ...[1, 2].map((i) => ({ name: `LandscapeStreamingProxy_with_a_very_long_name_${i}`, location: [i * 30000, 60000, 0] })),
  ],
};

pageTest("search puts exact names first, and knows guids, classes, layers and assets", { level: lookalikes, files: meshes }, async (page) => {
  const [{ guid }] = rowsOf("query", "town.cells", "SELECT guid FROM actors WHERE name = 'Stall'");
  const hyphenated = guid.toLowerCase().replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  for (const [text, title] of [["main_l0_x0_y0", "Main_L0_X0_Y0"], [hyphenated, "Stall"], ["talltr", "Oak0"], ["night", "Night"], ["tent.obj", "tent.obj"], ["lamp", "Lamp"]]) {
    await page.fill("#search", text);
    await page.keyboard.press("Enter");
    assert.equal(await titleOfCard(page), title, text);
  }
  await page.fill("#search", "Landscape");
  assert.deepEqual(await page.locator("#results .detail").allTextContents(), ["Main_L0_X3_Y6 · 30000, 60000", "Main_L0_X6_Y6 · 60000, 60000"]);
  assert.ok(await page.locator("#results .name").first().evaluate((name) => name.scrollWidth <= name.clientWidth));
});

for (const width of [390, 720, 800, 940, 1100]) {
  pageTest(`at a width of ${width}, the card leaves the actor in view`, { level: town, width }, async (page) => {
    await page.fill("#search", "Mill");
    await page.keyboard.press("Enter");
    const [{ x, y }, map, card] = [await pixelOf(page, [40000, 20000]), await page.locator("#map").boundingBox(), await page.locator("#details").boundingBox()];
    assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).id, [map.x + x, map.y + y]), "map");
    assert.ok(card.x >= 0 && card.x + card.width <= width && card.y + card.height <= 800 && card.height > 150);
  });
}

pageTest("a pinch zooms, and selects nothing", { level: town, width: 390 }, async (page) => {
  const [, , before] = await viewOf(page);
  const input = await page.context().newCDPSession(page);
  const fingers = (apart) => [-1, 1].map((side, id) => ({ x: 195 + side * apart, y: 250, id }));
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(120) });
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await painted(page);
  assert.ok(Math.abs(before / (await viewOf(page))[2] - 3) < 0.05);
  assert.ok(await page.isHidden("#details"));
});

pageTest("the keys work on opening and after a search, focus shows, and zoom has ends", { level: town }, async (page) => {
  for (const search of [false, true]) {
    if (search) await page.keyboard.type("/Mill\n");
    const [x] = await viewOf(page);
    await page.keyboard.press("ArrowRight");
    assert.ok((await viewOf(page))[0] > x);
  }
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, getComputedStyle(document.activeElement).outlineStyle]), ["map", "solid"]);
  await page.keyboard.type("+".repeat(30));
  assert.equal((await viewOf(page))[2], 500);
  await page.keyboard.type("-".repeat(40));
  assert.ok((await viewOf(page))[2] < 300000);
});

const large = { actors: [{ name: "Land", extent: [50000, 50000, 10] }, { name: "Barn", location: [20000, 0, 0], extent: [3000, 3000, 10] }, { name: "Post", location: [-45000, 45000, 0] }] };

pageTest("a large actor is easy to click", { level: large }, async (page) => {
  await clickAt(page, [21500, 1000]);
  assert.equal(await titleOfCard(page), "Barn");
  await page.keyboard.press("Escape");
  await clickAt(page, [-30000, 15000]);
  await openRow(page, "#details section:first-of-type", "Land");
  assert.equal(await titleOfCard(page), "Land");
});

pageTest("a hidden actor says what hides it, and can be shown", { level: fair, files: meshes }, async (page) => {
  await press(page, "L0");
  await page.fill("#search", "Tent");
  await page.keyboard.press("Enter");
  assert.equal(await page.textContent(".notice p"), "Hidden, since the level L0 is turned off, and the layer Night is off, and the layer Festival is off.");
  await press(page, "Show it");
  assert.equal(await page.locator(".notice").count(), 0);
  assert.equal(await page.getByRole("switch", { name: "Festival" }).getAttribute("aria-checked"), "true");
});

pageTest("an actor in a card is gone to, and Back keeps the list's place", { level: { actors: crowd.slice(0, 800) } }, async (page) => {
  await page.fill("#search", "MainGrid_L0_X0_Y0");
  await page.keyboard.press("Enter");
  await page.click("#details .more");
  const line = page.locator("#details .name").nth(70);
  await line.scrollIntoViewIfNeeded();
  const [name, scroll, view] = [await line.textContent(), await page.evaluate(() => document.getElementById("details").scrollTop), await viewOf(page)];
  assert.ok(scroll > 1000);
  await line.click();
  assert.deepEqual((await viewOf(page)).slice(0, 2), crowd.find((actor) => actor.name === name).location.slice(0, 2));
  await press(page, "Back");
  await page.waitForSelector("#details h3:text('MainGrid')");
  assert.equal(await page.evaluate(() => document.getElementById("details").scrollTop), scroll);
  assert.deepEqual(await viewOf(page), view);
});

const stroll = { worldcook_route: 1, sources: [{ name: "Ann", speed: 4000, path: [{ at: [0, 0, 0] }, { at: [50000, 0, 0] }] }] };

pageTest("the address holds the whole state", { level: fair, files: { ...meshes, "walk.json": stroll }, options: ["--route", "walk.json"] }, async (page) => {
  const snapshot = async () => ({
    view: await viewOf(page),
    text: await page.innerText("body"),
    controls: await page.evaluate(() => [...document.querySelectorAll("input, button")].map((each) => [each.value, each.ariaPressed, each.ariaChecked].join())),
  });
  await page.getByRole("switch", { name: "Night" }).click();
  await page.getByRole("switch", { name: "Day" }).click();
  for (const name of ["Labels", "Heat map", "(persistent)"]) await press(page, name);
  await page.fill("#time", "300");
  await page.fill("#search", "oak");
  await openRow(page, "#results", "Oak2");
  await page.keyboard.press("+");
  const before = await snapshot();
  await page.waitForURL((url) => url.hash.includes(`view=${before.view}`));
  const address = page.url();

  await openRow(page, "#results", "Oak3");
  await page.fill("#time", "20");
  await page.goBack();
  assert.deepEqual(await snapshot(), before);
  await page.reload();
  assert.deepEqual(await snapshot(), before);

  await page.goto("about:blank");
  await page.goto(address);
  assert.equal(await titleOfCard(page), "Oak2");
  assert.deepEqual([await viewOf(page), await page.inputValue("#time")], [before.view, "300"]);
  await page.goto(address.replace(/#.*/, "#view=a,,&actor=none&time=x&place=1&heat=change&on=%&changes"));
  assert.ok(await page.isHidden("#details"));
});
