import { expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { cortex } from "../index.js";

test("a whole run", async () => {
  const table = await sampleTable(cortex);
  const { play, campaign } = table;
  const status = async (id) => (await table.character(id)).status;
  const assigned = (assign) => ({ assign: [assign] });

  await play(
    "conjure",
    { as: "shaman", name: "Soot", difficulty: 9 },
    { pool: "5,5,2,2" },
    assigned("effect=d8,services=d10"),
  );
  expect(await table.character("soot")).toMatchObject({ sheet: { force: "d8" }, status: { services: 4 } });
  expect(await status("shaman")).toMatchObject({ stress: "d8" });

  const create = { as: "mage", purpose: "create", difficulty: 9 };
  await play(
    "spell",
    { ...create, name: "Armor", at: "samurai", sustain: "focus" },
    { pool: "5,2,2,5" },
    assigned("effect=d8,drain=d10"),
  );
  await play(
    "spell",
    { ...create, name: "Haste", sustain: "concentration" },
    { pool: "5,5,2,2" },
    assigned("effect=d6,drain=d8"),
  );

  await play("test", { as: "soot", asset: "Lay of the land" }, { pool: "4,4,2", opposition: "3,3" });
  expect(await status("soot")).toMatchObject({ services: 3 });

  await play("turn-order", { at: ["rival", "mage", "captain"] });
  await play("next-turn");
  await play("counterspell", { as: "rival", at: "guard" });
  await play("next-turn");
  // Haste joins the mage's pool. The counterspell and the Concentration join each defense.
  await play(
    "spell",
    { as: "mage", favorite: "Fireball", at: ["guard", "rival"] },
    { pool: "2,2,2,6,6,2", opposition: "4,4,2,2,2", "opposition-2": "8,2,2,8,2" },
    assigned("effect=d10+d10,drain=d6"),
  );
  expect(await status("guard")).toMatchObject({ stress: "d10" });
  expect(await status("rival")).toMatchObject({ stress: "none" });
  expect(await status("mage")).toMatchObject({ stress: "none", trauma: "d6", plotPoints: 0 });

  await play("next-turn");
  const before = await campaign.state();
  const shot = () => play("attack", { as: "captain", at: "mage" }, { pool: "8,8,2,6,6", opposition: "1,1,1,1" });
  await shot();
  expect(await table.character("mage")).toMatchObject({ condition: "out", status: { stress: "d12+", trauma: "d8" } });
  expect(await table.effectIds()).toEqual(["armor", "counterspell", "helping-out", "lay-of-the-land", "rolled"]);
  await campaign.undo();
  expect(await campaign.state()).toEqual(before);
  await shot();

  await play("next-scene");
  await play("pass-time", { span: "10min", rest: true, at: "shaman" });
  // The shaman's own d6 of stress joins the 2d8 and the patient's d12.
  await play(
    "spell",
    { as: "shaman", at: "mage", purpose: "diminish", name: "stress" },
    { pool: "2,5,2,5", opposition: "2,2,4,4" },
    assigned("effect=d10,drain=d10"),
  );
  expect(await table.character("mage")).toMatchObject({ condition: "active", status: { stress: "d10" } });

  await play("pass-time", { span: "8h", rest: true });
  expect(await status("mage")).toMatchObject({ stress: "d8", trauma: "d8" });

  await play("next-session");
  const advance = await play("edit-character", { at: "mage", edits: ["signatureAssets.Initiate.die=d8", "magic=d10"] });
  expect(wordsOf(advance)).toMatch(/Ordeal/);
  expect(await table.character("mage")).toMatchObject({ sheet: { magic: "d10" }, status: { plotPoints: 1 } });
  expect(await table.effectIds()).toEqual(["armor"]);
});
