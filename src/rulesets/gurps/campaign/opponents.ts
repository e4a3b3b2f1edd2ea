import { reject } from "../../../engine/errors.js";
import { repeatable, written } from "../../../engine/fields.js";
import { ofKind } from "../../../engine/game.js";
import { findNamed } from "../../../engine/names.js";
import { modifier, numeral, sumLine } from "../../../engine/working.js";
import { sustainingModifiers } from "../caster.js";
import { defenderStats } from "../defenders.js";
import { mostEssenceLoss } from "../force.js";
import { casterRules, defenseRules, drainRules, effectRules } from "../rules.js";
import type { Spell } from "../spells.js";
import type { StagedDefender, StagedTarget } from "../stage.js";
import { statLineParser } from "../stat-line.js";
import { type Focus, nextTurnOf, pickFocus, spendFocus } from "./foci.js";
import { isStunned } from "./harm.js";
import { freePowerFocus, karmaOffered, sustainedBy } from "./magician.js";
import { harmRules } from "./rules.js";
import type { GurpsGame, GurpsView, Person } from "./shapes.js";
import { isHostile } from "./spellbook.js";
import {
  bestSpecialty,
  drOf,
  drTerms,
  lacking,
  magicOf,
  neededTrait,
  shiftsOn,
  traitNames,
  traitOf,
} from "./traits.js";

const stunPenalty = -4;

const parseDefender = statLineParser({ range: defenderStats.range, modifier: defenderStats.modifier });

export const defendersField = repeatable(
  written({
    label: "Defender",
    help: 'A character who uses Spell Defense. Add yards to the one protected or a modifier as in "shaman range=10 modifier=-1".',
    placeholder: "CHARACTER",
    examples: ["shaman", "rival range=10"],
    parse: parseDefender,
  }),
  { flag: "defender", max: 10 },
);

export interface Defense {
  readonly person: Person;
  readonly focus?: Focus;
  readonly staged: StagedDefender;
}

export function possibleDefenders(view: GurpsView, caster?: Person): Person[] {
  return view.characters().filter(({ id, sheet }) => id !== caster?.id && Object.keys(sheet.sorcery).length > 0);
}

function protectedBy(view: GurpsView, defender: Person): number {
  return ofKind("protected", view.effectsOn(defender)).reduce((sum, { data }) => sum + data.targets, 0);
}

/** Explains a DR that has more to it than armor. */
export function explainDr(game: GurpsGame, person: Person): void {
  const [worn, ...others] = drTerms(game, person);
  if (worn && others.some(({ amount }) => amount !== 0)) {
    game.explain(sumLine(effectRules.damageOrder, `DR (${person.name})`, [worn, ...others]));
  }
}

export function stageTarget(game: GurpsGame, caster: Person, spell: Spell, person: Person): StagedTarget {
  const { id, name, sheet, status } = person;
  if (spell.damage)
    neededTrait(person, spell.stun ? "st" : "ht", `the damage comes off ${spell.stun ? "fatigue" : "hit points"}`);
  if (spell.damage && spell.type === "physical") explainDr(game, person);
  if (spell.effect?.kind === "healing") {
    if (person.condition === "dead") reject(`${name} is dead, and past healing.`, "at");
    if (status.injury === 0) reject(`${name} has no injury to heal.`, "at");
  }
  return {
    id,
    name,
    karma: isHostile(spell) && person !== caster ? karmaOffered(person) : 0,
    modifiers: [...shiftsOn(game, person, "will"), ...game.modifiers(person, "resist")],
    will: traitOf(person, "will"),
    ht: traitOf(person, "ht"),
    dr: drOf(game, person),
    magicResistance: sheet.magicResistance,
    essenceLoss: Math.min(mostEssenceLoss, sheet.essenceLoss),
    injury: Math.min(1000, status.injury) || undefined,
    lacks: (stat, why) => lacking(person, traitNames[stat], stat, why),
  };
}

function defenseBy(game: GurpsGame, person: Person, spell: Spell, given: ReturnType<typeof parseDefender>): Defense {
  const { id, name, sheet } = person;
  if (person.condition !== "active")
    game.refuse(defenseRules.freeDefense, `${name} is not conscious, and cannot defend.`);
  const sorcery =
    bestSpecialty(sheet.sorcery, spell.category) ??
    lacking(person, "Sorcery", `sorcery.${spell.category}`, "Spell Defense rolls against it");
  if (magicOf(game, person) === 0)
    game.refuse(casterRules.noMagic, `${name} has Magic 0. Spell Defense takes 1 or more.`);
  const [focus] = [pickFocus(game, person, { spell }), freePowerFocus(game, person)]
    .filter((one) => one !== undefined)
    .sort((a, b) => b.rating - a.rating);
  const sustained = sustainedBy(game, person);
  const modifiers = [
    ...sustainingModifiers(drainRules.sustainedDrain, sustained.length, sustained),
    modifier(harmRules.stun, "stunned", isStunned(game, person) ? stunPenalty : 0),
    ...game.modifiers(person, "defense"),
  ];
  const numbers = { ...given, ...sorcery, protected: protectedBy(game, person), focus: focus?.rating ?? 0 };
  return { person, focus, staged: { ...numbers, id, name, karma: karmaOffered(person), modifiers } };
}

export function readDefenses(
  game: GurpsGame,
  caster: Person,
  spell: Spell,
  named: readonly ReturnType<typeof parseDefender>[],
): Defense[] {
  const seen = new Set([caster]);
  return named.map((given) => {
    const person = findNamed("character", game.characters(), given.name ?? "", "defenders");
    if (seen.has(person)) reject(`${person.name} is the caster, or is defending already.`, "defenders");
    seen.add(person);
    return defenseBy(game, person, spell, given);
  });
}

/** Keeps what a Spell Defense roll takes out of the defender's turn. */
export function recordDefense(game: GurpsGame, caster: Person, { person, focus }: Defense, targets: number): void {
  if (focus) spendFocus(game, person, focus, caster);
  game.startEffect({
    name: "Spell Defense",
    note: `${numeral(-targets)} to the next`,
    on: [person.id],
    ends: nextTurnOf(game, person, caster),
    quiet: true,
    data: { kind: "protected", targets },
  });
}
