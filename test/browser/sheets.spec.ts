import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, finish, goTo, openSample, test } from "./support/app.js";

const main = (page) => page.getByRole("main");

test("a save keeps what changed meanwhile and what is still being typed, and asks about a conflict", async ({
  page,
  context,
}) => {
  await openSample(page, "Fate");
  const editor = `${page.url().replace(/\/$/, "")}/sheet/mage/edit`;
  const other = await context.newPage();
  for (const [tab, aspect, armor] of [
    [other, "Hunted", "2"],
    [page, "Broke", "1"],
  ]) {
    await tab.goto(editor);
    if (tab === page) await button(tab, "Discard my changes").click();
    await tab.getByLabel("Add to Aspects", { exact: true }).pressSequentially(aspect);
    await tab.getByRole("spinbutton", { name: "Armor" }).fill(armor);
  }
  await button(other, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Armor became 2 while you made it 1");
  await page.getByLabel("Add to Stunts", { exact: true }).pressSequentially("Quick Draw");
  await expect(button(page, "Save")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Keep mine").click();
  await button(page, /^(Save|The GM allows it)$/)
    .first()
    .click();
  await expect(page.getByRole("region", { name: "Aspects" })).toContainText(/Hunted\s+Broke/);
  await expect(main(page)).toContainText("Armor:1");
  await expect(main(page)).toContainText("Quick Draw");
});

test("a sheet file that was cut short shows what it would remove, and a favorite is replaced only on request", async ({
  page,
}) => {
  await openSample(page, "GURPS");
  await page.getByText("More options").click();
  await page.getByLabel("Save as a favorite", { exact: true }).fill("Shield");
  await page.keyboard.press("Enter");
  await expect(button(page, "Replace it")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();

  await goTo(page, "Table");
  await page.getByRole("link", { name: /^Cinder/ }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as YAML").click()]);
  const [text] = readFileSync(await download.path(), "utf8").split(/^ +manabolt:/m);
  await goTo(page, "Table");
  await page
    .getByLabel("Or load a sheet")
    .setInputFiles({ name: "mage.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await expect(page.getByRole("region", { name: "It removes" })).toContainText("Spells › manabolt");
  await expect(page.getByRole("region", { name: "Favorites that it breaks" })).toContainText('"bolt"');
  await expect(button(page, "Undo")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Confirm").click();
  await finish(page);
  await expect(button(page, "Undo")).toBeEnabled();
});

test("a new character starts plain", async ({ page }) => {
  await openSample(page, "Genesys");
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Mage", exact: true }).click();
  await button(page, "Save").click();
  await goTo(page, "Table");
  await page.getByRole("link", { name: /^New mage/ }).click();
  await expect(page.getByRole("heading", { name: "New mage" })).toBeVisible();
  await expect(main(page)).not.toContainText(/Foci|Favorites|Arcana/);
});
