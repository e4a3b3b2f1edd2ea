import { rulesets } from "../../src/rulesets/index.js";
import { button, card, dialog, expect, expectAccessible, finish, goTo, openSample, test } from "./support/app.js";

const turns = (page) => page.getByRole("group", { name: /^Round \d/ });

test("on a laptop the roster stands beside the action, aims at a tap, and marks harm", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openSample(page, "Genesys");
  await goTo(page, "Table");
  await button(page, "Start fight").click();
  await finish(page);
  // While a slot is open, no button stands ready to act for anyone.
  await expect(button(page, "Roll")).toBeHidden();
  await page.getByRole("group", { name: "Who goes next?" }).getByRole("button").first().click();
  await button(turns(page), "Halfmoon").click();
  await expect(page.getByLabel("Who acts")).toHaveValue("mystic");
  await button(page.getByRole("group", { name: "Likely actions" }), "Weapon attack").click();

  const foes = page.getByRole("region", { name: "Roster" }).getByRole("group", { name: "Foes" });
  await expect(button(page, "Roll")).toHaveAccessibleDescription("at Guard");
  await button(foes, "Wage Mage").click();
  await expect(button(page, "Roll")).toHaveAccessibleDescription("at Wage Mage");
  await button(foes, "Change wounds of Guard").click();
  await button(dialog(page), "Take 5").click();
  await expect(foes).toContainText("5/12");
  await expectAccessible(page);

  await goTo(page, "Table");
  await button(page, "End fight").click();
  await expect(button(page, "Start fight")).toBeVisible();
});

test("with nobody on the other side, a spell is aimed at nobody", async ({ page }) => {
  await openSample(page, "GURPS");
  await goTo(page, "Table");
  const everyone = rulesets.find(({ id }) => id === "gurps").campaign.sample.characters.map(({ name }) => name);
  for (const name of everyone) {
    const party = button(card(page, name).first(), "Party");
    await party.click();
    await expect(party).toHaveAttribute("aria-pressed", "true");
  }
  await expect(page.getByRole("heading", { name: "Foes" })).toBeHidden();
  await goTo(page, "Cast");
  await expect(button(page, "Roll")).not.toHaveAttribute("aria-description");
});

test("a first shot has no range that nobody chose", async ({ page }) => {
  await openSample(page, "GURPS");
  await goTo(page, "Table");
  await button(page, "Start turns").click();
  await goTo(page, "Cast");
  // Guns 12 against Dodge 5.
  await expect(page.locator('[data-measure="success"]')).toHaveText("70.73%");
});

test("a target's long name leaves the Roll button on a phone's screen", async ({ page }) => {
  await openSample(page, "GURPS");
  await page.goto(page.url().replace(/\/?$/, "/sheet/guard/edit"));
  await page.getByLabel("Name", { exact: true }).fill("Bartholomew Longname-Smythe the Third");
  await button(page, "Save").click();
  await expect(button(page, "Print")).toBeAttached();
  if (await dialog(page).isVisible()) await finish(page);
  await goTo(page, "Cast");
  await expect(button(page, "Roll")).toHaveAccessibleDescription(/Bartholomew/);
  await expect(button(page, "Roll")).toBeInViewport({ ratio: 1 });
});
