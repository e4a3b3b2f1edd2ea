import { rulesets } from "../../src/rulesets/index.js";
import { button, card, dialog, expect, expectAccessible, finish, goTo, openSample, test } from "./support/app.js";

const turns = (page) => page.getByRole("group", { name: /^Round \d/ });

async function settle(page) {
  await expect(turns(page).or(dialog(page)).first()).toBeVisible();
  if (await dialog(page).isVisible()) await finish(page);
}

for (const { name, campaign } of rulesets) {
  test(`${name}: a fight starts at a tap, and the turn brings up its character, aimed at an enemy`, async ({
    page,
  }) => {
    const nameOf = (id) => campaign.sample.characters.find((one) => one.id === id).name;
    await page.setViewportSize({ width: 1366, height: 768 });
    await openSample(page, name);
    await goTo(page, "Table");
    await button(page, "Start fight").click();
    await settle(page);
    await goTo(page, "Cast");
    const roster = page.getByRole("region", { name: "Roster" });
    for (const id of ["guard", "mage"]) {
      await button(turns(page), nameOf(id)).click();
      await expect(turns(page)).toHaveAccessibleName(new RegExp(`: ${nameOf(id)}$`));
      await settle(page);
      await expect(page.getByLabel("Who acts")).toHaveValue(id);
    }
    const target = roster.getByRole("group", { name: "Foes" }).getByRole("button", { pressed: true });
    await expect(button(page, "Roll")).toHaveAccessibleDescription(`at ${await target.locator("b").textContent()}`);
    await expectAccessible(page);

    await goTo(page, "Table");
    await button(page, "End fight").click();
    await expect(button(page, "Start fight")).toBeVisible();
  });
}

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
