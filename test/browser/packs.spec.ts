import { readFileSync } from "node:fs";
import {
  button,
  dialog,
  expect,
  expectAccessible,
  finish,
  goTo,
  openSample,
  reloadOffline,
  test,
} from "./support/app.js";

const picker = (page) => page.getByLabel("Add a pack");
const csv = (text) => ({ name: "Storm list.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a pack is reviewed, added offline and cast from", async ({ page }) => {
  await openSample(page, "Genesys");
  await reloadOffline(page);
  await goTo(page, "Settings");
  await picker(page).setInputFiles("packs/genesys.yaml");
  await expect(page.getByRole("region", { name: "Review" })).toContainText("Poisonous changed effect");
  await expectAccessible(page);
  await button(page, "Add the pack").click();
  await expect(page.getByRole("region", { name: "Homebrew" })).toContainText("Barrens Grimoire 1 spell, 2 effects");

  await goTo(page, "Cast");
  await page.getByRole("combobox", { name: "Spell", exact: true }).selectOption("attack");
  await button(page, /^Acid/).click();
  await expect(page.getByText('Acid is from the pack "Barrens Grimoire".').first()).toBeVisible();
  await button(page, "Roll").click();
  await expect(dialog(page)).toContainText("Acid");
  await finish(page);
  await goTo(page, "Log");
  await expect(page.getByRole("main")).toContainText(/Attack with .*Acid/);
});

test("a spell list comes in, goes out and is removed, and a bad one changes nothing", async ({ page }) => {
  await openSample(page, "MegaWorld");
  await goTo(page, "Settings");
  await picker(page).setInputFiles(csv("Spell;Sphere;Quotient\r\nHail;Weather;2\r\n"));
  await expect(page.getByRole("alert")).toContainText("Storm list.csv, row 2 (Hail), Sphere");

  await picker(page).setInputFiles(csv("Spell;Sphere;Quotient\r\nHail;Matter;2\r\n"));
  await button(page, "Add the pack").click();
  await page.getByText("Storm list 1 spell").click();
  expect(await downloaded(page, "Download its spells as CSV")).toContain("Hail,matter,2");
  await button(page, "Remove the pack").click();
  await expect(page.getByText("Storm list 1 spell")).toBeHidden();

  await page.getByText("Save this table's custom content as a pack").click();
  expect(await downloaded(page, "Download the pack")).toContain("Static Lash:");
});
