import { parseInteger, quote } from "../../../../dice/typed.js";
import { reject } from "../../../../engine/basics/errors.js";
import {
  amount,
  type Field,
  forOneRoll,
  integer,
  optional,
  repeatable,
  toggle,
  type Values,
  withDefault,
  word,
  written,
} from "../../../../engine/fields/fields.js";
import { listed, noPacks } from "../../../../engine/packs/packs.js";
import { trait } from "../../content/builders.js";
import { everyEffectUnder, implementCatalog, spellCatalog } from "../../content/catalogs.js";
import { type Effect, effect, skills } from "../../content/effect.js";
import { agreed } from "../../content/homemade.js";
import { horizons } from "../../content/spells/predict.js";
import { backgroundField, poolField, situationFields, traitFields } from "../check.js";
import { targetCriticals } from "../injury.js";

const effectIds = everyEffectUnder(noPacks).map(({ id }) => id);

/** An effect's name means something only beside its spell, so it is looked up later. */
function effectName(label: string, help: string): Field<string, string | number> {
  return written({ label, help, placeholder: "NAME", examples: effectIds, parse: (typed) => typed });
}

const dearestPower = 5;

function parsePower(typed: string): Effect {
  const [, name, digits = ""] = /^(.*\S)\s*:([^:]*)$/.exec(typed) ?? [];
  const cost = parseInteger(digits);
  if (name === undefined || cost === undefined || cost < 0 || cost > dearestPower) {
    reject(`${quote(typed)} is not allowed. Write a name and a cost from 0 to ${dearestPower}, as in "Iron Lungs:1".`);
  }
  return effect(name, cost, agreed, { grants: [trait("custom-power")] });
}

/** One of a few words, the first unless given. */
function pick<const Word extends string>(
  label: string,
  help: string,
  words: readonly [Word, ...Word[]],
): Field<Word, string | number | undefined> {
  return withDefault(word({ label, help, words }), words[0]);
}

function silhouette(label: string, help: string): Field<number, string | number | undefined> {
  return withDefault(integer({ label, help, min: 0, max: 10 }), 1);
}

const caster = {
  spell: listed({ label: "Spell", help: "The magic action.", catalog: spellCatalog }),
  skill: word({
    label: "Skill",
    help: "The magic skill: arcana for a mage, primal for a shaman, qi for an adept.",
    words: skills,
  }),
  characteristic: traitFields.characteristic("Intellect for Arcana, Cunning for Primal, Willpower for Qi and Divine."),
  ranks: traitFields.ranks("Ranks in the magic skill."),
  knowledge: amount({ label: "Knowledge", help: "Ranks in Knowledge (Magic), which rate many effects.", max: 10 }),
  effects: repeatable(effectName("Effect", "An additional effect or adept power. The rules on each spell list them."), {
    flag: "effect",
    max: 30,
  }),
  customPowers: repeatable(
    written({
      label: "Custom power",
      help: "An adept power of the table's own.",
      placeholder: "NAME:COST",
      examples: ["Iron Lungs:1"],
      parse: parsePower,
    }),
    { flag: "custom-power", max: 10 },
  ),
  mystic: toggle({ label: "Mystic adept", help: "The Qi caster is a mystic adept, limited by Discipline." }),
  discipline: optional(
    integer({ label: "Discipline", help: "A mystic adept's ranks in Discipline.", min: 0, max: 10 }),
  ),
  totemAffinity: toggle({ label: "Totem Affinity", help: "The shaman has this talent, which opens Predict." }),
  casterType: pick("Caster type", "A rival pays strain as wounds, and a minion cannot cast.", [
    "character",
    "nemesis",
    "rival",
    "minion",
  ]),
  silhouette: silhouette("Silhouette", "The caster's silhouette, for an Attack."),
};

const gear = {
  implement: optional(listed({ label: "Implement", help: "The focus in use.", catalog: implementCatalog })),
  implementEffects: repeatable(effectName("Implement's effect", "An effect that this wand or tome makes free."), {
    flag: "implement-effect",
    max: 5,
  }),
  implementDamage: pick("Implement's damage", "How damaged the implement is.", ["none", "minor", "moderate", "major"]),
};

