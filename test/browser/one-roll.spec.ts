import { button, expect, finish, openSample, test } from "./support/app.js";

const chip = (group, name) => (page) => button(page.getByRole("group", { name: group }).first(), name).click();
const favorite = (name) => chip("Favorites", name);
const fromSpellbook = (name) => async (page) => {
  await page.locator(".megaworld-spell > summary").click();
  await button(page.locator(".megaworld-spell"), name).click();
};

async function fogAtSomeone(page) {
  await favorite("Fog")(page);
  await page.getByText("At someone").click();
}

/** By game: a spell for a friend, the friend, and each way to change from it to an attack. */
const games = {
  Genesys: [
    favorite("Shield"),
    "Magpie",
    favorite("Fireball"),
    (page) => page.getByLabel("Spell", { exact: true }).selectOption("curse"),
  ],
  GURPS: [favorite("shield"), "Old Moss", favorite("bolt"), chip("Spell", /^Powerball/)],
  Cortex: [favorite("Invisibility"), "Rook", favorite("Fireball"), chip("Purpose", "Attack")],
  Fate: [fogAtSomeone, "Gull", favorite("Firebolt"), chip("What the roll is for", "Attack")],
  MegaWorld: [fromSpellbook(/^Enhance/), "Moth", favorite("Fireball"), fromSpellbook(/^Flame/)],
};

for (const [game, [help, friend, ...attacks]] of Object.entries(games)) {
  test(`${game}: an attack does not go to the friend who was picked for another spell`, async ({ page }) => {
    await openSample(page, game);
    const target = (name) => button(page.getByRole("group", { name: "Target", exact: true }), new RegExp(`^${name}`));
    for (const attack of attacks) {
      await help(page);
      await target(friend).click();
      await expect(target(friend)).toHaveAttribute("aria-pressed", "true");
      await attack(page);
      await expect(target(friend)).toHaveAttribute("aria-pressed", "false");
    }
  });
}

test("what is chosen for one roll comes back on Cancel, and ends once the roll is made", async ({ page }) => {
  await openSample(page, "Fate");
  const bonus = page.getByRole("spinbutton", { name: "Bonus", exact: true });
  await page.getByText("More options").click();
  await bonus.fill("2");
  await button(page, "Enter my dice").click();
  await button(page, "Cancel").click();
  await expect(bonus).toHaveValue("2");
  await button(page, "Roll").click();
  await finish(page);
  await expect(bonus).toHaveValue("");
});
