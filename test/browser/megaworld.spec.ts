import {
  button,
  card,
  chooseAction,
  dialog,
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

// The sample opens on Cinder: Power 5, Energy 4, Matter 3, Mind 2, Flow 1 and 11 hit points.

const success = (page) => page.locator('[data-measure="success"]');
const task = (page) => page.getByRole("region", { name: "Task number" });
const taskNumber = (page) => task(page).locator("b").first();
const slider = (page, name) => page.getByRole("slider", { name });

const openSpellbook = (page) => page.locator(".megaworld-spell summary").click();

async function pickSpell(page, name) {
  await openSpellbook(page);
  await button(page.locator(".megaworld-spell"), new RegExp(`^${name}`)).click();
}

async function castWith(page, faces) {
  await button(page, "Enter my dice").click();
  await typeDice(page, "Casting", faces);
  await finish(page);
}

test.beforeEach(({ page }) => openSample(page, "MegaWorld"));

test("the sliders, haste and care set the task number, and show where it stops mattering", async ({ page }) => {
  await expect(taskNumber(page)).toHaveText("12");
  await expect(task(page)).toContainText("no longer changes anything");
  await slider(page, "Range").press("End");
  await expect(slider(page, "Range")).toHaveAttribute("aria-valuetext", "intergalactic, adds 20");
  await expect(taskNumber(page)).toHaveText("63");
  await expect(success(page)).toHaveText("59.81%");

  await slider(page, "Range").fill("2");
  await button(page, "Lower area").click();
  await expect(task(page).getByRole("img", { name: "a die succeeds on 3 or more" })).toBeVisible();
  await expect(task(page)).toContainText("from range 10 m, or area 2 m, or duration 1 turn");
  await expect(button(page, /^2 actions/)).toContainText("TN 12 60%");
  await button(page, /^8 actions/).click();
  await expect(taskNumber(page)).toHaveText("3");
  await expect(task(page)).toContainText("from range 100 m");

  await openSpellbook(page);
  await expect(button(page, /^Gate/)).toContainText("TN 3 · >99%");
  await expectAccessible(page);
  await button(page, "Flow").click();
  await button(page, /^Destroyed/).click();
  await expect(success(page)).toHaveText("99.59%");
  await expectAccessible(page);
});

test("a new caster casts with typed and rolled dice, undoes, and goes on offline", async ({ page }) => {
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Hero", exact: true }).click();
  await page.getByLabel("Start from").selectOption("example mage");
  await page.getByLabel("Name", { exact: true }).fill("Sorrel");
  await button(page, "Save").click();
  await finish(page);
  await expect(button(page.getByRole("group", { name: "Target" }), /Guard/)).toHaveAttribute("aria-pressed", "true");
  await button(page, "Enter my dice").click();
  await tapFaces(page, 6, 5, 1, 1, 1, 6, 2);
  await expect(dialog(page)).toContainText("Sorrel: Fireball");
  await expect(dialog(page).getByRole("img", { name: "d6 showing 6, success, rolls again" })).toHaveCount(2);
  await expect(dialog(page).getByRole("img", { name: /miss$/ })).toHaveCount(5);
  await expect(dialog(page)).toContainText("Guard loses 6 hit points: 2 of 8 left");
  await expectAccessible(page);
  await finish(page);

  await button(page, "Roll").click();
  expect(1 + (await finish(page))).toBeLessThanOrEqual(3);
  await button(page, "Undo").click();
  await expect(button(page, "Redo")).toBeEnabled();
  await reloadOffline(page);
  await expect(taskNumber(page)).toHaveText("12");
  await goTo(page, "Table");
  await expect(card(page, "Guard")).toContainText("2/8");
});

test("extra successes buy a target, and a spell is kept up past its duration at a price", async ({ page }) => {
  await pickSpell(page, "Telepathy");
  for (const [name, step] of Object.entries({ Range: "1", Area: "0", Duration: "1" }))
    await slider(page, name).fill(step);
  await button(page, "Enter my dice").click();
  await tapFaces(page, 5, 4, 3, 2, 1);
  await expect(dialog(page).getByRole("img", { name: /success$/ })).toHaveCount(3);
  await expectAccessible(page);
  await button(page, /one more target/).click();
  await button(page, /^Keep as potency 1/).click();
  await expect(dialog(page)).toContainText("1 more target");
  await finish(page);

  await chooseAction(page, "pass-time");
  await page.getByLabel("Span").fill("1 min");
  await button(page, "Do it").click();
  await button(page, /^Keep it up/).click();
  await finish(page);
  await chooseAction(page, "spell");
  await expect(taskNumber(page)).toHaveText("5");
  await button(page, /^Keep it up/).click();
  await expect(page.getByText("Cinder is at +2 to task numbers")).toBeVisible();
});

test("a buff drops a fireball's reach, and a fireball asks whom it is aimed at", async ({ page }) => {
  await pickSpell(page, "Enhance Attribute");
  await expect(taskNumber(page)).toHaveText("1");
  await pickSpell(page, "Fireball");
  await expect(button(page, "Roll")).toBeDisabled();
  await expect(taskNumber(page)).toHaveText("3");
  await button(page, "The scenery").click();
  await expect(button(page, "Roll")).toBeEnabled();
});

test("a readied spell is released, and a wand spends a charge", async ({ page }) => {
  await button(page, "Jet at the ready").click();
  await castWith(page, "3,3,1,1,1");
  await expect(taskNumber(page)).toHaveText("7");
  await button(page, /^Release/).click();
  await expect(button(page, /^Flame Jet/)).toContainText("6 damage, range 5 m");
  await button(page.getByRole("group", { name: "Target" }), /^Sergeant/).click();
  await expectAccessible(page);
  await button(page, "Do it").click();
  await expect(dialog(page)).toContainText("6 of 10 left");
  await finish(page);

  await button(page, /^Ash Wand/).click();
  await expect(page.getByRole("group", { name: "Ash Wand" })).toContainText("3 charges");
  await expectAccessible(page);
  await button(page, "Do it").click();
  await finish(page);
  await expect(button(page, /^Ash Wand/)).toContainText("2 charges");
});

test("an item is prepared, takes a spell and is charged", async ({ page }) => {
  await pickSpell(page, "Enchant Object");
  await page.getByLabel("Item to prepare").fill("Ring");
  await castWith(page, "6,1,1,1,1,1");
  await pickSpell(page, "Fireball");
  await button(page.getByRole("group", { name: "Cast it into an item" }), /^Ring/).click();
  await castWith(page, "6,1,1,1,1,1");
  await pickSpell(page, "Charge Object");
  const ring = button(page.getByRole("group", { name: "Item to charge" }), /^Ring/);
  await ring.click();
  await castWith(page, "6,6,1,1,1,1,1");
  await expect(ring).toContainText("2 charges");

  for (const name of ["Ring", "Ash Wand", "Ring"]) {
    await button(page.locator(".megaworld-tracks"), new RegExp(`^${name}`)).click();
    await expect(page.getByRole("group", { name }).getByRole("button", { pressed: true })).toHaveCount(1);
  }
});

test("each helper adds a share to a ritual, which takes hold when its time has passed", async ({ page }) => {
  await chooseAction(page, "ritual");
  const circle = page.getByRole("group", { name: /^The circle/ });
  await expect(button(circle, /^Moth/)).toContainText("+1 die, half");
  await expect(button(circle, /^Old Tallow/)).toContainText("+5 dice, by Prime");
  await expect(button(circle, /^Warlock/)).toContainText("+4 dice, full → 94%");
  await button(circle, /^Old Tallow/).click();
  await circle.getByText("A helper without a sheet").click();
  await button(circle, /^Add them/).click();
  await expect(circle.getByRole("img")).toHaveAccessibleName("The leader and 2 helpers, rolling 9 dice");
  await expectAccessible(page);
  await castWith(page, "6,1,1,1,1,1,1,1,1,1");
  await expect(button(page, "Roll")).toBeDisabled();
  await button(page, /^Finish the ritual/).click();
  await expect(dialog(page)).toContainText("Cinder completes Gate");
});

test("a spell costs its actions while turns are being taken", async ({ page }) => {
  await goTo(page, "Table");
  await button(page, "Start turns").click();
  await goTo(page, "Cast");
  await button(page.getByRole("group", { name: /^Round 1/ }), "Cinder").click();
  await expect(page.getByLabel("Who acts")).toHaveValue("mage");
  await castWith(page, "6,1,1,1,1,1");
  await expect(page.getByRole("img", { name: "Actions spent: 1 of 4" })).toBeVisible();
});
