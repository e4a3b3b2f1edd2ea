import { LeylineError } from "../../../engine/basics/index.js";
import { capitalized, inFull, type Modifier, modifier, type Phrase, say, total } from "../../../engine/facts/index.js";
import { type Characteristic, mask, type SkillId, type Stat, type Track } from "../content/index.js";
import { campaignRules, rules } from "../reference/index.js";
import {
  type GrantOf,
  type Held,
  held,
  isFog,
  meldingOf,
  seesThrough,
  sourceOf,
  spellOf,
  termOf,
} from "./effects/holdings.js";
import { hasStrainTrack, projectionOf, tierOf, traditionOf } from "./roles.js";
import { type Character, shapes, type View } from "./shapes.js";

export const humanThreshold = 10;
const mostMinionRanks = 5;

const astralStandIns: Readonly<Record<string, Partial<Record<Characteristic, Characteristic>>>> = {
  mage: { brawn: "intellect", agility: "intellect" },
  shaman: { brawn: "presence", agility: "cunning" },
};

type Entry = keyof Character["sheet"];

export function howToSet(character: Character, entry: Entry): Phrase {
  return say`Fill in ${shapes.sheet[entry].label} on ${character}'s sheet.`;
}

export function lacking(character: Character, what: string, entry: Entry): never {
  throw new LeylineError(
    "missing-value",
    `${character.name}'s ${what} is needed. ${inFull(howToSet(character, entry))}`,
  );
}

/** Each change to a characteristic, cut short at its limit. Losses come first, so that a gain can make one good. */
function shiftsOf(view: View, character: Character, name: Characteristic, start: number): Modifier[] {
  let value = start;
  return held(view, character, "characteristic")
    .filter(({ grant }) => grant.characteristic === name)
    .sort((a, b) => a.grant.amount - b.grant.amount)
    .map((one) => {
      const { amount, limit } = one.grant;
      const shift =
        amount > 0 ? Math.max(0, Math.min(amount, limit - value)) : Math.min(0, Math.max(amount, limit - value));
      value += shift;
      return { ...termOf(one), amount: shift };
    });
}

/** A characteristic as it stands, term by term. */
export function characteristicOf(view: View, character: Character, name: Characteristic): Modifier[] {
  const standIn = projectionOf(view, character) && astralStandIns[traditionOf(character) ?? "mage"]?.[name];
  const used = standIn ?? name;
  const rating = character.sheet[used] ?? lacking(character, capitalized(used), used);
  const own = standIn
    ? modifier(campaignRules.astralBody, `${capitalized(standIn)} (astral)`, rating)
    : modifier(rules.skillDice, capitalized(name), rating);
  return [own, ...shiftsOf(view, character, used, rating)];
}

export function survivorsOf({ sheet: { members = 1, woundThreshold }, status }: Character): number {
  const fallen = woundThreshold ? Math.floor(Math.max(0, status.wounds - 1) / woundThreshold) : 0;
  return Math.max(0, members - fallen);
}

/** How many times something that fills an area strikes a character. */
export function bodiesOf(character: Character): number {
  return tierOf(character) === "minion" ? survivorsOf(character) : 1;
}

export function ranksOf(character: Character, skill: SkillId): number {
  const ranks = character.sheet.skills[skill] ?? 0;
  if (tierOf(character) !== "minion" || ranks === 0) return ranks;
  return Math.min(mostMinionRanks, Math.max(0, survivorsOf(character) - 1));
}

/** The best of `own` and the values given outright, then every increase. */
export function stack(grants: readonly Held<GrantOf<"stat">>[], own: readonly Modifier[] = []): Modifier[] {
  const terms = (mode: "add" | "give"): Modifier[] => grants.filter(({ grant }) => grant.mode === mode).map(termOf);
  const best = [...own, ...terms("give")].sort((a, b) => b.amount - a.amount).slice(0, 1);
  return [...best, ...terms("add")];
}

