import { button, card, chooseAction, dialog, expect, expectAccessible, goTo, typeDice } from "./support/app.js";
import { invitation, join, test } from "./support/table.js";

test("at a shared table, a ritual's helpers join from their own phones", async ({ server, newPhone }) => {
  const gm = await newPhone(`${server.publicUrl}#/host/${server.hostKey}`);
  await gm.getByLabel("Game").selectOption("megaworld");
  await button(gm, "Open the table").click();
  const link = await invitation(gm);
  const [ana, ben] = [await join(await newPhone(link), "Ana"), await join(await newPhone(link), "Ben")];
  await gm.getByLabel("Give Ana a character").selectOption("mage");
  await gm.getByLabel("Give Ben a character").selectOption("enchanter");
  await goTo(gm, "Table");

  await chooseAction(ana, "ritual");
  const circle = ana.getByRole("group", { name: /^The circle/ });
  await expect(button(circle, /^Old Tallow/)).toHaveAttribute("aria-pressed", "true");
  await circle.getByText("Ask one of the GM's").click();
  await button(circle, /^Moth$/).click();
  await button(circle, /^Warlock$/).click();
  await expect(circle.getByRole("img")).toHaveAccessibleName(/rolling 10 dice/);
  await expectAccessible(ana);
  await button(ana, "Enter my dice").click();
  await button(dialog(ben), /^Decline/).click();
  await button(dialog(gm), /^Join/).click();
  await typeDice(ana, "Casting", "6,1,1,1,1,1,1,1,1,1");
  await expect(dialog(ana)).toContainText("It takes hold after 15 minutes");
  for (const page of [gm, ana, ben]) await button(dialog(page), "Done").click();

  await goTo(ben, "Table");
  await expect(card(ben, "Cinder")).toContainText("3 charges");
  await expect(button(ben, /^Ash Wand/)).toBeHidden();
  await expect(button(ana, /^Finish the ritual/)).toBeHidden();
  await button(gm, /^Finish the ritual/).click();
  await goTo(ben, "Log");
  const entry = ben.locator(".log-entry").filter({ hasText: "Time passes" });
  await entry.getByText("Time passes").first().click();
  await expect(entry).toContainText("Cinder completes Gate");
});
