import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startServer } from "../../../src/server/serve.js";

export { expect };

export async function serving(folder, use) {
  const data = mkdtempSync(join(tmpdir(), "leyline-"));
  const { address, close } = await startServer({ host: "127.0.0.1", port: 0, folder, data });
  try {
    await use(address);
  } finally {
    await close();
    rmSync(data, { recursive: true, force: true });
  }
}

/** Playwright's `test`, with the app served on a port of its own. A page error or a request to another host fails it. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  address: [({}, use) => serving(resolve("dist/web"), use), { scope: "worker" }],
  baseURL: ({ address }, use) => use(address),
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

export const dialog = (page) => page.getByRole("dialog");

/** A character's card on the Table page. */
export const card = (page, name) => page.getByRole("listitem").filter({ has: page.getByRole("heading", { name }) });

export const goTo = (page, section) => page.getByRole("navigation").getByRole("link", { name: section }).click();

export async function openSample(page, game, address = "./") {
  await page.goto(address);
  await button(page, new RegExp(`^${game}`)).click();
  await expect(button(page, "Roll")).toBeEnabled();
}

export const chooseAction = (page, id) => page.getByRole("combobox", { name: "Action", exact: true }).selectOption(id);

/**
 * Taps one spot twice, 250 ms apart by the page's clock, which is held so that a slow machine cannot stretch that.
 * `afterFirst` shows once the first tap has had its effect.
 */
export async function doubleTap(control, afterFirst) {
  const page = control.page();
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await tap();
  await expect(afterFirst).toBeVisible();
  await page.clock.runFor(250);
  await tap();
  await page.clock.resume();
}

/** Taps a face for each die of the roll that is being asked for. */
export async function tapFaces(page, ...faces) {
  for (const face of faces) await dialog(page).locator(`[data-face="${face}"]`).click();
}

/** Types faces or a total for the roll whose label starts as given. */
export async function typeDice(page, label, text) {
  await expect(dialog(page).getByRole("heading", { level: 3 }).first()).toContainText(label);
  await dialog(page)
    .getByRole("textbox", { name: /^Or type/ })
    .fill(text);
  await page.keyboard.press("Enter");
}

/** Rolls what is left and takes the suggestions, up to the outcome. Gives the number of taps that took. */
async function playOut(page) {
  for (let taps = 0; ; taps++) {
    await expect(dialog(page)).toHaveAttribute("aria-busy", "false");
    const next = await button(
      dialog(page),
      /^(Done|Finish as suggested|Finish with this|Roll for me|Roll the rest)$/,
    ).elementHandle();
    if ((await next.textContent()) === "Done") return taps;
    const stage = await dialog(page).locator("> .body").elementHandle();
    await next.click();
    await stage.waitForElementState("hidden");
  }
}

/** Plays out and closes the open command. Gives the number of taps that took. */
export async function finish(page) {
  const taps = await playOut(page);
  await button(dialog(page), "Done").click();
  return taps + 1;
}

export async function reloadOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.context().setOffline(true);
  await page.reload();
}

/** Checks what is on screen against WCAG 2.2 AA in both themes, with 44 px targets and no sideways scrolling. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // The themes differ in color alone.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect(
      violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 160))]),
      colorScheme,
    ).toEqual([]);
  }
  const small = await page.locator("a, button, input, select, summary").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.outerHTML.slice(0, 160)),
  );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
