import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../../engine/library/leyline.js";
import { genesys } from "../../index.js";

const { cast, odds } = createLeyline([genesys]);
const caster = { characteristic: 4, ranks: 4, knowledge: 2, boost: 2 };

function play(skill, spell, effects, check, { spend = [], mishap = [], dice = {}, ...more } = {}) {
  return cast(
    "genesys",
    { ...caster, skill, spell, effects, ...more },
    { dice: { check, ...dice }, choices: { spend, mishap } },
  );
}

const attack = (effects, check, more = {}) => play("arcana", "attack", effects, check, more).result;
const from = (source, { consequences }) => consequences.filter((one) => one.source === source);

describe("Attack", () => {
  test.each([
    [[], "ss", { targetSoak: 3 }, 6, 3],
    [[], "sf", {}, 0, 0],
    [[], "s", { targetSoak: 9 }, 5, 0],
    [["empowered"], "s", { implement: "staff" }, 13, 13],
    [["destructive"], "s", { targetSoak: 3 }, 5, 4],
    [["destructive"], "s", { targetSoak: 1, targetBarrier: 2 }, 5, 3],
    [["holy"], "sss", { skill: "divine", switches: ["divine"], antithesis: true }, 10, 10],
    [["holy"], "sss", { skill: "divine", switches: ["divine"] }, 7, 7],
    [[], "s", { targetSoak: 1, adjustments: ["damage:2:talent", "soak:1:Mystic Armor"] }, 7, 5],
  ])("with %j on %s and %j deals %i, and %i wounds", (effects, check, more, damage, wounds) => {
    expect(attack(effects, check, more)).toMatchObject({ damage, wounds, strain: 2 });
  });

  test("Non-Lethal sends what passes soak to strain", () => {
    const result = attack(["non-lethal"], "ss", { skill: "primal", targetSoak: 2 });
    expect(result).toMatchObject({ damage: 6, wounds: 0, strainDealt: 4 });
    expect(from("attack", result)).toMatchObject([{ on: "target", track: "strain", amount: 4 }]);
  });

  test("its odds of wounds follow the faces", () => {
    const input = { spell: "attack", skill: "arcana", characteristic: 1, ranks: 1, targetSoak: 2 };
    // Two successes (2 in 12) against no failure (5 in 8).
    expect(odds("genesys", input, { exact: true }).exact.wounds.distribution).toEqual({ 0: "43/48", 1: "5/48" });
  });

  const twoRounds = { until: "rounds-pass", amount: 2 };

  test.each([
    ["fire", "burn", "sssaa", [{ grants: [{ amount: 4, at: "each-turn", soaked: true }], duration: twoRounds }]],
    ["ice", "ensnare", "saa", [{ grants: [{ condition: "immobilized" }], duration: twoRounds }]],
    ["impact", "disorient", "t", [{ grants: [{ condition: "disoriented" }], duration: twoRounds }]],
    ["impact", "knockdown", "saa", [{ grants: [{ condition: "prone" }] }]],
    ["lightning", "stun", "saa", [{ track: "strain", amount: 2 }]],
    ["blast", "blast", "sssaa", [{ on: "bystanders", damage: 5 }]],
    [
      "blast",
      "blast",
      "aaa",
      [
        { on: "target", amount: 1 },
        { on: "bystanders", damage: 2 },
      ],
    ],
    ["destructive", "sunder", "a", [{ event: "item-damaged" }]],
    ["manipulative", "move", "sa", [{ event: "moved-one-band" }]],
  ])("%s buys %s on %s", (effect, option, check, consequences) => {
    expect(from(option, attack([effect], check, { spend: [option], targetSoak: 1 }))).toMatchObject(consequences);
  });

  test("Auto-fire hits again, leaving wounds as the first hit's", () => {
    const result = attack(["lightning"], "ssaaaa", {
      autoFire: true,
      targetSoak: 2,
      spend: ["extra-hit", "extra-hit"],
    });
    expect(result.wounds).toBe(4);
    expect(from("extra-hit", result).map(({ amount }) => amount)).toEqual([4, 4]);
  });

  test("a critical adds Vicious, old injuries and further purchases", () => {
    const more = { targetCriticals: 1, spend: ["critical", "critical"], dice: { critical: 42 } };
    expect(attack(["deadly"], "taa", more).critical).toMatchObject({ total: 82, id: "winded", severity: "average" });
  });

  test.each([
    [["fire"], "aa", { spend: ["burn"] }, /needs a hit/],
    [["fire"], "saaaa", { spend: ["burn", "burn"] }, /limit/],
    [["blast"], "aa", { spend: ["blast"] }, /costs 3 advantage/],
    [["impact"], "saa", { spend: ["knockdown"], targetSilhouette: 2 }, /costs 3 advantage/],
    [["lightning"], "saa", { spend: ["extra-hit"] }, /not declared/],
    [[], "saaa", { spend: ["critical"] }, /costs 1 triumph/],
    [[], "t", { spend: ["critical"], targetSoak: 5 }, /past soak/],
    [[], "sa", { spend: ["aa:Too dear"] }, /costs 2 advantage/],
    [[], "shh", { mishap: ["damage-implement"] }, /no implement/],
  ])("with %j on %s refuses %j", (effects, check, more, message) =>
    expect(() => attack(effects, check, more)).toThrow(message),
  );

  test("poison needs damage, and is rolled only with the target's dice", () => {
    const reminders = (more) =>
      play("arcana", "attack", ["poisonous"], "s", more).working.filter(({ tone }) => tone === "reminder");
    expect([reminders({}).length, reminders({ targetSoak: 5 }).length]).toEqual([1, 0]);
    const poisoned = (resist) => from("poison", attack(["poisonous"], "s", { targetPool: "gg", dice: { resist } }));
    expect(poisoned("sf")).toMatchObject([
      { track: "wounds", amount: 2 },
      { track: "strain", amount: 2 },
    ]);
    expect(poisoned("s")).toEqual([]);
  });
});

