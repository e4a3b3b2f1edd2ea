import { parseInteger, quote } from "../../../../dice/index.js";
import { lookUp, need, reject } from "../../../../engine/basics/index.js";
import { defineMove, type Request } from "../../../../engine/campaigns/index.js";
import { about, mention, modifier } from "../../../../engine/facts/index.js";
import {
  type Field,
  forOneRoll,
  idOf,
  optional,
  repeatable,
  withDefault,
  word,
  written,
} from "../../../../engine/fields/index.js";
import { check } from "../../actions/check.js";
import {
  type CheckTag,
  type Circumstance,
  nameSkill,
  naming,
  pick,
  rollAmount,
  rollToggle,
  type SkillId,
  skillList,
  tagsOf,
} from "../../content/index.js";
import { difficultyNames, formidable, makePool, mostOfEachDie, type PoolModifier, simple } from "../../dice/index.js";
import { backgroundModifier } from "../../mechanics/check.js";
import { campaignRules, rules } from "../../reference/index.js";
import { signatureOf, tracesIn } from "../astral/auras.js";
import { diceFor, poolCheck, skillCheck, storyPointFields } from "../checks/rolling.js";
import { answerAttack } from "../checks/strike.js";
import { ruleOf, sourceOf } from "../effects/holdings.js";
import { markTrait } from "../effects/lasting.js";
import { recover } from "../harm.js";
import { hasStrainTrack } from "../roles.js";
import { type Character, type Game, type Shapes, shapes } from "../shapes.js";
import { atLeastZero, coverOf } from "../stats.js";
import { asAction } from "../turns.js";

const purposes = ["initiative", "tracking", "recognizing", "healing", "sight-based"] as const satisfies CheckTag[];
const circumstances = [
  "with-creatures",
  "against-fear-or-intimidation",
  "to-notice-palming",
  "to-pass-as-the-subject",
  "with-the-injured-limb",
] as const satisfies Circumstance[];

function parseDifficulty(typed: string): number {
  const difficulty =
    parseInteger(typed) ?? difficultyNames.findIndex((name) => name.toLowerCase() === typed.toLowerCase());
  if (difficulty >= simple && difficulty <= formidable) return difficulty;
  return reject(
    `${quote(typed)} is not allowed. Use ${simple} to ${formidable}, or one of: ${difficultyNames.join(", ")}.`,
  );
}

const skill = (label: string, help: string): Field<SkillId> => idOf({ label, help, options: skillList });

const fields = {
  skill: optional(skill("Skill", "The skill that is rolled.")),
  difficulty: withDefault(
    written({
      label: "Difficulty",
      help: "A number of dice, or its name.",
      placeholder: "DICE",
      examples: ["1", "hard"],
      parse: parseDifficulty,
    }),
    "average",
  ),
  against: optional(skill("Opposed by", "The target's skill, in place of a difficulty.")),
  pool: optional({ ...check.fields.pool, help: `In place of a skill. ${check.fields.pool.help}` }),
  purposes: forOneRoll(
    repeatable(
      word({
        label: "Purpose",
        help: "What the check is for, where a power or boon cares.",
        words: [...purposes, ...circumstances],
      }),
      { flag: "purpose", max: 10 },
    ),
  ),
  signature: forOneRoll(
    naming("Signature", "The signature that is tracked or recognized, if not the target's.", ["Wage Mage", "Guard"]),
  ),
  water: rollAmount("In water", "Setback dice for moving in water, which an Aquatic form ignores.", mostOfEachDie),
  incidental: rollToggle("Incidental", "On the roller's own turn, the check is not their action."),
  ...storyPointFields,
};

function surroundingsOf(
  game: Game,
  roller: Character,
  target: Character | undefined,
  tags: readonly CheckTag[],
  water: number,
): PoolModifier[] {
  const gills = sourceOf(game, roller, "swims-freely");
  const cover =
    target && tags.includes("combat")
      ? coverOf(game, target, roller, tags.includes("ranged") ? "ranged" : "melee")
      : [];
  return [
    ...(tags.includes("magic") ? [backgroundModifier(game.scene.background)] : []),
    ["setback", modifier(rules.concealment, "concealment", atLeastZero(cover))],
    ["setback", modifier(rules.poolOrder, "water", water)],
    ...(gills ? [["setback", modifier(ruleOf(game, gills), mention(gills), -water)] as const] : []),
  ];
}

