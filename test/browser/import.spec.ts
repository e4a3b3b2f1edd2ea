import { chummerFile, foundryFile, gcsFile } from "../importers/files.js";
import {
  button,
  card,
  dialog,
  expect,
  expectAccessible,
  finish,
  goTo,
  openSample,
  reloadOffline,
  test,
} from "./support/app.js";

const pick = (page, name, text) =>
  page
    .getByLabel("Or load a sheet")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });

const spirit = ["Spirit of Fire", "Spirit of Man"].map((name) => ({ name, force: 4, services: 2 }));

async function confirm(page) {
  await button(page, "Confirm").click();
  await expect(dialog(page)).toContainText("joins the campaign");
  await finish(page);
}

async function castAs(page, name) {
  await button(page, "Roll").click();
  await expect(dialog(page)).toContainText(name);
  await finish(page);
}

test("a Chummer file is reviewed, corrected, confirmed and cast from, offline", async ({ page }) => {
  await openSample(page, "Fate");
  await reloadOffline(page);
  await goTo(page, "Table");
  await pick(page, "runner.chum5", chummerFile({ spirits: { spirit } }));
  await expect(page.getByRole("heading", { name: "Import Éclair" })).toBeVisible();
  for (const part of ["Read from the file", "Converted", "Left out"])
    await page.locator("summary", { hasText: part }).click();
  await expect(page.getByRole("main")).toContainText("Spellcasting 6, Summoning 4");
  await expect(page.getByRole("main")).toContainText("1 skill that the file does not name");
  await expectAccessible(page);
  await page.getByLabel("Name", { exact: true }).fill("Ash");
  await button(page, "Remove Lore").click();
  await page.getByText("Bring Spirit of Man").click();
  await page.reload();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ash");
  await expect(button(page, "Undo")).toBeDisabled();
  await confirm(page);
  await expect(button(page, "Fireball")).toHaveAttribute("aria-pressed", "true");
  await castAs(page, "Ash");
  await goTo(page, "Table");
  await expect(card(page, "Spirit of Fire")).toBeVisible();
  await expect(card(page, "Spirit of Man")).toHaveCount(0);
  await page.getByRole("link", { name: /^Ash/ }).click();
  await expect(page.getByRole("main")).toContainText("Sorcery");
  await expect(page.getByRole("main")).not.toContainText("Lore");
});

test("a dropped GCS file casts a custom spell, and a second import can update the first", async ({ page }) => {
  await openSample(page, "GURPS");
  await goTo(page, "Table");
  await expect(page.getByLabel("Or load a sheet")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "wizard.gcs"));
    return transfer;
  }, gcsFile());
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await confirm(page);
  await button(page, "Spark").first().click();
  await castAs(page, "Spark");
  await goTo(page, "Table");
  await pick(page, "wizard.gcs", gcsFile());
  await page.getByText("Update Maëlle").click();
  await button(page, "Confirm").click();
  await expect(button(page, "Roll")).toBeVisible();
  await goTo(page, "Table");
  await expect(card(page, "Maëlle")).toHaveCount(1);
});

test("a bad file and a canceled import change nothing", async ({ page }) => {
  await openSample(page, "Genesys");
  await goTo(page, "Table");
  await pick(page, "truck.json", foundryFile({ type: "vehicle" }));
  await expect(page.getByRole("alert")).toContainText('truck.json has the type "vehicle"');
  await pick(page, "ours.yaml", "ruleset: genesys\nname: Ours\n");
  await expect(page.getByRole("alert")).toContainText("Settings → Homebrew");
  await pick(page, "actor.json", foundryFile());
  await page.getByRole("link", { name: "Cancel the import" }).click();
  await expect(card(page, "Cinder")).toBeVisible();
  await expect(card(page, "Søren")).toHaveCount(0);
});
