import {
  type Character as AnyCharacter,
  type Effect as AnyEffect,
  type Game as AnyGame,
  type View as AnyView,
  belongings,
} from "../../../engine/campaigns/index.js";
import {
  absentIfEmpty,
  amount,
  dictionary,
  type Field,
  type Fields,
  freeText,
  group,
  idOf,
  integer,
  list,
  optional,
  toggle,
  unlisted,
  type Values,
  withDefault,
  word,
} from "../../../engine/fields/index.js";
import { listedId } from "../../../engine/packs/packs.js";
import {
  cost,
  customSpell,
  highestRating,
  homemade,
  implementCatalog,
  qualities,
  rangeBands,
  skillList,
  spellCatalog,
  spells,
  tagsOf,
} from "../content/index.js";
import { backgroundField } from "../mechanics/check.js";
import { auraFacts } from "../mechanics/spending/aura.js";
import { effectData } from "./effects/effect-data.js";

export const traditions = ["mage", "shaman", "adept", "mystic-adept"] as const;
export const wearSteps = ["minor", "moderate", "major", "destroyed"] as const;
export const mostHarm = 9999;
export const mostStoryPoints = 99;
export const mostExperience = 99_999;
export const mostInCollection = 50;
export const highestTier = 5;
const mostEssence = 12;

function rating(label: string, help: string, min = 1, max = highestRating): Field<number | undefined> {
  return optional(integer({ label, help, min, max }));
}

export const named = (label: string): Field<string> => freeText({ label, help: "Its name.", max: 60 });
const spellId = listedId({ label: "Spell", help: "A magic action.", catalog: spellCatalog });

const facts = dictionary({
  label: "Aura",
  help: "What the GM holds for an assenser to buy.",
  key: idOf({ label: "Fact", help: "A row of the assensing table.", options: auraFacts }),
  value: freeText({ label: "Answer", help: "What the assenser learns.", max: 500 }),
  max: auraFacts.length,
});

const focus = {
  type: listedId({ label: "Implement", help: "The kind of implement.", catalog: implementCatalog }),
  effects: list({ label: "Effects", help: "What a wand or tome makes free.", item: named("Effect"), max: 5 }),
  qi: toggle({ label: "Qi focus", help: "It aids Qi, and no other skill." }),
};

export const weapon = {
  skill: idOf({
    label: "Skill",
    help: "The combat skill.",
    options: skillList.filter(({ id }) => tagsOf(id).includes("combat")),
  }),
  damage: amount({ label: "Damage", help: "Its damage, which for Brawl and Melee is added to Brawn.", max: 50 }),
  critical: rating("Critical rating", "The advantage that a Critical Injury costs."),
  range: optional(word({ label: "Range", help: "The furthest that it shoots.", words: rangeBands })),
  qualities: dictionary({
    label: "Qualities",
    help: "Each quality with its rating, or 1 if it has none.",
    key: word({ label: "Quality", help: "An item quality.", words: qualities }),
    value: integer({ label: "Rating", help: "Its rating.", min: 1, max: highestRating }),
    max: qualities.length,
  }),
  focus: toggle({ label: "Weapon focus", help: "It is a bound focus, and works on the astral plane." }),
  slow: toggle({ label: "Slow missile", help: "It is thrown or shot slowly enough for Missile Parry." }),
};

const power = {
  cost,
  spell: optional({ ...spellId, help: "The spell that it is an effect of, if it is not an adept power." }),
  ...homemade,
};

export const talent = {
  tier: integer({ label: "Tier", help: "The tier of its first rank.", min: 1, max: highestTier }),
  ranks: rating("Ranks", "How many are held, if it is a ranked talent."),
  says: optional(freeText({ label: "What it does", help: "The table plays it out.", max: 300 })),
};

function collection<F extends Fields>(
  label: string,
  help: string,
  one: string,
  fields: F,
): Field<Record<string, Values<F>>> {
  return dictionary({
    label,
    help,
    key: named(one),
    value: group({ label: one, help: `One ${one.toLowerCase()}.`, fields }),
    max: mostInCollection,
  });
}

