import { loosely } from "../../dice/index.js";
import { lookUp, spaced } from "../../engine/basics/index.js";
import type { CharacterDocument, Favorite } from "../../engine/campaigns/index.js";
import { rangeBands } from "../../rulesets/genesys/content/effect.js";
import { nameSkill, type SkillId, tagsOf } from "../../rulesets/genesys/content/skills.js";
import { qualities } from "../../rulesets/genesys/content/vocabulary.js";
import { byName, fitNamed } from "../fitting.js";
import { firstMatch, type Lookup } from "../lookup.js";
import type { Notes } from "../notes.js";
import type { Actor, ActorSkill, ActorWeapon } from "./read.js";
import { guessSkill, skillNamed } from "./skills.js";

/** The skill of the actor's that stands for each of the game's. */
type Matches = Map<SkillId, ActorSkill>;

const talents: Lookup<string> = [
  [["Adversary", "Adversaire", "Adversario", "Erzfeind", "Противник"], "adversary"],
  [["Totem Affinity"], "totem-affinity"],
  [["Astral Perception"], "astral-perception"],
  [["Dark Vision"], "dark-vision"],
  [["Dual Natured"], "dual-natured"],
];

const openingSpells = {
  mage: { Attack: "attack", Barrier: "barrier" },
  shaman: { Attack: "attack", Heal: "heal" },
  adept: { Augment: "augment" },
  "mystic-adept": { Augment: "augment" },
};

const qualityNames = qualities.map((id) => ({ id }));
const mostWeapons = 50;
const mostTalents = 50;
const mostGear = 100;
/** "Engaged" is what Foundry has for a weapon whose range was never set. */
const shotRanges = rangeBands.filter((band) => band !== "engaged");
const mostDamageBonus = 4;

function knownSkill({ name, original = "" }: ActorSkill): SkillId | undefined {
  return skillNamed(name) ?? skillNamed(original);
}

function matchText(name: string, id: SkillId): string {
  return loosely(name) === loosely(id) ? name : `${name} as ${nameSkill(id)}`;
}

function matchSkills({ skillDetails }: Actor, notes: Notes): Matches {
  const matches: Matches = new Map();
  const best = skillDetails.toSorted((a, b) => b.rank - a.rank);
  const claim = (skill: ActorSkill, id?: SkillId): boolean => Boolean(id && !matches.has(id) && matches.set(id, skill));
  for (const skill of best) claim(skill, knownSkill(skill));
  for (const skill of best) if (!knownSkill(skill)) claim(skill, guessSkill(skill));
  // A tradition has one of these two.
  const [arcana, primal] = [matches.get("arcana"), matches.get("primal")];
  if (arcana && primal) matches.delete(primal.rank > arcana.rank ? "arcana" : "primal");
  const pairs = (sure: boolean): string[] =>
    [...matches].flatMap(([id, skill]) => (Boolean(knownSkill(skill)) === sure ? matchText(skill.name, id) : []));
  notes.converted("Skills", pairs(true));
  notes.guessed("Skills that are matched by their category and characteristic", pairs(false));
  const kept = new Set(matches.values());
  const dropped = best.filter((skill) => !kept.has(skill)).map(({ name, rank }) => `${name} ${rank}`);
  notes.leftOut("Skills that the setting lacks, or that a better one stands in for", dropped);
  return matches;
}

function traditionOf(matches: Matches): keyof typeof openingSpells | undefined {
  const caster = matches.has("arcana") ? "mage" : matches.has("primal") ? "shaman" : undefined;
  if (!matches.has("qi")) return caster;
  return caster ? "mystic-adept" : "adept";
}

function weaponsOf(actor: Actor, matches: Matches, notes: Notes): object {
  const strange: string[] = [];
  const unskilled: string[] = [];
  const flat: string[] = [];
  const convert = (weapon: ActorWeapon): object => {
    const found = skillNamed(weapon.skill) ?? [...matches].find(([, { name }]) => name === weapon.skill)?.[0];
    const skill = found && tagsOf(found).includes("combat") ? found : "ranged-light";
    if (skill !== found) unskilled.push(weapon.name);
    const rated = Object.entries(weapon.qualities).flatMap(([name, rating]) => {
      const id = lookUp(qualityNames, name)?.id;
      if (!id) strange.push(`${name} (${weapon.name})`);
      return id ? [[id, rating]] : [];
    });
    const added = tagsOf(skill).includes("ranged") ? 0 : actor.characteristics.brawn;
    // Compendiums hold axes and swords whose "+3" was entered as a plain 3.
    const isBonus = added > 0 && !weapon.addsCharacteristic && weapon.damage <= mostDamageBonus;
    if (isBonus) flat.push(`${weapon.name} +${weapon.damage}`);
    return {
      skill,
      damage: weapon.damage - (isBonus ? 0 : added),
      critical: weapon.critical || undefined,
      range: tagsOf(skill).includes("ranged") ? shotRanges.find((band) => band === weapon.range) : undefined,
      qualities: Object.fromEntries(rated),
    };
  };
  const weapons = byName(fitNamed("Weapons", actor.weapons, mostWeapons, notes), convert);
  notes.converted("Weapons", Object.keys(weapons));
  notes.guessed("Weapons whose skill is unknown, and that use Ranged Light", unskilled);
  notes.guessed("Close weapons that add to Brawn, although Foundry has their low damage as a total", flat);
  notes.leftOut("Weapon qualities", strange);
  return weapons;
}

