import { type Modifier, modifier, sum } from "../../../engine/facts/index.js";
import { favoredSpiritBonus, type Totem } from "../content/totems.js";
import { sheetRules } from "../reference/campaign-rules.js";
import type { Focus } from "./foci.js";
import type { GurpsSheet, GurpsView } from "./shapes.js";
import { totemOf, willLevels } from "./traits.js";

const astralCosts = { perception: 10, projection: 25 };
const mageryCosts = [0, 15, 25, 35];
const toughnessCosts = [0, 10, 25];
const costAtIq = { hard: 4, veryHard: 8 };

export const bondingCosts: Readonly<Record<Focus["type"], number>> = {
  spell: 1,
  category: 3,
  spirit: 2,
  power: 5,
  "small-weapon": 4,
  "large-weapon": 5,
  "spell-lock": 1,
};

export function totemCost({ spells, domains, picksOne, hours, indoors = 0, inCombat = 0, points = 0 }: Totem): number {
  const spirits = favoredSpiritBonus * (picksOne ? 1 : domains.length);
  return 4 * sum([...Object.values(spells), spirits, hours?.night ?? 0, hours?.day ?? 0, indoors, inCombat]) + points;
}

function skillCost(difficulty: keyof typeof costAtIq, aboveIq: number): number {
  return Math.max(0.5, costAtIq[difficulty] * (aboveIq < 0 ? 2 ** aboveIq : 1 + aboveIq / 2));
}

function forceCost(force: number): number {
  return force <= 2 ? 2 * force : 4 * (force - 1);
}

/** Skills are priced from IQ, so there are none here for a sheet without it. */
export function skillCosts(sheet: GurpsSheet): Modifier[] {
  const { iq, magicalTheory } = sheet;
  if (iq === undefined) return [];
  const priced = (name: string, difficulty: keyof typeof costAtIq, levels: readonly number[]): Modifier =>
    modifier(sheetRules.skillCosts, name, sum(levels.map((level) => skillCost(difficulty, level - iq))));
  const spells = Object.values(sheet.spells).map(({ skill }) =>
    Math.max(1, skillCost("veryHard", skill - iq - sheet.magery)),
  );
  return [
    priced("Sorcery", "hard", Object.values(sheet.sorcery)),
    priced("Conjuring", "hard", Object.values(sheet.conjuring)),
    priced("type skills", "veryHard", Object.values(sheet.typeSkills)),
    priced("Magical Theory", "veryHard", magicalTheory === undefined ? [] : [magicalTheory]),
    modifier(sheetRules.skillCosts, "spell skills", sum(spells)),
  ];
}

/** The levels that a package is made of. */
export function giftCosts({ metahuman, magic, astral, conjure }: GurpsSheet): Modifier[] {
  return [
    modifier(sheetRules.magicCost, "Magic Rating", levelPrice(metahuman) * magic),
    modifier(sheetRules.astralCost, `astral ${astral}`, astral ? astralCosts[astral] : 0),
    modifier(sheetRules.conjureCost, "Conjure", levelPrice(metahuman) * sum(Object.values(conjure))),
  ];
}

function levelPrice(metahuman: boolean): number {
  return metahuman ? 3 : 5;
}

/** A bare target's few numbers are not worth a point total. */
export function isPriced({ iq, budget, magic }: GurpsSheet): boolean {
  return iq !== undefined && (budget !== undefined || magic > 0);
}

export function backgroundCost({ magery, magicResistance }: GurpsSheet): number {
  return magery + magicResistance > 0 ? 20 : 0;
}

export function pointCosts(view: Pick<GurpsView, "packs">, sheet: GurpsSheet): Modifier[] {
  const { magery, magicResistance } = sheet;
  const totem = totemOf(view, sheet);
  const advantage = (name: string, points = 0): Modifier => modifier(sheetRules.advantageCosts, name, points);
  return [
    ...giftCosts(sheet),
    ...(totem ? [modifier(sheetRules.totemCost, totem.name, totemCost(totem))] : []),
    modifier(sheetRules.karmaCost, "Karma", 2 * sheet.karma),
    modifier(sheetRules.unusualBackground, "Unusual Background", backgroundCost(sheet)),
    advantage("Magery", mageryCosts[magery]),
    advantage("Magic Resistance", 2 * magicResistance),
    advantage("Strong Will", 4 * Math.max(0, willLevels(sheet))),
    advantage("Charisma", 5 * sheet.charisma),
    advantage("Toughness", toughnessCosts[sheet.toughness]),
    advantage("High Pain Threshold", sheet.highPainThreshold ? 10 : 0),
    modifier(sheetRules.essenceCost, "Essence Loss", -levelPrice(sheet.metahuman) * sheet.essenceLoss),
    ...skillCosts(sheet),
    modifier(
      sheetRules.forceCost,
      "spell Force",
      sum(Object.values(sheet.spells).map(({ force }) => forceCost(force))),
    ),
    modifier(sheetRules.budget, "other", sheet.otherPoints),
  ];
}