const sheet = {
  kind: word({
    label: "Kind",
    help: "The kind of sheet.",
    words: [...traditions, "mundane", "minions", "rival", "nemesis", "summon"],
  }),
  tradition: optional(word({ label: "Tradition", help: "The magic of a rival or nemesis.", words: traditions })),
  side: unlisted(
    optional(word({ label: "Side", help: "Another way to set the character's own side.", words: ["players", "gm"] })),
  ),
  members: rating("Members", "How many minions the group began with. A summon with none is a rival.", 1, 50),
  brawn: rating("Brawn", "Strength and toughness."),
  agility: rating("Agility", "Dexterity and aim."),
  intellect: rating("Intellect", "Reasoning, and Arcana."),
  cunning: rating("Cunning", "Wits, and Primal."),
  willpower: rating("Willpower", "Resolve, and Qi."),
  presence: rating("Presence", "Force of personality."),
  skills: dictionary({
    label: "Skills",
    help: "Ranks by skill. For minions, any rank lists the skill.",
    key: idOf({ label: "Skill", help: "A skill.", options: skillList }),
    value: integer({ label: "Ranks", help: "Ranks in it.", min: 0, max: highestRating }),
    max: skillList.length,
  }),
  careerSkills: absentIfEmpty(
    list({
      label: "Career skills",
      help: "The skills that cost less to advance.",
      item: idOf({ label: "Skill", help: "A skill.", options: skillList }),
      max: skillList.length,
    }),
  ),
  soak: rating("Soak", "The whole soak, in place of Brawn plus armor.", 0, 50),
  armor: amount({ label: "Armor", help: "The soak that armor gives.", max: 20 }),
  naturalSoak: rating(
    "Natural soak",
    "Soak that is not worn, such as a troll's hide. It never hampers casting.",
    0,
    20,
  ),
  woundThreshold: rating("Wound threshold", "One member's, for minions. A player's is 10 + Brawn unless given.", 1, 99),
  strainThreshold: rating("Strain threshold", "A player's is 10 + Willpower unless given.", 1, 99),
  meleeDefense: amount({ label: "Melee defense", help: "From armor and gear.", max: highestRating }),
  rangedDefense: amount({ label: "Ranged defense", help: "From armor and gear.", max: highestRating }),
  adversary: amount({ label: "Adversary", help: "Ranks in the Adversary talent.", max: highestRating }),
  silhouette: withDefault(integer({ label: "Silhouette", help: "Size. A human is 1.", min: 0, max: highestRating }), 1),
  essence: withDefault(integer({ label: "Essence", help: "Normal Essence.", min: 1, max: mostEssence }), 6),
  talents: list({
    label: "Talents",
    help: "The talents and senses that magic cares about.",
    item: word({
      label: "Talent",
      help: "A talent or sense.",
      words: ["totem-affinity", "astral-perception", "dark-vision", "dual-natured"],
    }),
    max: 10,
  }),
  otherTalents: absentIfEmpty(collection("Other talents", "Talents that the table plays out.", "Talent", talent)),
  actions: list({ label: "Chosen actions", help: "A mystic adept's spells.", item: spellId, max: spells.length }),
  foci: collection("Foci", "Bound implements.", "Focus", focus),
  weapons: collection("Weapons", "Weapons and weapon foci.", "Weapon", weapon),
  powers: collection("Custom powers", "Adept powers and spell effects of the table's own.", "Power", power),
  spells: collection("Custom spells", "Magic actions of the table's own.", "Spell", customSpell),
  aura: facts,
  xp: rating("XP to spend", "Experience that has not been spent.", 0, mostExperience),
  xpEarned: rating("XP earned", "All the experience that play has brought.", 0, mostExperience),
  atCreation: absentIfEmpty(
    toggle({ label: "Being created", help: "XP buys characteristics, and skills to rank 2, until the first award." }),
  ),
  ...belongings,
};

const status = {
  wounds: amount({ label: "Wounds", help: "Wounds taken.", max: mostHarm }),
  strain: amount({ label: "Strain", help: "Strain taken.", max: mostHarm }),
  essenceLost: amount({ label: "Essence lost", help: "Essence lost to projecting too long.", max: mostEssence }),
  wear: dictionary({
    label: "Damaged gear",
    help: "How damaged each focus or weapon is.",
    key: named("Item"),
    value: word({ label: "Damage", help: "How bad it is.", words: wearSteps }),
    max: 200,
  }),
};

const scene = {
  background: backgroundField,
  playerPoints: amount({ label: "Players' story points", help: "The players' pool.", max: mostStoryPoints }),
  gmPoints: withDefault(
    integer({ label: "GM's story points", help: "The GM's pool.", min: 0, max: mostStoryPoints }),
    1,
  ),
  auras: collection("Auras", "Traces and places for an assenser to read.", "Aura", {
    hours: amount({ label: "Age", help: "Its age in hours when it was noted. It grows older by itself.", max: 1000 }),
    noted: unlisted(
      rating(
        "Noted at",
        "The clock's seconds when it was noted. This is filled in for you.",
        0,
        Number.MAX_SAFE_INTEGER,
      ),
    ),
    signature: optional(freeText({ label: "Signature", help: "Whose signature it bears." })),
    facts,
  }),
};

export const shapes = { sheet, status, scene, effect: effectData };

export type Shapes = typeof shapes;
export type Game = AnyGame<Shapes>;
export type View = AnyView<Shapes>;
export type Character = AnyCharacter<Shapes>;
export type ActiveEffect = AnyEffect<Shapes>;
