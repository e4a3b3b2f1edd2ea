import { readFileSync } from "node:fs";
import { button, card, dialog, expect, finish, goTo, tapFaces, test } from "./support/app.js";

const frozen = (file) => JSON.parse(readFileSync(`test/frozen/format-1/browser/${file}`, "utf8"));

test.use({
  storageState: ({ address }, use) =>
    use({ cookies: [], origins: [{ origin: new URL(address).origin, ...frozen("storage.json") }] }),
});

test("a browser's format 1 storage opens whole, goes on with its waiting cast, and undoes", async ({ page }) => {
  await page.goto("./#/c/gurps-sample/settings");
  await button(page, "Hide").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export the campaign").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(frozen("gurps-sample.export.json"));

  await goTo(page, "Cast");
  await button(page, /Manabolt.*waits for you$/).click();
  await expect(dialog(page)).toContainText("8 against 20: 12 points.");
  await expect(dialog(page)).toContainText("Die 2 of 3");
  await expect(button(page, "Back")).toBeVisible();
  await tapFaces(page, 6, 5);
  await expect(dialog(page)).toContainText("17 against");
  await page.reload();
  await finish(page);

  await goTo(page, "Table");
  await expect(card(page, "Guard")).not.toContainText(/[−-]10\/10/);
  await button(page, "Undo").click();
  await expect(card(page, "Guard")).toContainText(/[−-]10\/10/);
  await button(page, "Undo").click();
  await expect(card(page, "Cinder")).toContainText("11/11");

  await goTo(page, "Cast");
  await page.getByLabel("Who acts").selectOption("shaman");
  await button(page, "Roll").click();
  await expect(button(page, /^Keep the 9/)).toBeVisible();

  await page.goto("./#/c/fate-sample");
  await expect(dialog(page)).toContainText("Guard absorbs 3 with physical box 3.");
  await button(dialog(page), "Undo").click();
  await expect(button(page, "Redo")).toBeEnabled();
});
