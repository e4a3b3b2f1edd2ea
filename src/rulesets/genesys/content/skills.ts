import type { Named } from "../../../engine/basics/index.js";
import { type Characteristic, type CheckTag, titled } from "./vocabulary.js";

const table = {
  arcana: ["intellect", "magic"],
  primal: ["cunning", "magic"],
  qi: ["willpower", "magic"],
  divine: ["willpower", "magic"],
  "knowledge-magic": ["intellect"],
  "knowledge-matrix": ["intellect"],
  "knowledge-science": ["intellect"],
  "knowledge-society": ["intellect"],
  athletics: ["brawn"],
  computers: ["intellect"],
  cool: ["presence"],
  coordination: ["agility"],
  discipline: ["willpower"],
  driving: ["agility"],
  mechanics: ["intellect"],
  medicine: ["intellect", "healing"],
  operating: ["intellect"],
  perception: ["cunning", "perception", "sight-based"],
  piloting: ["agility"],
  resilience: ["brawn"],
  skulduggery: ["cunning"],
  stealth: ["agility", "stealth"],
  streetwise: ["cunning"],
  survival: ["cunning"],
  vigilance: ["willpower", "vigilance", "sight-based"],
  charm: ["presence", "charm", "social"],
  coercion: ["willpower", "social"],
  deception: ["cunning", "social"],
  leadership: ["presence", "leadership", "social"],
  negotiation: ["presence", "social"],
  brawl: ["brawn", "brawl", "combat", "sight-based"],
  melee: ["brawn", "melee", "combat", "sight-based"],
  "ranged-light": ["agility", "ranged", "combat", "sight-based"],
  "ranged-heavy": ["agility", "ranged", "combat", "sight-based"],
  gunnery: ["agility", "ranged", "combat", "sight-based"],
} as const satisfies Record<string, readonly [Characteristic, ...CheckTag[]]>;

export type SkillId = keyof typeof table;

export const skillList: readonly Named<SkillId>[] = (Object.keys(table) as SkillId[]).map((id) =>
  id === "knowledge-magic" ? { id, aliases: ["knowledge"] } : { id },
);

export function characteristicFor(skill: SkillId): Characteristic {
  return table[skill][0];
}

/** What every check with the skill is known by, its characteristic included. */
export function tagsOf(skill: SkillId): readonly CheckTag[] {
  return table[skill];
}

export const nameSkill: (skill: SkillId) => string = titled;