describe("other spells", () => {
  const concentration = { until: "concentration-lapses" };
  const encounter = { until: "encounter-ends" };
  const casting = { source: "casting" };
  const withSkill = (skill) => (spell, effects, check, more, expected) =>
    expect(play(skill, spell, effects, check, more).result).toMatchObject(expected);

  test.each([
    ["barrier", [], "s", {}, { reduction: 1, duration: concentration }],
    ["barrier", [], "ss", {}, { reduction: 1 }],
    ["barrier", [], "sssss", {}, { reduction: 3, grants: [{ stat: "damage-reduction", amount: 3 }] }],
    ["barrier", ["empowered"], "ssss", {}, { reduction: 4 }],
    ["barrier", [], "f", {}, { reduction: 0, grants: [], targets: 0, strain: 2 }],
    ["beguilement", ["additional-target"], "saa", { spend: ["target"] }, { targets: 5 }],
    ["beguilement", [], "s", { mood: "upgrade" }, { grants: [{ change: "upgrade-ability", checks: ["social"] }] }],
    ["telekinesis", ["additional-target", "range"], "t", { spend: ["target"] }, { targets: 4, range: "medium" }],
    ["curse", [], "s", {}, { grants: [{ change: "ability", amount: -1, checks: ["all"] }] }],
    ["mask", ["blur"], "s", {}, { range: "engaged", duration: encounter }],
    ["mask", [], "s", { switches: ["mask-concentration"] }, { range: "short", duration: concentration }],
    [
      "mask",
      ["terror"],
      "s",
      { targetPool: "gg", dice: { resist: "shh" } },
      { resistance: { consequences: [{ track: "strain", amount: 4 }] } },
    ],
    ["predict", [], "f", {}, { consequences: [{ duration: { until: "session-ends" } }, casting] }],
    [
      "utility",
      [],
      "s",
      { casterType: "rival" },
      { strainTrack: "wounds", consequences: [{ track: "wounds", amount: 2 }] },
    ],
  ])("arcana %s with %j on %s and %j", withSkill("arcana"));

  test.each([
    ["heal", [], "ssaaa", {}, { healed: { wounds: 2, strain: 3 } }],
    ["heal", [], "aa", {}, { healed: { wounds: 0, strain: 0 } }],
    ["heal", [], "s", { implement: "holy-icon" }, { healed: { wounds: 3 } }],
    [
      "heal",
      ["additional-target"],
      "ssaaa",
      { spend: ["target"] },
      { targets: 3, advantage: 3, healed: { wounds: 2, strain: 2 } },
    ],
    ["heal", ["resurrection"], "f", {}, { consequences: [{ grants: [{ trait: "cannot-be-resurrected" }] }, casting] }],
    [
      "telepathy",
      [],
      "sss",
      {},
      {
        strainDealt: 3,
        consequences: [
          { on: "target", amount: 3 },
          { on: "caster", amount: 2 },
        ],
      },
    ],
    ["telepathy", ["touch"], "sss", { willing: true }, { range: "engaged", consequences: [{ on: "caster" }] }],
    ["augment", ["range"], "s", {}, { range: "short", duration: concentration }],
    [
      "shape-shift",
      [],
      "s",
      { physique: "agility" },
      { duration: { until: "form-ends" }, grants: [{ checks: ["agility"] }, { change: "upgrade-difficulty" }] },
    ],
    ["conjure", [], "s", { implement: "circlet", animal: true }, { duration: encounter }],
  ])("primal %s with %j on %s and %j", withSkill("primal"));

  test("an adept's Augment is on the caster, for the encounter", () => {
    const grants = [
      { change: "ability", amount: 1 },
      { stat: "soak", amount: 1 },
    ];
    const { result } = play("qi", "augment", ["mystic-armor"], "s");
    expect(result).toMatchObject({ on: "caster", duration: encounter, grants });
  });

  test.each([
    ["qi", "augment", ["penetrating-strike"], {}, { quality: "breach", amount: 3 }],
    ["qi", "augment", ["penetrating-strike"], { switches: ["penetrating-pierce"] }, { quality: "pierce", amount: 3 }],
    ["qi", "augment", ["elemental-strike"], {}, { quality: "burn", amount: 1 }],
    [
      "qi",
      "augment",
      ["elemental-strike"],
      { element: "ice", switches: ["elemental-knowledge"] },
      { quality: "ensnare", amount: 2 },
    ],
    ["qi", "augment", ["combat-sense", "missile-parry"], {}, { stat: "ranged-defense", amount: 3 }],
    ["primal", "shape-shift", ["enlarge", "enlarge"], {}, { change: "boost", amount: 2 }],
    ["primal", "shape-shift", ["enlarge"], { switches: ["enlarge-advantage"] }, { change: "advantage", amount: 1 }],
    ["primal", "augment", ["shapechange", "shapechange"], { resize: "smaller" }, { stat: "silhouette", amount: -1 }],
    ["arcana", "deception", ["thicken"], { spend: ["thicken"] }, { change: "setback", amount: 4 }],
    ["arcana", "deception", ["hinder"], { hindrance: "ensnare", spend: ["hinder"] }, { quality: "ensnare", amount: 3 }],
    ["arcana", "barrier", ["add-defense"], {}, { stat: "melee-defense", mode: "give", amount: 2 }],
    ["arcana", "mask", ["realism"], { spend: ["realism"] }, { scope: "detection-difficulty", amount: 4 }],
  ])("%s %s with %j and %j grants %j", (skill, spell, effects, more, grant) => {
    expect(play(skill, spell, effects, "sssaa", more).result.grants).toContainEqual(expect.objectContaining(grant));
  });

  test("Attribute Boost keeps its own clock", () => {
    expect(from("attribute-boost", play("qi", "augment", ["attribute-boost"], "sss").result)).toMatchObject([
      {
        grants: [
          { characteristic: "brawn", amount: 1, limit: 5 },
          { track: "strain", amount: 1, at: "the-end" },
        ],
        duration: { amount: 3 },
      },
    ]);
  });

  test("Realism stops at Formidable, and a failed spell gains no targets", () => {
    expect(() => play("arcana", "mask", ["realism"], "saaaaaa", { spend: ["realism", "realism", "realism"] })).toThrow(
      /limit/,
    );
    expect(() => play("arcana", "barrier", ["additional-target"], "a", { spend: ["target"] })).toThrow(/failed/);
  });

  test("no Knowledge is allowed, with a warning", () => {
    const { working } = play("arcana", "attack", ["fire"], "s", { knowledge: 0 });
    expect(working).toContainEqual(expect.objectContaining({ rule: "knowledge", tone: "warning" }));
  });
});

describe("spending", () => {
  test("nothing is spent unasked", () => {
    expect(attack(["fire"], "taa")).toMatchObject({ spent: [], unspent: { advantage: 2, triumph: 1 } });
  });

  test("a triumph can pay in place of advantage, and any words can be bought", () => {
    expect(attack(["fire"], "taaa", { spend: ["burn:triumph", "2:The lamp falls"] })).toMatchObject({
      spent: [
        { id: "burn", symbol: "triumph" },
        { label: "The lamp falls", symbol: "advantage", amount: 2 },
      ],
      unspent: { advantage: 1, triumph: 0 },
    });
  });

  test("the cost comes after recovery, so the roll cannot refund it", () => {
    const { consequences } = attack([], "a", { spend: ["recover"] });
    expect(consequences.map(({ source }) => source)).toEqual(["recover", "casting"]);
  });

  test("mishaps come on top of the cost", () => {
    const result = attack([], "sshd", { upgradeDifficulty: 2, mishap: ["strain", "burnout"] });
    expect(result).toMatchObject({ strain: 2, advantage: -1, mishaps: [{ symbol: "threat" }, { symbol: "despair" }] });
    expect(from("strain", result)).toMatchObject([{ on: "caster", track: "strain", amount: 2 }]);
  });
});
