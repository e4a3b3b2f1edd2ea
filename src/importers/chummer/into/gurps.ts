import { lookUp } from "../../../engine/basics/index.js";
import type { CharacterDocument } from "../../../engine/campaigns/index.js";
import { sum } from "../../../engine/facts/index.js";
import { bondingCosts } from "../../../rulesets/gurps/campaign/costs.js";
import { categories } from "../../../rulesets/gurps/content/spells.js";
import { totems } from "../../../rulesets/gurps/content/totems.js";
import { byName, favoritesOf } from "../../fitting.js";
import { type CustomSpell, learnSpells, mostMagic } from "../../gurps-spellbook.js";
import { firstMatch, type Lookup } from "../../lookup.js";
import type { Notes } from "../../notes.js";
import { type Caster, casterOf, drainOf, isCombat, noteInitiation, servantsOf } from "../caster.js";
import { type Ratings, rate } from "../ratings.js";
import type { Runner, RunnerSpell } from "../read.js";
import { weaponsOf } from "./gurps-weapons.js";

const skillBase = 9;

const ratings: readonly Ratings[] = [
  {
    scale: 8,
    entries: [
      ["st", ["STR"]],
      ["dx", ["AGI", "REA"]],
      ["iq", ["LOG", "INT"]],
      ["ht", ["BOD"]],
      ["will", ["WIL"]],
    ],
  },
  {
    scale: skillBase,
    entries: [
      ["spellSkill", ["Spellcasting"]],
      ["sorcery.combat", ["Counterspelling"]],
      ["conjuring.elemental", ["Summoning"], "mage"],
      ["conjuring.nature", ["Summoning"], "shaman"],
      ["magicalTheory", ["Arcana"]],
    ],
  },
  { scale: { 3: 1, 6: 2, 9: 3, 12: 4, 15: 5, 18: 6 }, entries: [["dr", ["Armor without powers"]]] },
  { scale: { 3: 1, 9: 2, 15: 3 }, entries: [["pd", ["Worn armor"]]] },
];

const counterparts: Lookup<string> = [
  [["Increase Reflexes"], "increase-reflexes-1"],
  [["Increase Attribute"], "increase-attribute-2"],
  [["Decrease Attribute"], "decrease-attribute-2"],
  [["Stunball"], "sleep"],
  [["Physical Barrier"], "barrier"],
  [["Levitate"], "levitate-item"],
  [["Detect Enemies"], "detect-enemies"],
  [["Detect Life"], "detect-life"],
];

const focusTypes: Lookup<keyof typeof bondingCosts> = [
  [["Power Focus"], "power"],
  [["Sustaining"], "spell-lock"],
  [["Spellcasting"], "category"],
  [["Summoning", "Binding", "Banishing"], "spirit"],
  [["Weapon"], "small-weapon"],
];

const powerEntries: Lookup<"astral" | "highPainThreshold" | "toughness"> = [
  [["Astral Perception"], "astral"],
  [["Pain Resistance"], "highPainThreshold"],
  [["Mystic Armor"], "toughness"],
];

export const gurpsTables = {
  ratings,
  lookups: { Spell: counterparts, "Adept power": powerEntries, Focus: focusTypes },
};

const conjureLevel = 3;
/** It favors and hinders nothing. */
const neutralTotem = "coyote";

function categoryIn(text: string): (typeof categories)[number] | undefined {
  return categories.find((category) => text.toLowerCase().includes(category));
}

function customFor(spell: RunnerSpell): CustomSpell {
  const [drain, harms, isMana] = [drainOf(spell), isCombat(spell), spell.type === "M"];
  const level = drain <= -4 ? "L" : drain <= -2 ? "M" : drain <= 0 ? "S" : "D";
  return {
    type: isMana ? "mana" : "physical",
    drainCode: isMana ? `(F/2)${level}` : `[(F/2)+1]${level}`,
    category: categoryIn(spell.category),
    duration: spell.duration === "S" ? "sustained" : spell.duration === "P" ? "permanent" : "instant",
    area: /\(A\)/.test(spell.range),
    ...(harms && { damageLevel: "moderate", stun: spell.damage === "S" }),
    ...(harms && !isMana && /fire|flame|napalm/i.test(spell.name) && { damageType: "fire" }),
  };
}

