import { expect } from "vitest";
import { open, test } from "../../../../test/support/genesys-table.js";

test.each([
  ["mage", ["skills.primal=1"], /has Arcana alone/],
  ["guard", ["skills.arcana=1"], /takes a tradition/],
  ["mage", ["skills.divine=1"], /no Divine/],
  ["mage", ["foci.Orb.type=orb", "foci.Book.type=tome"], /binds 3 foci. The limit is 2/],
  ["mystic", ["foci.Orb.type=orb", "foci.Rod.type=scepter"], /Qi focus/],
  ["shaman", ["foci.Bone Rattle.effects=", "foci.Bone Rattle.effects+=fier"], /Did you mean "fire"/],
  ["mystic", ["skills.discipline=3", "actions+=curse"], /fixed at creation/],
])("%s cannot take %j", async (at, edits, message) => {
  await expect((await open()).play("edit-character", { at, edits })).rejects.toThrow(message);
});

test.each([
  ["attack,curse", /Discipline 1 allows 1/],
  ["heal", /Arcana does not cast/],
])("a new mystic adept cannot choose %s", async (actions, message) => {
  const edits = ["skills.arcana=1", "skills.discipline=1", `actions=${actions}`];
  const { play } = await open();
  await expect(play("add-character", { name: "Novice", kind: "mystic-adept", edits })).rejects.toThrow(message);
});

test("a mystic adept binds one more focus if it is for Qi, and harm can be edited on an illegal sheet", async () => {
  const { play, edit, status } = await open();
  await play("edit-character", {
    at: "mystic",
    edits: ["foci.Orb.type=orb", "foci.Ink.type=scepter", "foci.Ink.qi=yes"],
  });
  expect((await play("spell", { as: "mystic", spell: "augment" })).result.pool.boost).toBe(1);
  await edit("mage", "skills.primal=1");
  await play("edit-character", { at: "mage", edits: ["wounds=3"] });
  expect((await status("mage")).wounds).toBe(3);
});
