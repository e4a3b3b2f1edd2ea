import { sum } from "../../engine/facts/index.js";
import { refuseFile } from "../../files/file-kinds.js";
import type { Notes } from "../notes.js";
import { refuseMissing } from "../part.js";
import type { Tag } from "../xml.js";
import { type ArmorSources, readArmor } from "./armor.js";
import { type Improvements, readImprovements } from "./improvements.js";
import { type MagicSkill, readMagicSkills } from "./skills.js";
import { type RunnerWeapon, readWeapons } from "./weapons.js";

const attributeNames = ["BOD", "AGI", "REA", "STR", "CHA", "INT", "LOG", "WIL", "EDG", "MAG"] as const;
const spellEntries = ["name", "extra", "category", "type", "range", "damage", "duration", "dv", "descriptors"] as const;

export type Attribute = (typeof attributeNames)[number];
export type RunnerSpell = Readonly<Record<(typeof spellEntries)[number], string>> & { readonly alchemical: boolean };

export interface Rated {
  readonly name: string;
  /** What was chosen for it, such as the sense of Improved Sense. */
  readonly extra: string;
  /** A focus's Force, or a power's levels. */
  readonly rating: number;
}

export interface RunnerSpirit {
  /** Its type, such as Spirit of Fire. */
  readonly name: string;
  /** What its summoner calls it. */
  readonly extra: string;
  readonly force: number;
  readonly services: number;
  readonly bound: boolean;
}

/** A Shadowrun character, in that game's own numbers. */
export interface Runner {
  readonly name: string;
  readonly alias: string;
  readonly metatype: string;
  readonly magician: boolean;
  readonly adept: boolean;
  readonly attributes: Readonly<Record<Attribute, number>>;
  readonly essence: number;
  readonly armor: number;
  readonly armorSources: ArmorSources;
  readonly weapons: readonly RunnerWeapon[];
  readonly conditionMonitors: { readonly physical: number; readonly stun: number };
  readonly tradition: string;
  readonly drain: string;
  readonly mentor: string;
  readonly initiateGrade: number;
  readonly magicSkills: Readonly<Partial<Record<MagicSkill, number>>>;
  readonly spells: readonly RunnerSpell[];
  /** The bonded ones. */
  readonly foci: readonly Rated[];
  readonly spirits: readonly RunnerSpirit[];
  readonly powers: readonly Rated[];
  readonly metamagics: readonly string[];
}

export const wholeEssence = 6;

/** What no conversion takes. */
const unread = {
  Qualities: "qualities/quality",
  "Cyberware and bioware, apart from their armor and their cost in Essence": "cyberwares/cyberware",
  "Complex forms": "complexforms/complexform",
  "Critter powers": "critterpowers/critterpower",
};

const nameOf = (tag: Tag): string => tag.text("name");
const namesAt = (root: Tag, path: string): string[] => root.all(path).map(nameOf).filter(Boolean);
const isSprite = (spirit: Tag): boolean => spirit.text("type") === "Sprite";

function readAttributes(root: Tag): Runner["attributes"] {
  const tags = root.all("attributes/attribute");
  const values = attributeNames.map((name) => {
    const tag = tags.find((one) => one.text("name").toUpperCase() === name);
    if (!tag && name !== "MAG") refuseMissing(root.fileName, `${name} under character/attributes`);
    return [name, tag?.neededNumber("totalvalue") ?? 0];
  });
  return Object.fromEntries(values);
}

function readFoci(root: Tag, notes: Notes): Rated[] {
  const bonded = new Set(root.all("foci/focus").map((focus) => focus.text("gearid").toLowerCase()));
  const isBonded = (gear: Tag): boolean => bonded.has(gear.text("guid").toLowerCase());
  const gear = root.within("gear");
  const loose = gear.filter((one) => /foc(i|us)$/i.test(one.text("category")) && !isBonded(one));
  notes.leftOut("Foci that are not bonded, or are stacked", loose.map(nameOf));
  return gear
    .filter(isBonded)
    .map((one) => ({ name: one.text("name"), extra: one.text("extra"), rating: one.number("rating") || 1 }));
}

