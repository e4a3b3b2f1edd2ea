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
const chip = (page, row, name) => button(group(page, row), new RegExp(name));
const track = (scope, name) => scope.locator(`[data-track="${name}"]`);

async function expectDice(page, name, dice) {
  await expect(group(page, name).getByRole("img")).toHaveText(dice.split(" "));
}

async function enter(page, difficulty, pool) {
  await button(page, "Enter my dice").click();
  await typeDice(page, "Difficulty", difficulty);
  await typeDice(page, "Pool", pool);
}

async function place(page, ...faces) {
  for (const face of faces) await button(dialog(page), new RegExp(`showing ${face}`)).click();
}

test.beforeEach(({ page }) => openSample(page, "Cortex Prime"));

test("traits are tapped into the pool and out of it", async ({ page }) => {
  await expectDice(page, "Pool", "d10 d10 d8 d6 d6");
  await expectDice(page, "Defender", "d6 d6 d6");
  await expect(chip(page, "Approach", "Daring")).toContainText("86%");
  await chip(page, "Approach", "Daring").click();
  await expect(page.locator('[data-measure="success"]')).toHaveText(/^8[56]\.\d\d%$/);
  await chip(page, "Specializations and assets", "Ash wand").click();
  await expectDice(page, "Pool", "d4 d10 d8 d6");
  await chip(page, "Specializations and assets", "Silver ring").click();
  await expectDice(page, "Pool", "d4 d10 d8 d6 d8");

  await page.getByText("More dice").click();
  await page.getByRole("checkbox", { name: /^Add, not swap/ }).check();
  await expect(chip(page, "Specializations and assets", "Ash wand")).toContainText("cannot share a pool");
  await expect(chip(page, "Specializations and assets", "Initiate")).toContainText("1 plot point");
  await chip(page, "Specializations and assets", "Initiate").click();
  await expectDice(page, "Pool", "d4 d10 d8 d6 d8 d6");
  await expect(page.getByRole("checkbox", { name: /^Add, not swap/ })).not.toBeChecked();
  await expectAccessible(page);
});

test("a new caster assigns typed dice by hand, drains, sustains, rests, undoes and reloads", async ({ page }) => {
  await goTo(page, "Table");
  await page.getByRole("link", { name: "Magician", exact: true }).click();
  await page.getByLabel("Start from").selectOption("example mage");
  await page.getByLabel("Name", { exact: true }).fill("Vesper");
  await button(page, "Save").click();
  await expect(page.getByRole("combobox", { name: "Who acts" })).toHaveValue("vesper");
  await button(page, "Invisibility").click();
  await expectAccessible(page);
  await enter(page, "3,4", "5,6,4,3");
  await expect(group(page, "Slots")).toContainText("to beat 7");
  await place(page, 6, 5);
  await page.reload();
  await place(page, 4, 3);
  await expect(dialog(page).getByRole("status")).toHaveText("Total 11, d8 effect, d4 Drain");
  await place(page, 3);
  await expect(dialog(page).getByRole("status")).toHaveText("Total 11, d8 effect, d8 Drain");
  await expectAccessible(page);
  await button(page, "Take it").click();
  await expect(dialog(page)).toContainText("Quickening is too small");
  await expectAccessible(page);
  await button(page, /^Concentrate/).click();
  await expect(dialog(page)).toContainText("Vesper now has d8 stress");
  await finish(page);

  await expect(track(page, "stress")).toHaveText("d8");
  await expectDice(page, "Difficulty", "d6 d6 d8 d8");
  await chip(page, "In play", "Vesper's stress").click();
  await expectDice(page, "Difficulty", "d6 d6 d8");

  await chooseAction(page, "pass-time");
  await page.getByLabel("Span").fill("8h");
  await page.getByRole("checkbox", { name: /^Rest/ }).check();
  await button(page, "Do it").click();
  await finish(page);
  await goTo(page, "Table");
  await expect(track(card(page, "Vesper"), "stress")).toHaveText("d6");
  await button(page, "Undo").click();
  await expect(track(card(page, "Vesper"), "stress")).toHaveText("d8");
  await reloadOffline(page);
  await expect(track(card(page, "Vesper"), "stress")).toHaveText("d8");
  await expect(card(page, "Vesper")).toContainText("held by concentration");
});

test("a rolled cast is repeated in three taps", async ({ page }) => {
  for (let casts = 0; casts < 2; casts++) {
    await button(page, "Roll").click();
    expect(1 + (await finish(page))).toBeLessThanOrEqual(3);
    await button(page, "Undo").click();
    await expect(track(page, "stress")).toHaveText("none");
  }
});

test("the slots price plot points, and warn of Drain that would drop the caster", async ({ page }) => {
  await chooseAction(page, "stress");
  await chip(page, "Target", "Cinder").click();
  await chip(page, "Die", "[dD]12").click();
  await button(page, "Do it").click();
  await chooseAction(page, "spell");
  await button(page, "Enter my dice").click();
  await tapFaces(page, 7, 1, 4, 3, 1);
  await place(page, 7, 3, 4);
  const status = dialog(page).getByRole("status");
  await expect(status).toHaveText("Total 10, d8 effect, d8 Drain Cinder would be stressed out.");
  await button(page, /^Buy a d4/).click();
  await expect(status).toContainText("d6 Drain, for 1 plot point");
  await place(page, 4);
  await button(group(page, "Slots"), /^Total/).click();
  await place(page, 4);
  await expect(status).toHaveText("Total 14, d4 effect, no Drain, for 2 plot points 1 plot point to spend.");
  await expect(button(page, "Take it")).toBeDisabled();
});

