import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withConversionTables } from "../../scripts/conversion-tables.js";
import { cortexTables } from "../../src/importers/chummer/into/cortex.js";
import { fateTables } from "../../src/importers/chummer/into/fate.js";
import { genesysTables } from "../../src/importers/chummer/into/genesys.js";
import { gurpsTables } from "../../src/importers/chummer/into/gurps.js";
import { attributes, chummerFile, improvement, skillIds, spell } from "./files.js";
import { confirmed, imported, playFavorites } from "./support.js";

const tables = { genesys: genesysTables, gurps: gurpsTables, cortex: cortexTables, fate: fateTables };
const readOf = (changes) => imported(chummerFile(changes), "fate").read;

const focusNames = [
  "Power Focus",
  "Sustaining Focus, Health",
  "Spellcasting Focus, Combat",
  "Summoning Focus",
  "Weapon Focus",
  "Qi Focus",
  "Masking Focus",
];
const equipped = {
  foci: { focus: focusNames.map((gearid) => ({ gearid })) },
  gears: {
    gear: {
      name: "Satchel",
      children: {
        gear: [...focusNames, "Spare Focus"].map((name) => ({ guid: name, name, category: "Foci", rating: 3 })),
      },
    },
  },
  spirits: { spirit: { name: "Spirit of Fire", force: 4, services: 2, bound: "True", type: "Spirit" } },
  initiategrade: 2,
  metamagics: { metamagic: { name: "Quickening" } },
};
const powerNames = [
  "Killing Hands",
  "Astral Perception",
  "Mystic Armor",
  "Pain Resistance",
  "Improved Reflexes",
  "Linguistics",
];
const adept = { adept: "True", powers: { power: powerNames.map((name) => ({ name, rating: 3, levels: "True" })) } };
const shaman = { tradition: { name: "Shamanic" }, mentorspirits: { mentorspirit: { name: "Wolf" } } };

describe("armor", () => {
  const piece = (name, armor, more = {}) => ({ name, armor, equipped: "True", ...more });
  const mod = (entries) => ({ armormods: { armormod: { equipped: "True", ...entries } } });
  const bonus = (val, improvementsource, more = {}) => improvement("Armor", "", val, { improvementsource, ...more });
  const wearing = (armor, bonuses = []) => ({ armors: { armor }, improvements: { improvement: bonuses } });
  const jacket = piece("Jacket", 12);
  const coat = piece("Coat", 10, { armoroverride: "+3", ...mod({ name: "Custom Fit (Stack)", extra: "Suit" }) });

  test.each([
    ["saved as its rating", wearing(piece("Suit", "Rating", { rating: 9 })), 9],
    ["with a rated accessory", wearing([jacket, piece("Shield", "+Rating", { rating: 1 })]), 13],
    ["with accessories beyond Strength 2", wearing([jacket, piece("Helmet", "+2"), piece("Shield", "+6")]), 14],
    ["of an accessory alone", wearing(piece("Shield", "+6")), 2],
    ["that is padded and damaged", wearing(piece("Vest", 9, { damage: 1, ...mod({ armor: 2 }) })), 10],
    ["with a coat fitted over a suit", wearing([piece("Suit", 9), coat]), 11],
    ["with a coat fitted for something else", wearing([piece("Vest", 9), coat]), 10],
    ["that is not worn", wearing({ ...jacket, equipped: "False" }), 0],
    ["with cyberware and a power", wearing(jacket, [bonus(3, "Cyberware"), bonus(2, "Power")]), 17],
    [
      "with implants that do not stack",
      wearing(
        [],
        [1, 3].map((val) => bonus(val, "Bioware", { unique: "group0" })),
      ),
      3,
    ],
    ["with a bonus that is off", wearing(jacket, [bonus(3, "Cyberware", { enabled: "False" })]), 12],
  ])("%s", (_, changes, armor) => {
    expect(readOf(changes).armor).toBe(armor);
  });

  test("from cyberware soaks without hampering, and a power's counts once", () => {
    const file = chummerFile({ ...adept, ...wearing(jacket, [bonus(3, "Cyberware"), bonus(3, "Power")]) });
    expect(imported(file, "genesys").sheet).toMatchObject({ brawn: 2, armor: 1, naturalSoak: 1 });
    expect(imported(file, "genesys").sheet.soak).toBeUndefined();
    expect(imported(file, "gurps").sheet).toMatchObject({ dr: 5, toughness: 2 });
    expect(imported(file, "fate").sheet.armor).toBe(2);
  });
});

