import { own } from "../../campaign/events.js";
import type { CharacterDocument } from "../../engine/campaigns/index.js";
import type { Category } from "../../rulesets/gurps/content/spells.js";
import { byName, fitNamed } from "../fitting.js";
import { type CustomSpell, learnSpells, mostMagic } from "../gurps-spellbook.js";
import { firstMatch, type Lookup } from "../lookup.js";
import type { Notes } from "../notes.js";
import { passiveDefenseFor, weaponsFor } from "./gurps-weapons.js";
import type { GcsCharacter, GcsSpell } from "./read.js";

const counterparts: Lookup<string> = [
  [["Minor Healing", "Major Healing", "Great Healing"], "heal"],
  [["Neutralize Poison"], "antidote"],
  [["Flame Jet"], "flamethrower"],
  [["Explosive Fireball"], "flame-bomb"],
  [["Mass Sleep"], "sleep"],
  [["Sense Foes"], "detect-enemies"],
  [["Sense Life"], "detect-life"],
  [["Truthsayer"], "analyze-truth"],
  [["Mind-Search"], "mind-probe"],
  [["Far-Hearing"], "clairaudience"],
  [["Wizard Eye"], "clairvoyance"],
  [["Illusion Disguise"], "mask"],
  [["Apportation"], "levitate-item"],
  [["Force Dome", "Force Wall"], "barrier"],
];

const colleges: Lookup<Category> = [
  [["Healing", "Body Control"], "health"],
  [["Knowledge", "Communication"], "detection"],
  [["Illusion", "Light", "Sound"], "illusion"],
];

const carried = ["st", "dx", "iq", "ht", "will"];
const average = 10;
const magicAtMageryZero = 3;
const mostMagery = 3;
const mostSkills = 200;

/** The traits that a sheet has an entry for. */
const traitNames = {
  magery: /^(ritual )?magery\b/i,
  charisma: /^charisma\b/i,
  highPainThreshold: /^high pain threshold\b/i,
  combatReflexes: /^combat reflexes\b/i,
  magicResistance: /^magic resistance\b/i,
};

/** Nothing for a trait that is not there. Some sheets write the level into the name. */
function levelIn(traits: GcsCharacter["traits"], pattern: RegExp): number | undefined {
  return Object.entries(traits)
    .filter(([name]) => pattern.test(name))
    .map(([name, levels]) => levels || Number(/^\D+ (\d+)$/.exec(name)?.[1] ?? 0))
    .sort((a, b) => b - a)[0];
}

function customFor({ college, cost, duration, resist, damage, class: kind }: GcsSpell): CustomSpell {
  const energy = Number(/\d+/.exec(cost)?.[0] ?? 3);
  const harms = /\b(burn|cr|cut|imp|pi|tox|cor)\b/i.test(damage);
  const onTheMind = /will|iq/i.test(resist) || /mind|communication|knowledge|meta/i.test(college);
  const level = harms ? "S" : energy <= 2 ? "L" : energy <= 4 ? "M" : energy <= 8 ? "S" : "D";
  const lasts = /^perm/i.test(duration) ? "permanent" : "sustained";
  return {
    type: onTheMind ? "mana" : "physical",
    drainCode: onTheMind ? `(F/2)${level}` : `[(F/2)+1]${level}`,
    category: harms ? "combat" : (firstMatch(colleges, college) ?? "manipulation"),
    duration: harms || /^inst/i.test(duration) ? "instant" : lasts,
    area: /area/i.test(kind),
    ...(harms && { damageLevel: "moderate" }),
    ...(harms && !onTheMind && /burn/i.test(damage) && { damageType: "fire" }),
  };
}

function attributesOf({ attributes }: GcsCharacter, notes: Notes): Record<string, number> {
  const lacking = carried.filter((id) => own(attributes, id) === undefined);
  notes.guessed(
    `Attributes that were saved without a value are ${average}. Save again in a current GCS, or correct them`,
    lacking.map((id) => id.toUpperCase()),
  );
  const others = Object.entries(attributes).filter(([id]) => !carried.includes(id));
  const unused = others.map(([id, value]) => `${id.replaceAll("_", " ")} ${value}`);
  notes.leftOut("Attributes that these rules do without, since ST gives fatigue and HT gives hit points", unused);
  return Object.fromEntries(carried.map((id) => [id, own(attributes, id) ?? average]));
}

export function gcsIntoGurps(read: GcsCharacter, notes: Notes): CharacterDocument {
  const { traits, spellDetails } = read;
  const magery = levelIn(traits, traitNames.magery);
  const casts = magery !== undefined || spellDetails.length > 0;
  const magic = Math.min(mostMagic, magicAtMageryZero + Math.max(0, Math.floor(magery ?? 0)));
  notes.converted("ST, DX, IQ, HT, Will, the torso's DR, and the levels of skills and spells are as GCS saved them.");
  if (casts) {
    const source = magery === undefined ? "Knowing spells without Magery" : `Magery ${magery}`;
    notes.guessed(
      `${source} makes a mage of Magic Rating ${magic}: ${magicAtMageryZero} more than Magery, up to ${mostMagic}.`,
    );
  }
  const unrated = spellDetails.filter(({ name }) => own(read.spells, name) === undefined);
  notes.guessed(`Spells that were saved without a level have skill ${average}`, unrated);
  const foreign = spellDetails.map((spell) => ({
    name: spell.name,
    commonName: spell.name.replace(/\/TL.*/, ""),
    skill: own(read.spells, spell.name) ?? average,
    custom: customFor(spell),
  }));
  const spellbook = learnSpells(foreign, counterparts, magic, notes);
  const held = Object.values(traitNames).filter((pattern) => !casts || pattern !== traitNames.magicResistance);
  const isHeld = (name: string): boolean => held.some((pattern) => pattern.test(name));
  notes.converted("Traits", Object.keys(traits).filter(isHeld));
  const others = Object.keys(traits).filter((name) => !isHeld(name));
  notes.leftOut("Traits that a sheet has no place for", others);
  const skills = Object.entries(read.skills).map(([name, level]) => ({ name, level }));
  const magicalTheory = own(read.skills, "Thaumatology") ?? levelIn(read.skills, /^thaumatology \(/i);
  if (magicalTheory !== undefined) notes.converted("Thaumatology also serves as Magical Theory.");
  const attributes = attributesOf(read, notes);
  const levels = byName(fitNamed("Skills", skills, mostSkills, notes), ({ level }) => level);
  const sheet = {
    kind: casts ? "mage" : "mundane",
    ...attributes,
    dr: read.damageResistance,
    highPainThreshold: levelIn(traits, traitNames.highPainThreshold) !== undefined,
    combatReflexes: levelIn(traits, traitNames.combatReflexes) !== undefined,
    pd: passiveDefenseFor(read, notes),
    charisma: levelIn(traits, traitNames.charisma),
    ...(casts
      ? { magic, magery: magery && Math.min(mostMagery, magery) }
      : { magicResistance: levelIn(traits, traitNames.magicResistance) }),
    magicalTheory,
    skills: levels,
    weapons: weaponsFor(read, levels, attributes.dx ?? average, notes),
    ...spellbook.sheet,
  };
  return { name: read.name, sheet, favorites: spellbook.favorites };
}
