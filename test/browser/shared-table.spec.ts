import { button, card, dialog, expect, expectAccessible, goTo, openSample, typeDice } from "./support/app.js";
import { goToPeople, invitation, join, test } from "./support/table.js";

const hostLink = ({ publicUrl, hostKey }) => `${publicUrl}#/host/${hostKey}`;
const keepRoll = (page) => dialog(page).locator('[data-option="keep"]').click();
const offline = (page) => page.getByText(/^Offline/).first();

/** From the GM's People page, with the person's part of it open. */
async function newLink(gm, name, earlier = "") {
  await button(gm, "Make a new link").click();
  await button(gm, "Make the link").click();
  await expect(gm.getByLabel(`New link for ${name}`)).not.toHaveValue(earlier);
  return gm.getByLabel(`New link for ${name}`).inputValue();
}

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
  const oldLink = await newLink(gm, "Ana");
  const replacement = await newPhone(oldLink);
  await expect(replacement.getByLabel("Who acts")).toHaveValue("mage");
  await expect(ana.getByRole("heading", { name: "You no longer have this seat" })).toBeVisible();

  // The first tab sleeps through the next link, and wakes with a token that is no longer good.
  await replacement.route("**/stream", (route) => route.abort());
  await replacement.reload();
  const link = await newLink(gm, "Ana", oldLink);
  const tab = await replacement.context().newPage();
  await tab.goto(link);
  await expect(tab.getByRole("link", { name: "People: 2 connected" })).toBeVisible();
  await replacement.unroute("**/stream");
  await expect(replacement.getByRole("link", { name: "People: 2 connected" }).getByText("2")).toBeVisible();
  await tab.goto(oldLink);
  await expect(tab.getByRole("alert")).toContainText("no longer valid");
  await tab.getByRole("link", { name: "Back to your seat" }).click();
  await tab.reload();
  await expect(tab.getByLabel("Who acts")).toHaveValue("mage");

  await gm.goto(await gm.getByLabel("Invitation link").inputValue());
  await expect(gm.getByText("at the table already, as the GM")).toBeVisible();
  await gm.goto(link);
  await expect(button(gm, "Switch to Ana")).toBeVisible();
  await gm.getByRole("link", { name: "Back to your seat" }).click();
  await goTo(gm, "Table");
  await card(gm, "Cinder").getByLabel("Players know").selectOption("usual");
  await button(gm, "Take it over").click();
  await expect(tab.getByText("The GM takes Cinder over from Ana.")).toBeVisible();
  await goToPeople(gm);
  await gm.getByText("Manage Ana").click();
  await button(gm, "Remove").click();
  await button(gm, "Remove Ana").click();
  await expect(tab.getByRole("alert")).toContainText("taken off this table");
});

test("a player's roll outlives a reload and a silent stream, and nobody's tap covers or answers for them", async ({
  server,
  newPhone,
}) => {
  const { gm, seat } = await gurpsTable(server, newPhone);
  const ana = await seat("Ana", "mage");
  await ana.route("**/orders", (route) => route.abort());
  await button(ana, "Enter my dice").click();
  await expect(offline(ana)).toBeVisible();
  await ana.route("**/stream", () => {});
  await ana.reload();
  await ana.unroute("**/orders");
  await expect(dialog(ana)).toContainText("Casting");

  await button(gm, /waits for Ana/).click();
  await expect(dialog(gm)).toContainText("Waiting for Ana");
  await expect(button(gm, "Roll for them")).toBeHidden();
  await button(gm, "Answer for Ana").click();
  await expect(button(gm, "Roll for them")).toBeVisible();
  await ana.unroute("**/stream");
  await button(dialog(gm), "Cancel").click();
  await ana.evaluate(() => dispatchEvent(new Event("online")));
  await expect(ana.getByRole("alert")).toContainText("was canceled by the GM");

  await button(ana, "Enter my dice").click();
  await ana.route("**/orders", (route) => route.abort());
  await typeDice(ana, "Casting", "6,6,4");
  await button(dialog(ana), "Stop trying").click();
  await expect(dialog(ana).getByRole("alert")).toContainText("not confirmed");
  await ana.unroute("**/orders");
  await expect(dialog(ana).getByRole("textbox")).toHaveValue("6,6,4");
  await dialog(ana).getByRole("textbox").fill("6,6,5");
  await ana.keyboard.press("Enter");
  await keepRoll(ana);
  await typeDice(ana, "Drain", "4,4,5");
  await keepRoll(ana);
  await expect(button(dialog(ana), "Done")).toBeVisible();

  await goTo(gm, "Cast");
  await gm.getByLabel("Who acts").selectOption("rival");
  await button(gm.getByRole("group", { name: "Target", exact: true }), /^Cinder/).click();
  await button(gm.getByRole("group", { name: "Spell", exact: true }), /^Mana Missile/).click();
  await button(gm, "Enter my dice").click();
  await typeDice(gm, "Casting", "3,3,3");
  await expect(dialog(gm)).toContainText("Waiting for Ana");
  await expect(button(dialog(ana), /waits for you/)).toBeVisible();
  await button(dialog(ana), "Done").click();
  await expect(dialog(ana)).toContainText("Karma against the casting roll");
});

