import { expect } from "vitest";
import { test } from "../../../../test/support/genesys-table.js";

test("the end of a fight ends cover and aim, and allows Medicine again", async ({ play, cast, effectIds }) => {
  const treat = () => play("medicine", { as: "shaman", at: "mage" }, { check: "s" });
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
