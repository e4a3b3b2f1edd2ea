import type { Context } from "../../../../engine/actions/index.js";
import { need } from "../../../../engine/basics/index.js";
import { about, line, type Modifier, modifier, total } from "../../../../engine/facts/index.js";
import { forOneRoll, oneOf, optional, type Values } from "../../../../engine/fields/index.js";
import { ruleFor } from "../../../../engine/packs/packs.js";
import { allLevels, type Level, levels, makeDrainCode, modifiedForce } from "../../content/levels.js";
import { isBorrowed, type Spell } from "../../content/spells.js";
import { willTest } from "../../dice/success.js";
import { drainRules, effectRules } from "../../reference/rules.js";
import { casterSum, type conditionFields, score, sustainingModifiers, type WithCaster } from "../caster.js";
import { type Drain, overcastWarning, readReserve, reserveFields } from "../drain.js";
import { partyOf } from "../opponent.js";
import type { Target } from "./targets.js";

export const spellDrainFields = {
  will: score("Will", "The caster's Will, against drain."),
  ...reserveFields,
  severity: forOneRoll(
    optional(
      oneOf({
        label: "Severity",
        help: "The level of the wound or toxin, for Heal, Treat and Antidote.",
        options: allLevels,
      }),
    ),
  ),
};

type Input = Values<typeof spellDrainFields & typeof conditionFields> & WithCaster;

const woundLevels = [
  { percent: 10, level: levels.L },
  { percent: 30, level: levels.M },
  { percent: 60, level: levels.S },
];

function readLevel(input: Input, spell: Spell, patient: Target, context: Context): Level {
  if (spell.drain.level) return spell.drain.level;
  const heals = spell.effect?.kind === "healing";
  const injury = heals ? patient.stats.injury : undefined;
  if (injury === undefined || input.severity) {
    const cause = heals ? "wound. The target's HT and injury would also tell it" : "toxin";
    return need(input, "severity", `the drain of ${spell.name} is as severe as the ${cause}`);
  }
  const ht = patient.stats.ht ?? patient.lacks("ht", "a wound's level is its share of HT");
  const level = woundLevels.find(({ percent }) => injury * 100 <= ht * percent)?.level ?? levels.D;
  context.explain(
    about(partyOf(patient), line(effectRules.healing, `${injury} of ${ht} HT is a ${level.name} wound.`)),
  );
  return level;
}

interface Drained {
  readonly spell: Spell;
  readonly force: number;
  readonly magic: number;
  readonly patient: Target;
  readonly foci: readonly Modifier[];
}

export function readSpellDrain(input: Input, { spell, force, magic, patient, foci }: Drained, context: Context): Drain {
  const level = readLevel(input, spell, patient, context);
  const { adds } = spell.drain;
  const codeRule = adds === 0 ? drainRules.drain : drainRules.drainCode;
  const track = force > magic ? "injury" : "fatigue";
  const terms = [
    modifier(drainRules.drain, "Will", input.will),
    modifier(codeRule, "modified Force", -modifiedForce(spell.drain, force)),
    modifier(drainRules.drainShock, "shock", -input.shock),
    ...sustainingModifiers(drainRules.sustainedDrain, input.caster.sustained, input.sustaining),
    ...foci,
    ...context.adjustments("drain"),
  ];
  const rule = isBorrowed(spell) ? drainRules.drainCode : ruleFor(spell, drainRules.drain);
  context.explain(casterSum(rule, `Drain target for ${makeDrainCode({ adds, level })}`, terms, "drain"));
  if (track === "injury")
    context.explain(overcastWarning(drainRules.drainTrack, `Force ${force} is above Magic ${magic}`));
  return { test: willTest(total(terms), context), level, track, ...readReserve(input, track, context) };
}
