import { testServer } from "../support/server.js";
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

const group = (page, name) => page.getByRole("group", { name, exact: true });
const gauge = (scope, label) => scope.locator(".gauges > div").filter({ hasText: label }).first().locator("dd");
const chain = (page) => page.getByRole("list", { name: "The chain" }).getByRole("listitem");
const dial = (page) => page.locator(".gurps-force");
const measure = (page, name) => page.locator(`[data-measure="${name}"]`);

async function typeAndKeep(page, label, total) {
  await typeDice(page, label, total);
  await button(page, /^Keep the/).click();
}

test.beforeEach(({ page }) => openSample(page, "GURPS"));

test("a new mage casts, sustains, rests and carries on offline", async ({ page }) => {
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Mage", exact: true }).click();
  await page.getByLabel("Start from").selectOption("example mage");
  await page.getByLabel("Name", { exact: true }).fill("Vesper");
  const tally = page.locator(".gurps-tally");
  await expect(tally).toContainText("272 of 275 points 3 left");
  await button(page, "Raise Karma bought").click();
  await button(page, "Raise Karma bought").click();
  await expect(tally).toContainText("276 of 275 points 1 over");
  await expect(button(page, "Save")).toBeDisabled();
  await tally.locator("summary").click();
  await expect(tally).toContainText("Magic Rating30");
  await expectAccessible(page);
  await button(page, "Lower Karma bought").click();
  await button(page, "Save").click();
  await finish(page);

  await expect(dial(page)).toContainText("15 skill + 5 Force = 20 or under");
  await button(page, "Roll").click();
  expect(1 + (await finish(page))).toBeLessThanOrEqual(3);
  await expect(gauge(page, "Fatigue")).not.toHaveText("11/11");
  await button(page, "Undo").click();
  await expect(gauge(page, "Fatigue")).toHaveText("11/11");

  await button(group(page, "Spell"), /^Armor/).click();
  await button(page, "Enter my dice").click();
  await tapFaces(page, 3, 3, 4);
  await button(page, /^Keep the 10/).click();
  await typeAndKeep(page, "Drain", "14");
  await expect(chain(page)).toHaveText(["Cast 6", "Successes 3", "Drain 5"]);
  await finish(page);
  await expect(gauge(page, "DR")).toHaveText("5");
  await expect(gauge(page, "Fatigue")).toHaveText("6/11");
  await expect(button(group(page, "Spell"), /^Invisibility/)).toContainText("barred: exclusive");
  await button(page, "bolt").click();
  await expect(dial(page)).toContainText("− 2 sustaining Armor = 18");

  await chooseAction(page, "pass-time");
  await page.getByLabel("Span").fill("30m");
  await page.getByRole("checkbox", { name: /^Rest/ }).check();
  await button(page, "Do it").click();
  await finish(page);
  await goTo(page, "Table");
  await reloadOffline(page);
  await expect(gauge(card(page, "Vesper"), "Fatigue")).toHaveText("9/11");
  await expect(button(card(page, "Vesper"), "Drop Armor")).toBeVisible();
});

test("a defended Manabolt is one card, with Karma after the roll", async ({ page }) => {
  await button(group(page, "Spell Defense by"), /^Company Mage/).click();
  await button(page, "Enter my dice").click();
  await typeDice(page, "Casting", "16");
  await expect(button(page, /^Spend 1 Karma/)).toContainText(">99% to get under 16");
  await expectAccessible(page);
  await button(page, /^Spend 1 Karma/).click();
  await typeDice(page, "Casting, with Karma", "14");
  await expect(dialog(page).getByRole("textbox")).toBeEmpty();
  await expect(dialog(page)).toContainText("3d6: 14");
  await typeDice(page, "Casting, with Karma", "15");
  await typeDice(page, "Spell Defense", "11");
  await typeDice(page, "Resistance", "11");
  await typeDice(page, "Damage", "3");
  await expect(button(page, /^Spend 1 Karma/)).toContainText("99% to get over 3");
  await button(page, /^Keep the/).click();
  await typeAndKeep(page, "Drain", "14");
  await typeDice(page, "Staying up", "9");
  await expect(chain(page)).toHaveText(["Cast 6", "Defense −2", "Resist 0", "4 net ×2", "Damage 10", "Drain 9"]);
  await expect(page.getByRole("list", { name: "Rolls" }).getByRole("listitem")).toHaveCount(6);
  await expectAccessible(page);
  await finish(page);
  await expect(gauge(page, "Karma")).toHaveText("1/2");
  await expect(gauge(page, "Fatigue")).toHaveText("2/11");
});

