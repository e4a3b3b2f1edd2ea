import { reject } from "../../../../engine/basics/errors.js";
import { findNamed, lookUp } from "../../../../engine/basics/names.js";
import { defineMove } from "../../../../engine/campaigns/campaign-rules.js";
import { about } from "../../../../engine/facts/facts.js";
import { line } from "../../../../engine/facts/working.js";
import { optional } from "../../../../engine/fields/fields.js";
import { d6, d12, type Rank, rankOf, stepped } from "../../dice/ranks.js";
import type { CastingResult } from "../../mechanics/casting.js";
import { diminished } from "../../mechanics/effect.js";
import { castingFields } from "../../mechanics/fields.js";
import { adjustable } from "../../mechanics/setup.js";
import { harmRules } from "../../reference/campaign-rules.js";
import { openBout } from "../rolling/pools.js";
import { shapes } from "../shapes.js";
import { type Ailment, ailmentsOf, recoveryDice } from "../traits/ailments.js";
import { addAsset } from "../traits/assets.js";
import { takeHarm } from "../traits/harm.js";
import { defendChoice, defendWith, nameField, poolFields, rollChoices } from "./fields.js";
import { rollPlain } from "./plain-roll.js";
import { ailmentNames, suggestPool } from "./suggestions.js";

const plainRoll = {
  takesTurn: true,
  adjustable,
  suggest: suggestPool,
  rolls: { pool: "The roller's faces, in the order of the dice.", opposition: "The faces of the opposing dice." },
  choices: { assign: 'The faces of the total and the effect die, such as "total=5+4,effect=d8".', ...rollChoices },
} as const;

const contest = { ...plainRoll, choices: { ...plainRoll.choices, ...defendChoice } } as const;

export const testMove = defineMove(shapes, {
  ...contest,
  name: "Test",
  summary: "Rolls without magic, against a difficulty or a character. It can make an asset, or follow an Aura.",
  as: "Who rolls.",
  at: "Who resists, in place of a difficulty.",
  fields: {
    ...poolFields,
    defendWith,
    difficulty: castingFields.difficulty,
    asset: optional(nameField("Asset", "The asset that a success makes for the scene.", ["High ground"])),
  },
  examples: [
    { about: "Climb a fence", input: { as: "samurai", with: ["Athletics"], difficulty: "easy" } },
    { about: "Find a vantage point", input: { as: "samurai", with: ["Perception"], asset: "High ground" } },
    { about: "Slip past the guard", input: { as: "mage", at: ["guard"], with: ["Covert"] } },
  ],
  run(game, request): void {
    const { input } = request;
    const roller = request.actor();
    const defenders = request.targets().length > 0 ? [request.target()] : [];
    if (defenders.includes(roller)) reject(`${roller.name} cannot resist their own roll.`, "at");
    const isContest = defenders.length > 0;
    const bout = openBout(game, roller, input, {
      use: "test",
      ...(isContest && { defenders, defendWith: input.defendWith }),
    });
    const { asset } = input;
    rollPlain(
      game,
      bout,
      isContest ? {} : { difficulty: input.difficulty, usual: asset ? d6 : undefined },
      ({ effect }) => {
        if (asset && effect !== "none") addAsset(game, [roller], asset, rankOf(effect), "scene");
      },
    );
  },
});

export const attackMove = defineMove(shapes, {
  ...contest,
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
    const { input } = request;
    const [attacker, victim] = [request.actor(), request.target()];
    if (attacker === victim) reject("An attack needs a target other than the attacker.", "at");
    const bout = openBout(game, attacker, input, { use: "attack", defenders: [victim], defendWith: input.defendWith });
    rollPlain(game, bout, {}, ({ effect }) => takeHarm(game, victim, "stress", rankOf(effect)));
  },
});

function recovered({ kind, rank }: Ailment, { success, effect, hitches }: CastingResult): Rank {
  if (!success) return stepped(rank, hitches);
  const die = Math.min(d12, rank);
  return kind === "trauma" ? stepped(die, -1) : diminished(die, rankOf(effect));
}

export const recoverMove = defineMove(shapes, {
  ...plainRoll,
  name: "Recovery",
  summary: "Tests to ease stress, trauma or a complication. Rest eases stress without a roll.",
  as: "Who rolls.",
  at: "Who is treated, if not the roller.",
  fields: {
    name: optional(
      nameField("What", "Stress, trauma or a complication: the first of those that is there, unless given.", [
        "stress",
        "trauma",
      ]),
    ),
    ...poolFields,
  },
  examples: [
    {
      about: "First aid",
      input: { as: "shaman", at: ["mage"], with: ["Medicine"] },
      after: [{ input: { action: "stress", at: ["mage"], die: "d8" } }],
    },
  ],
  suggest: (view, healer) => ({ ...suggestPool(view, healer), name: ailmentNames(view) }),
  run(game, request): void {
    const { input } = request;
    const healer = request.actor();
    const patient = request.target(healer);
    if (patient.condition === "dead") reject(`${patient.name} is past recovery.`, "at");
    const all = ailmentsOf(game, patient);
    if (input.name === "stress" && !lookUp(all, "stress")) reject(`${patient.name} has no stress.`, "name");
    const ailment = input.name ? findNamed("stress, trauma or complication", all, input.name, "name") : all[0];
    if (!ailment) reject(`${patient.name} has nothing to recover from.`);
    const bout = openBout(game, healer, input, { use: "test", subject: { bearer: patient, name: ailment.id } });
    game.explain(about(patient, line(harmRules.recovery, `The difficulty includes ${patient.name}'s ${ailment.id}.`)));
    const difficulty = { kind: "dice", pool: recoveryDice(ailment) } as const;
    rollPlain(game, bout, { difficulty, failureUsesHitches: true }, (result) => {
      const after = recovered(ailment, result);
      if (after !== ailment.rank) ailment.rate(after);
    });
  },
});
