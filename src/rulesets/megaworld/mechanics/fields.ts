import {
  amount,
  type Field,
  forOneRoll,
  freeText,
  integer,
  optional,
  toggle,
  withDefault,
  word,
  written,
} from "../../../engine/fields/index.js";
import { listed } from "../../../engine/packs/packs.js";
import { quotients, type Spell, spellCatalog, sphereIds } from "../content/spells.js";
import { type Extent, parseDistance, parseDuration } from "./quantities.js";

export const highestPower = 30;
export const highestSkill = 20;
const highestPenalty = 50;
const mostTargets = 500;

function distance(label: string, help: string): Field<Extent, string | number | undefined> {
  const examples = ["touch", "2 m", "10 m", "1.5 km", "regional"];
  return withDefault(written({ label, help, placeholder: "DISTANCE", examples, parse: parseDistance }), "touch");
}

export function positive(label: string, help: string, max: number): Field<number, number | string> {
  return integer({ label, help, min: 1, max });
}

export const castingFields = {
  spell: optional<Spell, string | number>(listed({ label: "Spell", help: "A listed spell.", catalog: spellCatalog })),
  quotient: optional(
    positive(
      "Reality quotient",
      "For any other spell: 1 nudges reality, 2 alters it and 3 destroys it.",
      quotients.length,
    ),
  ),
  name: optional(freeText({ label: "Name", help: "What a spell given by its quotient is called." })),
  sphere: optional(word({ label: "Sphere", help: "The sphere of a spell given by its quotient.", words: sphereIds })),
  damaging: toggle({ label: "Damaging", help: "A spell given by its quotient deals damage." }),
  range: distance("Range", 'How far away, such as "10m", "2 km" or regional.'),
  area: distance("Area", "The radius covered. Touch is one target."),
  targets: forOneRoll(
    optional(
      positive(
        "Targets",
        "How many it is aimed at. Extra successes go to reaching them, unless that would cost damage.",
        mostTargets,
      ),
    ),
  ),
  duration: withDefault(
    written({
      label: "Duration",
      help: 'How long it lasts, such as "5 turns", "10min", "6 months" or permanent.',
      placeholder: "TIME",
      examples: ["instant", "5 turns", "10 min", "1 day", "permanent"],
      parse: parseDuration,
    }),
    "instant",
  ),
  power: positive("Power", "The caster's Power, which is the number of dice.", highestPower),
  skill: integer({ label: "Skill", help: "The caster's skill in the spell's sphere.", min: 0, max: highestSkill }),
  keepingUp: forOneRoll(
    amount({
      label: "Spells kept up",
      help: "Spells that the caster is keeping up or holding ready.",
      max: highestPenalty,
    }),
  ),
  wounds: forOneRoll(
    amount({ label: "Wound penalty", help: "What the caster's wounds add to task numbers.", max: highestPenalty }),
  ),
  ready: toggle({ label: "Ready", help: "Holds the spell ready, to be released later." }),
  targetPower: forOneRoll(
    optional(
      positive(
        "Target's Power",
        "The Power of a target who resists, at a table where spells are resisted.",
        highestPower,
      ),
    ),
  ),
  targetSkill: forOneRoll(
    amount({ label: "Target's skill", help: "A resisting target's skill in the sphere.", max: highestSkill }),
  ),
};

export const rolls = {
  roll: "A face for each die, then one for each re-roll of a 6.",
  resist: "The target's faces, in the same way.",
};

export const adjustable = {
  "task-number": "the caster's task number",
  dice: "the caster's dice",
  damage: "a spell's damage before potency",
  resist: "the task number of a target who resists",
};
