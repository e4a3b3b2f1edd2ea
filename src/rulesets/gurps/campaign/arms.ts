import { loosely } from "../../../dice/index.js";
import { type Effect, ofKind } from "../../../engine/campaigns/index.js";
import { type Modifier, modifier, total } from "../../../engine/facts/index.js";
import { entryIn } from "../../../engine/fields/index.js";
import type { Defense } from "../actions/attack.js";
import { damageAt, kindForSkill, parryWith, thrustAt, type Weapon } from "../mechanics/weapons.js";
import { harmRules } from "../reference/campaign-rules.js";
import { fightRules } from "../reference/fight-rules.js";
import { isStunned, reservesOf, stunPenalty, weaknessOf } from "./harm.js";
import type { GurpsShapes, GurpsView, Person } from "./shapes.js";
import { attributeNow, speedOf } from "./speed.js";
import { armorLoss, shiftsOn } from "./traits.js";
import { inWrittenOrder } from "./weapon-fields.js";

const punchAdds = -2;

function punchOf(view: GurpsView, person: Person): Weapon {
  const { dice, adds } = thrustAt(attributeNow(view, person, "st"));
  const levelOf = (name: string): number =>
    name === "DX" ? attributeNow(view, person, "dx") : (entryIn(person.sheet.skills, name) ?? Number.NEGATIVE_INFINITY);
  const skill = ["Brawling", "Boxing", "Karate", "DX"].reduce((a, b) => (levelOf(b) > levelOf(a) ? b : a));
  return { id: "punch", skill, dice, adds: adds + punchAdds, type: "crushing", kind: "melee" };
}

/** The weapons on the sheet, and then bare hands. */
export function weaponsOf(view: GurpsView, person: Person): [Weapon, ...Weapon[]] {
  const listed = inWrittenOrder(person.sheet.weapons).map(
    ([id, { damage, kind, place: _, ...rest }]): Weapon => ({
      ...rest,
      ...damageAt(damage, attributeNow(view, person, "st")),
      id,
      kind: kind ?? kindForSkill(rest.skill),
    }),
  );
  const hands = listed.some(({ id }) => loosely(id) === "punch") ? [] : [punchOf(view, person)];
  return [...listed, ...hands] as [Weapon, ...Weapon[]];
}

/** The record of a weapon's being dropped or jammed. */
export function mishapWith(
  view: GurpsView,
  person: Person,
  { id }: Pick<Weapon, "id">,
): Effect<GurpsShapes> | undefined {
  return ofKind("unready", view.effectsOn(person)).find(({ data }) => data.weapon === id);
}

export function nameMishap({ kind }: Weapon): string {
  return kind === "gun" ? "jammed" : "dropped";
}

/** `uses` names what it takes up for the turn. */
export type ReadyDefense = Defense & { readonly uses?: string };

function timesUsed(view: GurpsView, person: Person, uses: string): number {
  return ofKind("defended", view.effectsOn(person)).filter(({ data }) => data.uses === uses).length;
}

function dodgeOf(view: GurpsView, person: Person): ReadyDefense {
  const { move } = speedOf(view, person);
  const lost = weaknessOf(reservesOf(person)) ? Math.ceil(move / 2) : 0;
  const terms = [modifier(fightRules.defenses, "Move", move), modifier(harmRules.slowed, "half Move", -lost)];
  return { id: "dodge", name: "Dodge", terms };
}

function parriesOf(view: GurpsView, person: Person, { kind: incoming }: Weapon): ReadyDefense[] {
  if (incoming !== "melee" && incoming !== "thrown") return [];
  return weaponsOf(view, person).flatMap(({ id, skill, kind, bonus = 0 }): ReadyDefense[] => {
    const level = entryIn(person.sheet.skills, skill);
    if (kind !== "melee" || level === undefined || isShield(skill) || mishapWith(view, person, { id })) return [];
    const { score, times } = parryWith(skill, level + bonus);
    const terms = [
      modifier(fightRules.defenses, id, score),
      modifier(fightRules.defenses, "thrown weapon", incoming === "thrown" ? -1 : 0),
    ];
    const uses = `parry ${id}`;
    const left = times - timesUsed(view, person, uses);
    return left > 0 ? [{ id: "parry", name: "Parry", terms, uses, left }] : [];
  });
}

function isShield(skill: string): boolean {
  return /^(shield|buckler)\b/i.test(skill);
}

function blocksOf(view: GurpsView, person: Person, { kind }: Weapon): ReadyDefense[] {
  if (kind === "gun" || timesUsed(view, person, "block") > 0) return [];
  return Object.entries(person.sheet.skills)
    .filter(([skill]) => isShield(skill))
    .map(([skill, level]) => ({
      id: "block",
      name: "Block",
      terms: [modifier(fightRules.defenses, skill, Math.floor(level / 2))],
      uses: "block",
      left: 1,
    }));
}

function best(defenses: ReadyDefense[]): ReadyDefense[] {
  return defenses.sort((a, b) => total(b.terms) - total(a.terms)).slice(0, 1);
}

function pdTerms(view: GurpsView, person: Person, { type }: Weapon): Modifier[] {
  return [
    modifier(fightRules.passiveDefense, "PD", person.sheet.pd ?? 0),
    armorLoss(person, "pd", type),
    ...view.modifiers(person, "pd"),
  ];
}

export function passiveDefenseOf(view: GurpsView, person: Person, against: Weapon): ReadyDefense {
  return { id: "none", name: "Passive defense", terms: pdTerms(view, person, against) };
}

/** The best of each active defense that someone could make against a weapon just now, Dodge first. */
export function activeDefensesOf(view: GurpsView, person: Person, against: Weapon): ReadyDefense[] {
  const isOpenToIt = ofKind("all-out", view.effectsOn(person)).length > 0 || person.status.presence === "projecting";
  if (person.condition !== "active" || isOpenToIt) return [];
  const shared = [
    ...pdTerms(view, person, against),
    modifier(fightRules.combatReflexes, "Combat Reflexes", Number(person.sheet.combatReflexes ?? false)),
    modifier(harmRules.stun, "stunned", isStunned(view, person) ? stunPenalty : 0),
    ...shiftsOn(view, person, "reflexes"),
  ];
  return [
    dodgeOf(view, person),
    ...best(parriesOf(view, person, against)),
    ...best(blocksOf(view, person, against)),
  ].map((defense) => ({ ...defense, terms: [...defense.terms, ...shared] }));
}
