import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unlessRefused } from "../../src/engine/basics/errors.js";
import { advances, advise, cast, odds, rules, stakes, sweep } from "../../src/index.js";
import { dice } from "../../src/rulesets/genesys/dice/faces.js";
import { cancel } from "../../src/rulesets/genesys/dice/symbols.js";

const between = (min, max) => fc.integer({ min, max });
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const holds = (arbitrary, check, numRuns) => fc.assert(fc.property(arbitrary, check), { seed: 6, numRuns });
const figure = (figures, goal) => figures[goal].mean ?? figures[goal];

/** Checks advice against the odds of every candidate that `odds` accepts. `sizeOf` is what breaks a tie. */
function expectBruteForce(game, asked, candidates, { goal, lowest = false, sizeOf }) {
  const { maxForce: _, ...base } = asked;
  const legal = candidates.flatMap((pick) => {
    const found = unlessRefused(() => odds(game, { ...base, ...pick }).odds);
    return found ? [[JSON.stringify({ ...base, ...pick }), JSON.stringify(found)]] : [];
  });
  if (legal.length === 0) {
    expect(() => advise(game, { ...asked, goal })).toThrow();
    return;
  }
  const { options } = advise(game, { ...asked, goal, top: 5000 });
  const given = options.map((option) => [JSON.stringify(option.input), JSON.stringify(option.odds)]);
  expect(given.sort()).toEqual(legal.sort());
  for (const [index, option] of options.slice(1).entries()) {
    const lead = (figure(options[index].odds, goal) - figure(option.odds, goal)) * (lowest ? -1 : 1);
    expect(lead).toBeGreaterThan(-1e-10);
    if (lead === 0) expect(sizeOf(options[index].input)).toBeLessThanOrEqual(sizeOf(option.input));
  }
}

/** Every list of effects whose printed costs come to `room` at most, with up to five copies of each. */
function effectLists([effect, ...rest], room) {
  if (!effect) return [[]];
  return [0, ...upTo(effect.repeats ? 5 : 1)]
    .filter((copies) => copies * effect.cost <= room)
    .flatMap((copies) =>
      effectLists(rest, room - copies * Math.max(0, effect.cost)).map((others) => [
        ...new Array(copies).fill(effect.id),
        ...others,
      ]),
    );
}

