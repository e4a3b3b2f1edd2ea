import type { Context } from "../../../engine/actions/index.js";
import { type Modifier, modifier } from "../../../engine/facts/index.js";
import { toggle, type Values } from "../../../engine/fields/index.js";
import { type Domain, spiritTotemFields, totemOnSpirit } from "../content/totems.js";
import { drainRules, rollRules, spiritRules } from "../reference/rules.js";
import { conditionFields, score, specialtyPenalty, sustainingModifiers, type WithCaster } from "./caster.js";

export const conjurerFields = {
  skill: score("Conjuring", "The conjurer's Conjuring skill."),
  force: score("Force", "The spirit's Force."),
  charisma: toggle({ label: "Charisma", help: "The conjurer has Charisma." }),
  foreignType: toggle({
    label: "Foreign type",
    help: "The conjurer has no Conjure advantage for this type of spirit.",
  }),
  outsideSpecialty: toggle({ label: "Outside specialty", help: "The Conjuring skill is for another type of spirit." }),
  ...conditionFields,
  ...spiritTotemFields,
};

export type Conjurer = Values<typeof conjurerFields> & WithCaster;

export function conjuringSkill(input: Pick<Conjurer, "skill" | "outsideSpecialty">): Modifier[] {
  return [
    modifier(spiritRules.conjuring, "Conjuring", input.skill),
    modifier(spiritRules.conjuringSpecialty, "outside specialty", input.outsideSpecialty ? specialtyPenalty : 0),
  ];
}

/** What modifies every roll that deals with a spirit. */
export function conjurerModifiers(input: Conjurer, domain: Domain | undefined, context: Context): Modifier[] {
  return [
    modifier(spiritRules.foreignType, "foreign type", input.foreignType ? -4 : 0),
    modifier(spiritRules.charisma, "Charisma", input.charisma ? 2 : 0),
    ...totemOnSpirit(input, domain, context),
    ...sustainingModifiers(drainRules.sustainedDrain, input.caster.sustained, input.sustaining),
    modifier(rollRules.shock, "shock", -input.shock),
    modifier(rollRules.situation, "modifier", input.modifier),
  ];
}
