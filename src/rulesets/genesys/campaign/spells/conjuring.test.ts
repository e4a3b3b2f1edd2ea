import { expect } from "vitest";
import { test } from "../../../../../test/support/genesys-table.js";

const ally = (creature, ...more) => ({ creature, effects: ["summon-ally", ...more] });

test("a spirit arrives with its numbers, takes the next turn, and attacks", async ({
  cast,
  play,
  campaign,
  character,
  status,
}) => {
  await play("start-fight", { at: ["shaman", "guard"] }, { "initiative-shaman": "ss", "initiative-guard": "s" });
  const { outcome } = await cast("shaman", "conjure", ally("fire spirit", "medium-summon"));
  expect(outcome).toContain("Fire spirit appears.");
  expect(await character("fire-spirit")).toMatchObject({ side: "party", sheet: { woundThreshold: 10 } });
  await play("next-turn");
  expect((await campaign.state()).clock.turn).toBe("fire-spirit");
  const { result } = await play("attack", { as: "fire-spirit", at: "guard" }, { check: "s" });
  expect([result.pool.proficiency, (await status("guard")).wounds]).toEqual([2, 6 + 1 - 4]);
});

test("without Medium Summon it is a minion, and a large one is refused", async ({ cast, character }) => {
  await expect(cast("shaman", "conjure", ally("Great storm spirit"))).rejects.toThrow("silhouette 3");
  await cast("shaman", "conjure", ally("Earth spirit"));
  expect((await character("earth-spirit")).sheet).toMatchObject({ members: 1, woundThreshold: 7 });
});

test("a creature with no stat block can act too", async ({ cast, play }) => {
  await cast("shaman", "conjure", ally("Ember"));
  expect((await play("attack", { as: "ember", at: "guard" }, { check: "ss" })).result.damage).toBe(4);
});

test("a weapon is in the caster's hand for as long as the spell lasts", async ({ cast, play }) => {
  await expect(cast("mage", "conjure", { weapon: "katana" })).rejects.toThrow("two-handed");
  await expect(cast("mage", "conjure", { weapon: "shotgun" })).rejects.toThrow("no melee weapon");
  await cast("mage", "conjure", { weapon: "sword" });
  const damage = async () => (await play("attack", { as: "mage", at: "guard" }, { check: "s" })).result.damage;
  expect(await damage()).toBe(2 + 3 + 1);
  await play("end-effect", { effect: "conjure" });
  expect(await damage()).toBe(2 + 1);
});

test("a summon goes straight after its caster, whichever slot the caster takes", async ({ cast, play, campaign }) => {
  const initiative = { "initiative-mage": "sss", "initiative-guard": "ss", "initiative-shaman": "s" };
  const next = async (at) => {
    await play("next-turn", at ? { at } : {});
    return (await campaign.state()).clock.turn;
  };
  await play("start-fight", { at: ["mage", "guard", "shaman"], open: true }, initiative);
  await next("shaman");
  await cast("shaman", "conjure", ally("Ember"));
  expect([await next(), await next(), await next()]).toEqual(["ember", "guard", "mage"]);
  expect([await next(), await next(), await next(), await next()]).toEqual(["mage", "guard", "shaman", "ember"]);
  expect([await next("shaman"), await next(), await next()]).toEqual(["shaman", "ember", "guard"]);
});
