import type { Modifier } from "../../../engine/facts/index.js";
import { entryIn } from "../../../engine/fields/index.js";
import type { SkillRoll } from "../actions/skill-roll.js";
import type { Attribute, MegaCharacter, MegaView } from "./shapes.js";
import { attributeTerms, penaltiesOf } from "./traits.js";

/** The level of a sphere or any other skill, which is 0 for one that the sheet lacks. */
export function levelIn({ sheet }: MegaCharacter, skill: string): number {
  return entryIn<number>(sheet.spheres, skill) ?? entryIn(sheet.skills, skill) ?? 0;
}

/** A task as one character rolls it, with the dice of an attribute and under their own penalties. */
export function rollBy(
  view: MegaView,
  roller: MegaCharacter,
  attribute: Attribute,
  task: Omit<SkillRoll, "roller" | "dice">,
  moreDice: readonly Modifier[] = [],
): SkillRoll {
  return {
    ...task,
    roller: roller.id,
    dice: [...attributeTerms(view, roller, attribute), ...moreDice, ...view.modifiers(roller, "dice")],
    taskNumber: [...task.taskNumber, ...penaltiesOf(view, roller)],
  };
}
