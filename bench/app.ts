import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Locator, type Page } from "@playwright/test";
import { campaigns, memoryStore } from "../dist/index.js";
import { rulesets } from "../dist/rulesets/index.js";
import { startServer } from "../dist/server/serve.js";
import { chromiumPath } from "../test/browser/support/installed.js";
import { median, ms, percentile, type Row } from "./measure.js";

const pairs = 14;
const pause = 500;
/** A quick tap, in milliseconds. */
const fingerDown = 60;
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

/**
 * Notes the time from the end of each tap to the end of the first frame in which the odds, the pressed chips or the turn
 * have changed. If the actor changes, it also notes when their builder is drawn.
 */
const timeTaps = `
  Object.assign(window, { times: [], builders: [] });
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join();
  const result = () => textOf(".roll-bar :is(.lead, .primary), .turns legend, .chip[aria-pressed=true]");
  const picker = () => document.querySelector(".builder select");
  let before, actor;
  addEventListener("pointerdown", () => { [before, actor] = [result(), picker().value]; }, true);
  addEventListener("pointerup", ({ timeStamp, target }) => {
    if (!window.isTimed) return;
    const note = (list) => scheduler.postTask(() => list.push(performance.now() - timeStamp), { priority: "user-blocking" });
    const until = (isShown, then) => requestAnimationFrame(() => (isShown() ? then() : until(isShown, then)));
    until(() => result() !== before, () => note(times));
    if (target.closest(".turns")) until(() => picker().value !== actor, () => note(builders));
  }, true);`;

/** By position, because a locator's tap runs checks of its own in the slowed page while it is being timed. */
async function tapOn(page: Page, control: Locator, isTimed: boolean): Promise<void> {
  await control.evaluate((element) => element.scrollIntoView({ block: "center", inline: "nearest" }));
  const { x = 0, y = 0 } = (await control.boundingBox()) ?? {};
  const timed = await page.evaluate<number>(`(window.isTimed = ${isTimed}, times.length)`);
  await page.waitForTimeout(100);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await page.waitForTimeout(fingerDown);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(pause);
  if (isTimed && (await page.evaluate<number>("times.length")) === timed)
    await page.waitForFunction((count) => (Reflect.get(globalThis, "times") as number[]).length > count, timed);
}

const chipsOf = (page: Page, name: string): Locator => page.getByRole("group", { name, exact: true }).locator(".chip");
const buttonOf = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name });

/** Taps a favorite, which changes the whole builder, and then one of the builder's chips. The table changes in between. */
async function casting(page: Page): Promise<void> {
  const option = page.locator(".builder .chip[aria-pressed=false]:not(.shortcuts *, .targets *, .forbidden)").first();
  for (let tap = 1; tap <= pairs; tap++) {
    await tapOn(page, chipsOf(page, "Favorites").nth(tap % 2), true);
    if (await option.isVisible()) await tapOn(page, option, true);
    await tapOn(page, buttonOf(page, tap % 2 ? "Undo" : "Redo"), false);
  }
}

/** Passes the turn, and then picks another target. */
async function fighting(page: Page): Promise<void> {
  for (let tap = 0; tap < pairs; tap++) {
    await tapOn(page, buttonOf(page, "Next turn"), true);
    // Some turns open on a spell that takes no target.
    const other = chipsOf(page, "Target").nth(1);
    if ((await other.count()) > 0) await tapOn(page, other, true);
  }
}

async function tapToResult(page: Page, game: string): Promise<Row[]> {
  await page.goto("./");
  await buttonOf(page, new RegExp(`^${game}`)).click();
  await buttonOf(page, "Hide the tips").click();
  await buttonOf(page, /^Change /)
    .first()
    .click();
  await page.getByRole("dialog").getByRole("button").first().click();
  await buttonOf(page, "Undo").first().and(page.locator(":enabled")).waitFor();
  await page.keyboard.press("Escape");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.evaluate(timeTaps);
  await slowDown(page);
  await casting(page);
  const [first = 0, ...cast] = await page.evaluate<number[]>("times.splice(0)");
  await page.getByRole("link", { name: "Table" }).click();
  await buttonOf(page, "Start turns").click();
  await page.getByRole("link", { name: "Cast" }).click();
  await fighting(page);
  const row = (what: string, time: number, target: number): Row => ({
    workload: `App: ${what}, ${game}`,
    measured: ms(time),
    target: `${target} ms`,
    met: time <= target,
  });
  const [times, builders] = await page.evaluate<number[][]>("[times, builders]");
  const fight = row("a tap on the fight screen, 95th percentile", percentile(times, 0.95), 50);
  return [
    row("the first tap", first, 100),
    row("a tap on the cast screen, 95th percentile", percentile(cast, 0.95), 50),
    { ...fight, measured: `${fight.measured}; a new turn's whole builder after ${ms(median(builders))}` },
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
          tapToResult(page, name),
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
