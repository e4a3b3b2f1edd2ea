import { lookUp } from "../../../engine/basics/index.js";
import type { CharacterDocument } from "../../../engine/campaigns/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { adeptPowers } from "../../../rulesets/genesys/content/adept-powers.js";
import { spells } from "../../../rulesets/genesys/content/spells/index.js";
import { byName, favoritesOf, type NamedFavorite } from "../../fitting.js";
import { allMatches, firstMatch, firstNamed, type Lookup } from "../../lookup.js";
import type { Notes } from "../../notes.js";
import { type Caster, casterOf, drainOf, hindrances, isCombat, noteInitiation, termsOf } from "../caster.js";
import { partOf, type Ratings, rate, stepAt } from "../ratings.js";
import { type Runner, type RunnerSpell, wholeEssence } from "../read.js";

const soakScale = { 6: 1, 15: 2 };

const ratings: readonly Ratings[] = [
  {
    scale: { 1: 1, 2: 2, 4: 3, 6: 4, 9: 5 },
    entries: [
      ["brawn", ["BOD", "STR"]],
      ["agility", ["AGI", "REA"]],
      ["intellect", ["LOG"]],
      ["cunning", ["INT"]],
      ["willpower", ["WIL"]],
      ["presence", ["CHA"]],
    ],
  },
  {
    scale: { 1: 1, 3: 2, 5: 3, 7: 4, 10: 5 },
    entries: [
      ["skills.arcana", ["Spellcasting"], "mage"],
      ["skills.primal", ["Spellcasting"], "shaman"],
      ["skills.qi", ["MAG"], "adept"],
      ["skills.knowledge-magic", ["MAG"]],
      ["skills.discipline", ["WIL"]],
      ["skills.perception", ["Assensing"]],
    ],
  },
  { scale: soakScale, entries: [["armor", ["Worn armor"]]] },
];

const actions: Lookup<readonly [spell: string, ...effects: string[]]> = [
  [["Combat spell"], ["attack"]],
  [["Heal", "Antidote", "Cure Disease", "Stabilize"], ["heal"]],
  [["Increase Reflexes"], ["augment", "haste"]],
  [["Increase Attribute"], ["augment"]],
  [hindrances, ["curse"]],
  [["Armor", "Physical Barrier", "Mana Barrier", "Deflection"], ["barrier"]],
  [
    ["Invisibility", "Improved Invisibility"],
    ["mask", "invisibility"],
  ],
  [["Mask", "Physical Mask", "Phantasm", "Trid Phantasm", "Entertainment", "Trid Entertainment"], ["mask"]],
  [["Levitate", "Magic Fingers", "Fling"], ["telekinesis"]],
  [["Influence", "Control Thoughts", "Mob Mind"], ["beguilement"]],
  [["Mindlink", "Mind Probe"], ["telepathy"]],
  [["Shapechange"], ["shape-shift"]],
];

const attackEffects: Lookup<string> = [
  [["Area"], "blast"],
  [["Stun"], "non-lethal"],
  [["Fireball", "Flamethrower", "Fire", "Napalm"], "fire"],
  [["Lightning"], "lightning"],
  [["Ice", "Frost"], "ice"],
];

const powers: Lookup<string> = [
  [["Improved Sense"], "enhanced-perception"],
  [["Improved Physical Attribute"], "attribute-boost"],
  [["Killing Hands"], "critical-strike"],
  [["Danger Sense"], "combat-sense"],
];

const implementsOf: Lookup<string> = [
  [["Power Focus"], "staff"],
  [["Spellcasting", "Counterspelling", "Sustaining", "Ritual", "Qi"], "scepter"],
  [["Summoning", "Binding", "Banishing"], "druidic-circlet"],
];

export const genesysTables = {
  ratings,
  lookups: { Spell: actions, "Combat spell": attackEffects, "Adept power": powers, Focus: implementsOf },
};

type Casting = "arcana" | "primal";

interface Learned {
  readonly all: readonly NamedFavorite[];
  readonly custom: object;
}

const weaponFocus = { skill: "melee", damage: 2, critical: 3, focus: true };

function customFor(spell: RunnerSpell): object {
  const drain = drainOf(spell);
  return {
    difficulty: drain <= -3 ? 1 : drain <= 0 ? 2 : 3,
    range: spell.range.startsWith("LOS") ? "short" : "engaged",
    lasts: spell.duration === "S" ? "concentration" : "instant",
    hostile: isCombat(spell),
    says: `From Shadowrun: ${spell.category || "a"} spell, drain ${spell.dv || "unknown"}.`,
  };
}

/** `mostActions` is how many of the game's spells the caster may have. */
function spellsOf(caster: Caster, skill: Casting, mostActions: number, notes: Notes): Learned & { actions: string[] } {
  const chosen = new Set<string>();
  const closed: string[] = [];
  const all = caster.spells.map((spell): NamedFavorite & { as?: string; custom?: object } => {
    const [id = "", ...effects] = firstNamed(actions, termsOf(spell)) ?? [];
    const action = lookUp(spells, id);
    if (action?.skills.includes(skill) && (chosen.has(id) || chosen.size < mostActions)) {
      chosen.add(id);
      const isOpen = (effect: string): boolean => (lookUp(action.effects, effect)?.skill ?? skill) === skill;
      const words = isCombat(spell) ? [spell.name, ...termsOf(spell)] : [];
      for (const effect of allMatches(attackEffects, words.join(" "))) {
        if (isOpen(effect)) effects.push(effect);
        else closed.push(`${effect} (${spell.name})`);
      }
      return { name: spell.name, favorite: { action: "spell", spell: id, effects }, as: [id, ...effects].join(" + ") };
    }
    // The game's own spell would win a shared name.
    const name = lookUp(spells, spell.name) ? `${spell.name} (custom)` : spell.name;
    return { name, favorite: { action: "spell", spell: name }, custom: customFor(spell) };
  });
  const custom = all.filter((spell) => spell.custom);
  const listed = all.flatMap(({ name, as }) => (as ? `${name} as ${as}` : []));
  notes.converted("Spells, each saved as a favorite", listed);
  notes.guessed(`Custom spells to finish, since this caster's ${capitalized(skill)} has no counterpart`, custom);
  notes.leftOut(`Effects that ${capitalized(skill)} cannot add`, closed);
  return { all, actions: [...chosen], custom: byName(custom, (spell) => spell.custom) };
}

