import { expect, test } from "vitest";
import { foundryFile, item, skill } from "./files.js";
import { confirmed, imported, playFavorites } from "./support.js";

const into = (changes) => imported(foundryFile(changes), "genesys");
const effect = (name, key, value, more = {}) => ({ name, changes: [{ key, mode: 2, value }], ...more });
const armor = (name, state) => item("armor", name, { state, soak: 2, defense: 1 });

test("a character's totals take in worn armor and active effects, once", () => {
  const grit = effect("Grit", "system.strain.max", "1", { origin: "Actor.a.Item.Grit" });
  const { read, sheet, said } = into({
    system: { defense: { melee: 4, ranged: 0 } },
    items: [
      armor("Coat", "equipped"),
      armor("Spare", "carried"),
      { ...item("talent", "Grit", { rank: 3 }), effects: [grit] },
    ],
    effects: [
      grit,
      effect("Strong", "system.characteristics.brawn", "1"),
      effect("Cover", "system.defense.ranged", "1", { disabled: true }),
      effect("Knack", "genesys.pool.skill.self.Cool", "B"),
      { name: "Frail", changes: [{ key: "system.wounds.max", mode: 5, value: "8" }] },
    ],
  });
  expect(read).toMatchObject({ soak: 5, defense: { melee: 4, ranged: 1 }, woundThreshold: 8, strainThreshold: 16 });
  expect(sheet).toMatchObject({ kind: "mundane", brawn: 3, armor: 2, woundThreshold: 8, strainThreshold: 16 });
  expect(sheet.gear).toEqual(["Coat", "Spare"]);
  for (const name of ["Cover", "Knack"]) expect(said("left-out")).toContain(name);
});

test.each([
  ["rival", undefined],
  ["nemesis", 13],
])("a %s's soak is already a total", async (type, strainThreshold) => {
  const items = [
    armor("Coat", "equipped"),
    item("talent", "Adversary", { rank: 2 }),
    skill("Primal", "magic", "cunning", 3),
  ];
  const changes = { type, system: { soak: 4 }, items };
  const { read, sheet } = into(changes);
  expect([read.soak, read.defense.melee, read.strainThreshold]).toEqual([4, 0, strainThreshold]);
  expect(sheet).toMatchObject({ kind: type, tradition: "shaman", soak: 4, armor: 2, adversary: 2 });
  expect(await playFavorites(foundryFile(changes), "genesys")).toContain("Attack");
});

test.each([
  [4, 0, 3],
  [4, 5, 3],
  [4, 6, 2],
  [9, 0, 5],
  [1, 0, 0],
])("%i minions with %i wounds have rank %i", (groupSize, value, rank) => {
  const system = { groupSize, wounds: { value, threshold: 5 } };
  const { read, sheet } = into({ type: "minion", system, items: [skill("Melee", "combat", "brawn", 0)] });
  expect(read).toMatchObject({ woundThreshold: 5, skills: { Melee: rank } });
  expect(sheet).toMatchObject({ kind: "minions", members: groupSize, skills: { melee: 1 } });
});

test("skills and weapons are matched in any language", async () => {
  const items = [
    skill("秘術", "magic", "intellect", 3),
    skill("Runy", "magic", "cunning", 1),
    skill("DISCRETION", "general", "agility", 2),
    skill("Broń biała", "combat", "brawn", 1),
    { ...skill("Czujność", "general", "willpower", 1), flags: { babele: { originalName: "Vigilance" } } },
    item("weapon", "Miecz", {
      skills: ["Broń biała"],
      baseDamage: 3,
      damageCharacteristic: "brawn",
      critical: 2,
      qualities: [{ name: "Pierce", rating: 2 }],
    }),
  ];
  const { sheet, said } = into({ items });
  expect(sheet.skills).toEqual({ arcana: 3, stealth: 2, melee: 1, vigilance: 1 });
  expect(sheet.weapons).toEqual({ Miecz: { skill: "melee", damage: 3, critical: 2, qualities: { pierce: 2 } } });
  expect(said("guessed")).toContain("秘術 as Arcana");
  expect(said("left-out")).toContain("Runy 1");
  expect(await playFavorites(foundryFile({ items }), "genesys")).toEqual(["Attack", "Barrier"]);
});

