import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../../engine/library/leyline.js";
import { parsePool } from "../../dice/pool.js";
import { genesys } from "../../index.js";

const { cast, rules } = createLeyline([genesys]);
const caster = { characteristic: 3, ranks: 2, knowledge: 2 };
const attempt = (skill, spell, effects, more = {}) =>
  cast("genesys", { ...caster, skill, spell, effects, ...more }, { dice: { check: "ss" } });

describe("the tables", () => {
  const { spells, adeptPowers } = rules("genesys");

  test("hold each spell's difficulty, concentration and costs", () => {
    const summary = spells.map(({ id, difficulty, concentration, effects }) => [
      id,
      difficulty,
      concentration,
      effects.map(({ cost }) => cost).join(" "),
    ]);
    expect(summary).toEqual([
      ["attack", 1, false, "1 1 1 1 1 1 1 1 1 1 1 2 2 2"],
      ["beguilement", 1, true, "2 1 1 2 2 1 3 3"],
      ["conjure", 1, true, "1 1 1 1 2 -1 1"],
      ["deception", 1, true, "1 1 1 1 1 2 2 1 1 1 1 2 1"],
      ["utility", 1, false, ""],
      ["augment", 2, true, "1 1 1 1 1 1 1 1 1 1 -1"],
      ["heal", 1, false, "1 1 1 2 2 4"],
      ["shape-shift", 2, false, "1 1 1 1 1 2"],
      ["telepathy", 1, true, "1 -1 1 1 1 1 1 1 2 2 3"],
      ["barrier", 1, true, "1 1 2 2 2 2"],
      ["curse", 2, true, "1 1 1 2 2 2 3 3"],
      ["dispel", 3, false, "1 2"],
      ["mask", 1, false, "1 1 1 1 1 1 2 3"],
      ["telekinesis", 2, true, "1 1 1 1 1 1"],
      ["predict", 2, false, "0 1 1 1 2 2"],
    ]);
  });

  test("hold 26 adept powers, of which three cost more than 1", () => {
    expect(adeptPowers).toHaveLength(26);
    expect(adeptPowers.filter(({ cost }) => cost !== 1).map(({ id, cost }) => [id, cost])).toEqual([
      ["attribute-boost", 2],
      ["improved-reflexes", 3],
      ["traceless-walk", 2],
    ]);
  });

  const everyEffect = [
    ...spells.flatMap((spell) =>
      spell.effects.map((effect) => [spell.id, effect.id, effect.skill ?? spell.skills[0], effect.requires]),
    ),
    ...adeptPowers.map(({ id }) => ["augment", id, "qi", undefined]),
  ];

  test.each(everyEffect)("%s can be cast with %s", (spell, effect, skill, requires) => {
    const effects = requires ? [requires, effect] : [effect];
    const { result, working } = attempt(skill, spell, effects, { switches: ["divine"] });
    expect(result.effects).toEqual(effects);
    const listed = [...genesys.topics.flatMap((topic) => topic.rules), ...genesys.switches].map(({ id }) => id);
    expect(listed).toEqual(expect.arrayContaining(working.flatMap(({ rule }) => rule ?? [])));
  });
});

describe("difficulty", () => {
  test.each([
    [4, "arcana", "attack", ["Empowered", "close combat"], {}],
    [4, "arcana", "attack", ["range", "range", "range"], {}],
    [3, "arcana", "attack", ["lightning"], { autoFire: true }],
    [2, "arcana", "attack", ["range", "range"], { implement: "staff" }],
    [5, "arcana", "attack", ["empowered", "destructive", "close-combat"], { implement: "scepter" }],
    [2, "arcana", "attack", ["fire", "ice"], { implement: "wand", implementEffects: ["fire"] }],
    [2, "arcana", "attack", ["fire"], { implement: "wand" }],
    [1, "arcana", "attack", ["fire", "empowered"], { implement: "tome", implementEffects: ["fire", "empowered"] }],
    [2, "arcana", "curse", ["additional-target"], { implement: "orb" }],
    [2, "divine", "barrier", ["sanctuary"], { implement: "holy-icon", switches: ["divine"] }],
    [1, "primal", "conjure", ["summon-ally"], { implement: "druidic-circlet", animal: true }],
    [2, "primal", "conjure", ["summon-ally"], { implement: "druidic-circlet" }],
    [2, "primal", "augment", ["shapechange", "illusion"], { implement: "wand", implementEffects: ["shapechange"] }],
    [1, "primal", "telepathy", ["touch"], {}],
    [3, "primal", "telepathy", [], { alienMind: 2 }],
    [3, "primal", "augment", ["additional-target"], {}],
    [4, "primal", "augment", ["additional-target"], { switches: ["book-additional-target"] }],
    [3, "arcana", "deception", ["thicken", "illusion"], {}],
    [1, "arcana", "deception", ["thicken", "illusion"], { switches: ["cheap-fog-illusion"] }],
    [4, "arcana", "predict", [], { horizon: "year" }],
    [2, "primal", "predict", [], { totemAffinity: true }],
    [5, "qi", "augment", ["haste", "swift"], { customPowers: ["Iron Lungs:2"] }],
    [3, "qi", "augment", ["attribute-boost"], { mystic: true, discipline: 2 }],
    [0, "arcana", "attack", [], { targetSilhouette: 3 }],
    [2, "arcana", "attack", [], { silhouette: 2, targetSilhouette: 0 }],
    [6, "arcana", "attack", ["empowered", "destructive", "fire"], { override: true }],
  ])("is %i for %s %s with %j and %j", (difficulty, skill, spell, effects, more) => {
    expect(attempt(skill, spell, effects, more).result.difficulty).toBe(difficulty);
  });
});

