import { describeMoves } from "../../src/api/table.js";
import { rulesets } from "../../src/rulesets/index.js";
import { engineWordsIn } from "../support/plain-words.js";
import {
  button,
  chooseAction,
  dialog,
  expect,
  expectAccessible,
  finish,
  goTo,
  openSample,
  test,
} from "./support/app.js";

test("the first screen names the games", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".games strong")).toHaveText(rulesets.map(({ name }) => name));
  await expectAccessible(page);
});

/** Runs in the page. Unfolds it, and gives all that a person could read or hear there. */
async function wordsOnScreen() {
  for (const folded of document.querySelectorAll("details:not([open], #charts, .working details)")) folded.open = true;
  await new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn), 20));
  const labels = ["aria-label", "aria-description", "placeholder", "title"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  const options = [...document.querySelectorAll("option")].map((option) => option.text || option.value);
  // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text keeps words apart.
  return [document.body.innerText, ...labels, ...options].join("\n");
}

for (const ruleset of rulesets) {
  const { name, campaign } = ruleset;
  const faultsIn = engineWordsIn(ruleset);

  test(`${name}: every screen opens, is accessible, and shows no id, key or engine word`, async ({ page }) => {
    const faults = new Set();
    const read = async () => {
      for (const fault of faultsIn(await page.evaluate(wordsOnScreen))) faults.add(fault);
    };
    const inspect = async (heading, isOwn = false) => {
      await expect(page.getByRole("heading", { name: heading }).first()).toBeAttached();
      // A page that no game draws its own way is checked for access once.
      if (isOwn || ruleset === rulesets[0]) await expectAccessible(page);
      await read();
    };
    const follow = (link) => page.getByRole("link", { name: link }).first().click();

    await openSample(page, name);
    await expect(page.getByRole("status").getByRole("button", { name: /^\d+%/ })).toBeInViewport();
    await button(page, "How magic works").click();
    await inspect("How magic works");
    await button(page, "Close").click();
    await button(page, "Roll").click();
    await expect(dialog(page)).toBeVisible();
    await read();
    await finish(page);
    // What follows must not hang on how the dice fell.
    await button(page, "Undo").click();
    const offered = await page.getByLabel("Action", { exact: true }).locator("option").allTextContents();
    for (const { id, name } of describeMoves(ruleset).filter((move) => offered.includes(move.name))) {
      await chooseAction(page, id);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      // The rest are plain forms, which are the same in every game.
      if (campaign.moves[id]?.action) await expectAccessible(page);
      await read();
    }

    await goTo(page, "Table");
    await button(page, "Start turns").click();
    await expect(button(page, "Next turn")).toBeVisible();
    await inspect("The table", true);
    await follow("From a stat block");
    await inspect("Add from a stat block");
    await goTo(page, "Table");
    await page.locator('a[href$="/sheet/mage"]').click();
    await inspect("Favorites", true);
    await follow("Equip");
    await inspect(/^Equip/);
    await follow("Done");
    await follow("Edit or advance");
    await page.getByText("Their state in play").click();
    await inspect(/^Edit/, true);
    await goTo(page, "Scenes");
    await inspect("Scenes");
    await page.locator('main a[href*="/scenes/"]').first().click();
    await inspect(campaign.sample.scenes[0].name);
    await goTo(page, "Log");
    await inspect("Log");
    await follow("Recap");
    await inspect(/Recap/i);
    await goTo(page, "Rules");
    await read();
    await page.getByLabel("Search").fill("spell");
    await expect(page.locator("section.card").first()).toBeVisible();
    await expectAccessible(page);
    await goTo(page, "Settings");
    await inspect("Table switches");
    expect([...faults]).toEqual([]);
  });
}
