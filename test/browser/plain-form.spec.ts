import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  card,
  chooseAction,
  doubleTap,
  expect,
  expectAccessible,
  finish,
  goTo,
  openSample,
  reloadOffline,
  tapFaces,
  typeDice,
} from "./support/app.js";
import { buildToyApp, test } from "./support/toy-app.js";
import { rulesets } from "./support/toy-registry.js";

// A rule set that the app knows nothing of, served from a sub-path.

const success = (page) => page.locator('[data-measure="success"]');

async function aimHex(page) {
  await button(page, "Hex").click();
  await button(page, "Constable").click();
}

async function castHex(page, sparks) {
  await button(page, "Enter my dice").click();
  await tapFaces(page, 4, 4, sparks);
  await finish(page);
}

test.beforeEach(({ page }) => openSample(page, "Hedge Magic"));

test("is played through the plain form, and undone", async ({ page }) => {
  await expect(success(page)).toHaveText("62.50%");
  await aimHex(page);
  await expect(success(page)).toHaveText("37.50%");
  await castHex(page, 3);
  await goTo(page, "Table");
  await expect(card(page, "Constable")).toContainText("3/6");
  await button(page, "Undo").click();
  await expect(card(page, "Constable")).toContainText("0/6");
  await button(page, "Redo").click();
  await expect(card(page, "Constable")).toContainText("3/6");
  await page.goBack();
  await expect(button(page, "Hex")).toHaveAttribute("aria-pressed", "true");
  await page.goForward();
  await expect(page.getByRole("heading", { name: "The table" })).toBeVisible();
});

test("is played by keyboard alone, with the outcome in focus", async ({ page }) => {
  const roll = button(page, "Roll");
  for (let presses = 0; presses < 40 && !(await roll.evaluate((one) => one === document.activeElement)); presses++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await typeDice(page, "Charm", "2");
  await expect(page.locator(":focus")).toHaveText("It fizzles.");
  await page.keyboard.press("Escape");
  await expect(button(page, "Enter my dice")).toBeFocused();
});

test("a modifier is waived from the working", async ({ page }) => {
  await page.getByText("Bonus: 2 Knack").click();
  await button(page, "Waive Knack").click();
  await expect(success(page)).toHaveText("18.75%");
});

test("a half-finished cast survives a reload without a signal, and going back keeps its dice", async ({ page }) => {
  await button(page, "Enter my dice").click();
  await tapFaces(page, 1, 3);
  await button(page, "Burn a candle").click();
  await expect(page.getByRole("heading", { name: /^Sparks/ })).toBeVisible();
  await reloadOffline(page);
  await button(page, "Back").click();
  await expect(page.getByRole("heading", { name: /^Missed by 1/ })).toBeVisible();
  await expect(page.getByRole("img", { name: "d4 showing 3" })).toBeVisible();
  await button(page, /^Give up/).click();
  await expect(page.getByRole("dialog")).toContainText("It fizzles.");

  await button(page, "Change").click();
  await expect(page.getByText("The dice of the last try are kept")).toBeVisible();
  await button(page, "Roll").click();
  await expect(page.getByRole("heading", { name: /^Missed by 1/ })).toBeVisible();
});

test("a double tap counts once, on a command, an answer and a closing dialog", async ({ page }) => {
  await doubleTap(button(page, "Enter my dice"), button(page, "Cancel"));
  await doubleTap(page.locator('[data-face="2"]'), page.getByText(/^Die 2 of 2/));
  await button(page, /^Give up/).click();
  await expect(page.getByRole("dialog")).toContainText("It fizzles.");
  await doubleTap(button(page, "Done"), page.locator(".frame:not(:has(dialog))"));
  await goTo(page, "Table");
  await doubleTap(button(page, "Start turns"), button(page, "Next turn"));
  await doubleTap(button(page, "Next turn"), page.getByRole("group", { name: "Round 1: Nettle" }));
  await goTo(page, "Log");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(2);
  await button(page, "Bookkeeping").click();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(4);
});

test("a second tap that a busy page gets late still counts for nothing", async ({ page }) => {
  await goTo(page, "Table");
  const taps = await page.evaluateHandle(async () => {
    const tap = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: 9, clientY: 9 });
    const first = tap();
    await new Promise((resolve) => setTimeout(resolve, 10));
    return [first, tap()];
  });
  const deliver = (index) =>
    button(page, "End scene").evaluate((control, [all, at]) => control.dispatchEvent(all[at]), [taps, index]);
  await deliver(0);
  await expect(page.getByRole("heading", { name: /scene 2/ })).toBeVisible();
  await expect(page.locator(".tap-cover")).toHaveCount(0);
  expect(await deliver(1), "the tap got through").toBe(false);
});

test("the browser's Back closes a dialog, loses nothing, and then leaves the page", async ({ page }) => {
  await button(page, "Enter my dice").click();
  await tapFaces(page, 4);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, /waits for you$/).click();
  await tapFaces(page, 4, 2);
  await expect(page.getByRole("dialog")).toContainText("It takes hold, with 2 sparks.");
  await button(page, "Done").click();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Or try a sample" })).toBeVisible();
});

