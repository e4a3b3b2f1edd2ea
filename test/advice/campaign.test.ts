import { describe, expect, test } from "vitest";
import { stageJob } from "../../src/advice/compare.js";
import { decide } from "../../src/campaign/decide.js";
import { collapseChain } from "../../src/engine/advice/collapse.js";
import { parseFields } from "../../src/engine/fields/input.js";
import { advances, advise, compare, odds, seededRandom, stakes } from "../../src/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";

const gameOf = (id) => rulesets.find((ruleset) => ruleset.id === id);

async function tableWith(game, edits = {}, switches = []) {
  const table = await sampleTable(gameOf(game), switches);
  // A smaller table makes thousands of casts quicker.
  for (const at of Object.keys((await table.campaign.state()).characters)) {
    if (!["mage", "shaman", "enchanter", "apprentice", "guard", "troll"].includes(at))
      await table.play("remove-character", { at });
  }
  for (const [id, changes] of Object.entries(edits)) await table.edit(id, ...changes);
  return table;
}

/** Checks a figure against the mean of samples, to within 3.5 standard errors. */
function expectSampled(samples, figure) {
  const mean = samples.reduce((sum, one) => sum + Number(one), 0) / samples.length;
  const variance = samples.reduce((sum, one) => sum + (one - mean) ** 2, 0) / samples.length;
  expect(Math.abs(mean - figure)).toBeLessThanOrEqual(3.5 * Math.sqrt(variance / samples.length) + 1e-9);
}

const isOut = (state, id) => state.characters[id].condition !== "active";

describe("collapse agrees with a seeded simulation of the campaign", () => {
  test.each([
    ["genesys", "a strained mage", ["strain=9"], { spell: "utility" }],
    ["gurps", "a tired mage", ["fatigueLost=3"], { spell: "manabolt", force: 4, at: ["troll"] }],
    ["cortex", "a hurt mage", ["stress=d12", "trauma=d8"], { difficulty: "2d6", policy: "strongest" }],
    ["cortex", "a fresh mage", [], { difficulty: "2d6", policy: "strongest" }],
    ["fate", "a hurt mage", ["physical+=3", "physical+=2"], { difficulty: 9 }],
    ["fate", "a mage with the condensed boxes", [], { difficulty: 8 }, ["condensed-stress"]],
  ])(
    "%s, %s",
    async (game, _, edits, input, switches) => {
      const { campaign } = await tableWith(game, edits.length > 0 ? { mage: edits } : {}, switches);
      const start = await campaign.state();
      const command = { as: "mage", ...input };
      const random = seededRandom(6);
      const lives = Array.from({ length: 200 }, () => {
        let casts = 0;
        for (let state = start; !isOut(state, "mage"); casts++)
          state = decide(gameOf(game), state, command, [], { random }).state;
        return casts;
      });
      const { collapse, castsUntilCollapse } = stakes(game, command, start);
      expectSampled(lives, castsUntilCollapse);
      expectSampled(
        lives.map((casts) => casts === 1),
        collapse,
      );
    },
    60_000,
  );
});

describe("in GURPS, no hit points is not yet a drop", () => {
  const overcast = { as: "mage", at: ["troll"], spell: "manabolt", force: 7 };

  test("an overcast at 2 hit points drops HT 11 on a roll of 12 or more", async () => {
    const state = await (await tableWith("gurps", { mage: ["injury=9"] })).campaign.state();
    // Against 11, only a 3 or 4 brings Serious drain under 2.
    expect(stakes("gurps", overcast, state).collapse).toBeCloseTo((212 / 216) * (81 / 216), 12);
  });

  test.each([[["injury=9"]], [["injury=19", "karmaUsed=1"]]])(
    "with %j, it agrees with seeded turns",
    async (edits) => {
      const { campaign, play } = await tableWith("gurps", { mage: edits });
      await play("next-turn", { at: "mage" }, { consciousness: 3 });
      const start = await campaign.state();
      const random = seededRandom(6);
      const played = (state, command) => decide(gameOf("gurps"), state, command, [], { random }).state;
      const lives = Array.from({ length: 150 }, () => {
        let casts = 0;
        for (let state = start; !isOut(state, "mage"); casts++) {
          state = played(state, overcast);
          if (!isOut(state, "mage")) state = played(state, { action: "next-turn", at: "mage" });
        }
        return casts;
      });
      const { collapse, castsUntilCollapse } = stakes("gurps", overcast, start);
      expectSampled(lives, castsUntilCollapse);
      expectSampled(
        lives.map((casts) => casts === 1),
        collapse,
      );
    },
    60_000,
  );

  test("a target is out if dead or unconscious as their next turn starts", async () => {
    const start = await (await tableWith("gurps")).campaign.state();
    const random = seededRandom(6);
    const played = (state, command) => decide(gameOf("gurps"), state, command, [], { random }).state;
    const command = { ...overcast, at: ["guard"], force: 4 };
    const outs = Array.from({ length: 150 }, () => {
      const hit = played(start, command);
      return isOut(hit, "guard") || isOut(played(hit, { action: "next-turn", at: "guard" }), "guard");
    });
    expectSampled(outs, stakes("gurps", command, start).takeOut);
  }, 60_000);
});

