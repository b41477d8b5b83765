// Drives the page that `worldcook map` writes. tests/browser/run sets WORLDCOOK and CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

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
export const worldcook = (...args) => execFileSync(process.env.WORLDCOOK, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

/**
 * The rows that a command gives, also when it ends with a verdict of 1.
 * @param {string[]} args
 */
export const rowsOf = (...args) =>
  JSON.parse(spawnSync(process.env.WORLDCOOK, [...args, "--format", "json"], { cwd: folder, encoding: "utf8" }).stdout);

/**
 * @param {string} name
 * @param {object} level
 * @param {Record<string, string | object>} files
 */
export function cook(name, level, files = {}) {
  for (const [file, content] of Object.entries({ ...files, "town.level.json": { worldcook: 1, ...level } })) {
    writeFileSync(join(folder, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  worldcook("cook", "town.level.json", "-o", `${name}.cells`);
}

/**
 * Runs a test on a level's page, and fails it on any console message, error or request.
 * @param {string} name
 * @param {{level: object, files?: object, options?: string[], width?: number, before?: () => void}} setup
 * @param {(page: Page) => Promise<void>} body
 */
export function pageTest(name, { level, files, options = [], width = 1400, before }, body) {
  test(name, async () => {
    before?.();
    cook("town", level, files);
    worldcook("map", "town.cells", "-o", "town.html", ...options);
    const url = pathToFileURL(join(folder, "town.html")).href;
    const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true, hasTouch: true });
    page.setDefaultTimeout(10000);
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(url) || request.url().startsWith("data:") || problems.push(request.url()));
    await page.goto(url);
    assert.deepEqual(problems, []);
    await body(page);
    await painted(page);
    assert.deepEqual(problems, []);
    await page.close();
  });
}

/** @param {Page} page */
export const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/**
 * Where a point of the world is on the canvas.
 * @param {Page} page
 * @param {[number, number]} point
 */
export async function pixelOf(page, point) {
  await painted(page);
  const [x, y] = await page.evaluate(async (at) => (await import("page/canvas/camera.js")).toScreen(...at), point);
  return { x, y };
}

/**
 * @param {Page} page
 * @param {[number, number]} point
 */
export const clickAt = async (page, point) => page.click("#map", { position: await pixelOf(page, point) });

/**
 * The red, green and blue that the canvas has at a point of the world.
 * @param {Page} page
 * @param {[number, number]} point
 */
export async function colourAt(page, point) {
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
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Clicks the first line of a list that has this name.
 * @param {Page} page
 * @param {string} panel
 * @param {string} name
 */
export const openRow = (page, panel, name) => page.locator(`${panel} .name`).getByText(name, { exact: true }).first().click();

/** @param {Page} page */
export const titleOfCard = (page) => page.textContent("#details h3");

/**
 * @param {Page} page
 * @param {string} key
 */
export const factOfCard = (page, key) => page.textContent(`#details dt:text-is("${key}") + dd`);

/** @param {Page} page */
export const bytesOfCard = async (page) => Number((await factOfCard(page, "Weight")).replace(/.*\(|\D/g, ""));
