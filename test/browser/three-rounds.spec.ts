// A fight from an empty campaign, in each game, tapsOf the taps that its common jobs take.
import { blockCatalogOf, seededRandom } from "../../src/api/engine.js";
import { rulesets } from "../../src/rulesets/index.js";
import { test as alone, button, dialog, expect, goTo } from "./support/app.js";
import { goToPeople, invitation, join, test as shared } from "./support/table.js";
import { tap, tapsOf } from "./support/taps.js";

const most = { character: 3, initiative: 4, shot: 4, spell: 5, mark: 2, check: 3 };

const expectWithin = (job, taps) =>
  expect.soft(taps.length, `${job}: ${taps.join(", ")}`).toBeLessThanOrEqual(most[job]);

const spellOf = ({ favorites = {} }) =>
  Object.keys(favorites).find((name) => (favorites[name].action ?? "spell") === "spell");

/** A mundane and a magician for each side. */
function castOf(ruleset) {
  const { builtIn } = blockCatalogOf(ruleset);
  const pick = (side, casts) => builtIn.find((block) => block.side === side && Boolean(spellOf(block)) === casts);
  return [pick("party", false), pick("party", true), pick("foe", false), pick("foe", true)];
}

/** Runs in the page, so as to see it at one moment. Gives what a person would tap next to move the game on. */
function nextControl() {
  const open = document.querySelector("dialog");
  if (open?.ariaBusy === "true") return undefined;
  const buttons = [...(open ?? document.querySelector("main")).querySelectorAll("button:enabled")];
  const named = (name) => open && buttons.find(({ textContent }) => name.test(textContent));
  const claim = buttons.find((one) => one.closest("fieldset")?.firstChild.textContent === "Who goes next?");
  return named(/^(Finish|Roll for me|Roll the rest)/) ?? claim ?? named(/^(Next turn|End my turn)$/) ?? named(/^Done$/);
}

/** Answers whatever comes up on any device, until no dialog is open and `isOver`. */
async function carryOn(pages, isOver = () => true) {
  await expect
    .poll(
      async () => {
        for (const page of pages.toReversed()) {
          const next = (await page.evaluateHandle(nextControl)).asElement();
          // The table may move on under a finger.
          if (next) await tap(next, { timeout: 2000 }).catch(() => {});
        }
        if (!(await isOver())) return false;
        const dialogs = await Promise.all(pages.map((page) => page.locator("dialog").count()));
        return dialogs.every((count) => count === 0);
      },
      { intervals: [20], timeout: 60_000 },
    )
    .toBe(true);
}

async function turnAt(gm) {
  const [legend = ""] = await gm.locator(".turns legend").allTextContents();
  const [, round, name] = /^Round (\d+): ([^?]+)$/.exec(legend) ?? [];
  return name && { round: Number(round), name, legend };
}

async function addCast(page, cast) {
  for (const [index, { name }] of cast.entries()) {
    const taps = await tapsOf(page, async () => {
      await goTo(page, "Table");
      await page.getByRole("link", { name: "From a stat block" }).click();
      await button(page, name).click();
    });
    expectWithin("character", taps);
    await carryOn([page], () => button(page, "Undo").first().isEnabled());
    await goTo(page, "Table");
    await expect(page.locator(".cards > li")).toHaveCount(index + 1);
  }
}

async function startFight(pages) {
  const [gm] = pages;
  const taps = await tapsOf(gm, async () => {
    await goTo(gm, "Table");
    await button(gm, "Start fight").click();
    await carryOn(pages, async () => Boolean(await turnAt(gm)) && (await button(gm, "Roll").count()) > 0);
  });
  expectWithin("initiative", taps);
}