test.each([
  ["shaman", [skill("Divine", "magic", "willpower", 2)]],
  ["adept", [skill("Qi", "magic", "willpower", 2)]],
  ["mystic-adept", [skill("Qi", "magic", "willpower", 2), skill("Arcana", "magic", "intellect", 1)]],
])("magic skills make a %s who can cast", async (kind, items) => {
  expect(into({ items }).sheet.kind).toBe(kind);
  expect(await playFavorites(foundryFile({ items }), "genesys")).not.toEqual([]);
});

test("a close weapon's low fixed damage is taken for a bonus, and a high one for a total", () => {
  const weapon = (name, baseDamage) =>
    item("weapon", name, { skills: ["Melee"], baseDamage, damageCharacteristic: "-" });
  const { sheet, said } = into({ items: [weapon("Axe", 3), weapon("Claws", 7)] });
  expect(sheet.weapons).toMatchObject({ Axe: { damage: 3 }, Claws: { damage: 7 - sheet.brawn } });
  expect(said("guessed")).toContain("Axe +3");
});

test("Foundry's own terms are known in any case", () => {
  const { read } = into({ type: "Character", items: [item("Skill", "Cool", { rank: 1 }), armor("Coat", "EQUIPPED")] });
  expect(read).toMatchObject({ type: "character", soak: 4, skills: { Cool: 1 } });
});

test("a talent's soak protects a caster, and only worn armor hampers one", async () => {
  const caster = (soak, effects) => ({
    items: [skill("Arcana", "magic", "intellect", 2), item("armor", "Coat", { state: "equipped", soak })],
    effects,
  });
  const enduring = caster(1, [effect("Enduring", "system.soak", "1")]);
  expect(into(enduring).sheet).toMatchObject({ brawn: 2, armor: 1, naturalSoak: 1 });
  expect(into(enduring).sheet.soak).toBeUndefined();
  async function chance(changes) {
    const campaign = await confirmed(foundryFile(changes), "genesys");
    return (await campaign.odds({ action: "spell", as: "hero", at: "guard", spell: "attack" })).odds.success;
  }
  expect(await chance(enduring)).toBe(await chance(caster(1, [])));
  expect(await chance(enduring)).toBeGreaterThan(await chance(caster(2, [])));
});

test("ranges, talents, gear, the career and experience come along, and can be played on", async () => {
  const gun = (name, range) => item("weapon", name, { skills: ["Ranged (Light)"], baseDamage: 6, range });
  const entries = [
    { type: "Starting", amount: 110 },
    { type: "Skill", amount: -105 },
    { type: "Award", amount: 20 },
  ];
  const changes = {
    system: { currency: 320, experienceJournal: { entries } },
    items: [
      gun("Pistol", "medium"),
      gun("Homemade", "engaged"),
      item("talent", "Grit", { tier: 1, ranked: "yes", rank: 2 }),
      item("talent", "Scholar", { tier: 1, ranked: "no", rank: 1 }),
      item("skill", "Stealth", { rank: 0, career: true }),
      item("consumable", "Painkiller", { quantity: 3 }),
      item("gear", "Rope", { state: "dropped" }),
    ],
  };
  const { sheet, said } = into(changes);
  expect(sheet).toMatchObject({ careerSkills: ["stealth"], gear: ["Painkiller ×3"], money: 320, xp: 25, xpEarned: 20 });
  expect(sheet.otherTalents).toEqual({ Grit: { tier: 1, ranks: 2 }, Scholar: { tier: 1 } });
  expect([sheet.weapons.Pistol.range, sheet.weapons.Homemade.range]).toEqual(["medium", undefined]);
  expect(said("left-out")).toContain("Rope");
  const campaign = await confirmed(foundryFile(changes), "genesys");
  const { outcome } = await campaign.run({ action: "advance", as: "hero", skill: "stealth" });
  expect(outcome[0]).toMatch(/buys Stealth 1 for 5 XP/);
});
