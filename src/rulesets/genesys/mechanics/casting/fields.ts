import { parseInteger, quote } from "../../../../dice/index.js";
import { reject } from "../../../../engine/basics/index.js";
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
} from "../../../../engine/fields/index.js";
import { listed, noPacks } from "../../../../engine/packs/packs.js";
import {
  agreed,
  type Conditional,
  type Effect,
  effect,
  everyEffectUnder,
  horizons,
  implementCatalog,
  pick,
  rollAmount,
  rollToggle,
  type Spell,
  skills,
  spellCatalog,
  trait,
} from "../../content/index.js";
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
  handsFull: rollToggle("Hands full", "No hand is free. One that holds an implement counts as free."),
  silenced: rollToggle("Silenced", "The caster cannot speak."),
  hampered: rollToggle("Hampered", "The caster wears armor of soak 2 or more, or hampering clothes."),
  distracted: rollToggle("Distracted", "The circumstances make it hard to focus."),
  counterspelled: rollToggle("Counterspelled", "An enemy within medium range is counterspelling."),
};

const target = {
  targetSoak: rollAmount("Target's soak", "The target's soak.", 100),
  targetDefense: rollAmount("Target's defense", "Ranged defense, or melee if the target is engaged.", 20),
  targetAdversary: rollAmount("Target's Adversary", "The target's ranks in Adversary.", 20),
  targetBarrier: rollAmount("Target's Barrier", "What a Barrier on the target takes off each hit.", 100),
  targetConcealment: rollAmount("Target's concealment", "The target's levels of concealment.", 20),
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
  allyEngaged: rollToggle("Ally engaged", "The target of an Attack is engaged with an ally."),
  antithesis: rollToggle("Antithesis", "For Holy/Unholy: the target is the antithesis of the caster's faith."),
  willing: rollToggle("Willing", "Telepathy's target is willing, and takes no strain."),
  alienMind: rollAmount("Alien mind", "Difficulty that the GM adds to Telepathy for an alien mind.", 4),
};

const optionFields = {
  autoFire: toggle({ label: "Auto-fire", help: "Uses Lightning's Auto-fire, for 1 more difficulty." }),
  element: pick("Element", "The element of Elemental Strike.", ["fire", "ice", "electric"]),
  physique: pick("Physique", "What Shape-Shift or Attribute Boost improves.", ["brawn", "agility"]),
  mood: pick("Mood", "What Beguilement does to the target's social checks.", ["downgrade", "upgrade"]),
  horizon: pick("Horizon", "How far ahead Predict looks.", Object.keys(horizons) as (keyof typeof horizons)[]),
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

/** The inputs that matter to only some spells or effects. */
export const settledKeys = [...Object.keys(optionFields), "antithesis", "willing", "alienMind"];

const taken = { disguise: "disguise", horizon: "horizon", "alien-mind": "alienMind" } as const satisfies Record<
  string,
  keyof SpellInput
>;

/** Those of `settledKeys` that the caster settles for this spell with these effects. */
export function settledFor(spell: Spell, effects: readonly Effect[]): string[] {
  const conditionals: Conditional[] = [
    ...spell.grants,
    ...effects.flatMap(({ grants = [], apart, spends = [] }) => [...grants, ...(apart?.grants ?? []), ...spends]),
  ];
  const autoFire = effects.some(({ grants }) =>
    grants?.some((one) => one.kind === "quality" && one.quality === "auto-fire"),
  );
  return [
    ...new Set([
      ...(spell.takes ? [taken[spell.takes]] : []),
      ...(autoFire ? ["autoFire"] : []),
      ...conditionals.flatMap(({ when = {} }) => Object.keys(when)),
    ]),
  ];
}
