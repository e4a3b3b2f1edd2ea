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

const success = (page) => page.locator('[data-measure="success"]');
const pool = (page) => page.getByRole("img", { name: /^Pool/ });
const option = (page, id) => dialog(page).locator(`[data-option="${id}"]`);
const left = (page) => page.locator(".genesys-purse").getByRole("img");
const strain = (page) => page.locator(".genesys-tracks .strain dd");
const target = (page, name) => button(page.getByRole("group", { name: "Target" }), new RegExp(`^${name}`));
const pickSpell = (page, id) => page.getByRole("combobox", { name: "Spell" }).selectOption(id);
const playAs = (page, label) => page.getByRole("combobox", { name: "Who acts" }).selectOption({ label });

async function rollTyped(page, label, symbols) {
  await button(page, "Enter my dice").click();
  await typeDice(page, label, symbols);
}

test.beforeEach(({ page }) => openSample(page, "Genesys"));

test("a new mage casts, sustains, summons and rests, through an undo and a reload", async ({ page }) => {
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Mage", exact: true }).click();
  await page.getByLabel("Start from").selectOption("example mage");
  await page.getByLabel("Name", { exact: true }).fill("Wick");
  for (const name of ["Brawn", "Intellect", "Willpower"]) await page.getByRole("spinbutton", { name }).fill("2");
  await button(page, "Save").click();
  await playAs(page, "Wick");
  await pickSpell(page, "barrier");
  await expect(pool(page)).toHaveAccessibleName(/\(yyp\)$/);

  await button(page, "Roll").click();
  expect(1 + (await finish(page))).toBeLessThanOrEqual(3);
  await expect(strain(page)).toHaveText("2/12");
  await button(page, "Undo").click();
  await expect(strain(page)).toHaveText("0/12");

  await button(page, "Enter my dice").click();
  await tapFaces(page, "ss", "s", "-");
  await finish(page);
  await expect(page.getByText("hits reduced by 2")).toBeVisible();

  await pickSpell(page, "conjure");
  await button(page, "Another…").click();
  await page.getByLabel("Creature", { exact: true }).fill("Ember");
  await rollTyped(page, "Conjure", "s");
  await expect(option(page, "keep")).toBeVisible();
  await reloadOffline(page);
  await expect(dialog(page).getByRole("img", { name: "Maneuvers left: 2" })).toBeVisible();
  await expectAccessible(page);
  await option(page, "keep").click();
  await finish(page);
  await expect(strain(page)).toHaveText("4/12");
  await expect(page.getByText("concentrating on Barrier and Conjure")).toBeVisible();
  await goTo(page, "Table");
  await expect(card(page, "Ember")).toBeVisible();

  await goTo(page, "Cast");
  await chooseAction(page, "pass-time");
  await page.getByLabel("Span").fill("8h");
  await page.getByRole("checkbox", { name: /^Rest/ }).check();
  await button(page, "Do it").click();
  await finish(page);
  await goTo(page, "Table");
  await expect(card(page, "Wick").locator(".strain dd")).toHaveText("0/12");
  await expect(card(page, "Ember")).toHaveCount(0);
});

test("chips tell their odds, count repeats and say why they are illegal", async ({ page }) => {
  await button(page, "Firebolt").click();
  await expect(success(page)).toHaveText("79.87%");
  await expect(button(page, /^Blast/)).toContainText("+1 · 69%");
  await expect(button(page, /^Non-Lethal/)).toContainText("Primal only");
  for (let copies = 0; copies < 3; copies++) await button(page, /^Range/).click();
  await expect(button(page, /^Range ×3/)).toContainText("Too far");
  await expect(button(page, /^Empowered/)).toContainText("Too difficult");
  await button(page, "One Range fewer").click();
  // The staff pays for the first of the two.
  await expect(pool(page)).toHaveAccessibleName(/\(yyggppp\)$/);
  await page.getByText("Key to the dice").click();
  await expectAccessible(page);

  await playAs(page, "Tempo");
  await expect(button(page, /^Blast/)).toHaveCount(0);
  await page.getByText(/more powers/).click();
  await button(page, /^Attribute Boost/).click();
  await expect(page.getByRole("group", { name: "Physique" })).toBeVisible();
});

test("the player and the GM spend what was rolled, in their own words too", async ({ page }) => {
  await button(page, "Firebolt").click();
  await button(page, "Enter my dice").click();
  await tapFaces(page, "t", "ss", "-", "-", "hh", "h");
  await expect(option(page, "burn").getByRole("img")).toHaveAccessibleName("1 triumph");
  await option(page, "burn").click();
  await expect(left(page)).toHaveAccessibleName("3 threat");
  await option(page, "strain").click();
  await expect(left(page)).toHaveAccessibleName("2 threat");
  await button(page, "Write a spend of your own").click();
  await page.keyboard.type("The alarm rings");
  await expectAccessible(page);
  await button(dialog(page), "2 threat").click();
  await expect(dialog(page)).toContainText("Mishap: The alarm rings.");
  // Intellect 4, staff 4 and 3 successes, less soak 4.
  await expect(dialog(page)).toContainText("Guard, Wounds: 0 → 7");
  await expect(dialog(page)).toContainText("Cinder, Strain: 0 → 4");
});

