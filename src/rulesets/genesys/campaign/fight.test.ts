import { expect } from "vitest";
import { test } from "../../../../test/support/genesys-table.js";

test("the end of a fight ends cover and aim, and allows Medicine again", async ({ play, cast, effectIds }) => {
  const treat = () => play("medicine", { as: "shaman", at: "mage" }, { check: "s" });
  await play("hit", { at: "mage", wounds: 6 });
  await play("next-turn", { at: "mage" });
  await cast("mage", "barrier");
  await play("maneuver", { as: "guard", to: "cover" });
  await play("maneuver", { as: "guard", to: "aim" });
  await treat();
  await expect(treat()).rejects.toThrow("already");
  await play("end-fight");
  expect(await effectIds()).toEqual(["barrier"]);
  await treat();
});

test("a maneuver out of turn leaves the next turn its free one", async ({ play, status }) => {
  await play("next-turn", { at: "guard" });
  await play("maneuver", { as: "mage" });
  await play("next-turn", { at: "mage" });
  await play("maneuver", { as: "mage" });
  expect((await status("mage")).strain).toBe(0);
  await play("maneuver", { as: "mage" });
  expect((await status("mage")).strain).toBe(2);
});

test("a shot at one enemy while engaged with another gives the next close attack a boost", async ({ play }) => {
  await play("attack", { as: "mystic", at: "guard", engaged: true }, { check: "-" });
  const boosts = async (as) => (await play("attack", { as, at: "mystic" }, { check: "-" })).result.pool.boost;
  expect([await boosts("guard"), await boosts("gangers"), await boosts("gangers")]).toEqual([0, 1, 0]);
});

test.for([{ side: "party" }, { edits: ["side=players"] }])(
  "a rival who joins the party by %j uses its story points",
  async (change, { play, pool, character }) => {
    await play("edit-character", { at: "guard", ...change });
    expect((await character("guard")).side).toBe("party");
    expect(await pool("guard", "cool", { storyPoint: true })).toMatchObject({ proficiency: 1, challenge: 0 });
  },
);

test("an outcome leads with what the roll did", async ({ play, cast }) => {
  await play("maneuver", { as: "guard", to: "aim" });
  const receipts = [
    await cast("mage", "attack", { at: "guard" }, "sss"),
    await play("attack", { as: "guard", at: "mage" }, { check: "s" }),
    await play("medicine", { as: "shaman", at: "mage" }, { check: "s" }),
  ];
  expect(receipts.map(({ outcome }) => outcome[0])).toEqual([
    "Guard takes 7 wounds, now 7 of 12.",
    "Cinder takes 4 wounds, now 4 of 12.",
    "Cinder recovers 1 wound, now 3 of 12.",
  ]);
});

test("nobody is asked about keeping one spell with a free maneuver, unless its target is down", async ({
  play,
  cast,
  campaign,
  effectIds,
}) => {
  const endTurn = () => campaign.start({ action: "next-turn", at: "guard" });
  await play("next-turn", { at: "mage" });
  await cast("mage", "curse", { at: "wage-mage" });
  await play("next-turn", { at: "mage" });
  expect([(await endTurn()).status, await effectIds()]).toEqual(["finished", ["curse"]]);
  await play("knockout", { at: "wage-mage" });
  await play("next-turn", { at: "mage" });
  expect((await endTurn()).question.id).toBe("concentrate");
});
