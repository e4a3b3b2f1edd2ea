import { quote } from "../../dice/index.js";
import { sum } from "../../engine/facts/index.js";
import { isRecord } from "../../engine/fields/index.js";
import { refuseFile } from "../../files/file-kinds.js";
import { type Characteristic, characteristics } from "../../rulesets/genesys/content/vocabulary.js";
import { byName } from "../fitting.js";
import type { Notes } from "../notes.js";
import type { Part } from "../part.js";
import { withEffects } from "./effects.js";

const types = ["character", "minion", "rival", "nemesis"] as const;

export interface ActorSkill {
  readonly name: string;
  /** The name before it was translated, where the file has it. */
  readonly original?: string;
  readonly rank: number;
  readonly category: string;
  readonly characteristic: string;
}

export interface ActorWeapon {
  readonly name: string;
  readonly skill: string;
  /** With any characteristic added. */
  readonly damage: number;
  readonly addsCharacteristic: boolean;
  readonly critical: number;
  readonly range: string;
  readonly qualities: Readonly<Record<string, number>>;
}

export interface ActorTalent {
  readonly name: string;
  readonly tier: number;
  /** Only a ranked talent has them. */
  readonly ranks?: number;
}

/** Numbers are the totals that Foundry shows, with armor and effects. */
export interface Actor {
  readonly name: string;
  readonly type: (typeof types)[number];
  readonly characteristics: Readonly<Record<Characteristic, number>>;
  readonly soak: number;
  /** The part of the soak that comes from what is worn. */
  readonly armorSoak: number;
  readonly defense: { readonly melee: number; readonly ranged: number };
  /** For minions, one member's. */
  readonly woundThreshold: number;
  readonly strainThreshold?: number;
  readonly groupSize?: number;
  readonly skills: Readonly<Record<string, number>>;
  readonly skillDetails: readonly ActorSkill[];
  readonly talents: Readonly<Record<string, number>>;
  readonly talentDetails: readonly ActorTalent[];
  readonly weapons: readonly ActorWeapon[];
  /** A character's, with or without ranks. */
  readonly careerSkills: readonly ActorSkill[];
  readonly gear: readonly { readonly name: string; readonly quantity: number }[];
  readonly money?: number;
  /** `earned` leaves out what the character started with. */
  readonly experience?: { readonly unspent: number; readonly earned: number };
}

const mostDefense = 4;
const mostMinionRanks = 5;

/** Any export from Foundry, so that one of another system or type is refused by name. */
export function isFoundry(root: Part): boolean {
  const [stats, system] = [root.at("_stats").value, root.at("system").value];
  return (isRecord(stats) && "systemId" in stats) || (isRecord(system) && "characteristics" in system);
}

function typeOf(root: Part): Actor["type"] {
  const system = root.at("_stats.systemId").word() || "genesys";
  if (system !== "genesys") {
    refuseFile(root.fileName, `is from Foundry's ${quote(system)} system. Export an actor of the "genesys" system.`);
  }
  const written = root.at("type").word();
  return (
    types.find((type) => type === written) ??
    refuseFile(root.fileName, `has the type ${quote(written)}. Export a character, a minion, a rival or a nemesis.`)
  );
}

/** A group has a rank for each member still standing after the first, whatever is stored. */
function minionRank(groupSize: number, threshold: number, wounds: number): number {
  const fallen = threshold > 0 ? Math.floor(Math.max(0, wounds - 1) / threshold) : 0;
  return Math.max(0, Math.min(mostMinionRanks, groupSize - fallen - 1));
}

function skillOf(item: Part, groupRank?: number): ActorSkill {
  return {
    name: item.at("name").text(),
    original: item.at("flags.babele.originalName").text() || undefined,
    rank: groupRank ?? item.at("system.rank").number() ?? 0,
    category: item.at("system.category").word(),
    characteristic: item.at("system.characteristic").word(),
  };
}

function weaponOf(item: Part, rated: Actor["characteristics"]): ActorWeapon {
  const [skill] = item.at("system.skills").items();
  const added = characteristics.find((one) => one === item.at("system.damageCharacteristic").word());
  const qualities = [...item.at("system.qualities").items()].map((quality) => [
    quality.at("name").text(),
    quality.at("rating").number() || 1,
  ]);
  return {
    name: item.at("name").text(),
    skill: skill?.text() ?? "",
    damage: (item.at("system.baseDamage").number() ?? 0) + (added ? rated[added] : 0),
    addsCharacteristic: added !== undefined,
    critical: item.at("system.critical").number() ?? 0,
    range: item.at("system.range").word(),
    qualities: Object.fromEntries(qualities),
  };
}

