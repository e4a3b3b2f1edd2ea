import { expect, test } from "vitest";
import { sampleTable } from "../../../../../test/support/campaigns.js";
import { gurps } from "../../index.js";

const made = { cast: 6, drain: 6 };

test("a spirit arrives in its place in the turns, and attacks by its Force", async () => {
  const { campaign, play } = await sampleTable(gurps);
  await play("start-fight", { at: ["shaman", "troll"] });
  await play("next-turn", { at: "shaman" });
  await play("conjure", { as: "shaman", form: "Alley spirit", force: 5 }, made);
  expect((await campaign.state()).clock.order).toEqual(["alley-spirit", "troll", "shaman"]);
  await play("next-turn", { at: "alley-spirit" });
  const { title, result } = await play(
    "attack",
    { as: "alley-spirit", at: "guard" },
    { attack: 9, defense: 16, damage: 4 },
  );
  expect([title, result.target, result.damage]).toEqual([expect.stringContaining("with Flying glass"), 15, 3]);
});

test("a ritual brings the form that it was begun for", async () => {
  const { play, character } = await sampleTable(gurps);
  await play("conjure", { as: "mage", form: "Earth elemental", force: 2 }, made);
  await play("pass-time", { span: "2 hours" });
  expect((await character("earth-elemental")).sheet).toMatchObject({ spirit: "elemental", force: 2, dr: 5 });
});

test("a form has to suit the type and the domain", async () => {
  const { play } = await sampleTable(gurps);
  await expect(play("conjure", { as: "mage", spirit: "watcher", form: "Fire elemental" })).rejects.toThrow(
    "is no watcher",
  );
  await expect(play("conjure", { as: "shaman", form: "Thicket spirit" })).rejects.toThrow("no forest spirit can come");
});