test("a reload keeps the dice entered so far and an open outcome, whatever another tab does", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(page.url());
  await goTo(other, "Table");
  await button(page, "Enter my dice").click();
  await tapFaces(page, 4);
  await button(other, "Start turns").click();
  await expect(button(other, "Next turn")).toBeVisible();
  await page.reload();
  await expect(button(page, "Roll the rest")).toBeEnabled();
  await tapFaces(page, 3);
  await expect(page.getByRole("heading", { name: /^Sparks/ })).toBeVisible();
  await page.getByRole("textbox", { name: /^Or type/ }).fill("2");
  await page.reload();
  await button(page, /^Confirm: Or type/).click();
  await expect(button(page, "Done")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("It takes hold, with 2 sparks.");
});

test("a mistyped die is mended, and dice that count again are not used twice", async ({ page }) => {
  await aimHex(page);
  await button(page, "Enter my dice").click();
  await tapFaces(page, 4, 4, 1);
  await button(page, "Change").click();
  await button(page, "Enter my dice").click();
  await button(page, "Cancel").click();
  await button(page, "Enter my dice").click();
  await button(page, "Keep these dice").click();
  await expect(page.getByRole("heading", { name: /^Sparks/ })).toBeVisible();
  await button(page, "Take back the last die").click();
  await tapFaces(page, 3);
  await expect(page.getByRole("dialog")).toContainText("Scorches: 0 → 3");
  await button(page, "Change").click();
  await expect(page.getByText("The dice of the last try")).toBeVisible();
  await button(page, "Redo").click();
  await expect(page.getByText("The dice of the last try")).toBeHidden();
});

test("a half-edited sheet keeps what changed beside it, and a new target is aimed at", async ({ page, context }) => {
  const editor = `${page.url().replace(/\/$/, "")}/sheet/mage/edit`;
  const other = await context.newPage();
  await other.goto(editor);
  await other.getByLabel("Add to Herbs", { exact: true }).fill("Sage");
  await other.keyboard.press("Enter");
  await aimHex(page);
  await page.getByRole("link", { name: "New target" }).click();
  await button(page, "Save").click();
  await expect(button(page, "New villager")).toHaveAttribute("aria-pressed", "true");

  await page.goto(editor);
  await button(page, "Discard my changes").click();
  await page.getByText(/^Rue/).click();
  await button(page, "Raise Sprigs").click();
  await button(page, "Save").click();
  await expect(other.getByText("sprigs 4")).toBeVisible();
  await button(other, "Save").click();
  await expect(other.getByRole("main")).toContainText(/Rue\s*Sprigs\s*4\s*Sage/);
});

test("two tabs stay in step, and neither wipes the other's edit", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(`${page.url().replace(/\/$/, "")}/sheet/guard/edit`);
  await button(other, "Raise Ward").click();
  await aimHex(page);
  await castHex(page, 2);
  await button(other, "Save").click();
  await expect(other.getByRole("region", { name: "Status" })).toContainText("2/6");
  await expect(page.getByText("Bonus: 2 Knack − 2 ward = 0")).toBeVisible();
});

test("two tabs each keep a cast of their own, and the dice that are left are rolled", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(page.url());
  await aimHex(other);
  // Both at once, so that neither has heard of the other's.
  await Promise.all([page, other].map((tab) => button(tab, "Enter my dice").click()));
  await tapFaces(page, 4);
  await expect(button(other.getByRole("dialog"), /waits for you$/)).toBeVisible();
  await tapFaces(other, 4, 4, 3);
  await expect(other.getByRole("dialog")).toContainText("Scorches: 0 → 3");
  await button(other, "Done").click();
  await page.reload();
  await button(page, "Roll the rest").click();
  await expect(
    page
      .getByRole("dialog")
      .getByRole("img", { name: /^d4 showing/ })
      .first(),
  ).toHaveAccessibleName(/4$/);
  await finish(page);
  await goTo(other, "Log");
  await expect(other.getByRole("main").getByRole("listitem")).toHaveCount(3);
  await expect(button(other, /waits for you$/)).toBeHidden();
});

test("a long log is read as it is scrolled", async ({ page }) => {
  await goTo(page, "Table");
  for (let scene = 1; scene <= 14; scene++) {
    await expect(page.getByRole("heading", { name: new RegExp(`scene ${scene}\\b`, "i") })).toBeVisible();
    await button(page, "End scene").press("Enter");
  }
  await goTo(page, "Log");
  await expect(async () => {
    await page.keyboard.press("End");
    await expect(page.getByText("New Hedge Magic campaign")).toBeInViewport({ timeout: 500 });
  }).toPass();
  await expect(page.getByText(/GM only|players/)).toHaveCount(0);
});

