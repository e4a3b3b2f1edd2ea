import { readFileSync } from "node:fs";
import { roughly } from "../../src/engine/actions/charts.js";
import { stakes } from "../../src/index.js";
import { button, dialog, expect, expectAccessible, finish, openSample, reloadOffline, test } from "./support/app.js";

const select = (scope, name) => scope.getByRole("combobox", { name, exact: true });
const risk = (page) => page.getByText("Casts until collapse").and(page.locator(".collapse-risk span"));
const options = (page) => dialog(page).getByRole("listitem").getByRole("button");

test("Suggest weighs every Genesys Attack, and one tap loads the best", async ({ page }) => {
  await openSample(page, "Genesys");
  await expect(risk(page)).toHaveText("Casts until collapse 7");
  await button(page, "Suggest").click();
  await expect(options(page).first()).toContainText("Best for harm past soak");
  expect(await options(page).count()).toBeLessThanOrEqual(5);
  await dialog(page).getByText("More options").click();
  await expect(dialog(page).getByRole("img", { name: "Harm past soak against Difficulty" })).toBeVisible();
  await expectAccessible(page);
  await select(dialog(page), "Goal").selectOption("burn");
  await expect(options(page).first()).toContainText(/Fire.*Trigger burn/);
  await select(dialog(page), "Goal").selectOption("harm");
  await expect(options(page).first()).toContainText("Empowered");
  const wounds = await options(page).first().locator(".figure b").textContent();
  await options(page).first().click();
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, "Suggest")).toBeFocused();
  await expect
    .poll(async () => Number(await page.locator('[data-measure="wounds"]').textContent()))
    .toBeCloseTo(Number(wounds), 1);
});

test("Suggest keeps a tired GURPS mage under a ceiling, and ranks the advances", async ({ page }) => {
  await openSample(page, "GURPS");
  await expect(risk(page)).toHaveText("Casts until collapse 2.2");
  await button(page, "Enter my dice").click();
  await finish(page);
  await expect(risk(page)).not.toHaveText("Casts until collapse 2.2");
  await button(page, "Suggest").click();
  await select(dialog(page), "Risk of collapse").selectOption("0%");
  await expect(dialog(page).getByRole("status")).toContainText("7 legal options");
  await button(dialog(page), "Advances").click();
  await select(dialog(page), "Goal").selectOption("drain");
  await expect(dialog(page).getByRole("row").nth(2)).toContainText("Will 14 → 15");
  await expectAccessible(page);
});

for (const [game, best] of [
  ["Cortex", "Strongest"],
  ["Fate", "Up to 3 invokes"],
  ["MegaWorld", "16 actions"],
]) {
  test(`Suggest works offline in ${game}`, async ({ page }) => {
    await openSample(page, game);
    await reloadOffline(page);
    await button(page, "Suggest").click();
    await expect(options(page).first()).toContainText(best);
    await options(page).first().click();
    await expect(button(page, "Roll")).toBeEnabled();
    await expect(risk(page)).toHaveCount(game === "MegaWorld" ? 0 : 1);
  });
}

test("a Fate cast suggests the invokes that were picked in Suggest", async ({ page }) => {
  await openSample(page, "Fate");
  await button(page, "Suggest").click();
  await options(page).filter({ hasText: "Up to 3 invokes" }).click();
  await button(page, "Roll").click();
  await expect(dialog(page).locator('[data-option$="plus-2"]').first()).toContainText("suggested");
});

test("the games are compared on assumptions that can be changed", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Compare games" }).click();
  const job = (title, game) =>
    page.getByRole("region", { name: title, exact: true }).getByRole("listitem").filter({ hasText: game });
  const manabolt = { spell: "manabolt", skill: 14, force: 4, magic: 6, will: 14, targetWill: 11 };
  const dropping = (targetHt) => stakes("gurps", { ...manabolt, targetHt }).takeOut;
  await expect(job("Drop a guard", "GURPS")).toContainText(roughly(dropping(10)));
  await expect(job("Summon a middling spirit", "MegaWorld")).toContainText("has no summoning");
  await button(page, "GURPS").click();
  await page.getByRole("spinbutton", { name: "Guard's HT" }).fill("20");
  await expect(job("Drop a guard", "GURPS")).toContainText("Guard's HT 10 → 20");
  await expect(page.getByText(`${roughly(dropping(10))} → ${roughly(dropping(20))}`).first()).toBeInViewport();
  await expectAccessible(page);
  await button(page, "Reset").click();
  await expect(job("Drop a guard", "GURPS")).toContainText(roughly(dropping(10)));
});

test("a sweep is charted, downloaded, and reproduced by its address", async ({ page, context }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Sweep the odds" }).click();
  await select(page, "Game").selectOption("gurps");
  await select(page, "Measure").selectOption("success");
  await expect(page.getByRole("img", { name: "Success against Force" })).toBeVisible();
  await select(page, "And vary").selectOption("rule-of-sixteen");
  await expect(page.getByText(/Rule of sixteen \(table switch\) lowers Success/)).toBeVisible();
  await expectAccessible(page);

  await select(page, "And vary").selectOption("skill");
  await page.getByLabel("Its values").fill("8..14");
  const heatMap = page.getByRole("table", { name: /Skill \(across\)/ });
  await expect(heatMap.getByRole("columnheader")).toHaveCount(8);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n");
  expect([lines[0], lines.length]).toEqual(["force,skill,success,cost,refused", 71]);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("table")).toHaveText(await heatMap.textContent());
  await other.goto(page.url().slice(0, -9));
  await expect(other.getByRole("alert")).toContainText("damaged or cut short");
});

test("a long sweep shows its progress, and can be canceled", async ({ page }) => {
  const input = { pool: "2d12,2d10,2d8,d6", magic: "d8", plotPoints: 3 };
  const link = { game: "cortex", action: "conjure", input, vary: ["difficulty=1..60", "magic"] };
  await page.goto(`./#/sweep/${encodeURIComponent(JSON.stringify(link))}`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "300");
  await button(page, "Cancel").click();
  await expect(button(page, "Start again")).toBeVisible();
  await select(page, "Game").selectOption("fate");
  await expect(page.getByRole("table")).toContainText("Sorcery");
});

test("a scene is weighed with its warnings first, and a tap tells of one pair", async ({ page }) => {
  await openSample(page, "MegaWorld");
  await button(page, "Suggest").click();
  await page.getByRole("link", { name: "Weigh the whole scene" }).click();
  await expect(page.getByRole("region").first()).toContainText(/can fall in one action.*Moth 80% Sergeant: Sword/);
  await page.getByRole("region", { name: "The party attacks" }).getByRole("button", { name: "no harm" }).click();
  await expect(page.getByText("Moth against Sergeant. No attack can do any harm.")).toBeVisible();
  await expectAccessible(page);
});