function roll(game: Game, request: Request<Shapes, typeof fields>): void {
  const { input } = request;
  const roller = request.actor();
  const targets = request.targets();
  const tags = purposes.filter((purpose) => input.purposes.includes(purpose));
  const isSearch = tags.includes("tracking") || tags.includes("recognizing");
  const sought = isSearch ? (input.signature ?? targets[0]?.id) : undefined;
  // A signature that was read from a trace may be known by no other name.
  const trace = input.signature === undefined ? undefined : lookUp(tracesIn(game), input.signature);
  const skillTags = !input.pool && input.skill ? tagsOf(input.skill) : [];
  const declared = {
    roller,
    targets,
    tags: [...skillTags, ...tags],
    modifiers: surroundingsOf(game, roller, targets[0], skillTags, input.water),
    circumstances: circumstances.filter((one) => input.purposes.includes(one)),
    signature: sought && (trace?.signature ?? signatureOf(game, sought)),
  };
  if (input.pool) {
    poolCheck(game, declared, input, about(roller, `Check (${makePool(input.pool) || "no dice"})`), input.pool);
    return;
  }
  const used = need(input, "skill", "a check is of a skill, unless a pool is given");
  const { against } = input;
  const opposition = against
    ? { opponent: request.target(), skill: against }
    : tags.includes("initiative")
      ? simple
      : input.difficulty;
  const skilled = { ...declared, contest: against && { skill: used, against } };
  const result = poolCheck(
    game,
    skilled,
    input,
    about(roller, nameSkill(used)),
    diceFor(game, roller, used, opposition),
  );
  answerAttack(game, skilled, result);
}

export const checkMove = defineMove(shapes, {
  name: "Check",
  summary: "Make a skill check, with all that spells, powers and injuries do to it.",
  action: check,
  as: "Who rolls.",
  at: "Who the check is aimed at, or opposes it.",
  fields,
  examples: [
    { about: "A look around", input: { as: "shaman", skill: "perception" } },
    { about: "A Hard climb", input: { as: "adept", skill: "athletics", difficulty: "hard" } },
    { about: "Sneak past the guard", input: { as: "mage", at: ["guard"], skill: "stealth", against: "vigilance" } },
    { about: "Initiative", input: { as: "adept", skill: "vigilance", purposes: ["initiative"] } },
  ],
  suggest: (view) => ({
    difficulty: difficultyNames.map((name) => name.toLowerCase()),
    signature: [
      ...new Set([
        ...view.characters().map(({ name }) => name),
        ...tracesIn(view).map(({ signature }) => view.character(signature)?.name ?? signature),
      ]),
    ],
  }),
  // A check is often forced on someone out of turn, so it is an action only on their own.
  run(game, request): void {
    const roller = request.actor();
    if (game.clock.turn === roller.id && !request.input.incidental) asAction(game, roller, () => roll(game, request));
    else roll(game, request);
  },
});

export const recoverMove = defineMove(shapes, {
  name: "Recover strain",
  summary: "Catch one's breath after an encounter, shedding 1 strain per success.",
  action: check,
  as: "Who recovers.",
  whileOut: true,
  fields: {
    skill: pick("Skill", "The skill that is rolled.", ["discipline", "cool"]),
    ...storyPointFields,
  },
  examples: [{ about: "The mage calms down", input: { as: "mage" } }],
  run(game, { actor, input }): void {
    const roller = actor();
    const refuse = (why: string): void => game.refuse(campaignRules.catchingBreath, `${roller.name} ${why}.`);
    if (!hasStrainTrack(roller)) refuse("has no strain track");
    if (sourceOf(game, roller, "caught-breath")) refuse("has recovered once in this scene already");
    const title = about(roller, "Recovering strain");
    const { successes } = skillCheck(game, { roller, skill: input.skill, opposition: simple, title }, input);
    game.leadWith(() => recover(game, roller, "strain", successes));
    markTrait(game, roller, "caught-breath", { name: "Recovered", source: "recover", quiet: true });
  },
});