function talentsOf(actor: Actor, notes: Notes): object {
  const all = Object.entries(actor.talents).map(([name, rank]) => ({ name, rank, id: firstMatch(talents, name) }));
  const tiered = actor.talentDetails.filter(({ name }) => firstMatch(talents, name) !== "adversary");
  notes.converted(
    "Talents",
    all.filter(({ id }) => id),
  );
  notes.converted(
    "Talents that the table plays out, apart from what they add to the numbers",
    all.filter(({ id }) => !id),
  );
  const adversary = all.find(({ id }) => id === "adversary");
  return {
    otherTalents: byName(fitNamed("Talents", tiered, mostTalents, notes), ({ tier, ranks }) => ({ tier, ranks })),
    adversary: adversary && Number(/\d+/.exec(adversary.name)?.[0] ?? adversary.rank),
    talents: [...new Set(all.flatMap(({ id }) => (id && id !== "adversary" ? id : [])))],
  };
}

function belongingsOf({ gear, money, experience }: Actor, notes: Notes): object {
  const carried = fitNamed("Pieces of gear", gear, mostGear, notes);
  notes.converted("Gear", carried);
  if (experience) notes.converted(`The experience journal leaves ${experience.unspent} XP to spend.`);
  return {
    gear: carried.map(({ name, quantity }) => (quantity === 1 ? name : `${name} ×${quantity}`)),
    money,
    xp: experience?.unspent,
    xpEarned: experience?.earned,
  };
}

function careerOf({ careerSkills }: Actor, matches: Matches): SkillId[] {
  const idOf = (skill: ActorSkill): SkillId | undefined =>
    [...matches].find(([, { name }]) => name === skill.name)?.[0] ?? knownSkill(skill);
  return [...new Set(careerSkills.flatMap((skill) => idOf(skill) ?? []))];
}

export function actorIntoGenesys(actor: Actor, notes: Notes): CharacterDocument {
  const { type, characteristics, soak, armorSoak, defense, woundThreshold, strainThreshold } = actor;
  notes.converted("Characteristics, soak, defense and thresholds are the totals that Foundry shows.");
  const matches = matchSkills(actor, notes);
  const tradition = traditionOf(matches);
  if (tradition) notes.converted(`The magic skills give the tradition: ${spaced(tradition)}.`);
  if (tradition === "mystic-adept") notes.leftOut("The file does not name a mystic adept's chosen actions. Pick them.");
  const isPlayer = type === "character";
  const natural = soak - characteristics.brawn - armorSoak;
  const sheet = {
    ...(isPlayer ? { kind: tradition ?? "mundane" } : { kind: type === "minion" ? "minions" : type, tradition }),
    members: actor.groupSize,
    ...characteristics,
    skills: Object.fromEntries([...matches].map(([id, { rank }]) => [id, type === "minion" ? 1 : rank])),
    // Armor hampers a caster, which the soak from a talent or a thick hide does not.
    armor: armorSoak || undefined,
    ...(isPlayer && natural >= 0 ? { naturalSoak: natural || undefined } : { soak }),
    woundThreshold,
    strainThreshold,
    meleeDefense: defense.melee,
    rangedDefense: defense.ranged,
    ...talentsOf(actor, notes),
    weapons: weaponsOf(actor, matches, notes),
    careerSkills: careerOf(actor, matches),
    ...belongingsOf(actor, notes),
  };
  const spells = Object.entries(tradition ? openingSpells[tradition] : {});
  const favorites = spells.map(([name, spell]): [string, Favorite] => [name, { action: "spell", spell }]);
  return { name: actor.name, sheet, favorites: Object.fromEntries(favorites) };
}
