import type { Context, Situation } from "../../../../engine/actions/action.js";
import { need } from "../../../../engine/basics/errors.js";
import { about } from "../../../../engine/facts/facts.js";
import { line, modifier, sumLine, total, warning } from "../../../../engine/facts/working.js";
import { integer, oneOf, optional } from "../../../../engine/fields/fields.js";
import { type Level, levels } from "../../content/levels.js";
import { type SpiritType, spiritReminders, spiritTypes } from "../../content/spirits.js";
import type { Domain } from "../../content/totems.js";
import { explainRepeating, type Repeatable } from "../../dice/kernel/drain-odds.js";
import { refuseIfHopeless, skillTest, type Test } from "../../dice/success.js";
import { spiritRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import type { WithCaster } from "../caster.js";
import { type FociUsed, focusFields, placeFoci } from "../caster.js";
import { type Drain, readReserve, reserveFields } from "../drain.js";
import { karmaFields, readKarma } from "../karma.js";
import { conjurerFields, conjurerModifiers, conjuringSkill } from "./conjurer.js";

export const summoningFields = {
  spirit: oneOf({ label: "Spirit", help: "The type of spirit.", options: spiritTypes }),
  conjure: integer({
    label: "Conjure",
    help: "The level of Conjure for this type, or else the best one.",
    min: 0,
    max: 50,
  }),
  ...conjurerFields,
  ...reserveFields,
  ...focusFields,
  ...karmaFields(["cast", "drain"]),
  typeSkill: optional(
    integer({
      label: "Type skill",
      help: "The skill with this type of spirit, under conjure-as-spell.",
      min: 1,
      max: 50,
    }),
  ),
};

/** A conjuring with every number settled, ready to roll. */
export interface Summoning extends Repeatable {
  readonly type: SpiritType;
  readonly force: number;
  readonly domain?: Domain;
  readonly test: Test;
  readonly foci: FociUsed;
}

function drainLevel(force: number, conjure: number): Level {
  if (force <= conjure) return force < conjure / 2 ? levels.L : levels.M;
  return force <= 2 * conjure ? levels.S : levels.D;
}

export function readSummoning(input: Situation<typeof summoningFields, WithCaster>, context: Context): Summoning {
  const { spirit: type, force, conjure, shock } = input;
  if (conjure === 0) context.refuse(spiritRules.conjureNeeded, "Conjure 0 summons nothing. It takes 1 or more.");
  const domain = type.id === "nature" ? input.domain : undefined;
  const foci = placeFoci(input, input, ["cast", "drain"], context);
  const shared = [modifier(spiritRules.conjuring, "Force", -force), ...conjurerModifiers(input, domain, context)];
  const skill = context.isOn(switches.conjureAsSpell)
    ? [
        modifier(
          switches.conjureAsSpell,
          "type skill",
          need(input, "typeSkill", "this table learns each type like a spell"),
        ),
      ]
    : conjuringSkill(input);
  const terms = [...skill, ...shared, ...foci.cast, ...context.adjustments("cast")];
  const drainTerms = [...conjuringSkill(input), ...shared, ...foci.drain, ...context.adjustments("drain")];
  const test = skillTest(total(terms));
  refuseIfHopeless("conjuring", test.target, context);

  const level = drainLevel(force, conjure);
  const track = force > conjure ? "injury" : "fatigue";
  context.explain(
    ...(input.caster.isTracked ? [] : spiritReminders(type, force)),
    about("caster", sumLine(spiritRules.conjuring, "Conjuring target", terms, "cast")),
    about("caster", sumLine(spiritRules.conjuringDrain, "Drain target", drainTerms, "drain")),
    about(
      "caster",
      line(spiritRules.conjuringDrainLevel, `Force ${force} against Conjure ${conjure} is ${level.name} drain.`),
    ),
  );
  if (track === "injury")
    context.explain(
      about("caster", warning(spiritRules.conjuringDrain, "Force is above Conjure, so drain is injury.")),
    );
  const drain: Drain = { test: skillTest(total(drainTerms)), level, track, ...readReserve(input, track, context) };
  const karma = readKarma(input, context);
  explainRepeating({ drain, karma, shock }, context);
  return { type, force, domain, test, foci: foci.used, drain, karma, shock, steadyTarget: test.target + shock };
}
