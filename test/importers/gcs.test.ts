import { expect, test } from "vitest";
import { gcsFile, gcsRow } from "./files.js";
import { confirmed, imported, playFavorites } from "./support.js";

const into = (changes) => imported(gcsFile(changes), "gurps", "sheets/Orc Shaman.gcs");

test("levels are taken as saved, and spells become listed or custom ones", async () => {
  const { format, read, sheet, said } = into();
  expect(format).toBe("gcs");
  expect(read).toMatchObject({
    name: "Maëlle",
    attributes: { iq: 15, fp: 14 },
    skills: { "Hidden Lore (Spirits)": 14 },
  });
  expect(sheet).toMatchObject({ kind: "mage", iq: 15, will: 16, dr: 2, magic: 5, magery: 2 });
  expect(sheet.spells).toEqual({
    heal: { skill: 15, force: 5 },
    Spark: { skill: 16, force: 5 },
    Hush: { skill: 14, force: 5 },
  });
  expect(sheet.customSpells).toEqual({
    Spark: expect.objectContaining({ type: "physical", damageLevel: "moderate", damageType: "fire" }),
    Hush: { type: "mana", drainCode: "(F/2)L", category: "illusion", duration: "sustained" },
  });
  expect(said("converted")).toContain("Minor Healing as Heal");
  expect(said("guessed")).toContain("Spark, Hush");
  expect(said("left-out")).toContain("per 13");
  expect(await playFavorites(gcsFile(), "gurps")).toEqual(["Spark", "Hush"]);
});

test("version 2 has advantages, typed rows and levels as text", () => {
  const advantages = [
    { type: "advantage_container", name: "Empty" },
    { type: "advantage", name: "Ritual Magery", levels: "1" },
  ];
  const { read, sheet } = into({ version: 2, type: "character", traits: undefined, advantages });
  expect(read.traits).toEqual({ "Ritual Magery": 1 });
  expect(sheet.magic).toBe(4);
});

test.each([
  ["without levels is Magery 0", [{ id: "t", name: "Magery" }], "mage", 3],
  ["counts its current level", [{ id: "t", name: "Magery", levels: 1, calc: { current_level: 3 } }], "mage", 6],
  [
    "is off in a disabled container",
    [{ id: "T", disabled: true, children: [{ name: "Magery" }] }],
    "mundane",
    undefined,
  ],
  ["is no empty container of that name", [{ id: "T", name: "Magery" }], "mundane", undefined],
])("Magery %s", (_, traits, kind, magic) => {
  const { sheet } = into({ traits, spells: [] });
  expect([sheet.kind, sheet.magic]).toEqual([kind, magic]);
});

test("placeholders are filled, and a nameless character takes the file's name", () => {
  const skills = [gcsRow("s", "Guns", 12, { specialization: "@Type@", replacements: { Type: "Pistol" } })];
  const { read, character, said } = into({ profile: {}, skills });
  expect(read.skills).toEqual({ "Guns (Pistol)": 12 });
  expect(character.name).toBe("Orc Shaman");
  expect(said("guessed")).toContain("no name");
});

test("what was saved without a value is said, and never worked out from its adjustment", () => {
  const { read, sheet, said } = into({
    attributes: [{ attr_id: "iq", adj: 3 }],
    skills: [{ name: "Stealth" }],
    spells: [{ name: "Hush" }],
  });
  expect(read.attributes).toEqual({});
  expect([sheet.iq, sheet.spells.Hush.skill]).toEqual([10, 10]);
  expect(said("guessed")).toMatch(
    /without a value.*IQ[\s\S]*without a level.*Hush|without a level.*Hush[\s\S]*without a value.*IQ/,
  );
  expect(said("left-out")).toContain("Stealth");
});

test("what a sheet cannot hold is brought within bounds and noted, and can be confirmed", async () => {
  const spells = Array.from({ length: 203 }, (_, number) => gcsRow("p", `Charm ${number}`, 70));
  const skills = ["__proto__", "constructor", "Fast-Talk", "fast talk", "x".repeat(150)].map((name) =>
    gcsRow("s", name, 12),
  );
  const traits = [
    { name: "Magery", levels: 9 },
    { name: "Magic Resistance", levels: 2 },
  ];
  const { sheet, said } = into({ spells, skills, traits });
  expect(Object.keys(sheet.skills)).toEqual([
    "Unnamed",
    "constructor",
    "Fast-Talk",
    "fast talk 2",
    `${"x".repeat(49)}…`,
  ]);
  expect(said("left-out")).toMatch(/Charm 200, Charm 201, Charm 202[\s\S]*Magic Resistance/);
  expect(said("guessed")).toContain("spells.Charm 0.skill is 50, the nearest to 70");
  const campaign = await confirmed(gcsFile({ spells, skills, traits }), "gurps");
  expect(Object.keys((await campaign.sheet("hero")).sheet.spells)).toHaveLength(200);
});