describe("the pool", () => {
  test.each([
    ["attack", { background: -2 }, "yygpkk"],
    ["attack", { background: 1, implement: "scepter" }, "yygbbp"],
    ["attack", { handsFull: true, silenced: true, hampered: true }, "yygpkkkk"],
    ["attack", { distracted: true, counterspelled: true }, "yygrp"],
    ["attack", { targetDefense: 6, targetConcealment: 2 }, "yygpkkkkkk"],
    ["attack", { targetAdversary: 2, allyEngaged: true }, "yygrr"],
    ["attack", { implement: "staff", implementDamage: "minor" }, "yygpk"],
    ["attack", { implement: "staff", implementDamage: "moderate" }, "yygpp"],
    ["curse", { targetAdversary: 2, targetDefense: 2 }, "yygpp"],
    ["curse", { characteristic: 1, ranks: 3 }, "yggpp"],
  ])("for %s with %j is %s", (spell, more, pool) =>
    expect(attempt("arcana", spell, [], more).result.pool).toEqual(parsePool(pool)),
  );

  test("flags that a spell has no use for are reported", () => {
    const { unused } = attempt("arcana", "curse", [], { targetSoak: 3, element: "ice" });
    expect(unused.map(({ name }) => name)).toEqual(["knowledge", "targetSoak", "element"]);
  });
});

describe("refusals", () => {
  test.each([
    ["difficulty-cap", "arcana", "attack", ["empowered", "destructive", "fire"], {}],
    ["difficulty-cap", "arcana", "attack", ["empowered", "lightning", "fire"], { autoFire: true }],
    ["spell-skills", "arcana", "heal", [], {}],
    ["spell-skills", "qi", "attack", [], {}],
    ["spell-skills", "primal", "attack", ["manipulative"], {}],
    ["spell-skills", "qi", "augment", ["primal-fury"], {}],
    ["no-divine", "divine", "heal", [], {}],
    ["totem-affinity", "primal", "predict", [], {}],
    ["training", "arcana", "attack", [], { ranks: 0 }],
    ["strain-cost", "arcana", "attack", [], { casterType: "minion" }],
    ["repeats", "arcana", "barrier", ["additional-target", "additional-target"], {}],
    ["repeats", "qi", "augment", ["mystic-armor", "mystic-armor"], {}],
    ["exclusions", "arcana", "beguilement", ["additional-target", "dominate"], {}],
    ["exclusions", "arcana", "curse", ["paralyzed", "additional-target"], { implement: "orb" }],
    ["dependencies", "primal", "telepathy", ["touch", "range"], {}],
    ["dependencies", "primal", "augment", ["skinwalker"], {}],
    ["dependencies", "primal", "augment", ["illusion"], {}],
    ["furthest-band", "arcana", "attack", ["range", "range", "range", "range"], {}],
    [
      "furthest-band",
      "arcana",
      "deception",
      new Array(5).fill("extend"),
      { implement: "wand", implementEffects: ["extend"] },
    ],
    ["adept-effects", "qi", "augment", ["range"], {}],
    ["powers-need-qi", "primal", "augment", ["berserk"], {}],
    ["mystic-limit", "qi", "augment", ["improved-reflexes"], { mystic: true, discipline: 2 }],
    ["implement", "arcana", "attack", ["empowered"], { implement: "wand", implementEffects: ["empowered"] }],
    ["implement-damage", "arcana", "attack", [], { implement: "staff", implementDamage: "major" }],
  ])("%s forbids %s %s with %j and %j", (rule, skill, spell, effects, more) => {
    expect(() => attempt(skill, spell, effects, more)).toThrow(expect.objectContaining({ code: "illegal", rule }));
    expect(attempt(skill, spell, effects, { ...more, override: true }).result.success).toBe(true);
  });

  test.each([
    [/no Attack effect "fier". Did you mean "fire"/, "arcana", "attack", ["fier"], {}],
    [/discipline: This is needed/, "qi", "augment", [], { mystic: true }],
    [/a name and a cost/, "qi", "augment", [], { customPowers: ["Iron Lungs"] }],
    [/background: 3 is not allowed/, "arcana", "attack", [], { background: 3 }],
  ])("says %s", (message, skill, spell, effects, more) =>
    expect(() => attempt(skill, spell, effects, more)).toThrow(message),
  );
});

test.each([
  ["staff", "primal", "heal", [], true],
  ["staff", "arcana", "utility", [], true],
  ["staff", "arcana", "barrier", [], true],
  ["staff", "arcana", "barrier", ["range"], false],
  ["staff", "arcana", "attack", [], false],
  ["scepter", "arcana", "utility", [], false],
  ["holy-icon", "primal", "heal", [], false],
])("a %s for %s %s with %j is said to give no benefit: %s", (implement, skill, spell, effects, idle) => {
  const { working } = attempt(skill, spell, effects, { implement });
  expect(working.some(({ text }) => text.endsWith("gives this cast no benefit."))).toBe(idle);
});
