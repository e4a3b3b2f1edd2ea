import { button, card, dialog, expect, expectAccessible, goTo, openSample, typeDice } from "./support/app.js";
import { goToPeople, invitation, join, test } from "./support/table.js";

const hostLink = ({ publicUrl, hostKey }) => `${publicUrl}#/host/${hostKey}`;
const keepRoll = (page) => dialog(page).locator('[data-option="keep"]').click();
const offline = (page) => page.getByText(/^Offline/).first();

async function gurpsTable(server, newPhone) {
  const gm = await newPhone(hostLink(server));
  await gm.getByLabel("Game").selectOption("gurps");
  await button(gm, "Open the table").click();
  const link = await invitation(gm);
  const seat = async (name, character) => {
    const page = await join(await newPhone(link), name);
    await gm.getByLabel(`Give ${name} a character`).selectOption(character);
    await expect(button(page, "Roll")).toBeEnabled();
    return page;
  };
  return { gm, seat };
}

test("a GM and two players play a defended Manabolt on an insecure origin, through a restart", async ({
  server,
  newPhone,
}) => {
  const { gm, seat } = await gurpsTable(server, newPhone);
  const [ana, ben] = [await seat("Ana", "mage"), await seat("Ben", "shaman")];
  expect(await ana.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([false, "undefined"]);
  await expect(gm.getByRole("link", { name: "People: 3 connected" })).toBeVisible();
  await expectAccessible(gm);

  await gm.getByLabel("Wait for my dice").click();
  await goTo(gm, "Cast");
  await expect(gm.getByLabel("Who acts")).toHaveValue("rival");
  await goTo(gm, "Table");

  await button(ana.getByRole("group", { name: "Spell Defense by" }), /^Old Moss/).click();
  await button(ana, "Enter my dice").click();
  await typeDice(ana, "Casting", "4,5,5");
  await keepRoll(ana);
  await expect(dialog(ana)).toContainText("Waiting for Ben");
  await expect(button(gm, /Manabolt at Force 5.*waits for Ben/)).toBeVisible();
  await expect(button(dialog(ben), "Pass")).toBeVisible();
  await expectAccessible(ben);

  await server.stop();
  await expect(offline(gm)).toBeVisible();
  await button(dialog(ana), "Hide").click();
  const success = ana.locator('[data-measure="success"]');
  const defended = await success.textContent();
  await button(ana.getByRole("group", { name: "Spell Defense by" }), /^Old Moss/).click();
  await expect(success).not.toHaveText(defended);
  await button(dialog(ben), /^Defend/).click();
  await expect(dialog(ben)).toContainText("will be sent when the table is back");
  await server.restart();

  await typeDice(ben, "Spell Defense", "4,4,5");
  await keepRoll(ben);
  await button(dialog(gm), /^Pass/).click();
  await typeDice(gm, "Resistance", "4,4,4");
  await typeDice(ana, "Damage", "1,1");
  await keepRoll(ana);
  await typeDice(ana, "Drain", "4,4,5");
  await keepRoll(ana);
  await typeDice(gm, "Staying up", "3,3,3");

  await expect(dialog(gm)).toContainText("Guard takes 8 injury, from 4 net points, leaving 2 of 10");
  await expect(dialog(ana)).toContainText("Guard is hit for 8 damage before any DR or cap, from 4 net points.");
  await expect(dialog(ana)).not.toContainText("Resistance");
  for (const page of [gm, ana, ben]) {
    await button(dialog(page), "Done").click();
    await expect(offline(page)).toBeHidden();
    await goTo(page, "Table");
    await expect(card(page, "Cinder")).toContainText("2/11");
  }
  await expect(card(gm, "Guard")).toContainText("2/10");
  await expect(card(ana, "Guard")).not.toContainText("HP");
  await expectAccessible(ana);
  await goTo(ben, "Log");
  await expect(ben.locator(".log-entry").filter({ hasText: "Manabolt" })).toHaveCount(1);
});

test("a player's odds use their guess, their edit outlives the GM's roll, and a lost phone is replaced", async ({
  server,
  newPhone,
}) => {
  const { gm, seat } = await gurpsTable(server, newPhone);
  const ana = await seat("Ana", "mage");
  const damage = ana.locator('[data-measure="damage"]');
  const before = await damage.textContent();
  await ana.getByText(/^Your guess at Guard/).click();
  await ana.getByRole("spinbutton", { name: "Will", exact: true }).fill("20");
  await expect(damage).not.toHaveText(before);
  await expectAccessible(ana);

  await ana.goto(`${ana.url().replace(/\/$/, "")}/sheet/mage/edit`);
  await ana.getByLabel("Name", { exact: true }).fill("Cinder the Re");
  await goTo(gm, "Table");
  await button(gm, "End scene").click();
  await expect(ana.getByText("Scene 1 ends.")).toBeVisible();
  await ana.keyboard.type("d");
  await button(ana, "Save").click();
  await expect(card(gm, "Cinder the Red")).toBeVisible();
  await button(ana, "Undo").click();
  await expect(card(gm, "Cinder the Red")).toBeHidden();

  await goToPeople(gm);
  await gm.getByText("Manage Ana").click();
  await button(gm, "Make a new link").click();
  const replacement = await newPhone(await gm.getByLabel("New link for Ana").inputValue());
  await expect(replacement.getByLabel("Who acts")).toHaveValue("mage");
  await expect(ana.getByRole("heading", { name: "You no longer have this seat" })).toBeVisible();
});

test("a campaign moves to a table and back, and the host recovers the GM's seat", async ({ server, newPhone }) => {
  const gm = await newPhone(server.publicUrl);
  await openSample(gm, "Fate", server.publicUrl);
  await gm.goto(hostLink(server));
  await button(gm, "Move to a table: fate-sample").click();
  await button(gm, "Spectators").click();
  const cat = await join(await newPhone(await invitation(gm)), "Cat");
  await expect(cat.getByRole("heading", { name: "The table" })).toBeVisible();

  const laptop = await newPhone(hostLink(server));
  await expectAccessible(laptop);
  await button(laptop, "Be its GM here: fate-sample").click();
  await expect(gm.getByRole("heading", { name: "You no longer have this seat" })).toBeVisible();
  await gm.getByRole("link", { name: "Back to all games" }).click();
  await expect(gm.getByRole("link", { name: "fate-sample" })).toBeHidden();

  await goTo(laptop, "Table");
  await button(laptop, "End scene").click();
  await expect(cat.getByRole("heading", { name: "Session 1, scene 2" })).toBeVisible();
  await goTo(laptop, "Settings");
  await laptop.getByText("Stop sharing it").click();
  await button(laptop, "Close the table and move it here").click();
  await expect(laptop).toHaveURL(/#\/c\/fate-sample/);
  await expect(cat.getByRole("heading", { name: "You no longer have this seat" })).toBeVisible();
  await server.stop();
  await goTo(laptop, "Table");
  await expect(laptop.getByRole("heading", { name: "Session 1, scene 2" })).toBeVisible();
});