function powerOf(power: Tag, improved: Improvements): Rated {
  const [name, extra] = [power.text("name"), power.text("extra")];
  // Free points are counted in quarters.
  const points = improved("AdeptPowerFreePoints", name, extra) / 4;
  const fromPoints = Math.floor(points / (power.number("pointsperlevel") || 1));
  const levels = (power.number("rating") ?? 0) + improved("AdeptPowerFreeLevels", name, extra) + fromPoints;
  return { name, extra, rating: power.isOn("levels") ? Math.max(1, levels) : 1 };
}

function spellOf(spell: Tag): RunnerSpell {
  const entries = Object.fromEntries(spellEntries.map((key) => [key, spell.text(key)]));
  return { ...entries, alchemical: spell.isOn("alchemical") } as RunnerSpell;
}

function spiritOf(spirit: Tag): RunnerSpirit {
  return {
    name: spirit.text("name") || "Spirit",
    extra: spirit.text("crittername"),
    force: spirit.number("force") || 1,
    services: spirit.number("services") ?? 0,
    bound: spirit.isOn("bound"),
  };
}

function mentorOf(root: Tag): string {
  const quality = root.all("qualities/quality").find((one) => one.text("name") === "Mentor Spirit");
  return root.text("mentorspirits/mentorspirit/name") || (quality?.text("extra") ?? "");
}

function noteTheRest(root: Tag, notes: Notes): void {
  for (const [what, path] of Object.entries(unread)) notes.leftOut(what, namesAt(root, path));
  notes.leftOut("Sprites", root.all("spirits/spirit").filter(isSprite).map(nameOf));
  const harm = ["physical", "stun"].flatMap((track) => {
    const boxes = root.number(`${track}cmfilled`);
    return boxes ? `${boxes} ${track}` : [];
  });
  notes.leftOut("Damage taken so far", harm);
  notes.leftOut(
    "Other gear, vehicles, contacts, Karma, nuyen and the background. The player's name and the portraits are never read.",
  );
}

export function isChummer(root: Tag): boolean {
  return root.name === "character" && (root.text("appversion") || root.text("gameedition")) !== "";
}

export function readRunner(root: Tag, notes: Notes): Runner {
  const edition = root.text("gameedition") || "SR5";
  if (edition.toUpperCase() !== "SR5") {
    refuseFile(root.fileName, `is a character for ${edition}, and Leyline reads SR5. Rebuild it in Chummer5.`);
  }
  const improved = readImprovements(root);
  const attributes = readAttributes(root);
  const essence = root.number("totaless");
  if (essence === undefined) notes.guessed(`The file gives no Essence, so it is ${wholeEssence}.`);
  const boxes = (attribute: number, type: string): number => 8 + Math.ceil(attribute / 2) + improved(type);
  const armorSources = readArmor(root, attributes.STR, notes);
  const summoned = root.all("spirits/spirit");
  const runner = {
    name: root.text("name"),
    alias: root.text("alias"),
    metatype: root.text("metatype"),
    magician: root.isOn("magician"),
    adept: root.isOn("adept"),
    attributes,
    essence: essence ?? wholeEssence,
    armor: sum(Object.values(armorSources)),
    armorSources,
    weapons: readWeapons(root, attributes.STR),
    conditionMonitors: { physical: boxes(attributes.BOD, "PhysicalCM"), stun: boxes(attributes.WIL, "StunCM") },
    tradition: root.all("tradition/name").length > 0 ? root.text("tradition/name") : root.text("tradition"),
    drain: root.text("tradition/drain") || root.text("traditiondrain"),
    mentor: mentorOf(root),
    initiateGrade: root.number("initiategrade") ?? 0,
    magicSkills: readMagicSkills(root, improved, notes),
    spells: root.all("spells/spell").map(spellOf),
    foci: readFoci(root, notes),
    spirits: summoned.filter((one) => !isSprite(one)).map(spiritOf),
    powers: root.all("powers/power").map((power) => powerOf(power, improved)),
    metamagics: namesAt(root, "metamagics/metamagic"),
  };
  noteTheRest(root, notes);
  return runner;
}
