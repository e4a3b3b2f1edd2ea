import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { campaigns, memoryStore } from "../dist/index.js";
import { rulesets } from "../dist/rulesets/index.js";
import { startServer } from "../dist/server/serve.js";
import { chromiumPath } from "../test/browser/support/installed.js";
import { ms, percentile, type Row } from "./measure.js";

const taps = 40;
const logLength = 5000;

async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

async function firstScreen(page: Page): Promise<Row[]> {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => response.request().resourceType() === "script" && bodies.push(response.body()));
  await page.goto("./", { waitUntil: "networkidle" });
  const kilobytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  const measured = `${Math.round(kilobytes)} kB`;
  return [{ workload: "App: gzipped script for the first screen", measured, target: "200 kB", met: kilobytes <= 200 }];
}

/** Notes the time from each tap to the first frame after it in which the headline odds have changed. */
const timeTaps = `
  window.times = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const figures = () => document.querySelector(".figures")?.textContent;
    const before = figures();
    const watch = () => (figures() === before ? requestAnimationFrame(watch) : setTimeout(() => times.push(performance.now() - timeStamp)));
    requestAnimationFrame(watch);
  }, true);`;

/** Taps between a game's first two favorites, which changes the whole builder as well as the odds. */
async function tapToOdds(page: Page, game: string): Promise<Row[]> {
  await page.goto("./");
  await page.getByRole("button", { name: new RegExp(`^${game}`) }).click();
  const favorites = page.getByRole("group", { name: "Favorites" }).getByRole("button");
  await favorites.first().waitFor();
  const boxes = [await favorites.nth(0).boundingBox(), await favorites.nth(1).boundingBox()];
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.evaluate(timeTaps);
  await slowDown(page);
  for (let tap = 1; tap <= taps; tap++) {
    // By position, because a locator's tap runs checks of its own in the slowed page while it is being timed.
    const { x = 0, y = 0 } = boxes[tap % 2] ?? {};
    await page.touchscreen.tap(x + 20, y + 20);
    await page.waitForTimeout(500);
    await page.waitForFunction(`times.length === ${tap}`);
  }
  const slow = percentile(await page.evaluate("times"), 0.95);
  return [
    {
      workload: `App: tap to painted odds, ${game}`,
      measured: `${ms(slow)} at the 95th percentile`,
      target: "100 ms",
      met: slow < 100,
    },
  ];
}

async function longExport(file: string): Promise<void> {
  const campaign = await campaigns(memoryStore()).create("long", { ruleset: "gurps", sample: true });
  for (let entries = 2; entries <= logLength; entries++) {
    await (entries % 2
      ? campaign.undo()
      : campaign.run({ as: "mage", at: "guard", spell: "manabolt" }, { seed: entries }));
  }
  const pieces: string[] = [];
  for await (const piece of campaign.export()) pieces.push(piece);
  writeFileSync(file, pieces.join(""));
}

/** Scrolls 20 px a frame back through the log, which is read on the way, and gives each frame's length. */
const timeFrames = `new Promise((resolve) => {
  const frames = [];
  let last;
  const step = (now) => {
    if (last) frames.push(now - last);
    last = now;
    scrollBy(0, 20);
    frames.length < 600 ? requestAnimationFrame(step) : resolve(frames);
  };
  setTimeout(() => requestAnimationFrame(step), 1000);
})`;

async function scrolling(page: Page, folder: string): Promise<Row[]> {
  await longExport(join(folder, "long.json"));
  await page.goto("./");
  await page.getByText("Import a campaign").click();
  await page.getByLabel("Exported file").setInputFiles(join(folder, "long.json"));
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.getByRole("link", { name: "Log" }).click({ timeout: 120_000 });
  await slowDown(page);
  const frames: number[] = await page.evaluate(timeFrames);
  const [usual, slow] = [percentile(frames, 0.5), percentile(frames, 0.95)];
  const measured = `${ms(usual)} a frame, ${ms(slow)} at the 95th percentile`;
  return [
    {
      workload: "App: scrolling a log of 5,000 entries",
      measured,
      target: "17 ms; 34 ms",
      met: usual < 17 && slow < 34,
    },
  ];
}

export async function app(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "leyline-bench-"));
  const { address, close } = await startServer({ host: "127.0.0.1", port: 0, folder: "dist/web", data: folder });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const benchmarks = [
    firstScreen,
    ...rulesets.map(
      ({ name }) =>
        (page: Page) =>
          tapToOdds(page, name),
    ),
    (page: Page) => scrolling(page, folder),
  ];
  try {
    const rows: Row[] = [];
    for (const benchmark of benchmarks) {
      const page = await browser.newPage({ baseURL: address, viewport: { width: 360, height: 740 }, hasTouch: true });
      rows.push(...(await benchmark(page)));
      await page.close();
    }
    return rows;
  } finally {
    await browser.close();
    await close();
    rmSync(folder, { recursive: true, force: true });
  }
}
