import type { Rule } from "../../../engine/rule.js";
import { entryIn } from "../../../engine/sheet-fields.js";
import { about } from "../../../engine/telling.js";
import { line, type Modifier, sumLine, total } from "../../../engine/working.js";
import { discardsAt, mostDice, poolOf } from "../dice.js";
import { switches } from "../rules.js";
import { explainThreshold } from "../successes.js";
import { sheetRules } from "./rules.js";
import type { Attribute, MegaCharacter, MegaGame } from "./shapes.js";
import { attributeTerms, penaltiesOf } from "./traits.js";

interface SkillRoll {
  readonly id: string;
  readonly label: string;
  readonly rule: Rule;
  readonly attribute: Attribute;
  readonly skill: number;
  /** Before the roller's own penalties. */
  readonly taskNumber: readonly Modifier[];
  /** Whose Defense the task number is. */
  readonly against?: MegaCharacter;
  /** Beyond those of the attribute and of effects. */
  readonly dice?: readonly Modifier[];
}

/** The level of a sphere or any other skill, which is 0 for one that the sheet lacks. */
export function levelIn({ sheet }: MegaCharacter, skill: string): number {
  return entryIn<number>(sheet.spheres, skill) ?? entryIn(sheet.skills, skill) ?? 0;
}

/** Rolls under every penalty and bonus that the character has, and gives the successes with the number to beat. */
export function rollSkill(
  game: MegaGame,
  roller: MegaCharacter,
  spec: SkillRoll,
): { successes: number; threshold: number } {
  const { id, label, rule, attribute, skill, against = roller } = spec;
  const taskNumber = [...spec.taskNumber, ...penaltiesOf(game, roller)];
  const dice = [...attributeTerms(game, roller, attribute), ...game.modifiers(roller, "dice"), ...(spec.dice ?? [])];
  const threshold = total(taskNumber) - skill;
  const added = taskNumber.slice(1);
  const blindSum = total(added) === 0 ? undefined : about(roller, sumLine(rule, "Added to their Defense", added));
  const blindAim = about(roller, `A die must beat the target's Defense less ${skill} skill. Sixes roll again.`);
  game.explain(
    about([roller, against], sumLine(rule, "Task number", taskNumber), blindSum),
    about(roller, sumLine(sheetRules.skillRoll, "Dice", dice)),
    about([roller, against], explainThreshold(total(taskNumber), skill), blindAim),
  );
  const pool = poolOf({ dice: Math.min(mostDice, Math.max(0, total(dice))), threshold });
  return { successes: game.roll({ id, by: roller.id, label, pool }), threshold };
}

/** A roll of the character's own making, which takes the table's adjustments and steep difficulty. */
export function attemptSkill(game: MegaGame, roller: MegaCharacter, spec: Omit<SkillRoll, "id" | "dice">): number {
  const taskNumber = [...spec.taskNumber, ...game.adjustments("task-number")];
  const rolled = rollSkill(game, roller, { ...spec, id: "roll", taskNumber, dice: game.adjustments("dice") });
  const discards = game.isOn(switches.steepDifficulty) ? Math.min(rolled.successes, discardsAt(rolled.threshold)) : 0;
  const left = rolled.successes - discards;
  if (discards > 0) {
    const discarded = line(switches.steepDifficulty, `Discarding ${discards} leaves ${left}.`);
    game.explain(about([roller, spec.against ?? roller], discarded));
  }
  return left;
}