test("a campaign moves to a table and back, and the host recovers the GM's seat", async ({ server, newPhone }) => {
  const gm = await newPhone(server.publicUrl);
  await openSample(gm, "Fate", server.publicUrl);
  await gm.goto(hostLink(server));
  await button(gm, "Move to a table: Fate Sample").click();
  await expect(gm.getByLabel("Cinder")).toHaveValue("hidden");
  await gm.getByLabel("Cinder").selectOption("usual");
  await expectAccessible(gm);
  await button(gm, "Spectators").click();
  const cat = await join(await newPhone(await invitation(gm)), "Cat");
  await expect(cat.getByRole("heading", { name: "The table" })).toBeVisible();
  await expect(cat.getByRole("heading", { level: 3 })).toHaveText([/^Cinder/]);

  const laptop = await newPhone(hostLink(server));
  await expectAccessible(laptop);
  await button(laptop, "Be its GM here: Fate Sample").click();
  await button(laptop, "Take it over").click();
  await expect(gm.getByRole("heading", { name: "You no longer have this seat" })).toBeVisible();
  await gm.getByRole("link", { name: "Back to all games" }).click();
  await expect(gm.getByRole("link", { name: "Fate sample" })).toBeHidden();

  await goTo(laptop, "Table");
  await button(laptop, "End scene").click();
  await expect(cat.getByRole("heading", { name: "Session 1, scene 2" })).toBeVisible();
  await goTo(laptop, "Settings");
  await laptop.getByText("Stop sharing it").click();
  // A change lands after the copy is made, and before the table closes.
  const late = { type: "begin", id: "a-late-change", command: { action: "next-scene" } };
  const overtake = async (route) => {
    const { authorization } = await route.request().allHeaders();
    const orders = new URL(`${new URL(route.request().url()).pathname}/orders`, server.address);
    await fetch(orders, { method: "POST", headers: { authorization }, body: JSON.stringify(late) });
    await route.continue();
  };
  await laptop.route(/\?moved=/, overtake, { times: 1 });
  await button(laptop, "Close the table and move it here").click();
  await expect(laptop).toHaveURL(/#\/c\/fate-sample/);
  await expect(cat.getByRole("alert")).toContainText("has been closed");
  await gm.goto(`${server.publicUrl}#/host/an-old-key`);
  await expect(gm.getByText("Old copies")).toBeVisible();
  await expect(button(gm, "Share: Fate Sample")).toBeHidden();
  await server.stop();
  await goTo(laptop, "Table");
  await expect(laptop.getByRole("heading", { name: "Session 1, scene 3" })).toBeVisible();
});

test("a player is told of their turn and ends it, and the GM's page does not come to act for them", async ({
  server,
  newPhone,
}) => {
  const { gm, seat } = await gurpsTable(server, newPhone);
  const ana = await seat("Ana", "mage");
  await goTo(ana, "Log");
  await goTo(gm, "Table");
  await button(gm, "Start turns").click();
  await goTo(gm, "Cast");
  await expect(gm.getByLabel("Who acts")).toHaveValue("guard");
  await button(gm, "Next turn").click();
  const told = ana.getByRole("link", { name: /has the turn/ });
  await told.click();
  await expect(gm.getByLabel("Who acts")).toHaveValue("guard");
  await expectAccessible(ana);
  await button(ana, "End my turn").click();
  await expect(told).toBeHidden();
  await expect(gm.getByLabel("Who acts")).toHaveValue("rival");
});
