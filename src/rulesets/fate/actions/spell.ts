import { type Chance, done } from "../../../dice/index.js";
import { type Context, defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { about, capitalized, type Fact, type Line, line, modifier, warning } from "../../../engine/facts/index.js";
import { forOneRoll, oneOf, optional, type Values, withDefault, word } from "../../../engine/fields/index.js";
import { outcomeOf } from "../dice/ladder.js";
import { type Contest, readContest, readOpposition, skillTerm, titleOf } from "../mechanics/contest.js";
import { askCost, type Cost, costChoice, describeCost } from "../mechanics/costs.js";
import {
  type Advantage,
  type Aspect,
  advantageOf,
  attackWith,
  describeAdvantage,
  describeBoost,
  type Intent,
  intents,
  leastHit,
  magicHitOf,
  readAspect,
  styleChoice,
} from "../mechanics/effects.js";
import { aspectFields, opposedAction, oppositionFields, otherSkill, rollFields, skill } from "../mechanics/fields.js";
import { type Blow, harmOf } from "../mechanics/hits.js";
import { invokeChoice, nameDrain, nameHit, type Worth } from "../mechanics/invokes.js";
import {
  type Drain,
  describeMagic,
  drainOf,
  explainDrain,
  explainTrack,
  type Magician,
  type MagicRoll,
  magicCannotFail,
  magicMeasures,
  oddsWithTrack,
  rollMagic,
} from "../mechanics/magic.js";
import { aboutActor, forEither, namelessSides, type WithSides } from "../mechanics/sides.js";
import { magicRules, rollRules } from "../reference/rules.js";

interface Spell {
  readonly intent: Intent;
  readonly aspect?: Aspect;
  /** An opponent's Sorcery stops this spell, whatever is rolled. */
  readonly stopped: boolean;
}

interface Effect {
  readonly boost: boolean;
  /** An attack's shifts. */
  readonly hit?: number;
  readonly advantage?: Advantage;
}

/** What falls to an opponent who also used Sorcery. */
interface OpponentsShare {
  readonly drain: Drain;
  readonly cost: Cost | null;
  readonly boost: boolean;
}

export interface SpellResult extends MagicRoll, Effect {
  readonly intent: Intent;
  readonly stopped: boolean;
  /** In a campaign, what an attack's first target must absorb. */
  readonly stress?: number;
  readonly opponent?: OpponentsShare;
}

const fields = {
  sorcery: skill("Sorcery", "The caster's Sorcery."),
  conjuring: otherSkill("Conjuring"),
  using: withDefault(
    word({
      label: "Skill rolled",
      help: "Conjuring is for any other dealing with spirits.",
      words: ["sorcery", "conjuring"],
    }),
    "sorcery",
  ),
  intent: withDefault(
    oneOf({ label: "Intent", help: "Which of the four actions the spell is.", options: intents }),
    "overcome",
  ),
  ...oppositionFields,
  opponentSorcery: forOneRoll(
    optional(skill("Opponent's Sorcery", "For magic against magic: the Sorcery of the other side.")),
  ),
  opponentConjuring: forOneRoll(otherSkill("Conjuring", "The opponent's")),
  ...aspectFields,
  ...rollFields,
};

const measures = {
  ...magicMeasures,
  hit: { kind: "number", label: "Shifts of the hit", of: (result) => result.hit },
  stress: { kind: "number", label: "Stress", of: (result) => result.stress },
  opponentDrain: { kind: "number", label: "Opponent's drain", of: (result) => result.opponent?.drain.amount },
} as const satisfies Measures<SpellResult>;

const sureEffects: Readonly<Record<Intent, readonly Line[]>> = {
  overcome: [],
  "create-advantage": [line(magicRules.sureAdvantage, "A tie or a miss still gives one free invoke.")],
  attack: [leastHit],
  defend: [line(magicRules.sureDefense, "Sorcery defends only against magic, and always stops it.")],
};

function effectOf({ intent, aspect, stopped }: Spell, by: string, shifts: number): Chance<Effect> {
  if (stopped) return done(intent === "attack" ? { hit: 0, boost: false } : { boost: false });
  if (aspect) return done({ advantage: advantageOf(aspect, shifts), boost: false });
  if (intent === "attack") return attackWith(magicHitOf(shifts), by, nameHit);
  return done({ boost: outcomeOf(shifts) === "style" });
}

function shareOf(contest: Contest, rival: Magician, { shifts, total, stopped }: SpellResult): Chance<OpponentsShare> {
  const drain = drainOf(rival, -shifts, total);
  const boost = stopped && outcomeOf(-shifts) === "style";
  return askCost(-shifts, "opponent-cost")
    .explain(() => explainDrain(contest, drain, "The opponent's"))
    .map((cost) => ({ drain, cost, boost }));
}

type SpellInput = Omit<Values<typeof fields>, keyof Magician | "using" | "opponentSorcery" | "opponentConjuring"> &
  WithSides;

export interface Casting {
  readonly caster: Magician;
  readonly using: keyof Magician;
  /** An opponent who uses Sorcery. */
  readonly rival?: Magician;
  /** What an attack does to its first target, if it has one with a sheet. */
  readonly blow?: Blow;
}

function readSpell(input: SpellInput, context: Context, againstMagic: boolean): Spell {
  const intent = input.intent.id;
  const stopped = againstMagic && (intent === "attack" || intent === "create-advantage");
  const countered = [
    ...(againstMagic ? [line(magicRules.magicAgainstMagic, "The opponent's Sorcery pays in the same way.")] : []),
    ...(stopped ? [warning(magicRules.magicAgainstMagic, "A defense by Sorcery always stops this spell.")] : []),
  ];
  context.explain(magicCannotFail, ...(stopped ? [] : sureEffects[intent].map(aboutActor)));
  context.explain(...countered.map((note) => forEither(input.sides, note)));
  return { intent, stopped, ...(intent === "create-advantage" && !stopped && { aspect: readAspect(input) }) };
}

function describeEffect({ intent, stopped, advantage, hit }: SpellResult): string {
  if (stopped) return "Even so, the opponent's Sorcery stops the spell.";
  if (advantage) return describeAdvantage(advantage);
  if (hit !== undefined) return `The spell lands ${nameHit(hit)}.`;
  return intent === "defend" ? "The hostile magic is stopped." : "The obstacle is overcome.";
}

function describeShare({ sides }: Contest, { drain, cost, boost }: OpponentsShare): Fact[] {
  return [
    about(sides.other, `The opponent takes ${nameDrain(drain)}.`),
    ...describeCost(cost, sides.other, "The opponent's"),
    ...(boost ? [forEither(sides, "The opponent gains a boost.")] : []),
  ];
}

export function planSpell(
  input: SpellInput,
  context: Context,
  { caster, using, rival, blow }: Casting,
): Plan<SpellResult, typeof measures> {
  const { sides } = input;
  const opposition = readOpposition(input, context, () =>
    rival ? skillTerm("Sorcery", rival.sorcery) : skillTerm("skill", input.opposition),
  );
  const skill = modifier(rollRules.roll, capitalized(using), caster[using]);
  const contest = readContest(input, context, { role: "caster", skill, opposition });
  const cast = readSpell(input, context, rival !== undefined);
  context.explain(explainTrack(caster, contest));

  const { intent, stopped } = cast;
  const gain = (shifts: number): Worth => {
    if (rival) return { dealt: { amount: Math.max(0, shifts), to: "the opponent" } };
    return intent === "attack" ? { hit: magicHitOf(shifts) } : {};
  };
  const own = rollMagic(contest, caster, gain).step((rolled) =>
    effectOf(cast, sides.actor.id, rolled.shifts).map((effect): SpellResult => {
      const taken = blow && { stress: harmOf(blow, effect.hit ?? 0).stress };
      return { intent, ...rolled, stopped, ...effect, ...taken };
    }),
  );
  const chance = rival
    ? own.step((result) => shareOf(contest, rival, result).map((opponent): SpellResult => ({ opponent, ...result })))
    : own;
  const attempt = `${using === "conjuring" ? "Conjuring" : "A spell"} to ${input.intent.name}`;
  return {
    title: titleOf(contest, forEither(sides, attempt)),
    chance,
    describe: (result) => [
      ...describeMagic(result, [forEither(sides, describeEffect(result)), ...describeBoost(result.boost)]),
      ...(result.opponent ? describeShare(contest, result.opponent) : []),
    ],
    kernel: (math) => oddsWithTrack(math, chance, measures),
  };
}

export const spell = defineAction({
  summary: "Cast a spell to overcome, create an advantage, attack or defend. It cannot fail, but it can drain.",
  fields,
  ...opposedAction,
  choices: { ...invokeChoice, ...costChoice, ...styleChoice, "opponent-cost": "The cost for an opponent's Sorcery." },
  measures,
  examples: [
    { about: "Melt a maglock", input: { sorcery: 4, conjuring: 3, difficulty: "fantastic" } },
    {
      about: "Raise a fog, and invoke an aspect to escape the drain",
      input: { sorcery: 3, intent: "create-advantage", aspect: "Wreathed in Fog", difficulty: 4, fatePoints: 2 },
      dice: { roll: "+0--" },
      choices: { invoke: ["paid-plus-2"] },
    },
    { about: "Hurl lightning at a guard who dodges", input: { sorcery: 4, intent: "attack", opposition: 2 } },
    { about: "Counter another mage's spell", input: { sorcery: 3, intent: "defend", opponentSorcery: 4 } },
  ],
  fromFlags: (): WithSides & Pick<Casting, "blow"> => namelessSides("caster"),
  plan(input, context): Plan<SpellResult, typeof measures> {
    const { sorcery, conjuring, using, opponentSorcery, blow } = input;
    const rival =
      opponentSorcery === undefined ? undefined : { sorcery: opponentSorcery, conjuring: input.opponentConjuring };
    return planSpell(input, context, { caster: { sorcery, conjuring }, using, rival, blow });
  },
});
