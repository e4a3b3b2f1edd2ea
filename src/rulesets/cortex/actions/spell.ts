import { done } from "../../../dice/index.js";
import { type Context, defineAction, type Plan, type Situation } from "../../../engine/actions/index.js";
import { need, reject } from "../../../engine/basics/index.js";
import { about, line, type Phrase } from "../../../engine/facts/index.js";
import { forOneRoll, integer, optional, repeatable, withDefault, word } from "../../../engine/fields/index.js";
import { listed } from "../../../engine/packs/packs.js";
import { slotCatalog, traitKinds } from "../content/catalogs.js";
import { castingOdds } from "../dice/kernel/odds.js";
import { d6, d8, nameOf, noDie } from "../dice/ranks.js";
import { rollCasting } from "../mechanics/casting.js";
import { assignHelp, castingFields, dieField, poolField } from "../mechanics/fields.js";
import { toCaster } from "../mechanics/narration.js";
import { hitchMeasures, type Opposition, slotMeasures } from "../mechanics/outcome.js";
import { type Aim, needsNoHolder, purposeLines, purposes, titleOf } from "../mechanics/purposes.js";
import type { Circumstances } from "../mechanics/setup.js";
import { adjustable, asDefense, noCampaign, readCaster, readDefenders, readDifficulty } from "../mechanics/setup.js";
import {
  type Bearer,
  describeAtBearers,
  describeSlot,
  describeSpell,
  type Holder,
  type Spell,
  type SpellResult,
  spellLines,
  spellResultOf,
  waysToSustain,
} from "../mechanics/spell-result.js";
import { diceRules, slotRules, sustainRules, switches } from "../reference/rules.js";

const mostTargets = 10;

const fields = {
  ...castingFields,
  purpose: withDefault(word({ label: "Purpose", help: "What the spell is for.", words: purposes }), "overcome"),
  trait: withDefault(
    word({ label: "Trait", help: "What the spell creates, enhances or diminishes.", words: traitKinds }),
    "asset",
  ),
  rating: optional(dieField("Trait's rating", "The present die of the trait to enhance or diminish.")),
  defenders: forOneRoll(
    repeatable(
      poolField(
        "Defender",
        "The pool of a character who resists, in place of a difficulty. Give one for each target.",
        ["2d6", "2d4"],
      ),
      { flag: "defender", max: mostTargets },
    ),
  ),
  counterspells: forOneRoll(
    repeatable(dieField("Counterspell", "The Sorcery die of a magician who shields the defenders."), {
      flag: "counterspell",
      max: 10,
    }),
  ),
  targets: forOneRoll(
    optional(
      integer({
        label: "Targets",
        help: "How many are affected. Each past the first takes an effect die and a plot point.",
        min: 1,
        max: mostTargets,
      }),
    ),
  ),
  slot: optional(
    listed({ label: "Extra slot", help: "A further slot for an effect die, from a pack.", catalog: slotCatalog }),
  ),
  sustain: optional(word({ label: "Sustain", help: "What keeps the spell going.", words: waysToSustain })),
  sustainRating: optional(
    dieField("Sustainer's rating", "The die of the focus, metamagic or spirit that sustains it."),
  ),
};

export interface SpellParts {
  readonly circumstances: Circumstances;
  /** What the spell is called, or the trait that it works on. */
  readonly name?: Phrase;
  /** One for each effect die. `undefined` is the place, or an obstacle. */
  readonly bearers: readonly (Bearer | undefined)[];
}

type Input = Situation<typeof fields, SpellParts>;

const measures = { ...slotMeasures, ...hitchMeasures };

function readAim(input: Input): Aim {
  const { purpose } = input;
  if (purpose === "overcome" || purpose === "attack") return { purpose };
  const rating = purpose === "create" ? noDie : need(input, "rating", `the spell must ${purpose} a die`);
  return { purpose, trait: input.trait, rating };
}

function readTargets({ defenders, targets = Math.max(1, defenders.length) }: Input): number {
  if (targets >= defenders.length) return targets;
  return reject(`${targets} is too few for ${defenders.length} defenders. Give that many or more.`, "targets");
}

