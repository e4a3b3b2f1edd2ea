import { resolve } from "node:path";
import { testServer } from "../support/server.js";
import {
  button,
  card,
  chooseAction,
  expect,
  expectAccessible,
  finish,
  goTo,
  openSample,
  reloadOffline,
  tapFaces,
  test,
  typeDice,
} from "./support/app.js";

const figure = (page, name) => page.locator(`[data-measure="${name}"]`);
const boxes = (scope, track) => scope.locator("dl > div").filter({ hasText: track }).getByRole("img");
const outcomes = (page) => page.getByRole("table", { name: "Each outcome's chance" }).getByRole("cell");

test.beforeEach(({ page }) => openSample(page, "Fate Core"));

test("a new mage overreaches, invokes, pays the cost and absorbs the drain", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Mage", exact: true }).click();
  await page.getByLabel("Start from").selectOption("example mage");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Wren");
  await button(page, "Save").click();

  await button(page, "Overcome").click();
  await button(page, /^Fantastic \+6 19%/).click();
  await expect(outcomes(page)).toHaveText(["81%", "12%", "6%", "0%"]);
  await expect(page.getByRole("region", { name: "Builder" })).toContainText("Any drain is physical");
  await expect(button(page, /^Ward Breaker/)).toContainText("62% no drain");
  await expectAccessible(page);

  await button(page, "Enter my dice").click();
  await tapFaces(page, "-", "-", "-", "0");
  await expect(dialog).toContainText("Short by 5");
  await expectAccessible(page);
  await button(dialog, /^\+2 3 physical drain/).click();
  await button(dialog, /^Debts in High Places/).click();
  await button(dialog, /^Keep the roll/).click();

  await dialog.getByRole("textbox", { name: "In your own words" }).fill("Sirens close in");
  await expectAccessible(page);
  await button(dialog, "Just these words").click();

  await expect(button(dialog, /^Physical box 3/)).toBeVisible();
  await dialog.getByRole("textbox", { name: /^Name the consequence/ }).fill("Nosebleed");
  await reloadOffline(page);
  await expect(dialog.getByRole("textbox", { name: /^Name the consequence/ })).toHaveValue("Nosebleed");
  await expectAccessible(page);
  await button(dialog, /^Physical box 1 and the mild consequence box 1 used, box 2 free/).click();
  await expect(dialog).toContainText("The serious cost: Sirens close in.");
  await finish(page);

  await goTo(page, "Table");
  const wren = card(page, "Wren");
  await expect(boxes(wren, "Physical")).toHaveAccessibleName("box 1 used, box 2 free, box 3 free");
  await expect(boxes(wren, "Consequences")).toHaveAccessibleName(/^mild used, moderate free/);
  await expect(wren).toContainText("Nosebleed");
  await expect(wren).toContainText("Fate2");
  await button(page, "Undo").click();
  await expect(boxes(wren, "Physical")).toHaveAccessibleName("box 1 free, box 2 free, box 3 free");
  await expect(wren).toContainText("Fate3");
});

test("the big button keeps the words typed for a cost and a consequence", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await button(page, "Overcome").click();
  await button(page, /^Fantastic/).click();
  await button(page, "Enter my dice").click();
  await tapFaces(page, "-", "-", "-", "0");
  await button(dialog, /^Keep the roll/).click();
  await dialog.getByRole("textbox", { name: "In your own words" }).fill("Sirens close in");
  await button(dialog, "Finish with this").click();
  await expect(dialog).toContainText("The serious cost: Sirens close in.");
  await button(dialog, "Undo").click();

  await button(page, "Enter my dice").click();
  await tapFaces(page, "-", "-", "-", "0");
  await button(dialog, /^Keep the roll/).click();
  await button(dialog, /^Left open/).click();
  await dialog.getByRole("textbox", { name: /^Name the consequence/ }).fill("Cracked Ribs");
  await button(dialog, "Finish with this").click();
  await expect(dialog).toContainText("Cracked Ribs");
});

test("a repeat cast takes three taps at most", async ({ page }) => {
  await expect(figure(page, "noDrain")).toHaveText("85.87%");
  await button(page, "Roll").click();
  expect(1 + (await finish(page))).toBeLessThanOrEqual(3);
  await goTo(page, "Log");
  await expect(page.getByRole("main")).toContainText("Cinder: A spell to attack");
});