test("a failed save is shown at once, with an export of the last good state", async ({ page }) => {
  await aimHex(page);
  await castHex(page, 1);
  const failNextSave = () =>
    page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
  await button(page, "Enter my dice").click();
  await tapFaces(page, 4);
  await failNextSave();
  await tapFaces(page, 4);
  await expect(page.getByRole("alert")).toContainText("out of space");
  await button(page, "Keep these dice").click();
  await expect(page.getByRole("heading", { name: /^Sparks/ })).toBeVisible();
  await failNextSave();
  await tapFaces(page, 2);
  await expect(page.getByRole("alert")).toContainText("out of space");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export the campaign").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).count).toBe(2);
  await button(page, "Keep these dice").click();
  await expect(page.getByRole("dialog")).toContainText("Scorches: 1 → 3");
});

test("a campaign is exported, imported under a free name, and deleted", async ({ page }) => {
  await aimHex(page);
  await castHex(page, 4);
  await goTo(page, "Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export the campaign").click()]);
  await page.getByRole("link", { name: /back to all games/ }).click();
  await page.getByText("Import a campaign").click();
  await page.getByLabel("Exported file").setInputFiles(await download.path());
  await page.getByLabel("Name for it").fill("Hedge sample");
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText('"hedge-sample" already');
  await page.getByLabel("Name for it").fill("Zoë's copy");
  await button(page, "Import").click();
  await goTo(page, "Table");
  await expect(card(page, "Constable")).toContainText("4/6");
  await goTo(page, "Settings");
  await page.getByText("Delete it").click();
  await button(page, "Delete it for good").click();
  await expect(page.getByRole("region", { name: "Your campaigns" }).getByRole("link")).toHaveText([/^Hedge sample/]);
});

test("a sheet past a limit needs the GM, and a name made of HTML stays text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Witch", exact: true }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("spinbutton", { name: "Knack" }).fill("4");
  await expect(button(page, "Save")).toBeDisabled();
  await button(page, "The GM allows it").click();
  await finish(page);
  await goTo(page, "Table");
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await goTo(page, "Log");
  await expect(page.getByRole("listitem").first()).toContainText(`${name} joins`);
  await expect(page.getByRole("listitem").first()).toContainText("GM override");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a favorite is saved, and travels with a sheet as YAML", async ({ page }) => {
  await aimHex(page);
  await page.getByText("More options").click();
  await page.getByLabel("Save as a favorite", { exact: true }).fill("Evil eye");
  await page.keyboard.press("Enter");
  await expect(button(page, "Evil eye")).toHaveAttribute("aria-pressed", "true");
  await goTo(page, "Table");
  await page.getByRole("link", { name: /^Nettle/ }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as YAML").click()]);
  const text = readFileSync(await download.path(), "utf8").replace("id: mage\nname: Nettle", "name: Thistle");
  await goTo(page, "Table");
  await page
    .getByLabel("Or load a sheet")
    .setInputFiles({ name: "thistle.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await button(page, "Confirm").click();
  await expect(button(page, "Roll")).toBeVisible();
  await goTo(page, "Table");
  await page.getByRole("link", { name: /^Thistle/ }).click();
  await expect(button(page, "Forget Evil eye")).toBeVisible();
});

test("time is previewed, switches are set, and the log is copied for chat", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await aimHex(page);
  await castHex(page, 2);
  await chooseAction(page, "pass-time");
  await page.getByLabel("Span").fill("8h");
  await page.getByRole("checkbox", { name: /^Rest/ }).check();
  await expect(page.getByRole("region", { name: "What would happen" })).toContainText("Scorches: 2 → 0");
  await goTo(page, "Settings");
  await page.getByRole("checkbox", { name: /^Easy charms/ }).click();
  await expect(page.getByRole("checkbox", { name: /^Easy charms/ })).toBeChecked();
  await goTo(page, "Log");
  await page.getByRole("main").getByText("Nettle: A hex → Constable").click();
  await button(page, "Copy for chat").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "**Nettle: A hex → Constable**\n> Charm (2d4, typed): **4 4**\n> Sparks (d4, typed): **2**\nIt takes hold, with 2 sparks.",
  );
  await goTo(page, "Cast");
  await expect(success(page)).toHaveText("62.50%");
});

test("every screen is accessible", async ({ page }) => {
  await page.getByText("More options").click();
  await expectAccessible(page);
  await button(page, "Enter my dice").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
  await tapFaces(page, 1, 3);
  await expect(button(page, "Burn a candle")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Burn a candle").click();
  await tapFaces(page, 2);
  await expect(button(page, "Done")).toBeVisible();
  await expectAccessible(page);
  await finish(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("link", { name: /back to all games/ }).click();
  for (const form of ["Start a campaign of your own", "Import a campaign"]) await page.getByText(form).click();
  await expectAccessible(page);
});

test("an update waits for the first screen, and never interrupts a cast", async ({ page, folder }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await button(page, "Enter my dice").click();
  await tapFaces(page, 4);
  await buildToyApp(join(folder, "games/leyline"), [{ ...rulesets[0], summary: "A second edition." }]);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
  await tapFaces(page, 4, 1);
  await finish(page);
  await page.getByRole("link", { name: /back to all games/ }).click();
  await button(page, "Update").click();
  await expect(page.getByText("A second edition.")).toBeVisible();
});
