import { rulesets } from "../../src/rulesets/index.js";
import { button, chooseAction, expect, expectAccessible, goTo, openSample, test } from "./support/app.js";

test("the first screen names the games", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".games strong")).toHaveText(rulesets.map(({ name }) => name));
  await expectAccessible(page);
});

for (const { name, campaign } of rulesets) {
  test(`${name}: every action opens, and every page is accessible`, async ({ page }) => {
    await openSample(page, name);
    await expect(page.getByRole("status").getByRole("button", { name: /^\d+%/ })).toBeInViewport();
    for (const [id, move] of Object.entries(campaign.moves)) {
      await chooseAction(page, id);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(move.name);
      await expectAccessible(page);
    }

    await goTo(page, "Table");
    await button(page, "Start turns").click();
    await expect(button(page, "Next turn")).toBeVisible();
    await expectAccessible(page);
    await page.locator('a[href$="/sheet/mage"]').click();
    await expect(button(page, "Print")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Edit or advance" }).click();
    await page.getByText("Their state in play").click();
    await expectAccessible(page);
    await goTo(page, "Log");
    await page.getByText(`New ${name} campaign`).click();
    await expectAccessible(page);
    await goTo(page, "Rules");
    await page.getByLabel("Search").fill("spell");
    await expect(page.locator("section.card").first()).toBeVisible();
    await expectAccessible(page);
    await goTo(page, "Settings");
    await expect(page.getByRole("heading", { name: "Table switches" })).toBeVisible();
    await expectAccessible(page);
  });
}