const surroundings = {
  background: forOneRoll(backgroundField),
  handsFull: forOneRoll(
    toggle({ label: "Hands full", help: "No hand is free. One that holds an implement counts as free." }),
  ),
  silenced: forOneRoll(toggle({ label: "Silenced", help: "The caster cannot speak." })),
  hampered: forOneRoll(
    toggle({ label: "Hampered", help: "The caster wears armor of soak 2 or more, or hampering clothes." }),
  ),
  distracted: forOneRoll(toggle({ label: "Distracted", help: "The circumstances make it hard to focus." })),
  counterspelled: forOneRoll(
    toggle({ label: "Counterspelled", help: "An enemy within medium range is counterspelling." }),
  ),
};

const target = {
  targetSoak: forOneRoll(amount({ label: "Target's soak", help: "The target's soak.", max: 100 })),
  targetDefense: forOneRoll(
    amount({
      label: "Target's defense",
      help: "Ranged defense, or melee if the target is engaged.",
      max: 20,
    }),
  ),
  targetAdversary: forOneRoll(
    amount({ label: "Target's Adversary", help: "The target's ranks in Adversary.", max: 20 }),
  ),
  targetBarrier: forOneRoll(
    amount({
      label: "Target's Barrier",
      help: "What a Barrier on the target takes off each hit.",
      max: 100,
    }),
  ),
  targetConcealment: forOneRoll(
    amount({ label: "Target's concealment", help: "The target's levels of concealment.", max: 20 }),
  ),
  targetSilhouette: forOneRoll(silhouette("Target's silhouette", "The target's silhouette, for an Attack.")),
  targetCriticals,
  targetPool: forOneRoll(
    optional(
      poolField(
        "Target's dice",
        "The target's Resilience dice against poison, or Discipline against Terror, to roll that check too.",
        ["gg", "ygg"],
      ),
    ),
  ),
  allyEngaged: forOneRoll(toggle({ label: "Ally engaged", help: "The target of an Attack is engaged with an ally." })),
  antithesis: forOneRoll(
    toggle({
      label: "Antithesis",
      help: "For Holy/Unholy: the target is the antithesis of the caster's faith.",
    }),
  ),
  willing: forOneRoll(toggle({ label: "Willing", help: "Telepathy's target is willing, and takes no strain." })),
  alienMind: forOneRoll(
    amount({
      label: "Alien mind",
      help: "Difficulty that the GM adds to Telepathy for an alien mind.",
      max: 4,
    }),
  ),
};

export const optionFields = {
  autoFire: toggle({ label: "Auto-fire", help: "Uses Lightning's Auto-fire, for 1 more difficulty." }),
  element: pick("Element", "The element of Elemental Strike.", ["fire", "ice", "electric"]),
  physique: pick("Physique", "What Shape-Shift or Attribute Boost improves.", ["brawn", "agility"]),
  mood: pick("Mood", "What Beguilement does to the target's social checks.", ["downgrade", "upgrade"]),
  horizon: withDefault(
    word({
      label: "Horizon",
      help: "How far ahead Predict looks.",
      words: Object.keys(horizons) as (keyof typeof horizons)[],
    }),
    "day",
  ),
  hindrance: pick("Hindrance", "Whether Hinder is difficult terrain or Ensnare.", ["terrain", "ensnare"]),
  clearFrom: pick("Clear side", "The side from which a One Way fog is clear.", ["inside", "outside"]),
  darkness: toggle({ label: "Darkness", help: "Deception makes darkness instead of fog." }),
  familiarity: forOneRoll(
    pick("Familiarity", "Skinwalker's die, by how well the caster knows the subject.", ["boost", "setback"]),
  ),
  resize: pick("Resize", "Which way a repeated Shapechange or Polymorph shifts silhouette.", ["larger", "smaller"]),
  disguise: toggle({ label: "Disguise", help: "Mask disguises a character instead of making an image." }),
  keepsGear: toggle({ label: "Keeps gear", help: "The new shape has a similar body, and gear is reshaped to fit it." }),
  animal: toggle({ label: "Living creature", help: "Conjure calls a living creature, for a druidic circlet." }),
};

export const spellFields = { ...caster, ...gear, ...surroundings, ...situationFields, ...target, ...optionFields };

export type SpellInput = Values<typeof spellFields>;