test("an assenser shops for facts, and learns only those bought", async ({ page }) => {
  await playAs(page, "Magpie");
  await chooseAction(page, "assense");
  await expect(target(page, "Guard")).toHaveAttribute("aria-pressed", "true");
  await rollTyped(page, "Check", "sst");
  await button(page, "How much Essence remains 1 triumph").click();
  await expect(option(page, "essence")).toContainText("Bought");
  await expect(option(page, "bioware")).toBeDisabled();
  await expectAccessible(page);
  await option(page, "cyberware").click();
  await button(page, "Nothing more").click();
  await expect(dialog(page)).toContainText(/Essence: 5\.\s*Cyberware: both eyes\./);
  await expect(dialog(page)).not.toContainText("bored");
});

test("Doom turns a die that is picked by its faces", async ({ page }) => {
  await playAs(page, "Wage Mage");
  await button(page, "Doom").click();
  await target(page, "Cinder").click();
  await rollTyped(page, "Curse", "s");
  await finish(page);
  await playAs(page, "Cinder");
  await button(page, "Shield").click();
  await expect(pool(page)).toHaveAccessibleName(/\(yygp\)$/);
  await rollTyped(page, "Barrier", "s,-,-,-");
  await expect(option(page, "none")).toBeVisible();
  await expectAccessible(page);
  await button(page, "proficiency die showing 1 success turned to proficiency die showing blank").click();
  await expect(dialog(page)).toContainText("Failure: 0 successes.");
});

test("a late counterspell keeps the dice that fell, and asks for the upgraded one", async ({ page }) => {
  await rollTyped(page, "Attack", "s,sa,a,s,fh,h,h");
  await button(page, "Cancel").click();
  await playAs(page, "Wage Mage");
  await chooseAction(page, "counterspell");
  await button(page, "Do it").click();
  await expect(page.getByRole("banner").getByRole("button", { name: "Undo" })).toBeEnabled();
  await page.keyboard.press("Escape");
  await playAs(page, "Cinder");
  await chooseAction(page, "spell");
  await button(page, "Enter my dice").click();
  await expect(dialog(page)).toContainText("Die 5 of 7 (challenge) shows");
  await tapFaces(page, "d");
  await button(page, "Finish as suggested").click();
  await expect(dialog(page)).toContainText("Success: 1 success, 1 despair.");
});

test("a mishap turns a Barrier aside, and passing time asks whether it is kept", async ({ page }) => {
  await button(page, "Shield").click();
  await page.getByText(/^Situation/).click();
  await page.getByRole("spinbutton", { name: "Difficulty upgrades" }).fill("1");
  await rollTyped(page, "Barrier", "2s 1d");
  await option(page, "redirect").click();
  await expect(dialog(page)).toContainText("Whom does Cinder's spell fall on instead?");
  await button(dialog(page), /^Guard/).click();
  await expect(dialog(page)).toContainText("The spell falls on Guard instead.");
  await finish(page);
  await chooseAction(page, "pass-time");
  await page.getByLabel("Span").fill("1min");
  await button(page, "Do it").click();
  await expect(option(page, "keep")).toBeVisible();
  await option(page, "keep").click();
  await expect(dialog(page)).toContainText("Cinder concentrates on Barrier.");
});

test("the big button buys what it says, and experience is spent from the sheet", async ({ page }) => {
  await button(page, "Firebolt").click();
  await expect(page.getByText("Spend 2 advantage, and they burn for 2 rounds, at 8 damage a round.")).toBeVisible();
  await rollTyped(page, "Attack", "saaa");
  await expect(dialog(page).getByRole("region", { name: "Suggested" })).toContainText(/Burn.*Left over.*1 advantage/);
  await button(dialog(page), /^Finish/).click();
  await expect(dialog(page)).toContainText(/Guard takes 5 wounds.*Bought: Burn/s);
  await finish(page);

  await goTo(page, "Table");
  await page.getByRole("link", { name: "Cinder" }).first().click();
  await button(page, "Award 20 XP").click();
  await page.getByText("Buy a career skill").click();
  await button(page, "Arcana 3 15 XP").click();
  await expect(page.getByText("Cinder buys Arcana 3 for 15 XP.")).toBeVisible();
  await expect(button(page, "Arcana 4 20 XP")).toBeDisabled();
});