test("a conjured spirit has a card, and its services are spent from it", async ({ page }) => {
  await page.getByRole("combobox", { name: "Who acts" }).selectOption("shaman");
  await chooseAction(page, "conjure");
  await chip(page, "Difficulty", "^Hard").click();
  await expectDice(page, "Difficulty", "d10 d10");
  await enter(page, "3,4", "5,6,4,3,5");
  await expect(group(page, "Slots").getByRole("button")).toHaveText([/^Total/, /^Force/, /^Services/, /^Drain/]);
  await place(page, 6, 3, 4);
  for (const die of ["d10", "d8"]) await button(dialog(page), new RegExp(`^${die} showing 5`)).click();
  await expect(button(page, "Take it")).toBeInViewport({ ratio: 0.9 });
  await button(page, /^Total 8, d10 Force, 4 services, no Drain/).click();
  await expect(dialog(page).getByRole("img", { name: "Services: 4" })).toBeVisible();
  await expectAccessible(page);
  await finish(page);
  await goTo(page, "Table");
  const spirit = card(page, "City spirit");
  await expect(spirit).toContainText("Force d10");
  await button(spirit, "Use a service").click();
  await expect(spirit.getByRole("img", { name: "Services: 3" })).toBeVisible();
  await expectAccessible(page);
});

test("a spell picks the die that it works on, and a plain roll picks its skill", async ({ page }) => {
  await button(page, "Enhance").click();
  await chip(page, "Target", "Rook").click();
  await chip(page, "What to enhance", "Armor jacket").click();
  await chip(page, "Specializations and assets", "Fire").click();
  await chip(page, "Sustain", "Silver ring").click();
  await expectAccessible(page);
  await enter(page, "3,4", "5,6,4,3");
  await expect(button(page, /too large to sustain/).first()).toBeVisible();
  await place(page, 6, 3, 4, 5);
  await button(page, "Finish with this").click();
  await expect(dialog(page)).toContainText("Success, 9 against 7");
  await finish(page);
  await expect(chip(page, "Sustain", "Silver ring")).toContainText("holds Enhanced Armor jacket already");

  await page.getByRole("combobox", { name: "Who acts" }).selectOption("samurai");
  await chooseAction(page, "attack");
  await expectDice(page, "Pool", "d10 d10 d8 d8");
  await chip(page, "Skill", "Perception").click();
  await chip(page, "Specializations and assets", "Armor jacket").click();
  await expectDice(page, "Pool", "d10 d6 d8 d8 d8");
});

test("a player assigns and defends on their own phone, and the GM has the hitches", async ({ page: ana, browser }) => {
  const closers = [];
  const server = await testServer((close) => closers.push(close), { folder: "dist/web" });
  const gm = await (await browser.newContext({ viewport: ana.viewportSize() })).newPage();
  try {
    const host = await server.table("cortex");
    const guest = await host.seat("Ana", "player", "mage");
    await host.order({ type: "edit-seat", seat: (await host.sight()).you.id, asked: true });
    for (const [device, { table, token }] of [
      [gm, host],
      [ana, guest],
    ]) {
      await device.goto(`${server.address}#/seat/${table}/${token}`);
      await expect(button(device, "Roll")).toBeEnabled();
    }

    await expect(ana.getByText("against a guess")).toBeVisible();
    await button(ana, "Enter my dice").click();
    await typeDice(ana, "Pool", "9,1,7,4,3");
    await place(ana, 9, 4, 7, 3);
    await expect(dialog(ana).getByRole("status").first()).toHaveText("Total 13, d8 effect, d4 Drain");
    await expectAccessible(ana);
    await button(ana, "Take it").click();
    await typeDice(gm, "Defender, to beat 13", "2,2,2");
    await expect(dialog(ana)).toContainText("Waiting for");
    await button(gm, /Aura on the place/).click();
    await expect(dialog(ana)).toContainText("Success, 13 against 4. The effect is d10.");
    await expect(dialog(ana)).not.toContainText("Guard now has");
    await button(ana, "Done").click();

    await host.begin({ action: "attack", as: "captain", at: "mage" });
    await dialog(ana).getByText("Other traits").click();
    await button(dialog(ana), /Perception/).click();
    await ana.reload();
    await expect(dialog(ana).getByRole("status").first()).toContainText("Perception d8");
    await expectAccessible(ana);
    await button(ana, "Finish with this").click();
    await expect(dialog(ana)).toContainText("Cinder defends with Cunning d8, Perception d8");
  } finally {
    await gm.context().close();
    await ana.goto("about:blank");
    for (const close of closers) await close();
  }
});

test("stress is marked in two taps, and first aid finds its patient and heals in four", async ({ page }) => {
  await button(page, "Change stress of Cinder").first().click();
  await button(dialog(page), "Take d6").click();
  await expect(track(page, "stress")).toHaveText("d6");
  await page.getByRole("combobox", { name: "Who acts" }).selectOption("shaman");
  await chooseAction(page, "recover");
  await expect(button(page, /^Roll/)).toContainText("Cinder");
  await enter(page, "2,2,2", "8,7,6");
  expect(await finish(page)).toBeLessThanOrEqual(2);
  await goTo(page, "Table");
  await expect(track(card(page, "Cinder"), "stress")).toHaveText("none");
});
