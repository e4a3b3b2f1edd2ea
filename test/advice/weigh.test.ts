import { describe, expect, test } from "vitest";
import { decide } from "../../src/campaign/decide.js";
import { attrition, byCount, dropsAtOnce } from "../../src/engine/advice/index.js";
import { orRefusal } from "../../src/engine/basics/index.js";
import { blockCatalogOf } from "../../src/engine/campaigns/index.js";
import { seededRandom, stakes, weigh } from "../../src/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";

const gameOf = (id) => rulesets.find((ruleset) => ruleset.id === id);

/** The sample with only these characters, each after their edits. */
async function tableOf(game, cast, switches = []) {
  const table = await sampleTable(gameOf(game), switches);
  for (const at of Object.keys((await table.campaign.state()).characters)) {
    if (!cast[at]) await table.play("remove-character", { at });
    else if (cast[at].length > 0) await table.edit(at, ...cast[at]);
  }
  return table;
}

const stateOf = async (...table) => (await tableOf(...table)).campaign.state();
const matchupOf = ({ matchups }, attacker, target) =>
  matchups.find((one) => one.attacker === attacker && one.target === target);

describe("the chain", () => {
  const countdown = (start) => ({ start, after: (left, harm) => [[left > harm ? left - harm : undefined, 1]] });

  test("gives the known figures for a coin that has to come up twice, by a caster with three casts", () => {
    const outcomes = [{ drain: "1", chance: 1, harms: { 0: 0.5, 1: 0.5 } }];
    const attack = { target: countdown(2), attacker: countdown(3), outcomes: () => outcomes };
    expect(dropsAtOnce(attack)).toBe(0);
    expect(attrition(attack)).toEqual({ drops: 0.5, collapses: 0.5, turns: 2.5 });
    expect(attrition({ ...attack, attacker: undefined, turns: 4 })).toEqual({ drops: 1, collapses: 0, turns: 16 });
  });

  test("equals the sum over every turn where states lead back to each other", () => {
    const target = {
      start: 0,
      after: (state, harm) => [
        [(state + Number(harm)) % 3, 0.6],
        [(state + 2) % 3, 0.4 - 0.05 * state],
        [undefined, 0.05 * state],
      ],
    };
    const attacker = {
      start: 0,
      after: (state, drain) => [[drain === "0" ? 0 : state === 2 ? undefined : state + 1, 1]],
    };
    const outcomes = (hurt, tired) => [
      { drain: "0", chance: 0.5 + 0.1 * hurt, harms: { 0: 0.2, 1: 0.8 } },
      { drain: "1", chance: 0.5 - 0.1 * hurt, harms: { 0: 0.3 * tired, 2: 1 - 0.3 * tired } },
    ];
    const sums = { drops: 0, collapses: 0, timed: 0 };
    let standing = { "0,0": 1 };
    for (let turn = 1; turn < 600; turn++) {
      const next = {};
      for (const [pair, reached] of Object.entries(standing)) {
        const [hurt, tired] = pair.split(",").map(Number);
        for (const { drain, chance, harms } of outcomes(hurt, tired)) {
          const [[drained]] = attacker.after(tired, drain);
          for (const [harm, share] of Object.entries(harms)) {
            for (const [hit, part] of target.after(hurt, harm)) {
              const weight = reached * chance * share * part;
              if (hit === undefined)
                Object.assign(sums, { drops: sums.drops + weight, timed: sums.timed + turn * weight });
              else if (drained === undefined) sums.collapses += weight;
              else next[[hit, drained]] = (next[[hit, drained]] ?? 0) + weight;
            }
          }
        }
      }
      standing = next;
    }
    const { drops, collapses, turns } = attrition({ target, attacker, outcomes });
    expect(drops).toBeCloseTo(sums.drops, 12);
    expect(collapses).toBeCloseTo(sums.collapses, 12);
    expect(turns).toBeCloseTo(sums.timed / sums.drops, 10);
  });

  test("comes to the same with a caster's drains counted as with each followed", () => {
    const harms = { 0: 0.4, 1: 0.6 };
    const plain = { drain: "0", chance: 0.5, harms: { 1: 0.5, 3: 0.5 } };
    const followed = [plain, { drain: "1", chance: 0.4, harms }, { drain: "4", chance: 0.1, harms }];
    const whole = attrition({ target: countdown(9), attacker: countdown(5), outcomes: () => followed });
    const counted = attrition({
      target: countdown(9),
      attacker: byCount(countdown(5), { 1: 0.8, 4: 0.2 }),
      outcomes: () => [plain, { drain: "any", chance: 0.5, harms }],
    });
    expect(counted.collapses).toBeCloseTo(whole.collapses, 12);
    expect(counted.turns).toBeCloseTo(whole.turns, 12);
  });
});

