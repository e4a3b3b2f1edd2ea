import { expect } from "vitest";
import { wordsOf } from "../../../../test/support/campaigns.js";
import { test } from "../../../../test/support/genesys-table.js";

test("a whole run", async ({ play, effectIds, campaign, cast, status }) => {
  // The mage scouts the site, and stays out an hour too long.
  await play("project", { as: "mage" });
  const spend = ["emotion", "signature"];
  const reading = await play("assense", { as: "mage", at: "wage-mage" }, { check: "sa" }, { spend });
  expect(wordsOf(reading)).toMatch(/afraid of the boss/);
  await play("pass-time", { span: "4h" });
  await play("return", { as: "mage" });
  expect((await status("mage")).essenceLost).toBe(1);

  // Round 1: a spirit, a Barrier, and the enemy's counterspell.
  await play("turn-order", { at: ["shaman", "mage", "wage-mage", "guard"] });
  await play("next-turn");
  await play("spell", { as: "shaman", favorite: "call spirit", at: "gangers" }, { check: "s" });
  expect((await campaign.state()).clock.order.slice(0, 2)).toEqual(["shaman", "alley-spirit"]);
  await play("next-turn", { at: "mage" });
  await play("spell", { as: "mage", favorite: "shield" }, { check: "sss" });
  await play("next-turn", { at: "wage-mage" });
  await play("counterspell", { as: "wage-mage" });
  await play("next-turn", { at: "guard" });
  await play("attack", { as: "guard", at: "mage" }, { check: "ss" });
  expect((await status("mage")).wounds).toBe(6 + 2 - 2 - 3);

  // Round 2: both spells are kept up, and a fireball goes through the counterspell.
  await play("next-round");
  await play("next-turn", { at: "mage" });
  const fireball = { as: "mage", favorite: "fireball", at: ["guard", "gangers"] };
  const { result } = await play("spell", fireball, { check: "ssssaa" }, { spend: ["blast"] });
  expect(result.pool).toMatchObject({ challenge: 1, difficulty: 2 });
  expect([(await status("guard")).wounds, (await status("gangers")).wounds]).toEqual([12 - 4, 4 * (6 - 3)]);
  await play("next-round");
  expect(await effectIds()).toEqual(expect.arrayContaining(["barrier", "conjure"]));

  // Round 3: the shaman casts past their strain. The spell lands, and the spirit goes.
  await play("hit", { at: "shaman", strain: 9 });
  const before = await campaign.state();
  const overcast = () => cast("shaman", "attack", { at: "guard" }, "ss");
  await overcast();
  const { characters } = await campaign.state();
  expect([characters.shaman.condition, characters.guard.condition, characters["alley-spirit"]]).toEqual([
    "out",
    "out",
    undefined,
  ]);
  await campaign.undo();
  expect(await campaign.state()).toEqual(before);
  await overcast();

  // Afterward: breath, healing, sleep and training.
  await play("next-scene");
  await play("recover", { as: "shaman" }, { check: "sss" });
  await play("spell", { as: "shaman", at: "mage", favorite: "mend" }, { check: "ssa" });
  expect(await status("mage")).toMatchObject({ wounds: 1, strain: 3 });
  await play("pass-time", { span: "8h", rest: true });
  expect(await status("mage")).toMatchObject({ wounds: 0, strain: 0, essenceLost: 0 });
  await play("edit-character", { at: "mage", edits: ["skills.arcana+=1", "foci.Orb.type=orb", "foci.Book.type=tome"] });
  expect((await play("spell", { as: "mage", spell: "utility" })).result.pool.proficiency).toBe(3);
});