/** Each takes their turns on their own device: a weapon, or a favorite spell, at an enemy whom they pick. */
async function playThreeRounds(pages, cast) {
  const [gm, player = gm] = pages;
  const measured = new Set();
  for (let turn = await turnAt(gm); turn.round <= 3; turn = await turnAt(gm)) {
    const block = cast.find(({ name }) => name === turn.name);
    const page = block.side === "party" ? player : gm;
    await expect(page.getByLabel("Who acts").locator(":checked")).toHaveText(block.name);
    // Like against like, so that somebody of each kind lives to act.
    const { name: enemy } = cast.find((other) => other.side !== block.side && !spellOf(other) === !spellOf(block));
    const standing = button(
      page.getByRole("group", { name: "Target" }),
      new RegExp(`^(\\d\\. )?${enemy}(?! ?(out|dead))`),
    );
    const spell = spellOf(block);
    const passes = () => carryOn(pages, async () => ![undefined, turn.legend].includes((await turnAt(gm))?.legend));
    if ((await standing.count()) === 0) {
      await tap(button(page, /^(Next turn|End my turn)$/));
      await passes();
      continue;
    }
    const taps = await tapsOf(page, async () => {
      if (spell) await tap(button(page.getByRole("group", { name: "Favorites" }), spell));
      // A target who happens to be chosen already is counted all the same.
      if ((await standing.getAttribute("aria-pressed")) === "true")
        await page.evaluate(() => window.taps.push("target"));
      else await tap(standing);
      await tap(button(page, "Roll"));
      await passes();
    });
    const job = spell ? "spell" : "shot";
    expectWithin(job, taps);
    measured.add(job);
  }
  expect([...measured].sort()).toEqual(["shot", "spell"]);
}

/** Runs in the page. Dice draw 32 bits at a time, and ids draw bytes. */
function seedDice() {
  const draw = crypto.getRandomValues.bind(crypto);
  let state = 2026;
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Int32Array)) return draw(array);
    for (const shift of [13, -17, 5]) state ^= shift > 0 ? state << shift : state >>> -shift;
    return array.fill(state);
  };
}

async function startEmpty(page, { id }, label) {
  await page.getByLabel("Game", { exact: true }).selectOption(id);
  await page.getByLabel("Start with the sample").uncheck();
  await button(page, label).click();
}

for (const ruleset of rulesets) {
  const cast = castOf(ruleset);

  alone(`${ruleset.name}: three rounds alone`, async ({ page }) => {
    await page.addInitScript(seedDice);
    await page.goto("./");
    await page.getByText("Start a campaign of your own").click();
    await startEmpty(page, ruleset, "Start the campaign");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nobody is here yet");
    await addCast(page, cast);

    await page.getByRole("link", { name: cast[0].name }).click();
    const skill = page
      .getByRole("region", { name: /^(Skills|Approaches)/ })
      .locator("li > button:first-child")
      .first();
    await expect(skill).toContainText("%");
    const check = await tapsOf(page, async () => {
      await tap(skill);
      await expect(dialog(page)).toBeVisible();
      await carryOn([page]);
    });
    expectWithin("check", check);
    const status = page.getByRole("region", { name: "Status" });
    const unhurt = await status.innerHTML();
    const mark = await tapsOf(page, async () => {
      await tap(button(status, /^Change /).first());
      await tap(button(dialog(page).getByRole("group").first(), /./).first());
      await expect.poll(() => status.innerHTML()).not.toBe(unhurt);
    });
    expectWithin("mark", mark);
    await carryOn([page]);

    await startFight([page]);
    await playThreeRounds([page], cast);
  });

  shared(`${ruleset.name}: three rounds at a shared table`, async ({ server, newPhone }) => {
    await server.restart({ random: seededRandom(2026) });
    const gm = await newPhone(`${server.publicUrl}#/host/${server.hostKey}`);
    await startEmpty(gm, ruleset, "Open the table");
    const ana = await join(await newPhone(await invitation(gm)), "Ana");
    await addCast(gm, cast);
    await goToPeople(gm);
    await gm.getByText("What the players see").click();
    await button(gm, "Let players pick from the party").click();
    await expect(button(ana, `Play ${cast[1].name}`)).toBeVisible();
    await button(ana, `Play ${cast[0].name}`).click();
    await goTo(ana, "Table");
    await button(ana, `Play ${cast[1].name}`).click();
    await expect(button(ana, "Give back")).toHaveCount(2);
    await goTo(ana, "Cast");
    await startFight([gm, ana]);
    await playThreeRounds([gm, ana], cast);
  });
}