const fights = 80;

/** Takes turns in a real fight, in which the target does nothing, until one of the two is down. */
function fight(ruleset, start, { command, takes }, random) {
  const [attacker, [target]] = [command.as, command.at];
  // The figures take it that symbols and hitches buy nothing, which is not always what play suggests.
  const declined = [
    ["hitch", "none"],
    ["hitch", "none"],
    ["extra-effect", "none"],
    ["spend", "done"],
    ["mishap", "done"],
  ].map(([id, text]) => ({ kind: "choice", id, text, source: "typed" }));
  let state = start;
  const isUp = (id) => state.characters[id]?.condition === "active";
  const run = (next) => {
    state = decide(ruleset, state, next, declined, { random }).state;
  };
  for (let turns = 1; ; turns++) {
    const isCasting = Object.values(state.effects).some(({ data }) => data?.kind === "casting");
    // Shock can put a cast off for a turn.
    const refusal = isCasting ? undefined : orRefusal(() => run(command));
    if (refusal) expect(refusal.rule).toMatch(/hopeless/);
    if (isUp(target)) run({ action: "next-turn", at: [target] });
    if (!isUp(target)) return { dropped: true, turns, atOnce: turns === takes };
    if (isUp(attacker)) run({ action: "next-turn", at: [attacker] });
    if (!isUp(attacker)) return { dropped: false, atOnce: false };
  }
}

/** Shares come in steps of one fight, which is far more than the standard error of a tiny chance. */
function expectChance(samples, chance) {
  const share = samples.filter(Boolean).length / samples.length;
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(
    3.5 * Math.sqrt((chance * (1 - chance)) / samples.length) + (chance > 0 ? 1 / samples.length : 0),
  );
}

function expectMean(samples, figure) {
  const mean = samples.reduce((sum, one) => sum + one, 0) / samples.length;
  const variance = samples.reduce((sum, one) => sum + (one - mean) ** 2, 0) / samples.length;
  expect(Math.abs(mean - figure)).toBeLessThanOrEqual(3.5 * Math.sqrt(variance / samples.length) + 1e-9);
}

describe("the figures are within 3.5 standard errors of seeded fights in a campaign", () => {
  test.each([
    ["genesys", "a strained mage at minions", { mage: ["strain=9"], gangers: [] }],
    ["gurps", "a spell that tires, at a target with Karma", { rival: [], shaman: [] }],
    [
      "gurps",
      "a favorite that drains hit points",
      { mage: ["magic=3", "fatigueLost=10", "karmaUsed=4"], troll: ["will=14"] },
    ],
    ["gurps", "a blade that stuns and slows", { troll: [], mage: ["injury=5", "karmaUsed=4"] }],
    ["cortex", "a hurt mage at another", { shaman: ["stress=d12", "skills.Sorcery=d12"], rival: ["stress=d8"] }],
    [
      "fate",
      "a spell that drains",
      {
        shaman: ["skills.Sorcery=1", "physical+=2"],
        guard: ["defense=5", "slots=0", "skills.Physique=3", "skills.Will=3"],
      },
    ],
    [
      "fate",
      "a spell that is countered",
      {
        mage: ["skills.Sorcery=4", "skills.Will=0", "skills.Physique=0"],
        rival: ["armor=9", "skills.Will=0", "physical+=1", "physical+=2", "mental+=1", "mental+=2"],
      },
    ],
    ["megaworld", "a slow spell", { mage: [], sergeant: [] }],
    ["megaworld", "a resisted spell", { warlock: ["power=6"], apprentice: [] }, ["resisted-spells"]],
  ])(
    "%s, %s",
    async (game, _, cast, switches) => {
      const [attacker, target] = Object.keys(cast);
      const table = await tableOf(game, cast, switches);
      const { best } = matchupOf(weigh(await table.campaign.state()), attacker, target);
      await table.play("turn-order", { at: [attacker, target] });
      await table.play("next-turn");
      const [start, random] = [await table.campaign.state(), seededRandom(14)];
      const played = Array.from({ length: fights }, () => fight(gameOf(game), start, best, random));
      const won = played.filter(({ dropped }) => dropped);
      expectChance(
        played.map(({ atOnce }) => atOnce),
        best.atOnce,
      );
      expectChance(
        played.map(({ dropped }) => !dropped),
        best.collapses,
      );
      expectMean(
        won.map(({ turns }) => turns),
        best.turns,
      );
    },
    60_000,
  );
});