function readOpposition(input: Input, context: Context, aim: Aim, targets: number): Opposition {
  const { defenders, circumstances } = input;
  if (defenders.length > 0) return readDefenders(defenders, targets, input.counterspells, context, circumstances);
  const { difficulty } = input;
  // A counterspell says that someone resists.
  if (aim.purpose !== "attack" && !(difficulty && input.counterspells.length > 0)) {
    const usual = aim.purpose === "create" && aim.trait === "asset" ? d6 : d8;
    return readDifficulty(difficulty, context, circumstances, usual);
  }
  const standIn = { defenders: difficulty && [asDefense(difficulty, context)] };
  const pools = need(standIn, "defenders", "the target of an attack rolls to defend");
  return readDefenders(pools, targets, input.counterspells, context, circumstances);
}

function readHolder(input: Input, context: Context, aim: Aim): Holder | undefined {
  const by = needsNoHolder(aim) ? undefined : input.sustain;
  if (by === undefined) return undefined;
  if (aim.purpose === "attack") {
    context.refuse(sustainRules.sustainingAttacks, `An attack cannot be sustained by ${by}. Other spells can.`);
  }
  if (by === "concentration") return { by };
  const rating = need(input, "sustainRating", `a ${by} holds a spell only up to its rating`);
  const fits = `The policy first looks for an effect die that the ${nameOf(rating)} ${by} can hold.`;
  context.explain(about("caster", line(slotRules.policyWithHolder, fits)));
  return { by, rating };
}

function plan(input: Input, context: Context): Plan<SpellResult, typeof measures, Spell> {
  const { circumstances, bearers } = input;
  const aim = readAim(input);
  const targets = readTargets(input);
  const extra = input.slot;
  const task = { targets, services: extra !== undefined, drain: true, ...(extra && { extra }) };
  const roller = readCaster(input, context, task, diceRules.sorceryPool);
  const opposition = readOpposition(input, context, aim, targets);
  const holder = readHolder(input, context, aim);
  const caster = { sustainable: holder?.rating, ...roller };
  const freeExtraEffects = opposition.kind === "defenders" && context.isOn(switches.freeExtraEffects);
  const planned: Spell = { caster, opposition, aim, holder, freeExtraEffects, inPlay: circumstances.inPlay };
  const slotLine =
    extra && line(slotRules.effectSlots, `${extra.name} takes a die of its own, which the policy secures first.`);
  context.explain(...toCaster([purposeLines[aim.purpose], slotLine].filter((one) => one !== undefined)));
  return {
    title: titleOf(aim, input.name),
    chance: rollCasting(caster, opposition).step((casting) => {
      const result = spellResultOf(planned, casting);
      return done(result, () => spellLines(planned, casting, result));
    }),
    setup: planned,
    describe: (result) => [
      ...(caster.participants.inCampaign ? describeAtBearers(bearers, result) : describeSpell(result)),
      ...describeSlot(extra, result).map((one) => about("caster", one)),
    ],
    kernel: (math) => castingOdds(math, caster, opposition, slotMeasures),
  };
}

export const spell = defineAction({
  summary: "Cast a spell to overcome, to attack, or to create, enhance or diminish an asset or complication.",
  fields,
  rolls: {
    pool: "The caster's faces, in the order of the dice.",
    opposition: "The faces of the difficulty or the defender, a counterspell die after their own. Then opposition-2.",
  },
  choices: { assign: `${assignHelp} For several targets, write "effect=d10+d8", and for an extra slot "slot=d6".` },
  adjustable,
  measures,
  examples: [
    {
      about: "Force a lock, assigning the dice by hand",
      input: { pool: "d10,d8,d6,d6", magic: "d8", difficulty: 7 },
      dice: { pool: "3,2,6,5" },
      choices: { assign: ["effect=d8,drain=d10"] },
    },
    {
      about: "A fireball at a guard whom a mage shields",
      input: { pool: "d12,d10,d8,d8,d8", magic: "d8", purpose: "attack", defenders: ["2d6"], counterspells: ["d6"] },
    },
    {
      about: "Invisibility, held by concentration",
      input: { pool: "3d6", magic: "d6", purpose: "create", sustain: "concentration" },
    },
  ],
  fromFlags: (): SpellParts => ({ circumstances: noCampaign, bearers: [] }),
  plan,
});