test("of the Forces that are as safe and drain as little, the strongest is the unbeaten one", async () => {
  const state = await (await tableWith("gurps")).campaign.state();
  const { options } = advise("gurps", { as: "shaman", at: ["guard"], spell: "stunbolt", goal: "collapse" }, state);
  expect(options.filter(({ unbeaten }) => unbeaten).map(({ label }) => label)).toEqual(["Force 3"]);
});

test.each([
  ["genesys", { spell: "barrier" }],
  ["gurps", { at: ["guard"], spell: "powerball" }],
  ["cortex", { at: ["guard"] }],
  ["fate", { action: "summon", as: "shaman", maxForce: 4 }],
  ["megaworld", { at: ["guard"], spell: "flame-jet", range: "5m" }],
])(
  "in %s, whatever the goal, no option is better in every way than one called unbeaten",
  async (game, input) => {
    const state = await (await tableWith(game)).campaign.state();
    const ask = (goal) => advise(game, { as: "mage", ...input, goal }, state);
    for (const goal of ask().stakes) {
      const { options, stakes: all } = ask(goal.id);
      const merits = ({ stakes, pick }) => [
        ...all.map(({ id, lowest }) => (lowest ? -1 : 1) * (stakes[id] ?? 0)),
        ...[stakes.cost, pick.plotPoints, pick.invokes].map((price = 0) => -price),
      ];
      const beats = (one, other) =>
        one.every((merit, at) => merit >= other[at] - 1e-12) && one.some((merit, at) => merit > other[at] + 1e-9);
      for (const option of options.filter(({ unbeaten }) => unbeaten))
        expect(options.find((other) => beats(merits(other), merits(option)))?.label, option.label).toBeUndefined();
    }
  },
  60_000,
);

test("a chain with a cycle is solved, and one with no way out never collapses", () => {
  // From 0 to 1 at even odds, and from 1 back to 0 or out: E0 = 1 + (E0 + E1) / 2 and E1 = 1 + E0 / 2.
  const next = (state) => [
    [0, 0.5],
    [state === 0 ? 1 : undefined, 0.5],
  ];
  expect(collapseChain(next)(next(0))).toEqual({ collapse: 0, castsUntilCollapse: 6 });
  expect(collapseChain(next)(next(1))).toEqual({ collapse: 0.5, castsUntilCollapse: 4 });
  const trapped = collapseChain((state) => [[1 - state, 1]]);
  expect(
    trapped([
      [0, 0.1],
      [undefined, 0.9],
    ]).castsUntilCollapse,
  ).toBe(Number.POSITIVE_INFINITY);
});

test.each([
  ["genesys", ["wounds=4"], { spell: "attack", effects: ["empowered"] }],
  ["gurps", ["st=14"], { as: "shaman", spell: "stunbolt", force: 2 }],
  ["cortex", ["pool=3d8", "stress=d6"], {}],
  ["fate", ["armor=1", "slots=0"], {}],
  ["megaworld", ["damage=2", "damageResistance=1"], { spell: "flame-jet", range: "5m" }],
])(
  "in %s, the chance to take the target out agrees with seeded casts",
  async (game, edits, input) => {
    const state = await (await tableWith(game, { guard: edits })).campaign.state();
    const command = { as: "mage", at: ["guard"], ...input };
    const random = seededRandom(6);
    const outs = Array.from({ length: 250 }, () =>
      isOut(decide(gameOf(game), state, command, [], { random }).state, "guard"),
    );
    expect(new Set(outs).size).toBe(2);
    expectSampled(outs, stakes(game, command, state).takeOut);
  },
  60_000,
);

test.each([
  ["genesys", { at: ["guard"], spell: "attack", engaged: true }],
  ["gurps", { at: ["guard"], spell: "powerball" }],
  ["gurps", { action: "conjure", as: "shaman" }],
  ["cortex", { at: ["guard"] }],
  ["fate", { action: "summon", as: "shaman" }],
  ["fate", { at: ["guard"] }],
  ["megaworld", { action: "ritual", spell: "gate", range: "regional" }],
])("in a %s campaign, each option's pick makes a command with those odds: %j", async (game, input) => {
  const { campaign } = await tableWith(game);
  const command = { as: "mage", ...input };
  const { options } = advise(game, { ...command, top: 12 }, await campaign.state());
  expect(new Set(options.map(({ pick }) => JSON.stringify(pick))).size).toBe(options.length);
  expect(options.length).toBeGreaterThan(2);
  for (const option of options) expect((await campaign.odds({ ...command, ...option.pick })).odds).toEqual(option.odds);
});

test.each([
  [3, "----", 3],
  [1, "----", 1],
  [3, "++00", 1],
  [3, "++++", 0],
  [0, "----", 0],
])("a Fate cast with up to %i invokes and a roll of %s spends %i as suggested", async (invokes, roll, spent) => {
  const { play } = await tableWith("fate");
  const { result } = await play("spell", { as: "mage", intent: "overcome", difficulty: 5, invokes }, { roll });
  expect(result.spent.fatePoints + result.spent.freeInvokes).toBe(spent);
});

