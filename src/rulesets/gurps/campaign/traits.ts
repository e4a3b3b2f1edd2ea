import { LeylineError, lookUp, type Rule } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import {
  about,
  type Fact,
  type Modifier,
  mention,
  modifier,
  type Phrase,
  reminder,
  say,
  total,
} from "../../../engine/facts/index.js";
import { spiritBase } from "../content/spirits.js";
import { type Totem, totemCatalog } from "../content/totems.js";
import { highestSkill, specialtyPenalty } from "../mechanics/caster.js";

import type { DamageTypeId } from "../mechanics/damage.js";
import { magicTerms } from "../mechanics/spell/force.js";
import { type Roller, rollForSuccess, type SuccessRoll, targetLine } from "../mechanics/success-roll.js";
import { kevlarAgainstImpaling } from "../mechanics/weapons.js";
import { harmRules, sheetRules } from "../reference/campaign-rules.js";
import { fightRules } from "../reference/fight-rules.js";
import { effectRules } from "../reference/rules.js";
import { powerFocusOf } from "./foci.js";
import { type GurpsGame, type GurpsSheet, type GurpsView, mostKarma, type Person } from "./shapes.js";

export const traitNames = { st: "ST", dx: "DX", iq: "IQ", ht: "HT", will: "Will" } as const;

export type Trait = keyof typeof traitNames;

export function traitOf({ sheet }: Person, trait: Trait): number | undefined {
  const written = trait === "will" ? (sheet.will ?? sheet.iq) : sheet[trait];
  if (written !== undefined || sheet.kind !== "spirit" || sheet.force === undefined) return written;
  return Math.min(highestSkill, spiritBase + sheet.force);
}

/** Refuses for want of a number. `why` completes "It is needed, because …". */
export function lacking({ name }: Person, what: string, entry: string, why: string): never {
  const problem = `${name} has no ${what}. It is needed, because ${why}.`;
  throw new LeylineError("missing-value", `${problem} Edit the sheet, and set ${entry} to a number.`, {
    brief: `${problem} Add it to the sheet.`,
  });
}

export function neededTrait(person: Person, trait: Trait, why: string): number {
  return traitOf(person, trait) ?? lacking(person, traitNames[trait], trait, why);
}

/** Strong Will, or below 0 Weak Will. */
export function willLevels({ will, iq }: GurpsSheet): number {
  return will === undefined || iq === undefined ? 0 : will - iq;
}

/** What spells and the table's own effects do to one of a character's numbers. */
export function shiftsOn(view: GurpsView, person: Person, on: Trait | "dr" | "reflexes"): Modifier[] {
  const strongest = new Map<string, Modifier>();
  for (const effect of ofKind("spell", view.effectsOn(person))) {
    const { data } = effect;
    const amount = data.grants.find((grant) => grant.to === person.id && grant.on === on)?.amount ?? 0;
    if (Math.abs(amount) > Math.abs(strongest.get(data.spell)?.amount ?? 0)) {
      strongest.set(data.spell, modifier(effectRules.otherEffects, mention(effect), amount));
    }
  }
  return [...(on === "will" ? shiftsOn(view, person, "iq") : []), ...strongest.values(), ...view.modifiers(person, on)];
}

export function traitTerms(view: GurpsView, person: Person, trait: Trait, why: string): Modifier[] {
  return [
    modifier(harmRules.pools, traitNames[trait], neededTrait(person, trait, why)),
    ...shiftsOn(view, person, trait),
  ];
}

/** What armor loses against a type of damage. */
export function armorLoss({ sheet }: Person, what: "pd" | "dr", type?: DamageTypeId): Modifier {
  const worn = { pd: sheet.pd ?? 0, dr: sheet.dr };
  const left = sheet.kevlar && type === "impaling" ? kevlarAgainstImpaling(worn) : worn;
  return modifier(fightRules.kevlar, "Kevlar against impaling", left[what] - worn[what]);
}

export function drTerms(view: GurpsView, person: Person, type?: DamageTypeId): Modifier[] {
  return [
    modifier(effectRules.damageOrder, "worn", person.sheet.dr),
    armorLoss(person, "dr", type),
    modifier(sheetRules.advantageCosts, "Toughness", person.sheet.toughness),
    ...shiftsOn(view, person, "dr"),
  ];
}

export function drOf(view: GurpsView, person: Person, type?: DamageTypeId): number {
  return Math.max(0, total(drTerms(view, person, type)));
}

export function magicBonuses(view: GurpsView, person: Person): Modifier[] {
  return [modifier(sheetRules.initiation, "initiation", person.sheet.initiation), ...view.modifiers(person, "magic")];
}

export function magicOf(view: GurpsView, person: Person): number {
  const { magic, essenceLoss } = person.sheet;
  const terms = magicTerms({ magic, essenceLoss, powerFocus: powerFocusOf(person)?.rating ?? 0 });
  return Math.max(0, total([...terms, ...magicBonuses(view, person)]));
}

export function karmaOwned({ sheet, status }: Person): number {
  return Math.max(0, sheet.karma + sheet.karmaAwarded - status.karmaBonded);
}

export function karmaLeft(person: Person): number {
  return Math.max(0, karmaOwned(person) - person.status.karmaUsed);
}

/** Nothing for a totem whose pack has gone. */
export function totemOf({ packs }: Pick<GurpsView, "packs">, { totem }: GurpsSheet): Totem | undefined {
  return totem === undefined ? undefined : lookUp(totemCatalog.under(packs), totem);
}

/** The specialty of a skill that serves best for `wanted`, which may be a higher one at the penalty. */
export function bestSpecialty<Key extends string>(
  skills: Partial<Record<Key, number>>,
  wanted: Key,
): { specialty: Key; skill: number } | undefined {
  const worth = ([specialty, skill]: [Key, number]): number => skill + (specialty === wanted ? 0 : specialtyPenalty);
  const [best] = (Object.entries(skills) as [Key, number][]).sort((a, b) => worth(b) - worth(a));
  return best && { specialty: best[0], skill: best[1] };
}

export function spendKarma(game: GurpsGame, person: Person, points: number): void {
  if (points === 0) return;
  person.status.karmaUsed = Math.min(mostKarma, person.status.karmaUsed + points);
  tell(game, person, `spends ${points} Karma, and has ${karmaLeft(person)} left this scene`);
}

export function rollerOf(person: Person): Roller {
  return { id: person.id, name: mention(person), karma: karmaLeft(person) };
}

/** Plays a roll of which only success matters, so that odds need follow no more than that. */
export function succeeds(game: GurpsGame, person: Person, spec: SuccessRoll): boolean {
  const roller = rollerOf(person);
  if (spec.terms.filter(({ amount }) => amount !== 0).length > 1) game.explain(targetLine(roller, spec));
  const chance = rollForSuccess(roller, spec, game.rollsMade(spec.id));
  const [success, karmaSpent] = game.ask(chance.map((result) => [result.success, result.karmaSpent] as const));
  spendKarma(game, person, karmaSpent);
  return success;
}

export function remind(game: GurpsGame, person: Person, rule: Rule, text: Phrase): void {
  game.explain(about(person, reminder(rule, text)));
}

/** Tells what a character does or suffers, to those who may know their numbers. `deed` follows the name. */
export function tell(game: GurpsGame, person: Person, deed: Phrase, otherwise?: Fact): void {
  game.report(about(person, say`${person} ${deed}.`, otherwise));
}
