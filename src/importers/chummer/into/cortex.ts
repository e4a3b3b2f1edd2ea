import type { CharacterDocument, Favorite } from "../../../engine/campaigns/index.js";
import { byName, favoritesOf, fitNamed } from "../../fitting.js";
import { firstNamed, type Lookup } from "../../lookup.js";
import type { Notes } from "../../notes.js";
import { aspectsOf, type Caster, casterOf, hindrances, servantsOf, termsOf } from "../caster.js";
import { partOf, type Ratings, rate, type Steps, stepAt } from "../ratings.js";
import type { Runner } from "../read.js";

const trained: Steps<string> = { 1: "d6", 4: "d8", 6: "d10", 9: "d12" };
const dieOf = (rating: number): string => stepAt(trained, rating) ?? "d6";

const ratings: readonly Ratings[] = [
  {
    scale: { 1: "d4", 3: "d6", 5: "d8", 6: "d10", 9: "d12" },
    entries: [
      ["approaches.Covert", ["AGI"]],
      ["approaches.Expedient", ["REA", "EDG"]],
      ["approaches.Dynamic", ["CHA"]],
      ["approaches.Cunning", ["INT"]],
      ["approaches.Deliberate", ["LOG", "WIL"]],
      ["approaches.Daring", ["BOD", "STR"]],
    ],
  },
  {
    scale: trained,
    entries: [
      ["magic", ["MAG"]],
      ["skills.Sorcery", ["Spellcasting"]],
      ["skills.Conjuration", ["Summoning"]],
      ["skills.Perception", ["Assensing"]],
    ],
  },
  {
    scale: { 3: "d6", 6: "d8", 8: "d10" },
    entries: [
      ["skills.Firearms", ["AGI"]],
      ["skills.Close combat", ["AGI", "STR"]],
    ],
  },
  { scale: { 6: "d6", 15: "d8" }, entries: [["assets.Armor", ["Armor without powers"]]] },
];

const purposes: Lookup<Favorite> = [
  [["Combat spell"], { purpose: "attack" }],
  [["Heal"], { purpose: "diminish", name: "stress" }],
  [[...hindrances, "Mental"], { purpose: "create", trait: "complication" }],
  [["Spell"], { purpose: "create", trait: "asset" }],
];

export const cortexTables = { ratings, lookups: { Spell: purposes } };

const mostSignatureAssets = 50;

const weaponDice: Steps<string> = { 8: "d8", 11: "d10", 14: "d12" };

function weaponsOf({ weapons }: Runner, notes: Notes): { name: string; die: string; skill: string }[] {
  notes.leftOut(
    "Weapons whose damage is no number",
    weapons.filter(({ damage }) => damage === undefined),
  );
  return weapons.flatMap(({ name, ranged, damage }) =>
    damage === undefined
      ? []
      : { name, die: stepAt(weaponDice, damage) ?? "d6", skill: ranged ? "Firearms" : "Close combat" },
  );
}

function signatureAssetsOf({ runner, foci, powers, magic }: Caster, notes: Notes): object {
  const { initiateGrade, metamagics } = runner;
  const all = [
    ...foci.map(({ name, rating }) => ({ name, rating, type: "focus" })),
    ...powers.map(({ name, rating }) => ({ name, rating, type: "gear" })),
    ...(initiateGrade > 0 ? [{ name: "Initiate", rating: initiateGrade, type: "initiation" }] : []),
    ...metamagics.map((name) => ({ name, rating: 1, type: "metamagic" })),
  ];
  if (magic === 0) notes.leftOut("Initiation and metamagic, without the Magic for them", all);
  const magical = (magic > 0 ? all : []).map(({ name, rating, type }) => {
    const sustains = type !== "gear" && /^(sustaining|quickening)/i.test(name);
    return { name, die: dieOf(rating), type, sustains };
  });
  const assets = fitNamed("Signature Assets", [...magical, ...weaponsOf(runner, notes)], mostSignatureAssets, notes);
  const listed = assets.map(({ name, die }) => `${name} ${die}`);
  notes.converted("Foci, adept powers, initiation, metamagic and weapons become Signature Assets", listed);
  return byName(assets, ({ name: _, ...asset }) => asset);
}

export function intoCortex(runner: Runner, notes: Notes): CharacterDocument {
  const caster = casterOf(runner, notes);
  const rated = rate(caster, ratings, notes);
  const skills = partOf(rated, "skills");
  for (const [skill, uses] of Object.entries({ Sorcery: caster.spells, Conjuration: caster.spirits })) {
    if (uses.length === 0 || skills[skill]) continue;
    notes.guessed(`${skill} is untrained, and so a d4.`);
    skills[skill] = "d4";
  }
  const spells = caster.spells.map((spell) => {
    const use = firstNamed(purposes, termsOf(spell)) ?? {};
    return { name: spell.name, use, favorite: { action: "spell", name: spell.name, ...use } };
  });
  const listed = spells.map(({ name, use }) => `${name} (${Object.values(use).join(" ")})`);
  notes.converted("Spells, each saved as a favorite", listed);
  const spirits = caster.spirits.map(({ name }) => ({ name, favorite: { action: "conjure", name } }));
  const aspects = aspectsOf(caster, caster.tradition && `Tradition: ${runner.tradition || caster.tradition}`, notes);
  const sheet = {
    kind: caster.magic > 0 ? "magician" : "mundane",
    ...rated,
    skills,
    aspects: Object.fromEntries(aspects.map((aspect) => [aspect, "d8"])),
    signatureAssets: signatureAssetsOf(caster, notes),
    defense: Object.keys(partOf(rated, "assets")),
  };
  return {
    name: caster.name,
    sheet,
    favorites: favoritesOf([...spells, ...spirits], notes),
    spirits: servantsOf(caster, ({ force }) => ({ force: dieOf(force) }), notes),
  };
}
