import { expect, test } from "vitest";
import { sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

test("a log item says whom it concerns, and whether it is a reversal, whatever its words are", async () => {
  const { gm, ana, edit } = await sharedTable(toy);
  await gm.begin("edit-character", { at: "mage", name: "Undo: Redo" });
  await edit("mage", "scorches=2");
  expect(ana.last).toMatchObject({ outcome: ["Undo: Redo is updated."], mentions: [["mage"]], changed: ["mage"] });
  await gm.begin("spell", { as: "mage", kind: "charm" }).then(() => gm.cast && gm.finish());
  const { title, reversal } = ana.last;
  expect([title, reversal]).toEqual(["Undo: Redo: A charm", undefined]);
  for (const type of ["undo", "redo", "undo"]) {
    await (type === "undo" ? gm.undo() : gm.order({ type }));
    const expected = { title: `${type === "undo" ? "Undo" : "Redo"}: ${title}`, reversal: type };
    expect([gm.last, ana.last]).toMatchObject([expected, expected]);
  }
});