function talentOf(item: Part): ActorTalent {
  const rank = item.at("system.rank").number() ?? 1;
  const isRanked = item.at("system.ranked").word() === "yes" || rank > 1;
  return { name: item.at("name").text(), tier: item.at("system.tier").number() ?? 1, ...(isRanked && { ranks: rank }) };
}

/** The journal has an entry for each award, and a negative one for each purchase. */
function experienceOf(root: Part): Pick<Actor, "experience"> {
  const entries = [...root.at("system.experienceJournal.entries").items()];
  const amounts = (some: readonly Part[]): number[] => some.map((entry) => entry.at("amount").number() ?? 0);
  const later = amounts(entries.filter((entry) => entry.at("type").word() !== "starting"));
  const experience = { unspent: sum(amounts(entries)), earned: sum(later.filter((amount) => amount > 0)) };
  return entries.length > 0 ? { experience } : {};
}

function noteTheRest(root: Part, items: readonly Part[], taken: ReadonlySet<Part>, notes: Notes): void {
  const harm = ["wounds", "strain"].flatMap((track) => {
    const amount = root.at(`system.${track}.value`).number();
    return amount ? `${amount} ${track}` : [];
  });
  notes.leftOut("Harm taken so far", harm);
  const others = items.filter((item) => !taken.has(item)).map((item) => item.at("name").text());
  notes.leftOut("Other items", others);
  notes.leftOut("Descriptions and motivations. The portrait is never read.");
}

export function readActor(root: Part, notes: Notes): Actor {
  const type = typeOf(root);
  const items = [...root.at("items").items()];
  const ofType = (wanted: string): Part[] => items.filter((item) => item.at("type").word() === wanted);
  const number = withEffects(root, items, notes);
  const rated = Object.fromEntries(
    characteristics.map((one) => [one, number(`characteristics.${one}`)]),
  ) as Actor["characteristics"];
  // An adversary's soak and defense are stored as totals.
  const isCharacter = type === "character";
  const worn = ofType("armor").filter((armor) => armor.at("system.state").word() === "equipped");
  const fromArmor = (key: string): number => sum(worn.map((armor) => armor.at(`system.${key}`).number() ?? 0));
  const defense = (against: string): number => {
    const stored = number(`defense.${against}`, 0);
    return isCharacter ? Math.min(mostDefense, stored + fromArmor("defense")) : stored;
  };
  const woundThreshold = number(type === "minion" ? "wounds.threshold" : "wounds.max");
  const groupSize = type === "minion" ? number("groupSize") : undefined;
  const groupRank = groupSize && minionRank(groupSize, woundThreshold, number("wounds.value", 0));
  const skillDetails = ofType("skill")
    .map((item) => skillOf(item, groupRank))
    .filter(({ rank }) => rank > 0 || type === "minion");
  const carried = ["armor", "gear", "consumable", "container"]
    .flatMap(ofType)
    .filter((item) => item.at("system.state").word() !== "dropped");
  const money = root.at("system.currency").number();
  const taken = new Set([...carried, ...["skill", "talent", "weapon"].flatMap(ofType)]);
  noteTheRest(root, items, taken, notes);
  return {
    name: root.at("name").text(),
    type,
    characteristics: rated,
    soak: number("soak", 0) + (isCharacter ? rated.brawn + fromArmor("soak") : 0),
    armorSoak: fromArmor("soak"),
    defense: { melee: defense("melee"), ranged: defense("ranged") },
    woundThreshold,
    ...((isCharacter || type === "nemesis") && { strainThreshold: number("strain.max") }),
    ...(groupSize !== undefined && { groupSize }),
    skills: byName(skillDetails, ({ rank }) => rank),
    skillDetails,
    talents: Object.fromEntries(
      ofType("talent").map((item) => [item.at("name").text(), item.at("system.rank").number() ?? 1]),
    ),
    talentDetails: ofType("talent").map(talentOf),
    weapons: ofType("weapon").map((item) => weaponOf(item, rated)),
    careerSkills: ofType("skill").flatMap((item) =>
      isCharacter && item.at("system.career").isOn() ? skillOf(item) : [],
    ),
    gear: carried.map((item) => ({ name: item.at("name").text(), quantity: item.at("system.quantity").number() ?? 1 })),
    ...(money !== undefined && { money }),
    ...experienceOf(root),
  };
}