test("Force, a focus and a defender's range move the odds", async ({ page }) => {
  await page.getByText("Compare Force and risk").click();
  await expect(page.getByRole("table", { name: "Damage to Guard" })).toContainText("10–20, no HP left");
  await expect(dial(page)).toContainText("Drain costs fatigue");
  await button(page, "Use Force 7").click();
  await expect(dial(page)).toContainText("Drain is now physical");
  await expect(page.getByRole("table", { name: "Drain on Cinder's hit points" })).toContainText("9, leaves 2");

  await button(group(page, "Spell"), /^Powerball/).click();
  await expect(dial(page)).toContainText("13 skill + 4 Force + 2 focus = 19");
  const drainBefore = Number(await measure(page, "drain").textContent());
  await button(page, /^On drain/).click();
  await expect(dial(page)).toContainText("13 skill + 4 Force = 17");
  await expect.poll(async () => Number(await measure(page, "drain").textContent())).toBeLessThan(drainBefore);

  await button(group(page, "Spell Defense by"), /^Old Moss/).click();
  await page.getByRole("spinbutton", { name: "Old Moss's range" }).fill("10");
  await expect(page.getByText("17 Sorcery − 2 half Force − 4 range = 11")).toBeVisible();
  await page.getByText("Range, size and aim").click();
  await page.getByText("Karma beforehand").click();
  await expectAccessible(page);
});

test("a tap that follows a new spell before it is drawn acts on that spell", async ({ page }) => {
  const force = page.getByRole("spinbutton", { name: "Force" });
  await force.fill("7");
  await button(group(page, "Spell"), /^Invisibility/).evaluate(async (spell) => {
    for (const control of [spell, document.querySelector('[aria-label="Raise Force"]')]) {
      for (const type of ["pointerup", "click"]) {
        control.dispatchEvent(new PointerEvent(type, { bubbles: true }));
        await Promise.resolve();
      }
    }
  });
  await expect(force).toHaveValue("4");
});

test("a shaman's spirit has a card, and serves until it is dismissed", async ({ page }) => {
  await page.getByRole("combobox", { name: "Who acts" }).selectOption("shaman");
  await chooseAction(page, "conjure");
  await expect(dial(page)).toContainText("14 Conjuring − 3 Force + 2 Charisma + 1 focus = 14");
  await button(page, "Enter my dice").click();
  await typeAndKeep(page, "Conjuring", "9");
  await typeAndKeep(page, "Drain", "13");
  await expect(chain(page)).toHaveText(["Conjuring 5", "Services 3", "Drain 5"]);
  await expect(dialog(page).getByRole("img", { name: "Force 3" })).toBeVisible();
  await finish(page);
  await button(page, "Use a service").click();
  await expect(page.getByRole("img", { name: "Services: 2" })).toBeVisible();
  await expectAccessible(page);
  await goTo(page, "Table");
  await expect(card(page, "City spirit").getByRole("img", { name: "Services: 2" })).toBeVisible();
  await button(page, "Dismiss").click();
  await expect(card(page, "City spirit")).toHaveCount(0);
});

test("a player casts at the GM's guard and calls a spirit, and sees only their own side", async ({ page, browser }) => {
  let close;
  const server = await testServer((done) => (close = done), { folder: "dist/web" });
  const host = await server.table("gurps");
  const ana = await host.seat("Ana", "player", "mage");
  const gm = await browser.newPage({ viewport: page.viewportSize() });
  try {
    await gm.goto(`${server.address}#/seat/${host.table}/${host.token}`);
    await expect(button(gm, "Roll")).toBeEnabled();
    await page.goto(`${server.address}#/seat/${ana.table}/${ana.token}`);
    await page.getByText("Compare Force and risk").click();
    await expect(page.getByText("Damage to Guard, if unhurt and as you guess").first()).toBeVisible();
    await button(page, "Enter my dice").click();
    await typeAndKeep(page, "Casting", "9");
    await expect(dialog(page)).toContainText("Waiting for");
    await button(dialog(gm), /^Pass/).click();
    await typeAndKeep(page, "Damage", "2");
    await typeDice(page, "Drain", "3");
    await expect(dialog(page)).toContainText(/Guard is hit for \d+ damage before any DR or cap/);
    await expect(dialog(page)).not.toContainText("Resistance");
    await finish(page);
    await expect(chain(gm).first()).toHaveText("Cast 11");

    await chooseAction(page, "conjure");
    await button(group(page, "Spirit"), /^Watcher/).click();
    await button(page, "Enter my dice").click();
    await typeAndKeep(page, "Conjuring", "6");
    await typeDice(page, "Drain", "3");
    await expect(dialog(page).locator(".gurps-spirit")).toContainText("Serves Cinder");
    await expect(dialog(page).getByRole("list", { name: "Rolls" }).getByRole("listitem")).toHaveCount(2);
    await expectAccessible(page);
  } finally {
    await gm.close();
    await page.goto("about:blank");
    await close();
  }
});