export function statGrants(view: View, character: Character, stat: Stat): Held<GrantOf<"stat">>[] {
  return held(view, character, "stat").filter(({ grant }) => grant.stat === stat);
}

export function atLeastZero(terms: readonly Modifier[]): number {
  return Math.max(0, total(terms));
}

export function hasSoak({ sheet }: Character): boolean {
  return (sheet.soak ?? sheet.brawn) !== undefined;
}

/** `astral` is for a hit on a projecting character's astral form, rather than on the body. */
export function soakOf(view: View, character: Character, astral = false): Modifier[] {
  const { soak, brawn, armor, naturalSoak = 0 } = character.sheet;
  const bonuses = stack(statGrants(view, character, "soak"));
  if (astral) return [...characteristicOf(view, character, "brawn"), ...bonuses];
  const own =
    soak === undefined
      ? [
          modifier(campaignRules.derivedNumbers, "Brawn", brawn ?? lacking(character, "soak", "soak")),
          modifier(campaignRules.derivedNumbers, "armor", meldingOf(view, character) ? 0 : armor),
          modifier(campaignRules.derivedNumbers, "natural soak", naturalSoak),
        ]
      : [modifier(rules.soak, "soak", soak)];
  return [...own, ...shiftsOf(view, character, "brawn", brawn ?? soak ?? 0), ...bonuses];
}

export function reductionOf(view: View, character: Character): number {
  return atLeastZero(stack(statGrants(view, character, "damage-reduction")));
}

export function defenseOf(view: View, character: Character, against: "melee" | "ranged"): Modifier[] {
  if (sourceOf(view, character, "no-defense")) return [];
  const gear = meldingOf(view, character) ? 0 : character.sheet[`${against}Defense`];
  return stack(statGrants(view, character, `${against}-defense`), [modifier(campaignRules.stacking, "gear", gear)]);
}

/** A fog hides nobody from one who shares it, and who is hindered by it already. */
function concealersOf(view: View, character: Character, viewer?: Character): Held<GrantOf<"stat">>[] {
  const hides = ({ effect }: Held): boolean =>
    !viewer || !isFog(effect) || !(effect.on.includes(viewer.id) || seesThrough(effect, viewer));
  return statGrants(view, character, "concealment").filter(hides);
}

export function concealmentOf(view: View, character: Character, viewer?: Character): Modifier[] {
  return stack(concealersOf(view, character, viewer));
}

/** The concealment that hinders an attack. In melee only Invisibility does, or a fog that the attacker is outside. */
export function coverOf(view: View, target: Character, attacker: Character, reach: "melee" | "ranged"): Modifier[] {
  const hinders = ({ effect }: Held): boolean => reach === "ranged" || isFog(effect) || spellOf(effect) === mask.id;
  return stack(concealersOf(view, target, attacker).filter(hinders));
}

export function silhouetteOf(view: View, character: Character): number {
  return Math.max(0, character.sheet.silhouette + total(stack(statGrants(view, character, "silhouette"))));
}

/** Nothing where the sheet does not say, or the character has no such track. */
export function thresholdOf(view: View, character: Character, track: Track): number | undefined {
  const { sheet } = character;
  const tier = tierOf(character);
  if (track === "strain" && !hasStrainTrack(character)) return undefined;
  const [typed, linked, stat] =
    track === "wounds"
      ? ([sheet.woundThreshold, sheet.brawn, "wound-threshold"] as const)
      : ([sheet.strainThreshold, sheet.willpower, "strain-threshold"] as const);
  const own = typed ?? (tier === "character" && linked !== undefined ? humanThreshold + linked : undefined);
  if (own === undefined) return undefined;
  const members = tier === "minion" ? (sheet.members ?? 1) : 1;
  return Math.max(0, own * members + total(stack(statGrants(view, character, stat))));
}

export function essenceOf({ sheet, status }: Character): number {
  return Math.max(0, sheet.essence - status.essenceLost);
}
