import { button, card, dialog, expect, expectAccessible, finish, goTo, openSample } from "./support/app.js";
import { invitation, join, test } from "./support/table.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Gives the number of taps that `work` made on a page. */
async function tapsOn(page, work) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => window.taps++;
  });
  await work();
  return page.evaluate(() => window.taps);
}

test("a scene is prepared, started at a shared table, played and recapped, over plain http", async ({
  server,
  newPhone,
}) => {
  const gm = await newPhone(`${server.publicUrl}#/host/${server.hostKey}`);
  await expect(button(gm, "Open the table")).toBeVisible();
  await openSample(gm, "GURPS", server.publicUrl);
  await goTo(gm, "Scenes");
  await gm.getByLabel("New scene", { exact: true }).fill("Cold room");
  await gm.keyboard.press("Enter");
  await gm.getByLabel("GM's notes").fill("The crates are empty.");
  await link(gm, "Add from a stat block").click();
  await button(gm, "6").click();
  await button(gm, "Ganger").click();
  await expect(gm.getByText("Ganger 1 joins")).toBeVisible();
  await button(gm, "Done").click();
  await expect(gm.getByRole("list", { name: "Cast" }).getByRole("listitem")).toHaveCount(6);
  await expectAccessible(gm);

  await goTo(gm, "Settings");
  await link(gm, "Share it at a table").click();
  await button(gm, /^Move to a table/).click();
  const ana = await join(await newPhone(await invitation(gm)), "Ana");
  await gm.getByLabel("Give Ana a character").selectOption("mage");
  await expect(button(ana, "Roll")).toBeVisible();
  await goTo(ana, "Table");
  await expect(ana.getByRole("main")).not.toContainText(/Ganger|Cold room/);

  const starting = await tapsOn(gm, async () => {
    await goTo(gm, "Scenes");
    await button(gm, "Start Cold room").click();
    await expect(gm.getByRole("main")).toContainText("The crates are empty.");
    await expect(card(gm, /^Ganger \d/)).toHaveCount(6);
    await expect(dialog(gm)).toBeHidden();
  });
  expect(starting).toBe(2);
  await expect(card(ana, /^Ganger \d/)).toHaveCount(6);
  await expect(ana.getByRole("heading", { name: /Cold room/ })).toBeVisible();
  await expect(ana.getByRole("main")).not.toContainText("crates");

  await goTo(ana, "Cast");
  await button(ana, "Roll").click();
  await finish(ana);
  for (const [page, text, how] of [
    [ana, "We owe the fixer.", "Tell everyone"],
    [gm, "The fixer lied.", "Keep it secret"],
  ]) {
    await goTo(page, "Log");
    await button(page, "Write a note").click();
    await page.getByLabel("Note", { exact: true }).fill(text);
    await button(page, how).click();
    await expect(page.locator(".log-entry").first()).toContainText(text);
  }
  await gm.getByLabel("Search the log").fill("fixer");
  await expect(gm.locator(".log-entry")).toHaveCount(2);
  await gm.getByLabel("Search the log").fill("");
  await gm.getByLabel("Whose entries").selectOption("mage");
  await expect(gm.locator(".log-entry").first()).toContainText("Manabolt");
  await expectAccessible(gm);

  await goTo(gm, "Table");
  const copying = await tapsOn(gm, async () => {
    await goTo(gm, "Log");
    await link(gm, "Recap").click();
    await button(gm, "Copy the recap").click();
    await expect(button(gm, "Copied")).toBeVisible();
  });
  expect([copying, await gm.evaluate(() => typeof navigator.clipboard)]).toEqual([3, "undefined"]);
  await goTo(gm, "Log");
  await button(gm, "Write a note").click();
  await gm.getByLabel("Note", { exact: true }).press("ControlOrMeta+v");
  const pasted = await gm.getByLabel("Note", { exact: true }).inputValue();
  expect(pasted).toMatch(/## Cold room\n- \*\*Met:\*\* Ganger 1, [\s\S]*We owe the fixer\. \(Ana\)/);
  expect(pasted).not.toMatch(/lied|crates/);
});