test("a spell is not taken for another that shares a word with it", () => {
  const strangers = ["Increase Noise", "Decrease Noise", "Increase Gear Limits", "Vehicle Mask", "Chaos Ward"];
  const raised = [spell("Increase [Attribute]", "Health", { extra: "WIL" }), spell("Decrease Body", "Health")];
  const listed = { spell: [...strangers.map((name) => spell(name, "Manipulation")), ...raised] };
  const file = chummerFile({ spells: listed });
  const { spells, customSpells } = imported(file, "gurps").sheet;
  expect(Object.keys(customSpells)).toEqual(strangers);
  expect(Object.keys(spells)).toEqual([...strangers, "increase-attribute-2", "decrease-attribute-2"]);
  const primal = imported(chummerFile({ ...shaman, spells: listed }), "genesys").character.favorites;
  expect(primal).toMatchObject({ "Increase Noise": { spell: "Increase Noise" }, "Increase WIL": { spell: "augment" } });
  expect(imported(file, "cortex").character.favorites).toMatchObject({
    "Decrease Noise": { trait: "asset" },
    "Decrease Body": { trait: "complication" },
  });
});

describe("reading", () => {
  test("ranks add up from the skill and its improvements", () => {
    const { format, read, said } = imported(chummerFile(), "fate");
    expect(format).toBe("chummer5");
    expect(read).toMatchObject({
      alias: "Éclair",
      magician: true,
      essence: 6,
      conditionMonitors: { physical: 10, stun: 11 },
    });
    expect(read.magicSkills).toEqual({ Spellcasting: 6, Summoning: 4 });
    expect(said("left-out")).toContain("1 skill that the file does not name");
  });

  test("a group's base replaces its skills' own, and a disabled improvement gives nothing", () => {
    const newskills = {
      skills: {
        skill: [
          { suid: skillIds.summoning.toUpperCase(), base: 2, karma: 1 },
          { name: "Assensing", base: 2 },
        ],
      },
      groups: { group: { name: "Conjuring", base: 3, karma: 0 } },
    };
    const all = [
      improvement("SkillGroupLevel", "Conjuring", 1, { enabled: "1" }),
      improvement("SkillLevel", "Assensing", 4, { enabled: "False" }),
      improvement("Skill", "Assensing", 2),
    ];
    const { magicSkills } = readOf({ newskills, improvements: { improvement: all } });
    expect(magicSkills).toEqual({ Assensing: 2, Banishing: 4, Binding: 4, Summoning: 5 });
  });

  test("only bonded foci count, wherever their gear is", () => {
    const { read, said } = imported(chummerFile(equipped), "cortex");
    expect(read.foci.map(({ name, rating }) => [name, rating])).toEqual(focusNames.map((name) => [name, 3]));
    expect(said("left-out")).toContain("Spare Focus");
  });

  test("a power of rating 0 has its free levels and points", () => {
    const free = [
      improvement("AdeptPowerFreeLevels", "Combat Sense", 0, { rating: 1 }),
      improvement("AdeptPowerFreePoints", "Combat Sense", 0, { rating: 4 }),
    ];
    const power = { name: "Combat Sense", rating: 0, levels: "True", pointsperlevel: ".5" };
    expect(readOf({ powers: { power }, improvements: { improvement: free } }).powers[0].rating).toBe(3);
  });

  test.each([
    [{ tradition: "Shamanic" }, "shaman"],
    [{ tradition: { name: "Homemade", drain: "{WIL} + {CHA}" } }, "shaman"],
    [{ tradition: "", traditiondrain: "" }, "mage"],
    [{ magician: "False", adept: "True" }, "adept"],
    [{ magician: "False" }, "mundane"],
  ])("%j is a %s", (changes, kind) => {
    expect(imported(chummerFile(changes), "fate").sheet.kind).toBe(kind);
  });
});

test.each([
  [
    "genesys",
    { kind: "mage", intellect: 4, skills: { arcana: 3 }, essence: 4, spells: { "Ice Wall": { difficulty: 3 } } },
  ],
  [
    "gurps",
    { kind: "mage", will: 13, magic: 6, initiation: 1, essenceLoss: 2, spells: { fireball: { skill: 15, force: 5 } } },
  ],
  ["cortex", { kind: "magician", magic: "d8", skills: { Sorcery: "d10" }, aspects: { "Heavily Chromed": "d8" } }],
  ["fate", { kind: "mage", skills: { Sorcery: 4, Conjuring: 3 }, aspects: ["Awakened Elf Mage", "Heavily Chromed"] }],
])("a mage of Essence 4.5 in %s", (ruleset, expected) => {
  expect(imported(chummerFile({ totaless: "4,5" }), ruleset).sheet).toMatchObject(expected);
});

