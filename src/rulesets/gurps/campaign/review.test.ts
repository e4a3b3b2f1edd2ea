import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

let character, edit, play;
beforeEach(async () => {
  ({ character, edit, play } = await sampleTable(gurps));
});

const refusal = (rule: string) => ({ code: "illegal", rule });
const basics = ["st=10", "iq=10", "ht=10", "budget=500"];

async function pointsFor(kind: string, edits: string[]): Promise<number> {
  const receipt = await play("add-character", { name: "Novice", kind, edits: [...basics, ...edits] });
  return Number(/has spent (\S+) of/.exec(wordsOf(receipt))?.[1]);
}

describe("points", () => {
  test.each([
    ["mage", [], 85],
    ["mage", ["metahuman=yes"], 61],
    ["shaman", ["totem=bear"], 86],
    ["shaman", ["totem=lion"], 97],
    ["mage", ["magic=2", "astral=perception"], 20],
    ["mundane", ["karma=3", "karmaAwarded=5"], 6],
    ["mundane", ["magicResistance=2"], 24],
    ["mundane", ["essenceLoss=2"], -10],
    ["mundane", ["essenceLoss=2", "metahuman=yes"], -6],
    ["mundane", ["will=12", "charisma=1", "toughness=2", "highPainThreshold=yes", "otherPoints=-5"], 43],
    ["mundane", ["sorcery.combat=7", "conjuring.watcher=13", "magicalTheory=12"], 26.5],
    ["mundane", ["spells.armor.skill=5", "spells.armor.force=1"], 3],
    ["mundane", ["spells.armor.skill=12", "spells.armor.force=5"], 32],
    ["mundane", ["spells.armor.skill=12", "spells.armor.force=3", "magery=2"], 61],
  ])("a %s with %j costs %d", async (kind, edits, points) => {
    expect(await pointsFor(kind, edits)).toBe(points);
  });

  test.each([
    ["magic-cost", "mage", ["magic=7"]],
    ["needs-magic", "mundane", ["astral=perception"]],
    ["needs-magic", "shaman", ["totem=cat", "magic=2", "essenceLoss=2"]],
    ["packages", "shaman", []],
    ["totem", "shaman", ["totem=wolf", "totemDomain=sea"]],
    ["resistant-caster", "mundane", ["magicResistance=1", "magery=1"]],
    ["cyberware", "mundane", ["cyberware=smartlink"]],
    ["age-limit", "mundane", ["age=5", "sorcery.combat=14"]],
    ["budget", "mage", ["budget=84"]],
    ["bonding", "mage", ["karma=4", "foci.staff.type=power", "foci.staff.rating=1"]],
  ])("the rule %s refuses a %s with %j", async (rule, kind, edits) => {
    await expect(pointsFor(kind, edits)).rejects.toMatchObject(refusal(rule));
  });
});

test("what the GM allowed is not refused again", async () => {
  await edit("mage", "magic=9", "budget=10");
  await play("edit-character", { at: "mage", edits: ["injury=2", "dr=3"] });
  expect((await character("mage")).status.injury).toBe(2);
  await expect(play("edit-character", { at: "mage", edits: ["karma+=1"] })).rejects.toMatchObject(refusal("budget"));
});

test("a spell keeps its restrictions, and an unknown one cannot be learned", async () => {
  const change = { at: "mage", edits: ["spells.armor.restrictions=exclusive"] };
  await expect(play("edit-character", change)).rejects.toMatchObject(refusal("fixed-restrictions"));
  await expect(edit("mage", "spells.zap.skill=12", "spells.zap.force=1")).rejects.toMatchObject({
    code: "unknown-name",
  });
});

test("Karma that bonds a focus never comes back", async () => {
  await edit("mage", "foci.ring.rating=3");
  await edit("mage", "foci.ring=");
  await play("next-scene");
  expect((await character("mage")).status.karmaBonded).toBe(3);
});

test("Essence Loss of 6 is pointed out, and 7 kills", async () => {
  expect(wordsOf(await edit("troll", "essenceLoss=6"))).toContain("may hinder magic");
  expect((await character("troll")).condition).toBe("active");
  await edit("troll", "essenceLoss=7");
  expect((await character("troll")).condition).toBe("dead");
});

test.each([
  ["guard", "magicResistance", "20-point Unusual Background", "Unusual Background"],
  ["rival", "magery", "20-point Unusual Background", "Unusual Background"],
  ["rival", "magery", "high mana", "high mana"],
])("the %s has no budget, and for %s is told once: %s", async (id, entry, first, later) => {
  expect(wordsOf(await edit(id, `${entry}=1`))).toContain(first);
  expect(wordsOf(await edit(id, `${entry}=2`))).not.toContain(later);
});

test("a new magician is told of the attributes that drain needs", async () => {
  const added = (name, edits) => play("add-character", { name, kind: "mage", edits });
  expect(wordsOf(await added("Wren", ["iq=13"]))).toContain("Wren has no ST or HT yet");
  expect(wordsOf(await added("Lark", basics))).not.toContain("has no");
});