test("a body without a torso has the DR of its main part", () => {
  const locations = [
    { id: "eye", hit_penalty: -9, calc: { dr: { all: 0 } } },
    { id: "blob", calc: { dr: { all: 4 } } },
  ];
  expect(imported(gcsFile({ settings: { body_type: { locations } } }), "gurps").sheet.dr).toBe(4);
});

test("rows that differ by tech level, specialty or underlying skill stay apart", () => {
  const skills = [
    gcsRow("s1", "First Aid", 15, { tech_level: "3" }),
    gcsRow("s2", "First Aid", 13, { tech_level: "8" }),
    gcsRow("s3", "Physics", 11, { optional_specialization: "Optics" }),
    gcsRow("s4", "Physics", 13, { optional_specialization: "Acoustics" }),
    gcsRow("s5", "Guns", 12, { specialization: "Pistol", tech_level: "8" }),
    gcsRow("q1", "Kicking", 12, { default: { name: "Karate" } }),
    gcsRow("q2", "Kicking", 10, { default: { name: "Brawling" } }),
  ];
  const spells = ["3", "8"].map((tech_level) => gcsRow("p1", "Seek Machine", 10 + Number(tech_level), { tech_level }));
  const { sheet } = into({ skills, spells });
  expect(sheet.skills).toEqual({
    "First Aid/TL3": 15,
    "First Aid/TL8": 13,
    "Physics (Optics)": 11,
    "Physics (Acoustics)": 13,
    "Guns (Pistol)": 12,
    "Kicking (Karate)": 12,
    "Kicking (Brawling)": 10,
  });
  expect(sheet.spells).toMatchObject({ "Seek Machine/TL3": { skill: 13 }, "Seek Machine/TL8": { skill: 18 } });
});

test("what is equipped brings its weapons and PD, and can attack at once", async () => {
  const mode = (damage, level, name, more) => ({
    calc: { damage, level },
    defaults: [{ type: "dx" }, { name }],
    ...more,
  });
  const gear = (description, weapons, more) => ({ description, equipped: true, weapons, ...more });
  const changes = {
    traits: [
      { id: "t1", name: "Combat Reflexes" },
      { id: "t2", name: "Natural Attacks", weapons: [mode("1d-3 cr", 11, "Brawling", { usage: "Bite" })] },
    ],
    skills: [gcsRow("s1", "Guns", 14), gcsRow("s2", "Knife", 12)],
    equipment: [
      gear("Pistol", [mode("2d+2(2) pi+", 15, "Guns", { range: "150/1850", accuracy: "2+1" })], { children: [] }),
      gear("Knife", [
        mode("1d-2 cut", 12, "Knife", { usage: "Swung" }),
        mode("1d-2 imp", 7, "Thrown Weapon", { usage: "Thrown", range: "x1" }),
      ]),
      gear("Mace spray", [mode("HT-4 aff", 9, "Liquid Projector")]),
      gear("Spare", [mode("1d cr", 9, "Axe")], { equipped: false }),
      gear("Buckler", [], { features: [{ situation: "to Dodge, Parry & Block from the front", amount: 1 }] }),
    ],
  };
  const { sheet, said } = into(changes);
  expect(sheet).toMatchObject({ pd: 3, combatReflexes: true });
  expect(sheet.weapons).toEqual({
    Pistol: { skill: "Guns", damage: "2d+2", type: "crushing", kind: "gun", bonus: 1, accuracy: 2 },
    "Knife (Swung)": { skill: "Knife", damage: "1d-2", type: "cutting", kind: "melee" },
    "Knife (Thrown)": { skill: "DX", damage: "1d-2", type: "impaling", kind: "thrown", bonus: -4 },
  });
  expect(said("left-out")).toMatch(/these rules lack.*Mace spray/);
  expect(said("guessed")).toContain("no PD");
  const campaign = await confirmed(gcsFile(changes), "gurps");
  expect(
    (await campaign.run({ action: "attack", as: "hero", at: "guard", weapon: "pistol" }, { seed: 1 })).result.target,
  ).toBe(15);
});