describe.each(Object.keys(tables))("in %s", (ruleset) => {
  test.each([
    ["a mage", equipped],
    ["a shaman", { ...equipped, ...shaman }],
    ["a shaman without a mentor or skills", { tradition: "Shamanic", newskills: {}, improvements: {} }],
    ["a mystic adept", { ...equipped, ...adept, ...shaman }],
    ["a chromed initiate", { attributes: attributes({ MAG: 11, LOG: 14 }), totaless: "0.2" }],
  ])("%s is confirmed and plays every favorite", async (_, changes) => {
    expect(await playFavorites(chummerFile(changes), ruleset)).toEqual(
      expect.arrayContaining(["Fireball", "Stunbolt", "Ice Wall"]),
    );
  });

  test.each([
    ["an adept", { ...equipped, ...adept, magician: "False" }],
    ["a burnout", { ...equipped, ...adept, ...shaman, attributes: attributes({ MAG: 0 }) }],
  ])("%s is confirmed, and told of the spells left out", async (_, changes) => {
    const campaign = await confirmed(chummerFile(changes), ruleset);
    expect((await campaign.sheet("hero")).name).toBe("Éclair");
    expect(imported(chummerFile(changes), ruleset).said("left-out")).toContain("Fireball");
  });

  test.each(["Hermetic", "Shamanic"])("every spell in the table can be played by a %s caster", async (tradition) => {
    const names = tables[ruleset].lookups.Spell.flatMap(([phrases]) => phrases);
    const text = chummerFile({ tradition, spells: { spell: names.map((name) => spell(name, "Health")) } });
    expect((await playFavorites(text, ruleset)).length).toBeGreaterThan(2);
    if (ruleset === "gurps") expect(imported(text, ruleset).sheet.customSpells).toBeUndefined();
  });

  test("no spell, focus, spirit or power goes unmentioned", () => {
    const said = imported(chummerFile({ ...equipped, ...adept }), ruleset)
      .notes.map(({ text }) => text)
      .join("\n");
    const names = [...focusNames, ...powerNames, "Fireball", "Stunbolt", "Ice Wall", "Spirit of Fire", "Quickening"];
    expect(names.filter((name) => !said.includes(name))).toEqual([]);
  });
});

describe("spirits", () => {
  const spirit = [
    { name: "Spirit of Fire", crittername: "Ember", force: 6, services: 3 },
    { name: "Spirit of Man", force: 2, services: 0 },
  ];
  const text = chummerFile({ spirits: { spirit } });

  test.each([
    ["gurps", { spirit: "elemental", force: 6 }, "master"],
    ["fate", { element: "fire", force: 6 }, "controller"],
    ["cortex", { force: "d10" }, "conjurer"],
  ])("in %s, one that owes services comes along, and one undo takes both away", async (ruleset, sheet, bond) => {
    const campaign = await confirmed(text, ruleset);
    const arrived = async () =>
      Object.values((await campaign.state()).characters).filter(({ name }) => name.startsWith("Spirit of"));
    const ember = { name: "Spirit of Fire (Ember)", sheet, status: { [bond]: "hero", services: 3 } };
    expect(await arrived()).toMatchObject([ember]);
    expect(imported(text, ruleset).said("left-out")).toContain("owe nothing: Spirit of Man");
    await campaign.undo();
    expect(await arrived()).toEqual([]);
  });

  test("importing again does not bring a second one", async () => {
    const campaign = await confirmed(text, "fate");
    const { characters } = await campaign.state();
    await campaign.run({ action: "load-character", document: { ...imported(text, "fate").character, id: "hero" } });
    expect(Object.keys((await campaign.state()).characters)).toEqual(Object.keys(characters));
  });

  test("Genesys keeps Force and services in a favorite's name", () => {
    const { favorites } = imported(text, "genesys").character;
    expect(favorites["Spirit of Fire (Ember), Force 6, 3 services"]).toMatchObject({ spell: "conjure" });
  });
});

test("an effect that the caster's Genesys skill cannot add is named", () => {
  expect(imported(chummerFile(), "genesys").said("left-out")).toContain("non-lethal (Stunbolt)");
});

test("the tables in the docs are what `npm run docs` writes", () => {
  const page = readFileSync("docs/imports.md", "utf8");
  expect(page).toBe(withConversionTables(page));
});