describe("the search equals brute force", () => {
  const { spells } = rules("genesys");
  const caster = fc.record({
    characteristic: between(1, 5),
    ranks: between(1, 3),
    knowledge: between(0, 3),
    targetSoak: between(0, 9),
    implement: fc.constantFrom("staff", "scepter", "orb", "holy-icon"),
  });

  test.each(spells)(
    "Genesys $id",
    ({ id, effects, skills, difficulty }) => {
      // An implement and an effect of negative cost can each win back 1.
      const candidates = effectLists(effects, 7 - difficulty).map((list) => ({ effects: list.sort() }));
      const skill = fc.constantFrom(...skills.filter((one) => one === "arcana" || one === "primal"));
      const check = ([numbers, skill]) =>
        expectBruteForce("genesys", { spell: id, skill, ...numbers }, candidates, {
          goal: id === "attack" ? "wounds" : "success",
          sizeOf: (input) => cast("genesys", input, { seed: 1 }).result.difficulty,
        });
      holds(fc.tuple(caster, skill), check, effects.length > 6 ? 1 : 2);
    },
    60_000,
  );

  test("GURPS Force and foci", () => {
    const asked = fc.record({
      spell: fc.constantFrom("manabolt", "power-bolt", "sleep"),
      skill: between(3, 18),
      magic: between(1, 6),
      will: between(8, 16),
      fatigue: between(1, 12),
      targetWill: between(8, 16),
      targetHt: between(8, 14),
      focus: between(0, 2),
      maxForce: between(1, 8),
    });
    const check = ([input, goal]) => {
      const placements = input.focus > 0 ? [{ focusOn: "cast" }, { focusOn: "drain" }] : [{}];
      const candidates = upTo(input.maxForce).flatMap((force) => placements.map((placed) => ({ force, ...placed })));
      expectBruteForce("gurps", input, candidates, { goal, lowest: goal === "drain", sizeOf: ({ force }) => force });
    };
    holds(fc.tuple(asked, fc.constantFrom("success", "damage", "drain")), check, 40);
  });

  test("Cortex policies and plot points", () => {
    const pool = fc.array(fc.constantFrom("d4", "d6", "d8", "d10"), { minLength: 2, maxLength: 4 });
    const check = ([others, plotPoints, goal]) => {
      const candidates = [0, ...upTo(plotPoints)].flatMap((spent) =>
        ["careful", "strongest", "safest"].map((policy) => ({ policy, plotPoints: spent })),
      );
      const asked = { pool: ["d8", ...others].join(), magic: "d8", plotPoints };
      expectBruteForce("cortex", asked, candidates, {
        goal,
        lowest: goal === "trauma",
        sizeOf: (input) => input.plotPoints,
      });
    };
    holds(fc.tuple(pool, between(0, 2), fc.constantFrom("success", "trauma")), check, 8);
  });

  test("Fate invokes and Force", () => {
    const check = ([conjuring, fatePoints, maxForce]) => {
      const invokes = [{}, ...upTo(fatePoints).map((spent) => ({ invokes: spent }))];
      const candidates = upTo(maxForce).flatMap((force) => invokes.map((bonus) => ({ force, ...bonus })));
      const asked = { action: "summon", tradition: "shaman", conjuring, fatePoints, maxForce };
      expectBruteForce("fate", asked, candidates, { goal: "drain", lowest: true, sizeOf: ({ force }) => force });
    };
    holds(fc.tuple(between(0, 5), between(0, 2), between(1, 8)), check, 10);
  });

  test("a Fate invoke that is spent where it helps is worth as much as a bonus", () => {
    const check = ([sorcery, difficulty, invokes, intent]) => {
      const spell = { sorcery, difficulty, intent, fatePoints: 3 };
      const { drain, outcome, hit } = odds("fate", { ...spell, bonus: 2 * invokes }, { exact: true }).exact;
      const spent = odds("fate", { ...spell, invokes }, { exact: true }).exact;
      expect([spent.drain, spent.outcome, spent.hit]).toEqual([drain, outcome, hit]);
    };
    holds(fc.tuple(between(0, 5), between(0, 9), between(0, 3), fc.constantFrom("overcome", "attack")), check, 20);
  });

  const fireball = fc.record({
    spell: fc.constant("fireball"),
    range: fc.constantFrom("touch", "10m", "1km"),
    power: between(1, 8),
    skill: between(1, 6),
  });

  test("MegaWorld speed", () => {
    const candidates = [1, 2, 4, 8, 16].map((actions) => ({ actions }));
    const check = ([asked, goal]) =>
      expectBruteForce("megaworld", asked, candidates, { goal, sizeOf: ({ actions }) => actions });
    holds(fc.tuple(fireball, fc.constantFrom("success", "successes", "damage")), check, 30);
  });

  test("MegaWorld helpers: no circle beats the one advised for its size", () => {
    const helper = fc.tuple(between(1, 6), between(0, 2), between(1, 4)).map((numbers) => numbers.join(":"));
    const check = ([asked, helpers]) => {
      const ritual = { ...asked, action: "ritual" };
      const circles = helpers.reduce((sofar, one) => sofar.flatMap((circle) => [circle, [...circle, one]]), [[]]);
      const { options } = advise("megaworld", { ...ritual, helpers, goal: "successes" });
      expect(options).toHaveLength(helpers.length + 1);
      for (const { input, value } of options) {
        const rivals = circles.filter((circle) => circle.length === input.helpers.length);
        const means = rivals.map((circle) => odds("megaworld", { ...ritual, helpers: circle }).odds.successes.mean);
        expect(value).toBeCloseTo(Math.max(...means), 10);
      }
    };
    holds(fc.tuple(fireball, fc.array(helper, { maxLength: 4 })), check, 15);
  });
});

const manabolt = { spell: "manabolt", skill: 12, magic: 6, will: 12, fatigue: 7, targetWill: 13, targetHt: 10 };

