import type { Context } from "../../../../engine/actions/index.js";
import {
  about,
  joined,
  type Line,
  line,
  type Modifier,
  modifier,
  numeral,
  type Phrase,
  say,
  sumLine,
  total,
} from "../../../../engine/facts/index.js";
import { amount, forOneRoll, optional, type Values, word } from "../../../../engine/fields/index.js";
import { halfForce } from "../../content/levels.js";
import { type Category, categories } from "../../content/spells.js";
import { skillTest, type Test } from "../../dice/success.js";
import { casterRules, defenseRules, drainRules, rollRules } from "../../reference/rules.js";
import { conditionFields, ratingFields, score, specialtyPenalty, sustainingModifiers } from "../caster.js";
import { type Opponent, partyOf, typedOpponent } from "../opponent.js";
import { farthest, rangeModifier } from "./casting-modifiers.js";
import { statLineParser, statLines } from "./stat-line.js";

export const defenderStats = {
  skill: score("Defender's Sorcery", "The Sorcery of a mage who uses Spell Defense."),
  specialty: optional(word({ label: "Specialty", help: "The specialty of that Sorcery.", words: categories })),
  range: amount({ label: "Range", help: "Yards to the one protected.", max: farthest }),
  protected: amount({ label: "Protected", help: "Others already protected this turn.", max: 50 }),
  sustaining: conditionFields.sustaining,
  focus: ratingFields.focus,
  modifier: conditionFields.modifier,
};

const plainDefender = statLineParser(defenderStats)("skill=1");

export const defenderFields = {
  defenderSkill: forOneRoll(optional(defenderStats.skill)),
  defenders: statLines("defender", 10, defenderStats, {
    help: 'A mage who uses Spell Defense, such as "Ana skill=15 specialty=health range=10". It also takes sustaining, focus, modifier, and protected (others so far this turn).',
    examples: ["Ana skill=15 specialty=health range=10", "skill=12 protected=1 focus=2"],
  }),
};

export interface Defender extends Opponent {
  readonly stats: Values<typeof defenderStats>;
  /** The command names them. Any other only stands by. */
  readonly isNamed: boolean;
  /** The player who has to agree, or "gm". Nobody is asked for one who has the caster's own player. */
  readonly decider?: string;
}

/** A defender against one spell. */
export interface Defense extends Defender {
  readonly label: Phrase;
  readonly test: Test;
  /** The working of the test. */
  readonly sum: Line;
}

/** The characters who could defend, and then those whom the flags describe. A lone one needs no name. */
export function defendersFrom(flags: Values<typeof defenderFields>, characters: readonly Defender[] = []): Defender[] {
  const skill = flags.defenderSkill;
  const typed = [...(skill === undefined ? [] : [{ ...plainDefender, skill }]), ...flags.defenders];
  const nameAt = (index: number): string =>
    characters.length + typed.length > 1 ? `defender ${characters.length + index + 1}` : "";
  return [
    ...characters,
    ...typed.map((stats, index) => ({ stats, isNamed: true, ...typedOpponent(stats.name ?? nameAt(index)) })),
  ];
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
  const { specialty = category } = given;
  return [
    modifier(defenseRules.defense, "Sorcery", given.skill),
    modifier(defenseRules.defense, "half Force", -halfForce(force)),
    modifier(defenseRules.specialty, "outside specialty", specialty === category ? 0 : specialtyPenalty),
    modifier(defenseRules.differentPeople, "already protected", -given.protected),
    modifier(defenseRules.areaDefense, "further targets", 1 - targets),
    ...size,
    rangeModifier(given.range, speed),
    ...sustainingModifiers(drainRules.sustainedDrain, [], given.sustaining),
    modifier(casterRules.focus, "focus", given.focus),
    modifier(rollRules.situation, "modifier", given.modifier),
  ];
}

export function readDefenses(defenders: readonly Defender[], incoming: Incoming, context: Context): Defense[] {
  const defenses = defenders.map((defender): Defense => {
    const label = defender.name ? say`Spell Defense (${defender.name})` : "Spell Defense";
    const terms = [...defenseTerms(defender.stats, incoming), ...defender.modifiers, ...context.adjustments("defense")];
    const sum = about(partyOf(defender), sumLine(defenseRules.defense, label, terms, "defense"));
    return { ...defender, label, test: skillTest(total(terms)), sum };
  });
  const named = defenses.filter(({ isNamed }) => isNamed);
  const unnamed = expectedOf(defenses).filter(({ isNamed }) => !isNamed);
  context.explain(...named.map(({ sum }) => sum), ...bestDefenseLines(named.map(partyOf)));
  if (unnamed.length > 0)
    context.explain(line(defenseRules.defense, say`The odds count on Spell Defense by ${atSkill(unnamed)}.`));
  return defenses;
}

/** Those who roll if everyone does as suggested: a person's named mages, or else all of a player's and none of the GM's. */
export function expectedOf(defenses: readonly Defense[]): Defense[] {
  const hasNamed = (decider?: string): boolean => defenses.some((one) => one.isNamed && one.decider === decider);
  return defenses.filter(({ isNamed, decider }) => isNamed || (decider !== "gm" && !hasNamed(decider)));
}

export function atSkill(defenses: readonly Defense[]): Phrase {
  const each = defenses.map(({ name, test }) => say`${name} at ${numeral(test.target)}`);
  return joined(each, " and ");
}