test("advice follows the sheet: the Force learned, a custom effect, the points in hand", async () => {
  const picksIn = async (game, edits, input) => {
    const state = await (await tableWith(game, { mage: edits })).campaign.state();
    return advise(game, { as: "mage", ...input }, state).options.map(({ pick }) => pick);
  };
  const forces = await picksIn("gurps", ["spells.manabolt.force=3"], { favorite: "bolt", at: ["guard"] });
  expect(forces.map(({ force }) => force).sort()).toEqual([1, 2, 3]);
  const barriers = await picksIn("genesys", ["powers.Glow.spell=barrier"], { spell: "barrier" });
  expect(barriers).toContainEqual({ effects: ["glow"] });
  expect(await picksIn("cortex", ["plotPoints=0"], { difficulty: 7 })).toHaveLength(3);
  expect(await picksIn("fate", ["fatePoints=1"], { difficulty: 7 })).toEqual([{ invokes: 1 }, {}]);
});

test("a pack's adept power is among the options", () => {
  const pack = { format: 1, ruleset: "genesys", name: "Back room", powers: { "Iron Lungs": { cost: 1 } } };
  const adept = { spell: "augment", skill: "qi", characteristic: 3, ranks: 2, mystic: true, discipline: 1 };
  const { options } = advise("genesys", { ...adept, packs: [pack] });
  expect(options.map(({ label }) => label)).toContain("Iron Lungs");
}, 60_000);

test.each([
  ["genesys", "Firebolt", "Intellect 4 → 5", "intellect=5"],
  ["gurps", "bolt", "Manabolt skill 15 → 16", "spells.manabolt.skill=16"],
  ["cortex", "Fireball", "Magic d8 → d10", "magic=d10"],
  ["fate", "Firebolt", "Sorcery 4 → 5", "skills.Sorcery=5"],
  ["megaworld", "Fireball", "Power 5 → 6", "power=6"],
])("in %s, an advance for %s buys what editing the sheet does", async (game, favorite, label, edit) => {
  const { campaign, ...table } = await tableWith(game);
  const command = { as: "mage", at: ["guard"], favorite };
  const ranking = advances(game, command, await campaign.state());
  await table.edit("mage", edit);
  expect(ranking.advances.find((one) => one.label === label).stakes).toEqual(
    stakes(game, command, await campaign.state()),
  );
  expect(ranking.advances[0].value).toBeGreaterThan(ranking.now.value);
});

describe("compare", () => {
  test("every street mage can do every job that their game has", () => {
    const lacking = compare().games.flatMap(({ ruleset, jobs }) =>
      Object.keys(jobs)
        .filter((id) => "lacks" in jobs[id])
        .map((id) => `${ruleset} ${id}`),
    );
    expect(lacking).toEqual(["megaworld summon", "megaworld counterspell"]);
  });

  test.each(rulesets)("the rolls that $id lists are those that its casts take", (ruleset) => {
    const { streetMage } = ruleset.advisor;
    const assumed = parseFields(streetMage.assumptions, {});
    const random = seededRandom(6);
    for (const job of Object.values(streetMage.jobs(assumed)).filter((one) => typeof one !== "string")) {
      const state = stageJob(ruleset, assumed, job.before);
      const rolled = Array.from({ length: 20 }, () => decide(ruleset, state, job.command, [], { random }).working)
        .flat()
        .filter(({ kind, id }) => kind === "roll" && !(id in (ruleset.campaign.rolls ?? {})));
      expect(new Set(rolled.map(({ id }) => id)), job.about).toEqual(new Set(job.rolls));
    }
  });

  test("a Cortex guard drops to stress larger than their die", () => {
    const { jobs } = compare().games.find(({ ruleset }) => ruleset === "cortex");
    const {
      d8,
      d10,
      d12,
      "d12+": past,
    } = odds("cortex", {
      pool: "2d10,d8,2d6",
      magic: "d8",
      purpose: "attack",
      defenders: ["3d6"],
    }).odds.effect.distribution;
    expect(jobs.guard.success).toBeCloseTo(d8 + d10 + d12 + past, 12);
  });

  test("an assumption changes its own game alone, and a wrong one is refused by name", () => {
    const [before, after] = [compare(), compare({ GURPS: { "guard-ht": 25 } })].map(({ games }) => games);
    expect(after[1].jobs.guard.success).toBeLessThan(before[1].jobs.guard.success);
    expect(after[1].assumptions).toContainEqual({ id: "guardHt", label: "Guard's HT", value: 25 });
    expect(after.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    expect(() => compare({ gurps: { forse: 3 } })).toThrow(/forse.*force/);
    expect(() => compare({ gurps: { force: 99 } })).toThrow(/gurps\.force.*99/);
  });
});

test("advice on a spell that the caster has not learned says so", async () => {
  const state = await (await tableWith("gurps")).campaign.state();
  expect(() => advise("gurps", { as: "mage", at: "guard", spell: "hellblast" }, state)).toThrow("has not learned");
});