function powersOf(caster: Caster, notes: Notes): Learned & { perceives: boolean } {
  const perceives = caster.powers.some(({ name }) => name === "Astral Perception");
  const all = caster.powers
    .filter(({ name }) => name !== "Astral Perception")
    .map(({ name }) => {
      const id = lookUp(adeptPowers, name.split(" (")[0] ?? "")?.id ?? firstMatch(powers, name);
      return { name, id, favorite: { action: "spell", spell: "augment", effects: [id ?? name] } };
    });
  const custom = all.filter(({ id }) => !id);
  notes.converted("Adept powers, which have no levels here", [
    ...all.flatMap(({ name, id }) => (id ? `${name} as ${id}` : [])),
    ...(perceives ? ["Astral Perception as the talent"] : []),
  ]);
  notes.guessed("Custom powers to finish, each adding 1 difficulty", custom);
  return { all, perceives, custom: byName(custom, () => ({ cost: 1 })) };
}

function fociOf(caster: Caster, most: number, notes: Notes): object {
  const typed = caster.foci.map(({ name }) => ({
    name,
    type: /^weapon/i.test(name) ? "weapon" : firstMatch(implementsOf, name),
  }));
  const bound = typed.filter(({ type }) => type).slice(0, most);
  const listed = bound.map(
    ({ name, type }) => `${name} as a ${type === "weapon" ? "melee weapon of damage +2" : type}`,
  );
  notes.converted("Foci, which have no Force here", listed);
  const unbound = typed.filter((focus) => !bound.includes(focus));
  notes.leftOut("Foci without a counterpart, or beyond one for each rank of the magic skill", unbound);
  const weapons = bound.filter(({ type }) => type === "weapon");
  const others = bound.filter(({ type }) => type !== "weapon");
  return {
    foci: byName(others, ({ name, type }) => ({ type, qi: /^qi\b/i.test(name) })),
    weapons: byName(weapons, () => weaponFocus),
  };
}

/** Only what is worn is armor, which hampers a caster. */
function naturalSoakOf({ armorSources: { worn, innate } }: Runner, notes: Notes): number | undefined {
  const natural = (stepAt(soakScale, worn + innate) ?? 0) - (stepAt(soakScale, worn) ?? 0);
  if (natural <= 0) return undefined;
  notes.converted(`With ${innate} armor that is not worn, such as cyberware's, natural soak is ${natural}.`);
  return natural;
}

export function intoGenesys(runner: Runner, notes: Notes): CharacterDocument {
  const caster = casterOf(runner, notes);
  notes.leftOut("Weapons", runner.weapons);
  const { tradition, roles } = caster;
  const isMystic = roles.length > 1;
  const skill = tradition === "shaman" ? "primal" : "arcana";
  const rated = rate(caster, ratings, notes);
  const skills = partOf(rated, "skills");
  if (tradition && !skills[skill]) {
    notes.guessed(`Without Spellcasting, ${capitalized(skill)} is 1.`);
    skills[skill] = 1;
  }
  const known = spellsOf(caster, skill, isMystic ? Number(skills.discipline ?? 0) : spells.length, notes);
  const adept = powersOf(caster, notes);
  const hasTotem = tradition === "shaman" && runner.mentor !== "";
  if (hasTotem) notes.converted(`The mentor spirit ${runner.mentor} gives Totem Affinity.`);
  else if (runner.mentor) notes.leftOut(`The mentor spirit ${runner.mentor}.`);
  const essence = Math.max(1, wholeEssence - caster.essenceLoss);
  notes.converted(`Essence is ${essence}, from ${runner.essence}.`);
  noteInitiation(caster, notes);
  const canConjure = !isMystic || known.actions.length < Number(skills.discipline ?? 0);
  if (caster.spirits.length > 0 && !canConjure)
    notes.guessed("Conjure is not among the chosen actions, so calling a spirit is the GM's call.");
  const sheet = {
    kind: isMystic ? "mystic-adept" : (roles[0] ?? "mundane"),
    ...rated,
    naturalSoak: naturalSoakOf(runner, notes),
    skills,
    essence,
    talents: [...(hasTotem ? ["totem-affinity"] : []), ...(adept.perceives ? ["astral-perception"] : [])],
    actions: isMystic ? [...known.actions, ...(caster.spirits.length > 0 && canConjure ? ["conjure"] : [])] : [],
    ...fociOf(caster, Number(skills[tradition ? skill : "qi"] ?? 0), notes),
    powers: adept.custom,
    spells: known.custom,
  };
  const spirits = caster.spirits.map(({ name, force, services }) => ({
    name: `${name}, Force ${force}, ${count(services, "service")}`,
    favorite: { action: "spell", spell: "conjure", effects: ["summon-ally"], creature: name },
  }));
  notes.converted(
    "These rules have no Force or services, so a spirit is a favorite that calls it and has them in its name",
    spirits.map(({ name }) => `“${name}”`),
  );
  return { name: caster.name, sheet, favorites: favoritesOf([...known.all, ...adept.all, ...spirits], notes) };
}