test("an option is unbeaten just when no other gives as much damage for as little drain", () => {
  holds(
    fc.record({ skill: between(8, 16), will: between(10, 18), focus: between(1, 3) }),
    (numbers) => {
      const { options } = advise("gurps", { ...manabolt, ...numbers, maxForce: 6, goal: "damage" });
      const pointOf = ({ odds }) => [odds.damage.mean, odds.drain.mean].map((mean) => Number(mean.toFixed(9)));
      const points = options.map(pointOf);
      const best = points.filter(([damage, drain]) =>
        points.every(([more, less]) => more < damage || less > drain || (more === damage && less === drain)),
      );
      const marked = options.filter(({ unbeaten }) => unbeaten).map(pointOf);
      expect(marked.map(String).sort()).toEqual([...new Set(best.map(String))].sort());
    },
    25,
  );
});

test("a Force that drains as injury does not beat one that drains as much in fatigue", () => {
  const [seven, six] = advise("gurps", { ...manabolt, maxForce: 7 }).options;
  expect([seven.label, seven.stakes.drain]).toEqual(["Force 7", six.stakes.drain]);
  expect([seven.unbeaten, six.unbeaten]).toEqual([true, true]);
  const { findings } = sweep("gurps", { ...manabolt, vary: ["force=4..7"] });
  expect(findings).toContainEqual(expect.objectContaining({ kind: "dominated", values: [4] }));
});

test("a ceiling leaves out what is likelier to drop the caster", () => {
  const collapseAt = (force) => odds("gurps", { ...manabolt, will: 17, force }).odds.collapse;
  const safe = upTo(6).filter((force) => collapseAt(force) <= 0.1);
  const advice = advise("gurps", { ...manabolt, will: 17, maxForce: 6, maxCollapse: "10%" });
  expect(safe.length).toBeGreaterThan(0);
  expect(advice.options.map(({ input }) => input.force).sort()).toEqual(safe);
  expect(advice.tooRisky).toBe(6 - safe.length);
  expect(advice.tooRisky).toBeGreaterThan(0);
});

describe("an adept's powers", () => {
  const adept = { spell: "augment", skill: "qi", characteristic: 3, ranks: 2, top: 5000 };
  const { adeptPowers, spells } = rules("genesys");
  const powers = [
    ...adeptPowers,
    ...spells.find(({ id }) => id === "augment").effects.filter(({ id }) => id !== "haste"),
  ];

  test("are searched up to the highest difficulty, and each is offered alone", () => {
    const { options, complete } = advise("genesys", adept);
    expect(complete).toBe(true);
    expect(new Set(options.map(({ stakes }) => stakes.cost))).toEqual(new Set(upTo(5)));
    expect(options.map(({ input }) => input.effects)).toEqual(
      expect.arrayContaining(adeptPowers.map(({ id }) => [id])),
    );
  });

  test("give all the odds that brute force finds, and as many legal lists", () => {
    const { top, ...cast } = { ...adept, implement: "wand", implementEffects: ["berserk"] };
    const kept = ["improved-reflexes"];
    const found = effectLists(powers, 3).flatMap((list) => {
      const spare = list.filter((id) => id !== "berserk").length - (list.includes("illusion") ? 2 : 0);
      if (spare > 1) return [];
      return unlessRefused(() => odds("genesys", { ...cast, effects: [...kept, ...list] }).odds.success) ?? [];
    });
    const { options, legal } = advise("genesys", { ...cast, top, effects: kept });
    expect(legal).toBe(found.length);
    expect(options.length).toBeLessThan(legal);
    expect(new Set(options.map(({ value }) => value))).toEqual(new Set(found));
  });
});

test("a search past the limit keeps to the shorter lists, and says so", () => {
  const tricks = upTo(40).map((index) => [`Trick ${index}`, { spells: ["utility"], cost: 1, says: "It glitters." }]);
  const packs = [{ name: "Tricks", ruleset: "genesys", effects: Object.fromEntries(tricks) }];
  const advice = advise("genesys", { spell: "utility", skill: "arcana", characteristic: 3, ranks: 2, packs });
  expect(advice).toMatchObject({ complete: false, legal: 1 + 40 + (40 * 39) / 2 });
}, 60_000);

