import { about } from "../../../../engine/facts/facts.js";
import { type Line, line, type Modifier, modifier, sumLine, total } from "../../../../engine/facts/working.js";
import {
  amount,
  forOneRoll,
  integer,
  optional,
  repeatable,
  type Values,
  word,
  written,
} from "../../../../engine/fields/fields.js";
import { farthest, rangeModifier } from "../../content/distance.js";
import { halfForce } from "../../content/drain-code.js";
import { type Category, categories } from "../../content/spells.js";
import { skillTest, type Test } from "../../dice/success.js";
import { casterRules, defenseRules, drainRules, rollRules } from "../../reference/rules.js";
import { conditionFields, ratingFields, specialtyPenalty, sustainingModifiers } from "../caster.js";
import { partyOf, type StagedContext, type StagedDefender } from "../stage.js";
import { statLineParser } from "./stat-line.js";

export const defenderStats = {
  skill: integer({
    label: "Defender's Sorcery",
    help: "The Sorcery of a mage who uses Spell Defense.",
    min: 1,
    max: 50,
  }),
  specialty: optional(word({ label: "Specialty", help: "The specialty of that Sorcery.", words: categories })),
  range: amount({ label: "Range", help: "Yards to the one protected.", max: farthest }),
  protected: amount({ label: "Protected", help: "Others already protected this turn.", max: 50 }),
  sustaining: conditionFields.sustaining,
  focus: ratingFields.focus,
  modifier: conditionFields.modifier,
};

const parseDefender = statLineParser(defenderStats);
const plainDefender = parseDefender("skill=1");

export const defenderFields = {
  defenderSkill: forOneRoll(optional(defenderStats.skill)),
  defenders: forOneRoll(
    repeatable(
      written({
        label: "Defender",
        help: 'A mage who uses Spell Defense, such as "Ana skill=15 specialty=health range=10". It also takes sustaining, focus, modifier, and protected (others so far this turn).',
        placeholder: "DEFENDER",
        examples: ["Ana skill=15 specialty=health range=10", "skill=12 protected=1 focus=2"],
        parse: parseDefender,
      }),
      { flag: "defender", max: 10 },
    ),
  ),
};

export interface Defender {
  readonly label: string;
  readonly test: Test;
  readonly opponent?: StagedDefender;
  /** The working of the test. */
  readonly sum: Line;
}

export type AskedDefender = Defender & { readonly opponent: { readonly decider: string } };

export interface Defenses {
  /** Those who were named, and whom the odds count on. */
  readonly defenders: readonly Defender[];
  /** Those, named or not, who roll only if their player agrees. */
  readonly askedDefenders: readonly AskedDefender[];
}

export function isAsked(defender: Defender): defender is AskedDefender {
  return defender.opponent?.decider !== undefined;
}

export function bestDefenseLines(parties: readonly string[]): Line[] {
  return parties.length > 1 ? [about(parties, line(defenseRules.bestDefense, "Only the best defense counts."))] : [];
}

interface Incoming {
  readonly category: Category;
  readonly force: number;
  readonly targets: number;
  readonly size: readonly Modifier[];
  readonly speed: number;
}

function defenseTerms(given: Values<typeof defenderStats>, incoming: Incoming): Modifier[] {
  const { category, force, targets, size, speed } = incoming;
  return [
    modifier(defenseRules.defense, "Sorcery", given.skill),
    modifier(defenseRules.defense, "half Force", -halfForce(force)),
    modifier(
      defenseRules.specialty,
      "outside specialty",
      (given.specialty ?? category) === category ? 0 : specialtyPenalty,
    ),
    modifier(defenseRules.differentPeople, "already protected", -given.protected),
    modifier(defenseRules.areaDefense, "further targets", 1 - targets),
    ...size,
    rangeModifier(given.range, speed),
    ...sustainingModifiers(drainRules.sustainedDrain, given.sustaining),
    modifier(casterRules.focus, "focus", given.focus),
    modifier(rollRules.situation, "modifier", given.modifier),
  ];
}

export function readDefenders(
  input: Values<typeof defenderFields>,
  incoming: Incoming,
  context: StagedContext,
): Defenses {
  const skill = input.defenderSkill;
  const staged = context.stage?.defenders ?? [];
  const given = [
    ...staged.map((defender) => ({ ...plainDefender, ...defender })),
    ...(skill === undefined ? [] : [{ ...plainDefender, skill }]),
    ...input.defenders,
  ];
  const all = given.map((stats, index): Defender => {
    const name = stats.name ?? (given.length > 1 ? `defender ${index + 1}` : undefined);
    const label = name ? `Spell Defense (${name})` : "Spell Defense";
    const opponent = staged[index];
    const terms = [...defenseTerms(stats, incoming), ...(opponent?.modifiers ?? []), ...context.adjustments("defense")];
    const sum = about(partyOf({ opponent }), sumLine(defenseRules.defense, label, terms));
    return { label, test: skillTest(total(terms)), opponent, sum };
  });
  const defenders = all.filter(({ opponent }) => opponent?.named ?? true);
  context.explain(...defenders.map(({ sum }) => sum), ...bestDefenseLines(defenders.map(partyOf)));
  return { defenders, askedDefenders: all.filter(isAsked) };
}