test("an advantage stays in play for a later roll to invoke, until the scene ends", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await button(page, "Fog").click();
  await button(page, "Enter my dice").click();
  await typeDice(page, "Sorcery", "+000");
  await finish(page);

  await chooseAction(page, "check");
  await button(page, "Notice +1").click();
  await page.getByRole("spinbutton", { name: "Difficulty as a number" }).fill("3");
  await expect(figure(page, "success")).toHaveText("18.52%");
  await expectAccessible(page);
  await button(page, "Enter my dice").click();
  await typeDice(page, "Notice", "+000");
  await button(dialog.getByRole("group", { name: "Spend 1 of 2 free invokes" }), "+2 success").click();
  await finish(page);

  await goTo(page, "Table");
  await expect(page.getByRole("main")).toContainText("1 free invoke for the players");
  await button(page, "End scene").click();
  await finish(page);
  await expect(page.getByRole("main")).not.toContainText("Wreathed in Fog");
});

test("an elemental comes when the ritual's hours have passed, and serves", async ({ page }) => {
  await chooseAction(page, "summon");
  await button(page, "Water").click();
  await button(page, /^Great 4/).click();
  const preview = page.getByRole("region", { name: "The spirit that would come" });
  await expect(preview).toContainText("Weak tofire");
  await expect(preview).toContainText("a ritual of 4 hours");
  await expectAccessible(page);
  await button(page, "Enter my dice").click();
  await typeDice(page, "Conjuring", "++++");
  await finish(page);

  await chooseAction(page, "pass-time");
  await page.getByRole("combobox", { name: "Span" }).fill("4h");
  await button(page, "Do it").click();
  await finish(page);

  await goTo(page, "Table");
  const spirit = card(page, "Water Elemental");
  await expect(spirit.getByRole("img", { name: "Services: 4", exact: true })).toBeVisible();
  await button(spirit, "Spend a service").click();
  await expect(spirit.getByRole("img", { name: "Services: 3", exact: true })).toBeVisible();
  await button(spirit, "Materialize").click();
  await finish(page);
  await reloadOffline(page);
  await expect(spirit).toContainText("Serves Cinder");
  await expect(button(spirit, "Go astral")).toBeVisible();
  await expectAccessible(page);
});

test("a spell passes between a player's phone and the GM's", async ({ page, browser }) => {
  const closers = [];
  const server = await testServer((close) => closers.push(close), { folder: resolve("dist/web") });
  const gmSeat = await server.table("fate");
  const anaSeat = await gmSeat.seat("Ana", "player", "mage");
  const gmContext = await browser.newContext({ viewport: page.viewportSize() });
  try {
    const gm = await gmContext.newPage();
    await gm.goto(new URL(`#/seat/${gmSeat.table}/${gmSeat.token}`, server.address).href);
    await page.goto(new URL(`#/seat/${anaSeat.table}/${anaSeat.token}`, server.address).href);
    const dialog = page.getByRole("dialog");
    await expect(page.getByRole("main")).toContainText("Your guess at");
    await button(page, "Overcome").click();
    await button(page, /^Fantastic \+6/).click();
    await button(page, "Enter my dice").click();
    await tapFaces(page, "-", "0", "0", "0");
    await expect(dialog).toContainText("Short by 3");
    await button(dialog, /^Keep the roll/).click();

    await expect(dialog).toContainText("Waiting for");
    await expect(gm.getByRole("dialog")).toContainText("A miss by 3 suggests");
    await button(gm.getByRole("dialog"), /^The job takes far longer/).click();

    await dialog.getByRole("textbox", { name: /^Name the consequence/ }).fill("Nosebleed");
    await button(dialog, /^Physical box 1 and the mild consequence box 1 used/).click();
    await expect(dialog).toContainText("The serious cost: The job takes far longer.");
    await expect(dialog).toContainText("Good (+3) against Fantastic (+6): short by 3.");
    await expect(boxes(dialog, "Consequences")).toHaveAccessibleName(/^mild used/);
    await expectAccessible(page);
  } finally {
    await gmContext.close();
    await page.close();
    for (const close of closers) await close();
  }
});

test("a consequence is marked and named where it is shown, and the tracks keep to one line", async ({ page }) => {
  await button(page, "Change consequences of Cinder").first().click();
  await button(page.getByRole("dialog"), "Take Moderate").click();
  await page.getByRole("textbox", { name: /^Name it first/ }).fill("Shaking Hands");
  await button(page, "To the mind").click();
  await finish(page);
  await goTo(page, "Table");
  await expect(card(page, "Cinder")).toContainText("Shaking Hands");
  const tops = await card(page, "Cinder")
    .locator(".fate-tracks > div")
    .evaluateAll((tracks) => tracks.map(({ offsetTop }) => offsetTop));
  expect(tops).toEqual([tops[0], tops[0], tops[0], tops[0]]);
});