test.each(["genesys", "gurps", "cortex", "fate", "megaworld"])(
  "in %s, a spell's chance at once is the one that the cast screen gives",
  async (game) => {
    const state = await stateOf(game, { mage: [], guard: [] });
    const { deadliest } = matchupOf(weigh(state), "mage", "guard");
    expect(deadliest.atOnce).toBeGreaterThan(0);
    expect(deadliest.atOnce).toBeCloseTo(stakes(game, deadliest.command, state).takeOut, 10);
  },
);

test("the warnings name who can be dropped in one action, and who cannot be hurt", async () => {
  const weighing = weigh(await stateOf("megaworld", { apprentice: [], enchanter: [], sergeant: [] }));
  expect(weighing.matchups).toHaveLength(4);
  expect(weighing.oneAction).toEqual([
    { target: "apprentice", attacker: "sergeant", label: "Sword", chance: expect.closeTo(1 - (2 / 3) ** 4, 10) },
  ]);
  expect(weighing.unhurt).toEqual([{ target: "sergeant", by: ["apprentice"], byAnyone: false }]);
});

test("a favorite that is no attack does not hide that someone cannot be hurt", async () => {
  const { unhurt } = weigh(await stateOf("megaworld", { enchanter: [], sergeant: ["damageResistance=9"] }));
  expect(unhurt).toEqual([{ target: "sergeant", by: ["enchanter"], byAnyone: true }]);
});

test("a sheet that lacks a number is reported, and not called unhurt", async () => {
  const table = await tableOf("megaworld", { mage: [] });
  await table.play("add-character", { name: "Blank" });
  const weighing = weigh(await table.campaign.state());
  expect(matchupOf(weighing, "mage", "blank").problem).toMatch(/Blank's .* is needed/);
  expect(weighing.unhurt).toEqual([]);
});

test("the fallen are left out, and a fight under way changes nothing but the harm", async () => {
  const table = await tableOf("megaworld", { mage: [], guard: [], sergeant: [] });
  const before = weigh(await table.campaign.state());
  await table.play("next-turn", { at: "mage" });
  await table.play("attack", { as: "mage", at: "guard" });
  await table.play("hit", { at: "guard", damage: 20 });
  const after = weigh(await table.campaign.state());
  expect(after.foes).toEqual([{ id: "sergeant", name: "Sergeant" }]);
  expect(matchupOf(after, "mage", "sergeant")).toEqual(matchupOf(before, "mage", "sergeant"));
});

test("a prepared scene weighs the party against its cast alone, the same before it starts as after", async () => {
  const table = await tableOf("megaworld", { mage: [], guard: [] });
  await table.play("add-scene", { name: "Loading dock" });
  await table.play("add-character", { name: "Watchman", at: "guard", scene: "Loading dock" });
  const state = await table.campaign.state();
  const before = weigh(state, { scene: "loading dock" });
  expect([before.scene, before.foes]).toEqual(["Loading dock", [{ id: "watchman", name: "Watchman" }]]);
  expect(weigh(state).foes).toEqual([{ id: "guard", name: "Guard" }]);
  expect(state).toEqual(await table.campaign.state());
  await table.play("start-scene", { scene: "Loading dock" });
  expect(weigh(await table.campaign.state(), { scene: "Loading dock" })).toEqual(before);
  expect(() => weigh(state, { scene: "Roof" })).toThrow(/Roof/);
});

test.each(rulesets.filter(blockCatalogOf))(
  "every stat block of $name can be weighed, both ways",
  async (ruleset) => {
    const table = await tableOf(ruleset.id, { mage: [] });
    const blocks = blockCatalogOf(ruleset).under([]);
    for (const { id } of blocks) await table.play("add-character", { from: id, side: "foe" });
    const { foes, matchups } = weigh(await table.campaign.state());
    expect(foes.length).toBeGreaterThanOrEqual(blocks.length);
    expect(matchups.filter(({ problem }) => problem)).toEqual([]);
  },
  30_000,
);
