import { count, type Line, line, reminder, warning } from "../../engine/working.js";
import { plotPointsForTotal } from "./assignments.js";
import { type Casting, type CastingResult, firstResistance, type Resistance } from "./casting.js";
import { drainSource } from "./drain.js";
import { finalEffect, isSteppedDown } from "./effect.js";
import { type Caster, type Opposition, stepsOnDrain } from "./outcome.js";
import { nameOf, noDie, type Rank, stepped } from "./ranks.js";
import { diceRules, drainRules, oppositionRules, slotRules, spellRules } from "./rules.js";

/** Starts a sentence that is about one of several targets. */
export function aboutTarget(index: number, targets: number): string {
  return targets > 1 ? `Target ${index + 1}: ` : "";
}

function spendingLines({ assignment }: Casting): Line[] {
  const onTotal = plotPointsForTotal(assignment.faces.length);
  const onSlots = assignment.plotPoints - onTotal;
  const lines: Line[] = [];
  if (onTotal > 0) lines.push(line(diceRules.plotPoints, `${count(onTotal, "plot point")} for a longer total.`));
  if (onSlots > 0) lines.push(line(slotRules.boughtD4, `${count(onSlots, "plot point")} to fill a slot with a d4.`));
  return lines;
}

function verdictLine({ assignment }: Casting, { total, verdict }: Resistance, isTest: boolean, about: string): Line {
  const { faces } = assignment;
  const added = `${about}Total ${faces.length > 1 ? `${faces.join(" + ")} = ` : ""}${assignment.total}`;
  const rule = isTest ? oppositionRules.test : oppositionRules.reaction;
  if (assignment.total === total) {
    return line(rule, `${added} ties, and ${verdict.success ? "keeps the tie by rolling first" : "loses the tie"}.`);
  }
  return line(rule, `${added} ${verdict.success ? "beats" : "falls short of"} ${total}.`);
}

function effectLines(assigned: Rank, { verdict }: Resistance, about: string): Line[] {
  const raised = nameOf(stepped(assigned, verdict.heroicSteps));
  const lines: Line[] = [];
  if (verdict.heroicSteps > 0) {
    const steps = count(verdict.heroicSteps, "heroic step");
    lines.push(line(diceRules.heroicSuccess, `${about}${steps}: the ${nameOf(assigned)} becomes ${raised}.`));
  }
  if (verdict.success && isSteppedDown(assigned, verdict)) {
    const [theirs, left] = [verdict.defenderEffect, finalEffect(assigned, verdict)].map(nameOf);
    lines.push(line(oppositionRules.stepDown, `${about}The defender's ${theirs} steps the ${raised} down to ${left}.`));
  }
  return lines;
}

function drainLines(caster: Caster, casting: Casting, { drain, botch }: CastingResult): Line[] {
  const { drainDie } = casting.assignment;
  const source = nameOf(drainSource(casting.assignment, stepsOnDrain(caster, firstResistance(casting).verdict)));
  const lines: Line[] = [];
  if (botch) lines.push(line(drainRules.drainOnFailure, `A botch still drains a ${source}.`));
  if (drainDie !== noDie) {
    const lowered = `A ${nameOf(drainDie)} lowers the ${source} of Drain by ${count(drainDie, "step")}`;
    lines.push(line(drainRules.drainDie, `${lowered}, to ${drain.die}.`));
  }
  if (drain.die === "none") return lines;
  if (drain.track === "trauma") {
    const stacking = "It stacks with any trauma already taken. Past d12, the character is lost.";
    return [
      ...lines,
      warning(drainRules.drainTrack, `The ${source} exceeds Magic ${nameOf(caster.magic)}, so Drain is trauma.`),
      ...(caster.seat ? [] : [reminder(drainRules.drainTrauma, stacking)]),
    ];
  }
  return [...lines, line(drainRules.drainTrack, `The ${source} is within Magic ${nameOf(caster.magic)}: stress.`)];
}

function hitchLines({ hitches, botch, complication, opportunities }: CastingResult): Line[] {
  const lines: Line[] = [];
  if (complication) {
    lines.push(
      botch
        ? reminder(diceRules.botch, `The GM gets a ${complication.die} complication for nothing.`)
        : reminder(
            diceRules.hitch,
            `${count(hitches, "hitch", "hitches")}: the GM may pay a plot point for a ${complication.die} complication.`,
          ),
      reminder(
        spellRules.spellComplications,
        "That could be a side effect, or an Aura here that fades a step an hour.",
      ),
    );
  }
  if (opportunities > 0) {
    const rolled = count(opportunities, "opportunity", "opportunities");
    const offer = `a plot point shrinks a complication or grows an asset by ${count(opportunities, "step")}`;
    lines.push(reminder(oppositionRules.opportunity, `${rolled}: ${offer}.`));
  }
  return lines;
}

/** The working from the assignment to the Drain. */
export function castingLines(caster: Caster, opposition: Opposition, casting: Casting, result: CastingResult): Line[] {
  const { assignment, against } = casting;
  const isTest = opposition.kind !== "defenders";
  const effects = [assignment.primary, ...assignment.others];
  const verdicts = against.flatMap((resistance, index) => {
    const about = aboutTarget(index, against.length);
    const compared = isTest && index > 0 ? [] : [verdictLine(casting, resistance, isTest, isTest ? "" : about)];
    return [...compared, ...effectLines(effects[index] as Rank, resistance, about)];
  });
  return [
    ...spendingLines(casting),
    ...(result.botch ? [line(diceRules.botch, "Every die is a 1.")] : verdicts),
    ...(caster.task.drain ? drainLines(caster, casting, result) : []),
    ...(caster.seat ? [] : hitchLines(result)),
  ];
}

export function describeRoll({ success, botch, total, opposition }: CastingResult): string {
  return botch ? "Botch." : `${success ? "Success" : "Failure"}, ${total} against ${opposition}.`;
}

/** The roll and its effect die, for a campaign that goes on to say what the effect does. */
export function describeEffect(result: CastingResult): string {
  const effect = result.effect === "none" ? "Nothing is left of the effect." : `The effect is ${result.effect}.`;
  return result.success ? `${describeRoll(result)} ${effect}` : describeRoll(result);
}

export function describeCosts({ drain, plotPoints }: CastingResult): string[] {
  return [
    drain.die === "none" ? "No Drain." : `Drain: ${drain.die} ${drain.track}.`,
    ...(plotPoints > 0 ? [`The caster spends ${count(plotPoints, "plot point")}.`] : []),
  ];
}
