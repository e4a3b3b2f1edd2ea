import { expect } from "vitest";
import { test } from "../../../../../test/support/genesys-table.js";

const sensible = { spend: "sensible" };
const bought = ({ result }) => result.spent.map(({ id, symbol }) => (symbol === "triumph" ? `${id}:t` : id));
const firebolt = { at: "guard", effects: ["fire"] };

test("a triumph buys the critical, and advantage the spell's quality and then strain back", async ({
  cast,
  play,
  status,
}) => {
  await play("hit", { at: "mage", strain: 1 });
  const receipt = await cast("mage", "attack", firebolt, "taaaa", sensible, { critical: 21 });
  expect(bought(receipt)).toEqual(["critical:t", "burn", "recover"]);
  expect([receipt.result.unspent.advantage, (await status("mage")).strain]).toEqual([1, 2]);
});

test("nothing is spent unless it is asked for", async ({ cast }) => {
  expect(bought(await cast("mage", "attack", firebolt, "taaaa"))).toEqual([]);
});

test("it goes on from what was bought by hand", async ({ cast }) => {
  const receipt = await cast("mage", "attack", firebolt, "saaa", { spend: ["notice", "sensible"] });
  expect(bought(receipt)).toEqual(["notice", "burn"]);
});

test("a target whom the hit drops is not set alight, and in a fight the rest buys boosts", async ({ cast, play }) => {
  await play("hit", { at: "guard", wounds: 8 });
  await play("next-turn", { at: "mage" });
  expect(bought(await cast("mage", "attack", firebolt, "saaa", sensible))).toEqual(["boost-self", "boost-next-ally"]);
});

test.for([
  [["guard"], ["burn"]],
  [["guard", "wage-mage"], ["blast"]],
  [["gangers"], ["blast"]],
])("Blast is bought only where it catches someone: %s", async ([at, expected], { cast }) => {
  expect(bought(await cast("mage", "attack", { at, effects: ["blast", "fire"] }, "saa", sensible))).toEqual(expected);
});

test("an assenser's successes buy facts", async ({ play }) => {
  const receipt = await play("assense", { as: "shaman", at: "wage-mage" }, { check: "sssta" }, sensible);
  expect(bought(receipt)).toEqual(["essence:t", "awakened", "magic", "emotion", "signature"]);
});

test("Heal reaches those named, and keeps the rest for the patients' strain", async ({ cast, play, status }) => {
  await play("hit", { at: ["mage", "shaman"], strain: 5 });
  const patients = { at: ["mage", "adept", "mystic"], effects: ["additional-target"] };
  expect(bought(await cast("shaman", "heal", patients, "saaa", sensible))).toEqual(["target"]);
  expect((await status("mage")).strain).toBe(3);
});
