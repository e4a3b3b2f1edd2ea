import type { CharacterDocument, Favorite } from "../../../engine/campaigns/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { typeCalled } from "../../../rulesets/fate/actions/summon.js";
import { mostWeapons } from "../../../rulesets/fate/campaign/shapes.js";
import { type Element, elements } from "../../../rulesets/fate/content/spirits.js";
import { byName, favoritesOf, fitNamed } from "../../fitting.js";
import { firstMatch, firstNamed, type Lookup } from "../../lookup.js";
import type { Notes } from "../../notes.js";
import { aspectsOf, type Caster, casterOf, noteInitiation, servantsOf, termsOf } from "../caster.js";
import { type Ratings, rate, type Steps, stepAt } from "../ratings.js";
import type { Runner, RunnerSpirit } from "../read.js";

const ratings: readonly Ratings[] = [
  {
    scale: { 3: 1, 5: 2, 6: 3, 8: 4 },
    entries: [
      ["skills.Physique", ["BOD", "STR"]],
      ["skills.Athletics", ["AGI", "REA"]],
      ["skills.Fight", ["AGI", "STR"]],
      ["skills.Shoot", ["AGI"]],
      ["skills.Will", ["WIL"]],
      ["skills.Lore", ["LOG"]],
      ["skills.Notice", ["INT"]],
      ["skills.Rapport", ["CHA"]],
      ["skills.Investigate", ["Assensing"]],
    ],
  },
  {
    scale: { 1: 1, 3: 2, 5: 3, 6: 4, 9: 5 },
    entries: [
      ["skills.Sorcery", ["Spellcasting", "MAG"], "magician"],
      ["skills.Conjuring", ["Summoning", "MAG"], "magician"],
    ],
  },
  { scale: { 12: 1, 18: 2 }, entries: [["armor", ["Armor"]]] },
];

const uses: Lookup<Favorite> = [
  [["Stun"], { intent: "attack", track: "mental" }],
  [["Fireball", "Flamethrower", "Napalm"], { intent: "attack", attackElement: "fire" }],
  [["Combat spell"], { intent: "attack" }],
  [["Heal"], { action: "recover", skill: "Sorcery" }],
  [["Spell"], { intent: "create-advantage", difficulty: 2 }],
];

const stunts: Lookup<{ skill?: string; intent?: string; bonus?: number }> = [
  [["Power Focus", "Spellcasting Focus"], { skill: "Sorcery", bonus: 1 }],
  [["Counterspelling Focus"], { skill: "Sorcery", intent: "defend", bonus: 1 }],
  [["Summoning Focus", "Binding Focus", "Banishing Focus"], { skill: "Conjuring", bonus: 1 }],
  [["Weapon Focus", "Critical Strike"], { skill: "Fight", intent: "attack", bonus: 1 }],
  [["Improved Reflexes", "Combat Sense"], { skill: "Athletics", intent: "defend", bonus: 1 }],
  [["Improved Sense", "Enhanced Perception"], { skill: "Notice", bonus: 1 }],
];

export const fateTables = { ratings, lookups: { Spell: uses, "Focus or adept power": stunts } };

const mostStunts = 30;
const elementWords: Lookup<Element> = elements.map((element) => [[element], element]);

function stuntsOf({ foci, powers, tradition, runner }: Caster, notes: Notes): object {
  const all = [...foci, ...powers].map(({ name, rating }) => {
    const gives = firstMatch(stunts, name);
    // A stunt with a condition counts only when a roll names it, so that several do not pile up unasked.
    const stunt = gives ? { ...gives, when: "it is brought to bear" } : { note: `Rating ${rating} in Shadowrun.` };
    return { name, stunt, works: gives !== undefined || name === "Killing Hands" };
  });
  const totem =
    tradition === "shaman" && runner.mentor ? [{ name: "Totem", stunt: { note: runner.mentor }, works: false }] : [];
  const kept = fitNamed("Stunts", [...totem, ...all], mostStunts, notes);
  const [working, unfinished] = [kept.filter(({ works }) => works), kept.filter(({ works }) => !works)];
  notes.converted("Foci and adept powers that become stunts", working);
  notes.guessed("Stunts to finish, which have only a name and a note", unfinished);
  return byName(kept, ({ stunt }) => stunt);
}

const weaponRatings: Steps<number> = { 1: 1, 8: 2, 11: 3, 14: 4 };

function weaponsOf({ weapons }: Runner, notes: Notes): object {
  const rated = weapons.flatMap(({ name, ranged, damage }) =>
    damage === undefined ? [] : { name, skill: ranged ? "shoot" : "fight", rating: stepAt(weaponRatings, damage) ?? 0 },
  );
  const kept = fitNamed("Weapons", rated, mostWeapons, notes);
  notes.converted(
    "Weapons, rated by their damage",
    kept.map(({ name, rating }) => `${name} (Weapon:${rating})`),
  );
  notes.leftOut(
    "Weapons whose damage is no number",
    weapons.filter(({ damage }) => damage === undefined),
  );
  return byName(kept, ({ skill, rating }) => ({ skill, rating }));
}

/** A mage's spirits are all elementals. */
function elementOf({ tradition }: Caster, { name }: RunnerSpirit): Element | undefined {
  return tradition === "mage" ? (firstMatch(elementWords, name) ?? "air") : undefined;
}

function spiritSheet(caster: Caster, spirit: RunnerSpirit): object {
  const { name, force } = spirit;
  const element = elementOf(caster, spirit);
  const type = typeCalled({ tradition: element ? "mage" : "shaman", element, watcher: false, spirit: undefined }, []);
  return { force, element, aspects: [name], skills: type && { [type.skill]: force } };
}

export function intoFate(runner: Runner, notes: Notes): CharacterDocument {
  const caster = casterOf(runner, notes);
  const rated = rate(caster, ratings, notes);
  const spells = caster.spells.map((spell) => {
    const use = firstNamed(uses, termsOf(spell));
    const aspect = use?.intent === "create-advantage" && { aspect: spell.name };
    return { name: spell.name, favorite: { action: "spell", ...use, ...aspect }, as: use?.intent ?? use?.action };
  });
  const listed = spells.map(({ name, as }) => `${name} (${as})`);
  notes.converted("Spells, each saved as a favorite", listed);
  const spirits = caster.spirits.map((spirit) => {
    const element = elementOf(caster, spirit);
    return { name: spirit.name, favorite: { action: "summon", force: spirit.force, ...(element && { element }) } };
  });
  const airy = caster.spirits.filter(({ name }) => caster.tradition === "mage" && !firstMatch(elementWords, name));
  notes.guessed("Spirits of no element, which a mage calls as air elementals", airy);
  noteInitiation(caster, notes);
  const calling = caster.roles.map(capitalized).join(" ");
  const sheet = {
    kind: caster.roles[0] ?? "mundane",
    aspects: aspectsOf(caster, calling && `Awakened ${runner.metatype} ${calling}`, notes),
    ...rated,
    stunts: stuntsOf(caster, notes),
    weapons: weaponsOf(runner, notes),
  };
  return {
    name: caster.name,
    sheet,
    favorites: favoritesOf([...spells, ...spirits], notes),
    spirits: servantsOf(caster, (spirit) => spiritSheet(caster, spirit), notes),
  };
}