/** Chummer has taken Essence loss off Magic already, and these rules take it off again. */
function magicOf({ magic, essenceLoss, runner }: Caster, notes: Notes): object {
  const bought = Math.min(mostMagic, magic + essenceLoss);
  const initiation = magic + essenceLoss - bought;
  notes.converted(`Essence ${runner.essence} is Essence Loss ${essenceLoss}.`);
  if (magic === 0) return { essenceLoss };
  notes.converted(
    `Magic ${magic} stays ${magic}: Magic Rating ${bought}, plus ${initiation} for initiation, less Essence Loss.`,
  );
  return { magic: bought, initiation, essenceLoss };
}

function totemOf({ tradition, runner: { mentor } }: Caster, notes: Notes): object {
  const named = tradition === "shaman" ? lookUp(totems, mentor.split(" (")[0] ?? "") : undefined;
  if (named) notes.converted(`The mentor spirit ${mentor} is the totem.`);
  else if (mentor) notes.leftOut(`The mentor spirit ${mentor}.`);
  if (tradition !== "shaman") return {};
  if (!named) notes.guessed("A shaman needs a totem. Coyote, who changes no roll, stands in.");
  const totemDomain = named?.picksOne && named.domains[0];
  if (totemDomain) notes.guessed(`The totem's domain is ${totemDomain}.`);
  return { totem: named?.id ?? neutralTotem, totemDomain };
}

function fociOf(caster: Caster, spirit: string, notes: Notes): object {
  const foci = caster.foci.flatMap(({ name, rating }) => {
    const type = firstMatch(focusTypes, name);
    const purpose = type === "category" ? (categoryIn(name) ?? "combat") : type === "spirit" ? spirit : undefined;
    return type ? { name, focus: { type, rating: Math.ceil(rating / 2), for: purpose } } : [];
  });
  const listed = foci.map(({ name, focus }) => `${name} as ${focus.type} ${focus.rating}`);
  notes.converted("Foci, at half their Force and with the Karma to bond them", listed);
  const others = caster.foci.filter(({ name }) => !firstMatch(focusTypes, name));
  notes.leftOut("Foci without a counterpart", others);
  return {
    foci: byName(foci, ({ focus }) => focus),
    karmaAwarded: sum(foci.map(({ focus }) => bondingCosts[focus.type] * Math.max(1, focus.rating))) || undefined,
  };
}

function powersOf({ powers }: Caster, notes: Notes): object {
  const given = powers.flatMap(({ name, rating }) => {
    const entry = firstMatch(powerEntries, name);
    const values = { astral: "perception", highPainThreshold: true, toughness: rating };
    return entry ? { name, entry, value: values[entry] } : [];
  });
  notes.converted("Adept powers that become advantages", given);
  const others = powers.filter(({ name }) => !firstMatch(powerEntries, name));
  notes.leftOut("Adept powers, since these rules have no adepts", others);
  return Object.fromEntries(given.map(({ entry, value }) => [entry, value]));
}

export function intoGurps(runner: Runner, notes: Notes): CharacterDocument {
  const caster = casterOf(runner, notes);
  const { tradition } = caster;
  const spirit = tradition === "shaman" ? "nature" : "elemental";
  const { spellSkill, ...rated } = rate(caster, ratings, notes);
  if (!spellSkill && caster.spells.length > 0)
    notes.guessed(`Without Spellcasting, every spell has skill ${skillBase}.`);
  const foreign = caster.spells.map((spell) => ({
    name: spell.name,
    commonName: spell.commonName,
    skill: Number(spellSkill ?? skillBase),
    custom: customFor(spell),
  }));
  const spellbook = learnSpells(foreign, counterparts, caster.magic, notes);
  noteInitiation(caster, notes);
  const sheet = {
    kind: tradition ?? "mundane",
    metahuman: !/^(human)?$/i.test(runner.metatype),
    ...rated,
    weapons: weaponsOf(runner, notes),
    ...magicOf(caster, notes),
    ...(tradition && {
      astral: runner.adept ? undefined : "projection",
      conjure: { [spirit]: conjureLevel, watcher: conjureLevel },
    }),
    ...totemOf(caster, notes),
    ...powersOf(caster, notes),
    ...fociOf(caster, spirit, notes),
    ...spellbook.sheet,
  };
  const named = [
    ...Object.entries(spellbook.favorites).map(([name, favorite]) => ({ name, favorite })),
    ...caster.spirits.map(({ name, force }) => ({ name, favorite: { action: "conjure", spirit, force } })),
  ];
  // A nature spirit would leave at dawn, and a shaman can hold only one.
  const held = tradition === "shaman" ? "other" : spirit;
  const spirits = servantsOf(caster, ({ force }) => ({ spirit: held, force }), notes);
  return { name: caster.name, sheet, favorites: favoritesOf(named, notes), spirits };
}
