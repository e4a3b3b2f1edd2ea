import { findNamed, lookUp, reject } from "../../../../engine/basics/index.js";
import { defineMove, findWard, readWard, requireWardMeans, wardField } from "../../../../engine/campaigns/index.js";
import { about, line, openly, say } from "../../../../engine/facts/index.js";
import { optional } from "../../../../engine/fields/index.js";
import { type PlainResult, type PlainRoll, plainRoll } from "../../actions/plain-roll.js";
import { d6, d12, type Rank, rankOf, stepped } from "../../dice/ranks.js";
import { diminished } from "../../mechanics/effect.js";
import { castingFields } from "../../mechanics/fields.js";
import { harmRules } from "../../reference/campaign-rules.js";
import { settleRoll } from "../rolling/aftermath.js";
import { gatherPools, type Pools } from "../rolling/pools.js";
import { type CortexGame, shapes } from "../shapes.js";
import { addAsset } from "../traits/assets.js";
import { type Ailment, ailmentsOf, recoveryDifficulty, refuseUnhurt, takeHarm } from "../traits/harm.js";
import { labelOf } from "../traits/rated.js";
import { borneBy, defendChoice, defendWith, namesOf, poolFields, rollChoices, suggestPool, text } from "./fields.js";

const rolling = {
  action: plainRoll,
  takesTurn: true,
  suggest: suggestPool,
  choices: { ...rollChoices, ...defendChoice },
} as const;

function perform(game: CortexGame, pools: Pools, roll: Pick<PlainRoll, "title" | "difficulty" | "usual">): PlainResult {
  const { roller, defenses, circumstances } = pools;
  return game.leadWith(() =>
    game.perform(plainRoll, { ...roll, circumstances, pool: roller.pool, defense: defenses[0] }),
  );
}

function settle(game: CortexGame, pools: Pools, result: PlainResult, apply: () => void): void {
  settleRoll(game, pools, result, [{ opposition: result.opposition, hitches: result.opposingHitches }], apply);
}

export const testMove = defineMove(shapes, {
  ...rolling,

  name: "Test",
  summary: "Rolls without magic, against a difficulty or a character. It can make an asset, or follow an Aura.",
  as: "Who rolls.",
  at: "Who resists, in place of a difficulty.",
  fields: {
    ...poolFields,
    defendWith,
    difficulty: castingFields.difficulty,
    asset: optional(text("Asset", "The asset that a success makes for the scene.", "High ground")),
    ward: wardField("A ward for a magician to assense. A success shows its strength and what it does."),
  },
  examples: [
    { about: "Climb a fence", input: { as: "samurai", with: ["Athletics"], difficulty: "easy" } },
    { about: "Find a vantage point", input: { as: "samurai", with: ["Perception"], asset: "High ground" } },
    { about: "Slip past the guard", input: { as: "mage", at: ["guard"], with: ["Covert"] } },
    { about: "The guard looks around", input: { as: "guard" } },
  ],
  run(game, request): void {
    const { input } = request;
    const roller = request.actor();
    const defenders = request.targets().length > 0 ? [request.target()] : [];
    if (defenders.includes(roller)) reject(`${roller.name} cannot resist their own roll.`, "at");
    const ward = findWard(game, roller, input.ward);
    if (ward) requireWardMeans(roller.sheet.magic !== undefined, "a magician");
    const pools = gatherPools(game, roller, input, { use: "test", defenders });
    const { asset } = input;
    const against = defenders.length > 0 ? {} : { difficulty: input.difficulty, usual: asset ? d6 : undefined };
    const result = perform(game, pools, { title: "Test", ...against });
    settle(game, pools, result, () => {
      if (ward && result.success) readWard(game, roller, ward);
      if (asset && result.effect !== "none") addAsset(game, [roller], asset, rankOf(result.effect), "scene");
    });
  },
});

export const attackMove = defineMove(shapes, {
  ...rolling,

  name: "Attack",
  summary: "Attacks without a spell, and deals the effect die as stress.",
  as: "The attacker.",
  at: "Who defends.",
  fields: { ...poolFields, defendWith },
  examples: [
    { about: "The guard opens fire", input: { as: "guard", at: ["mage"] } },
    { about: "The samurai shoots back", input: { as: "samurai", at: ["guard"] } },
  ],
  run(game, request): void {
    const [attacker, victim] = [request.actor(), request.target()];
    if (attacker === victim) reject("An attack needs a target other than the attacker.", "at");
    const pools = gatherPools(game, attacker, request.input, { use: "attack", defenders: [victim] });
    const { weapon } = pools.roller;
    const result = perform(game, pools, {
      title: weapon ? about(attacker, `Attack with ${weapon}`, openly("Attack")) : "Attack",
    });
    settle(game, pools, result, () => takeHarm(game, victim, "stress", rankOf(result.effect)));
  },
});

function recovered({ kind, rank }: Ailment, { success, effect, hitches }: PlainResult): Rank {
  if (!success) return stepped(rank, hitches);
  const die = Math.min(d12, rank);
  return kind === "trauma" ? stepped(die, -1) : diminished(die, rankOf(effect));
}

export const recoverMove = defineMove(shapes, {
  ...rolling,
  choices: rollChoices,
  name: "Recovery",
  summary: "Tests to ease stress, trauma or a complication. Rest eases stress without a roll.",
  as: "Who rolls.",
  at: "Who is treated, if not the roller.",
  fields: {
    name: optional(
      text(
        "What",
        "Stress, trauma or a complication: the first of those that is there, unless given.",
        "stress",
        "trauma",
      ),
    ),
    ...poolFields,
  },
  examples: [
    {
      about: "First aid",
      input: { as: "shaman", at: ["mage"], with: ["Medicine"] },
      after: [{ input: { action: "stress", at: ["mage"], die: "d8" } }],
    },
    {
      about: "The guard catches his breath",
      input: { as: "guard" },
      after: [{ input: { action: "stress", at: ["guard"], die: "d6" } }],
    },
  ],
  aim: () => ({ friendly: true }),
  suggest: (view, healer) => ({
    ...suggestPool(view, healer),
    name: namesOf(view.characters().flatMap((one) => borneBy(view, one))),
  }),
  run(game, request): void {
    const { input } = request;
    const healer = request.actor();
    const patient = request.target(healer);
    if (patient.condition === "dead") reject(`${patient.name} is past recovery.`, "at");
    const all = ailmentsOf(game, patient);
    const isAimed = request.targets().length > 0;
    if (input.name === "stress" && !lookUp(all, "stress")) refuseUnhurt(`${patient.name} has no stress.`, isAimed);
    const ailment = input.name ? findNamed("stress, trauma or complication", all, input.name, "name") : all[0];
    if (!ailment) refuseUnhurt(`${patient.name} has nothing to recover from.`, isAimed);
    const pools = gatherPools(game, healer, input, { use: "test", subject: { bearer: patient, name: ailment.id } });
    game.explain(
      about(patient, line(harmRules.recovery, say`The difficulty includes ${patient}'s ${labelOf(ailment)}.`)),
    );
    const result = perform(game, pools, { title: "Recovery", difficulty: recoveryDifficulty(ailment) });
    // A failure uses up its own hitches, so the GM has none to buy.
    settle(game, pools, result.success ? result : { ...result, complication: null }, () => {
      const after = recovered(ailment, result);
      if (after !== ailment.rank) ailment.rate(after);
    });
  },
});