test("options whose odds are refused as too long are left out, and the advice says so", () => {
  const asked = { pool: "4d12,3d10,3d8,3d6,3d4", magic: "d8", policy: "safest", defenders: ["3d8"], targets: 8 };
  const { options, complete } = advise("cortex", { ...asked, plotPoints: 1 });
  expect(options.map(({ pick }) => pick.plotPoints)).toEqual([0]);
  expect(complete).toBe(false);
});

test("effects that are given stay in every option", () => {
  const attack = { spell: "attack", skill: "arcana", characteristic: 3, ranks: 2 };
  const all = advise("genesys", attack).options.map(({ input }) => input.effects);
  const kept = advise("genesys", { ...attack, effects: ["Range", "fire"] }).options.map(({ input }) => input.effects);
  expect(kept).toEqual(all.filter((effects) => effects.includes("range") && effects.includes("fire")));
  expect(() => advise("genesys", { ...attack, effects: ["non-lethal"] })).toThrow(/Primal only/);
  expect(() => advise("genesys", { ...attack, effects: ["empowered", "destructive", "fire"] })).toThrow(/No spell can/);
});

test("the chance to trigger a quality is that of the rolls on which a cast can buy it", () => {
  const attack = { spell: "attack", skill: "arcana", characteristic: 2, ranks: 2, knowledge: 1, targetSoak: 4 };
  const input = {
    ...attack,
    implement: "tome",
    implementEffects: ["blast", "deadly"],
    effects: ["blast", "deadly", "fire"],
  };
  const option = advise("genesys", input).options.find(({ pick }) => pick.effects.length === 3);
  const pool = [dice.proficiency, dice.proficiency, dice.difficulty, dice.difficulty];
  const throws = pool.reduce((sofar, die) => sofar.flatMap((faces) => die.faces.map((face) => [...faces, face])), [[]]);
  const alike = new Map();
  for (const faces of throws) {
    const net = (key) => faces.reduce((sum, { value }) => sum + cancel(value)[key], 0);
    const key = ["successes", "advantage", "triumph"].map(net).join();
    alike.set(key, { check: faces.map(({ label }) => label).join(), ways: (alike.get(key)?.ways ?? 0) + 1 });
  }
  expect(Object.keys(option.stakes.triggers).sort()).toEqual(["blast", "burn", "burn-another", "critical"]);
  for (const [id, chance] of Object.entries(option.stakes.triggers)) {
    const buys = ({ check }) =>
      unlessRefused(() => cast("genesys", input, { dice: { check }, choices: { spend: [id] }, seed: 1 }))?.unused.every(
        ({ kind }) => kind !== "choice",
      );
    const ways = [...alike.values()].filter(buys).reduce((sum, one) => sum + one.ways, 0);
    expect(chance, id).toBeCloseTo(ways / throws.length, 12);
  }
});

test("each option's stakes are those of its cast weighed alone", () => {
  const attack = { spell: "attack", skill: "arcana", characteristic: 3, ranks: 2, knowledge: 2, targetSoak: 8 };
  const { options } = advise("genesys", { ...attack, implement: "staff", autoFire: true });
  expect(options.map((option) => option.stakes)).toEqual(options.map(({ input }) => stakes("genesys", input)));
}, 60_000);

test("advances are ranked by the odds of the cast with that trait raised", () => {
  const cast = { ...manabolt, force: 3 };
  const byDamage = advances("gurps", { ...cast, goal: "damage" }).advances;
  expect(byDamage[0]).toMatchObject({
    label: "Skill 12 → 13",
    value: odds("gurps", { ...cast, skill: 13 }).odds.damage.mean,
  });
  expect(byDamage.map(({ path }) => path[0]).sort()).toEqual(["fatigue", "skill", "will"]);
  expect(advances("gurps", { ...cast, goal: "drain" }).advances[0].label).toBe("Will 12 → 13");
});
