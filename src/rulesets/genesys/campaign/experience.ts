import { lookUp, type Rule } from "../../../engine/basics/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { keyIn } from "../../../engine/fields/index.js";
import { type Characteristic, nameSkill, type SkillId, skillList } from "../content/index.js";
import { campaignRules } from "../reference/index.js";
import { magicSkillOf } from "./roles.js";
import { type Character, highestTier } from "./shapes.js";
import { humanThreshold } from "./stats.js";

type Sheet = Character["sheet"];
type Talent = NonNullable<Sheet["otherTalents"]>[string];

const perRank = 5;
const outsideCareer = 5;
const perTier = 5;
const perRating = 10;
const mostRanks = 5;
const mostRanksAtCreation = 2;
const mostRating = 5;

export const dedication = "Dedication";

const thresholds: Partial<Record<Characteristic, "woundThreshold" | "strainThreshold">> = {
  brawn: "woundThreshold",
  willpower: "strainThreshold",
};

/** The talents that the rules of magic read, and that can be learned. */
const magicTalents = [{ id: "totem-affinity" }, { id: "astral-perception" }] as const;

/** Something that experience buys, as it stands for one character. */
export interface Advance {
  /** Such as "Arcana 3". */
  readonly name: string;
  readonly cost: number;
  readonly rule: Rule;
  /** Why it cannot be bought at any price. */
  readonly barred?: string;
  /** The entries of the sheet that it changes. */
  readonly changes: Partial<Sheet>;
}

export function careerSkillsOf(character: Character): SkillId[] {
  const { careerSkills, skills } = character.sheet;
  return careerSkills ?? skillList.flatMap(({ id }) => (skills[id] || id === magicSkillOf(character) ? [id] : []));
}

export function nextRank(character: Character, skill: SkillId): Advance {
  const { skills, atCreation } = character.sheet;
  const careerSkills = careerSkillsOf(character);
  const rank = (skills[skill] ?? 0) + 1;
  const most = atCreation ? mostRanksAtCreation : mostRanks;
  return {
    name: `${nameSkill(skill)} ${rank}`,
    cost: perRank * rank + (careerSkills.includes(skill) ? 0 : outsideCareer),
    rule: campaignRules.buyingSkills,
    ...(careerSkills.length === 0 && { barred: "The sheet needs its career skills first" }),
    ...(rank > most && { barred: `A skill stops at rank ${most}${atCreation ? " at creation" : ""}` }),
    // The career is written down, or a skill from outside it would join it by being bought.
    changes: { skills: { ...skills, [skill]: rank }, ...(careerSkills.length > 0 && { careerSkills }) },
  };
}

function raised(sheet: Sheet, characteristic: Characteristic): Pick<Advance, "name" | "barred"> & { rating: number } {
  const rating = (sheet[characteristic] ?? 0) + 1;
  const barred = rating > mostRating ? `A characteristic stops at ${mostRating}` : undefined;
  return { name: `${capitalized(characteristic)} ${rating}`, rating, barred };
}

export function nextRating({ sheet }: Character, characteristic: Characteristic): Advance {
  const { name, rating, barred } = raised(sheet, characteristic);
  return {
    name,
    cost: perRating * rating,
    rule: campaignRules.buyingCharacteristics,
    barred: sheet.atCreation ? barred : `After creation only ${dedication} raises a characteristic`,
    changes: { [characteristic]: rating },
  };
}

/** The tier that each rank of a talent counts as. */
function tiersOf({ tier, ranks = 1 }: Talent): number[] {
  return Array.from({ length: ranks }, (_, index) => Math.min(highestTier, tier + index));
}

function withTalent(sheet: Sheet, name: string, talent: Talent): Omit<Advance, "name"> {
  const otherTalents = { ...sheet.otherTalents, [name]: talent };
  const tier = Math.max(...tiersOf(talent));
  const held = Object.values(otherTalents).flatMap(tiersOf);
  const [here = 0, below = 0] = [tier, tier - 1].map((one) => held.filter((other) => other === one).length);
  const wanting = `${count(here, "talent")} of tier ${tier} would need ${here + 1} of tier ${tier - 1}, and the sheet has ${below}`;
  return {
    cost: perTier * tier,
    rule: campaignRules.buyingTalents,
    barred: tier > 1 && here >= below ? wanting : undefined,
    changes: { otherTalents },
  };
}

/** A new talent, which has ranks if `written` gives it one. */
export function newTalent({ sheet }: Character, name: string, written: Talent): Advance {
  const advance = withTalent(sheet, name, written);
  const known = lookUp(magicTalents, name)?.id;
  if (!known) return { name, ...advance };
  if (sheet.talents.includes(known)) return { name, ...advance, barred: "The sheet has it already" };
  return { name, ...advance, changes: { ...advance.changes, talents: [...sheet.talents, known] } };
}

/** One more rank of a talent on the sheet. Nothing, if it is not there. */
export function nextTalentRank({ sheet }: Character, typed: string): Advance | undefined {
  const name = keyIn(sheet.otherTalents ?? {}, typed);
  const talent = name === undefined ? undefined : sheet.otherTalents?.[name];
  if (name === undefined || !talent) return undefined;
  const ranks = (talent.ranks ?? 1) + 1;
  return {
    name: `${name} ${ranks}`,
    ...withTalent(sheet, name, { ...talent, ranks }),
    ...(talent.ranks === undefined && { barred: "It is not a ranked talent" }),
  };
}

export function dedicationTo({ sheet }: Character, characteristic: Characteristic): Advance {
  const name = `${dedication} (${capitalized(characteristic)})`;
  const { rating, barred, name: result } = raised(sheet, characteristic);
  const advance = withTalent(sheet, name, { tier: highestTier, ranks: undefined, says: undefined });
  const isHeld = keyIn(sheet.otherTalents ?? {}, name) !== undefined;
  const threshold = thresholds[characteristic];
  return {
    ...advance,
    name: `${dedication} to ${result}`,
    rule: campaignRules.dedication,
    barred: isHeld ? "It raises each characteristic once" : (barred ?? advance.barred),
    changes: {
      ...advance.changes,
      [characteristic]: rating,
      ...(threshold && { [threshold]: sheet[threshold] ?? humanThreshold + rating - 1 }),
    },
  };
}
