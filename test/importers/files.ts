// Small files in the shape that each tool saves.

/** Elements from an object. A list repeats its element. */
function xml(entries) {
  return Object.entries(entries)
    .flatMap(([tag, value]) => [value].flat().map((one) => [tag, one]))
    .filter(([, value]) => value !== undefined)
    .map(([tag, value]) => `<${tag}>${typeof value === "object" ? `\n${xml(value)}\n` : value}</${tag}>`)
    .join("\n");
}

export const skillIds = {
  spellcasting: "c4367a39-4065-4b1d-aa62-e9dce377e452",
  summoning: "51e34c6c-b07f-45f4-8a5e-8f2b617ed32f",
};

export function spell(name, category, more = {}) {
  const duration = category === "Combat" ? "I" : "S";
  return { name, category, type: "P", range: "LOS", damage: "0", duration, dv: "F-3", ...more };
}

export function attributes(changes = {}) {
  const ratings = {
    BOD: 3,
    AGI: 4,
    REA: 3,
    STR: 2,
    CHA: 4,
    INT: 4,
    LOG: 6,
    WIL: 5,
    EDG: 2,
    MAG: 5,
    ESS: 1,
    ...changes,
  };
  return { attribute: Object.entries(ratings).map(([name, totalvalue]) => ({ name, base: 1, totalvalue })) };
}

export function improvement(improvementttype, improvedname, val, more = {}) {
  return { improvedname, val, improvementttype, enabled: "True", ...more };
}

export function chummerFile(changes = {}) {
  const character = {
    appversion: "5.202.0",
    gameedition: "SR5",
    metatype: "Elf",
    name: "Renée Ash",
    alias: "Éclair",
    playername: "Secret Player",
    mugshots: { mugshot: "U2VjcmV0UG9ydHJhaXQ=" },
    magician: "True",
    adept: "False",
    attributes: attributes(),
    totaless: "6",
    tradition: "Hermetic",
    newskills: {
      skills: {
        skill: [
          { suid: skillIds.spellcasting, base: 1, karma: 0 },
          { suid: skillIds.summoning, base: 3, karma: 1 },
          { suid: "11111111-0000-0000-0000-000000000000", base: 2, karma: 0 },
        ],
      },
    },
    improvements: { improvement: improvement("SkillBase", "Spellcasting", 5) },
    spells: {
      spell: [
        spell("Fireball", "Combat", { range: "LOS (A)", damage: "P", descriptors: "Indirect, Area", dv: "F-1" }),
        spell("Stunbolt", "Combat", { type: "M", damage: "S" }),
        spell("[Element] Wall", "Manipulation", { extra: "Ice", dv: "F+2" }),
      ],
    },
    ...changes,
  };
  return `<?xml version="1.0" encoding="utf-8"?>\n${xml({ character })}\n`;
}

export function gcsRow(id, name, level, more = {}) {
  return { id, name, calc: { level }, ...more };
}

export function gcsFile(changes = {}) {
  const values = { st: 10, dx: 11, iq: 15, ht: 12, will: 16, per: 13, hp: 10, fp: 14 };
  const sheet = {
    version: 5,
    id: "Aaaaa",
    profile: { name: "Maëlle", player_name: "Secret Player", portrait: "U2VjcmV0UG9ydHJhaXQ=" },
    settings: { body_type: { locations: [{ id: "torso", calc: { dr: { all: 2 } } }] } },
    attributes: Object.entries(values).map(([attr_id, value]) => ({ attr_id, adj: 1, calc: { value } })),
    traits: [{ id: "T1", name: "Gifts", children: [{ id: "t1", name: "Magery", levels: 2 }] }],
    skills: [gcsRow("s1", "Hidden Lore", 14, { specialization: "Spirits" })],
    spells: [
      gcsRow("p1", "Minor Healing", 15),
      gcsRow("p2", "Spark", 16, { casting_cost: "1-3", weapons: [{ calc: { damage: "1d burn" } }] }),
      gcsRow("p3", "Hush", 14, { college: ["Sound"], resist: "Will", casting_cost: "2", duration: "10 sec" }),
    ],
    ...changes,
  };
  return JSON.stringify(sheet, null, 2);
}

export function item(type, name, system) {
  return { _id: name, name, type, system };
}

export function skill(name, category, characteristic, rank) {
  return item("skill", name, { category, characteristic, rank });
}

export function foundryFile({ system = {}, ...changes } = {}) {
  const actor = {
    name: "Søren",
    type: "character",
    system: {
      characteristics: { brawn: 2, agility: 3, intellect: 4, cunning: 2, willpower: 3, presence: 1 },
      soak: 0,
      defense: { melee: 0, ranged: 0 },
      wounds: { value: 0, max: 12 },
      strain: { value: 0, max: 13 },
      ...system,
    },
    items: [skill("Arcana", "magic", "intellect", 2), skill("Athletics", "general", "brawn", 0)],
    effects: [],
    _stats: { systemId: "genesys" },
    ...changes,
  };
  return JSON.stringify(actor, null, 2);
}
